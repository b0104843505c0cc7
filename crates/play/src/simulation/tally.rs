//! What the sequences have reached, so that a run cannot pass by reaching nothing.

use std::{collections::HashMap, fmt};

use ai::PlayerError;
use board_core::{Act, Decision, OpeningRule, Rule, Side};
use records::{Reason, Record};

use super::{
    archive::Return,
    disk::Disk,
    model::{Model, Search},
    steps::{PLAIN_COMMANDS, ROLES},
};
use crate::{Command, Company, Event, Proposal, Role, Update};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    Sequences,
    Steps,
    Restarts,
    Rule(Rule),
    Table { company: &'static str, people: usize },
    CommandFrom(usize),
    Accepted(&'static str),
    Refused(&'static str),
    OpeningAct(OpeningRule, &'static str),
    RestartInOpening(OpeningRule),
    Ending(Reason),
    CommandAfterFlag,
    Case(&'static str),
}

const CASES: [&str; 24] = [
    "start from a set-up position",
    "start with later moves",
    "start without clocks",
    "start after a foul",
    "answer that is stale",
    "answer after the flag",
    "answer with several acts",
    "answer that is a failure",
    "answer that is a panic",
    "answer that is illegal",
    "hint",
    "fifth move withdrawn",
    "clock that an undo has spared",
    "drop",
    "clock that waits though both have come",
    "clock that runs while a player is away",
    "rematch while a player is away",
    "result that two people withdraw",
    "storage failure",
    "restart from real files",
    "restart without a file",
    "restart with a late ticket",
    "restart with an offer",
    "restart after changes that could not be stored",
];

/// A new command stops this from compiling. It must then be given in `steps` too.
fn name_of(command: Command) -> &'static str {
    match command {
        Command::Play { .. } => "play",
        Command::Choose { .. } => "choose",
        Command::Declare { .. } => "declare",
        Command::Undo => "undo",
        Command::Redo => "redo",
        Command::Hint => "hint",
        Command::Resign => "resign",
        Command::Draw => "draw",
        Command::Rematch => "rematch",
        Command::Accept { proposal: Proposal::Undo } => "accept undo",
        Command::Accept { proposal: Proposal::Draw } => "accept draw",
        Command::Accept { proposal: Proposal::Rematch } => "accept rematch",
        Command::Decline => "decline",
        Command::Withdraw => "withdraw",
        Command::Retry => "retry",
        Command::Invite => "invite",
    }
}

fn table(company: Company, people: usize) -> Reach {
    let company = match company {
        Company::Here => "here",
        Company::Together => "together",
        Company::Apart => "apart",
    };
    Reach::Table { company, people }
}

fn kinds_of_act(rule: OpeningRule) -> &'static [&'static str] {
    use OpeningRule::{LongPro, Pro, Rif, Soosyrv8, Swap, Swap2, SwapFirst, Taraguchi10, Yamaguchi};
    match rule {
        Pro | LongPro => &["stone", "later move"],
        Swap | SwapFirst => &["stone", "take X", "take O", "later move"],
        Swap2 => &["stone", "take X", "take O", "add two", "later move"],
        Rif => &["stone", "take X", "take O", "offer", "pick", "later move"],
        Yamaguchi | Soosyrv8 | Taraguchi10 => {
            &["stone", "take X", "take O", "declare", "offer", "pick", "later move"]
        }
        _ => panic!("the steps of {rule} must be listed here"),
    }
}

/// That of the latest act, in a game with an opening rule.
fn kind_of_act(Model { course, .. }: &Model) -> Option<&'static str> {
    let opening = course.opening?;
    Some(match course.deeds.last()?.act {
        Act::Place(_) if opening.stones(&course.game) < course.game.move_count() => "later move",
        Act::Place(point) if opening.offers().any(|offer| offer == point) => "pick",
        Act::Place(_) => "stone",
        Act::Decide(Decision::Take(Side::X)) => "take X",
        Act::Decide(Decision::Take(Side::O)) => "take O",
        Act::Decide(Decision::Declare(_)) => "declare",
        Act::Decide(Decision::Offer(_)) => "offer",
        Act::Decide(_) => "add two",
    })
}

fn required() -> Vec<Reach> {
    let mut all = vec![Reach::CommandAfterFlag];
    all.extend(CASES.map(Reach::Case));
    all.extend(Rule::ALL.iter().copied().map(Reach::Rule));
    all.extend((0..=2).flat_map(|people| [table(Company::Here, people), table(Company::Together, people)]));
    all.extend([table(Company::Apart, 1), table(Company::Apart, 2)]);
    all.extend((0..ROLES.len()).map(Reach::CommandFrom));
    for name in PLAIN_COMMANDS.map(name_of).into_iter().chain(["play", "declare"]) {
        all.extend([Reach::Accepted(name), Reach::Refused(name)]);
    }
    for &rule in OpeningRule::ALL {
        all.push(Reach::RestartInOpening(rule));
        all.extend(kinds_of_act(rule).iter().map(|kind| Reach::OpeningAct(rule, kind)));
    }
    let endings = [Reason::Line, Reason::NoMoves, Reason::Resignation, Reason::Time, Reason::Agreement];
    all.extend(endings.map(Reach::Ending));
    all
}

#[derive(Default)]
pub struct Tally(HashMap<Reach, u64>);

impl Tally {
    pub fn unreached(&self) -> Vec<Reach> {
        required().into_iter().filter(|reach| !self.0.contains_key(reach)).collect()
    }

    pub fn count(&mut self, reach: Reach) {
        *self.0.entry(reach).or_default() += 1;
    }

    fn count_if(&mut self, has_happened: bool, case: &'static str) {
        if has_happened {
            self.count(Reach::Case(case));
        }
    }

    pub fn count_start(&mut self, record: &Record, model: &Model) {
        self.count(Reach::Sequences);
        self.count(Reach::Rule(record.game.rules().rule()));
        self.count(table(model.company, model.people()));
        self.count_if(record.is_set_up(), "start from a set-up position");
        self.count_if(!record.game.undone_moves().is_empty(), "start with later moves");
        self.count_if(record.clocks.is_none(), "start without clocks");
        self.count_if(record.foul.is_some(), "start after a foul");
    }

    pub fn count_command(&mut self, role: Role, command: Command, event: &Event) {
        self.count(Reach::CommandFrom(ROLES.iter().position(|&other| other == role).unwrap()));
        let outcome = if matches!(event, Event::Refused { .. }) { Reach::Refused } else { Reach::Accepted };
        self.count(outcome(name_of(command)));
    }

    pub fn count_answer(&mut self, answer: &Result<Vec<Act>, PlayerError>, is_stale: bool, model: &Model) {
        self.count_if(is_stale, "answer that is stale");
        if is_stale {
            return;
        }
        self.count_if(matches!(model.running(), Some((_, 0))), "answer after the flag");
        let is_move = model.search != Search::Hint;
        self.count_if(
            is_move && answer.as_ref().is_ok_and(|acts| acts.len() > 1),
            "answer with several acts",
        );
        self.count_if(matches!(answer, Err(PlayerError::Timeout)), "answer that is a failure");
        self.count_if(matches!(answer, Err(PlayerError::Panicked(_))), "answer that is a panic");
    }

    pub fn count_restart(&mut self, back: &Return, before: &Model, disk: &Disk) {
        let course = &back.model.course;
        self.count(Reach::Restarts);
        if let Some(rule) = course.task().and(course.rule()) {
            self.count(Reach::RestartInOpening(rule));
        }
        let has_file = back.ticket.seating.game.is_some();
        let has_lost = has_file && !back.is_ticket_late && !course.is_same_game(&before.course);
        self.count_if(has_file && matches!(disk, Disk::Real(_)), "restart from real files");
        self.count_if(!has_file, "restart without a file");
        self.count_if(back.is_ticket_late, "restart with a late ticket");
        self.count_if(back.model.offer.is_some(), "restart with an offer");
        self.count_if(has_lost, "restart after changes that could not be stored");
    }

    pub fn count_update(&mut self, Update { event, storage_failure, .. }: &Update, model: &Model) {
        if let Some((rule, kind)) = model.course.rule().zip(kind_of_act(model)).filter(|_| event.is_act()) {
            self.count(Reach::OpeningAct(rule, kind));
        }
        if let (Event::Moved { .. } | Event::Ended, Some(verdict)) = (event, model.course.verdict()) {
            self.count(Reach::Ending(verdict.reason));
        }
        let is_spared = model.seats.iter().flat_map(|seat| seat.account).any(|time| time.shown > time.earned);
        let is_illegal = matches!(event, Event::Failed { cause: Some(PlayerError::Illegal(_)), .. });
        self.count_if(is_spared && matches!(event, Event::Undone { .. }), "clock that an undo has spared");
        self.count_if(is_illegal, "answer that is illegal");
        self.count_if(matches!(event, Event::Hint { .. }), "hint");
        self.count_if(matches!(event, Event::FifthWithdrawn { .. }), "fifth move withdrawn");
        self.count_if(matches!(event, Event::Left { .. }), "drop");
        let is_timed_play = model.seats[0].account.is_some() && !model.course.is_over();
        let have_both_come = model.seats.iter().all(|seat| seat.has_come);
        let is_waiting = is_timed_play && have_both_come && !model.have_met;
        self.count_if(is_waiting, "clock that waits though both have come");
        self.count_if(is_waiting && *event == Event::Started, "rematch while a player is away");
        let is_anyone_away = !model.are_all_present();
        self.count_if(is_anyone_away && model.running().is_some(), "clock that runs while a player is away");
        let is_withdrawal = *event == Event::Undone { count: 0 };
        self.count_if(is_withdrawal && model.people() == 2, "result that two people withdraw");
        self.count_if(storage_failure.is_some(), "storage failure");
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::from_iter(self.0.iter().map(|(reach, count)| format!("{reach:?}: {count}")));
        lines.sort();
        f.write_str(&lines.join("\n"))
    }
}
