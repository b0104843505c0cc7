//! A table's computers, which think on a pool's threads.

use std::sync::{Arc, Mutex, PoisonError, mpsc::Sender};

use play::{Computers, Input, Players, Question};

use super::{Effort, Pool};

pub struct Worker {
    pub players: Arc<Mutex<Option<Players>>>,
    pub pool: Pool,
    /// What a move takes.
    pub effort: Effort,
    pub table: Sender<Input>,
}

impl Computers for Worker {
    fn ask(&mut self, question: Question) -> bool {
        let (players, table) = (self.players.clone(), self.table.clone());
        let effort = if question.is_hint { Effort::Long } else { self.effort };
        self.pool.run(effort, move || {
            if let Some(players) = players.lock().unwrap_or_else(PoisonError::into_inner).as_mut() {
                players.answer(&question, |report| drop(table.send(Input::Thought(report))));
            }
        })
    }
}

/// Waits for the players and drops them, so that outside engines are gone.
impl Drop for Worker {
    fn drop(&mut self) {
        self.players.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}
