//! Answers that a computer should not have given.

use std::cell::RefCell;

use board_core::{Act, Decision, Opening, OpeningRule, Side};

use super::{COMPUTER, PERSON, StillTable, timed_game};
use crate::{Command, Event, Status};

fn place(point: &str) -> Act {
    Act::Place(point.parse().unwrap())
}

/// The computer has O, and must take a side.
fn at_the_swap() -> StillTable {
    let mut record = timed_game();
    record.set_opening(Some(Opening::new(OpeningRule::Swap)));
    let mut table = StillTable::new(record, COMPUTER);
    table.play("h8").play("h9").play("h6");
    table
}

fn assert_fails(table: &mut StillTable, acts: &[Act], side: Side, status: Status) {
    let before = table.flow.state.record.clone();
    let events = RefCell::new(Vec::new());
    table.flow.hear(Ok(acts.to_vec()), &|update| events.borrow_mut().push(update.event));
    assert!(
        matches!(events.borrow()[..], [Event::Failed { side: failed, .. }] if failed == side),
        "{events:?}"
    );
    assert_eq!(table.flow.state.record, before);
    assert_eq!(table.flow.state.status, status);
}

#[test]
fn an_answer_that_goes_wrong_halfway_changes_nothing() {
    let take = |side| Act::Decide(Decision::Take(side));
    let into_the_persons_turn = [take(Side::X), place("a1")];
    let onto_a_stone = [take(Side::O), place("h8")];
    for acts in [into_the_persons_turn, onto_a_stone] {
        assert_fails(&mut at_the_swap(), &acts, Side::O, Status::Stalled);
    }
}

#[test]
fn a_hint_is_a_point_that_can_be_played() {
    for act in
        [place("h8"), Act::Decide(Decision::Offer("a1".parse().unwrap())), Act::Decide(Decision::AddTwo)]
    {
        let mut table = StillTable::new(timed_game(), PERSON);
        assert_fails(table.play("h8").obey(Command::Hint), &[act], Side::O, Status::Person);
    }
}
