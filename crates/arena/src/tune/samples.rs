//! Turns self-play games into training samples.

use std::{collections::HashMap, path::PathBuf};

use ai::tuning::{Input, InputReader, Network, PER_LOGIT};
use anyhow::{Result, ensure};
use board_core::{Game, Rule, Rules};

use crate::scored_games::{self, ScoredGame};

/// One game in this many is held out. Positions of one game are too alike to be split.
const HELD_OUT_EVERY: usize = 40;

pub struct Sample {
    pub input: Input,
    /// The mover's expected share of the point.
    pub target: f32,
    /// Whether the rules treat both sides alike, so that the colours may be swapped.
    pub is_symmetric: bool,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The samples to train on, and those held out.
pub fn read(files: &[PathBuf], result_share: f32) -> Result<(Vec<Sample>, Vec<Sample>)> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    let mut readers = HashMap::new();
    for path in files {
        let mut index = 0;
        scored_games::for_each(path, |game| {
            let set = if index % HELD_OUT_EVERY == 0 { &mut held_out } else { &mut training };
            set.extend(samples_of(game, result_share, &mut readers)?);
            index += 1;
            Ok(())
        })?;
    }
    Ok((training, held_out))
}

fn samples_of(
    ScoredGame { rules, moves, scores, winner }: ScoredGame,
    result_share: f32,
    readers: &mut HashMap<Rules, InputReader>,
) -> Result<Vec<Sample>> {
    ensure!(Network::serves(rules), "the network needs K = 5 on a board of at least 9x9");
    let game = Game::from_moves(rules, moves)?;
    let inputs = readers.entry(rules).or_insert_with(|| InputReader::new(rules)).read(&game);
    let sample = |(input, score): (Option<Input>, Option<i16>)| {
        let (input, score) = input.zip(score)?;
        let result = winner.map_or(0.5, |winner| f32::from(winner == input.to_move));
        let target = result_share * result + (1.0 - result_share) * sigmoid(score as f32 / PER_LOGIT);
        Some(Sample { input, target, is_symmetric: rules.rule() != Rule::Renju })
    };
    Ok(inputs.into_iter().zip(scores).filter_map(sample).collect())
}
