//! The options of the terminals that play games. Their help is in `words`' messages.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    time::Duration,
};

use app::GivenMoves;
use words::{Occupant, OpeningChoice, Timing, fold, key, parse_time};

use crate::{BoardOptions, EncodingOption, ViewOptions, expecting};

/// The options of a front-end that plays games.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct GameOptions {
    /// The board and its rules.
    #[command(flatten)]
    pub board: BoardOptions,
    /// Who plays X.
    #[arg(long, value_name = "PLAYER", help = key!("option-x").name())]
    #[arg(value_parser = expecting(key!("expects-x"), str::parse::<Occupant>))]
    pub x: Option<Occupant>,
    /// Who plays O.
    #[arg(long, value_name = "PLAYER", help = key!("option-o").name())]
    #[arg(value_parser = expecting(key!("expects-x"), str::parse::<Occupant>))]
    pub o: Option<Occupant>,
    /// The computer's time for a move.
    #[arg(long, help = key!("option-time").name())]
    #[arg(value_parser = expecting(key!("expects-time"), parse_time))]
    pub time: Option<Duration>,
    /// Each player's time.
    #[arg(long, value_name = "TIME+TIME", help = key!("option-clock").name())]
    #[arg(value_parser = expecting(key!("expects-clock"), str::parse::<Timing>))]
    pub clock: Option<Timing>,
    /// How the game opens.
    #[arg(long, value_name = "RULE", help = key!("option-opening").name())]
    #[arg(value_parser = expecting(key!("expects-opening"), str::parse::<OpeningChoice>))]
    pub opening: Option<OpeningChoice>,
    /// Moves to start after, or a text to open.
    #[arg(long, help = key!("option-moves").name())]
    pub moves: Option<GivenMoves>,
    /// A file to open.
    #[arg(long, value_name = "FILE", help = key!("option-load").name())]
    pub load: Option<PathBuf>,
    /// Which of the file's games, from 1.
    #[arg(long, value_name = "N", help = key!("option-index").name())]
    #[arg(value_parser = expecting(key!("expects-index"), str::parse::<usize>))]
    pub index: Option<usize>,
    /// The encoding of the files that are opened.
    #[command(flatten)]
    pub text: EncodingOption,
    /// Continue the latest unfinished game.
    #[arg(long, conflicts_with_all = ["game", "size", "k", "rule", "moves", "load", "clock", "opening"])]
    #[arg(help = key!("option-resume").name())]
    pub resume: bool,
    /// Study the file or the moves, and play no game.
    #[arg(long, conflicts_with_all = ["x", "o", "clock", "opening", "resume", "host", "join"])]
    #[arg(help = key!("option-study").name())]
    pub study: bool,
    /// Solve puzzles, from the one with this number if there is one.
    #[arg(long, alias = "puzzles", value_name = "N", help = key!("option-puzzle").name())]
    #[arg(conflicts_with_all = ["game", "size", "k", "rule", "x", "o", "moves", "load", "clock", "opening", "resume", "study", "host", "join"])]
    #[arg(value_parser = expecting(key!("expects-index"), |text: &str| fold(text).parse::<usize>()))]
    pub puzzle: Option<Option<usize>>,
    /// Have the coach in games against the computer.
    #[arg(long, help = key!("option-coach").name())]
    pub coach: bool,
    /// Where to wait for a guest.
    #[arg(long, value_name = "ADDR", num_args = 0..=1, default_missing_value = "")]
    #[arg(help = key!("option-host").name())]
    #[arg(value_parser = expecting(key!("expects-host"), parse_address))]
    pub host: Option<String>,
    /// An invitation to follow.
    #[arg(long, value_name = "INVITATION")]
    #[arg(conflicts_with_all = ["game", "size", "k", "rule", "x", "o", "moves", "load", "clock", "opening", "resume", "host"])]
    #[arg(help = key!("option-join").name())]
    pub join: Option<String>,
    /// The user's name at a network table.
    #[arg(long, help = key!("option-name").name())]
    pub name: Option<String>,
    /// Store nothing.
    #[arg(long, help = key!("option-no-save").name())]
    pub no_save: bool,
    /// The seed of the computers.
    #[arg(long, value_name = "N", help = key!("option-seed").name())]
    #[arg(value_parser = expecting(key!("expects-seed"), str::parse::<u64>))]
    pub seed: Option<u64>,
    /// Draw the board without lines in `cli-text`, and in ASCII in `cli-console`.
    #[arg(long, alias = "ascii", help = key!("option-plain").name())]
    pub plain: bool,
    /// How the board is drawn.
    #[command(flatten)]
    pub view: ViewOptions,
}

/// `HOST:PORT` from a host, a port, both or nothing. The host is loopback and the port any free one,
/// unless they are named.
pub fn parse_address(text: &str) -> Result<String, &'static str> {
    let text = fold(text);
    if let Ok(address) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok(SocketAddr::new(address, 0).to_string());
    }
    let is_port = text.bytes().all(|byte| byte.is_ascii_digit());
    let (host, port) = text.rsplit_once(':').unwrap_or(if is_port { ("", &text) } else { (&text, "") });
    let port: u16 = if port.is_empty() { 0 } else { port.parse().map_err(|_| "no port")? };
    let is_name = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_[]:".contains(&byte));
    is_name.then(|| format!("{}:{port}", if host.is_empty() { "127.0.0.1" } else { host })).ok_or("no host")
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_address_is_loopback_unless_it_says_otherwise() {
        let cases = [
            ("", "127.0.0.1:0"),
            ("7777", "127.0.0.1:7777"),
            (":7", "127.0.0.1:7"),
            ("0.0.0.0", "0.0.0.0:0"),
            ("::1", "[::1]:0"),
            ("[::]:7", "[::]:7"),
            ("PC.lan：7", "pc.lan:7"),
        ];
        for (text, address) in cases {
            assert_eq!(super::parse_address(text).as_deref(), Ok(address));
        }
        assert!(["70000", "a:b", "http://a:7"].iter().all(|text| super::parse_address(text).is_err()));
    }
}
