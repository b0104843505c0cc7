//! What a snapshot offers is what the table obeys.

use std::collections::HashSet;

use board_core::{Act, Decision, Game, Opening, OpeningRule, Point, Rule, Rules, Swap2Choice};
use play::{Command, Company, Event, Proposal, Role, Snapshot, Storage};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use records::Record;

use crate::{Driver, computer, point, until_stopped};

const COMMANDS: [Command; 17] = [
    Command::Undo,
    Command::Redo,
    Command::Hint,
    Command::Draw,
    Command::Resign,
    Command::Rematch,
    Command::Retry,
    Command::Decline,
    Command::Withdraw,
    Command::Accept { proposal: Proposal::Undo },
    Command::Accept { proposal: Proposal::Draw },
    Command::Accept { proposal: Proposal::Rematch },
    Command::Choose { choice: Swap2Choice::TakeX },
    Command::Choose { choice: Swap2Choice::TakeO },
    Command::Choose { choice: Swap2Choice::AddTwo },
    Command::Declare { count: 2 },
    Command::Declare { count: 10 },
];

/// The first point that the rules and the opening allow, or any vacant one while a choice is due.
fn point_to_try(record: &Record) -> Option<Point> {
    let acts = record.opening()?.acts(&record.game);
    match acts.first()? {
        &(Act::Place(point) | Act::Decide(Decision::Offer(point))) => Some(point),
        _ => record.game.position().legal_moves().next(),
    }
}

#[test]
fn a_command_is_obeyed_exactly_when_it_is_available_even_over_the_network() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut obeyed = HashSet::new();
    let here = (Company::Here, &[Role::Everyone][..]);
    let apart = (Company::Apart, &[Role::Seat(0), Role::Seat(1), Role::Spectator][..]);
    for ((company, roles), side, opening) in [
        (here, 4, OpeningRule::Swap2),
        (apart, 4, OpeningRule::Swap2),
        (here, 9, OpeningRule::Soosyrv8),
        (apart, 9, OpeningRule::Taraguchi10),
    ] {
        let mut record = Record::new(Game::new(Rules::new(side, side, 4, Rule::Freestyle).unwrap()));
        record.set_opening(Some(Opening::new(opening)));
        let table = Driver::open_with(record, [None, None], Storage::off(), company);
        let mut latest = table.send(Command::Retry);
        for _ in 0..3000 {
            let role = *roles.choose(&mut rng).unwrap();
            let seen = play::Update { event: Event::Started, ..latest }.seen_by(role).unwrap().snapshot;
            let seen: Snapshot = serde_json::from_value(serde_json::to_value(seen).unwrap()).unwrap();
            let (command, is_available) = match point_to_try(&seen.record).filter(|_| rng.random()) {
                Some(point) => (Command::Play { point }, seen.available().can_place),
                None => {
                    let command = *COMMANDS.choose(&mut rng).unwrap();
                    (command, seen.available().open.contains(&command))
                }
            };
            table.0.put(play::Input::Command(role, command));
            latest = std::iter::repeat_with(|| table.next()).find(|update| update.asker.is_some()).unwrap();
            assert_eq!(!matches!(latest.event, Event::Refused { .. }), is_available, "{command:?} {seen:?}");
            obeyed.extend(COMMANDS.iter().position(|&other| is_available && other == command));
        }
    }
    assert_eq!(obeyed.len(), COMMANDS.len() - 1, "all but the retry, which needs a computer");
}

#[test]
fn what_a_table_never_allows_is_not_even_resting() {
    use Command::{Draw, Hint, Redo, Rematch, Resign, Undo};
    let lists = |table: Driver| {
        table.0.put(play::Input::Command(Role::Seat(0), Command::Play { point: point("b2") }));
        let available = table.next().seen_by(Role::Seat(0)).unwrap().snapshot.available();
        (available.open, available.resting)
    };
    let against_computer = Driver::open([None, computer(until_stopped)], Storage::off());
    assert_eq!(lists(against_computer), (vec![Undo, Resign, Rematch], vec![Redo, Hint]));
    let record = Record::new(Game::new(Rules::TIC_TAC_TOE));
    let apart = Driver::open_with(record, [None, None], Storage::off(), Company::Apart);
    assert_eq!(lists(apart), (vec![Undo, Draw, Resign, Rematch], vec![]));
}
