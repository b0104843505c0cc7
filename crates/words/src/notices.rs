//! What stays true at a table for a while. It is read from the table's state, so it outlasts a reload or an absence.

use board_core::{Point, Side};
use play::{Fate, Moment, Proposal, Settled, Snapshot, Status};
use records::Record;

use crate::{Lang, key, tr};

/// The number of the move that is picked from the offers.
const FIFTH: usize = 5;

impl Lang {
    /// What became of the latest offer, what a spectator needs to sit down, and for whom the clocks wait.
    pub fn notices(self, snapshot: &Snapshot) -> Vec<String> {
        let needs_invitation = snapshot.is_spectator && snapshot.awaited_guest.is_some();
        let open_seat = needs_invitation.then(|| tr!(self, "seat-needs-invitation"));
        [self.settled_offer(snapshot), open_seat, self.waiting_clocks(snapshot)]
            .into_iter()
            .flatten()
            .collect()
    }

    pub(crate) fn settled_offer(self, snapshot: &Snapshot) -> Option<String> {
        let Settled { by, proposal, fate } = snapshot.settled_offer?;
        let offer = match proposal {
            Proposal::Undo => tr!(self, "proposal-undo"),
            Proposal::Draw => tr!(self, "proposal-draw"),
            Proposal::Rematch => tr!(self, "proposal-rematch"),
        };
        let (key, side) = match fate {
            Fate::Accepted => (key!("fate-accepted"), by.opponent()),
            Fate::Declined => (key!("fate-declined"), by.opponent()),
            Fate::Withdrawn => (key!("fate-withdrawn"), by),
            Fate::Lapsed => (key!("fate-lapsed"), by),
        };
        Some(tr!(self, key, who = self.who(&snapshot.record, side), offer = offer))
    }

    fn waiting_clocks(self, snapshot: &Snapshot) -> Option<String> {
        let is_waiting = snapshot.record.clocks.is_some() && snapshot.running.is_none();
        if !is_waiting || !snapshot.needs_consent || snapshot.status == Status::Over {
            return None;
        }
        let is_absent = |side: &Side| !snapshot.is_present[side.index()] && !snapshot.is_yours[side.index()];
        Some(match Vec::from_iter(Side::ALL.into_iter().filter(is_absent))[..] {
            [] => return None,
            [side] => match &snapshot.record.players[side.index()].name {
                Some(name) => tr!(self, "clocks-wait-for", who = name),
                None if snapshot.is_spectator => tr!(self, "clocks-wait-for-other"),
                None => tr!(self, "clocks-wait-for-opponent"),
            },
            _ => tr!(self, "clocks-wait-for-both"),
        })
    }

    /// The fifth moves that are offered, and then the one that is kept, until both players have seen it.
    pub fn fifth_moves(self, record: &Record) -> Option<String> {
        let list = |list: String, next: String| tr!(self, "list", list = list, next = next);
        let points = record.offers().map(|point: Point| point.to_string()).reduce(list)?;
        let [offerer, picker] = Side::ALL.map(|side| self.who(record, side));
        match record.game.moves().get(FIFTH - 1..).unwrap_or_default() {
            [] => Some(tr!(self, "fifth-offered", who = offerer, point = points)),
            [kept] | [kept, _] => Some(tr!(self, "fifth-kept", who = picker, point = kept, points = points)),
            _ => None,
        }
    }

    /// A warning while a running clock of the receiver's has little left.
    pub fn low_time(self, snapshot: &Snapshot, now: Moment) -> Option<String> {
        let side = snapshot.running.filter(|side| snapshot.is_yours[side.index()])?;
        (snapshot.time_left(side, now)? <= snapshot.low_time()?).then(|| tr!(self, "time-is-low"))
    }
}
