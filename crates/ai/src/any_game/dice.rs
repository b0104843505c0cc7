use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::playable::Playable;

/// Random numbers that follow from a seed: for the rolls of a real game, and for a [`Guide`](super::Guide).
///
/// They are no part of any position, so no player can see a roll before it is made.
///
/// ```
/// use ai::any_game::Dice;
///
/// let mut dice = Dice::new(7);
/// assert!(dice.below(6) < 6);
/// ```
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Dice whose falls follow from `seed`.
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Makes the roll that is due in `game`, and returns it. `None` if a side is to choose or the game is over.
    pub fn roll<S: Playable>(&mut self, game: &mut S) -> Option<S::Roll> {
        if game.result().is_some() {
            return None;
        }
        let mut rolls = Vec::new();
        game.rolls(&mut rolls);
        let rolled = self.by_weight(&rolls)?;
        game.roll(rolled);
        Some(rolled)
    }

    /// A number from 0 up to, but without, `limit`. It is 0 if the limit is.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit.max(1))
    }

    /// Puts `items` in a random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.random()
    }

    /// `items` must not be empty.
    #[inline]
    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    #[inline]
    pub(super) fn by_weight<R: Copy>(&mut self, rolls: &[(R, u32)]) -> Option<R> {
        if rolls.is_empty() {
            return None;
        }
        let mut left = self.0.random_range(0..total_weight(rolls));
        for &(rolled, weight) in rolls {
            let Some(rest) = left.checked_sub(weight.into()) else { return Some(rolled) };
            left = rest;
        }
        None
    }
}

pub fn total_weight<R>(rolls: &[(R, u32)]) -> u64 {
    rolls.iter().map(|&(_, weight)| u64::from(weight)).sum()
}
