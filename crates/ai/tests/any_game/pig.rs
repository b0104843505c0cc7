//! The dice game Pig, and how well a player does against its optimal policy.

use ai::{
    Limits,
    any_game::{Dice, DiceState, Ending, Guide, Player, Request, WithDice},
};
use board_core::{BySide, Side};

/// A turn begins with a roll. A 1 loses its points, and after any other the side may roll again or hold.
#[derive(Clone, PartialEq)]
pub struct Pig<const GOAL: usize> {
    banked: BySide<usize>,
    at_stake: usize,
    to_move: Side,
    is_rolling: bool,
}

impl<const GOAL: usize> Pig<GOAL> {
    /// X is to choose.
    pub fn new(own: usize, other: usize, at_stake: usize) -> WithDice<Self> {
        WithDice(Pig { banked: BySide::new(own, other), at_stake, to_move: Side::X, is_rolling: false })
    }
}

impl<const GOAL: usize> Default for Pig<GOAL> {
    fn default() -> Self {
        Pig { banked: BySide::default(), at_stake: 0, to_move: Side::X, is_rolling: true }
    }
}

impl<const GOAL: usize> DiceState for Pig<GOAL> {
    /// Whether to hold.
    type Move = bool;
    type Roll = usize;

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn rolls(&self, out: &mut Vec<(usize, u32)>) {
        out.extend((1..=6).filter(|_| self.is_rolling).map(|die| (die, 1)));
    }

    fn roll(&mut self, die: usize) {
        self.at_stake = if die == 1 { 0 } else { self.at_stake + die };
        self.is_rolling = false;
        if die == 1 {
            self.play(true);
        }
    }

    fn moves(&self, out: &mut Vec<bool>) {
        out.extend([false, true]);
    }

    fn play(&mut self, holds: bool) {
        if holds {
            self.banked[self.to_move] += std::mem::take(&mut self.at_stake);
            self.to_move = self.to_move.opponent();
        }
        self.is_rolling = true;
    }

    fn result(&self) -> Option<Ending> {
        (self.banked[self.to_move] + self.at_stake >= GOAL).then_some(Ending::Win(self.to_move))
    }

    fn key(&self) -> Option<u64> {
        let parts = [self.banked.x, self.banked.o, self.at_stake, self.is_rolling.into()];
        Some(parts.iter().fold(0, |key, &part| key << 8 | part as u64))
    }
}

/// Plays games out with both sides rolling until they win or lose the turn.
pub struct NeverHold;

impl<const GOAL: usize> Guide<WithDice<Pig<GOAL>>> for NeverHold {
    fn play_out(&self, game: &WithDice<Pig<GOAL>>, dice: &mut Dice) -> Option<f32> {
        let mut pig = game.0.clone();
        while pig.result().is_none() {
            pig.roll(1 + dice.below(6));
        }
        Some(f32::from(pig.to_move == game.0.to_move))
    }
}

/// By the mover's banked points, the other side's, and those at stake.
type ByState<T, const GOAL: usize> = Vec<[[T; GOAL]; GOAL]>;

/// X's chance from the start, as the mean of going first and second, against an opponent that plays
/// perfectly against it. `holds` is X's policy, and `None` is the optimal one. It iterates the values.
pub fn chance_against_best<const GOAL: usize>(holds: Option<&ByState<bool, GOAL>>) -> f64 {
    // For each side, its chance just before it rolls.
    let mut rolling: BySide<ByState<f64, GOAL>> = BySide::from_fn(|_| vec![[[0.5; GOAL]; GOAL]; GOAL]);
    for _ in 0..40 {
        for (own, other) in (0..GOAL * GOAL).rev().map(|both| (both / GOAL, both % GOAL)) {
            for (side, stake) in
                Side::ALL.into_iter().flat_map(|side| (0..GOAL - own).rev().map(move |stake| (side, stake)))
            {
                let holding = |stake: usize| 1.0 - rolling[side.opponent()][other][own + stake][0];
                let choosing = |stake: usize| match holds.filter(|_| side == Side::X) {
                    _ if own + stake >= GOAL => 1.0,
                    Some(holds) if holds[own][other][stake] => holding(stake),
                    Some(_) => rolling[side][own][other][stake],
                    None => holding(stake).max(rolling[side][own][other][stake]),
                };
                let chance = (holding(0) + (2..=6).map(|die| choosing(stake + die)).sum::<f64>()) / 6.0;
                rolling[side][own][other][stake] = chance;
            }
        }
    }
    (rolling.x[0][0][0] + 1.0 - rolling.o[0][0][0]) / 2.0
}

/// Asks `player` about every position, and gives the chance that its answers have.
pub fn chance_of<const GOAL: usize>(player: &mut dyn Player<WithDice<Pig<GOAL>>>, limits: Limits) -> f64 {
    let mut holds = vec![[[false; GOAL]; GOAL]; GOAL];
    for (own, other) in (0..GOAL * GOAL).map(|both| (both / GOAL, both % GOAL)) {
        for (at_stake, holds) in holds[own][other].iter_mut().enumerate().take(GOAL - own).skip(2) {
            let game = Pig::new(own, other, at_stake);
            player.forget();
            *holds = player.choose(&Request::new(&game).with_limits(limits)).unwrap().chosen;
        }
    }
    chance_against_best(Some(&holds))
}
