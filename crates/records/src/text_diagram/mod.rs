//! Boards that are drawn with characters: box diagrams, ASCII diagrams, and what our own programs print.

mod boards;
mod captions;
mod cells;
mod stones;

use board_core::{Rule, Side};

use self::{
    boards::{Board, Boards},
    captions::{Caption, Captions},
    stones::Stones,
};
use crate::{
    Cause, GameTree, NodeId, Place, ReadError, ReadOptions, Trees, collected::Collected, replay::Replay, text,
};

pub fn has_board(text: &str) -> bool {
    Boards::of(text).any(|board| board.is_unmistakable())
}

/// Whether the text has numbered lines that are too garbled to have been moves.
pub fn has_garbled_rows(text: &str) -> bool {
    let is_row = |line: &str| {
        let garbled = line.matches(char::REPLACEMENT_CHARACTER).count();
        line.starts_with(|c: char| c.is_ascii_digit()) && garbled >= 8 && text::is_title(line)
    };
    text::lines(text).filter(|(_, line)| is_row(line)).count() >= 5
}

pub fn read(text: &str, options: ReadOptions) -> Result<Trees, ReadError> {
    let (mut boards, mut captions) = (Boards::of(text), Captions::default());
    let mut next = boards.next();
    let trees = std::iter::from_fn(|| {
        let mut board = next.take()?;
        next = boards.next();
        let caption = match &mut next {
            Some(below) => captions.between(&mut board, below),
            None => captions.of_last(&mut board, boards.last_words()),
        };
        Some(tree(&board, caption, options))
    });
    Collected::all(trees, options)
}

fn tree(board: &Board, caption: Caption, options: ReadOptions) -> Result<GameTree, ReadError> {
    let at_board = |cause: Cause| cause.at(Place::Line(board.first_line()));
    let rows = board.checked_rows()?;
    let stones = Stones::of(&rows)?;
    let size = (board.width() as u8, rows.len() as u8);
    let named = caption.rules.filter(|rules| (rules.width(), rules.height()) == size);
    let replay = Replay::new(size, named.map(|rules| rules.k()), named.map(|rules| rules.rule()), options);
    let likely = if stones.has_forbidden_points { Rule::Renju } else { Rule::Freestyle };
    let mut tree = GameTree::under(replay.map_err(at_board)?.assuming(likely));
    tree.info.rows_up = board.is_rows_up();
    tree.info.notes.extend(stones.doubts);

    // What is said below a board speaks of the position after its numbered moves.
    let after_moves =
        stones.last_mover.map(Side::opponent).or(caption.side_below.filter(|_| caption.side_above.is_none()));
    let before_moves = |side: Side| if stones.turns.len().is_multiple_of(2) { side } else { side.opponent() };
    let to_move = after_moves.map(before_moves).or(caption.side_above);
    tree.set_up(stones.set_up, to_move).map_err(|error| at_board(error.into()))?;
    tree.push_turns(stones.turns);

    let end = tree.main_line().last().unwrap_or(NodeId::ROOT);
    tree.extras_mut(end).labels = stones.labels;
    tree.sort_extras();
    tree.set_problem(caption.title, caption.goal);
    tree.add_comment(NodeId::ROOT, &caption.lines.join("\n"));
    let remarks = Vec::from_iter(rows.iter().map(|row| row.remark).filter(|remark| !remark.is_empty()));
    tree.add_comment(end, &remarks.join("\n"));
    Ok(tree)
}
