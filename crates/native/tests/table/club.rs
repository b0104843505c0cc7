//! Clocks, Swap2, and players who sit apart.

use std::time::Duration;

use ai::{Level, Minimax};
use board_core::{Game, Opening, OpeningRule, Rules, Side, Swap2Choice::*};
use play::{Command, Company, Event, Proposal, Refusal, Role, Status, Storage, Update};
use records::{Clocks, Reason, Record, TimeControl};

use crate::{Computer, Driver, computer, first_legal, moves, play, point};

const HOUR: Duration = Duration::from_secs(3600);

fn open(base: Duration, rule: Option<OpeningRule>, computers: [Computer; 2], company: Company) -> Driver {
    let mut record = Record::new(Game::new(Rules::STANDARD));
    record.clocks = Some(Clocks::new(TimeControl::new(base, HOUR)));
    record.set_opening(rule.map(Opening::new));
    record.players[0].name = Some("opener".to_owned());
    Driver::open_with(record, computers, Storage::off(), company)
}

fn hours(update: &Update) -> [u64; 2] {
    update.snapshot.record.clocks.unwrap().left.map(|left| left.as_secs().div_ceil(3600))
}

#[test]
fn the_clock_waits_for_both_players_and_then_its_fall_is_final() {
    let table = open(Duration::from_millis(1), None, [None, None], Company::Apart);
    table.0.put(play::Input::Arrival(Role::Seat(0), None));
    assert_eq!(table.next().snapshot.running, None);
    table.0.put(play::Input::Arrival(Role::Seat(1), Some("guest".to_owned())));
    assert_eq!(table.next().snapshot.running, Some(Side::X));
    let record = table.next().snapshot.record;
    assert_eq!(
        record.verdict().map(|verdict| (verdict.winner, verdict.reason)),
        Some((Some(Side::O), Reason::Time))
    );
    assert_eq!(record.players[1].name.as_deref(), Some("guest"));
    assert_eq!([table.refusal(0, play("h8")), table.refusal(0, Command::Undo)], [Refusal::GameOver; 2]);
}

#[test]
fn the_computer_is_given_its_own_clock() {
    let checks_clock = computer(|request| {
        let (clock, time) = (request.limits().clock.unwrap(), request.limits().time);
        assert!(clock.remaining <= HOUR && clock.increment == HOUR && time.is_none());
        first_legal(request)
    });
    let table = open(HOUR, None, [None, checks_clock], Company::Here);
    assert_eq!((hours(&table.play("h8")), hours(&table.next())), ([2, 1], [2, 2]));
}

#[test]
fn swap2_hands_the_turn_over_and_names_and_clocks_follow_their_players() {
    let table = open(HOUR, Some(OpeningRule::Swap2), [None, None], Company::Apart);
    table.by(0, play("h8"));
    assert_eq!(table.refusal(1, play("h9")), Refusal::NotYourTurn);
    assert_eq!(table.refusal(0, Command::Choose { choice: TakeX }), Refusal::NoSuchChoice);
    table.by(0, play("h9"));
    table.by(0, play("a1"));
    assert_eq!(table.refusal(1, play("c3")), Refusal::MustChoose);
    table.by(1, Command::Choose { choice: AddTwo });
    table.by(1, play("c3"));
    assert_eq!(table.refusal(0, Command::Undo), Refusal::NothingToUndo);
    table.by(1, play("c4"));
    let swapped = table.by(0, Command::Choose { choice: TakeO });
    assert_eq!(
        (swapped.snapshot.record.players[1].name.as_deref(), hours(&swapped)),
        (Some("opener"), [4, 5])
    );
    assert!(swapped.seen_by(Role::Seat(0)).unwrap().snapshot.is_your_turn());
    assert_eq!(table.by(0, play("d4")).event, Event::Moved { side: Side::O, point: point("d4") });

    table.by(0, Command::Rematch);
    let rematch = table.by(1, Command::Rematch);
    assert_eq!(
        (rematch.snapshot.record.players[1].name.as_deref(), hours(&rematch)),
        (Some("opener"), [1, 1])
    );
    assert_eq!(table.by(1, play("d4")).event, Event::Moved { side: Side::X, point: point("d4") });
}

#[test]
fn two_computers_play_every_part_of_swap2() {
    let level = |seed| -> Computer { Some(Box::new(Minimax::new(seed).with_level(Level::ALL[0]))) };
    let table = open(HOUR, Some(OpeningRule::Swap2), [level(1), level(2)], Company::Here);
    let updates = std::iter::repeat_with(|| table.next());
    let last =
        updates.into_iter().find(|update| update.snapshot.status != Status::Thinking).unwrap().snapshot;
    assert_eq!((last.status, last.record.opening().unwrap().step(&last.record.game)), (Status::Over, None));
}

#[test]
fn players_apart_need_consent_and_get_no_hints() {
    let table = open(HOUR, None, [None, None], Company::Apart);
    let accept = |proposal| Command::Accept { proposal };
    table.by(0, play("h8"));
    table.by(1, play("h9"));
    assert_eq!(
        [table.refusal(0, Command::Hint), table.refusal(1, play("a1"))],
        [Refusal::NoAdvice, Refusal::NotYourTurn]
    );
    assert_eq!(table.by(0, Command::Undo).event, Event::Offered);
    assert_eq!(
        [table.refusal(0, accept(Proposal::Undo)), table.refusal(1, accept(Proposal::Draw))],
        [Refusal::NoOffer; 2]
    );
    assert_eq!(moves(&table.by(1, accept(Proposal::Undo)).snapshot.record), "");
    assert_eq!(table.refusal(1, Command::Redo), Refusal::NothingToRedo);

    table.by(1, Command::Draw);
    assert_eq!(table.by(0, Command::Decline).snapshot.offer, None);
    table.by(1, Command::Draw);
    assert_eq!(table.by(0, play("h8")).snapshot.offer, None);
    table.by(1, Command::Draw);
    assert_eq!(
        table.by(0, accept(Proposal::Draw)).snapshot.record.verdict().unwrap().reason,
        Reason::Agreement
    );

    table.0.put(play::Input::Command(Role::Spectator, Command::Rematch));
    let refused = table.next();
    assert_eq!(refused.event, Event::Refused { reason: Refusal::Spectating });
    assert!(refused.seen_by(Role::Seat(0)).is_none());
}
