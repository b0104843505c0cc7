//! The options that choose a board, and say how a file is read. Their help is in `words`' messages.

use app::BoardWish;
use board_core::Rule;
use records::{Encoding, ReadOptions};
use words::{Preset, fold, key, parse_encoding, parse_number, parse_size};

use crate::expecting;

/// The options that choose a board and its rules.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct BoardOptions {
    /// A game that has a name.
    #[arg(long, value_name = "NAME", help = key!("option-game").name())]
    #[arg(value_parser = expecting(key!("expects-game"), str::parse::<Preset>))]
    pub game: Option<Preset>,
    /// The board's size.
    #[arg(long, value_name = "N|WxH", allow_negative_numbers = true, help = key!("option-size").name())]
    #[arg(value_parser = expecting(key!("expects-size"), parse_size))]
    pub size: Option<(u8, u8)>,
    /// How many in a row win.
    #[arg(long, allow_negative_numbers = true, help = key!("option-k").name())]
    #[arg(value_parser = expecting(key!("expects-k"), parse_number))]
    pub k: Option<u8>,
    /// The rule.
    #[arg(long, help = key!("option-rule").name())]
    #[arg(value_parser = expecting(key!("expects-rule"), |text: &str| fold(text).parse::<Rule>()))]
    pub rule: Option<Rule>,
}

/// The option that names a file's encoding.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct EncodingOption {
    /// The encoding of a file's text.
    #[arg(long, value_name = "NAME", help = key!("option-encoding").name())]
    #[arg(value_parser = expecting(key!("expects-encoding"), parse_encoding))]
    pub encoding: Option<Encoding>,
}

impl EncodingOption {
    /// What this and `board` say about a file.
    pub fn read_options(self, board: BoardWish) -> ReadOptions {
        let mut options = board.read_options();
        options.encoding = self.encoding;
        options
    }
}

impl BoardOptions {
    /// What they ask for.
    pub fn wish(&self) -> BoardWish {
        BoardWish { game: self.game, size: self.size, k: self.k, rule: self.rule }
    }
}
