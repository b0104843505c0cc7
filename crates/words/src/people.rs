//! How a sentence speaks of a player: as "you", by name, or by what they are to the reader.

use board_core::Side;
use play::{HUMAN, REMOTE};
use records::{Reason, Record, Verdict};

use crate::{Lang, Occupant, Whose, key, names::readers_side, tr};

impl Lang {
    /// `None` for a player who has no name, and is nothing to the reader.
    fn known(self, record: &Record, side: Side) -> Option<String> {
        let [player, opponent] = [side, side.opponent()].map(|side| &record.players[side.index()]);
        let reader = readers_side(record, Whose::Readers);
        let is_person = |kind: &Option<String>| matches!(kind.as_deref(), Some(HUMAN | REMOTE));
        let is_only_computer = is_person(&opponent.kind) && Occupant::hosted(player).is_some();
        match &player.name {
            _ if reader == Some(side) => Some(tr!(self, "name-you")),
            Some(name) => Some(records::printable(name)),
            None if is_person(&player.kind) => reader.map(|_| tr!(self, "name-opponent")),
            None => is_only_computer.then(|| tr!(self, "name-computer")),
        }
    }

    /// The subject of a sentence at a table. A stranger is the first or the second player, since sides may change.
    pub(crate) fn who(self, record: &Record, side: Side) -> String {
        let place = if side == record.opener() { key!("name-first") } else { key!("name-second") };
        self.known(record, side).unwrap_or_else(|| tr!(self, place))
    }

    /// How the game ended, or that it has not. In a game of strangers it names the sides.
    pub fn result_for(self, record: &Record, whose: Whose) -> String {
        let personal = self.on(record.game.rules()).personal_result(record);
        personal.filter(|_| whose == Whose::Readers).unwrap_or_else(|| self.result(record))
    }

    fn personal_result(self, record: &Record) -> Option<String> {
        let Verdict { winner, reason, .. } = record.verdict()?;
        let sides = [winner?, winner?.opponent()];
        let names = sides.map(|side| self.known(record, side));
        if names == [None, None] {
            return None;
        }
        let [winner, loser] =
            [0, 1].map(|place| names[place].clone().unwrap_or_else(|| self.side(sides[place])));
        let result = tr!(self, "person-wins", who = winner, count = record.moves().count());
        let foul = record.foul.and_then(|point| record.game.position().check(point).err());
        let cause = match (reason, foul) {
            (Reason::Foul, Some(error)) => tr!(self, "sentence", text = self.move_error(error)),
            (Reason::Resignation, _) => tr!(self, "person-resigned", who = loser),
            (Reason::Time, _) => tr!(self, "person-out-of-time", who = loser),
            (Reason::Forfeit, _) => tr!(self, "person-forfeited", who = loser),
            _ => return Some(result),
        };
        Some(self.paragraph(&[result, cause]))
    }
}
