//! Which commands are open. The table refuses by these checks and front-ends offer by them, so the two
//! cannot disagree.

use std::time::Duration;

use board_core::{Act, Decision, Point, Side, Step, Swap2Choice};
use records::{Reason, Record};
use serde::Serialize;

use crate::{Command, Event, Offer, Proposal, Refusal, Snapshot, Status};

/// What someone at a table can do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Available {
    /// Whether a stone can be placed, or a fifth move offered.
    pub can_place: bool,
    /// The other commands that the table would obey.
    pub open: Vec<Command>,
    /// Those that open and close in the course of this game, and are closed now. Front-ends dim them, so
    /// that no other button moves under the pointer.
    pub resting: Vec<Command>,
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Snapshot {
    /// What the receiver can do.
    pub fn available(&self) -> Available {
        let sides = self.your_sides();
        // A host of the first release does not say who watches.
        let is_spectator = self.is_spectator || (sides.is_empty() && self.is_person.contains(&true));
        if is_spectator {
            return Available::default();
        }
        let mut commands =
            Vec::from_iter(self.offer.map(|offer| Command::Accept { proposal: offer.proposal }));
        commands.extend([Command::Decline, Command::Withdraw]);
        commands.extend(self.choices());
        commands.extend([Command::Retry, Command::Undo, Command::Redo, Command::Hint]);
        commands.extend([Command::Draw, Command::Resign, Command::Rematch, Command::Invite]);
        let (open, mut resting): (Vec<_>, Vec<_>) =
            commands.into_iter().partition(|&command| self.check(command, &sides).is_ok());
        resting.retain(|&command| !sides.is_empty() && self.may_open(command));
        Available { can_place: self.check_placing(&sides).is_ok(), open, resting }
    }

    /// The proposal that waits for the receiver's answer.
    pub fn offer_to_you(&self) -> Option<Proposal> {
        self.offer_to(&self.your_sides()).map(|offer| offer.proposal)
    }

    /// The moves that an undo by the player of `side` would take back, or else the offered fifth move.
    pub fn moves_undone_by(&self, side: Side) -> Vec<Point> {
        let Ok(earlier) = self.after_undo(&[side]) else { return Vec::new() };
        match &self.record.game.moves()[earlier.game.move_count()..] {
            [] => self.record.offers().skip(earlier.offers().count()).collect(),
            moves => moves.to_vec(),
        }
    }

    /// The side that the receiver plays, if it is only one.
    pub fn your_side(&self) -> Option<Side> {
        match self.your_sides()[..] {
            [side] => Some(side),
            _ => None,
        }
    }

    /// Whether `event` is the opponent's choice of a side, which leaves the other one to the receiver.
    pub fn leaves_you_a_side(&self, event: &Event) -> bool {
        match event {
            Event::Chose { choice: Swap2Choice::TakeX, .. } => self.your_side() == Some(Side::O),
            Event::Chose { choice: Swap2Choice::TakeO, .. } => self.your_side() == Some(Side::X),
            _ => false,
        }
    }

    /// Whether the player of `side` has placed or offered a stone since the opening's last choice, or since the
    /// start.
    pub fn has_placed_since_choice(&self, side: Side) -> bool {
        before_last_stone_of(self.record.clone(), &[side]).is_some()
    }

    fn your_sides(&self) -> Vec<Side> {
        Side::ALL.into_iter().filter(|side| self.is_yours[side.index()]).collect()
    }

    fn may_open(&self, command: Command) -> bool {
        match command {
            _ if self.status == Status::Over => false,
            Command::Undo => true,
            Command::Redo | Command::Hint => !self.needs_consent,
            Command::Draw => self.is_person == [true; 2],
            Command::Resign => self.awaited_guest.is_some(),
            _ => false,
        }
    }

    /// Whether the player of `sides` may give `command`. The rules have yet to judge a move's point.
    pub(crate) fn check(&self, command: Command, sides: &[Side]) -> Result<(), Refusal> {
        match command {
            Command::Play { .. } => self.check_placing(sides),
            Command::Choose { .. } | Command::Declare { .. } => {
                self.check_turn(sides)?;
                require(self.choices().contains(&command), Refusal::NoSuchChoice)
            }
            Command::Hint => {
                require(!self.needs_consent, Refusal::NoAdvice)?;
                self.check_placing(sides)
            }
            Command::Undo => {
                self.check_proposal(Proposal::Undo, sides)?;
                self.after_undo(sides).map(drop)
            }
            Command::Draw => {
                self.check_proposal(Proposal::Draw, sides)?;
                self.check_contest()?;
                require(self.is_person == [true; 2], Refusal::NoDraw)
            }
            Command::Rematch => self.check_proposal(Proposal::Rematch, sides),
            Command::Accept { proposal } => require(
                self.offer_to(sides).is_some_and(|offer| offer.proposal == proposal),
                Refusal::NoOffer,
            ),
            Command::Decline => require(self.offer_to(sides).is_some(), Refusal::NoOffer),
            Command::Withdraw => {
                require(self.offer.is_some_and(|offer| sides.contains(&offer.by)), Refusal::NoOffer)
            }
            Command::Invite => {
                self.check_unfinished()?;
                let is_inviter = self.replaceable_guest.is_some_and(|guest| sides == [guest.opponent()]);
                require(is_inviter, Refusal::NoFreeSeat)
            }
            Command::Redo => {
                // On another's turn it would move for them, such as by keeping a fifth move among new offers.
                let can_go_on = self.check_turn(sides).is_ok();
                require(self.has_undone_moves && can_go_on && !self.needs_consent, Refusal::NothingToRedo)
            }
            Command::Resign => {
                self.check_contest()?;
                require(!sides.is_empty(), Refusal::NotYourTurn)
            }
            Command::Retry => require(self.status == Status::Stalled, Refusal::NothingToRetry),
        }
    }

    /// The choices that the opening is waiting for.
    pub fn choices(&self) -> Vec<Command> {
        self.record.step().into_iter().flat_map(Step::choices).filter_map(Command::deciding).collect()
    }

    fn check_unfinished(&self) -> Result<(), Refusal> {
        require(self.status != Status::Over, Refusal::GameOver)
    }

    /// There is no result to reach before there is an opponent.
    fn check_contest(&self) -> Result<(), Refusal> {
        self.check_unfinished()?;
        require(self.awaited_guest.is_none(), Refusal::NoOpponent)
    }

    fn check_turn(&self, sides: &[Side]) -> Result<(), Refusal> {
        self.check_unfinished()?;
        require(sides.contains(&self.record.turn()), Refusal::NotYourTurn)
    }

    fn check_placing(&self, sides: &[Side]) -> Result<(), Refusal> {
        self.check_turn(sides)?;
        require(self.choices().is_empty(), Refusal::MustChoose)
    }

    fn check_proposal(&self, proposal: Proposal, sides: &[Side]) -> Result<(), Refusal> {
        require(self.offer.is_none() || self.offer_for(proposal, sides).is_none(), Refusal::OfferPending)
    }

    fn offer_to(&self, sides: &[Side]) -> Option<Offer> {
        self.offer.filter(|offer| sides.contains(&offer.by.opponent()))
    }

    /// The offer that `proposal` needs. It needs none without consent, where both want the same, or to take
    /// back a fifth move before all are offered.
    pub(crate) fn offer_for(&self, proposal: Proposal, sides: &[Side]) -> Option<Offer> {
        let is_mutual = proposal != Proposal::Undo
            && self.offer_to(sides).is_some_and(|offer| offer.proposal == proposal);
        let is_own_affair = proposal == Proposal::Undo && sides == [Side::X] && self.record.is_offering();
        match *sides {
            [by] if self.needs_consent && !is_mutual && !is_own_affair => Some(Offer { by, proposal }),
            _ => None,
        }
    }

    /// The game after an undo. Neither a fallen flag nor a choice in the opening can be undone.
    pub(crate) fn after_undo(&self, sides: &[Side]) -> Result<Record, Refusal> {
        let mut record = self.record.clone();
        // A game that is played on from a file has full clocks, however it ended.
        let has_flag_fallen = record.clocks.is_some_and(|clocks| clocks.left.contains(&Duration::ZERO));
        if has_flag_fallen && record.declared.is_some_and(|verdict| verdict.reason == Reason::Time) {
            return Err(Refusal::GameOver);
        } else if record.declared.is_some() || record.foul.is_some() {
            record.declared = None;
            record.foul = None;
            return Ok(record);
        }
        before_last_stone_of(record, sides).ok_or(Refusal::NothingToUndo)
    }
}

/// The game before the last stone that a player of `sides` placed or offered, unless a choice has come since.
fn before_last_stone_of(mut record: Record, sides: &[Side]) -> Option<Record> {
    while let Some(Act::Place(_) | Act::Decide(Decision::Offer(_))) = record.undo() {
        if sides.contains(&record.turn()) {
            return Some(record);
        }
    }
    None
}
