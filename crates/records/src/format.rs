//! The formats, and which of them a file is in.

use std::path::Path;

use crate::{
    Encoding, club, contest, kaibao, playok, points, psq, renju_tool, renjunet, renlib, text, text_diagram,
};

/// A format shows itself within this many bytes.
const TELLING_BYTES: usize = 4096;

/// A kind of game file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own `.json`, which holds the whole of one game.
    Native,
    /// `.sgf`, the only format that several games are written in.
    Sgf,
    /// Piskvork's `.psq`.
    Psq,
    /// `.txt`: a move string such as `h8i9j10`. Set-up stones and links are read too.
    Moves,
    /// `.svg`: a numbered diagram. It cannot be read back.
    Svg,
    /// RenLib's `.lib`: one tree on 15×15. It is binary, so only [`write_trees`](crate::write_trees) writes it.
    RenLib,
    /// RenLib's `.pos`. It is only read.
    Pos,
    /// Yixin-Board's `.sav`. It is only read.
    Sav,
    /// Piskvork's older `.rec`. It is only read.
    Rec,
    /// The record of the Chinese computer games contest, which is saved as `.txt`. It is only read.
    Contest,
    /// The text of a game on the site PlayOK. It is only read.
    PlayOk,
    /// RenjuNet's database, as `.rif` or `.xml`. It is only read.
    RenjuNet,
    /// Boards that are drawn with characters. They are only read.
    TextDiagram,
    /// A JSON set of problems from the Renju tool of lfz084. It is only read.
    ProblemSet,
    /// A JSON set of problems from Kaibao. It is only read.
    Kaibao,
}

impl Format {
    /// The format that a file name's extension stands for, in either case.
    ///
    /// ```
    /// use std::path::Path;
    ///
    /// use records::Format;
    ///
    /// assert_eq!(Format::of_path(Path::new("games/final.SGF")), Some(Format::Sgf));
    /// assert_eq!(Format::of_path(Path::new("final.pdf")), None);
    /// ```
    pub fn of_path(path: &Path) -> Option<Format> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "json" => Format::Native,
            "sgf" => Format::Sgf,
            "psq" => Format::Psq,
            "txt" => Format::Moves,
            "svg" => Format::Svg,
            "lib" => Format::RenLib,
            "pos" => Format::Pos,
            "sav" => Format::Sav,
            "rec" => Format::Rec,
            "rif" | "xml" => Format::RenjuNet,
            _ => return None,
        })
    }

    /// The format that `bytes` look like, for input with no telling name.
    ///
    /// ```
    /// use records::Format;
    ///
    /// assert_eq!(Format::of_content(b"(;GM[4];B[hh])"), Format::Sgf);
    /// assert_eq!(Format::of_content(b"h8 i9"), Format::Moves);
    /// // Anything unknown is taken for a move string, and fails only when it is read.
    /// assert_eq!(Format::of_content(b"Dear Ann,"), Format::Moves);
    /// ```
    pub fn of_content(bytes: &[u8]) -> Format {
        Format::by_signs(bytes, Encoding::UTF_8).unwrap_or(Format::Moves)
    }

    /// The format of a file with this name and content. The name decides, unless the content is plainly
    /// in another format.
    ///
    /// ```
    /// use records::{Encoding, Format};
    ///
    /// let psq = b"Piskvorky 15x15, 0:0, 0";
    /// assert_eq!(Format::of_file("game.sgf".as_ref(), psq, Encoding::UTF_8), Format::Psq);
    /// ```
    pub fn of_file(name: &Path, bytes: &[u8], encoding: Encoding) -> Format {
        let start = start_of(bytes, encoding);
        match (Format::of_path(name), Format::by_signs(bytes, encoding)) {
            (Some(Format::Pos), _) if club::is_pos(bytes) => Format::Pos,
            // A title or a comment may look like the start of another format.
            (Some(Format::Sgf), _) if has_sgf_game(&start) => Format::Sgf,
            (Some(Format::Psq), _) if has_psq_header(&start) => Format::Psq,
            (_, Some(shown)) => shown,
            (Some(Format::Pos), None) if !text::is_binary(&start) && !text::is_garbled(&start) => {
                Format::Moves
            }
            (Some(named), None) if named == Format::Svg || !starts_with_move(&start) => named,
            _ => Format::Moves,
        }
    }

    fn by_signs(bytes: &[u8], encoding: Encoding) -> Option<Format> {
        let start = start_of(bytes, encoding);
        Some(if renlib::has_header(bytes) {
            Format::RenLib
        } else if start.trim_start().starts_with("(;") {
            Format::Sgf
        } else if text::lines(&start).next().is_some_and(|(_, line)| psq::is_header(line)) {
            // A name below may look like the start of another format.
            Format::Psq
        } else if renjunet::is_database(&start) {
            Format::RenjuNet
        } else if contest::has_record(&start) {
            Format::Contest
        } else if renju_tool::problems::is_set(&start) {
            Format::ProblemSet
        } else if starts_with_stones_in_braces(&start) {
            Format::Moves
        } else if start.trim_start().starts_with('{') {
            Format::Native
        } else if kaibao::is_set(&start) {
            Format::Kaibao
        } else if has_psq_header(&start) {
            Format::Psq
        } else if has_sgf_game(&start) {
            Format::Sgf
        } else {
            return Format::of_pasted(&start).or(club::is_sav(&start).then_some(Format::Sav));
        })
    }

    /// The formats that would be misread as a move string.
    pub(crate) fn of_pasted(text: &str) -> Option<Format> {
        if playok::has_game(text) {
            Some(Format::PlayOk)
        } else {
            text_diagram::has_board(text).then_some(Format::TextDiagram)
        }
    }

    /// Whether a file can hold several games.
    pub const fn holds_several_games(self) -> bool {
        use Format::{Native, Pos, Psq, Rec, RenLib, Sav, Svg};
        !matches!(self, Native | Psq | Svg | RenLib | Pos | Sav | Rec)
    }
}

fn start_of(bytes: &[u8], encoding: Encoding) -> String {
    text::decode(&bytes[..bytes.len().min(TELLING_BYTES)], encoding).into_owned()
}

fn has_psq_header(start: &str) -> bool {
    text::lines(start).any(|(_, line)| psq::is_header(line))
}

fn has_sgf_game(start: &str) -> bool {
    let opens_tree = |rest: &str| rest.trim_start().starts_with(';');
    start.trim_start().starts_with("((") || start.split('(').skip(1).any(opens_tree)
}

fn starts_with_stones_in_braces(start: &str) -> bool {
    let braced = start.trim_start().strip_prefix('{').and_then(|opened| opened.split_once('}'));
    braced.is_some_and(|(stones, after)| {
        points::all(stones).is_ok() && (!stones.trim().is_empty() || after.contains('{'))
    })
}

/// Whether the first line is a move string of several moves.
fn starts_with_move(start: &str) -> bool {
    let moves = text::lines(start).next().and_then(|(_, line)| line.parse::<board_core::MoveList>().ok());
    moves.is_some_and(|moves| moves.len() > 1)
}
