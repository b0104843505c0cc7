//! The opening explorer, by example and against a plain count.

use board_core::{Position, Side};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use records::{Reason, Verdict};
use study::{Explorer, Tally, Visit};

use super::*;

fn explorer_of(games: &[(&str, Option<Option<Side>>)]) -> Explorer {
    let mut explorer = Explorer::new(Rules::GOMOKU);
    for (key, &(moves, winner)) in games.iter().enumerate() {
        let mut record = Record::new(game(Rules::GOMOKU, moves));
        record.declared = winner.map(|winner| Verdict::new(winner, Reason::Unstated));
        explorer.add(key, &record);
    }
    explorer
}

fn next(explorer: &Explorer, moves: &str) -> Vec<String> {
    let found = explorer.explore(game(Rules::GOMOKU, moves).position());
    found.next.iter().map(|next| format!("{} {}", next.point, next.tally.games)).collect()
}

#[test]
fn mirror_images_and_other_orders_count_as_one_and_come_back_turned() {
    let mut explorer = explorer_of(&[
        ("h8 h9 j10 a1", Some(Some(Side::X))),
        ("j10 h9 h8 a1", Some(Some(Side::O))),
        ("h8 h7 j6 a15", Some(None)),
        ("h8 h9 j10 c3", None),
        ("h8 h9 j10", None),
        ("h8 i9", None),
    ]);
    explorer.add(9, &Record::new(game(Rules::RENJU, "h8")));
    assert_eq!(next(&explorer, "h8"), ["h9 4", "i9 1"]);
    assert_eq!(next(&explorer, "h8 h9 j10"), ["a1 3", "c3 1"]);
    assert_eq!(next(&explorer, "f10 h9 h8"), ["o1 3", "m3 1"]);
    let found = explorer.explore(game(Rules::GOMOKU, "h8 h9 j10").position());
    assert_eq!((found.tally.games, found.left_out), (5, 1));
    assert_eq!(found.next[0].tally, Tally { games: 3, x: 1, o: 1, draws: 1 });
    assert_eq!(found.visits[4], Visit { key: 4, moves: 3 });
}

#[test]
fn a_game_from_a_set_up_counts_from_there_with_its_side_to_move() {
    let mut explorer = Explorer::new(Rules::GOMOKU);
    explorer.add(0, &read("(;RU[0]AB[hh]AW[hg]PL[B];B[aa])").record().unwrap());
    explorer.add(1, &read("(;RU[0]AB[hh]AW[hg]PL[W];W[bb])").record().unwrap());
    assert_eq!((next(&explorer, ""), next(&explorer, "h8 h9")), (vec![], vec!["a15 1".to_owned()]));
}

fn are_alike(one: &Position, other: &Position) -> bool {
    one.board().symmetries().iter().any(|&symmetry| one.transformed(symmetry) == Some(*other))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_counts_are_those_of_comparing_whole_positions(
        picks in prop::collection::vec(prop::collection::vec(any::<Index>(), 0..5), 1..80),
        (width, depth) in (3..=4u8, 0..4usize),
    ) {
        let rules = Rules::new(width, 3, 3, Default::default()).unwrap();
        let (mut explorer, mut records) = (Explorer::new(rules), Vec::new());
        for picks in picks {
            let mut game = Game::new(rules);
            for pick in picks {
                game.play(*pick.get(&Vec::from_iter(game.position().legal_moves()))).unwrap();
            }
            records.push(Record::new(game));
            explorer.add(0, &records[records.len() - 1]);
        }
        let asked = records[0].after(depth).game;
        let depth = asked.move_count();
        let reaching = records.iter().filter(|record| are_alike(record.after(depth).game.position(), asked.position()));
        let found = explorer.explore(asked.position());
        prop_assert_eq!(found.tally.games, reaching.clone().count());
        let going_on = reaching.filter(|record| record.game.move_count() > depth);
        prop_assert_eq!(found.next.iter().map(|next| next.tally.games).sum::<usize>(), going_on.clone().count());
        for next in found.next {
            let after = asked.clone().with_moves([next.point]).unwrap();
            let alike = going_on.clone().filter(|record| are_alike(record.after(depth + 1).game.position(), after.position()));
            // Two different moves may give mirror images.
            prop_assert!((1..=alike.count()).contains(&next.tally.games));
        }
    }
}
