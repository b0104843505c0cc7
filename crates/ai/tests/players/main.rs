//! The players, through the public API. Searches are limited by nodes, so results repeat.

mod brute;
mod candidates;
mod exact;
mod minimax;
mod opening;
mod problems;
mod simple;
mod solver;
mod study;

use ai::{Choice, Limits, Minimax, Player, Request};
use board_core::{Game, MoveList, Outcome, Rule, Rules, Side};

fn game(rules: Rules, moves: &str) -> Game {
    Game::from_moves(rules, moves.parse::<MoveList>().unwrap()).unwrap()
}

fn square(side: u8, k: u8, rule: Rule) -> Rules {
    Rules::new(side, side, k, rule).unwrap()
}

fn minimax(seed: u64) -> Minimax {
    Minimax::new(seed).with_hash_bytes(2 << 20)
}

fn ask(player: &mut dyn Player, game: &Game, nodes: u64) -> Choice {
    player.choose(&Request::new(game).with_limits(Limits::NONE.with_nodes(nodes))).unwrap()
}

/// Plays `game` out with `first` on `side`, each with its nodes. Returns 1 if `first` wins, -1 if
/// it loses and 0 for a draw.
fn duel(mut game: Game, side: Side, first: (&mut dyn Player, u64), second: (&mut dyn Player, u64)) -> i32 {
    while game.outcome().is_none() {
        let choice = if game.to_move() == side {
            ask(first.0, &game, first.1)
        } else {
            ask(second.0, &game, second.1)
        };
        game.play(choice.point).unwrap();
    }
    game.outcome().and_then(Outcome::winner).map_or(0, |winner| if winner == side { 1 } else { -1 })
}

fn side_in(round: u64) -> Side {
    Side::ALL[round as usize % 2]
}
