//! `check` on games with one mistake each, and on games with none.

use std::sync::atomic::{AtomicU32, Ordering};

use ai::any_game::{Ending, Fault, Ply, State, WithDice, check, perft};
use board_core::{BySide, Position, Rules, Side};
use proptest::prelude::*;

use crate::{
    graph::any_graph,
    nim::{Nim, sorted},
    pig::Pig,
    seeded,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    UndoKeepsTheTurn,
    UndoKeepsTheBonus,
    KeyWithoutPurses,
    RandomBonus,
    NoPass,
    Backwards,
    AlwaysForX,
    AlwaysForO,
    Huge,
}

/// The sides take coins from either end of a row. A side's bonus, for each 9, is paid only at the end.
#[derive(Clone)]
struct Coins {
    slip: Slip,
    left: usize,
    right: usize,
    purses: BySide<i32>,
    bonuses: BySide<i32>,
    to_move: Side,
}

const ROW: [i32; 15] = [3, 9, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7];
static CALLS: AtomicU32 = AtomicU32::new(0);

fn coins(slip: Slip) -> Coins {
    Coins {
        slip,
        left: 0,
        right: ROW.len(),
        purses: BySide::new(0, 4),
        bonuses: BySide::default(),
        to_move: Side::X,
    }
}

impl State for Coins {
    /// Whether to take from the left.
    type Move = bool;

    const UNDO: Option<fn(&mut Coins, bool)> = Some(|game, from_left| {
        let mover = game.to_move.opponent();
        game.left -= usize::from(from_left);
        game.right += usize::from(!from_left);
        let coin = ROW[if from_left { game.left } else { game.right - 1 }];
        game.purses[mover] -= coin;
        game.bonuses[mover] -= i32::from(coin == 9 && game.slip != Slip::UndoKeepsTheBonus);
        if game.slip != Slip::UndoKeepsTheTurn {
            game.to_move = mover;
        }
    });

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn moves(&self, out: &mut Vec<bool>) {
        if self.slip != Slip::NoPass || (self.left, self.right) != (4, 11) {
            out.extend([true, false]);
        }
    }

    fn play(&mut self, from_left: bool) {
        let coin = ROW[if from_left { self.left } else { self.right - 1 }];
        self.left += usize::from(from_left);
        self.right -= usize::from(!from_left);
        self.purses[self.to_move] += coin;
        let is_lucky =
            self.slip == Slip::RandomBonus && CALLS.fetch_add(1, Ordering::Relaxed).is_multiple_of(101);
        self.bonuses[self.to_move] += i32::from(coin == 9) + 5 * i32::from(is_lucky);
        self.to_move = self.to_move.opponent();
    }

    fn result(&self) -> Option<Ending> {
        let lead = self.purses.x + self.bonuses.x - self.purses.o - self.bonuses.o;
        (self.left == self.right).then_some(Ending::Win(if lead > 0 { Side::X } else { Side::O }))
    }

    fn estimate(&self) -> i32 {
        let lead = self.purses[self.to_move] - self.purses[self.to_move.opponent()];
        match self.slip {
            Slip::Backwards => -lead,
            Slip::AlwaysForX => self.purses.x - self.purses.o,
            Slip::AlwaysForO => self.purses.o - self.purses.x,
            Slip::Huge => 10_000 * lead,
            Slip::KeyWithoutPurses => 0,
            _ => lead,
        }
    }

    fn key(&self) -> Option<u64> {
        let lead = self.purses.x + self.bonuses.x - self.purses.o - self.bonuses.o;
        let lead = if self.slip == Slip::KeyWithoutPurses { 0 } else { lead as u64 };
        // These two slips must be found from the result alone.
        let has_key = !matches!(self.slip, Slip::UndoKeepsTheBonus | Slip::RandomBonus);
        has_key.then_some(lead << 16 | (self.left << 8 | self.right) as u64)
    }
}

fn after<S: State>(start: &S, line: &[Ply<S::Move>]) -> S {
    let mut state = start.clone();
    line.iter().for_each(|ply| ply.apply(&mut state));
    state
}

#[test]
fn each_mistake_is_named() {
    for (slip, fault) in [
        (Slip::None, None),
        (Slip::UndoKeepsTheTurn, Some(Fault::Undo)),
        (Slip::UndoKeepsTheBonus, Some(Fault::Undo)),
        (Slip::KeyWithoutPurses, Some(Fault::Key)),
        (Slip::RandomBonus, Some(Fault::Random)),
        (Slip::NoPass, Some(Fault::NoMoves)),
        (Slip::Backwards, Some(Fault::EstimateSign)),
        (Slip::AlwaysForX, Some(Fault::EstimateView)),
        (Slip::AlwaysForO, Some(Fault::EstimateView)),
        (Slip::Huge, Some(Fault::EstimateRange)),
    ] {
        assert_eq!(check(&coins(slip), 200).err().map(|mistake| mistake.fault), fault, "{slip:?}");
    }
}

#[test]
fn the_moves_lead_to_the_mistake() {
    let reached = |slip| after(&coins(slip), &check(&coins(slip), 200).unwrap_err().line);
    let stuck = reached(Slip::NoPass);
    assert_eq!((stuck.left, stuck.right), (4, 11));
    assert!(reached(Slip::Huge).estimate().abs() > 30_000);
    assert_eq!(reached(Slip::AlwaysForX).to_move, Side::O);
}

#[test]
fn a_key_may_fold_symmetries_but_not_leave_out_a_heap() {
    check(&Nim::new([3, 5, 6, 2], sorted), 200).unwrap();
    let start = Nim::new([3, 5, 6, 0], |[first, second, ..]| [first, second, 0, 0]);
    let mistake = check(&start, 200).unwrap_err();
    let [one, other] = [&mistake.line, &mistake.other_line].map(|line| after(&start, line));
    assert!(one.key() == other.key() && one.heaps != other.heaps);
    let message = mistake.to_string();
    assert!(
        message.starts_with("`key` leaves something out") && message.contains("\nand after [("),
        "{message}"
    );
}

#[test]
fn a_key_may_fold_only_some_positions() {
    let folds_late = |heaps: [u8; 4]| if heaps[0] < 2 { sorted(heaps) } else { heaps };
    check(&Nim::new([3, 5, 6, 2], folds_late), 200).unwrap();
}

#[test]
fn sound_games_pass() {
    check(&WithDice(Pig::<30>::default()), 200).unwrap();
    for rules in [Rules::TIC_TAC_TOE, Rules::GOMOKU_9] {
        check(&Position::new(rules), 100).unwrap();
    }
}

#[test]
fn perft_counts_rolls_as_moves() {
    // After a 1 the other side rolls, and after any of the five other faces there are two moves.
    assert_eq!([0, 1, 2].map(|depth| perft(&WithDice(Pig::<30>::default()), depth)), [1, 6, 6 + 5 * 2]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_sound_graph_is_faulted_for_nothing_but_its_random_estimate(graph in any_graph::<true>()) {
        let fault = check(&graph, 50).err().map(|mistake| mistake.fault);
        prop_assert!(matches!(fault, None | Some(Fault::EstimateSign | Fault::EstimateView)), "{:?}", fault);
    }
}
