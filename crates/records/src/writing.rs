//! Writing games in any format.

use std::borrow::Cow;

use crate::{
    Dropped, Encoding, Format, GameTree, Note, Property, Record, WriteError, Written, WrittenBytes, limits,
    move_string, native, psq, renlib, sgf, svg, text, written::dropped,
};

/// What the user says about a file that is to be written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WriteOptions {
    /// For `.lib` and `.psq`, which cannot declare theirs. Other formats are always UTF-8.
    pub encoding: Encoding,
}

/// Writes `records` as one file.
///
/// ```
/// use board_core::{Game, MoveList, Rules};
/// use records::{Dropped, Format, Record, WriteError};
///
/// let game = Game::from_moves(Rules::RENJU, "h8 i9".parse::<MoveList>()?)?;
/// let written = records::write(&[Record::new(game)], Format::Moves)?;
/// assert_eq!(written.text, "h8i9\n");
/// assert_eq!(written.dropped, [Dropped::Rules(Rules::RENJU)]);
///
/// let small = Record::new(Game::new(Rules::TIC_TAC_TOE));
/// assert_eq!(records::write(&[small], Format::Psq), Err(WriteError::OnlyFive));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The format would turn them into other games.
pub fn write(records: &[Record], format: Format) -> Result<Written, WriteError> {
    let mut written = match (format, records) {
        (Format::Sgf, [_, ..]) => whole(records.iter().map(|record| sgf::write(&record.into())).collect()),
        (_, [record]) => write_line(record, format)?,
        _ => return Err(WriteError::NotOneGame),
    };
    let has_clocks = records.iter().any(|record| record.clocks.is_some());
    let has_opening = records.iter().any(|record| record.opening().is_some());
    if format != Format::Svg {
        written.dropped.extend(table_facts_dropped(format, has_clocks, has_opening));
    }
    Ok(written)
}

/// Writes `trees` as one file, with all of them that the format can hold.
///
/// ```
/// use records::{Dropped, Format, ReadOptions, WriteOptions};
///
/// let sgf = b"(;GM[4]RU[renju];B[hh]C[The centre](;W[hg])(;W[ig]))";
/// let tree = records::read_trees(sgf, Format::Sgf, ReadOptions::default())?.remove(0)?;
///
/// let library = records::write_trees([&tree], Format::RenLib, WriteOptions::default())?;
/// assert_eq!(records::read_trees(&library.bytes, Format::RenLib, ReadOptions::default())?.remove(0)?, tree);
///
/// let moves = records::write_trees([&tree], Format::Moves, WriteOptions::default())?;
/// assert_eq!(moves.bytes, b"h8h9\n");
/// assert_eq!(moves.dropped, [Dropped::Rules(tree.rules()), Dropped::Variations, Dropped::Comments]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The format would turn them into other games, or the file could not be read again.
pub fn write_trees<'a>(
    trees: impl IntoIterator<Item = &'a GameTree>,
    format: Format,
    options: WriteOptions,
) -> Result<WrittenBytes, WriteError> {
    let trees: Vec<&GameTree> = trees.into_iter().collect();
    if trees.is_empty() || trees.len() > 1 && format != Format::Sgf {
        return Err(WriteError::NotOneGame);
    }
    let mut file = WrittenBytes { bytes: Vec::new(), dropped: Vec::new() };
    for &tree in &trees {
        let mut game = write_tree(tree, format, options)?;
        file.bytes.append(&mut game.bytes);
        for part in game.dropped {
            file.dropped.extend((!file.dropped.contains(&part)).then_some(part));
        }
    }
    let is_readable = file.bytes.len() <= limits::FILE_BYTES
        && trees.len() <= limits::GAMES
        && trees.iter().map(|tree| tree.node_count()).sum::<usize>() <= limits::FILE_NODES
        && trees.iter().all(|tree| tree.nesting() <= limits::NESTING);
    if is_readable { Ok(file) } else { Err(WriteError::TooLarge) }
}

fn write_tree(tree: &GameTree, format: Format, options: WriteOptions) -> Result<WrittenBytes, WriteError> {
    let holds_notes = matches!(format, Format::Sgf | Format::Native | Format::RenLib);
    let holds_names = !matches!(format, Format::Moves | Format::RenLib);
    let (tree, has_garbled_names) =
        if holds_names { without_garbled_names(tree) } else { (Cow::Borrowed(tree), false) };
    let mut game = match format {
        Format::Sgf => {
            let (fitted, dropped) = sgf::fitted(&tree)?;
            as_bytes(Written { text: sgf::write(&fitted), dropped }, Encoding::UTF_8)
        }
        Format::Native => as_bytes(whole(write_native(&tree)), Encoding::UTF_8),
        Format::RenLib => renlib::write(&tree, options.encoding)?,
        Format::Psq => as_bytes(write_main_line(&tree, format)?, options.encoding),
        _ => as_bytes(write_main_line(&tree, format)?, Encoding::UTF_8),
    };
    game.dropped.extend(table_facts_dropped(format, tree.info.clocks.is_some(), tree.info.opening.is_some()));
    game.dropped.extend(dropped([
        (tree.info.notes.contains(&Note::DetailsDropped), Dropped::Details),
        (has_garbled_names || holds_notes && tree.has_garbled_text(), Dropped::Garbled),
    ]));
    Ok(game)
}

fn whole(text: String) -> Written {
    Written { text, dropped: Vec::new() }
}

fn as_bytes(Written { text, mut dropped }: Written, encoding: Encoding) -> WrittenBytes {
    let (bytes, lacks_characters) = encoding.encode(&text);
    dropped.extend(lacks_characters.then_some(Dropped::Characters));
    WrittenBytes { bytes: bytes.into_owned(), dropped }
}

fn write_line(record: &Record, format: Format) -> Result<Written, WriteError> {
    match format {
        Format::Native => Ok(whole(native::write(record))),
        Format::Svg => Ok(whole(svg::write(record))),
        Format::Psq => psq::write(record),
        Format::Moves => move_string::write(record),
        Format::RenLib => Err(WriteError::NotText),
        _ => Err(WriteError::ReadOnly),
    }
}

/// For the formats that hold one line.
fn write_main_line(tree: &GameTree, format: Format) -> Result<Written, WriteError> {
    let record = tree.legal_record().map_err(|_| WriteError::NoPosition)?;
    let (mut written, contents) = (write_line(&record, format)?, tree.contents());
    written.dropped.extend(record.notes.iter().find_map(|note| note.early_end()).map(Dropped::MovesFrom));
    written.dropped.extend(dropped([
        (contents.variations > 0, Dropped::Variations),
        (contents.comments > 0, Dropped::Comments),
        (contents.marks > 0, Dropped::Marks),
        (contents.details > 0, Dropped::Details),
    ]));
    Ok(written)
}

/// As a list of moves if the main line is all that the tree holds.
fn write_native(tree: &GameTree) -> String {
    let has_kept_details = || tree.nodes().any(|at| tree.properties(at).iter().any(Property::is_detail));
    let contents = tree.contents();
    let is_plain = contents.variations + contents.comments + contents.marks == 0 && !has_kept_details();
    let record = is_plain.then(|| tree.record().ok()).flatten();
    match record.filter(|record| record.notes.iter().all(|note| note.early_end().is_none())) {
        Some(record) => native::write(&record),
        None => native::write_tree(tree),
    }
}

/// Only the native format holds these.
fn table_facts_dropped(format: Format, has_clocks: bool, has_opening: bool) -> Vec<Dropped> {
    let is_lost = format != Format::Native;
    dropped([(is_lost && has_clocks, Dropped::Clocks), (is_lost && has_opening, Dropped::Opening)])
}

/// Also says whether it had any.
fn without_garbled_names(tree: &GameTree) -> (Cow<'_, GameTree>, bool) {
    let (mut tree, mut has_any) = (Cow::Borrowed(tree), false);
    for index in 0..2 {
        if tree.info.players[index].name.as_deref().is_some_and(text::is_garbled) {
            tree.to_mut().info.players[index].name = None;
            has_any = true;
        }
    }
    (tree, has_any)
}
