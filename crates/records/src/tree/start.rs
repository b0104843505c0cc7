//! How a reader fills a new tree: with facts about the game, set-up stones and a line of moves.

use board_core::{Point, Position, SetupError, Side};

use super::{Action, Edit, GameTree, Label, NodeId, Property, line::mover_by_count};
use crate::{replay, text};

impl GameTree {
    /// Keeps `text` in the root, as the SGF property with this name. An empty text is none.
    pub(crate) fn keep_detail(&mut self, name: &str, text: &str) {
        if text.is_empty() {
            return;
        }
        let properties = &mut self.extras_mut(NodeId::ROOT).properties;
        let place = properties.partition_point(|other| *other.name <= *name);
        properties.insert(place, Property::new(name, text.replace('\\', "\\\\")));
    }

    /// Keeps named values that SGF has no property for, as the game's remark. Empty ones are left out.
    pub(crate) fn keep_remarks<'a>(&mut self, values: impl IntoIterator<Item = (&'a str, &'a str)>) {
        let given = values.into_iter().filter(|(_, value)| !value.trim().is_empty());
        let remarks = Vec::from_iter(given.map(|(name, value)| format!("{name}: {}", value.trim())));
        self.keep_detail("GC", &text::printable(&remarks.join("; ")));
    }

    /// Starts the game from these stones. Where `to_move` is `None`, their count decides.
    pub(crate) fn set_up(
        &mut self,
        stones: impl IntoIterator<Item = (Point, Side)>,
        to_move: Option<Side>,
    ) -> Result<(), SetupError> {
        let (mut board, mut edit) = (*Position::new(self.rules).board(), Edit::default());
        for (point, side) in stones {
            board.place(point, side).map_err(replay::readable)?;
            edit.set(point, Some(side));
        }
        edit.set_to_move(to_move);
        if board.stone_count() > 0 || to_move == Some(Side::O) {
            self.set_start(edit);
        }
        Ok(())
    }

    /// Moves and passes in turn, as the main line. The set-up says who begins.
    pub(crate) fn push_turns(&mut self, turns: impl IntoIterator<Item = Option<Point>>) {
        let turns = turns.into_iter();
        self.reserve(turns.size_hint().0);
        let (mut at, mut side) = (NodeId::ROOT, self.first_mover());
        for turn in turns {
            at = self.push(at, Action::turn_of(side, turn));
            side = side.opponent();
        }
    }

    /// Who is to move in the root.
    pub(crate) fn first_mover(&self) -> Side {
        let Action::SetUp(edit) = self.action(NodeId::ROOT) else { return Side::X };
        let [x, o] = Side::ALL.map(|side| edit.points_with(Some(side)).count());
        edit.to_move().unwrap_or(mover_by_count(x, o))
    }

    /// Shows the fifth moves that were offered and not kept, as labels after the fourth move.
    pub(crate) fn label_offers(&mut self, offers: impl IntoIterator<Item = Point>) {
        let Some(fourth) = self.main_line().nth(4) else { return };
        let board = *Position::new(self.rules).board();
        let on_board = offers.into_iter().filter(|&point| board.contains(point)).take(self.rules.area());
        for point in on_board {
            self.extras_mut(fourth).labels.push(Label::new(point, "5"));
        }
        self.sort_extras();
    }
}
