//! The Smart Game Format.

mod date;
mod fit;
mod header;
mod nodes;
mod other_games;
mod scanner;
mod splice;
mod values;
mod write;

use std::iter;

use self::scanner::{Allowance, Scanner};
pub use self::{fit::fitted, splice::put_sgf_game, write::write};
use crate::{Cause, GameTree, Note, ReadError, ReadOptions, Shape, Trees, limits};

// SGF has no properties for these, so the names are our own.
const K_PROPERTY: &str = "KR";
/// What `DT` cannot say: the time of day, or a date in words.
const DATE_PROPERTY: &str = "XD";
/// That a draw was agreed.
const AGREED_PROPERTY: &str = "XA";
/// A result that was not understood, and is not valid in `RE`.
const RESULT_PROPERTY: &str = "XR";
/// The rule to assume in place of freestyle, for a game that names none.
const ASSUMED_RULE_PROPERTY: &str = "XU";
/// That the board's first line is row 1.
const ROWS_DOWN_PROPERTY: &str = "XV";

/// Each value of a kept property holds the name, so a long name would multiply the memory of a file.
const LONGEST_NAME: usize = 64;
/// In a move's value, these tell the scanner that the closing bracket is lost.
const EARLY_ENDS: [char; 3] = [';', '(', ')'];

const SHAPES: [(Shape, &str); 4] =
    [(Shape::Circle, "CR"), (Shape::Cross, "MA"), (Shape::Square, "SQ"), (Shape::Triangle, "TR")];

/// `bytes` must be in an encoding that extends ASCII.
pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Trees, ReadError> {
    let (mut scanner, mut allowance) = (Scanner::new(bytes), Allowance::WHOLE);
    let mut trees = Trees::new();
    while trees.len() < options.games_wanted()
        && let Some(tree) = next_tree(&mut scanner, options, &mut allowance)?
    {
        if trees.len() == limits::GAMES {
            return Err(Cause::TooManyGames.into());
        }
        trees.push(tree);
    }
    if let Some(first) = trees.iter_mut().flatten().next().filter(|_| scanner.has_skipped_text) {
        first.info.notes.push(Note::DetailsDropped);
    }
    if trees.is_empty() { Err(Cause::NoGame.into()) } else { Ok(trees) }
}

/// The games one at a time, each with the allowance of a whole file. One that passes it is the last.
pub fn each_tree(bytes: &[u8], options: ReadOptions) -> impl Iterator<Item = Result<GameTree, ReadError>> {
    let mut scanner = Some(Scanner::new(bytes));
    iter::from_fn(move || {
        let mut allowance = Allowance::WHOLE;
        next_tree(scanner.as_mut()?, options, &mut allowance).unwrap_or_else(|error| {
            scanner = None;
            Some(Err(error))
        })
    })
}

/// The outer error is the whole file's, and the inner one a single game's.
fn next_tree(
    scanner: &mut Scanner,
    options: ReadOptions,
    allowance: &mut Allowance,
) -> Result<Option<Result<GameTree, ReadError>>, ReadError> {
    let Some(mut game) = scanner.next_game(allowance)? else { return Ok(None) };
    allowance.spend(0, game.values.len())?;
    match game.fault.take().map_or_else(|| nodes::tree_of(&game, options, allowance), Err) {
        Err(
            error @ ReadError {
                cause: Cause::TreesTooLarge | Cause::GamesTooLarge | Cause::TooManyValues,
                ..
            },
        ) => Err(error),
        tree => Ok(Some(tree)),
    }
}

/// Whether a property from elsewhere can be written without changing what the file means.
pub fn can_keep(name: &str, value: &str) -> bool {
    let is_name = (1..=LONGEST_NAME).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    is_name && !ends_early(name, value) && !header::OF_THE_FILE.contains(&name)
}

fn ends_early(name: &str, value: &str) -> bool {
    matches!(name, "B" | "W") && value.contains(EARLY_ENDS)
}

fn without_early_end(name: &str, value: String) -> String {
    if ends_early(name, &value) { value.replace(EARLY_ENDS, "?") } else { value }
}

fn bears_on_play(name: &[u8]) -> bool {
    matches!(name, b"B" | b"W" | b"AB" | b"AW" | b"AE" | b"PL")
}
