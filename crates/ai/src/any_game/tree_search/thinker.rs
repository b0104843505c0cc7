use std::{fmt, panic, thread};

use super::{
    Guide, TreeSearch, answers,
    guide::Unguided,
    search::Search,
    shift::{self, Shift},
};
use crate::{
    PlayerError,
    any_game::{
        Choice, Player, Request,
        meter::{Halt, unless_broken},
        playable::Playable,
        topic::Topic,
    },
    budget::HAS_SYSTEM,
};

const MAX_THREADS: usize = 256;

/// Runs the searches of all threads but the first, around a function that runs the first.
type RunHelpers<S> =
    fn(&Shift<S>, &mut [Search<S>], &mut dyn FnMut() -> Result<(), Halt>) -> Result<(), Halt>;

/// A [`TreeSearch`] that keeps its tree, and can have a [`Guide`] and several threads.
///
/// Asked about the same position again, it goes on where it stopped, so it can think in slices. Asked
/// about one that follows within six moves and rolls, it starts from what it knows about that. Each
/// request plays one game at least, whatever its limits. A depth and a level hold for all the slices
/// together.
///
/// ```
/// use ai::Limits;
/// use ai::any_game::{Player, Request, TreeSearch};
/// use board_core::{Position, Rules};
///
/// let game = Position::new(Rules::GOMOKU_9);
/// let slice = Request::new(&game).with_limits(Limits::NONE.with_nodes(5_000));
/// let mut thinker = TreeSearch::new(0).thinker();
/// let first = thinker.choose(&slice)?;
/// let second = thinker.choose(&slice)?;
/// assert!(second.playouts > first.playouts);
/// # Ok::<(), ai::PlayerError>(())
/// ```
pub struct TreeThinker<S: Playable> {
    player: TreeSearch,
    guide: Box<dyn Guide<S>>,
    threads: usize,
    /// Only a game that can be sent to another thread has one that starts any.
    run_helpers: RunHelpers<S>,
    thought: Option<Thought<S>>,
}

struct Thought<S: Playable> {
    topic: Topic<S>,
    wanted: usize,
    careless: Option<S::Move>,
    /// One for each thread.
    searches: Vec<Search<S>>,
}

impl<S: Playable + PartialEq> TreeThinker<S> {
    pub(super) fn new(player: TreeSearch) -> Self {
        let run_helpers = |_: &Shift<S>, _: &mut [Search<S>], run_first: &mut dyn FnMut() -> _| run_first();
        TreeThinker { player, guide: Box::new(Unguided), threads: 1, run_helpers, thought: None }
    }

    /// Has `guide` play its games out, weigh its moves, or both.
    #[must_use]
    pub fn with_guide(self, guide: impl Guide<S> + 'static) -> Self {
        TreeThinker { guide: Box::new(guide), thought: None, ..self }
    }

    /// Searches on this many threads, from 1 to 256. Each grows a tree of its own, and their results are
    /// pooled. They share the memory and any limit on nodes. WebAssembly always uses one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self
    where
        S: Playable<Move: Send, Roll: Send> + Send,
    {
        let threads = if HAS_SYSTEM { threads.clamp(1, MAX_THREADS) } else { 1 };
        let run_helpers = if threads > 1 { on_threads } else { self.run_helpers };
        TreeThinker { threads, run_helpers, thought: None, ..self }
    }

    /// Whether more slices on the last position would change nothing.
    pub fn is_done(&self) -> bool {
        let Some(Thought { topic, wanted, careless, searches }) = &self.thought else { return false };
        careless.is_some()
            || searches.iter().any(|search| search.is_proven(*wanted))
            || searches.iter().all(|search| shift::is_done(search, topic.depth, *wanted))
    }

    /// As [`Player::choose`], for a game that cannot be sent to another thread.
    ///
    /// # Errors
    /// As [`Player::choose`].
    pub fn think(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        Ok(self.analyse(request, 1)?.swap_remove(0))
    }

    /// As [`TreeSearch::analyse`].
    ///
    /// # Errors
    /// As [`Player::choose`].
    pub fn analyse(
        &mut self,
        request: &Request<S>,
        count: usize,
    ) -> Result<Vec<Choice<S::Move>>, PlayerError> {
        let shift =
            Shift { is_slice: true, ..self.player.shift(request, &*self.guide, self.threads, count)? };
        let meter = shift.start_meter();
        let mut thought = match self.thought.take() {
            Some(thought) if thought.topic.is_that_of(request) && thought.wanted == count => thought,
            earlier => Thought::begin(&mut self.player, request, self.threads, count, earlier)?,
        };
        let choices = match thought.careless {
            Some(chosen) => vec![Choice::new(chosen)],
            None => {
                let is_proven = thought.searches.iter().any(|search| search.is_proven(count));
                if let Some((first, helpers)) = thought.searches.split_first_mut().filter(|_| !is_proven) {
                    let mut run_first =
                        || shift.run(first, meter.clone(), |search| super::report(request, search));
                    unless_broken((self.run_helpers)(&shift, helpers, &mut run_first))?;
                }
                let choices = answers::choices(&thought.searches, count);
                request.report(|| choices[0].clone());
                choices
            }
        };
        self.thought = Some(thought);
        Ok(choices)
    }
}

impl<S: Playable + PartialEq> Thought<S> {
    fn begin(
        player: &mut TreeSearch,
        request: &Request<S>,
        threads: usize,
        wanted: usize,
        earlier: Option<Thought<S>>,
    ) -> Result<Self, PlayerError> {
        let careless = player.careless_move(request, wanted)?;
        let searches = (0..threads).map(|_| player.begin(request, threads, wanted));
        let mut searches = searches.collect::<Result<Vec<_>, _>>()?;
        // Inside a tree, a position has neither more moves nor fewer than the game itself would search.
        if let Some(earlier) = earlier.filter(|_| request.candidates.is_none() && wanted <= 1) {
            for (search, earlier) in searches.iter_mut().zip(&earlier.searches) {
                search.inherit(earlier);
            }
        }
        Ok(Thought { topic: Topic::of(request), wanted, careless, searches })
    }
}

fn on_threads<S: Playable<Move: Send, Roll: Send> + Send>(
    shift: &Shift<S>,
    helpers: &mut [Search<S>],
    run_first: &mut dyn FnMut() -> Result<(), Halt>,
) -> Result<(), Halt> {
    thread::scope(|scope| {
        let start = |search| {
            let meter = shift.start_meter();
            // If the system refuses a thread, the others still answer.
            thread::Builder::new().spawn_scoped(scope, move || shift.run(search, meter, |_| {})).ok()
        };
        let running: Vec<_> = helpers.iter_mut().filter_map(start).collect();
        let mut results = vec![run_first()];
        for helper in running {
            results.push(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results.into_iter().find(|&result| result == Err(Halt::NoMoves)).unwrap_or(Ok(()))
    })
}

impl<S: Playable<Move: Send, Roll: Send> + PartialEq + Send> Player<S> for TreeThinker<S> {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        self.think(request)
    }

    fn forget(&mut self) {
        self.thought = None;
    }
}

impl<S: Playable> fmt::Debug for TreeThinker<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TreeThinker").field("threads", &self.threads).finish_non_exhaustive()
    }
}
