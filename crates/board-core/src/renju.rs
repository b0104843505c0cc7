//! Renju's forbidden points.

use std::fmt;

use crate::{Board, Direction, Line, Point, Side};

/// Why renju forbids a point to X. Where several apply, the first listed is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two or more fours, which may share a line.
    DoubleFour,
    /// Two or more threes that can each legally become a straight four.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Foul::Overline => "overline",
            Foul::DoubleFour => "double four",
            Foul::DoubleThree => "double three",
        })
    }
}

/// The foul that X would commit on the vacant `point`.
pub(crate) fn foul(board: &Board, point: Point) -> Option<Foul> {
    let near = Direction::ALL.map(|direction| board.stones_near(point, Side::X, direction));
    let enough_stones =
        near.iter().any(|&stones| stones >= 4) || near.iter().filter(|&&stones| stones >= 2).count() >= 2;
    if !enough_stones || makes_five(board, point) {
        return None;
    }
    let runs = Direction::ALL.map(|direction| board.run_with(point, Side::X, direction));
    if runs.iter().any(|run| run.length() > 5) {
        return Some(Foul::Overline);
    }
    let mut after = *board;
    after.put(point, Side::X);
    if runs.iter().map(|&run| fours(&after, run)).sum::<usize>() >= 2 {
        return Some(Foul::DoubleFour);
    }
    // Counting apparent threes first spares the recursion for nearly every point.
    let two_threes = |counts: &dyn Fn(Point) -> bool| {
        let is_three = |&&run: &&Line| straight_four_points(&after, run).any(counts);
        runs.iter().filter(is_three).nth(1).is_some()
    };
    (two_threes(&|_| true) && two_threes(&|next| is_quiet_legal_move(&after, next)))
        .then_some(Foul::DoubleThree)
}

/// The lines through `point` that make it `kind` of foul, each from its first stone to its last.
pub(crate) fn foul_lines(board: &Board, point: Point, kind: Foul) -> Vec<Line> {
    let mut after = *board;
    after.put(point, Side::X);
    let line = |direction| {
        let run = board.run_with(point, Side::X, direction);
        let gaps: Vec<Point> = match kind {
            Foul::Overline => return (run.length() > 5).then_some(run),
            Foul::DoubleFour => completions(&after, run).collect(),
            Foul::DoubleThree => {
                straight_four_points(&after, run).filter(|&gap| is_quiet_legal_move(&after, gap)).collect()
            }
        };
        let filled = gaps.iter().flat_map(|&gap| after.run_with(gap, Side::X, direction).points());
        let stones = filled.filter(|&point| !after.is_vacant(point));
        let along = |point: &Point| if direction == Direction::Column { point.row() } else { point.column() };
        let (start, end) = stones.clone().min_by_key(along).zip(stones.max_by_key(along))?;
        Some(Line { start, direction, length: along(&end) - along(&start) + 1 })
    };
    Direction::ALL.into_iter().filter_map(line).collect()
}

fn is_quiet_legal_move(board: &Board, point: Point) -> bool {
    !makes_five(board, point) && foul(board, point).is_none()
}

fn makes_five(board: &Board, point: Point) -> bool {
    Direction::ALL.iter().any(|&direction| board.run_with(point, Side::X, direction).length() == 5)
}

/// The flanks that would turn a run into exactly five.
fn completions(board: &Board, run: Line) -> impl Iterator<Item = Point> {
    run.flanks().into_iter().filter(move |&flank| {
        board.is_vacant(flank) && board.run_with(flank, Side::X, run.direction()).length() == 5
    })
}

fn fours(board: &Board, run: Line) -> usize {
    // A straight four has two completions but is one four.
    completions(board, run).count().min(if run.length() == 4 { 1 } else { 2 })
}

/// The flanks on which one more stone makes `run` part of a straight four.
fn straight_four_points(board: &Board, run: Line) -> impl Iterator<Item = Point> {
    run.flanks().into_iter().filter(move |&flank| {
        board.is_vacant(flank) && {
            let four = board.run_with(flank, Side::X, run.direction());
            let stays_five = |end: Point, outward: i8| {
                board.is_vacant(end) && board.get(end.step(run.direction(), outward)) != Some(Side::X)
            };
            let [before, beyond] = four.flanks();
            four.length() == 4 && stays_five(before, -1) && stays_five(beyond, 1)
        }
    })
}
