//! Games that break the trait's promises, or strain them.

use std::thread;

use ai::{
    Level, Limits, PlayerError, Score,
    any_game::{Ending, Player, Request, State},
};
use board_core::Side;

use crate::{ask, minimax, nodes, players, searchers};

/// These tests are optimised. A user's debug build needs up to four times as much, which is what Windows
/// and WebAssembly give a program.
const STACK_BYTES: usize = 256 << 10;

/// A game whose rules are set by its fields, and which carries `BALLAST` bytes.
#[derive(Clone)]
struct Odd<const BALLAST: usize = 0> {
    ply: u32,
    history: u64,
    width: u8,
    /// From this ply on there are no moves.
    stuck_at: u32,
    /// X wins at this ply.
    length: u32,
    /// Whether move 0 gives up.
    can_resign: bool,
    ending: Option<Ending>,
    /// Positions repeat after this many plies, if they have a key.
    period: Option<u32>,
    ballast: [u8; BALLAST],
}

fn endless<const BALLAST: usize>(width: u8) -> Odd<BALLAST> {
    Odd {
        ply: 0,
        history: 0,
        width,
        stuck_at: u32::MAX,
        length: u32::MAX,
        can_resign: false,
        ending: None,
        period: None,
        ballast: [0; BALLAST],
    }
}

impl<const BALLAST: usize> State for Odd<BALLAST> {
    type Move = u8;

    fn to_move(&self) -> Side {
        Side::ALL[self.ply as usize % 2]
    }

    fn moves(&self, out: &mut Vec<u8>) {
        out.extend((0..self.width).filter(|_| self.ply < self.stuck_at));
    }

    fn play(&mut self, chosen: u8) {
        if self.can_resign && chosen == 0 {
            self.ending = Some(Ending::Win(self.to_move().opponent()));
        }
        self.ply += 1;
        self.history = self.history.wrapping_mul(31).wrapping_add(chosen.into());
        std::hint::black_box(&mut self.ballast);
    }

    fn result(&self) -> Option<Ending> {
        self.ending.or((self.ply == self.length).then_some(Ending::Win(Side::X)))
    }

    fn estimate(&self) -> i32 {
        [i32::MIN, 0, i32::MAX][(self.history % 3) as usize]
    }

    fn key(&self) -> Option<u64> {
        self.period.map(|period| u64::from(self.ply % period))
    }

    fn priority(&self, chosen: u8) -> Option<i32> {
        [Some(i32::MIN), Some(i32::MAX), Some(0)][usize::from(chosen) % 3]
    }
}

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(test).unwrap().join().unwrap();
}

fn endless_games() -> Vec<Odd> {
    let mut games = Vec::new();
    for period in [None, Some(2), Some(6)] {
        games.extend([1, 2, 5].map(|width| Odd { period, ..endless(width) }));
        games.push(Odd { period, can_resign: true, ..endless(3) });
    }
    games
}

#[test]
fn no_player_moves_in_a_finished_or_stuck_game() {
    for mut player in players::<Odd>(0) {
        assert_eq!(
            player.choose(&Request::new(&Odd { length: 0, ..endless(2) })),
            Err(PlayerError::GameOver)
        );
        assert_eq!(
            player.choose(&Request::new(&Odd { stuck_at: 0, ..endless(2) })),
            Err(PlayerError::NoMoves)
        );
    }
}

#[test]
fn a_search_that_meets_a_stuck_position_says_so() {
    for stuck_at in 1..6 {
        let game: Odd = Odd { stuck_at, ..endless(2) };
        let request = Request::new(&game).with_limits(Limits::NONE);
        for mut player in searchers(0) {
            assert_eq!(player.choose(&request), Err(PlayerError::NoMoves));
        }
        assert_eq!(minimax(0).solve(&request), Err(PlayerError::NoMoves));
    }
}

#[test]
fn an_endless_game_gets_a_legal_move_within_a_limit() {
    on_a_small_stack(|| {
        for game in endless_games() {
            for limits in [nodes(0), nodes(300_000), Limits::NONE.with_depth(4)] {
                for mut player in players(0) {
                    let choice = ask(&mut player, &game, limits);
                    assert!(choice.chosen < game.width && choice.value().is_none(), "{choice:?}");
                }
            }
            assert!(ask(&mut minimax(0).with_level(Level::ALL[7]), &game, Limits::NONE).chosen < game.width);
        }
    });
}

#[test]
fn an_endless_game_is_an_error_without_a_limit() {
    for game in endless_games() {
        for limits in [Limits::NONE, Limits::NONE.with_depth(u32::MAX)] {
            let request = Request::new(&game).with_limits(limits);
            for mut player in searchers(0) {
                assert_eq!(player.choose(&request), Err(PlayerError::Endless));
            }
            assert_eq!(minimax(0).solve(&request), Err(PlayerError::Endless));
        }
    }
}

#[test]
fn long_games_and_large_states_fit_on_a_small_stack() {
    on_a_small_stack(|| {
        let large: Odd<20_000> = Odd { length: 250, ..endless(1) };
        for mut player in searchers(0) {
            assert_eq!(ask(&mut player, &large, Limits::NONE).score, Some(Score::Win(250)));
        }
        let beyond_reach: Odd<80> = Odd { length: 5_000, ..endless(1) };
        assert_eq!(ask(&mut minimax(0), &beyond_reach, Limits::NONE).value(), None);
    });
}
