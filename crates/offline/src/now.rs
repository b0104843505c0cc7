//! What WebAssembly cannot find out by itself.

use std::time::Duration;

use board_core::Game;
use chrono::{DateTime, FixedOffset, SecondsFormat};
use play::{Moment, Time};
use records::Record;
use serde::Deserialize;

/// The time and some randomness, which come with each request.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
pub struct Now {
    /// In milliseconds since 1970.
    pub time: u64,
    /// How far local time is ahead of UTC.
    offset_minutes: i32,
    random: [u32; 4],
}

impl Now {
    pub fn seed(self) -> u64 {
        u64::from(self.random[0]) << 32 | u64::from(self.random[1])
    }

    /// In the form of a server's.
    pub fn token(self) -> String {
        self.random.map(|part| format!("{part:08x}")).concat()
    }

    fn date(self) -> Option<String> {
        let zone = FixedOffset::east_opt(self.offset_minutes.checked_mul(60)?)?;
        let date = DateTime::from_timestamp_millis(self.time.try_into().ok()?)?;
        Some(date.with_timezone(&zone).to_rfc3339_opts(SecondsFormat::Secs, true))
    }
}

impl Time for Now {
    fn now(&self) -> Moment {
        Duration::from_millis(self.time).into()
    }

    fn dated(&self, game: Game) -> Record {
        let mut record = Record::new(game);
        record.date = self.date();
        record
    }
}
