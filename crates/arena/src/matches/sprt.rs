//! The sequential test, over pairs of games.

use std::str::FromStr;

use ai::elo::Pairs;

/// Both error rates of the test.
const ERROR_RATE: f64 = 0.05;
/// Stands in for a count of zero, so that every hypothesis stays possible.
const TRACE: f64 = 1e-6;

fn expected_share(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

fn weighted_sum(pairs: &Pairs, term: impl Fn(f64) -> f64) -> f64 {
    pairs.0.iter().zip(Pairs::SHARES).map(|(&count, share)| f64::from(count).max(TRACE) * term(share)).sum()
}

/// The log-likelihood of the likeliest distribution with this mean, up to a constant.
///
/// That distribution divides each frequency by `1 + tilt * (share - mean)`, with the one
/// tilt that gives the mean.
fn log_likelihood(pairs: &Pairs, mean: f64) -> f64 {
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..60 {
        let tilt = f64::midpoint(low, high);
        let excess = weighted_sum(pairs, |share| (share - mean) / (1.0 + tilt * (share - mean)));
        *if excess > 0.0 { &mut low } else { &mut high } = tilt;
    }
    -weighted_sum(pairs, |share| (1.0 + f64::midpoint(low, high) * (share - mean)).ln())
}

/// A sequential probability ratio test between two values of A's Elo.
#[derive(Clone, Copy)]
pub struct Sprt([f64; 2]);

impl Sprt {
    fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    fn log_ratio(self, pairs: &Pairs) -> f64 {
        let [lower, higher] = self.0.map(|elo| log_likelihood(pairs, expected_share(elo)));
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

    #[test]
    fn with_two_outcomes_the_test_is_walds() {
        // 60 ln(0.75 / 0.5) + 40 ln(0.25 / 0.5) = -3.398, which is past -ln(19) = -2.944.
        let (sprt, pairs) = (Sprt([0.0, ai::elo::of_share(0.75)]), Pairs([40, 0, 0, 0, 60]));
        assert!((sprt.log_ratio(&pairs) + 3.398).abs() <= 0.001);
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
