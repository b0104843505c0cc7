//! Elo, its interval and the sequential test.
//!
//! The two games of an opening are not independent, so the unit is the pair.

use std::str::FromStr;

pub const NORMAL_95: f64 = 1.959_964;
/// Both error rates of the sequential test.
const ERROR_RATE: f64 = 0.05;
/// Stands in for a count of zero, so that every hypothesis stays possible.
const TRACE: f64 = 1e-6;
/// A's share of a pair's two points.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// The rating difference at which this share of the points is expected.
pub fn elo(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

fn expected_share(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// The number of pairs with each of `SHARES`.
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    fn weighted_sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().zip(SHARES).map(|(&count, share)| f64::from(count).max(TRACE) * term(share)).sum()
    }

    /// The half-width of the 95% interval of A's share.
    pub fn margin(&self) -> Option<f64> {
        let count = f64::from(self.0.iter().sum::<u32>());
        let mean = self.weighted_sum(|share| share) / count;
        match self.0.iter().filter(|&&count| count > 0).count() {
            0 => None,
            // With no spread to measure, any other result may still come 3 times in `count`.
            1 => Some(3.0 / count * mean.max(1.0 - mean)),
            _ => Some(NORMAL_95 * self.weighted_sum(|share| (share - mean).powi(2)).sqrt() / count),
        }
    }

    /// The log-likelihood of the likeliest distribution with this mean, up to a constant.
    ///
    /// That distribution divides each frequency by `1 + tilt * (share - mean)`, with the one
    /// tilt that gives the mean.
    fn log_likelihood(&self, mean: f64) -> f64 {
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..60 {
            let tilt = f64::midpoint(low, high);
            let excess = self.weighted_sum(|share| (share - mean) / (1.0 + tilt * (share - mean)));
            *if excess > 0.0 { &mut low } else { &mut high } = tilt;
        }
        -self.weighted_sum(|share| (1.0 + f64::midpoint(low, high) * (share - mean)).ln())
    }
}

/// A sequential probability ratio test between two values of A's Elo.
#[derive(Clone, Copy)]
pub struct Sprt([f64; 2]);

impl Sprt {
    fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    fn log_ratio(self, pairs: &Pairs) -> f64 {
        let [lower, higher] = self.0.map(|elo| pairs.log_likelihood(expected_share(elo)));
        higher - lower
    }

    /// Whether the higher Elo is accepted, once either is.
    pub fn verdict(self, pairs: &Pairs) -> Option<bool> {
        let ratio = self.log_ratio(pairs);
        (ratio.abs() >= Sprt::bound()).then_some(ratio > 0.0)
    }

    pub fn describe(self, pairs: &Pairs) -> String {
        let [lower, higher] = self.0;
        let verdict = match self.verdict(pairs) {
            Some(true) => format!("H1 accepted ({higher:+} Elo)"),
            Some(false) => format!("H0 accepted ({lower:+} Elo)"),
            None => "undecided".to_owned(),
        };
        let (ratio, bound) = (self.log_ratio(pairs), Sprt::bound());
        format!("SPRT {lower},{higher}: LLR {ratio:.2} (bounds -{bound:.2} and {bound:.2}), {verdict}\n")
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, Self::Err> {
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= 1000.0);
        let bounds = text.split_once(',').and_then(|(lower, higher)| elo(lower).zip(elo(higher)));
        let bounds = bounds.filter(|(lower, higher)| lower < higher);
        bounds
            .map(|bounds| Sprt(bounds.into()))
            .ok_or("use two Elo values within 1000, the lower first, such as 0,10")
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn assert_near(value: f64, expected: f64, tolerance: f64) {
        assert!((value - expected).abs() <= tolerance, "{value} is not {expected}");
    }

    #[test]
    fn elo_follows_the_logistic_curve() {
        // Odds of 10 to 1 are 400 Elo by definition, and 400 log10(3) is 190.85.
        assert_near(elo(10.0 / 11.0), 400.0, 1e-9);
        assert_near(elo(0.25), -190.85, 0.01);
        assert_eq!([elo(0.5), elo(1.2), elo(0.0)], [0.0, f64::INFINITY, f64::NEG_INFINITY]);
    }

    #[test]
    fn the_interval_matches_a_worked_example() {
        // The mean is 0.6. The variance is (10 × 0.36 + 60 × 0.01 + 30 × 0.16) / 100 = 0.09,
        // so the standard error is 0.03 and the interval 0.5412 to 0.6588.
        let margin = Pairs([10, 0, 60, 0, 30]).margin().unwrap();
        assert_near(margin, 0.0588, 1e-5);
        assert_near(elo(0.6 - margin), 28.7, 0.05);
        assert_near(elo(0.6 + margin), 114.3, 0.05);
        assert_near(Pairs([0, 0, 0, 0, 50]).margin().unwrap(), 0.06, 1e-6);
        assert_eq!(Pairs([0; 5]).margin(), None);
    }

    #[test]
    fn with_two_outcomes_the_test_is_walds() {
        // 60 ln(0.75 / 0.5) + 40 ln(0.25 / 0.5) = -3.398, which is past -ln(19) = -2.944.
        let (sprt, pairs) = (Sprt([0.0, elo(0.75)]), Pairs([40, 0, 0, 0, 60]));
        assert_near(sprt.log_ratio(&pairs), -3.398, 0.001);
        assert_eq!(sprt.verdict(&pairs), Some(false));
        // Each won pair adds ln(1.5) = 0.405, so it takes eight.
        assert_eq!([7, 8].map(|wins| sprt.verdict(&Pairs([0, 0, 0, 0, wins]))), [None, Some(true)]);
    }

    #[test]
    fn the_test_errs_about_one_time_in_twenty() {
        let (sprt, mut rng) = (Sprt([0.0, 100.0]), Xoshiro256PlusPlus::seed_from_u64(1));
        let mut accepts_equal_players = || {
            let mut pairs = Pairs([0; 5]);
            loop {
                pairs.0[2 * (rng.random_range(0..2) + rng.random_range(0..2))] += 1;
                if let Some(verdict) = sprt.verdict(&pairs) {
                    return verdict;
                }
            }
        };
        let errors = (0..400).filter(|_| accepts_equal_players()).count();
        assert!((8..=30).contains(&errors), "{errors} of 400");
    }
}
