//! The options of the terminals that play games. Their help is in `frontend`'s messages.

use std::{path::PathBuf, time::Duration};

use frontend::{
    BoardOptions, EncodingOption, GivenMoves, Occupant, OpeningChoice, Timing, ViewOptions, expecting, key,
    parse_time,
};

use crate::parse_address;

/// The options of a front-end that plays games.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct GameOptions {
    /// The board and its rules.
    #[command(flatten)]
    pub board: BoardOptions,
    /// Who plays X.
    #[arg(long, value_name = "PLAYER", help = key!("option-x"))]
    #[arg(value_parser = expecting(key!("expects-x"), str::parse::<Occupant>))]
    pub x: Option<Occupant>,
    /// Who plays O.
    #[arg(long, value_name = "PLAYER", help = key!("option-o"))]
    #[arg(value_parser = expecting(key!("expects-x"), str::parse::<Occupant>))]
    pub o: Option<Occupant>,
    /// The computer's time for a move.
    #[arg(long, help = key!("option-time"))]
    #[arg(value_parser = expecting(key!("expects-time"), parse_time))]
    pub time: Option<Duration>,
    /// Each player's time.
    #[arg(long, value_name = "TIME+TIME", help = key!("option-clock"))]
    #[arg(value_parser = expecting(key!("expects-clock"), str::parse::<Timing>))]
    pub clock: Option<Timing>,
    /// How the game opens.
    #[arg(long, value_name = "RULE", help = key!("option-opening"))]
    #[arg(value_parser = expecting(key!("expects-opening"), str::parse::<OpeningChoice>))]
    pub opening: Option<OpeningChoice>,
    /// Moves to start after, or a text to open.
    #[arg(long, help = key!("option-moves"))]
    pub moves: Option<GivenMoves>,
    /// A file to open.
    #[arg(long, value_name = "FILE", help = key!("option-load"))]
    pub load: Option<PathBuf>,
    /// Which of the file's games, from 1.
    #[arg(long, value_name = "N", help = key!("option-index"))]
    #[arg(value_parser = expecting(key!("expects-index"), str::parse::<usize>))]
    pub index: Option<usize>,
    /// The encoding of the files that are opened.
    #[command(flatten)]
    pub text: EncodingOption,
    /// Continue the latest unfinished game.
    #[arg(long, conflicts_with_all = ["game", "size", "k", "rule", "moves", "load", "clock", "opening"])]
    #[arg(help = key!("option-resume"))]
    pub resume: bool,
    /// Study the file or the moves, and play no game.
    #[arg(long, conflicts_with_all = ["x", "o", "clock", "opening", "resume", "host", "join"])]
    #[arg(help = key!("option-study"))]
    pub study: bool,
    /// Solve puzzles, from the one with this number if there is one.
    #[arg(long, alias = "puzzles", value_name = "N", help = key!("option-puzzle"))]
    #[arg(conflicts_with_all = ["game", "size", "k", "rule", "x", "o", "moves", "load", "clock", "opening", "resume", "study", "host", "join"])]
    #[arg(value_parser = expecting(key!("expects-index"), |text: &str| frontend::fold(text).parse::<usize>()))]
    pub puzzle: Option<Option<usize>>,
    /// Have the coach in games against the computer.
    #[arg(long, help = key!("option-coach"))]
    pub coach: bool,
    /// Where to wait for a guest.
    #[arg(long, value_name = "ADDR", num_args = 0..=1, default_missing_value = "")]
    #[arg(help = key!("option-host"))]
    #[arg(value_parser = expecting(key!("expects-host"), parse_address))]
    pub host: Option<String>,
    /// An invitation to follow.
    #[arg(long, value_name = "INVITATION")]
    #[arg(conflicts_with_all = ["game", "size", "k", "rule", "x", "o", "moves", "load", "clock", "opening", "resume", "host"])]
    #[arg(help = key!("option-join"))]
    pub join: Option<String>,
    /// The user's name at a network table.
    #[arg(long, help = key!("option-name"))]
    pub name: Option<String>,
    /// Store nothing.
    #[arg(long, help = key!("option-no-save"))]
    pub no_save: bool,
    /// The seed of the computers.
    #[arg(long, value_name = "N", help = key!("option-seed"))]
    #[arg(value_parser = expecting(key!("expects-seed"), str::parse::<u64>))]
    pub seed: Option<u64>,
    /// Draw the board without lines in `cli-text`, and in ASCII in `cli-console`.
    #[arg(long, alias = "ascii", help = key!("option-plain"))]
    pub plain: bool,
    /// How the board is drawn.
    #[command(flatten)]
    pub view: ViewOptions,
}
