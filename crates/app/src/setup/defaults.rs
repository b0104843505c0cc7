//! What is played where nothing else is asked for.

use ai::Level;
use board_core::Rules;
use words::{Occupant, OpeningChoice, Strength};

/// A front-end's own choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defaults {
    rules: Rules,
    has_computer: bool,
}

impl Defaults {
    /// Those of `cli-text`.
    pub const TEXT: Defaults = Defaults { rules: Rules::TIC_TAC_TOE, has_computer: true };
    /// Those of `cli-console`.
    pub const CONSOLE: Defaults = Defaults { rules: Rules::GOMOKU_9, has_computer: false };
    /// Those of `inarow-web`.
    pub const BROWSER: Defaults = Defaults { rules: Rules::GOMOKU, has_computer: true };

    /// The rules of a game on the empty board.
    pub fn rules(self, opening: OpeningChoice) -> Rules {
        opening.usual_rules().unwrap_or(self.rules)
    }

    /// The level of a first game from a menu: "easy".
    pub fn first_strength() -> Strength {
        Strength(Some(Level::ALL[1]))
    }

    /// Who plays against a person, where the options do not say.
    pub fn opponent(self) -> Occupant {
        if self.has_computer { Occupant::Minimax(Strength::default()) } else { Occupant::Human }
    }
}
