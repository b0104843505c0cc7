//! What becomes of an offer, and for how long that is remembered.

use board_core::{Opening, OpeningRule, Side, Swap2Choice};

use super::{PERSON, StillTable, setup, timed_game};
use crate::{Command, Company, Event, Fate, Proposal, Role, Seating};

impl StillTable {
    /// Returns who made the latest offer, and what became of it.
    fn after(&mut self, seat: usize, command: Command) -> Option<(Side, Fate)> {
        let update = self.flow.obey(Role::Seat(seat), command);
        assert!(!matches!(update.event, Event::Refused { .. }), "{:?}", update.event);
        update.snapshot.settled_offer.map(|settled| (settled.by, settled.fate))
    }
}

fn play(point: &str) -> Command {
    Command::Play { point: point.parse().unwrap() }
}

#[test]
fn an_answer_is_remembered_through_a_restart_until_the_askers_next_move() {
    let apart = |record, seating| StillTable::open(setup(record, [PERSON; 2], Company::Apart), seating);
    let mut table = apart(timed_game(), Seating::default());
    table.after(0, play("h8"));
    assert_eq!(table.after(0, Command::Draw), None);
    assert_eq!(table.after(1, Command::Decline), Some((Side::X, Fate::Declined)));

    let mut table = apart(table.flow.state.record.clone(), table.flow.seating.clone());
    assert_eq!(table.after(1, play("i9")), Some((Side::X, Fate::Declined)));
    assert_eq!(table.after(0, play("h9")), None);

    table.after(0, Command::Rematch);
    assert_eq!(
        table.after(1, Command::Accept { proposal: Proposal::Rematch }),
        Some((Side::O, Fate::Accepted))
    );
}

#[test]
fn an_offer_that_a_swap_ends_stays_its_makers() {
    let mut record = timed_game();
    record.set_opening(Some(Opening::new(OpeningRule::Swap2)));
    let mut table = StillTable::open(setup(record, [PERSON; 2], Company::Apart), Seating::default());
    for command in [play("h8"), play("h9"), play("a1"), Command::Draw] {
        table.after(0, command);
    }
    assert_eq!(table.after(1, Command::Choose { choice: Swap2Choice::TakeX }), Some((Side::O, Fate::Lapsed)));
}
