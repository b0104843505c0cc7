//! Reading a file in any format.

use std::iter;

use crate::{
    Cause, Encoding, Format, GameTree, ReadError, ReadOptions, Record, Trees, chess, club,
    collected::{Collected, Stream},
    contest,
    decoder::Decoder,
    kaibao, limits, move_string, native, playok, psq, renju_tool, renjunet, renlib, sgf, text, text_diagram,
};

/// A file's games, at least one. A broken game does not cost the others.
pub type Games = Vec<Result<Record, ReadError>>;

/// Reads the main line of every game in `bytes`.
///
/// ```
/// use records::{Format, ReadOptions};
///
/// let sgf = b"(;GM[4]SZ[15];B[hh];W[hh]) (;GM[4]SZ[15];B[hh];W[ig])";
/// let mut games = records::read(sgf, Format::Sgf, ReadOptions::default())?;
/// let broken = games.remove(0).unwrap_err();
/// assert_eq!(broken.to_string(), "move 2: h8 is occupied");
/// let sound = games.remove(0)?;
/// assert_eq!(sound.game.move_count(), 2);
/// # Ok::<(), records::ReadError>(())
/// ```
///
/// # Errors
/// There is no game at all, or one of the [`limits`] is passed.
pub fn read(bytes: &[u8], format: Format, options: ReadOptions) -> Result<Games, ReadError> {
    let trees = read_trees(bytes, format, options)?;
    if format == Format::Sgf && trees.iter().flatten().any(|tree| tree.node_count() >= limits::NODES) {
        return Err(Cause::TooManyNodes.into());
    }
    Ok(trees.into_iter().map(|tree| tree?.record()).collect())
}

/// Reads every game in `bytes` whole. A line that breaks the rules is kept: [`GameTree::record`] checks the
/// main line, and [`GameTree::breaches`] all of them.
///
/// ```
/// use records::{Format, ReadOptions};
///
/// let sgf = b"(;GM[4];B[hh]C[The centre](;W[hg])(;W[ig]))";
/// let tree = records::read_trees(sgf, Format::Sgf, ReadOptions::default())?.remove(0)?;
/// let comments: Vec<&str> = tree.main_line().map(|node| tree.comment(node)).collect();
/// assert_eq!(comments, ["", "The centre", ""]);
/// assert_eq!(tree.node_count(), 3);
/// # Ok::<(), records::ReadError>(())
/// ```
///
/// # Errors
/// There is no game at all, or one of the [`limits`] is passed.
pub fn read_trees(bytes: &[u8], format: Format, options: ReadOptions) -> Result<Trees, ReadError> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let trees = match format {
        _ if bytes.is_empty() => Err(Cause::Empty.into()),
        Format::Sgf if !must_decode_first(bytes, options) => sgf::read(bytes, options),
        Format::RenLib => only(renlib::read(bytes, options)),
        Format::Pos => only(club::read_pos(bytes, options)),
        Format::PlayOk | Format::RenjuNet => Collected::all(streamed(bytes, format, options), options),
        _ => read_text(bytes, format, options),
    };
    let has_nothing = match &trees {
        Ok(trees) => format == Format::Sgf && trees.iter().all(Result::is_err),
        Err(error) => matches!(error.cause, Cause::NoGame),
    };
    let has_failed = trees.as_ref().map_or(true, |trees| trees.iter().all(Result::is_err));
    let may_be_chess = has_failed && matches!(format, Format::PlayOk | Format::Moves);
    if may_be_chess && chess::is_game(&text::decode(bytes, options.encoding.unwrap_or_default())) {
        return Err(Cause::Chess.into());
    }
    if has_nothing {
        check_text(&text::decode(bytes, options.encoding.unwrap_or_default()))?;
    }
    trees
}

/// The games of [`read_trees`], one at a time. Those of SGF, PlayOK and RenjuNet are read as they are asked for, so
/// they take the memory of one game, and the limits on games, nodes and values apply to each alone.
///
/// ```
/// use records::{Format, ReadOptions};
///
/// let sgf = b"(;GM[4];B[hh]) (;GM[4];B[hh];W[ig])";
/// let trees = records::each_tree(sgf, Format::Sgf, ReadOptions::default())?;
/// assert_eq!(trees.flatten().map(|tree| tree.node_count()).sum::<usize>(), 3);
/// # Ok::<(), records::ReadError>(())
/// ```
///
/// # Errors
/// As [`read_trees`].
pub fn each_tree(
    bytes: &[u8],
    format: Format,
    options: ReadOptions,
) -> Result<impl Iterator<Item = Result<GameTree, ReadError>>, ReadError> {
    let stream: Box<dyn Iterator<Item = _>> = match format {
        Format::Sgf if !must_decode_first(bytes, options) => Box::new(sgf::each_tree(bytes, options)),
        Format::PlayOk | Format::RenjuNet => Box::new(streamed(bytes, format, options)),
        _ => Box::new(iter::empty()),
    };
    let mut stream = stream.peekable();
    // A file that does not start with a game gets the diagnosis of the whole.
    let is_streamed = stream.peek().is_some_and(|first| first.is_ok() || format != Format::Sgf);
    let whole = if is_streamed { Vec::new() } else { read_trees(bytes, format, options)? };
    Ok(is_streamed.then_some(stream).into_iter().flatten().chain(whole).take(options.games_wanted()))
}

fn streamed(
    bytes: &[u8],
    format: Format,
    options: ReadOptions,
) -> impl Iterator<Item = Result<GameTree, ReadError>> {
    let declared = (format == Format::RenjuNet).then(|| renjunet::declared_encoding(bytes)).flatten();
    let encoding = options.encoding.or(declared).unwrap_or_default();
    let mut decoder = Decoder::new(encoding);
    let text = decoder.decode_file(bytes);
    let mut stream: Box<dyn Stream> = match format {
        Format::RenjuNet => Box::new(renjunet::Database::of(&text)),
        _ => Box::new(playok::Games::with_other_moves(move_string::read)),
    };
    let note = decoder.note();
    let note_garbled = move |mut tree: GameTree| {
        tree.info.notes.extend(note.filter(|_| tree.has_garbled_text()));
        tree
    };
    iter::from_fn(move || Some(stream.next_game(&text, options)?.map(note_garbled)))
}

/// SGF is usually scanned as bytes, so that a wrong encoding cannot cost a move. An editor that adds a
/// byte-order mark has also re-encoded the file, whatever `CA` says.
fn must_decode_first(bytes: &[u8], options: ReadOptions) -> bool {
    let is_marked = encoding_rs::Encoding::for_bom(bytes).is_some();
    is_marked || !options.encoding.unwrap_or_default().extends_ascii()
}

fn check_text(text: &str) -> Result<(), Cause> {
    if text.trim().is_empty() {
        Err(Cause::Empty)
    } else if text::is_binary(text) || text::is_garbled(text) {
        Err(Cause::NotText)
    } else {
        Ok(())
    }
}

fn read_text(bytes: &[u8], format: Format, options: ReadOptions) -> Result<Trees, ReadError> {
    // JSON is always UTF-8.
    let encoding = options.encoding.filter(|_| format != Format::Native).unwrap_or_default();
    let mut decoder = Decoder::new(encoding);
    let text = decoder.decode_file(bytes);
    // A `.txt` may hold these too, and their first sign may lie far down.
    let shown = (format == Format::Moves).then(|| Format::of_pasted(&text)).flatten();
    let trees = match shown.unwrap_or(format) {
        Format::PlayOk => return Collected::all(streamed(bytes, Format::PlayOk, options), options),
        Format::TextDiagram => text_diagram::read(&text, options),
        Format::ProblemSet => renju_tool::problems::read(&text, options),
        Format::Kaibao => kaibao::read(&text, options),
        Format::Native => only(native::read(&text, options)),
        Format::Sgf => sgf::read(text.as_bytes(), ReadOptions { encoding: Some(Encoding::UTF_8), ..options }),
        Format::Psq => only(psq::read(&text, options)),
        Format::Contest => contest::read(&text, options),
        // These have no sign of their own, so any bytes might pass for them.
        Format::Moves | Format::Rec | Format::Sav if text::is_binary(&text) => Err(Cause::NotText.into()),
        // Bytes of characters that did not decode may pass for moves.
        Format::Moves if text_diagram::has_garbled_rows(&text) => Err(Cause::NotText.into()),
        Format::Moves => move_string::read(&text, options),
        Format::Rec => only(psq::read_rec(&text, options)),
        Format::Sav => only(club::read_sav(&text, options)),
        _ => Err(Cause::NoGame.into()),
    };
    let mut trees = trees?;
    for tree in trees.iter_mut().flatten() {
        tree.info.notes.extend(decoder.note());
    }
    Ok(trees)
}

/// The file of a format that holds one game.
fn only(tree: Result<GameTree, ReadError>) -> Result<Trees, ReadError> {
    match tree {
        Ok(tree) if tree.nesting() > limits::NESTING => Err(Cause::TooDeep.into()),
        Err(error @ ReadError { cause: Cause::NoGame | Cause::TreesTooLarge, .. }) => Err(error),
        tree => Ok(vec![tree]),
    }
}
