//! The two players that do not search.

use board_core::{Act, Opening, Point, Position};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{Choice, Player, PlayerError, Request, player::open_by_seed};

/// Plays any legal move, each as likely as the others.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// A player whose moves follow from `seed`.
    ///
    /// ```
    /// use ai::{Player, Random, Request};
    /// use board_core::{Game, Rules};
    ///
    /// let game = Game::new(Rules::GOMOKU);
    /// let request = Request::new(&game);
    /// assert_eq!(Random::new(7).choose(&request), Random::new(7).choose(&request));
    /// ```
    pub fn new(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn pick(&mut self, points: impl Iterator<Item = Point>) -> Option<Choice> {
        points.collect::<Vec<_>>().choose(&mut self.0).copied().map(Choice::new)
    }
}

impl Player for Random {
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        self.pick(request.moves()?.into_iter()).ok_or(PlayerError::GameOver)
    }

    fn open(&mut self, request: &Request, opening: &Opening) -> Result<Vec<Act>, PlayerError> {
        let seed = self.0.random();
        open_by_seed(self, request, opening, seed)
    }
}

/// Wins if it can, else takes a point where the opponent would win, else plays at random.
#[derive(Clone, Debug)]
pub struct WinBlock(Random);

impl WinBlock {
    /// A player whose moves follow from `seed`.
    ///
    /// ```
    /// use ai::{Player, Request, WinBlock};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 a2 b1".parse::<MoveList>()?)?;
    /// assert_eq!(WinBlock::new(7).choose(&Request::new(&game))?.point.to_string(), "c1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(seed: u64) -> WinBlock {
        WinBlock(Random::new(seed))
    }
}

impl Player for WinBlock {
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        let position: &Position = request.game().position();
        let moves = request.moves()?;
        let winning_for = |side| moves.iter().copied().filter(move |&point| position.would_win(point, side));
        let mover = position.to_move();
        let urgent = self.0.pick(winning_for(mover)).or_else(|| self.0.pick(winning_for(mover.opponent())));
        urgent.or_else(|| self.0.pick(moves.into_iter())).ok_or(PlayerError::GameOver)
    }

    fn open(&mut self, request: &Request, opening: &Opening) -> Result<Vec<Act>, PlayerError> {
        let seed = self.0.0.random();
        open_by_seed(self, request, opening, seed)
    }
}
