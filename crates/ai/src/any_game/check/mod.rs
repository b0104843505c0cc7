//! Finds the usual mistakes in a game's rules, by playing it at random.

mod estimates;
mod keys;
mod mistake;
mod replay;

pub use self::mistake::{Fault, Mistake};
use super::{Dice, playable::Playable, ply::PlyOf, walk};

/// A random game is cut off at this length.
const MAX_GAME_PLIES: usize = 1_000;

type Checked<S> = Result<(), Mistake<<S as Playable>::Move, <S as Playable>::Roll>>;
type Line<S> = Vec<PlyOf<S>>;

/// Plays `games` random games from `start`, and names the first [`Fault`] that it finds in the rules, with
/// the moves that lead to it. Call it from a test, with a few hundred games. The games are the same on
/// every run.
///
/// It can find only what those games meet, so check from late positions too. It judges an estimate by how
/// the games end, which takes 100 games or more.
///
/// ```
/// use board_core::{Position, Rules};
///
/// ai::any_game::check(&Position::new(Rules::TIC_TAC_TOE), 200).unwrap();
/// ```
///
/// # Errors
/// The game has a mistake.
pub fn check<S: Playable>(start: &S, games: usize) -> Result<(), Mistake<S::Move, S::Roll>> {
    let dice = &mut Dice::new(0);
    let lines = (0..games).map(|_| replay::random_game(start, dice)).collect::<Result<Vec<_>, _>>()?;
    // Each check relies on those before it.
    for line in &lines {
        replay::check_undo(start, line, dice)?;
    }
    keys::check(start, &lines, dice)?;
    estimates::check(start, &lines)?;
    // With dice, a game that could go on for ever may still be sure to end.
    if !S::HAS_DICE && start.result().is_none() && walk::is_endless(start, dice, || false) {
        return Err(Mistake::new(Fault::Endless, Vec::new()));
    }
    Ok(())
}

fn after_line<S: Playable>(start: &S, line: &[PlyOf<S>]) -> S {
    let mut state = start.clone();
    for ply in line {
        ply.apply(&mut state);
    }
    state
}
