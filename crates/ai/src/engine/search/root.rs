//! The moves that the root considers.

use super::Search;
use crate::engine::{
    cell::{Cell, all_cells},
    moves::Pressure,
    score,
    threat::{FIVE, FOUR, OPEN_FOUR},
};

impl Search<'_> {
    /// Never empty, and the likeliest move comes first: it is the answer if there is no time at all.
    pub(super) fn list_root_moves(&mut self) -> Vec<Cell> {
        if let Some(moves) = self.plainly_winning_moves() {
            return moves;
        }
        let mut moves = self.worthwhile_moves();
        self.keep_candidates(&mut moves);
        if moves.is_empty() {
            moves = self.candidates();
        }
        self.drop_mirror_images(&mut moves);
        let mut policy = vec![0; moves.len()];
        self.evaluator.policy(&self.state, &moves, &mut policy);
        let likeliest =
            (0..moves.len()).max_by_key(|&index| policy[index] + self.shared.noise.of(moves[index]));
        moves.swap(0, likeliest.unwrap_or(0));
        if self.shared.request.has_candidates() {
            // With the best moves barred, one that is usually passed over may be the best that is left.
            add_missing(&mut moves, self.candidates());
        }
        moves
    }

    /// The moves of a win that needs no search, which becomes the best line so far.
    fn plainly_winning_moves(&mut self) -> Option<Vec<Cell>> {
        let own = self.state.to_move();
        let win = self.state.plain_win()?;
        let mut moves = Vec::new();
        self.state.threatening_moves(own, win.by, &mut moves);
        self.keep_candidates(&mut moves);
        self.best = Some((*moves.first()?, score::win_at(win.plies)));
        // In renju a four whose block is forbidden wins sooner than a three does.
        if win.plies > 3 {
            self.state.threatening_moves(own, FOUR, &mut moves);
            self.keep_candidates(&mut moves);
        }
        Some(moves)
    }

    /// Never empty.
    pub(super) fn worthwhile_moves(&mut self) -> Vec<Cell> {
        let (own, pressure) = (self.state.to_move(), self.state.pressure());
        let mut moves = Vec::new();
        self.state.generate(pressure, &mut moves);
        if moves.is_empty() && pressure != Pressure::None {
            // The game is lost, but the opponent may miss a second threat.
            let threat = if pressure == Pressure::Four { FIVE } else { OPEN_FOUR };
            self.state.for_each_threat(own.opponent(), threat, |cell| moves.push(cell));
            moves.retain(|&cell| !self.state.is_forbidden(cell, own));
        }
        if moves.is_empty() {
            self.state.generate(Pressure::None, &mut moves);
        }
        if moves.is_empty() {
            moves = self.central_moves();
        }
        moves
    }

    /// Whether the hunt may try `cell` at the root. For the first line, that is more than the root's moves.
    pub(super) fn is_open_at_root(&self, cell: Cell) -> bool {
        if self.place == 0 {
            self.shared.request.allows(cell.point())
        } else {
            self.root_moves.contains(&cell)
        }
    }

    /// Every move that the request allows.
    fn candidates(&self) -> Vec<Cell> {
        self.shared.request.allowed_moves().map(Cell::of).collect()
    }

    fn keep_candidates(&self, moves: &mut Vec<Cell>) {
        moves.retain(|cell| self.shared.request.allows(cell.point()));
    }

    /// Adds moves that are not worth playing, if more lines are wanted than there are `moves`.
    pub(super) fn make_up_lines(&mut self, moves: &mut Vec<Cell>) {
        if moves.len() < self.shared.lines {
            let mut others = Vec::new();
            self.state.generate(Pressure::None, &mut others);
            self.keep_candidates(&mut others);
            if others.len() < self.shared.lines {
                others = self.candidates();
            }
            add_missing(moves, others);
        }
    }

    /// The legal moves nearest the centre, for when no stone is near any.
    fn central_moves(&mut self) -> Vec<Cell> {
        let (rules, own) = (self.state.rules(), self.state.to_move());
        let mut moves: Vec<Cell> = all_cells(rules).collect();
        moves.retain(|&cell| self.state.is_vacant(cell) && !self.state.is_forbidden(cell, own));
        let off_centre = |place: usize, side: u8| (2 * place + 1).abs_diff(usize::from(side));
        let distance =
            |cell: &Cell| off_centre(cell.x(), rules.width()).max(off_centre(cell.y(), rules.height()));
        let least = moves.iter().map(distance).min();
        moves.retain(|cell| Some(distance(cell)) == least);
        moves
    }

    /// Keeps one of each set of moves that the board's symmetry makes alike, chosen by lot.
    fn drop_mirror_images(&self, moves: &mut Vec<Cell>) {
        let (board, noise) = (self.shared.request.game().position().board(), self.shared.noise);
        let all = moves.clone();
        for &symmetry in
            board.symmetries().iter().filter(|&&symmetry| board.transformed(symmetry) == Some(*board))
        {
            let image = |cell: Cell| board.map_point(symmetry, cell.point()).map(Cell::of);
            moves.retain(|&cell| {
                image(cell).is_none_or(|image| noise.lot(image) <= noise.lot(cell) || !all.contains(&image))
            });
        }
    }
}

fn add_missing(moves: &mut Vec<Cell>, mut others: Vec<Cell>) {
    others.retain(|cell| !moves.contains(cell));
    moves.extend(others);
}
