//! Nim with a key of any kind.

use ai::any_game::{Ending, State};
use board_core::Side;

pub type Heaps = [u8; 4];

#[derive(Clone)]
pub struct Nim {
    pub heaps: Heaps,
    pub to_move: Side,
    pub key: fn(Heaps) -> Heaps,
}

impl Nim {
    pub fn new(heaps: Heaps, key: fn(Heaps) -> Heaps) -> Nim {
        Nim { heaps, to_move: Side::X, key }
    }
}

pub fn sorted(mut heaps: Heaps) -> Heaps {
    heaps.sort_unstable();
    heaps
}

impl State for Nim {
    type Move = (usize, u8);

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn moves(&self, out: &mut Vec<Self::Move>) {
        for (heap, size) in self.heaps.into_iter().enumerate() {
            out.extend((1..=size).map(|count| (heap, count)));
        }
    }

    fn play(&mut self, (heap, count): Self::Move) {
        self.heaps[heap] -= count;
        self.to_move = self.to_move.opponent();
    }

    fn result(&self) -> Option<Ending> {
        (self.heaps == [0; 4]).then_some(Ending::Win(self.to_move.opponent()))
    }

    fn key(&self) -> Option<u64> {
        Some(u32::from_le_bytes((self.key)(self.heaps)).into())
    }
}
