//! The time, which a table is told by its host.

use std::{
    ops::AddAssign,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use board_core::Game;
use chrono::{DateTime, SecondsFormat, TimeDelta};
use records::Record;

/// A reading of a clock that never goes back. Only the time between two readings means anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment(Duration);

impl Moment {
    /// The time that has passed since `earlier`.
    pub fn since(self, earlier: Moment) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// So long after the host's clock began.
impl From<Duration> for Moment {
    fn from(elapsed: Duration) -> Moment {
        Moment(elapsed)
    }
}

impl AddAssign<Duration> for Moment {
    fn add_assign(&mut self, time: Duration) {
        self.0 += time;
    }
}

/// A host's clock and calendar.
pub trait Time: Send {
    /// The clock's reading.
    fn now(&self) -> Moment;

    /// A record of `game` with the present date.
    fn dated(&self, game: Game) -> Record;
}

/// Time that passes only when its holder says so. It has no dates.
impl Time for Arc<Mutex<Moment>> {
    fn now(&self) -> Moment {
        *self.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn dated(&self, game: Game) -> Record {
        Record::new(game)
    }
}

/// The second after `earlier` began, if `rematch` would otherwise not be dated later. A browser tells the games of one
/// table apart by their dates. A date that is far ahead comes from another clock, and is not followed.
pub(crate) fn distinct_date(rematch: &Record, earlier: &Record) -> Option<String> {
    let date = |record: &Record| DateTime::parse_from_rfc3339(record.date.as_deref()?).ok();
    let (now, then) = (date(rematch)?, date(earlier)?);
    let is_too_soon = now <= then && then - now < TimeDelta::minutes(1);
    is_too_soon.then(|| (then + TimeDelta::seconds(1)).to_rfc3339_opts(SecondsFormat::Secs, true))
}

#[cfg(test)]
mod tests {
    use board_core::Rules;

    use super::*;

    #[test]
    fn a_rematch_is_dated_after_the_game_before_it() {
        let at = |time| {
            let mut record = Record::new(Game::new(Rules::GOMOKU));
            record.date = Some(format!("2025-03-14T{time}+08:00"));
            record
        };
        assert_eq!(distinct_date(&at("09:30:59"), &at("09:30:59")), at("09:31:00").date);
        assert_eq!(distinct_date(&at("09:30:59"), &at("09:31:00")), at("09:31:01").date);
        assert_eq!(distinct_date(&at("09:31:00"), &at("09:30:59")), None);
        assert_eq!(distinct_date(&at("09:30:59"), &at("10:30:00")), None);
    }
}
