//! Going forward and back through a record, with its opening, its players' sides and its clocks in step.

use std::mem;

use board_core::{Act, Decision, Game, MoveError, OpeningError, Point, Side, Task};

use crate::Record;

impl Record {
    /// Places a stone or makes a decision of the opening. Whoever did it earns an increment, and after a swap
    /// the players and their clocks have changed sides. Taking time off a clock is left to the caller.
    ///
    /// ```
    /// use board_core::{Act, Decision, Game, Opening, OpeningRule, Rules, Side};
    /// use records::Record;
    ///
    /// let mut record = Record::new(Game::new(Rules::GOMOKU));
    /// record.set_opening(Some(Opening::new(OpeningRule::SwapFirst)));
    /// record.players[Side::X.index()].name = Some("Ann".to_owned());
    /// record.apply(Act::Place("h8".parse()?))?;
    ///
    /// let swap = Act::Decide(Decision::Take(Side::X));
    /// record.apply(swap)?;
    /// assert_eq!(record.players[Side::O.index()].label(), Some("Ann"));
    ///
    /// assert_eq!(record.undo(), Some(swap));
    /// assert_eq!(record.players[Side::X.index()].label(), Some("Ann"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game is over, or the rules or the opening refuse the act. The record is then unchanged.
    pub fn apply(&mut self, act: Act) -> Result<(), OpeningError> {
        let (player, opener, index) = (self.turn(), self.opener(), self.game.move_count());
        let is_over = self.verdict().is_some();
        match (&mut self.opening, act) {
            (Some(opening), _) if !is_over => opening.apply(&mut self.game, act)?,
            (_, Act::Decide(decision)) => return Err(OpeningError::NotOpen(decision)),
            (_, Act::Place(point)) if is_over => return Err(MoveError::GameOver(point).into()),
            (_, Act::Place(point)) => _ = self.game.play(point)?,
        }
        let lacks_offers = self.is_offering();
        if let Some(clocks) = &mut self.clocks {
            match act {
                // The fifth moves together are one move.
                Act::Decide(Decision::Offer(_)) if lacks_offers => return Ok(()),
                Act::Decide(Decision::Offer(_)) => clocks.has_timed_offers = true,
                // It may stand in place of one from before the clocks started.
                _ => clocks.untimed_moves = clocks.untimed_moves.min(index),
            }
            clocks.add_increment(player);
        }
        self.follow_swap(opener);
        Ok(())
    }

    /// Takes back the latest stone or decision, with its increment and its swap, and returns it. A final foul
    /// counts as a stone, and a declared result goes too.
    ///
    /// A choice is taken to have earned an increment unless the stone after it is
    /// [untimed](crate::Clocks::untimed_moves).
    pub fn undo(&mut self) -> Option<Act> {
        if let Some(foul) = self.foul.take() {
            self.declared = None;
            return Some(Act::Place(foul));
        }
        let opener = self.opener();
        let act = match &mut self.opening {
            Some(opening) => opening.undo(&mut self.game)?,
            None => Act::Place(self.game.undo()?),
        };
        self.declared = None;
        self.follow_swap(opener);
        let (player, index) = (self.turn(), self.game.move_count());
        if let Some(clocks) = &mut self.clocks {
            let has_earned = match act {
                Act::Decide(Decision::Offer(_)) => mem::take(&mut clocks.has_timed_offers),
                _ => clocks.is_timed(index),
            };
            if has_earned {
                clocks.take_increment_back(player);
            }
        }
        Some(act)
    }

    /// The stone that was undone last, if the opening still allows it.
    pub fn undone_move(&self) -> Option<Point> {
        let point = *self.game.undone_moves().first()?;
        self.opening.is_none_or(|opening| opening.check(&self.game, point).is_ok()).then_some(point)
    }

    /// Plays the [`undone_move`](Self::undone_move) again, with its increment, and returns it. A game that is
    /// over stays as it is.
    pub fn redo(&mut self) -> Option<Point> {
        if self.undone_move().is_none() || self.verdict().is_some() {
            return None;
        }
        let (player, index) = (self.turn(), self.game.move_count());
        if let Some(clocks) = self.clocks.as_mut().filter(|clocks| clocks.is_timed(index)) {
            clocks.add_increment(player);
        }
        self.game.redo()
    }

    /// Leaves nothing to [`redo`](Self::redo).
    pub fn forget_undone_moves(&mut self) {
        let start = Game::from_position(*self.game.start());
        self.game = start.with_moves(self.game.moves().to_vec()).expect("a game's own moves are legal");
    }

    /// The side of the player who began the game as X.
    pub fn opener(&self) -> Side {
        self.opening.map_or(Side::X, |opening| opening.opener())
    }

    /// The fifth moves that have been offered, in order.
    pub fn offers(&self) -> impl Iterator<Item = Point> {
        self.opening.iter().flat_map(|opening| opening.offers())
    }

    /// Whether the opening waits for a fifth move to be offered.
    pub fn is_offering(&self) -> bool {
        self.step().is_some_and(|step| matches!(step.task, Task::Offer { .. }))
    }

    /// Exchanges the players and their clocks if the opener no longer has the side `before`.
    pub(crate) fn follow_swap(&mut self, before: Side) {
        if self.opener() == before {
            return;
        }
        self.players.reverse();
        if let Some(clocks) = &mut self.clocks {
            clocks.left.reverse();
            clocks.lent.reverse();
        }
    }
}
