//! Plain lists of moves from club programs: RenLib's `.pos` and Yixin-Board's `.sav`.

use board_core::{Rule, Rules};

use crate::{Cause, GameTree, Place, ReadError, ReadOptions, grid::Grid, replay::Replay, text};

const POS_SIDE: u8 = Rules::RENJU.width();
const POS_PASS: u8 = 0xf0;

/// Whether the first byte counts the others.
pub fn is_pos(bytes: &[u8]) -> bool {
    bytes.split_first().is_some_and(|(&count, moves)| usize::from(count) == moves.len())
}

/// A count, and then a byte for each move.
pub fn read_pos(bytes: &[u8], options: ReadOptions) -> Result<GameTree, ReadError> {
    let (&count, moves) = bytes.split_first().ok_or(Cause::Empty)?;
    let is_move = |&byte: &u8| byte < POS_SIDE * POS_SIDE || byte == POS_PASS;
    if moves.len() > count.into() || !moves.iter().all(is_move) {
        return Err(Cause::NoGame.into());
    }
    if moves.len() < count.into() {
        return Err(Cause::CutOff.into());
    }
    let mut tree =
        GameTree::under(Replay::new((POS_SIDE, POS_SIDE), Some(5), None, options)?.assuming(Rule::Renju));
    let grid = Grid::new(tree.rules(), true);
    tree.push_turns(
        moves.iter().map(|&byte| (byte != POS_PASS).then(|| grid.point(byte % POS_SIDE, byte / POS_SIDE))),
    );
    Ok(tree)
}

/// The numbers of a line that holds nothing else.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let line = text::fold(line);
    let fields =
        line.split(|c: char| c.is_whitespace() || ",;|\"".contains(c)).filter(|field| !field.is_empty());
    fields.take(3).map(|field| field.parse().ok()).collect()
}

/// The lines that are not empty, from the first that holds only numbers. A title may stand above it.
fn sav_lines(text: &str) -> impl Iterator<Item = (usize, &str, Option<Vec<usize>>)> {
    let lines = text::lines(text).map(|(number, line)| (number, line, numbers(line)));
    lines.filter(|(.., numbers)| numbers != &Some(Vec::new())).skip_while(|(.., numbers)| numbers.is_none())
}

/// Whether the text starts with three lines of one number each.
pub fn is_sav(text: &str) -> bool {
    let is_single = |(.., numbers): &(_, _, Option<Vec<usize>>)| matches!(numbers.as_deref(), Some([_]));
    text::is_title(text) && sav_lines(text).take(3).filter(is_single).count() == 3
}

/// The height, the width and the number of moves, and then a row and a column for each move.
pub fn read_sav(text: &str, options: ReadOptions) -> Result<GameTree, ReadError> {
    let mut lines = sav_lines(text).peekable();
    let header_line = lines.peek().ok_or(Cause::NoGame)?.0;
    let mut single = || match lines.next().ok_or(Cause::CutOff)? {
        (.., Some(numbers)) if numbers.len() == 1 => Ok(numbers[0]),
        (number, line, _) => Err(Cause::unreadable_in_line(line, number)),
    };
    let byte = |number: usize| u8::try_from(number).unwrap_or(u8::MAX);
    let (height, width, count) = (byte(single()?), byte(single()?), single()?);
    let replay = Replay::new((width, height), Some(5), None, options);
    let mut tree = GameTree::under(replay.map_err(|cause| cause.at(Place::Line(header_line)))?);
    let (grid, mut moves) = (Grid::new(tree.rules(), true), Vec::new());
    for (number, line, numbers) in lines {
        match numbers.as_deref() {
            Some(&[y, x]) if moves.len() < count.min(tree.rules().area()) => {
                moves.push(Some(grid.point(byte(x), byte(y))))
            }
            _ => return Err(Cause::unreadable_in_line(line, number)),
        }
    }
    if moves.len() < count {
        return Err(Cause::CutOff.into());
    }
    tree.push_turns(moves);
    tree.info.rows_up = true;
    Ok(tree)
}
