//! The options that choose a board, and say how a file is read. Their help is in `messages/`.

use board_core::{Game, MoveList, Rule, Rules};
use records::{Encoding, ReadOptions};

use crate::{Failure, Lang, Preset, expecting, fold, key, parse_encoding, parse_number, parse_size, tr};

/// The options that choose a board and its rules.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct BoardOptions {
    /// A game that has a name.
    #[arg(long, value_name = "NAME", help = key!("option-game"))]
    #[arg(value_parser = expecting(key!("expects-game"), str::parse::<Preset>))]
    pub game: Option<Preset>,
    /// The board's size.
    #[arg(long, value_name = "N|WxH", allow_negative_numbers = true, help = key!("option-size"))]
    #[arg(value_parser = expecting(key!("expects-size"), parse_size))]
    pub size: Option<(u8, u8)>,
    /// How many in a row win.
    #[arg(long, allow_negative_numbers = true, help = key!("option-k"))]
    #[arg(value_parser = expecting(key!("expects-k"), parse_number))]
    pub k: Option<u8>,
    /// The rule.
    #[arg(long, help = key!("option-rule"))]
    #[arg(value_parser = expecting(key!("expects-rule"), |text: &str| fold(text).parse::<Rule>()))]
    pub rule: Option<Rule>,
}

/// The option that names a file's encoding.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct EncodingOption {
    /// The encoding of a file's text.
    #[arg(long, value_name = "NAME", help = key!("option-encoding"))]
    #[arg(value_parser = expecting(key!("expects-encoding"), parse_encoding))]
    pub encoding: Option<Encoding>,
}

impl EncodingOption {
    /// What this and `board` say about a file.
    pub fn read_options(self, board: &BoardOptions) -> ReadOptions {
        let mut options = board.read_options();
        options.encoding = self.encoding;
        options
    }
}

impl From<Rules> for BoardOptions {
    fn from(rules: Rules) -> BoardOptions {
        let size = Some((rules.width(), rules.height()));
        BoardOptions { game: None, size, k: Some(rules.k()), rule: Some(rules.rule()) }
    }
}

impl BoardOptions {
    /// The rules that the options ask for: `default` if there are none.
    pub fn rules(&self, default: Rules, lang: Lang) -> Result<Rules, Failure> {
        if *self == BoardOptions::default() {
            return Ok(default);
        }
        let ReadOptions { rule, k, size, .. } = self.read_options();
        let (width, height) = size.unwrap_or((Rules::GOMOKU.width(), Rules::GOMOKU.height()));
        let rules =
            Rules::new(width, height, k.unwrap_or(width.min(height).min(5)), rule.unwrap_or_default());
        rules.map_err(|error| Failure::Usage(lang.rules_error(error)))
    }

    /// The game after `--moves`.
    pub fn game(&self, moves: &MoveList, lang: Lang) -> Result<Game, Failure> {
        after_moves(Game::new(self.rules(Rules::GOMOKU, lang)?), moves, lang)
    }

    /// What the options say about a file. Each overrides only its own part of the preset.
    fn read_options(&self) -> ReadOptions {
        let preset = self.game.map(|preset| preset.rules);
        let mut options = ReadOptions::default();
        options.size = self.size.or(preset.map(|rules| (rules.width(), rules.height())));
        options.k = self.k.or(preset.map(Rules::k));
        options.rule = self.rule.or(preset.map(Rules::rule));
        options
    }
}

/// `game` after the further moves of `--moves`.
pub fn after_moves(game: Game, moves: &MoveList, lang: Lang) -> Result<Game, Failure> {
    game.with_moves(moves.iter().copied()).map_err(|error| {
        let cause = tr!(lang, "at-move", number = error.number, cause = lang.move_error(error.cause));
        Failure::Usage(tr!(lang, "in-file", file = "--moves", cause = cause))
    })
}
