//! Words for the values of the other crates.

use std::io;

use ai::Level;
use board_core::{Foul, MoveError, Rule, Rules, RulesError};
use records::{Participant, Reason, Record};
use unicode_width::UnicodeWidthStr;

use crate::{Lang, MessageKey, Occupant, Preset, Strength, key, tr};

const LEVELS: [MessageKey; Level::ALL.len()] = [
    key!("level-1"),
    key!("level-2"),
    key!("level-3"),
    key!("level-4"),
    key!("level-5"),
    key!("level-6"),
    key!("level-7"),
    key!("level-8"),
];

/// `text` with spaces added to fill `columns` of a terminal.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

impl Lang {
    /// A rule's name.
    pub fn rule(self, rule: Rule) -> String {
        match rule {
            Rule::Freestyle => tr!(self, "rule-freestyle"),
            Rule::Standard => tr!(self, "rule-standard"),
            Rule::Renju => tr!(self, "rule-renju"),
            Rule::Caro => tr!(self, "rule-caro"),
            Rule::CaroOverline => tr!(self, "rule-caro-overline"),
            other => other.to_string(),
        }
    }

    /// Such as `15x15, 5 in a row, renju`.
    pub fn rules(self, rules: Rules) -> String {
        tr!(
            self,
            "rules",
            width = rules.width(),
            height = rules.height(),
            k = rules.k(),
            rule = self.rule(rules.rule())
        )
    }

    /// The rules as a heading. Tic-tac-toe is far better known by its name.
    pub fn heading_of(self, rules: Rules) -> String {
        if rules == Rules::TIC_TAC_TOE { tr!(self, "heading-tictactoe") } else { self.rules(rules) }
    }

    /// A preset's name.
    pub fn preset(self, preset: Preset) -> String {
        tr!(self, preset.label)
    }

    /// The name of the preset with these rules, or else the rules.
    pub fn game(self, rules: Rules) -> String {
        Preset::of(rules).map_or_else(|| self.rules(rules), |preset| self.preset(preset))
    }

    /// A strength's plain name.
    pub fn strength(self, strength: Strength) -> String {
        tr!(self, strength.level_index().map_or(key!("level-full"), |index| LEVELS[index]))
    }

    /// Who sits in a seat.
    pub fn occupant(self, occupant: &Occupant) -> String {
        match occupant {
            Occupant::Human => tr!(self, "seat-human"),
            Occupant::Remote => tr!(self, "seat-remote"),
            Occupant::Random => tr!(self, "seat-random"),
            Occupant::WinBlock => tr!(self, "seat-win-block"),
            Occupant::Minimax(strength) => tr!(self, "seat-minimax", level = self.strength(*strength)),
            Occupant::Outside(_) => records::printable(&occupant.to_string()),
        }
    }

    /// A player of a record.
    pub fn player(self, player: &Participant) -> String {
        let occupant = Occupant::hosted(player).filter(|_| player.name.is_none());
        occupant.map_or_else(
            || records::printable(player.label().unwrap_or("?")),
            |occupant| self.occupant(&occupant),
        )
    }

    /// How the game ended, or that it has not, with the number of moves.
    pub fn result(self, record: &Record) -> String {
        self.on(record.game.rules()).result_with_sides(record)
    }

    fn result_with_sides(self, record: &Record) -> String {
        let count = record.moves().count();
        let Some(verdict) = record.verdict() else { return tr!(self, "result-none", count = count) };
        let Some(winner) = verdict.winner else {
            let result = tr!(self, "result-draw", count = count);
            return if verdict.reason == Reason::Agreement {
                tr!(self, "because-agreed", result = result)
            } else {
                result
            };
        };
        let result = tr!(self, "result-win", side = winner, count = count);
        let loser = winner.opponent();
        let foul = record.foul.and_then(|point| record.game.position().check(point).err());
        match (verdict.reason, foul) {
            (Reason::Foul, Some(error)) => {
                tr!(self, "because", result = result, cause = self.move_error(error))
            }
            (Reason::Resignation, _) => tr!(self, "because-resigned", result = result, side = loser),
            (Reason::Time, _) => tr!(self, "because-time", result = result, side = loser),
            (Reason::Forfeit, _) => tr!(self, "because-forfeit", result = result, side = loser),
            _ => result,
        }
    }

    /// A game in one line of a list: date, board, players and result.
    pub fn summary(self, record: &Record) -> String {
        let date: String = record.date.as_deref().unwrap_or_default().chars().take(16).collect();
        let is_timestamp = date.len() == 16 && date.as_bytes()[10] == b'T';
        let date = if is_timestamp { date.replace('T', " ") } else { date };
        let game = self.game(record.game.rules());
        let [x, o] = record.players.each_ref().map(|player| self.player(player));
        let result = self.short_result(record);
        let length = tr!(self, "move-count", count = record.moves().count());
        format!("{} {} {} {} {x} - {o}", pad(&date, 16), pad(&game, 11), pad(&result, 10), pad(&length, 9))
    }

    /// A game in a narrow list: its result and its players, or its length where they have no names.
    pub fn brief(self, record: &Record) -> String {
        let [x, o] = record.players.each_ref().map(|player| player.label().map(|_| self.player(player)));
        let length = || tr!(self, "move-count", count = record.moves().count());
        let rest = x.zip(o).map_or_else(length, |(x, o)| format!("{x} - {o}"));
        tr!(self, "list", list = self.short_result(record), next = rest)
    }

    fn short_result(self, record: &Record) -> String {
        match record.verdict().map(|verdict| verdict.winner) {
            Some(Some(side)) => tr!(self.on(record.game.rules()), "short-win", side = side),
            Some(None) => tr!(self, "short-draw"),
            None => tr!(self, "short-none"),
        }
    }

    /// Why the rules refuse a move.
    pub fn move_error(self, error: MoveError) -> String {
        let point = error.point();
        match error {
            MoveError::OutOfBounds(_) => tr!(self, "move-off-board", point = point),
            MoveError::Occupied(_) => tr!(self, "move-occupied", point = point),
            MoveError::GameOver(_) => tr!(self, "move-after-end", point = point),
            MoveError::Forbidden(_, Foul::Overline) => tr!(self, "move-overline", point = point),
            MoveError::Forbidden(_, Foul::DoubleFour) => tr!(self, "move-double-four", point = point),
            MoveError::Forbidden(_, Foul::DoubleThree) => tr!(self, "move-double-three", point = point),
            other => other.to_string(),
        }
    }

    /// The limit that a size, K and rule break.
    pub fn rules_error(self, error: RulesError) -> String {
        match error {
            RulesError::Size => tr!(self, "limit-size", min = Rules::MIN_SIDE, max = Rules::MAX_SIDE),
            RulesError::K { max } => tr!(self, "limit-k", min = Rules::MIN_K, max = max),
            RulesError::RenjuNeedsFive => tr!(self, "limit-renju"),
            other => other.to_string(),
        }
    }

    /// The common failures in our words, and the rest in the system's.
    pub fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => tr!(self, "io-not-found"),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => tr!(self, "io-denied"),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!(self, "io-full"),
            io::ErrorKind::AddrInUse => tr!(self, "io-port-taken"),
            io::ErrorKind::ConnectionRefused | io::ErrorKind::TimedOut => tr!(self, "io-no-answer"),
            io::ErrorKind::IsADirectory => tr!(self, "io-is-folder"),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => tr!(self, "io-not-folder"),
            _ => error.to_string(),
        }
    }

    /// The one warning that a game cannot be stored.
    pub fn storage_failure(self, failure: &play::StorageFailure) -> String {
        let cause = self.io_error(&failure.error);
        let cause = failure
            .folder
            .as_ref()
            .map_or(cause.clone(), |folder| tr!(self, "in-file", file = folder.display(), cause = cause));
        tr!(self, "storage-failed", cause = cause)
    }
}
