//! What options, menus and requests say of the board and its rules.

use board_core::{Game, MoveList, OpeningRule, Rule, Rules};
use records::ReadOptions;
use words::{Message, OpeningChoice, Preset, message};

use crate::Failure;

/// Each part overrides only its own part of the preset.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardWish {
    /// A game that has a name.
    pub game: Option<Preset>,
    /// The board's width and height.
    pub size: Option<(u8, u8)>,
    /// How many in a row win.
    pub k: Option<u8>,
    /// The rule.
    pub rule: Option<Rule>,
}

impl From<Rules> for BoardWish {
    fn from(rules: Rules) -> BoardWish {
        let size = Some((rules.width(), rules.height()));
        BoardWish { game: None, size, k: Some(rules.k()), rule: Some(rules.rule()) }
    }
}

impl BoardWish {
    /// Whether it asks for nothing.
    pub fn is_empty(self) -> bool {
        self == BoardWish::default()
    }

    /// The rules that it asks for: `default` if it is empty.
    pub fn rules(self, default: Rules) -> Result<Rules, Failure> {
        if self.is_empty() {
            return Ok(default);
        }
        let ReadOptions { rule, k, size, .. } = self.read_options();
        let (width, height) = size.unwrap_or((Rules::GOMOKU.width(), Rules::GOMOKU.height()));
        let rules =
            Rules::new(width, height, k.unwrap_or(width.min(height).min(5)), rule.unwrap_or_default());
        rules.map_err(|error| Failure::Usage(Message::of(error)))
    }

    /// The rules that it and `opening` ask for together: `default` if neither asks for any.
    pub fn rules_under(self, opening: OpeningChoice, default: Rules) -> Result<Rules, Failure> {
        let rules = self.rules(opening.usual_rules().unwrap_or(default))?;
        // Another size alone does not turn renju's opening into one of gomoku.
        let names_rule = self.game.is_some() || self.rule.is_some();
        let implies_renju = opening.0.is_some_and(OpeningRule::is_for_renju) && !names_rule;
        Ok(rules.with_rule(Rule::Renju).ok().filter(|_| implies_renju).unwrap_or(rules))
    }

    /// The game after `--moves`.
    pub fn game(self, moves: &MoveList) -> Result<Game, Failure> {
        after_moves(Game::new(self.rules(Rules::GOMOKU)?), moves)
    }

    /// What it says about a file.
    pub fn read_options(self) -> ReadOptions {
        let preset = self.game.map(|preset| preset.rules);
        let mut options = ReadOptions::default();
        options.size = self.size.or(preset.map(|rules| (rules.width(), rules.height())));
        options.k = self.k.or(preset.map(Rules::k));
        options.rule = self.rule.or(preset.map(Rules::rule));
        options
    }
}

/// `game` after the further moves of `--moves`.
pub fn after_moves(game: Game, moves: &MoveList) -> Result<Game, Failure> {
    game.with_moves(moves.iter().copied()).map_err(|error| {
        let cause = message!("at-move", number = error.number, cause = error.cause);
        Failure::Usage(message!("in-file", file = "--moves", cause = cause))
    })
}
