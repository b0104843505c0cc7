//! `--after`: a game as it stood after some of its moves.

use app::Failure;
use records::{GameTree, Record};
use terminal::expecting;
use words::{fold, key, message};

#[derive(Clone, Copy, clap::Args)]
pub struct Moment {
    #[arg(long, value_name = "N", help = key!("option-after").name())]
    #[arg(value_parser = expecting(key!("expects-after"), |text: &str| fold(text).parse::<usize>()))]
    pub after: Option<usize>,
}

pub fn check_reached(number: usize, count: usize) -> Result<(), Failure> {
    if number > count {
        return Err(Failure::Usage(message!("study-too-few-moves", number = number, count = count)));
    }
    Ok(())
}

/// `record` is the main line of `tree`, and is longer than `moves`. The notes and variations up to that moment
/// stay, and the result goes.
pub fn cut(record: &Record, tree: &GameTree, moves: usize) -> (Record, GameTree) {
    let earlier = record.after(moves);
    let mut cut = tree.clone();
    cut.info = GameTree::from(&earlier).info;
    let mut placings = tree.main_line().filter(|&node| tree.action(node).mover().is_some());
    let last_kept = placings.nth(moves).and_then(|first_lost| tree.parent(first_lost));
    for child in last_kept.into_iter().flat_map(|node| tree.children(node)) {
        // A child of the tree's own node is always there to remove.
        let _ = cut.remove(child);
    }
    (earlier, cut.compacted())
}
