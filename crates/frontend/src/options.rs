//! The options that programs share. Their help is in `messages/`.

use std::{path::PathBuf, time::Duration};

use board_core::{Game, MoveList, Rule, Rules};
use records::ReadOptions;

use crate::{
    Club, Failure, Lang, Occupant, Preset, ViewOptions, fold, parse_address, parse_moves, parse_number,
    parse_size, parse_time, tr,
};

/// The options that choose a board and its rules.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct BoardOptions {
    /// tictactoe, gomoku9, gomoku, standard, renju or caro
    #[arg(long, value_name = "NAME")]
    pub game: Option<Preset>,
    /// The board's size
    #[arg(long, value_name = "N|WxH", value_parser = parse_size, allow_negative_numbers = true)]
    pub size: Option<(u8, u8)>,
    /// How many in a row win
    #[arg(long, value_parser = parse_number, allow_negative_numbers = true)]
    pub k: Option<u8>,
    /// freestyle, standard, renju or caro
    #[arg(long, value_parser = |text: &str| fold(text).parse::<Rule>())]
    pub rule: Option<Rule>,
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
    pub fn read_options(&self) -> ReadOptions {
        let preset = self.game.map(|preset| preset.rules);
        let mut options = ReadOptions::default();
        options.size = self.size.or(preset.map(|rules| (rules.width(), rules.height())));
        options.k = self.k.or(preset.map(Rules::k));
        options.rule = self.rule.or(preset.map(Rules::rule));
        options
    }
}

pub(crate) fn after_moves(game: Game, moves: &MoveList, lang: Lang) -> Result<Game, Failure> {
    game.with_moves(moves.iter().copied()).map_err(|error| {
        let cause = tr!(lang, "at-move", number = error.number, cause = lang.move_error(error.cause));
        Failure::Usage(tr!(lang, "in-file", file = "--moves", cause = cause))
    })
}

/// The options of a front-end that plays games.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct GameOptions {
    /// The board and its rules.
    #[command(flatten)]
    pub board: BoardOptions,
    /// Who plays X.
    #[arg(long, value_name = "PLAYER")]
    pub x: Option<Occupant>,
    /// Who plays O.
    #[arg(long, value_name = "PLAYER")]
    pub o: Option<Occupant>,
    /// The computer's time for a move.
    #[arg(long, value_parser = parse_time)]
    pub time: Option<Duration>,
    /// Clocks and the opening.
    #[command(flatten)]
    pub club: Club,
    /// Moves to start after.
    #[arg(long, value_parser = parse_moves)]
    pub moves: Option<MoveList>,
    /// A file to open.
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
    /// Which of the file's games, from 1.
    #[arg(long, value_name = "N", requires = "load")]
    pub index: Option<usize>,
    /// Continue the latest unfinished game.
    #[arg(long, conflicts_with_all = ["game", "size", "k", "rule", "moves", "load", "clock", "opening"])]
    pub resume: bool,
    /// Where to wait for a guest.
    #[arg(long, value_name = "ADDR", num_args = 0..=1, default_missing_value = "", value_parser = parse_address)]
    pub host: Option<String>,
    /// An invitation to follow.
    #[arg(long, value_name = "INVITATION")]
    #[arg(conflicts_with_all = ["game", "size", "k", "rule", "x", "o", "moves", "load", "clock", "opening", "resume", "host"])]
    pub join: Option<String>,
    /// The user's name at a network table.
    #[arg(long)]
    pub name: Option<String>,
    /// Store nothing.
    #[arg(long)]
    pub no_save: bool,
    /// The seed of the computers.
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How the board is drawn.
    #[command(flatten)]
    pub view: ViewOptions,
}
