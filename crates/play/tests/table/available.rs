//! What a snapshot offers is what the table obeys.

use std::collections::HashSet;

use board_core::{Game, Rule, Rules, Swap2, Swap2Choice};
use play::{Command, Company, Event, Proposal, Role, Snapshot, Storage};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use records::Record;

use crate::{Driver, computer, point, until_stopped};

const COMMANDS: [Command; 15] = [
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
];

#[test]
fn a_command_is_obeyed_exactly_when_it_is_available_even_over_the_network() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut obeyed = HashSet::new();
    for (company, roles) in [
        (Company::Here, &[Role::Everyone][..]),
        (Company::Apart, &[Role::Seat(0), Role::Seat(1), Role::Spectator]),
    ] {
        let mut record = Record::new(Game::new(Rules::new(4, 4, 4, Rule::Freestyle).unwrap()));
        record.swap2 = Some(Swap2::new());
        let table = Driver::open_with(record, [None, None], Storage::off(), company);
        let mut latest = table.send(Command::Retry);
        for _ in 0..3000 {
            let role = *roles.choose(&mut rng).unwrap();
            let seen = play::Update { event: Event::Started, ..latest }.seen_by(role).unwrap().snapshot;
            let seen: Snapshot = serde_json::from_value(serde_json::to_value(seen).unwrap()).unwrap();
            let vacant = seen.record.game.position().legal_moves().next();
            let (command, is_available) = match vacant.filter(|_| rng.random()) {
                Some(point) => (Command::Play { point }, seen.available().can_place),
                None => {
                    let command = *COMMANDS.choose(&mut rng).unwrap();
                    (command, seen.available().open.contains(&command))
                }
            };
            table.0.send_as(role, command);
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
        table.0.send_as(Role::Seat(0), Command::Play { point: point("b2") });
        let available = table.next().seen_by(Role::Seat(0)).unwrap().snapshot.available();
        (available.open, available.resting)
    };
    let against_computer = Driver::open([None, computer(until_stopped)], Storage::off());
    assert_eq!(lists(against_computer), (vec![Undo, Resign, Rematch], vec![Redo, Hint]));
    let record = Record::new(Game::new(Rules::TIC_TAC_TOE));
    let apart = Driver::open_with(record, [None, None], Storage::off(), Company::Apart);
    assert_eq!(lists(apart), (vec![Undo, Draw, Resign, Rematch], vec![]));
}
