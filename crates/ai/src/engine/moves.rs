//! What the threats on the board decide by themselves, and which moves are worth searching.

use board_core::Side;

use super::{
    cell::{Cell, STRIDE},
    shape,
    state::State,
    threat::{DOUBLE_THREE, FIVE, FOUR, FOUR_THREE, OPEN_FOUR, SUSPECT, Threats},
    winning::can_be_closed,
};

/// Up to this area, every vacant cell is a candidate.
const SMALL_BOARD: usize = 49;

/// What the opponent threatens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressure {
    None,
    /// An unstoppable four next move.
    Three,
    /// A win next move.
    Four,
}

/// A win for the side to move that needs no search.
#[derive(Clone, Copy)]
pub struct PlainWin {
    pub plies: usize,
    /// The threat that its first move makes.
    pub by: Threats,
}

impl State<'_> {
    #[inline]
    pub fn plain_win(&mut self) -> Option<PlainWin> {
        let (own, other) = (self.to_move(), self.to_move().opponent());
        let win = |plies, by| Some(PlainWin { plies, by });
        if self.count(own, FIVE) > 0 {
            win(1, FIVE)
        } else if self.count(other, FIVE) > 0 {
            None
        } else if self.can_make_open_four(own) {
            win(3, OPEN_FOUR)
        } else if self.count(other, FOUR) > 0 || self.is_restricted(own) {
            // A counter-four or a forbidden follow-up could spoil the rest.
            None
        } else if self.count(own, FOUR_THREE) > 0 {
            win(5, FOUR_THREE)
        } else if self.count(own, DOUBLE_THREE) > 0 {
            win(5, DOUBLE_THREE)
        } else {
            None
        }
    }

    #[inline]
    pub fn pressure(&mut self) -> Pressure {
        let other = self.to_move().opponent();
        if self.count(other, FIVE) > 0 {
            Pressure::Four
        } else if self.can_make_open_four(other) {
            Pressure::Three
        } else {
            Pressure::None
        }
    }

    /// Adds the legal moves that are worth searching. Under pressure, any other move loses.
    pub fn generate(&mut self, pressure: Pressure, moves: &mut Vec<Cell>) {
        let start = moves.len();
        match pressure {
            Pressure::None => self.nearby_cells(moves),
            Pressure::Three => self.answers_to_three(moves),
            Pressure::Four => self.answers_to_four(moves),
        }
        self.drop_forbidden(self.to_move(), moves, start);
    }

    /// Adds the legal moves by which `side` makes `flag`.
    #[inline]
    pub fn threatening_moves(&mut self, side: Side, flag: Threats, moves: &mut Vec<Cell>) {
        let start = moves.len();
        self.for_each_threat(side, flag, |cell| moves.push(cell));
        self.drop_forbidden(side, moves, start);
    }

    #[inline]
    fn drop_forbidden(&mut self, side: Side, moves: &mut Vec<Cell>, start: usize) {
        if self.count(side, SUSPECT) > 0 {
            retain_from(moves, start, |cell| !self.is_forbidden(cell, side));
        }
    }

    #[inline]
    pub fn can_make_open_four(&mut self, side: Side) -> bool {
        self.count(side, OPEN_FOUR) > 0 && (self.count(side, SUSPECT) == 0 || self.has_legal_open_four(side))
    }

    fn has_legal_open_four(&mut self, side: Side) -> bool {
        let mut is_certain = false;
        self.for_each_threat(side, OPEN_FOUR, |cell| is_certain |= self.threats(cell, side) & SUSPECT == 0);
        is_certain || {
            let mut legal = Vec::new();
            self.threatening_moves(side, OPEN_FOUR, &mut legal);
            !legal.is_empty()
        }
    }

    fn answers_to_four(&mut self, moves: &mut Vec<Cell>) {
        let other = self.to_move().opponent();
        if can_be_closed(self.rules().rule()) {
            // Closing the far end of the line also stops a five.
            self.answers(FIVE, shape::FIVE, moves);
        } else if self.count(other, FIVE) == 1 {
            self.for_each_threat(other, FIVE, |cell| moves.push(cell));
        }
    }

    fn answers_to_three(&mut self, moves: &mut Vec<Cell>) {
        let (own, start) = (self.to_move(), moves.len());
        self.answers(OPEN_FOUR, shape::FOUR | shape::OPEN_FOUR, moves);
        retain_from(moves, start, |cell| self.threats(cell, own) & FOUR == 0);
        self.for_each_threat(own, FOUR, |cell| moves.push(cell));
    }

    /// Adds the cells that may spoil all of the opponent's moves that make `flag`: a cell must
    /// lie on a line where each of those moves makes one of `shapes`.
    fn answers(&mut self, flag: Threats, shapes: shape::Shape, moves: &mut Vec<Cell>) {
        let (other, start) = (self.to_move().opponent(), moves.len());
        self.threatening_moves(other, flag, moves);
        let (end, first) = (moves.len(), moves[start]);
        let is_caro = can_be_closed(self.rules().rule());
        let reach = usize::from(self.rules().k()) - usize::from(!is_caro);
        let makes_shape = |cell: Cell, direction: usize| self.shape(cell, direction, other) & shapes != 0;
        let may_spoil = |cell: Cell, threat: Cell| {
            cell == threat
                || cell.line_to(threat).is_some_and(|(direction, distance)| {
                    // In renju X's stone there might be a foul, which hides its four.
                    let is_part = is_caro || self.shape(cell, direction, other) & (shapes | shape::FOUL) != 0;
                    distance <= reach && makes_shape(threat, direction) && is_part
                })
        };
        moves.push(first);
        for direction in (0..4).filter(|&direction| makes_shape(first, direction)) {
            self.vacant_along(first, direction, reach, moves);
        }
        let mut kept = end;
        for index in end..moves.len() {
            let cell = moves[index];
            if moves[start..end].iter().all(|&threat| may_spoil(cell, threat)) {
                moves[kept] = cell;
                kept += 1;
            }
        }
        moves.truncate(kept);
        moves.drain(start..end);
    }

    fn vacant_along(&self, from: Cell, direction: usize, reach: usize, moves: &mut Vec<Cell>) {
        let (width, height) = (usize::from(self.rules().width()), usize::from(self.rules().height()));
        for sign in [1, -1] {
            let cells = (1..=reach as i32).map(|distance| from.step(direction, distance * sign));
            let on_board = cells.take_while(|cell| cell.x() < width && cell.y() < height);
            moves.extend(on_board.filter(|&cell| self.is_vacant(cell)));
        }
    }

    /// The vacant cells within two steps of a stone, or three along a line.
    fn nearby_cells(&self, moves: &mut Vec<Cell>) {
        let rules = self.rules();
        let (width, height) = (usize::from(rules.width()), usize::from(rules.height()));
        let occupied = self.occupied_rows();
        let everywhere = if rules.area() <= SMALL_BOARD { u32::MAX } else { 0 };
        // Three spare rows on each side save the edge tests.
        let (mut squares, mut rays) = ([0; STRIDE + 6], [0; STRIDE + 6]);
        for (y, &stones) in occupied.iter().enumerate() {
            squares[y + 3] = stones | stones << 1 | stones >> 1 | stones << 2 | stones >> 2;
            rays[y + 3] = stones | stones << 3 | stones >> 3;
        }
        let mut vacant = [0; STRIDE];
        for y in 0..STRIDE {
            let in_square =
                squares[y + 1] | squares[y + 2] | squares[y + 3] | squares[y + 4] | squares[y + 5];
            let on_ray = rays[y] | rays[y + 3] | rays[y + 6];
            vacant[y] = (in_square | on_ray | everywhere) & !occupied[y] & ((1 << width) - 1);
        }
        vacant[height] = 0;
        // Two rows at a time make for fewer loops, whose ends cannot be predicted.
        for y in (0..height).step_by(2) {
            let mut rows = u64::from(vacant[y]) | u64::from(vacant[y + 1]) << STRIDE;
            moves.extend((0..rows.count_ones()).map(|_| {
                let offset = rows.trailing_zeros() as usize;
                rows &= rows - 1;
                Cell::from_index(y * STRIDE + offset)
            }));
        }
    }
}

/// `Vec::retain` for the items from `start` on.
#[inline]
pub fn retain_from(moves: &mut Vec<Cell>, start: usize, mut keep: impl FnMut(Cell) -> bool) {
    let mut kept = start;
    for index in start..moves.len() {
        let cell = moves[index];
        moves[kept] = cell;
        kept += usize::from(keep(cell));
    }
    moves.truncate(kept);
}
