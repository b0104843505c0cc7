//! Round trips of random games, and readers fed arbitrary and mutated bytes.

#[path = "trees/refusals.rs"]
mod refusals;

use board_core::{Game, Position, Rule, Rules, Side};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use records::{Dropped, Format, ReadOptions, Reason, Record, Verdict, Written};

const READABLE: [Format; 4] = [Format::Native, Format::Sgf, Format::Psq, Format::Moves];

fn any_record() -> impl Strategy<Value = Record> {
    let rules = (3..=26u8, 3..=26u8, prop_oneof![Just(5), 2..=7u8], prop::sample::select(Rule::ALL))
        .prop_filter_map("valid rules", |(width, height, k, rule)| Rules::new(width, height, k, rule).ok());
    let picks = prop::collection::vec(any::<Index>(), 1..40);
    (rules, picks, prop_oneof![3 => Just(0), 1 => 0..4usize], "[^\\p{C}\\s]{1,8}", any::<bool>()).prop_map(
        |(rules, picks, set_up, name, resigned)| {
            let mut game = Game::new(rules);
            for (index, pick) in picks.iter().enumerate() {
                let legal: Vec<_> = game.position().legal_moves().collect();
                if index == set_up {
                    let position: Position = *game.position();
                    game = Game::from_position(position);
                }
                if !legal.is_empty() {
                    game.play(*pick.get(&legal)).unwrap();
                }
            }
            let mut record = Record::new(game);
            record.players[0].name = Some(name);
            record.declared = (resigned && record.verdict().is_none())
                .then(|| Verdict::new(Some(Side::O), Reason::Resignation));
            record
        },
    )
}

/// The file, unless the format cannot hold the game. Any other refusal fails the test.
fn written(record: &Record, format: Format) -> Option<Written> {
    let written = records::write(std::slice::from_ref(record), format);
    assert_eq!(written.as_ref().err().copied(), refusals::refusal(&record.into(), format), "{format:?}");
    written.ok()
}

/// Whatever is read must be fit to print and must survive being stored.
fn check_reader(bytes: &[u8], format: Format) {
    let games = records::read(bytes, format, ReadOptions::default()).unwrap_or_else(|error| vec![Err(error)]);
    assert!(!games.is_empty());
    for game in games {
        match game {
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
            Ok(record) => {
                let names = record.players.iter().filter_map(|player| player.label());
                assert!(!names.chain(record.date.as_deref()).any(|text| text.contains(char::is_control)));
                let native = records::write(std::slice::from_ref(&record), Format::Native).unwrap().text;
                let stored = records::read_stream(native.as_bytes(), ReadOptions::default())
                    .unwrap()
                    .remove(0)
                    .unwrap();
                assert_eq!((stored.verdict(), stored.game), (record.verdict(), record.game));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(record in any_record(), format in prop::sample::select(&READABLE)) {
        let Some(written) = written(&record, format) else { return Ok(()) };
        let (rules, mut options) = (record.game.rules(), ReadOptions::default());
        if written.dropped.contains(&Dropped::Rules(rules)) {
            (options.rule, options.k, options.size) = (Some(rules.rule()), Some(rules.k()), Some((rules.width(), rules.height())));
        }
        let read = records::read_stream(written.text.as_bytes(), options).unwrap().remove(0).unwrap();
        prop_assert_eq!(&read.game, &record.game);
        let winner = |record: &Record| record.verdict().map(|verdict| verdict.winner);
        let has_same_winner = winner(&read) == winner(&record);
        prop_assert_eq!(written.dropped.contains(&Dropped::Result), !has_same_winner);
        prop_assert_eq!(written.dropped.contains(&Dropped::Reason), has_same_winner && read.verdict() != record.verdict());
        if matches!(format, Format::Native | Format::Sgf) {
            prop_assert_eq!(read.players, record.players);
        }
    }

    #[test]
    fn readers_survive_arbitrary_bytes(bytes in prop::collection::vec(any::<u8>(), 0..200), sgf_like in "[()\\[\\];\\\\BWAShZ:é\x1b ]{0,40}") {
        READABLE.iter().for_each(|&format| check_reader(&bytes, format));
        check_reader(format!("(;{sgf_like}").as_bytes(), Format::Sgf);
    }

    #[test]
    fn readers_survive_mutated_files(
        record in any_record(),
        format in prop::sample::select(&READABLE),
        edits in prop::collection::vec((any::<Index>(), any::<u8>(), 0..4u8), 1..4),
    ) {
        let Some(written) = written(&record, format) else { return Ok(()) };
        let mut bytes = written.text.into_bytes();
        for (place, byte, kind) in edits {
            let at = place.index(bytes.len() + 1);
            match kind {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, byte),
                2 => bytes.insert(at, b"()[];,\\09\n"[usize::from(byte) % 10]),
                _ => drop(bytes.drain(at..(at + usize::from(byte) % 4).min(bytes.len()))),
            }
        }
        check_reader(&bytes, format);
    }
}
