use std::fmt;

use super::{
    Minimax,
    search::{Aim, Search},
};
use crate::{
    PlayerError,
    any_game::{Choice, Player, Request, playable::Playable, topic::Topic},
};

/// A [`Minimax`] that thinks in slices, for a game loop or for WebAssembly. Asked about the same position
/// again, it goes on from the very move at which it stopped. So many short requests find as much as one
/// long one. A depth and a level hold for all the slices together.
///
/// ```
/// use ai::Limits;
/// use ai::any_game::{Minimax, Player, Request};
/// use board_core::{Position, Rules};
///
/// let game = Position::new(Rules::TIC_TAC_TOE);
/// let slice = Request::new(&game).with_limits(Limits::NONE.with_nodes(100));
/// let mut thinker = Minimax::new(0).thinker();
/// let mut choice = thinker.choose(&slice)?;
/// while !thinker.is_done() {
///     // A game would draw a frame here.
///     choice = thinker.choose(&slice)?;
/// }
/// assert!(choice.is_exact);
/// # Ok::<(), ai::PlayerError>(())
/// ```
pub struct MinimaxThinker<S: Playable> {
    player: Minimax<S>,
    thought: Option<(Topic<S>, Thought<S>)>,
}

enum Thought<S: Playable> {
    Careless(S::Move),
    Search(Box<Search<S>>),
}

impl<S: Playable + PartialEq> MinimaxThinker<S> {
    pub(super) fn new(player: Minimax<S>) -> Self {
        MinimaxThinker { player, thought: None }
    }

    /// Whether more slices on the last position would change nothing.
    pub fn is_done(&self) -> bool {
        match &self.thought {
            Some((_, Thought::Search(search))) => {
                search.is_done() || search.meter.nodes() >= self.player.handicap.nodes
            }
            thought => thought.is_some(),
        }
    }

    /// As [`Player::choose`], for a game that cannot be sent to another thread.
    ///
    /// # Errors
    /// As [`Player::choose`].
    pub fn think(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        let (topic, mut thought) = match self.thought.take() {
            Some((topic, thought)) if topic.is_that_of(request) => (topic, thought),
            Some((_, Thought::Search(search))) => {
                self.player.table = Some(search.table);
                self.begin(request)?
            }
            _ => self.begin(request)?,
        };
        let choice = match &mut thought {
            Thought::Careless(chosen) => Choice::new(*chosen),
            Thought::Search(search) => {
                search.resume(request, self.player.handicap.tighten(request.limits(), search.meter.nodes()));
                self.player.run(search, request)?.swap_remove(0)
            }
        };
        self.thought = Some((topic, thought));
        Ok(choice)
    }

    fn begin(&mut self, request: &Request<S>) -> Result<(Topic<S>, Thought<S>), PlayerError> {
        let handicap = self.player.handicap;
        let thought = match handicap.careless_move(request, &mut self.player.dice)? {
            Some(chosen) => Thought::Careless(chosen),
            None => Thought::Search(Box::new(self.player.begin(request, handicap, Aim::Play, 1)?)),
        };
        Ok((Topic::of(request), thought))
    }
}

impl<S: Playable<Move: Send, Roll: Send> + PartialEq + Send> Player<S> for MinimaxThinker<S> {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        self.think(request)
    }

    fn forget(&mut self) {
        self.thought = None;
        self.player.clear_hash();
    }
}

impl<S: Playable> fmt::Debug for MinimaxThinker<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MinimaxThinker").finish_non_exhaustive()
    }
}
