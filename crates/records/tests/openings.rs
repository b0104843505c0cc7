//! Opening rules in game files.

use board_core::{Decision, Game, MoveList, Opening, OpeningRule, Rule, Rules, Side};
use records::{Dropped, Format, ReadOptions, Record};

/// A game under Soosyrv-8 in which the sides were swapped once.
const SOOSYRV: &str = include_str!("data/version-2-opening.json");

fn read(text: &str) -> Result<Record, String> {
    let games = records::read_stream(text.as_bytes(), ReadOptions::default());
    games.and_then(|mut games| games.remove(0)).map_err(|error| error.to_string())
}

fn write(record: &Record, format: Format) -> records::Written {
    records::write(std::slice::from_ref(record), format).unwrap()
}

#[test]
fn the_native_format_keeps_every_decision() {
    let record = read(SOOSYRV).unwrap();
    let [g7, g8] = ["g7", "g8"].map(|point| Decision::Offer(point.parse().unwrap()));
    let decisions = [Decision::Take(Side::X), Decision::Declare(2), Decision::Take(Side::X), g7, g8];
    assert_eq!(record.opening(), Some(Opening::with_decisions(OpeningRule::Soosyrv8, decisions).unwrap()));
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&write(&record, Format::Native).text), json(SOOSYRV));
}

#[test]
fn decisions_that_do_not_fit_the_moves_are_refused() {
    for (right, wrong) in [
        (r#""offer": "g7""#, r#""offer": "i8""#),
        (r#""offer": "g8""#, r#""offer": "f8""#),
        (r#""declare": 2"#, r#""declare": 9"#),
        (r#""h6""#, r#""h5""#),
    ] {
        let error = read(&SOOSYRV.replace(right, wrong)).unwrap_err();
        assert!(error.contains("opening"), "{wrong}: {error}");
    }
}

#[test]
fn sgf_names_the_opening_rule_and_is_read_under_the_games_own_rule() {
    for &rule in Rule::ALL {
        for &opening in OpeningRule::ALL {
            let rules = Rules::new(15, 15, 5, rule).unwrap();
            let mut record = Record::new(Game::from_moves(rules, "h8".parse::<MoveList>().unwrap()).unwrap());
            record.set_opening(Some(Opening::new(opening)));
            let written = write(&record, Format::Sgf);
            assert!(written.text.contains(&format!("RU[{rule}, {opening}]")), "{}", written.text);
            assert!(written.dropped.contains(&Dropped::Opening));
            assert_eq!(read(&written.text).unwrap().game.rules(), rules);
        }
    }
}

#[test]
fn an_earlier_moment_has_only_the_decisions_and_the_sides_of_its_time() {
    let record = read(SOOSYRV).unwrap();
    let moment = |moves| {
        let earlier = record.after(moves);
        (earlier.opening().unwrap().decisions().len(), earlier.players[0].name.clone().unwrap())
    };
    assert_eq!([2, 3, 4].map(moment), [(0, "Ana".into()), (1, "Lin".into()), (5, "Lin".into())]);
}
