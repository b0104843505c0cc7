//! One line of a tree as a [`Record`], and a record as a tree.

use board_core::{Board, Point, Position, Rules, SetupError, Side};

use super::{Action, Edit, GameInfo, GameTree, NodeId};
use crate::{
    Note, Place, ReadError, Record, Verdict, record,
    replay::{self, Replay},
};

/// Few games are longer.
const USUAL_MOVES: usize = 128;

impl GameTree {
    /// The main line, as [`read`](crate::read) gives it. A pass, a move out of turn or a set-up during play
    /// ends it. Its notes say so, and say what else of the tree it lacks.
    ///
    /// # Errors
    /// The main line breaks the rules.
    pub fn record(&self) -> Result<Record, ReadError> {
        self.record_before(usize::MAX)
    }

    /// As [`record`](Self::record), but a move that breaks the rules only ends the main line, with a note.
    ///
    /// ```
    /// use records::{Format, Note, ReadOptions};
    ///
    /// let sgf = b"(;RU[renju];B[hh];W[hh])";
    /// let tree = records::read_trees(sgf, Format::Sgf, ReadOptions::default())?.remove(0)?;
    /// assert!(tree.record().is_err());
    /// assert_eq!(tree.legal_record()?.notes, [Note::EndsAtIllegal(2)]);
    /// # Ok::<(), records::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// The set-up stones make no position.
    pub fn legal_record(&self) -> Result<Record, ReadError> {
        match self.record() {
            Err(ReadError { place: Some(Place::Move(number)), .. }) => self.record_before(number),
            whole => whole,
        }
    }

    /// The line that leads to `at`. A record has no passes, so it starts from the position after the last
    /// pass or set-up. It has a recorded result only where that ended it, and the clocks and the opening only
    /// where it is the whole main line.
    ///
    /// ```
    /// use board_core::{Rules, Side};
    /// use records::{Action, GameTree, NodeId};
    ///
    /// let mut tree = GameTree::new(Rules::RENJU);
    /// let first = tree.add(NodeId::ROOT, Action::Place(Side::X, "h8".parse()?))?;
    /// let pass = tree.add(first, Action::Pass(Side::O))?;
    /// let last = tree.add(pass, Action::Place(Side::X, "i9".parse()?))?;
    /// let record = tree.record_at(last)?;
    /// assert_eq!(record.game.start().board().stone_count(), 1);
    /// assert_eq!(record.game.move_count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// That part of the line breaks the rules. A move out of turn is read as if the other side had passed.
    pub fn record_at(&self, at: NodeId) -> Result<Record, ReadError> {
        let mut board = *Position::new(self.rules).board();
        let (mut start, mut moves) = (board, Vec::new());
        let (mut first_mover, mut to_move) = (Some(Side::X), Some(Side::X));
        for node in self.path(at) {
            match *self.action(node) {
                Action::Nothing => continue,
                Action::Place(side, point) => {
                    if to_move != Some(side) {
                        (start, first_mover) = (board, Some(side));
                        moves.clear();
                    }
                    moves.push(point);
                    board.place(point, side).map_err(|error| replay::refusal(error, moves.len()))?;
                    to_move = Some(side.opponent());
                    continue;
                }
                Action::Pass(side) => to_move = Some(side.opponent()),
                Action::SetUp(ref edit) => {
                    apply(edit, &mut board)?;
                    to_move = edit.to_move();
                }
            }
            (start, first_mover) = (board, to_move);
            moves.clear();
        }
        let first_mover = first_mover.or(self.next_mover(at));
        let mut record = self.replay().run(position_of(&start, first_mover, self.rules)?, &moves)?;
        if self.main_line().last() == Some(at)
            && let Ok(whole) = self.record()
            && whole.game == record.game
        {
            return Ok(whole);
        }
        self.describe(&mut record);
        if let Some(verdict) = self.result_at(at) {
            replay::declare(&mut record, verdict);
        }
        Ok(record)
    }

    /// The result: by the main line's moves where they decide it, otherwise as recorded.
    pub fn verdict(&self) -> Option<Verdict> {
        self.played(usize::MAX).map_or(self.info.declared, |record| record.verdict().or(self.info.declared))
    }

    /// As [`Record::is_drawn_rows_up`].
    pub fn is_drawn_rows_up(&self) -> bool {
        self.info.rows_up || record::is_club_size(self.rules)
    }

    fn replay(&self) -> Replay {
        Replay { rules: self.rules, is_rule_assumed: self.is_rule_assumed() }
    }

    /// Who makes the first move after `at`, along first children.
    fn next_mover(&self, at: NodeId) -> Option<Side> {
        std::iter::successors(self.first_child(at), |&at| self.first_child(at))
            .find_map(|at| self.action(at).mover())
    }

    /// The main line up to the move with the number `end`.
    fn record_before(&self, end: usize) -> Result<Record, ReadError> {
        let mut record = self.played(end)?;
        self.describe(&mut record);
        record.clocks = self.info.clocks;
        record.set_opening(self.info.opening.filter(|&opening| record.fits(opening)));
        if let Some(verdict) = self.info.declared {
            replay::declare(&mut record, verdict);
        }
        let contents = self.contents();
        let lacking = [
            (contents.variations > 0, Note::VariationsDropped),
            (contents.comments + contents.marks > 0, Note::CommentsDropped),
            (contents.details > 0, Note::DetailsDropped),
        ];
        record.notes.retain(|&note| note != Note::DetailsDropped);
        record.notes.extend(lacking.into_iter().filter_map(|(is_lacking, note)| is_lacking.then_some(note)));
        Ok(record)
    }

    fn describe(&self, record: &mut Record) {
        record.players = self.info.players.clone();
        record.date = self.info.date.clone();
        record.rows_up = self.info.rows_up;
        record.notes.retain(|&note| note != Note::RuleAssumed);
        record.notes.splice(..0, self.info.notes.iter().copied());
    }

    /// Only the start and the moves, with a note if they end early.
    fn played(&self, end: usize) -> Result<Record, ReadError> {
        let mut actions = self.main_line().map(|at| self.action(at)).peekable();
        let (mut board, mut named) = (*Position::new(self.rules).board(), None);
        while let Some(action) = actions.next_if(|action| action.mover().is_none()) {
            if let Action::SetUp(edit) = action {
                apply(edit, &mut board)?;
                named = edit.to_move().or(named);
            }
        }
        let first_mover = actions.peek().and_then(|action| action.mover());
        let start = match board.stone_count() {
            0 if named.is_none() => Position::new(self.rules),
            _ => position_of(&board, named.or(first_mover), self.rules)?,
        };
        let (moves, early_end) = moves_of(actions, start.to_move(), end);
        let mut record = self.replay().run(start, &moves)?;
        record.notes.extend(early_end);
        Ok(record)
    }
}

/// The moves before the one numbered `end`, and why they stop early if they do.
fn moves_of<'a>(
    actions: impl Iterator<Item = &'a Action>,
    mut to_move: Side,
    end: usize,
) -> (Vec<Point>, Option<Note>) {
    let mut moves = Vec::with_capacity(USUAL_MOVES);
    for action in actions {
        let number = moves.len() + 1;
        let early_end = match *action {
            Action::Nothing => continue,
            Action::SetUp(ref edit) if edit.changes().is_empty() => continue,
            Action::SetUp(_) => Note::EndsAtSetUp(number),
            Action::Pass(_) => Note::EndsAtPass(number),
            Action::Place(side, _) if side != to_move => Note::EndsOutOfTurn(number),
            Action::Place(..) if number == end => Note::EndsAtIllegal(number),
            Action::Place(_, point) => {
                moves.push(point);
                to_move = to_move.opponent();
                continue;
            }
        };
        return (moves, Some(early_end));
    }
    (moves, None)
}

pub(super) fn apply(edit: &Edit, board: &mut Board) -> Result<(), SetupError> {
    for &(point, stone) in edit.changes() {
        board.remove(point);
        if let Some(side) = stone {
            board.place(point, side).map_err(replay::readable)?;
        }
    }
    Ok(())
}

/// Where no side is named, the one with fewer stones moves.
pub(super) fn position_of(
    board: &Board,
    to_move: Option<Side>,
    rules: Rules,
) -> Result<Position, SetupError> {
    let [x, o] = Side::ALL.map(|side| board.stones(side).count());
    let stones = Side::ALL.into_iter().flat_map(|side| board.stones(side).map(move |point| (point, side)));
    Position::set_up(rules, stones, to_move.unwrap_or(mover_by_count(x, o)))
}

pub(crate) fn mover_by_count(x_stones: usize, o_stones: usize) -> Side {
    if x_stones > o_stones { Side::O } else { Side::X }
}

impl GameInfo {
    pub(crate) fn of(record: &Record) -> GameInfo {
        GameInfo {
            players: record.players.clone(),
            date: record.date.clone(),
            declared: record.declared.filter(|_| record.verdict_by_moves().is_none()),
            rows_up: record.rows_up,
            clocks: record.clocks,
            opening: record.opening(),
            notes: record.notes.clone(),
        }
    }
}

/// A tree of one line. Undone moves are left out.
impl From<&Record> for GameTree {
    fn from(record: &Record) -> GameTree {
        let mut tree = GameTree::new(record.game.rules());
        tree.info = GameInfo::of(record);
        if record.is_set_up() {
            let (start, mut edit) = (record.game.start(), Edit::default());
            for side in Side::ALL {
                start.board().stones(side).for_each(|point| edit.set(point, Some(side)));
            }
            edit.set_to_move(Some(start.to_move()));
            tree.set_start(edit);
        }
        let mut at = NodeId::ROOT;
        for (index, point) in record.moves().enumerate() {
            at = tree.push(at, Action::Place(record.mover(index), point));
        }
        tree
    }
}
