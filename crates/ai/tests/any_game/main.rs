//! The players for any game, through the public API. Searches are limited by nodes, so results repeat.

mod broken;
mod contest;
mod dice;
mod exact;
mod graph;
mod limits;
mod lines;
mod margins;
mod maze;
mod mistakes;
mod nim;
mod pig;
mod repetition;
mod slices;
mod sliding;
mod strength;

use ai::{
    Limits,
    any_game::{Choice, Ending, Minimax, Player, Random, Request, TreeSearch, WinBlock, playable::Playable},
};
use board_core::{Game, MoveList, Position, Rules, Side};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn position(rules: Rules, moves: &str) -> Position {
    *Game::from_moves(rules, moves.parse::<MoveList>().unwrap()).unwrap().position()
}

fn minimax<S: Playable>(seed: u64) -> Minimax<S> {
    Minimax::new(seed).with_hash_bytes(1 << 20)
}

fn searchers<S: Playable + 'static>(seed: u64) -> [Box<dyn Player<S>>; 2] {
    [Box::new(minimax(seed)), Box::new(TreeSearch::new(seed))]
}

fn players<S: Playable + 'static>(seed: u64) -> [Box<dyn Player<S>>; 4] {
    let [minimax, tree_search] = searchers(seed);
    [Box::new(Random::new(seed)), Box::new(WinBlock::new(seed)), minimax, tree_search]
}

fn ask<S: Playable>(player: &mut dyn Player<S>, state: &S, limits: Limits) -> Choice<S::Move> {
    player.choose(&Request::new(state).with_limits(limits)).unwrap()
}

fn nodes(nodes: u64) -> Limits {
    Limits::NONE.with_nodes(nodes)
}

/// 1 if `side` has won, -1 if it has lost and 0 for a draw.
fn points(ending: Ending, side: Side) -> i32 {
    match ending {
        Ending::Win(winner) if winner == side => 1,
        Ending::Win(_) => -1,
        Ending::Draw => 0,
    }
}
