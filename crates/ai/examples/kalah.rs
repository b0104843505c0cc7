//! Kalah, which has extra turns and no use for `Board`.
//!
//! `cargo run --release -p ai --example kalah`

mod common;

use std::{
    cmp::Ordering,
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    process::ExitCode,
};

use ai::any_game::{Ending, State};
use board_core::{BySide, Side};
use clap::Parser;

use self::common::{Example, Options, Search};

const PITS: usize = 6;
/// A side's row is its pits, in the order of sowing, and then its store.
const STORE: usize = PITS;

#[derive(Clone, PartialEq, Hash)]
struct Kalah {
    rows: BySide<[u8; PITS + 1]>,
    to_move: Side,
}

impl Default for Kalah {
    fn default() -> Kalah {
        Kalah { rows: BySide::from_fn(|_| [4, 4, 4, 4, 4, 4, 0]), to_move: Side::X }
    }
}

impl State for Kalah {
    /// One of the mover's pits, from 1.
    type Move = usize;

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn moves(&self, out: &mut Vec<usize>) {
        out.extend((1..=PITS).filter(|pit| self.rows[self.to_move][pit - 1] > 0));
    }

    fn play(&mut self, pit: usize) {
        let mover = self.to_move;
        let mut side = mover;
        let mut place = pit - 1;
        for _ in 0..std::mem::take(&mut self.rows[mover][place]) {
            place += 1;
            if place > STORE || (place == STORE && side != mover) {
                side = side.opponent();
                place = 0;
            }
            self.rows[side][place] += 1;
        }
        if place == STORE {
            return;
        }
        let opposite = self.rows[side.opponent()][PITS - 1 - place];
        if side == mover && self.rows[mover][place] == 1 && opposite > 0 {
            self.rows[mover][STORE] += opposite + 1;
            self.rows[mover][place] = 0;
            self.rows[mover.opponent()][PITS - 1 - place] = 0;
        }
        self.to_move = mover.opponent();
    }

    fn result(&self) -> Option<Ending> {
        if self.rows.iter().all(|(_, row)| row[..PITS] != [0; PITS]) {
            return None;
        }
        let seeds = self.rows.map(|row| row.iter().sum::<u8>());
        Some(match seeds.x.cmp(&seeds.o) {
            Ordering::Greater => Ending::Win(Side::X),
            Ordering::Less => Ending::Win(Side::O),
            Ordering::Equal => Ending::Draw,
        })
    }

    fn estimate(&self) -> i32 {
        i32::from(self.rows[self.to_move][STORE]) - i32::from(self.rows[self.to_move.opponent()][STORE])
    }

    fn key(&self) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        Some(hasher.finish())
    }

    /// A move that earns another comes first.
    fn priority(&self, pit: usize) -> Option<i32> {
        let seeds = usize::from(self.rows[self.to_move][pit - 1]);
        Some(i32::from(pit - 1 + seeds == STORE))
    }
}

impl fmt::Display for Kalah {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pits = |side| self.rows[side][..PITS].iter().map(|seeds| format!("[{seeds:2}]"));
        writeln!(f, "O's pit   6   5   4   3   2   1")?;
        writeln!(f, "        {}", pits(Side::O).rev().collect::<String>())?;
        writeln!(f, "  O [{:2}]{:24}[{:2}] X", self.rows.o[STORE], "", self.rows.x[STORE])?;
        writeln!(f, "        {}", pits(Side::X).collect::<String>())?;
        write!(f, "X's pit   1   2   3   4   5   6")
    }
}

impl Example for Kalah {
    const HELP: &str = "Kalah: sow the seeds of one of your pits, one by one, towards your store and on round the board.\n\
                        Ending in your store earns another move. Ending in an empty pit of yours captures the one opposite.\n\
                        When a side's pits are empty, whoever has more seeds in store and pits wins. Type a pit, 1 to 6.";
    const SEARCH: Search = Search::Minimax;
}

fn main() -> ExitCode {
    common::exit(Options::parse().run::<Kalah>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::{contest, dialogue::transcript};

    fn after(x: [u8; 7], o: [u8; 7], pit: usize) -> Kalah {
        let mut game = Kalah { rows: BySide::new(x, o), to_move: Side::X };
        game.play(pit);
        game
    }

    #[test]
    fn a_lap_skips_the_other_store_and_captures_in_the_emptied_pit() {
        let game = after([0, 13, 0, 0, 0, 0, 0], [0, 0, 0, 0, 5, 0, 9], 2);
        assert_eq!(game.rows, BySide::new([1, 0, 1, 1, 1, 1, 8], [1, 1, 1, 1, 0, 1, 9]));
        assert_eq!(game.to_move, Side::O);
    }

    #[test]
    fn seeds_left_in_the_pits_count_for_their_side() {
        let ending = |left| after([0, 0, 0, 0, 0, 1, 9], [left, 0, 0, 0, 0, 0, 5], 6).result().unwrap();
        assert_eq!([4, 5, 6].map(ending), [Ending::Win(Side::X), Ending::Draw, Ending::Win(Side::O)]);
    }

    #[test]
    fn ending_in_the_store_earns_another_move() {
        let printed = transcript::<Kalah>("3\n3\n");
        assert!(printed.contains("\"3\" is not a legal move. You can play: 1 2 4 5 6"), "{printed}");
        assert!(!printed.contains("O plays"), "{printed}");
        assert!(transcript::<Kalah>("3 6\n").contains("O plays"));
    }

    #[test]
    fn the_rules_pass_the_check() {
        ai::any_game::check(&Kalah::default(), 100).unwrap();
    }

    #[test]
    fn the_computer_beats_win_block() {
        assert!(contest::wins_in_100::<Kalah>(2_000) >= 95);
    }
}
