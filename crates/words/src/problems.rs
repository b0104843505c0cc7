//! A problem in a list, and when it is opened. Its title and its stones tell it from the others.

use records::{GameTree, Record};

use crate::{Lang, Message, message, pad, tr};

impl Lang {
    /// As [`summary`](Self::summary), where `record` is the main line of `tree`. `None` if that is a game.
    pub fn problem_summary(self, tree: &GameTree, record: &Record) -> Option<String> {
        let has_players = record.players.iter().any(|player| player.label().is_some());
        if has_players || !record.is_set_up() {
            return None;
        }
        let (start, rules) = (record.game.start(), record.game.rules());
        let stones = tr!(self, "board-title-set-up", count = start.board().stone_count());
        let turn = tr!(self.on(rules), "board-to-move", side = start.to_move());
        let line = format!(
            "{} {} {turn}  {}",
            pad(&self.game(rules), 11),
            pad(&stones, 22),
            tree.title().unwrap_or_default()
        );
        Some(line.trim_end().to_owned())
    }
}

/// A problem's title and what it asks, as far as it has them.
pub fn problem_task(tree: &GameTree, record: &Record) -> Vec<Message> {
    let title = tree.title().filter(|_| record.is_set_up()).map(Message::of);
    let parts = title.into_iter().chain(tree.goal().map(Message::of));
    parts.map(|part| message!("sentence", text = part)).collect()
}
