//! Checks an estimate against how random games end.

use board_core::{BySide, Side};

use super::{Checked, Fault, Line, Mistake};
use crate::any_game::{Ending, playable::Playable};

/// An estimate saturates if it is out of range in more than one position of this many.
const POSITIONS_PER_EXCESS: usize = 20;
/// An estimate is judged in each side's last few positions of a game, where it says most.
const JUDGED_POSITIONS: usize = 4;
/// It is backwards if it is this many standard errors against the results. Chance gives that once in 4,000.
const DAMNING_ERRORS: f64 = 3.5;

/// One side's estimates at the end of one game.
struct Sample {
    estimate: f64,
    /// 1 if the side won, -1 if it lost and 0 for a draw.
    result: f64,
    game: usize,
    /// The length of the line to the last of those positions.
    played: usize,
}

pub fn check<S: Playable>(start: &S, lines: &[Line<S>]) -> Checked<S> {
    let mistake =
        |fault, game: usize, played: usize| Err(Mistake::new(fault, lines[game][..played].to_vec()));
    let mut samples: BySide<Vec<Sample>> = BySide::default();
    let mut excesses = Vec::new();
    for (game, line) in lines.iter().enumerate() {
        let mut state = start.clone();
        let mut estimates: BySide<Vec<(usize, i32)>> = BySide::default();
        for (played, ply) in line.iter().enumerate() {
            let estimate = state.estimate();
            if estimate.unsigned_abs() > S::MAX_ESTIMATE.unsigned_abs() {
                excesses.push((played, game));
            }
            estimates[state.to_move()].push((played, estimate.clamp(-S::MAX_ESTIMATE, S::MAX_ESTIMATE)));
            ply.apply(&mut state);
        }
        for side in Side::ALL {
            samples[side].extend(Sample::of(game, &estimates[side], state.result(), side));
        }
    }
    let positions: usize = lines.iter().map(Vec::len).sum();
    if let Some(&(played, game)) =
        excesses.iter().min().filter(|_| excesses.len() * POSITIONS_PER_EXCESS > positions)
    {
        return mistake(Fault::EstimateRange, game, played);
    }
    let agreement = BySide::from_fn(|side| agreement(&samples[side]));
    let worse = if agreement.x <= agreement.o { Side::X } else { Side::O };
    let misleading = |sample: &&Sample| (sample.estimate * sample.result) as i64;
    match samples[worse].iter().min_by_key(misleading) {
        Some(sample) if agreement[worse] < -DAMNING_ERRORS => {
            let fault =
                if agreement[worse.opponent()] > 0.0 { Fault::EstimateView } else { Fault::EstimateSign };
            mistake(fault, sample.game, sample.played)
        }
        _ => Ok(()),
    }
}

impl Sample {
    fn of(game: usize, estimates: &[(usize, i32)], ending: Option<Ending>, side: Side) -> Option<Sample> {
        let last = &estimates[estimates.len().saturating_sub(JUDGED_POSITIONS)..];
        let result = match ending? {
            Ending::Win(winner) if winner == side => 1.0,
            Ending::Win(_) => -1.0,
            Ending::Draw => 0.0,
        };
        let estimate = last.iter().map(|&(_, estimate)| f64::from(estimate)).sum::<f64>() / last.len() as f64;
        Some(Sample { estimate, result, game, played: last.last()?.0 })
    }
}

/// The correlation of estimates and results, in standard errors. It is 0 if either never varies.
fn agreement(samples: &[Sample]) -> f64 {
    let count = samples.len() as f64;
    let mean = |term: &dyn Fn(&Sample) -> f64| samples.iter().map(term).sum::<f64>() / count;
    let mean_estimate = mean(&|sample| sample.estimate);
    let mean_result = mean(&|sample| sample.result);
    let covariance = mean(&|sample| (sample.estimate - mean_estimate) * (sample.result - mean_result));
    let estimate_variance = mean(&|sample| (sample.estimate - mean_estimate).powi(2));
    let result_variance = mean(&|sample| (sample.result - mean_result).powi(2));
    let spread = (estimate_variance * result_variance).sqrt();
    if spread > 1e-6 { covariance / spread * count.sqrt() } else { 0.0 }
}
