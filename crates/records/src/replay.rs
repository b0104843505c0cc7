//! The steps that every reader shares: settling the rules, and replaying the moves.

use board_core::{Game, MoveError, Point, Position, Rule, Rules};

use crate::{Cause, Note, Place, ReadError, ReadOptions, Record, Verdict};

/// The rules of a game being read.
#[derive(Clone, Copy)]
pub struct Replay {
    pub rules: Rules,
    is_rule_assumed: bool,
}

impl Replay {
    /// The user's `options` come before what the file says, and that before the defaults.
    pub fn new(
        (width, height): (u8, u8),
        k: Option<u8>,
        rule: Option<Rule>,
        options: ReadOptions,
    ) -> Result<Replay, Cause> {
        let (k, rule) = (options.k.or(k).unwrap_or(width.min(height).min(5)), options.rule.or(rule));
        Ok(Replay {
            rules: Rules::new(width, height, k, rule.unwrap_or_default())?,
            is_rule_assumed: rule.is_none(),
        })
    }

    /// The point at `x` and `y` from 0, with `y` from the top, as other programs count.
    pub fn point_from_top(self, x: u8, y: u8) -> Point {
        Point::new(x.saturating_add(1), self.rules.height().saturating_sub(y))
    }

    pub fn run(self, start: Position, moves: &[Point]) -> Result<Record, ReadError> {
        let mut record = Record::new(Game::from_position(start));
        for (number, &point) in (1..).zip(moves) {
            let cause = match record.game.play(point) {
                Ok(_) => continue,
                Err(MoveError::Forbidden(..)) if number == moves.len() => {
                    record.foul = Some(point);
                    continue;
                }
                Err(MoveError::GameOver(_))
                    if self.is_rule_assumed && !record.game.position().board().is_full() =>
                {
                    Cause::NeedsRule
                }
                Err(error) => Cause::Move(error),
            };
            return Err(cause.at(Place::Move(number)));
        }
        record.notes.extend(self.is_rule_assumed.then_some(Note::RuleAssumed));
        Ok(record)
    }
}

/// The inverse of `Replay::point_from_top`, for a point on the board.
pub fn from_top(point: Point, rules: Rules) -> (u8, u8) {
    (point.column().saturating_sub(1), rules.height().saturating_sub(point.row()))
}

/// Takes the file's result, unless the moves have decided the game.
pub fn declare(record: &mut Record, verdict: Verdict) {
    match record.verdict_by_moves() {
        None => record.declared = Some(verdict),
        Some(by_moves) if by_moves.winner != verdict.winner => record.notes.push(Note::ResultOverruled),
        Some(_) => {}
    }
}
