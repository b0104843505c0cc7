//! The ratings under which a tournament's results are likeliest.

use std::f64::consts::LN_10;

use ndarray::{Array1, Array2, Axis};

use ai::elo::NORMAL_95;

const ELO_PER_LOGIT: f64 = 400.0 / LN_10;
/// Each player is credited with this many draws, spread over the others. They keep a perfect score's rating
/// finite, and link players that have not met.
const PRIOR_DRAWS: f64 = 1.0;
const MOST_STEPS: usize = 200;
/// In logits.
const PRECISION: f64 = 1e-9;

/// In Elo, above the mean of all players.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub elo: f64,
    /// The half-width of the 95% interval.
    pub margin: f64,
}

/// `points[[a, b]]` is what player `a` scored against `b`, with 1 for a win and a half for a draw.
pub fn estimate(points: &Array2<f64>) -> Vec<Rating> {
    let count = points.nrows();
    let points = points + PRIOR_DRAWS / 2.0 / (count - 1) as f64;
    let mut strengths = Array1::<f64>::zeros(count);
    let mut covariance = Array2::zeros((count, count));
    // Newton's method. Far from the answer it overshoots, so a step is at most one logit.
    for _ in 0..MOST_STEPS {
        let (surplus, information) = derivatives(&points, &strengths);
        covariance = centred_inverse(information);
        let step = covariance.dot(&surplus);
        let length = step.fold(0.0, |longest: f64, part| longest.max(part.abs()));
        strengths.scaled_add(1.0 / length.max(1.0), &step);
        if length < PRECISION {
            break;
        }
    }
    let rating = |(strength, variance): (&f64, &f64)| Rating {
        elo: ELO_PER_LOGIT * strength,
        margin: ELO_PER_LOGIT * NORMAL_95 * variance.sqrt(),
    };
    strengths.iter().zip(covariance.diag()).map(rating).collect()
}

/// Each player's points over what the strengths predict, and the Fisher information.
fn derivatives(points: &Array2<f64>, strengths: &Array1<f64>) -> (Array1<f64>, Array2<f64>) {
    let mut surplus = Array1::zeros(strengths.len());
    let mut information = Array2::zeros(points.dim());
    for ((a, b), scored) in points.indexed_iter().filter(|((a, b), _)| a != b) {
        let games = scored + points[[b, a]];
        let share = 1.0 / (1.0 + (strengths[b] - strengths[a]).exp());
        let variance = games * share * (1.0 - share);
        surplus[a] += scored - games * share;
        information[[a, a]] += variance;
        information[[a, b]] -= variance;
    }
    (surplus, information)
}

/// Results fix only differences, so `information` is singular. This inverts it for a mean of zero.
fn centred_inverse(information: Array2<f64>) -> Array2<f64> {
    let mean_weight = 1.0 / information.nrows() as f64;
    inverse(information + mean_weight) - mean_weight
}

/// By Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix.
fn inverse(mut matrix: Array2<f64>) -> Array2<f64> {
    let mut inverse = Array2::eye(matrix.nrows());
    for place in 0..matrix.nrows() {
        let pivot = matrix[[place, place]];
        let mut factors = matrix.column(place).to_owned() / pivot;
        factors[place] -= 1.0 / pivot;
        let factors = factors.insert_axis(Axis(1));
        matrix -= &(&factors * &matrix.row(place));
        inverse -= &(&factors * &inverse.row(place));
    }
    inverse
}

#[cfg(test)]
mod tests {
    use ndarray::array;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn two_players_match_a_worked_example() {
        // With the credited draw the score is 75 of 100. The gap is 400 log10(3) = 190.85, and its standard
        // error is 173.72 / sqrt(100 × 0.75 × 0.25) = 40.12. Each player has half of both.
        let ratings = estimate(&array![[0.0, 74.5], [24.5, 0.0]]);
        assert!(
            (ratings[0].elo - 95.42).abs() < 0.01 && (ratings[1].elo + 95.42).abs() < 0.01,
            "{ratings:?}"
        );
        assert!(ratings.iter().all(|rating| (rating.margin - 39.32).abs() < 0.01), "{ratings:?}");
    }

    #[test]
    fn perfect_scores_and_missing_games_give_finite_ratings_in_order() {
        let chain = array![[0.0, 1e6, 0.0, 0.0], [0.0, 0.0, 1e6, 0.0], [0.0; 4], [0.0; 4]];
        let ratings = estimate(&chain);
        assert!(
            ratings.iter().all(|rating| rating.elo.is_finite() && rating.margin.is_finite()),
            "{ratings:?}"
        );
        assert!(ratings[0].elo > ratings[1].elo + 1000.0 && ratings[1].elo > ratings[2].elo + 1000.0);
    }

    #[test]
    fn about_nineteen_intervals_in_twenty_hold_the_true_rating() {
        let truth = [200.0, 50.0, -100.0, -150.0];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut misses = 0;
        for _ in 0..250 {
            let mut points = Array2::zeros((4, 4));
            for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].repeat(40) {
                let share = 1.0 / (1.0 + 10f64.powf((truth[b] - truth[a]) / 400.0));
                points[if rng.random_bool(share) { [a, b] } else { [b, a] }] += 1.0;
            }
            let ratings = estimate(&points);
            misses += ratings
                .iter()
                .zip(truth)
                .filter(|(rating, elo)| (rating.elo - elo).abs() > rating.margin)
                .count();
        }
        assert!((30..=70).contains(&misses), "{misses} of 1000");
    }
}
