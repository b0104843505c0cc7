//! Club play: clocks and the Swap2 opening.

use std::{str::FromStr, time::Duration};

use board_core::{Swap2, Swap2Step};
use records::{Clocks, Record, TimeControl};

use crate::{Failure, Lang, fold, parse_time, tr};

const LONGEST_CLOCK: Duration = Duration::from_secs(24 * 3600);
/// With a smaller K, the opening's own stones could win.
const MIN_SWAP2_K: u8 = 4;

/// How a game opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OpeningRule {
    /// Each side places its own stones.
    #[default]
    Free,
    /// See [`Swap2`].
    Swap2,
}

impl FromStr for OpeningRule {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<OpeningRule, Self::Err> {
        match fold(text).as_str() {
            "free" => Ok(OpeningRule::Free),
            "swap2" => Ok(OpeningRule::Swap2),
            _ => Err("use free or swap2"),
        }
    }
}

/// The options of club play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Club {
    /// Each player's time.
    #[arg(long, value_name = "TIME+TIME", value_parser = parse_clock)]
    pub clock: Option<TimeControl>,
    /// How the game opens.
    #[arg(long, value_name = "free|swap2", default_value = "free", hide_default_value = true)]
    pub opening: OpeningRule,
}

/// `5m+3s` or `10m`. Bare numbers are minutes and seconds, as players write them: `5+3`.
pub fn parse_clock(text: &str) -> Result<TimeControl, &'static str> {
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

/// As [`parse_clock`] reads it.
pub fn clock_text(control: TimeControl) -> String {
    let [base, increment] = [control.base, control.increment].map(humantime::format_duration);
    format!("{base}+{increment}")
}

/// What a clock shows: `4:59`. It reads `0:00` only when the time is up.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Club {
    /// The clocks that menus offer.
    pub fn usual_clocks() -> [Option<TimeControl>; 5] {
        let control = |minutes: u64, seconds| {
            Some(TimeControl::new(Duration::from_secs(60 * minutes), Duration::from_secs(seconds)))
        };
        [None, control(1, 1), control(3, 2), control(5, 3), control(15, 10)]
    }

    /// Gives a new game its clocks and its opening.
    pub fn apply(self, record: &mut Record, lang: Lang) -> Result<(), Failure> {
        record.clocks = self.clock.map(|control| Clocks::starting_after(control, record.game.move_count()));
        if self.opening == OpeningRule::Swap2 {
            if record.game.rules().k() < MIN_SWAP2_K {
                return Err(Failure::Usage(tr!(lang, "swap2-needs-k", min = MIN_SWAP2_K)));
            } else if record.is_set_up() || record.game.move_count() > Swap2Step::PlaceThree.stones() {
                return Err(Failure::Usage(tr!(lang, "swap2-too-late")));
            }
            record.swap2 = Some(Swap2::new());
        }
        Ok(())
    }
}

impl Lang {
    /// A clock in a menu.
    pub fn clock(self, control: Option<TimeControl>) -> String {
        control.map_or_else(|| tr!(self, "clock-none"), clock_text)
    }

    /// An opening in a menu.
    pub fn opening_rule(self, opening: OpeningRule) -> String {
        if opening == OpeningRule::Swap2 { "Swap2".to_owned() } else { tr!(self, "opening-free") }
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
