//! What has been chosen in a terminal's menu.

use board_core::Rules;
use words::{Lang, Occupant, OpeningChoice, Strength, Timing};

use super::Run;
use crate::{Defaults, GameSpec};

/// A menu's settings, for a game between a person and an opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    defaults: Defaults,
    /// The rules where none are chosen and the opening has none of its own.
    usual_rules: Rules,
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
    pub opening: OpeningChoice,
    /// Whether a game against the computer has the coach.
    pub has_coach: bool,
    /// The language, once one has been chosen.
    pub lang: Option<Lang>,
    /// The latest wins or losses.
    pub(crate) run: Option<Run>,
}

impl Settings {
    /// Before anything is chosen.
    pub fn new(defaults: Defaults) -> Settings {
        Settings {
            defaults,
            usual_rules: defaults.rules(OpeningChoice::FREE),
            chosen_rules: None,
            opponent: Occupant::Minimax(Defaults::first_strength()),
            strength: Defaults::first_strength(),
            opponent_starts: false,
            clock: Timing::default(),
            opening: OpeningChoice::default(),
            has_coach: false,
            lang: None,
            run: None,
        }
    }

    /// The rules that would be played.
    pub fn rules(&self) -> Rules {
        self.chosen_rules.or(self.opening.usual_rules()).unwrap_or(self.usual_rules)
    }

    /// Takes up the rules of an earlier menu.
    pub(crate) fn recall_rules(&mut self, rules: Rules, were_chosen: bool) {
        self.usual_rules = rules;
        self.chosen_rules = were_chosen.then_some(rules);
    }

    /// Takes up what a menu has changed from `old` to `new`, and keeps the rest.
    pub(crate) fn take_changes(&mut self, old: &Settings, new: &Settings) {
        fn take<T: Clone + PartialEq>(own: &mut T, old: &T, new: &T) {
            if old != new {
                own.clone_from(new);
            }
        }
        take(&mut self.chosen_rules, &old.chosen_rules, &new.chosen_rules);
        take(&mut self.opponent, &old.opponent, &new.opponent);
        take(&mut self.strength, &old.strength, &new.strength);
        take(&mut self.opponent_starts, &old.opponent_starts, &new.opponent_starts);
        take(&mut self.clock, &old.clock, &new.clock);
        take(&mut self.opening, &old.opening, &new.opening);
        take(&mut self.has_coach, &old.has_coach, &new.has_coach);
        take(&mut self.lang, &old.lang, &new.lang);
        take(&mut self.run, &old.run, &new.run);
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
