//! How a table stands, and how each of those at it sees that.

use std::{ffi::OsStr, path::PathBuf, sync::Arc, time::Duration};

use board_core::{Point, Side};
use records::Record;
use serde::{Deserialize, Serialize};

use crate::{Event, Moment, Proposal, Settled, StorageFailure};

/// The kind that a record gives a person who plays here.
pub const HUMAN: &str = "human";
/// The kind that a record gives a person who plays elsewhere.
pub const REMOTE: &str = "remote";
/// A clock is low with this much left, or with a fifth of what it began with if that is less.
const LOW_TIME: Duration = Duration::from_secs(30);

/// For whom someone at the table acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Every person: they share one screen.
    Everyone,
    /// The person in seat 0 or 1. A seat keeps its player when sides change.
    Seat(usize),
    /// No one.
    Spectator,
}

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// A person's move.
    Person,
    /// A computer's move, which will come as an update.
    Thinking,
    /// A hint, which will come as an update unless the person moves first.
    Hinting,
    /// The computer to move has failed.
    Stalled,
    /// The game has ended.
    Over,
}

/// A proposal that waits for its answer. A move by either side ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Offer {
    /// Who made it.
    #[cfg_attr(feature = "ts", ts(type = "Side"))]
    pub by: Side,
    /// What.
    pub proposal: Proposal,
}

/// Everything that a front-end shows. Arrays are by side.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Snapshot {
    /// The game, its players, its clocks as they stood at `taken`, and its result.
    #[cfg_attr(feature = "ts", ts(type = "GameRecord"))]
    pub record: Record,
    /// What the table is waiting for.
    pub status: Status,
    /// Whether a person plays the side.
    pub is_person: [bool; 2],
    /// Whether that person is connected.
    pub is_present: [bool; 2],
    /// Whether the receiver acts for the side.
    pub is_yours: [bool; 2],
    /// Whether the receiver only watches. Whoever runs a table of two computers has no side either, but may give
    /// commands.
    #[serde(default)]
    pub is_spectator: bool,
    /// Whether two people play apart, so that undo, draw and rematch are offers.
    pub needs_consent: bool,
    /// The offer that stands.
    pub offer: Option<Offer>,
    /// A hint for the present position.
    #[cfg_attr(feature = "ts", ts(type = "Point | null"))]
    pub hint: Option<Point>,
    /// Whose clock is running.
    #[cfg_attr(feature = "ts", ts(type = "Side | null"))]
    pub running: Option<Side>,
    /// Whether a move that was undone can be redone. The record leaves them out over the network.
    #[serde(default)]
    pub has_undone_moves: bool,
    /// The side of a guest who has not yet moved, so that another can be invited.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(type = "Side | null"))]
    pub replaceable_guest: Option<Side>,
    /// The same side, while its guest has yet to come.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(type = "Side | null"))]
    pub awaited_guest: Option<Side>,
    /// The latest offer, from its end until its maker's next move.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(type = "Opaque | null"))]
    pub settled_offer: Option<Settled<Side>>,
    /// When the clocks were read. Whoever receives a snapshot from elsewhere sets it.
    #[serde(skip)]
    pub taken: Moment,
}

impl Snapshot {
    /// What the record alone says that the table is waiting for.
    pub fn status_of_turn(&self) -> Status {
        if self.record.verdict().is_some() {
            Status::Over
        } else if self.is_person[self.record.turn().index()] {
            Status::Person
        } else {
            Status::Thinking
        }
    }

    /// Whether the receiver is the one to act.
    pub fn is_your_turn(&self) -> bool {
        matches!(self.status, Status::Person | Status::Hinting) && self.is_yours[self.record.turn().index()]
    }

    /// Hints and analysis are off while two people play each other apart.
    pub fn allows_advice(&self) -> bool {
        !self.needs_consent || self.status == Status::Over
    }

    /// The receiver's side, if a computer plays the other. Only then is there a coach.
    pub fn side_against_computer(&self) -> Option<Side> {
        self.your_side().filter(|side| !self.is_person[side.opponent().index()])
    }

    /// The side with which the receiver has lost, if they have played a move of their own and no one elsewhere has won.
    pub fn side_to_retry(&self) -> Option<Side> {
        let loser = self.record.verdict()?.winner?.opponent();
        let is_own_loss = self.is_yours[loser.index()] && !self.needs_consent;
        (is_own_loss && self.record.last_free_move(loser).is_some()).then_some(loser)
    }

    /// What the side's clock shows at `now`.
    pub fn time_left(&self, side: Side, now: Moment) -> Option<Duration> {
        let elapsed = if self.running == Some(side) { now.since(self.taken) } else { Duration::ZERO };
        Some(self.record.clocks?.left[side.index()].saturating_sub(elapsed))
    }

    /// The time left at which a player is warned.
    pub fn low_time(&self) -> Option<Duration> {
        Some(LOW_TIME.min(self.record.clocks?.control.base / 5))
    }

    /// Brings the record's clocks up to `now`.
    pub fn read_clocks(&mut self, now: Moment) {
        let left = Side::ALL.map(|side| self.time_left(side, now).unwrap_or_default());
        self.taken = now;
        self.record.clocks.iter_mut().for_each(|clocks| clocks.left = left);
    }
}

/// What a host must remember of a table to seat its players again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// The seat that began this game as X.
    #[serde(rename = "opener")]
    pub first_seat: usize,
    /// The game's file, once it has one.
    pub game: Option<PathBuf>,
    /// The guest's seat, until the guest has moved.
    #[serde(default)]
    pub open_seat: Option<usize>,
    /// The offer that stands.
    #[serde(default)]
    pub offer: Option<Offer>,
    /// The game as it stood when that offer was made. A kill or a failed save can leave the game's file ahead of
    /// the seating, or behind it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offered_in: Option<Box<Record>>,
    /// As in the snapshot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settled_offer: Option<Settled<usize>>,
    /// Whether this game follows another at the table.
    #[serde(default)]
    pub is_rematch: bool,
}

impl Seating {
    /// The name of the game's file, which stays the same when its folder moves.
    pub fn game_name(&self) -> Option<&OsStr> {
        self.game.as_deref()?.file_name()
    }

    /// Who sits on `side` of `record`.
    pub fn seat_of(&self, side: Side, record: &Record) -> usize {
        self.first_seat ^ usize::from(side != record.opener())
    }

    /// The side of `record` on which `seat` sits.
    pub(crate) fn side_of(&self, seat: usize, record: &Record) -> Side {
        if self.seat_of(Side::X, record) == seat { Side::X } else { Side::O }
    }

    /// The stored offer, unless it was made in another state of the game than `record`.
    pub(crate) fn offer_in(&self, record: &Record) -> Option<Offer> {
        let is_same = |then: &Record| {
            then.moves().eq(record.moves())
                && then.opening() == record.opening()
                && then.verdict() == record.verdict()
        };
        self.offer.filter(|_| self.offered_in.as_deref().is_none_or(is_same))
    }

    pub(crate) fn note_offer(&mut self, offer: Option<Offer>, record: &Record) {
        if self.offer != offer {
            self.offer = offer;
            self.offered_in = offer.map(|_| Box::new(record.clone()));
        }
    }

    pub(crate) fn sides_of(&self, role: Role, snapshot: &Snapshot) -> [bool; 2] {
        let holds = |side| role == Role::Everyone || role == Role::Seat(self.seat_of(side, &snapshot.record));
        Side::ALL.map(|side| snapshot.is_person[side.index()] && holds(side))
    }
}

/// An event, and the table after it.
#[derive(Clone, Debug)]
pub struct Update {
    /// What happened.
    pub event: Event,
    /// How things stand now.
    pub snapshot: Snapshot,
    /// Whose command this answers. A front-end is told only of its own.
    pub asker: Option<Role>,
    /// For the host.
    pub seating: Seating,
    /// Why the game could not be stored. It is given once; play goes on.
    pub storage_failure: Option<Arc<StorageFailure>>,
}

impl Update {
    /// An update that answers no command.
    pub fn new(event: Event, snapshot: Snapshot) -> Update {
        Update { event, snapshot, asker: None, seating: Seating::default(), storage_failure: None }
    }

    /// The update as someone in `role` gets it, if it is any of their business.
    pub fn seen_by(&self, role: Role) -> Option<Update> {
        let asker = self.asker.filter(|&asker| asker == role);
        if asker.is_none() && matches!(self.event, Event::Refused { .. }) {
            return None;
        }
        let mut snapshot = self.snapshot.clone();
        snapshot.is_yours = self.seating.sides_of(role, &snapshot);
        snapshot.is_spectator = role != Role::Everyone && snapshot.is_yours == [false; 2];
        for side in (0..2).filter(|&side| snapshot.is_person[side]) {
            snapshot.record.players[side].kind =
                Some(if snapshot.is_yours[side] { HUMAN } else { REMOTE }.to_owned());
        }
        let event = match &self.event {
            Event::Invited { .. } if asker.is_none() => Event::Invited { link: None },
            event => event.clone(),
        };
        Some(Update {
            snapshot,
            asker,
            seating: self.seating.clone(),
            event,
            storage_failure: self.storage_failure.clone(),
        })
    }
}
