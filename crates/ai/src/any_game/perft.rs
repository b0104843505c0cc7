use super::{Ply, playable::Playable, walk};

/// The number of ways to play exactly `depth` moves from `state`, with a roll counted as a move. A game
/// that ends sooner is not counted. Compare it with published counts to test your rules.
///
/// ```
/// use board_core::{Position, Rules};
///
/// assert_eq!(ai::any_game::perft(&Position::new(Rules::TIC_TAC_TOE), 6), 54_720);
/// ```
pub fn perft<S: Playable>(state: &S, depth: u32) -> u64 {
    count(&mut state.clone(), depth, &mut Vec::new())
}

/// `spare` holds lists that are not in use, so that few are allocated.
fn count<S: Playable>(state: &mut S, depth: u32, spare: &mut Vec<Vec<S::Move>>) -> u64 {
    if depth == 0 {
        return 1;
    }
    if state.result().is_some() {
        return 0;
    }
    let rolls = walk::rolls_due(state);
    let mut moves = spare.pop().unwrap_or_default();
    moves.clear();
    if rolls.is_empty() {
        state.moves(&mut moves);
    }
    let plies =
        rolls.iter().map(|&(rolled, _)| Ply::Roll(rolled)).chain(moves.iter().copied().map(Ply::Move));
    let ways = if depth == 1 {
        (rolls.len() + moves.len()) as u64
    } else {
        plies.map(|ply| walk::after_ply(state, ply, |next| count(next, depth - 1, spare))).sum()
    };
    spare.push(moves);
    ways
}
