//! A whole game as the network sees it, for training.
//!
//! A move changes only the cells on its lines. So a game is listed as the spans for which a cell
//! keeps its four lines, which is several times less work than listing each position.

use std::ops::Range;

use board_core::{Point, Position, Rules, Side};

use super::{
    outlook::{self, Outlook, Sightings},
    recency::offset_class,
};
use crate::engine::{
    cell::{Cell, Grid, all_cells},
    moves::Pressure,
    shape::ShapeTable,
    state::State,
};

/// A vacant cell, while its lines stay the same.
#[derive(Clone, Copy)]
pub struct Span {
    pub rows: [u16; 4],
    /// The index of its first turn, and of the first turn after it.
    pub first: u16,
    pub end: u16,
}

/// A position in which the search would ask the network.
pub struct Turn {
    /// The moves made before it.
    pub ply: usize,
    pub to_move: Side,
    /// Its part of `Trace::options`.
    pub options: Range<usize>,
    /// The option that was played, counted within the turn, if the search would consider it.
    pub played: Option<usize>,
}

/// A move that the search would consider.
#[derive(Clone, Copy)]
pub struct MoveOption {
    pub span: u16,
    /// Where it lies from each of the last two moves.
    pub offsets: [u8; 2],
}

pub struct Trace {
    /// The first stands for every cell that sees no stone, and lasts for no turn.
    pub spans: Vec<Span>,
    pub turns: Vec<Turn>,
    pub options: Vec<MoveOption>,
    /// By ply: whether the mover had to block a four.
    pub is_block: Vec<bool>,
}

/// Traces games under one set of rules.
pub struct Tracer {
    rules: Rules,
    shapes: ShapeTable,
}

impl Tracer {
    pub fn new(rules: Rules) -> Tracer {
        Tracer { rules, shapes: ShapeTable::new(rules) }
    }

    /// The `moves` must be legal from the empty board. Only plies that are `wanted` become turns.
    /// `swaps_colours` shows X's stones as O's, and O's as X's.
    pub fn trace(&mut self, moves: &[Point], wanted: impl Fn(usize) -> bool, swaps_colours: bool) -> Trace {
        let mut state = State::new(&Position::new(self.rules), &mut self.shapes);
        let mut board = Board::new(self.rules);
        let blank = Span { rows: [0; 4], first: 0, end: 0 };
        let mut trace =
            Trace { spans: vec![blank], turns: Vec::new(), options: Vec::new(), is_block: Vec::new() };
        let mut cells = Vec::new();
        for (ply, played) in moves.iter().copied().map(Cell::of).enumerate() {
            let to_move = if swaps_colours { state.to_move().opponent() } else { state.to_move() };
            let pressure = state.pressure();
            trace.is_block.push(pressure == Pressure::Four);
            if wanted(ply) && pressure != Pressure::Four && state.plain_win().is_none() {
                board.renew_spans(&mut trace);
                cells.clear();
                state.generate(pressure, &mut cells);
                let recent = [0, 1].map(|back| state.moves().iter().nth_back(back).copied());
                let first_option = trace.options.len();
                trace.options.extend(cells.iter().map(|&cell| MoveOption {
                    span: board.spans[cell],
                    offsets: [offset_class(cell, recent[0]) as u8, offset_class(cell, recent[1]) as u8],
                }));
                let played = cells.iter().position(|&cell| cell == played);
                trace.turns.push(Turn { ply, to_move, options: first_option..trace.options.len(), played });
            }
            board.add(played, to_move, outlook::reach(self.rules, to_move));
            state.make(played);
        }
        all_cells(self.rules).for_each(|cell| board.end_span(cell, &mut trace));
        trace
    }
}

struct Board {
    vacant: Grid<bool>,
    outlooks: Grid<Outlook>,
    /// Each cell's latest span.
    spans: Grid<u16>,
    /// The cells that have changed since the last turn, with repeats.
    changed: Vec<Cell>,
}

impl Board {
    fn new(rules: Rules) -> Board {
        let mut vacant = Grid::filled(false);
        all_cells(rules).for_each(|cell| vacant[cell] = true);
        Board {
            vacant,
            outlooks: Outlook::of_empty_board(rules),
            spans: Grid::filled(0),
            changed: Vec::new(),
        }
    }

    fn add(&mut self, stone: Cell, side: Side, reach: usize) {
        self.vacant[stone] = false;
        self.changed.push(stone);
        for &sighting in Sightings::of(stone, reach, &self.vacant).all() {
            self.outlooks[sighting.cell].see(sighting, side);
            self.changed.push(sighting.cell);
        }
    }

    fn end_span(&self, cell: Cell, trace: &mut Trace) {
        if self.spans[cell] != 0 {
            trace.spans[usize::from(self.spans[cell])].end = trace.turns.len() as u16;
        }
    }

    /// Starts a span for each changed cell, at the turn that comes next.
    fn renew_spans(&mut self, trace: &mut Trace) {
        let (turn, first_new) = (trace.turns.len() as u16, trace.spans.len() as u16);
        while let Some(cell) = self.changed.pop() {
            if self.spans[cell] >= first_new {
                continue;
            }
            self.end_span(cell, trace);
            self.spans[cell] = 0;
            if self.vacant[cell] {
                self.spans[cell] = trace.spans.len() as u16;
                trace.spans.push(Span { rows: self.outlooks[cell].rows, first: turn, end: turn });
            }
        }
    }
}
