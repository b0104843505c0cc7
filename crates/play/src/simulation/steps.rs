//! What happens next. Most steps carry the game on, and the others may come at any moment from anyone.

use board_core::{Act, Rules, Swap2Choice};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{
    Rng,
    acts::{any_point, legal_act},
    computers::{Computers, Reply},
    model::Model,
};
use crate::{Command, Company, Proposal, Role};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Command(Role, Command),
    Arrive(Role, Option<&'static str>),
    Drop(Role),
    /// Time passes. The table may wake for it, or notice only at its next input.
    Wait {
        milliseconds: i64,
        wakes: bool,
    },
    /// The computers think, and their reports set out.
    Think {
        reply: Reply,
        seed: u64,
    },
    /// The oldest report arrives.
    Deliver,
    SetThreadsBusy(bool),
    SetDiskBroken(bool),
    /// The program is killed and run again. The kill may fall between storing the last change and storing
    /// the ticket.
    Restart {
        is_ticket_late: bool,
    },
}

/// No table has a third seat.
pub const ROLES: [Role; 5] = [Role::Everyone, Role::Seat(0), Role::Seat(1), Role::Seat(2), Role::Spectator];

/// Every command that needs no point or number. A new one belongs here, or in `any_command`.
pub const PLAIN_COMMANDS: [Command; 16] = [
    Command::Choose { choice: Swap2Choice::TakeX },
    Command::Choose { choice: Swap2Choice::TakeO },
    Command::Choose { choice: Swap2Choice::AddTwo },
    Command::Undo,
    Command::Redo,
    Command::Hint,
    Command::Resign,
    Command::Draw,
    Command::Rematch,
    Command::Accept { proposal: Proposal::Undo },
    Command::Accept { proposal: Proposal::Draw },
    Command::Accept { proposal: Proposal::Rematch },
    Command::Decline,
    Command::Withdraw,
    Command::Retry,
    Command::Invite,
];

pub fn random(model: &Model, computers: &Computers, is_disk_broken: bool, rng: &mut Rng) -> Step {
    match rng.random_range(0..100) {
        0..48 => onward(model, computers, rng),
        48..60 => Step::Command(any_role(rng), any_command(model.course.game.rules(), rng)),
        60..73 => open_command(model, rng),
        73..84 => wait(model, rng),
        84..86 => {
            Step::Arrive(any_role(rng), *[None, Some(""), Some("Lin"), Some("小明")].choose(rng).unwrap())
        }
        86..88 => Step::Drop(any_role(rng)),
        88..92 => computers_step(computers, rng).unwrap_or_else(|| open_command(model, rng)),
        92..94 => Step::SetThreadsBusy(!model.are_threads_busy),
        94..96 => Step::SetDiskBroken(!is_disk_broken && rng.random()),
        _ => Step::Restart { is_ticket_late: rng.random() },
    }
}

fn any_role(rng: &mut Rng) -> Role {
    *ROLES.choose(rng).unwrap()
}

/// The role that the product gives the person in `seat`.
fn usual_role(seat: usize, model: &Model) -> Role {
    if model.company == Company::Apart { Role::Seat(seat) } else { Role::Everyone }
}

fn any_command(rules: Rules, rng: &mut Rng) -> Command {
    match rng.random_range(0..10) {
        0..3 => Command::Play { point: any_point(rules, rng) },
        3 => Command::Declare { count: rng.random_range(0..14) },
        _ => *PLAIN_COMMANDS.choose(rng).unwrap(),
    }
}

/// What the table is waiting for.
fn onward(model: &Model, computers: &Computers, rng: &mut Rng) -> Step {
    let awaited = (0..2).filter(|&seat| !model.seats[seat].has_come).choose(rng);
    if let Some(seat) = awaited.filter(|_| rng.random_bool(0.8)) {
        return Step::Arrive(usual_role(seat, model), None);
    }
    if let Some((by, proposal)) = model.offer.filter(|_| rng.random_bool(0.4)) {
        return Step::Command(usual_role(1 - by, model), Command::Accept { proposal });
    }
    if let Some(step) = computers_step(computers, rng).filter(|_| model.awaits_answer()) {
        return if rng.random_bool(0.15) { wait(model, rng) } else { step };
    }
    let (course, seat) = (&model.course, model.course.seat_to_act());
    if course.is_over() || !model.seats[seat].is_person {
        return open_command(model, rng);
    }
    if model.allows(usual_role(seat, model), Command::Redo) && rng.random_bool(0.3) {
        return Step::Command(usual_role(seat, model), Command::Redo);
    }
    let role = if rng.random_bool(0.9) { usual_role(seat, model) } else { any_role(rng) };
    match legal_act(&course.game, course.opening, rng).unwrap() {
        Act::Place(point) => Step::Command(role, Command::Play { point }),
        Act::Decide(decision) => Step::Command(role, Command::deciding(decision).unwrap()),
    }
}

/// One that a player may give. Those that cut a game short are rare.
fn open_command(model: &Model, rng: &mut Rng) -> Step {
    let role = usual_role(rng.random_range(0..2), model);
    let weight = |command: &Command| match command {
        _ if !model.allows(role, *command) => 0,
        Command::Redo | Command::Retry => 12,
        Command::Undo => 6,
        Command::Resign | Command::Draw | Command::Rematch => 1,
        _ => 2,
    };
    let weighted = PLAIN_COMMANDS.iter().flat_map(|command| std::iter::repeat_n(*command, weight(command)));
    let commands = Vec::from_iter(weighted);
    Step::Command(role, commands.choose(rng).copied().unwrap_or(Command::Undo))
}

fn computers_step(computers: &Computers, rng: &mut Rng) -> Option<Step> {
    let backlog = computers.0.lock().unwrap();
    if !backlog.letters.is_empty() {
        return Some(Step::Deliver);
    }
    let faults = [Reply::Overlong, Reply::Wild, Reply::Wild, Reply::Empty, Reply::Failure, Reply::Panic];
    let reply = if rng.random_bool(0.7) { Reply::Sound } else { *faults.choose(rng).unwrap() };
    (!backlog.jobs.is_empty()).then(|| Step::Think { reply, seed: rng.random() })
}

/// Often to the very edge of the running clock.
fn wait(model: &Model, rng: &mut Rng) -> Step {
    let left = model.running().map_or(10_000, |(_, left)| left);
    let milliseconds = match rng.random_range(0..20) {
        0 => left,
        1 => left + 60_000,
        2..5 => (left - 1).max(0),
        5..9 => rng.random_range(0..=left),
        _ => rng.random_range(0..=left / 10),
    };
    Step::Wait { milliseconds, wakes: rng.random() }
}
