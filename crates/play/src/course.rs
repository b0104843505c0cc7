//! Going forward and back through a game and its opening, with the time that each step earns.

use std::{mem, time::Duration};

use board_core::{Act, Decision, Game, OpeningError, Point, Side, Task};
use records::Record;

/// Taking increments back leaves a clock this much, so that an undo never decides a game. What it keeps is
/// only lent, or else undoing and moving again would fill a clock for ever.
const GRACE: Duration = Duration::from_secs(5);

pub fn task(record: &Record) -> Option<Task> {
    record.step().map(|step| step.task)
}

pub fn is_offering(record: &Record) -> bool {
    matches!(task(record), Some(Task::Offer { .. }))
}

pub fn offers(record: &Record) -> Vec<Point> {
    record.opening().iter().flat_map(|opening| opening.offers()).collect()
}

/// Whoever calls this exchanges the players after a swap.
pub fn advance(record: &mut Record, act: Act) -> Result<(), OpeningError> {
    let (player, index) = (record.turn(), record.game.move_count());
    match (record.opening(), act) {
        (Some(mut opening), _) => {
            opening.apply(&mut record.game, act)?;
            record.set_opening(Some(opening));
        }
        (None, Act::Place(point)) => drop(record.game.play(point)?),
        (None, Act::Decide(decision)) => return Err(OpeningError::NotOpen(decision)),
    }
    if let (Some(clocks), Act::Place(_)) = (&mut record.clocks, act) {
        // The move may stand in place of one from before the clocks started.
        clocks.untimed_moves = clocks.untimed_moves.min(index);
    }
    if matches!(act, Act::Decide(Decision::Offer(_))) {
        // The fifth moves together are one move.
        if is_offering(record) {
            return Ok(());
        }
        record.clocks.iter_mut().for_each(|clocks| clocks.has_timed_offers = true);
    }
    add_increment(record, player);
    Ok(())
}

/// Takes back the latest stone or fifth move. If it returns false there was none, or a choice came after it, and
/// the record is of no further use.
pub fn retreat(record: &mut Record) -> bool {
    let act = match record.opening() {
        Some(mut opening) => {
            let act = opening.undo(&mut record.game);
            record.set_opening(Some(opening));
            act
        }
        None => record.game.undo().map(Act::Place),
    };
    let has_earned = match act {
        Some(Act::Place(_)) => is_next_move_timed(record),
        Some(Act::Decide(Decision::Offer(_))) => {
            record.clocks.as_mut().is_some_and(|clocks| mem::take(&mut clocks.has_timed_offers))
        }
        _ => return false,
    };
    if has_earned {
        take_increment_back(record, record.turn());
    }
    true
}

/// A game that is played on from an earlier move must not redo the later ones: others made them.
pub fn forget_later_moves(record: &mut Record) {
    let start = Game::from_position(*record.game.start());
    record.game = start.with_moves(record.game.moves().to_vec()).expect("a game's own moves are legal");
}

/// Whether a move has been undone that the opening still allows.
pub fn can_redo(record: &Record) -> bool {
    let is_allowed =
        |&point: &Point| record.opening().is_none_or(|opening| opening.check(&record.game, point).is_ok());
    record.game.undone_moves().first().is_some_and(is_allowed)
}

pub fn redo(record: &mut Record) {
    if !can_redo(record) {
        return;
    }
    if is_next_move_timed(record) {
        add_increment(record, record.turn());
    }
    record.game.redo();
}

fn is_next_move_timed(record: &Record) -> bool {
    record.clocks.is_some_and(|clocks| record.game.move_count() >= clocks.untimed_moves)
}

fn add_increment(record: &mut Record, player: Side) {
    if let Some(clocks) = &mut record.clocks {
        let (left, lent) = (&mut clocks.left[player.index()], &mut clocks.lent[player.index()]);
        let repaid = clocks.control.increment.min(*lent);
        *lent -= repaid;
        *left = left.saturating_add(clocks.control.increment - repaid);
    }
}

fn take_increment_back(record: &mut Record, player: Side) {
    if let Some(clocks) = &mut record.clocks {
        let (left, lent) = (&mut clocks.left[player.index()], &mut clocks.lent[player.index()]);
        let least = GRACE.min(clocks.control.base);
        let taken = clocks.control.increment.min(left.saturating_sub(least));
        *left -= taken;
        *lent = lent.saturating_add(clocks.control.increment - taken);
    }
}
