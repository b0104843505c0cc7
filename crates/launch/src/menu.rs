//! What has been chosen in a terminal's menu.

use board_core::Rules;
use frontend::{Occupant, OpeningRule, Strength, Timing};

use crate::{Defaults, GameSpec};

/// A menu's settings, for a game between a person and an opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    defaults: Defaults,
    /// Until some are chosen, the rules follow the opening.
    pub chosen_rules: Option<Rules>,
    /// Who plays against the person.
    pub opponent: Occupant,
    /// Remembered while the opponent is someone else.
    strength: Strength,
    /// Whether the opponent opens.
    pub opponent_starts: bool,
    /// Each player's time.
    pub clock: Timing,
    /// How the game opens.
    pub opening: OpeningRule,
}

impl Settings {
    /// Before anything is chosen.
    pub fn new(defaults: Defaults) -> Settings {
        Settings {
            defaults,
            chosen_rules: None,
            opponent: defaults.opponent(),
            strength: Strength::default(),
            opponent_starts: false,
            clock: Timing::default(),
            opening: OpeningRule::default(),
        }
    }

    /// The rules that would be played.
    pub fn rules(&self) -> Rules {
        self.chosen_rules.unwrap_or(self.defaults.rules(self.opening))
    }

    /// The searching computer's strength.
    pub fn strength(&self) -> Strength {
        self.strength
    }

    /// Makes the searching computer the opponent, at this strength.
    pub fn face_computer(&mut self, strength: Strength) {
        self.strength = strength;
        self.opponent = Occupant::Minimax(strength);
    }

    /// The game that these settings ask for.
    pub fn spec(&self) -> GameSpec {
        let mut spec = GameSpec::new(self.defaults);
        spec.board = self.rules().into();
        spec.opening = Some(self.opening);
        spec.clock = Some(self.clock);
        spec.occupants = [Some(Occupant::Human), Some(self.opponent.clone())];
        if self.opponent_starts {
            spec.occupants.reverse();
        }
        spec
    }
}
