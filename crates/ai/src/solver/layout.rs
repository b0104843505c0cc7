//! The position's vacant cells, windows and symmetries, as sets.

use board_core::{Direction, Point, Position, Rule, Side};

use super::cells::Cells;
use crate::engine::{
    cell::{Cell, Grid},
    winning::overline_wins,
};

/// K cells in a line that one side could still win in.
struct Window<const N: usize> {
    vacant: Cells<N>,
    /// The cells beyond its ends, where the side's own stone would make a useless overline.
    flanks: Cells<N>,
    /// Shared by the windows of one line.
    line: (Direction, Point),
}

/// A symmetry of the position, as the image of each cell.
pub struct Mirror(Vec<usize>);

impl Mirror {
    pub fn image<const N: usize>(&self, cells: Cells<N>) -> Cells<N> {
        cells.iter().map(|cell| self.0[cell]).collect()
    }
}

pub struct Layout<const N: usize> {
    cells: Vec<Cell>,
    numbers: Grid<usize>,
    /// By side. The windows of one line are together and in order.
    windows: [Vec<Window<N>>; 2],
    /// In renju, X's windows with those that could only make an overline.
    foul_windows: Vec<Window<N>>,
    /// Every symmetry but the identity.
    pub mirrors: Vec<Mirror>,
}

impl<const N: usize> Layout<N> {
    pub fn new(position: &Position) -> Layout<N> {
        let board = position.board();
        let cells: Vec<Cell> = board.vacant_points().map(Cell::of).collect();
        let mut numbers = Grid::filled(0);
        cells.iter().enumerate().for_each(|(number, &cell)| numbers[cell] = number);
        let mirrors = (board.symmetries().iter())
            .filter(|&&symmetry| board.transformed(symmetry) == Some(*board))
            .map(|&symmetry| {
                let images = cells.iter().filter_map(|cell| board.map_point(symmetry, cell.point()));
                Mirror(images.map(|point| numbers[Cell::of(point)]).collect())
            })
            .filter(|mirror| !mirror.0.is_sorted())
            .collect();
        let mut layout =
            Layout { cells, numbers, windows: [Vec::new(), Vec::new()], foul_windows: Vec::new(), mirrors };
        let rule = position.rules().rule();
        layout.windows = Side::ALL.map(|side| layout.find_windows(position, side, overline_wins(rule, side)));
        if rule == Rule::Renju {
            layout.foul_windows = layout.find_windows(position, Side::X, true);
        }
        layout
    }

    fn find_windows(&self, position: &Position, side: Side, overline_wins: bool) -> Vec<Window<N>> {
        let (board, rules) = (position.board(), position.rules());

        let vacant = |points: &[Point]| {
            let vacant = points.iter().filter(|&&point| board.is_vacant(point));
            vacant.map(|&point| self.numbers[Cell::of(point)]).collect::<Cells<N>>()
        };
        let holds = |points: &[Point], side| points.iter().any(|&point| board.get(point) == Some(side));
        let mut windows = Vec::new();
        for direction in Direction::ALL {
            for first in board.points().filter(|first| !board.contains(first.step(direction, -1))) {
                let line = (0..).map(|steps| first.step(direction, steps));
                let line: Vec<Point> = line.take_while(|&point| board.contains(point)).collect();
                for points in line.windows(rules.k().into()) {
                    let ends = [-1, rules.k() as i8].map(|steps| points[0].step(direction, steps));
                    let flanks: &[Point] = if overline_wins { &[] } else { &ends };
                    // A full window that has not won is a caro line with both ends closed.
                    if !holds(points, side.opponent())
                        && !holds(flanks, side)
                        && vacant(points) != Cells::NONE
                    {
                        windows.push(Window {
                            vacant: vacant(points),
                            flanks: vacant(flanks),
                            line: (direction, first),
                        });
                    }
                }
            }
        }
        windows
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn cell(&self, number: usize) -> Cell {
        self.cells[number]
    }

    #[inline]
    pub fn set_of(&self, cell: Cell) -> Cells<N> {
        Cells::one(self.numbers[cell])
    }

    /// What `side` still needs of each window left to it, once `stones` have been added by side.
    pub fn needs(&self, side: Side, stones: [Cells<N>; 2]) -> impl Iterator<Item = Cells<N>> {
        let (own, other) = (stones[side.index()], stones[side.opponent().index()]);
        (self.windows[side.index()].iter())
            .filter(move |window| !window.vacant.meets(other) && !window.flanks.meets(own))
            .map(move |window| window.vacant - own)
            .filter(|&need| need != Cells::NONE)
    }

    /// The worth of all the windows left to `side`.
    pub fn worth(&self, side: Side, stones: [Cells<N>; 2]) -> i32 {
        self.needs(side, stones).map(worth_of).sum()
    }

    /// How much more the windows of `side` are worth than its opponent's, after a move of its own.
    pub fn leads(&self, side: Side, stones: [Cells<N>; 2]) -> impl Fn(Cell) -> i32 {
        let (mut lead, mut gains) = (0, vec![0; self.cells.len()]);
        for (owner, sign) in [(side, 1), (side.opponent(), -1)] {
            for need in self.needs(owner, stones) {
                let worth = worth_of(need);
                lead += sign * worth;
                // A stone doubles the worth of its side's window, and takes away that of the other's.
                need.iter().for_each(|cell| gains[cell] += worth);
            }
        }
        move |cell| lead + gains[self.numbers[cell]]
    }

    /// The cells that renju might yet forbid to X. A foul takes two windows that O has no stone in:
    /// either they cross at the cell, or they share its line.
    pub fn risky_for_x(&self, stones: [Cells<N>; 2]) -> Cells<N> {
        let (mut covered, mut risky, mut previous) = (Cells::NONE, Cells::NONE, None::<&Window<N>>);
        for window in self.foul_windows.iter().filter(|window| !window.vacant.meets(stones[Side::O.index()]))
        {
            let neighbour = previous.replace(window).filter(|previous| previous.line == window.line);
            risky |= neighbour.map_or(covered & window.vacant, |neighbour| neighbour.vacant | window.vacant);
            covered |= window.vacant;
        }
        risky
    }

    pub fn vacant(&self, stones: [Cells<N>; 2]) -> Cells<N> {
        (0..self.cells.len()).collect::<Cells<N>>() - stones[0] - stones[1]
    }

    /// Drops each of `cells` that has a lower image among them.
    pub fn without_mirror_images(&self, cells: Cells<N>, stones: [Cells<N>; 2]) -> Cells<N> {
        let mirrors = self.mirrors.iter().filter(|mirror| stones.iter().all(|&own| mirror.image(own) == own));
        mirrors.fold(cells, |kept, Mirror(images)| {
            kept - cells.iter().filter(|&cell| images[cell] < cell && cells.has(images[cell])).collect()
        })
    }

    /// Drops a cell if another lies in all of its windows, of both sides. That is sound only where
    /// a stone never harms its owner.
    pub fn without_dominated(&self, mut cells: Cells<N>, stones: [Cells<N>; 2]) -> Cells<N> {
        let mut companions = vec![cells; self.cells.len()];
        for window in Side::ALL.into_iter().flat_map(|side| self.needs(side, stones)) {
            window.iter().for_each(|cell| companions[cell] = companions[cell] & window);
        }
        for cell in cells.iter() {
            if (cells - Cells::one(cell)).meets(companions[cell]) {
                cells = cells - Cells::one(cell);
            }
        }
        cells
    }
}

/// A window is worth 256, halved for each cell that it lacks.
fn worth_of<const N: usize>(need: Cells<N>) -> i32 {
    256 >> need.len()
}
