//! The search's own position: stones, and what a stone would make on every empty cell.

use board_core::{Position, Rule, Rules, Side};

use super::{
    cell::{Cell, Grid, STRIDE, all_cells, bits},
    disturbed,
    lines::{EMPTY, Lines, stone},
    shape::{self, CellShapes, DIRECT_REACH, Shape, ShapeTable, Shapes},
    threat::{self, Counts, Threats},
};
use crate::hashing::scramble;

pub struct State<'a> {
    rules: Rules,
    table: &'a mut ShapeTable,
    lines: Lines,
    /// A bit for each stone, by row.
    occupied: [u32; STRIDE],
    /// An occupied cell keeps the shapes it had, ready for the undo.
    shapes: Grid<CellShapes>,
    /// By side; 0 on occupied cells.
    threats: [Grid<Threats>; 2],
    counts: [Counts; 2],
    to_move: Side,
    vacancies: usize,
    key: u64,
    /// The moves made since the root.
    moves: Vec<Cell>,
    undo: Vec<Undo>,
    changes: Vec<Change>,
}

struct Undo {
    counts: [Counts; 2],
    first_change: usize,
}

/// A cell as it was before a move.
#[derive(Clone, Copy)]
struct Change {
    shapes: CellShapes,
    cell: Cell,
    threats: [Threats; 2],
}

#[inline(always)]
fn stone_key(cell: Cell, side: Side) -> u64 {
    scramble((cell.index() * 2 + side.index()) as u64)
}

const O_TO_MOVE_KEY: u64 = scramble(u64::MAX);

impl<'a> State<'a> {
    pub fn new(position: &Position, table: &'a mut ShapeTable) -> State<'a> {
        let rules = position.rules();
        let mut state = State {
            rules,
            table,
            lines: Lines::new(rules),
            occupied: [0; STRIDE],
            shapes: Grid::filled(CellShapes::default()),
            threats: [Grid::filled(0), Grid::filled(0)],
            counts: [Counts::default(); 2],
            to_move: position.to_move(),
            vacancies: rules.area() - position.board().stone_count(),
            key: if position.to_move() == Side::O { O_TO_MOVE_KEY } else { 0 },
            moves: Vec::new(),
            undo: Vec::new(),
            changes: Vec::new(),
        };
        for side in Side::ALL {
            position.board().stones(side).for_each(|point| state.toggle(Cell::of(point), side));
        }
        for cell in position.board().vacant_points().map(Cell::of) {
            state.shapes[cell] = state.look_up(cell);
            for (side, threats) in state.combine(state.shapes[cell]).into_iter().enumerate() {
                state.threats[side][cell] = threats;
                state.counts[side].replace(0, threats);
            }
        }
        state
    }

    #[inline(always)]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    #[inline(always)]
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    #[inline(always)]
    pub fn vacancies(&self) -> usize {
        self.vacancies
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    #[inline(always)]
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key ^ stone_key(cell, self.to_move) ^ O_TO_MOVE_KEY
    }

    #[inline(always)]
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    #[inline(always)]
    pub fn occupied_rows(&self) -> &[u32; STRIDE] {
        &self.occupied
    }

    #[inline(always)]
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.lines.is_vacant(cell)
    }

    /// The cell must be vacant.
    #[inline(always)]
    pub fn shape(&self, cell: Cell, direction: usize, side: Side) -> Shape {
        self.shapes[cell].of(direction, side)
    }

    #[inline(always)]
    pub fn threats(&self, cell: Cell, side: Side) -> Threats {
        self.threats[side.index()][cell]
    }

    /// The number of cells where `side` would make `flag`.
    #[inline(always)]
    pub fn count(&self, side: Side, flag: Threats) -> usize {
        self.counts[side.index()].of(flag)
    }

    /// Calls `visit` with each cell where `side` would make `flag`.
    #[inline]
    pub fn for_each_threat(&self, side: Side, flag: Threats, mut visit: impl FnMut(Cell)) {
        let wanted = u64::from_le_bytes([flag; 8]);
        let words = usize::from(self.rules.width()).div_ceil(8);
        let (mut left, mut y) = (self.count(side, flag), 0);
        while left > 0 {
            let (row, _) = self.threats[side.index()].row(y).as_chunks::<8>();
            for (word, &eight) in row[..words].iter().enumerate() {
                for bit in bits(u64::from_le_bytes(eight) & wanted) {
                    visit(Cell::new(word * 8 + bit as usize / 8, y));
                    left -= 1;
                }
            }
            y += 1;
        }
    }

    /// Whether renju's restrictions apply to `side`.
    #[inline(always)]
    pub fn is_restricted(&self, side: Side) -> bool {
        side == Side::X && self.rules.rule() == Rule::Renju
    }

    /// Whether renju forbids the vacant `cell` to `side`.
    #[inline(always)]
    pub fn is_forbidden(&mut self, cell: Cell, side: Side) -> bool {
        self.threats(cell, side) & threat::SUSPECT != 0 && self.is_foul(cell, self.shapes[cell])
    }

    pub fn has_legal_move(&mut self) -> bool {
        self.vacancies > self.count(self.to_move, threat::SUSPECT)
            || all_cells(self.rules)
                .any(|cell| self.is_vacant(cell) && !self.is_forbidden(cell, self.to_move))
    }

    pub fn make(&mut self, cell: Cell) {
        self.undo.push(Undo { counts: self.counts, first_change: self.changes.len() });
        self.moves.push(cell);
        self.toggle(cell, self.to_move);
        let mut counts = self.counts;
        self.change(cell, self.shapes[cell], [0; 2], &mut counts);
        // Five in a row reaches 4 or 5 cells; as constants, these give faster code.
        match self.table.reach() {
            4 => self.update_disturbed(cell, 4, &mut counts),
            DIRECT_REACH => self.update_disturbed(cell, DIRECT_REACH, &mut counts),
            reach => self.update_all(cell, reach, &mut counts),
        }
        self.counts = counts;
        self.vacancies -= 1;
        self.switch_side();
    }

    pub fn unmake(&mut self) {
        let (Some(undo), Some(cell)) = (self.undo.pop(), self.moves.pop()) else { return };
        self.switch_side();
        self.vacancies += 1;
        self.toggle(cell, self.to_move);
        self.counts = undo.counts;
        // A move changes each cell at most once, so the order does not matter.
        for change in &self.changes[undo.first_change..] {
            self.shapes[change.cell] = change.shapes;
            self.threats[0][change.cell] = change.threats[0];
            self.threats[1][change.cell] = change.threats[1];
        }
        self.changes.truncate(undo.first_change);
    }

    #[inline(always)]
    fn switch_side(&mut self) {
        self.to_move = self.to_move.opponent();
        self.key ^= O_TO_MOVE_KEY;
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell, side: Side) {
        self.lines.toggle(cell, stone(side));
        self.occupied[cell.y()] ^= 1 << cell.x();
        self.key ^= stone_key(cell, side);
    }

    /// Updates the cells whose shapes the new stone on `cell` may have changed.
    #[inline(always)]
    fn update_disturbed(&mut self, cell: Cell, reach: u32, counts: &mut [Counts; 2]) {
        let (mut views, mut disturbed) = ([0; 4], 0);
        for (direction, view) in views.iter_mut().enumerate() {
            *view = self.lines.view(cell, direction);
            disturbed |= u64::from(self.table.disturbed.get(*view, self.to_move)) << (16 * direction);
        }
        for bit in bits(disturbed) {
            let (direction, steps) = (bit as usize / 16 % 4, bit as i32 % 16 - disturbed::CENTRE);
            let view = views[direction].rotate_right((2 * steps) as u32 % 64);
            if view & 3 == EMPTY {
                let along = self.table.get(view, reach);
                self.update(cell.step(direction, steps), direction, along, counts);
            }
        }
    }

    /// The same for any reach, by looking up every cell within it.
    fn update_all(&mut self, cell: Cell, reach: u32, counts: &mut [Counts; 2]) {
        for direction in 0..4 {
            let (line, place) = self.lines.line(cell, direction);
            for other in place.saturating_sub(reach)..(place + reach + 1).min(STRIDE as u32) {
                let view = line.rotate_right(2 * other);
                if view & 3 != EMPTY {
                    continue;
                }
                let (cell, along) =
                    (cell.step(direction, other as i32 - place as i32), self.table.get(view, reach));
                if along != self.shapes[cell].along(direction) {
                    self.update(cell, direction, along, counts);
                }
            }
        }
    }

    #[inline(always)]
    fn update(&mut self, cell: Cell, direction: usize, along: Shapes, counts: &mut [Counts; 2]) {
        let shapes = self.shapes[cell].with(direction, along);
        self.change(cell, shapes, self.combine(shapes), counts);
    }

    #[inline(always)]
    fn change(&mut self, cell: Cell, shapes: CellShapes, threats: [Threats; 2], counts: &mut [Counts; 2]) {
        let old = [0, 1].map(|side| std::mem::replace(&mut self.threats[side][cell], threats[side]));
        counts[0].replace(old[0], threats[0]);
        counts[1].replace(old[1], threats[1]);
        self.changes.push(Change {
            shapes: std::mem::replace(&mut self.shapes[cell], shapes),
            cell,
            threats: old,
        });
    }

    #[inline(always)]
    fn combine(&self, shapes: CellShapes) -> [Threats; 2] {
        [threat::combine(shapes.0, self.is_restricted(Side::X)), threat::combine(shapes.0 >> 8, false)]
    }

    fn look_up(&mut self, cell: Cell) -> CellShapes {
        let reach = self.table.reach();
        let along = |direction| {
            u64::from(self.table.get(self.lines.view(cell, direction), reach)) << (16 * direction)
        };
        CellShapes((0..4).map(along).sum())
    }

    /// Judges X's stone on `cell`. Trial stones go on `lines` alone, so shapes are looked up
    /// afresh for them.
    fn is_foul(&mut self, cell: Cell, shapes: CellShapes) -> bool {
        match self.combine(shapes)[0] {
            threat::SUSPECT => true,
            threats if threats & threat::SUSPECT == 0 => false,
            _ => {
                self.lines.toggle(cell, stone(Side::X));
                let is_real = |&direction: &usize| {
                    shapes.of(direction, Side::X) == shape::OPEN_THREE
                        && self.can_become_straight_four(cell, direction)
                };
                let two_threes = (0..4).filter(is_real).nth(1).is_some();
                self.lines.toggle(cell, stone(Side::X));
                two_threes
            }
        }
    }

    fn can_become_straight_four(&mut self, cell: Cell, direction: usize) -> bool {
        [1, -1].into_iter().any(|sign| {
            let mut end = cell;
            while self.lines.view(end, 0) & 3 == stone(Side::X) {
                end = end.step(direction, sign);
            }
            self.is_vacant(end) && {
                let shapes = self.look_up(end);
                shapes.of(direction, Side::X) == shape::OPEN_FOUR
                    && self.combine(shapes)[0] != threat::FIVE
                    && !self.is_foul(end, shapes)
            }
        })
    }
}
