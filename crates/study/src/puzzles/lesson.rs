//! The course: the first puzzles, each of which shows one shape.

use ai::Motive;
use board_core::{Direction, Rule};

use super::{Method, Puzzle};
use crate::threats;

/// What a puzzle of the course teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Five in a row or a column win.
    Five,
    /// So do five on a diagonal.
    Diagonal,
    /// A four may have a gap.
    BrokenFour,
    /// An open three becomes an open four.
    OpenThree,
    /// An open three may have a gap.
    BrokenThree,
    /// Two fours at once.
    DoubleFour,
    /// A four and an open three at once.
    FourThree,
    /// Two open threes at once.
    DoubleThree,
    /// One four after another.
    ChainOfFours,
    /// Threes and fours in turn.
    ChainOfThreats,
    /// In renju, a four that X may not block.
    ForbiddenBlock,
    /// A first move that makes neither a three nor a four.
    QuietMove,
}

impl Lesson {
    /// The course, in order.
    pub const ALL: [Lesson; 12] = [
        Lesson::Five,
        Lesson::Diagonal,
        Lesson::BrokenFour,
        Lesson::OpenThree,
        Lesson::BrokenThree,
        Lesson::DoubleFour,
        Lesson::FourThree,
        Lesson::DoubleThree,
        Lesson::ChainOfFours,
        Lesson::ChainOfThreats,
        Lesson::ForbiddenBlock,
        Lesson::QuietMove,
    ];

    /// The lesson of the shipped puzzle with this number.
    pub fn of(number: usize) -> Option<Lesson> {
        Lesson::ALL.get(number.checked_sub(1)?).copied()
    }

    /// Whether `puzzle` shows just this.
    pub fn fits(self, puzzle: &Puzzle) -> bool {
        let rule = if self == Lesson::ForbiddenBlock { Rule::Renju } else { Rule::Freestyle };
        if puzzle.rules.rule() != rule || !self.lengths().contains(&puzzle.length()) {
            return false;
        }
        let first = puzzle.solution[0];
        let mut position = *puzzle.game().position();
        let motive = Motive::of(&position, first);
        let run = position.play(first).ok().and_then(|_| position.board().longest_run(first));
        let is_straight =
            run.is_some_and(|run| matches!(run.direction(), Direction::Row | Direction::Column));
        let is_at_end =
            run.is_some_and(|run| [run.points().next(), run.points().next_back()].contains(&Some(first)));
        let is_whole = run.is_some_and(|run| usize::from(run.length()) + puzzle.length() == 6);
        match self {
            Lesson::Five => is_whole && is_at_end && is_straight,
            Lesson::Diagonal => is_whole && is_at_end && !is_straight,
            Lesson::BrokenFour => is_whole && !is_at_end,
            Lesson::OpenThree => motive == Some(Motive::OpenFour) && is_whole && is_at_end,
            Lesson::BrokenThree => motive == Some(Motive::OpenFour) && is_whole && !is_at_end,
            Lesson::DoubleFour => motive == Some(Motive::DoubleFour),
            Lesson::FourThree => motive == Some(Motive::FourThree),
            Lesson::DoubleThree => motive == Some(Motive::DoubleThree),
            Lesson::ChainOfFours => motive == Some(Motive::Four) && puzzle.method == Method::Fours,
            Lesson::ChainOfThreats => motive == Some(Motive::Three) && puzzle.method == Method::Threes,
            Lesson::ForbiddenBlock => ends_at_forbidden_block(puzzle),
            Lesson::QuietMove => motive.is_none(),
        }
    }

    fn lengths(self) -> &'static [usize] {
        match self {
            Lesson::Five | Lesson::Diagonal | Lesson::BrokenFour => &[1],
            Lesson::OpenThree | Lesson::BrokenThree | Lesson::DoubleFour | Lesson::ForbiddenBlock => &[2],
            Lesson::FourThree | Lesson::DoubleThree => &[3],
            Lesson::ChainOfFours | Lesson::ChainOfThreats => &[4],
            Lesson::QuietMove => &[4, 5],
        }
    }
}

/// Whether the first move makes a single four, whose last point the opponent may not play.
fn ends_at_forbidden_block(puzzle: &Puzzle) -> bool {
    let Ok(game) = puzzle.game().with_moves([puzzle.solution[0]]) else { return false };
    let position = game.position();
    let fours = threats::winning_points(position, puzzle.side());
    matches!(fours[..], [block] if position.check(block).is_err())
}
