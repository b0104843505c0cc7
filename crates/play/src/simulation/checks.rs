//! The five promises. Each message begins with the one that is broken.

use std::time::Duration;

use board_core::Point;
use records::Record;

use super::{
    computers::{ADVISER, Asked, KINDS},
    model::{Expected, Model, Search},
    scenario::kind_in,
    steps::PLAIN_COMMANDS,
};
use crate::{Command, Event, Offer, Refusal, Role, Snapshot, Update};

pub fn duration(milliseconds: i64) -> Duration {
    Duration::from_millis(milliseconds.try_into().unwrap())
}

pub fn update(update: &Update, Expected { event, model }: &Expected) {
    let shown = &update.snapshot;
    match (&update.event, event) {
        (Event::Refused { .. }, None) => {}
        (&Event::Failed { side, .. }, Some(expected)) => {
            assert_eq!(&Event::Failed { side, cause: None }, expected, "seats: who has failed");
        }
        (actual, expected) => assert_eq!(Some(actual), expected.as_ref(), "actions: the event"),
    }
    moves(&shown.record, model, "moves");
    players(&shown.record, model, "seats");
    seats(shown, model);
    clocks(&shown.record, model, "clocks");
    let running = model.running().map(|(seat, _)| model.course.side_of(seat));
    assert_eq!(shown.running, running, "clocks: whose clock runs");
}

pub fn stored_game(record: &Record, shown: &Snapshot, model: &Model) {
    assert_eq!(record.game.position(), shown.record.game.position(), "stored game: the position");
    moves(record, model, "stored game");
    players(record, model, "stored game");
    clocks(record, model, "stored game");
}

fn moves(record: &Record, Model { course, .. }: &Model, promise: &str) {
    assert_eq!(record.game.moves(), course.game.moves(), "{promise}: the stones");
    assert_eq!(record.game.position(), course.game.position(), "{promise}: the position");
    assert_eq!(record.opening(), course.opening, "{promise}: the opening");
    assert_eq!(record.verdict(), course.verdict(), "{promise}: the result");
}

fn players(record: &Record, model: &Model, promise: &str) {
    let recorded = record.players.each_ref().map(|player| (player.kind.as_deref(), player.name.as_deref()));
    let seated = model.course.by_side(|seat| (Some(kind_in(seat, model)), model.seats[seat].name));
    assert_eq!(recorded, seated, "{promise}: the players");
}

fn clocks(record: &Record, model: &Model, promise: &str) {
    let due = model.course.by_side(|seat| model.seats[seat].account.map(|account| duration(account.shown)));
    let left = [0, 1].map(|side| record.clocks.map(|clocks| clocks.left[side]));
    assert_eq!(left, due, "{promise}: the time left");
}

fn seats(shown: &Snapshot, model: &Model) {
    let course = &model.course;
    assert_eq!(shown.is_person, course.by_side(|seat| model.seats[seat].is_person), "seats: the people");
    assert_eq!(shown.is_present, course.by_side(|seat| model.seats[seat].is_present), "seats: who is here");
    assert_eq!(shown.status, model.status(), "seats: who is awaited");
    let offer = model.offer.map(|(seat, proposal)| Offer { by: course.side_of(seat), proposal });
    assert_eq!(shown.offer, offer, "seats: the offer");
    let guest = model.new_guest.map(|seat| course.side_of(seat));
    assert_eq!(shown.replaceable_guest, guest, "seats: the guest who can be replaced");
}

/// A stone or a decision has come from `role`, at the table as `before` had it.
pub fn actor(role: Role, before: &Model) {
    let seat = before.course.seat_to_act();
    assert!(before.seats_of(role).contains(&seat), "seats: {role:?} has acted for seat {seat}");
}

/// The answer that the table awaits is that of the right computer, about the present game.
pub fn answerer(asked: &Asked, model: &Model) {
    let course = &model.course;
    let kind = if model.search == Search::Hint { ADVISER } else { KINDS[course.seat_to_act()] };
    assert_eq!(asked.kind, kind, "seats: who was asked");
    assert_eq!(asked.game.position(), course.game.position(), "seats: the position that was asked about");
    assert_eq!(asked.opening, course.task().and(course.opening), "seats: the opening that was asked about");
}

/// `seen` is what `role` saw when it gave `command`, and `event` the answer.
pub fn offered(seen: &Snapshot, role: Role, command: Command, event: &Event, before: &Model) {
    let seats = before.seats_of(role);
    let own_sides = before.course.by_side(|seat| seats.contains(&seat));
    assert_eq!(seen.is_yours, own_sides, "seats: the sides of {role:?}");

    let available = seen.available();
    let is_offered = |command| match command {
        Command::Play { .. } => available.can_place,
        _ => available.open.contains(&command),
    };
    let has_passed = match (command, event) {
        // Placing is offered as a whole. The model says which points the rules refuse.
        (Command::Play { .. }, Event::Refused { reason: Refusal::Move(_) | Refusal::Opening(_) }) => true,
        _ => !matches!(event, Event::Refused { .. }),
    };
    assert_eq!(is_offered(command), has_passed, "actions: offered, and then {event:?}");

    let numbers = (0..14).map(|count| Command::Declare { count });
    let placing = Command::Play { point: Point::new(1, 1) };
    for other in PLAIN_COMMANDS.into_iter().chain(numbers).chain([placing]) {
        assert_eq!(is_offered(other), before.allows(role, other), "actions: whether {other:?} is offered");
    }
}
