//! What the `arena` crate needs to tune the engine. Any release may change it.

#![allow(missing_docs)]

use std::sync::Arc;

use board_core::{Game, Side};

pub use crate::engine::{
    eval::{
        codes::{CODES, HALF_BASES, HALVES, OFFSETS, REACH},
        network::{
            CHANNELS, FEATURE_MAX, FEATURE_ONE, Features, HIDDEN, Head, Network, POOL_SCALE, mirrored_codes,
        },
    },
    params::Params,
    score::PER_LOGIT,
};
pub use crate::opening::scatter;
use crate::{
    Minimax,
    engine::{
        cell::{Cell, all_cells},
        eval::codes,
        moves::Pressure,
        shape::ShapeTable,
        state::State,
    },
};

pub fn params(player: &mut Minimax) -> &mut Params {
    &mut player.engine.params
}

pub fn set_network(player: &mut Minimax, network: Arc<Network>) {
    player.engine.network = Some(network);
}

/// Sets the most by which the player misjudges a move.
pub fn set_noise(player: &mut Minimax, noise: u16) {
    player.handicap.noise = i32::from(noise);
}

/// A vacant cell as the network sees it.
#[derive(Clone, Copy)]
pub struct CellInput {
    pub codes: [u16; 4],
    /// Where it lies from each of the last two moves.
    pub offsets: [u8; 2],
}

/// A position as the network sees it.
pub struct Input {
    pub to_move: Side,
    /// The moves that the search would consider, then the other cells with a stone on a line.
    pub cells: Box<[CellInput]>,
    pub move_count: usize,
    /// The index of the move that was played, if the search would consider it.
    pub played: Option<usize>,
}

/// Turns games under one set of rules into the network's inputs.
pub struct InputReader(ShapeTable);

impl InputReader {
    pub fn new(rules: board_core::Rules) -> InputReader {
        InputReader(ShapeTable::new(rules))
    }

    /// The input before each move of a game from the empty board, or `None` where the search
    /// would not ask the network.
    pub fn read(&mut self, game: &Game) -> Vec<Option<Input>> {
        let mut state = State::new(game.start(), &mut self.0);
        let (empty, mut line_codes) = (codes::empty_board(game.rules()), codes::empty_board(game.rules()));
        let mut inputs = Vec::new();
        for played in game.moves().iter().copied().map(Cell::of) {
            let (to_move, pressure) = (state.to_move(), state.pressure());
            inputs.push((pressure != Pressure::Four && state.plain_win().is_none()).then(|| {
                let mut cells = Vec::new();
                state.generate(pressure, &mut cells);
                let (move_count, played) = (cells.len(), cells.iter().position(|&cell| cell == played));
                let matters = |&cell: &Cell| state.is_vacant(cell) && line_codes[cell] != empty[cell];
                let others: Vec<Cell> =
                    all_cells(game.rules()).filter(matters).filter(|cell| !cells.contains(cell)).collect();
                let offset = |cell, back| {
                    codes::offset_class(cell, state.moves().iter().nth_back(back).copied()) as u8
                };
                let input =
                    |cell| CellInput { codes: line_codes[cell], offsets: [offset(cell, 0), offset(cell, 1)] };
                Input {
                    to_move,
                    cells: cells.into_iter().chain(others).map(input).collect(),
                    move_count,
                    played,
                }
            }));
            for direction in 0..4 {
                for (distance, weight) in codes::NEIGHBOURS {
                    line_codes[played.step(direction, distance)][direction] += weight * codes::digit(to_move);
                }
            }
            state.make(played);
        }
        inputs
    }
}
