//! What each choice in a menu means, in a line.

use ai::Level;
use board_core::{Rule, Rules};

use crate::{Lang, MessageKey, Occupant, Strength, Timing, guide::has_room_for_overline, key, tr};

const LEVELS: [MessageKey; Level::ALL.len()] = [
    key!("means-level-1"),
    key!("means-level-2"),
    key!("means-level-3"),
    key!("means-level-4"),
    key!("means-level-5"),
    key!("means-level-6"),
    key!("means-level-7"),
    key!("means-level-8"),
];

impl Lang {
    /// What a rule means, whatever the board.
    pub fn rule_meaning(self, rule: Rule) -> String {
        match rule {
            Rule::Standard => tr!(self, "means-standard"),
            Rule::Renju => tr!(self, "means-renju"),
            Rule::Caro => tr!(self, "means-caro"),
            Rule::CaroOverline => tr!(self, "means-caro-overline"),
            _ => tr!(self, "means-freestyle"),
        }
    }

    /// The board, and how to win on it.
    pub fn game_meaning(self, rules: Rules) -> String {
        let key = match rules.rule() {
            Rule::Renju => key!("means-game-renju"),
            _ if !has_room_for_overline(rules) => key!("means-game"),
            Rule::Standard => key!("means-game-standard"),
            Rule::Caro => key!("means-game-caro"),
            Rule::CaroOverline => key!("means-game-caro-overline"),
            _ => key!("means-game-freestyle"),
        };
        tr!(self.on(rules), key, width = rules.width(), height = rules.height(), k = rules.k())
    }

    /// How an opponent plays.
    pub fn opponent_meaning(self, opponent: &Occupant) -> String {
        match opponent {
            Occupant::Human => tr!(self, "means-human"),
            Occupant::Remote => tr!(self, "means-remote"),
            Occupant::Random => tr!(self, "means-random"),
            Occupant::WinBlock => tr!(self, "means-win-block"),
            Occupant::Minimax(_) | Occupant::Outside(_) => tr!(self, "means-computer"),
        }
    }

    /// Whom a strength suits.
    pub fn strength_meaning(self, strength: Strength) -> String {
        tr!(self, strength.level_index().map_or(key!("means-level-full"), |index| LEVELS[index]))
    }

    /// What moving first or second means.
    pub fn starter_meaning(self, opponent_starts: bool) -> String {
        if opponent_starts { tr!(self, "means-opponent-starts") } else { tr!(self, "means-you-start") }
    }

    /// The time that each player gets.
    pub fn clock_meaning(self, timing: Timing) -> String {
        let Some(control) = timing.0 else { return tr!(self, "means-no-clock") };
        let minutes = control.base.as_secs_f64() / 60.0;
        tr!(self, "means-clock", minutes = minutes, seconds = control.increment.as_secs_f64())
    }
}
