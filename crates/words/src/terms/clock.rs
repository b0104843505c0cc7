//! Clocks, as people type and read them.

use std::{str::FromStr, time::Duration};

use records::TimeControl;

use crate::{Lang, fold, parse_time, tr};

const LONGEST_CLOCK: Duration = Duration::from_secs(24 * 3600);

/// A value of `--clock`: a time control, or `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing(pub Option<TimeControl>);

impl Timing {
    /// Those that menus offer.
    pub fn usual() -> [Timing; 5] {
        let control = |minutes: u64, seconds| {
            Some(TimeControl::new(Duration::from_secs(60 * minutes), Duration::from_secs(seconds)))
        };
        [None, control(1, 1), control(3, 2), control(5, 3), control(15, 10)].map(Timing)
    }
}

impl FromStr for Timing {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Timing, Self::Err> {
        if fold(text) == "none" { Ok(Timing(None)) } else { parse_clock(text).map(Some).map(Timing) }
    }
}

/// `5m+3s` or `10m`. Bare numbers are minutes and seconds, as players write them: `5+3`.
fn parse_clock(text: &str) -> Result<TimeControl, &'static str> {
    let text = fold(text);
    let (base, increment) = text.split_once('+').unwrap_or((&text, "0"));
    let time = |text: &str, unit: &str| {
        parse_time(text).or_else(|_| parse_time(&format!("{}{unit}", text.trim()))).ok()
    };
    let times = time(base, "m")
        .zip(time(increment, "s"))
        .filter(|&(base, increment)| !base.is_zero() && base.max(increment) <= LONGEST_CLOCK);
    times
        .map(|(base, increment)| TimeControl::new(base, increment))
        .ok_or("use a time and an increment, such as 5m+3s")
}

/// As `--clock` takes it.
pub fn clock_text(control: TimeControl) -> String {
    let [base, increment] = [control.base, control.increment].map(humantime::format_duration);
    format!("{base}+{increment}")
}

/// What a clock shows: `4:59`. It reads `0:00` only when the time is up.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Lang {
    /// A clock in a menu.
    pub fn clock(self, timing: Timing) -> String {
        timing.0.map_or_else(|| tr!(self, "clock-none"), clock_text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_as_people_type_it() {
        for text in ["5m+3s", "5+3", " 5 MIN + 3 S ", "５ｍ＋３ｓ", "300s+3000ms"] {
            assert_eq!(parse_clock(text).map(clock_text).as_deref(), Ok("5m+3s"), "{text}");
        }
        assert_eq!(parse_clock("10m").map(clock_text).as_deref(), Ok("10m+0s"));
        assert!(["", "0", "5m+", "-5m", "25h", "5m+3s+1s"].iter().all(|text| parse_clock(text).is_err()));
    }
}
