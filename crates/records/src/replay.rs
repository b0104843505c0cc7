//! The steps that every reader shares: settling the rules, and replaying the moves.

use board_core::{Game, MoveError, Point, Position, Rule, Rules};

use crate::{Cause, Note, Place, ReadError, ReadOptions, Record, Verdict};

/// The rules of a game being read.
#[derive(Clone, Copy)]
pub struct Replay {
    pub rules: Rules,
    pub is_rule_assumed: bool,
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

    /// For a file that suggests `rule` without naming it.
    pub fn assuming(mut self, rule: Rule) -> Replay {
        if self.is_rule_assumed {
            self.rules = self.rules.with_rule(rule).unwrap_or(self.rules);
        }
        self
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
                Err(MoveError::GameOver(_) | MoveError::Forbidden(..))
                    if self.is_rule_assumed && !record.game.position().board().is_full() =>
                {
                    if self.rules.rule() == Rule::Renju { Cause::NotRenju } else { Cause::NeedsRule }
                }
                Err(error) => return Err(refusal(error, number)),
            };
            return Err(cause.at(Place::Move(number)));
        }
        record.notes.extend(self.is_rule_assumed.then_some(Note::RuleAssumed));
        Ok(record)
    }
}

/// That the rules refuse the move with this number.
pub fn refusal(error: MoveError, number: usize) -> ReadError {
    Cause::Move(readable(error)).at(Place::Move(number))
}

/// A row below the board has wrapped round to a high number, which would puzzle a reader.
pub fn readable(error: MoveError) -> MoveError {
    match error {
        MoveError::OutOfBounds(point) if point.row() > u8::MAX - Rules::MAX_SIDE => {
            MoveError::OutOfBounds(Point::new(point.column(), 0))
        }
        other => other,
    }
}

/// Takes the file's result, unless the moves have decided the game.
pub fn declare(record: &mut Record, verdict: Verdict) {
    match record.verdict_by_moves() {
        None => record.declared = Some(verdict),
        Some(by_moves) if by_moves.winner != verdict.winner => record.notes.push(Note::ResultOverruled),
        Some(_) => {}
    }
}
