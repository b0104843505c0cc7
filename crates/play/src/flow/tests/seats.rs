//! Who may do what.

use board_core::{Act, Decision, Opening, OpeningRule, Side};

use super::{COMPUTER, PERSON, StillTable, setup, timed_game};
use crate::{Available, Command, Company, Event, Refusal, Role, Seating};

#[test]
fn a_redo_does_not_keep_a_fifth_move_for_the_computer() {
    let place = |point: &str| Act::Place(point.parse().unwrap());
    let mut record = timed_game();
    record.set_opening(Some(Opening::new(OpeningRule::Rif)));
    let mut table = StillTable::new(record, COMPUTER);
    table.play("h8").play("h9").play("h6");
    table.flow.hear(Ok(vec![Act::Decide(Decision::Take(Side::O)), place("h10")]), &drop);
    table.play("g7").play("g8").flow.hear(Ok(vec![place("g7"), place("a1")]), &drop);
    table.obey(Command::Undo).play("a15");
    let answer = table.flow.obey(Role::Everyone, Command::Redo);
    assert_eq!(answer.event, Event::Refused { reason: Refusal::NothingToRedo });
}

#[test]
fn a_spectator_of_two_computers_is_offered_nothing() {
    let mut table =
        StillTable::open(setup(timed_game(), [COMPUTER; 2], Company::Together), Seating::default());
    let update = table.flow.obey(Role::Everyone, Command::Rematch);
    let available = |role| update.seen_by(role).unwrap().snapshot.available();
    assert_eq!(available(Role::Spectator), Available::default());
    assert_eq!(available(Role::Everyone).open, [Command::Rematch]);
}

#[test]
fn a_stored_offer_comes_back_only_with_the_game_in_which_it_was_made() {
    let apart = |record| setup(record, [PERSON; 2], Company::Apart);
    let mut table = StillTable::open(apart(timed_game()), Seating::default());
    let offered = table.play("h8").flow.obey(Role::Seat(0), Command::Undo);
    let later = table.play("h9").flow.state.record.clone();
    let stored = serde_json::to_string(&offered.seating).unwrap();
    let has_offer = |record| {
        let seating: Seating = serde_json::from_str(&stored).unwrap();
        StillTable::open(apart(record), seating).flow.state.offer.is_some()
    };
    assert_eq!([timed_game(), offered.snapshot.record, later].map(has_offer), [false, true, false]);
}
