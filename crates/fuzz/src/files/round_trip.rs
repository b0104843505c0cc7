//! A tree that was read is written and read again: in its own format, as SGF and in the native format.

use std::path::Path;

use board_core::{Point, Position};
use records::{
    Action, Dropped, Encoding, Format, GameTree, NodeId, ReadOptions, WriteError, WriteOptions, WrittenBytes,
};

/// `encoding` is the one that the tree was read with.
pub fn check(tree: &GameTree, source: Format, encoding: Encoding) {
    check_native(tree);
    // SGF has no place for clocks, kinds of player and more, which only a native file can bring.
    if source != Format::Native {
        check_sgf(tree);
    }
    let check_own = match source {
        Format::RenLib => check_renlib,
        Format::Psq => check_psq,
        Format::Moves => return check_moves(tree),
        _ => return,
    };
    // These formats hold only five in a row, and the user's options may have named another K.
    if tree.rules().k() == 5 {
        check_own(tree, Encoding::UTF_8);
        // UTF-16 is never written.
        if !encoding.to_string().starts_with("UTF") {
            check_own(tree, encoding);
        }
    }
}

/// A tree that has been through a file, and what the writer said that it dropped.
struct Trip {
    back: GameTree,
    dropped: Vec<Dropped>,
}

/// The rules are given again if they were dropped. The file must show its format with and without a name.
fn through(tree: &GameTree, format: Format, name: &str, encoding: Encoding) -> Result<Trip, WriteError> {
    let mut write_options = WriteOptions::default();
    write_options.encoding = encoding;
    let WrittenBytes { bytes, dropped, .. } = records::write_trees([tree], format, write_options)?;
    let shown = || String::from_utf8_lossy(&bytes);
    for name in [name, "-"] {
        assert_eq!(Format::of_file(Path::new(name), &bytes, encoding), format, "{:?} as {name}", shown());
    }

    let (rules, mut options) = (tree.rules(), ReadOptions::default());
    options.encoding = Some(encoding);
    if dropped.contains(&Dropped::Rules(rules)) {
        options.rule = Some(rules.rule());
        options.k = Some(rules.k());
        options.size = Some((rules.width(), rules.height()));
    }
    match records::read_trees(&bytes, format, options).map(<[_; 1]>::try_from) {
        Ok(Ok([Ok(back)])) => Ok(Trip { back, dropped }),
        other => panic!("{:?} is read back as {other:?}", shown()),
    }
}

/// A name that did not decode is left out, and the writer must say so.
fn without_garbled_names(tree: &GameTree, dropped: &[Dropped]) -> GameTree {
    let mut expected = tree.clone();
    for player in &mut expected.info.players {
        player.name.take_if(|name| {
            name.contains(char::REPLACEMENT_CHARACTER) && dropped.contains(&Dropped::Garbled)
        });
    }
    expected
}

/// A tree that is only a line of legal moves is written as that line, without its empty nodes.
fn check_native(tree: &GameTree) {
    let Trip { back, dropped } =
        through(tree, Format::Native, "a.json", Encoding::UTF_8).expect("it holds any tree");
    let expected = without_garbled_names(tree, &dropped);
    if back == expected {
        return;
    }
    let line = expected.record().ok().filter(|record| {
        !record
            .notes
            .iter()
            .any(|note| note.is_about_other_moves() || *note == records::Note::CommentsDropped)
    });
    assert_eq!(details(&back), details(&expected), "in the native format");
    assert_eq!(back, line.as_ref().map_or(expected, GameTree::from), "in the native format");
}

/// Without those that the reader could not keep.
fn details(tree: &GameTree) -> usize {
    let mut without_notes = tree.clone();
    without_notes.info.notes.clear();
    without_notes.contents().details
}

/// SGF cannot spell every point off the board. Then only the readable lines and the marks on the board are
/// compared.
fn check_sgf(tree: &GameTree) {
    let Trip { back, dropped } = match through(tree, Format::Sgf, "a.sgf", Encoding::UTF_8) {
        Err(WriteError::NoPosition) if leaves_board(tree, NodeId::ROOT) => return,
        trip => trip.expect("SGF holds the tree"),
    };
    let expected = without_garbled_names(tree, &dropped);
    if dropped.contains(&Dropped::Lines) || dropped.contains(&Dropped::Marks) {
        assert_ne!(back, expected, "SGF is said to drop {dropped:?}");
        assert_eq!(on_board(back), on_board(expected), "in SGF");
    } else {
        assert_eq!(back, expected, "in SGF");
    }
}

fn is_on_board(tree: &GameTree, point: Point) -> bool {
    Position::new(tree.rules()).board().contains(point)
}

fn leaves_board(tree: &GameTree, at: NodeId) -> bool {
    match tree.action(at) {
        Action::SetUp(edit) => edit.changes().iter().any(|&(point, _)| !is_on_board(tree, point)),
        action => action.point().is_some_and(|point| !is_on_board(tree, point)),
    }
}

fn is_unreadable(tree: &GameTree, at: NodeId) -> bool {
    tree.properties(at).iter().any(|kept| ["B", "W", "AB", "AW", "AE", "PL"].contains(&kept.name.as_str()))
}

/// The game keeps its recorded result, as it does in the file.
fn on_board(mut tree: GameTree) -> GameTree {
    let declared = tree.info.declared.take();
    for at in Vec::from_iter(tree.nodes()).into_iter().rev() {
        let labels =
            tree.labels(at).iter().filter(|label| is_on_board(&tree, label.point)).cloned().collect();
        let marks = tree.marks(at).iter().filter(|mark| is_on_board(&tree, mark.point)).copied().collect();
        tree.set_labels(at, labels).expect("they are on the board");
        tree.set_marks(at, marks).expect("they are on the board");
        if at != NodeId::ROOT && (leaves_board(&tree, at) || is_unreadable(&tree, at)) {
            tree.remove(at).expect("it is not the root");
        }
    }
    tree.info.declared = declared;
    tree
}

/// A library keeps one label on a point, a mark only on a move, and only the encoding's characters. Where the
/// writer says that it dropped marks or characters, the rest is compared.
fn check_renlib(tree: &GameTree, encoding: Encoding) {
    let Trip { back, dropped } =
        through(tree, Format::RenLib, "a.lib", encoding).expect("RenLib holds the tree");
    let without_dropped = |mut tree: GameTree| {
        for at in Vec::from_iter(tree.nodes()) {
            if dropped.contains(&Dropped::Characters) {
                tree.set_comment(at, "").expect("its own node");
            }
            if dropped.contains(&Dropped::Characters) || dropped.contains(&Dropped::Marks) {
                tree.set_labels(at, Vec::new()).expect("its own node");
            }
            if dropped.contains(&Dropped::Marks) {
                tree.set_marks(at, Vec::new()).expect("its own node");
            }
        }
        tree
    };
    assert_eq!(without_dropped(back), without_dropped(tree.clone()), "in RenLib as {encoding}");
}

/// A name is lost if it is its slot's number, or if the encoding lacks its characters.
fn check_psq(tree: &GameTree, encoding: Encoding) {
    let Trip { mut back, dropped } =
        through(tree, Format::Psq, "a.psq", encoding).expect(".psq holds the game");
    let expected = without_garbled_names(tree, &dropped);
    if dropped.contains(&Dropped::Players) || dropped.contains(&Dropped::Characters) {
        assert_ne!(back.info.players, expected.info.players, ".psq is said to drop {dropped:?}");
        back.info.players = expected.info.players.clone();
    }
    assert_eq!(back, expected, "in .psq as {encoding}");
}

/// A move string holds the moves up to the first pass or illegal move, and nothing else.
fn check_moves(tree: &GameTree) {
    let Trip { back, dropped } = match through(tree, Format::Moves, "a.txt", Encoding::UTF_8) {
        Err(WriteError::NoSetUp | WriteError::NoPosition)
            if *tree.action(NodeId::ROOT) != Action::Nothing =>
        {
            return;
        }
        Err(WriteError::NoMoves)
            if tree.legal_record().is_ok_and(|record| record.moves().next().is_none()) =>
        {
            return;
        }
        trip => trip.expect("a move string holds the game"),
    };
    let record = tree.legal_record().expect("the game starts from the empty board");
    let is_cut = |part: &Dropped| {
        matches!(part, Dropped::MovesFrom(_) | Dropped::Comments | Dropped::Marks | Dropped::Details)
    };
    let mut expected = if dropped.iter().any(is_cut) { GameTree::from(&record) } else { tree.clone() };
    expected.info.declared.take_if(|_| dropped.contains(&Dropped::Result));
    expected.info.date.take_if(|_| dropped.contains(&Dropped::Date));
    expected.info.rows_up &= !dropped.contains(&Dropped::Orientation);
    if dropped.contains(&Dropped::Players) {
        expected.info.players = Default::default();
    }
    assert_eq!(back, expected, "in a move string");
}
