//! Going forward and back through a record.

use std::time::Duration;

use board_core::{Act, Decision, Game, MoveError, MoveList, Opening, OpeningRule, Rules, Side};
use records::{Clocks, Reason, Record, TimeControl, Verdict};

fn timed(rule: OpeningRule) -> Record {
    let mut record = Record::new(Game::new(Rules::RENJU));
    record.set_opening(Some(Opening::new(rule)));
    record.players[0].name = Some("opener".to_owned());
    record.clocks = Some(Clocks::new(TimeControl::new(Duration::from_secs(60), Duration::from_secs(1))));
    record
}

fn place(point: &str) -> Act {
    Act::Place(point.parse().unwrap())
}

#[test]
fn a_swap_takes_the_names_and_the_clocks_along() {
    let mut record = timed(OpeningRule::Swap);
    for act in [place("h8"), place("h9"), place("h6"), Act::Decide(Decision::Take(Side::X))] {
        record.apply(act).unwrap();
    }
    assert_eq!(record.opener(), Side::O);
    assert_eq!(record.players[1].label(), Some("opener"));
    assert_eq!(record.clocks.unwrap().left, [61, 63].map(Duration::from_secs));
}

#[test]
fn undo_reverses_every_act_of_every_opening() {
    let facts =
        |record: &Record| (*record.game.position(), record.opening(), record.players.clone(), record.clocks);
    for &rule in OpeningRule::ALL {
        for seed in 0..6 {
            let (mut record, mut earlier) = (timed(rule), Vec::new());
            while record.game.move_count() < 7 {
                let acts = record.opening().unwrap().acts(&record.game);
                let act = acts[(seed + seed / 2 * earlier.len()) % acts.len()];
                earlier.push((act, facts(&record)));
                record.apply(act).unwrap();
                assert_eq!(record.players[record.opener().index()].label(), Some("opener"));
            }
            for (act, before) in earlier.into_iter().rev() {
                assert_eq!(record.undo(), Some(act));
                assert_eq!(facts(&record), before, "{rule}: {act:?}");
            }
            assert_eq!(record.undo(), None);
        }
    }
}

#[test]
fn a_game_that_is_over_goes_on_only_after_an_undo() {
    let moves: MoveList = "f8 a1 g8 c1 h6 e1 h7 g1".parse().unwrap();
    let mut record = Record::new(Game::from_moves(Rules::RENJU, moves).unwrap());
    let game_over = Err(MoveError::GameOver("o15".parse().unwrap()).into());
    record.foul = Some("h8".parse().unwrap());
    assert_eq!(record.apply(place("o15")), game_over);
    assert_eq!([record.undo(), record.undo()], [Some(place("h8")), Some(place("g1"))]);

    record.declared = Some(Verdict::new(None, Reason::Agreement));
    assert_eq!((record.apply(place("o15")), record.redo()), (game_over, None));
    assert_eq!(record.undo(), Some(place("h7")));
    assert_eq!(record.redo().map(Act::Place), Some(place("h7")));
}
