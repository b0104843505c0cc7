//! Elo and its interval, from the results of a match.

use std::ops::RangeInclusive;

/// The half-width of a 95% interval, in standard errors.
pub const NORMAL_95: f64 = 1.959_964;

/// The rating difference at which this share of the points is expected.
///
/// ```
/// assert_eq!(ai::elo::of_share(0.25).round(), -191.0);
/// ```
pub fn of_share(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

/// The number of pairs of games in which a player scored 0, ½, 1, 1½ and 2 points. The two games of an
/// opening are not independent, so the unit is the pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    /// The player's share of the points in each kind of pair.
    pub const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

    /// The 95% interval of the Elo that goes with `share`, the player's share of all points. `None` if
    /// there is no pair.
    pub fn interval(&self, share: f64) -> Option<RangeInclusive<f64>> {
        let margin = self.margin()?;
        Some(of_share(share - margin)..=of_share(share + margin))
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().zip(Pairs::SHARES).map(|(&count, share)| f64::from(count) * term(share)).sum()
    }

    /// The half-width of the 95% interval of the share.
    fn margin(&self) -> Option<f64> {
        let count = self.sum(|_| 1.0);
        let mean = self.sum(|share| share) / count;
        match self.0.iter().filter(|&&count| count > 0).count() {
            0 => None,
            // With no spread to measure, any other result may still come 3 times in `count`.
            1 => Some(3.0 / count * mean.max(1.0 - mean)),
            _ => Some(NORMAL_95 * self.sum(|share| (share - mean).powi(2)).sqrt() / count),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(value: f64, expected: f64, tolerance: f64) {
        assert!((value - expected).abs() <= tolerance, "{value} is not {expected}");
    }

    #[test]
    fn elo_follows_the_logistic_curve() {
        // Odds of 10 to 1 are 400 Elo by definition, and 400 log10(3) is 190.85.
        assert_near(of_share(10.0 / 11.0), 400.0, 1e-9);
        assert_near(of_share(0.25), -190.85, 0.01);
        assert_eq!([0.5, 1.2, 0.0].map(of_share), [0.0, f64::INFINITY, f64::NEG_INFINITY]);
    }

    #[test]
    fn the_interval_matches_a_worked_example() {
        // The mean is 0.6. The variance is (10 × 0.36 + 60 × 0.01 + 30 × 0.16) / 100 = 0.09,
        // so the standard error is 0.03 and the interval 0.5412 to 0.6588.
        let pairs = Pairs([10, 0, 60, 0, 30]);
        assert_near(pairs.margin().unwrap(), 0.0588, 1e-5);
        assert_near(*pairs.interval(0.6).unwrap().start(), 28.7, 0.05);
        assert_near(*pairs.interval(0.6).unwrap().end(), 114.3, 0.05);
        assert_near(Pairs([0, 0, 0, 0, 50]).margin().unwrap(), 0.06, 1e-6);
        assert_eq!(Pairs([0; 5]).margin(), None);
    }
}
