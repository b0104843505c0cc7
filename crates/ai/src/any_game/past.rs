//! The positions that a game has been through, and what a search may store in spite of them.
//!
//! A side that wins as fast as it can never repeats a position. So whether it wins within n moves does not
//! depend on repetitions that begin inside a search. It depends only on the count of quiet moves, and on
//! the *spent* positions: those that the real game has seen so often that one more visit draws. A search
//! therefore counts only visits up to its root, and files its facts under the spent positions.

use crate::hashing::scramble;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Seen {
    identity: u64,
    /// The quiet moves in a row that led here.
    quiet: u32,
    /// The visits that count, with this one.
    times: u32,
    /// Whether it has occurred before, even inside a search.
    is_repeated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Past {
    before: Vec<Seen>,
    now: Seen,
    repetitions: Option<u32>,
    quiet_moves: Option<u32>,
    root: Option<SearchRoot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct SearchRoot {
    /// Its place in `Past::before`, once a move is made.
    place: usize,
    /// A hash of the spent positions, or 0 if there are none.
    spent: u64,
}

impl Past {
    pub fn new(identity: u64, repetitions: Option<u32>, quiet_moves: Option<u32>) -> Past {
        let now = Seen { identity, quiet: 0, times: 1, is_repeated: false };
        Past { before: Vec::new(), now, repetitions, quiet_moves, root: None }
    }

    #[inline]
    pub fn push(&mut self, identity: u64, is_quiet: bool) {
        self.before.push(self.now);
        let quiet = if is_quiet { self.now.quiet + 1 } else { 0 };
        self.now = Seen { identity, quiet, times: 1, is_repeated: false };
        if self.repetitions.is_none() {
            return;
        }
        for place in self.run_start()..self.before.len() {
            if self.before[place].identity == identity {
                self.now.is_repeated = true;
                self.now.times += u32::from(self.root.is_none_or(|root| place <= root.place));
            }
        }
    }

    #[inline]
    pub fn pop(&mut self) {
        self.now = self.before.pop().unwrap_or(self.now);
    }

    /// The place of the first position that the present one can repeat.
    #[inline]
    fn run_start(&self) -> usize {
        self.before.len() - self.now.quiet as usize
    }

    /// The positions since the last move that was not quiet, with the present one.
    fn run(&self) -> impl Iterator<Item = &Seen> {
        self.before[self.run_start()..].iter().chain([&self.now])
    }

    #[inline]
    pub fn is_drawn(&self) -> bool {
        self.repetitions.is_some_and(|times| self.now.times >= times) || self.quiet_moves_left() == Some(0)
    }

    #[inline]
    pub fn is_repeated(&self) -> bool {
        self.now.is_repeated
    }

    /// Whether either rule is in force, so that every game ends.
    pub fn ends_games(&self) -> bool {
        self.repetitions.is_some() || self.quiet_moves.is_some()
    }

    #[inline]
    pub fn quiet_moves_left(&self) -> Option<u32> {
        self.quiet_moves.map(|limit| limit.saturating_sub(self.now.quiet))
    }

    pub fn lift_quiet_limit(&mut self) {
        self.quiet_moves = None;
    }

    /// Makes the present position the root of a search for the fastest win.
    pub fn begin_search(&mut self) {
        let spent = self.run().filter(|seen| Some(seen.times + 1) == self.repetitions);
        self.root = Some(SearchRoot { place: self.before.len(), spent: hash_of(spent) });
    }

    /// Outside a search, the key covers all that the rest of the game depends on. Inside one, it leaves
    /// the count of quiet moves to the caller.
    #[inline]
    pub fn key(&self, own_key: impl FnOnce() -> Option<u64>) -> u64 {
        let Some(root) = self.root else {
            let visited = if self.repetitions.is_some() { hash_of(self.run()) } else { 0 };
            // The rotation keeps the present position apart from its own term in the sum.
            return scramble(self.now.identity.wrapping_add(self.now.quiet.into())).rotate_left(1) ^ visited;
        };
        if root.spent != 0 && self.run_start() <= root.place {
            // The game's own key may fold mirror images, of which only one is spent.
            self.now.identity ^ root.spent
        } else {
            own_key().map_or(self.now.identity, |key| scramble(key).rotate_left(1))
        }
    }
}

/// The same in whatever order the positions come.
fn hash_of<'a>(positions: impl Iterator<Item = &'a Seen>) -> u64 {
    positions.map(|seen| scramble(seen.identity)).fold(0, u64::wrapping_add)
}
