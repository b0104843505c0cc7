//! The tree search's playouts in Hex on one thread and on two, and both searches against perfect Pig.

#[path = "../examples/hex/game.rs"]
mod hex;
#[path = "../tests/any_game/pig.rs"]
mod pig;

use std::time::Instant;

use ai::{
    Limits, PlayerError,
    any_game::{Minimax, Player, Request, TreeSearch},
};

use self::{
    hex::{FillAtRandom, Hex},
    pig::{NeverHold, chance_of},
};

/// A tree that is full stops growing and gets faster, so sharing the memory would flatter two threads.
const BYTES_A_THREAD: usize = 64 << 20;

/// The median of five searches of one second.
fn playouts_a_second(threads: usize) -> Result<f64, PlayerError> {
    let mut rates = Vec::new();
    for seed in 0..5 {
        let search = TreeSearch::new(seed).with_tree_bytes(threads * BYTES_A_THREAD);
        let mut player = search.thinker().with_guide(FillAtRandom).with_threads(threads);
        let started = Instant::now();
        let choice = player.choose(&Request::new(&Hex::default()))?;
        rates.push(choice.playouts.unwrap_or(0) as f64 / started.elapsed().as_secs_f64());
    }
    rates.sort_by(f64::total_cmp);
    Ok(rates[2])
}

fn main() -> Result<(), PlayerError> {
    let (one, two) = (playouts_a_second(1)?, playouts_a_second(2)?);
    println!("Hex: {one:.0} playouts a second on one thread, and {:.2} times as many on two", two / one);
    for nodes in [20_000, 100_000] {
        let limits = Limits::NONE.with_nodes(nodes);
        let chances = [
            ("Minimax", chance_of::<30>(&mut Minimax::new(0).with_hash_bytes(1 << 20), limits)),
            ("TreeSearch", chance_of::<30>(&mut TreeSearch::new(0), limits)),
            (
                "TreeSearch with a guide",
                chance_of::<30>(&mut TreeSearch::new(0).thinker().with_guide(NeverHold), limits),
            ),
        ];
        for (name, chance) in chances {
            println!("Pig to 30 at {nodes} nodes: {name} wins {:.2}% against perfect play", 100.0 * chance);
        }
    }
    Ok(())
}
