//! Positions in which the side to move wins by force, and working through them.

mod attempt;
mod judge;
mod lesson;
mod progress;
mod proving;

use std::{fmt, sync::LazyLock};

use ai::Motive;
use board_core::{Game, MoveList, Point, Position, Rules, Side};

pub use self::{
    attempt::{Attempt, Feedback, Hint},
    judge::Refutation,
    lesson::Lesson,
    progress::{Progress, PuzzleResult, Try},
    proving::{ForcedWin, Prover},
};

/// What `arena puzzles` wrote. Stored progress names a puzzle by its line, so lines are only ever added.
const SHIPPED: &str = include_str!("../../data/puzzles.tsv");
/// A quiet move makes a puzzle as hard as this many more moves do.
const QUIET_MOVE_GRADES: usize = 2;

/// The hardest kind of move that a solution needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    /// Every move makes a four, or wins.
    Fours,
    /// Some make only an open three, or block.
    Threes,
    /// One makes neither.
    Quiet,
}

impl Method {
    const ALL: [Method; 3] = [Method::Fours, Method::Threes, Method::Quiet];

    fn name(self) -> &'static str {
        match self {
            Method::Fours => "fours",
            Method::Threes => "threes",
            Method::Quiet => "quiet",
        }
    }

    fn of_move(position: &Position, point: Point) -> Method {
        match Motive::of(position, point) {
            None => Method::Quiet,
            Some(Motive::Wins | Motive::OpenFour | Motive::DoubleFour | Motive::FourThree | Motive::Four) => {
                Method::Fours
            }
            Some(_) => Method::Threes,
        }
    }
}

/// A position with a proven win for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rules: Rules,
    /// The game that led to it.
    moves: Vec<Point>,
    solution: Vec<Point>,
    method: Method,
}

impl Puzzle {
    /// The highest [grade](Self::grade).
    pub const GRADES: usize = 10;

    /// The position after `game`, which must be on 15×15 and have begun on the empty board. `solution` is the
    /// win against the longest defence.
    pub fn new(game: &Game, solution: Vec<Point>) -> Puzzle {
        let mut puzzle =
            Puzzle { rules: game.rules(), moves: game.moves().to_vec(), solution, method: Method::Fours };
        let methods = puzzle.winning_moves().map(|(position, point)| Method::of_move(&position, point));
        puzzle.method = methods.max().unwrap_or(Method::Fours);
        puzzle
    }

    /// The shipped puzzles: the course, and then the others from the easiest.
    pub fn all() -> &'static [Puzzle] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            SHIPPED
                .lines()
                .map(|line| Puzzle::read(line).expect("the shipped puzzles are well formed"))
                .collect()
        });
        &ALL
    }

    /// The shipped puzzle with this number, from 1.
    pub fn numbered(number: usize) -> Option<&'static Puzzle> {
        Puzzle::all().get(number.checked_sub(1)?)
    }

    fn read(line: &str) -> Option<Puzzle> {
        let [rule, method, moves, solution] = Vec::from_iter(line.split('\t'))[..] else { return None };
        let points = |text: &str| Some(Vec::from_iter(text.parse::<MoveList>().ok()?));
        Some(Puzzle {
            rules: Rules::GOMOKU.with_rule(rule.parse().ok()?).ok()?,
            moves: points(moves)?,
            solution: points(solution)?,
            method: Method::ALL.into_iter().find(|known| known.name() == method)?,
        })
    }

    /// The position, as set-up stones.
    pub fn game(&self) -> Game {
        let played = Game::from_moves(self.rules, self.moves.iter().copied());
        Game::from_position(*played.expect("a puzzle comes from a legal game").position())
    }

    /// What is left of it after the first move and its answer, unless that move wins.
    pub fn rest(&self) -> Option<Puzzle> {
        let (played, rest) = self.solution.split_at_checked(2)?;
        let game = Game::from_moves(self.rules, self.moves.iter().chain(played).copied()).ok()?;
        Some(Puzzle::new(&game, rest.to_vec()))
    }

    /// Its board and rule.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who is to move and win.
    pub fn side(&self) -> Side {
        Side::ALL[self.moves.len() % 2]
    }

    /// How many stones are on the board.
    pub fn stone_count(&self) -> usize {
        self.moves.len()
    }

    /// Both sides' moves, up to the win.
    pub fn solution(&self) -> &[Point] {
        &self.solution
    }

    /// The winner's moves, the last one included.
    pub fn length(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    /// The hardest kind of move in its solution.
    pub fn method(&self) -> Method {
        self.method
    }

    /// How hard it is, from 1 to [`GRADES`](Self::GRADES).
    pub fn grade(&self) -> usize {
        let extra = if self.method == Method::Quiet { QUIET_MOVE_GRADES } else { 0 };
        (self.length() + extra).min(Puzzle::GRADES)
    }

    /// Each of the winner's moves, with the position before it.
    fn winning_moves(&self) -> impl Iterator<Item = (Position, Point)> {
        let play = |position: &mut Position, &point: &Point| {
            let before = *position;
            position.play(point).ok().map(|_| (before, point))
        };
        self.solution.iter().scan(*self.game().position(), play).step_by(2)
    }
}

/// A line of the puzzles' file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = MoveList::from(self.moves.as_slice());
        let solution = MoveList::from(self.solution.as_slice());
        write!(f, "{}\t{}\t{moves}\t{solution}", self.rules.rule(), self.method.name())
    }
}
