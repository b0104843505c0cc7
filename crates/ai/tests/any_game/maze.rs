//! Random games with margins, dice or cycles. As in `graph`, sides move in any order, and the estimates,
//! priorities and captures are as misleading as they can be.

use std::sync::Arc;

use ai::any_game::{DiceState, Ending, Extras, Repeats, State};
use board_core::Side;
use proptest::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub to_move: Side,
    pub ending: Option<Ending>,
    pub margin: u16,
    /// The rooms that it leads to, each with its weight as a roll.
    pub doors: Vec<(usize, u32)>,
    /// Whether a roll picks the door, in a game with dice.
    pub is_rolled: bool,
    /// Whether a move into it is quiet. Any other is a capture, and leads on to later rooms only.
    pub is_quiet: bool,
    estimate: i32,
}

/// `REPETITIONS` and `QUIET_MOVES` are 0 where there is no such rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze<const MARGIN: bool = false, const REPETITIONS: u32 = 0, const QUIET_MOVES: u32 = 0> {
    pub rooms: Arc<[Room]>,
    pub here: usize,
    pub has_key: bool,
}

/// A door leads up to `back` rooms back, but never to before the last room that is not quiet.
pub fn any_maze<const M: bool, const R: u32, const Q: u32>(
    size: usize,
    back: isize,
) -> impl Strategy<Value = Maze<M, R, Q>> {
    let side = || prop::sample::select(&Side::ALL[..]);
    let ending = || prop_oneof![2 => side().prop_map(Ending::Win), 1 => Just(Ending::Draw)];
    let margin = prop_oneof![4 => 0..6u16, 1 => any::<u16>()];
    let doors = prop::collection::btree_map(-back..5, prop_oneof![8 => 1..7u32, 1 => any::<u32>()], 1..4);
    let flags = (prop::bool::weighted(0.15), any::<bool>(), prop::bool::weighted(0.85));
    let room = (side(), ending(), margin, doors, flags, -50..50);
    (prop::collection::vec(room, 4..size), any::<bool>()).prop_map(move |(drafts, has_key)| {
        let last = drafts.len() - 1;
        let mut earliest = 0;
        let rooms = drafts.into_iter().enumerate().map(|(index, draft)| {
            let (to_move, ending, margin, leaps, (ends_early, is_rolled, is_quiet), estimate) = draft;
            if !is_quiet {
                earliest = index + 1;
            }
            let target = |leap: isize| {
                index.saturating_add_signed(leap + isize::from(leap >= 0)).clamp(earliest.min(last), last)
            };
            let mut doors: Vec<_> = leaps.into_iter().map(|(leap, weight)| (target(leap), weight)).collect();
            doors.dedup_by_key(|&mut (target, _)| target);
            let ending = (index > 0 && (ends_early || index + 2 > last)).then_some(ending);
            Room { to_move, ending, margin, doors, is_rolled, is_quiet, estimate }
        });
        Maze { rooms: rooms.collect(), here: 0, has_key }
    })
}

impl<const M: bool, const R: u32, const Q: u32> Maze<M, R, Q> {
    pub fn room(&self) -> &Room {
        &self.rooms[self.here]
    }

    pub fn targets(&self) -> Vec<usize> {
        self.room().doors.iter().map(|&(target, _)| target).collect()
    }

    pub fn at(&self, here: usize) -> Self {
        Maze { here, ..self.clone() }
    }

    fn enter(&mut self, target: usize) {
        assert!(self.room().ending.is_none() && self.room().doors.iter().any(|door| door.0 == target));
        self.here = target;
    }

    fn captures(&self, out: &mut Vec<usize>) {
        out.extend(self.targets().into_iter().filter(|&target| !self.rooms[target].is_quiet));
    }
}

impl<const M: bool, const R: u32, const Q: u32> State for Maze<M, R, Q> {
    type Move = usize;

    const EXTRAS: Extras<Self> = {
        let extras = Extras::NONE.with_captures(Self::captures);
        if M { extras.with_margin(|maze: &Self| maze.room().margin) } else { extras }
    };

    fn to_move(&self) -> Side {
        self.room().to_move
    }

    fn moves(&self, out: &mut Vec<usize>) {
        out.extend(self.targets());
    }

    fn play(&mut self, target: usize) {
        self.enter(target);
    }

    fn result(&self) -> Option<Ending> {
        self.room().ending
    }

    fn estimate(&self) -> i32 {
        self.room().estimate
    }

    fn key(&self) -> Option<u64> {
        self.has_key.then_some(self.here as u64)
    }

    fn priority(&self, target: usize) -> Option<i32> {
        Some(self.rooms[target].estimate % 3)
    }
}

impl<const M: bool, const R: u32, const Q: u32> Repeats for Maze<M, R, Q> {
    const REPETITIONS: Option<u32> = if R > 0 { Some(R) } else { None };
    const QUIET_MOVES: Option<u32> = if Q > 0 { Some(Q) } else { None };

    fn identity(&self) -> u64 {
        self.here as u64
    }

    fn is_quiet(&self, target: usize) -> bool {
        self.rooms[target].is_quiet
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RolledMaze(pub Maze);

impl DiceState for RolledMaze {
    type Move = usize;
    type Roll = usize;

    fn to_move(&self) -> Side {
        self.0.room().to_move
    }

    fn rolls(&self, out: &mut Vec<(usize, u32)>) {
        assert!(out.is_empty() && self.result().is_none());
        if self.0.room().is_rolled {
            out.extend(&self.0.room().doors);
            // No search may try a roll that cannot come.
            out.push((usize::MAX, 0));
        }
    }

    fn roll(&mut self, target: usize) {
        assert!(self.0.room().is_rolled);
        self.0.enter(target);
    }

    fn moves(&self, out: &mut Vec<usize>) {
        assert!(out.is_empty() && self.result().is_none() && !self.0.room().is_rolled);
        out.extend(self.0.targets());
    }

    fn play(&mut self, target: usize) {
        assert!(!self.0.room().is_rolled);
        self.0.enter(target);
    }

    fn result(&self) -> Option<Ending> {
        self.0.room().ending
    }

    fn winning_chance(&self) -> f32 {
        (0.5 + self.0.room().estimate as f32 / 80.0).clamp(0.0, 1.0)
    }

    fn key(&self) -> Option<u64> {
        State::key(&self.0)
    }
}
