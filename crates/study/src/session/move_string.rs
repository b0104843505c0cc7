//! A position as a move string, both ways.

use board_core::{MoveError, MoveList, Position, Side};
use records::{Action, Cause, Diagram, Format, GameTree, NodeId, ReadOptions};

use super::{Session, StudyError, editor::Layout, main_end};

/// The stones in turn, X first. Passes make up for stones that a side lacks, and for the side to move.
pub fn of(diagram: &Diagram) -> String {
    let stones_of =
        |side| diagram.stones().iter().filter(move |stone| stone.side == side).map(|stone| stone.point);
    let mut waiting = Side::ALL.map(|side| stones_of(side).peekable());
    let (mut turns, mut side) = (Vec::new(), Side::X);
    while side != diagram.to_move() || waiting.iter_mut().any(|stones| stones.peek().is_some()) {
        turns.push(waiting[side.index()].next());
        side = side.opponent();
    }
    match turns.iter().copied().collect::<Option<MoveList>>() {
        Some(moves) => moves.to_string(),
        None => {
            let words = turns.iter().map(|turn| turn.map_or("pass".to_owned(), |point| point.to_string()));
            words.collect::<Vec<_>>().join(" ")
        }
    }
}

impl Session {
    /// Legal moves become a line from the start. Any others give their stones to a set-up.
    pub(super) fn paste(&mut self, text: &str) -> Result<(), StudyError> {
        let pasted = self.read_line(text)?;
        let starts_empty = *self.tree().action(NodeId::ROOT) == Action::Nothing;
        if !(starts_empty && pasted.breaches().is_empty()) {
            return self.set_up(layout_of(&pasted)?);
        }
        let mut at = NodeId::ROOT;
        for node in pasted.main_line().skip(1) {
            at = self.follow(at, pasted.action(node).clone(), self.usual_at_the_end())?;
        }
        self.visit(at)
    }

    fn read_line(&self, text: &str) -> Result<GameTree, StudyError> {
        let (rules, mut options) = (self.tree().rules(), ReadOptions::default());
        options.size = Some((rules.width(), rules.height()));
        options.k = Some(rules.k());
        options.rule = Some(rules.rule());
        options.most_games = 2.try_into().ok();
        let mut trees =
            records::read_trees(text.as_bytes(), Format::Moves, options).map_err(StudyError::Unreadable)?;
        if trees.len() > 1 {
            return Err(StudyError::SeveralGames);
        }
        let tree = trees.pop().unwrap_or(Err(Cause::NoGame.into())).map_err(StudyError::Unreadable)?;
        // No position needs more, and a flood of passes must not become a line.
        if tree.node_count() > 2 * rules.area() {
            return Err(StudyError::Full);
        }
        Ok(tree)
    }
}

fn layout_of(line: &GameTree) -> Result<Layout, MoveError> {
    let mut board = *Position::new(line.rules()).board();
    for node in line.main_line() {
        if let Action::Place(side, point) = *line.action(node) {
            board.place(point, side)?;
        }
    }
    Ok(Layout { board, to_move: line.action(main_end(line)).mover().map(Side::opponent) })
}
