//! Turns self-play games into what the network should say at each turn.

use std::{collections::HashMap, path::PathBuf};

use ai::tuning::{Network, PER_LOGIT, Trace, Tracer};
use anyhow::{Result, ensure};
use board_core::{Game, Rule, Rules, Side};

use crate::scored_games::{self, ScoredGame, is_decisive};

/// One game in this many is held out. Positions of one game are too alike to be split.
const HELD_OUT_EVERY: usize = 40;

/// What goes into the value's target, beside the search's score.
#[derive(Clone, Copy)]
pub struct Blend {
    pub result_share: f32,
    /// The share of the next move's target, which has seen further.
    pub hindsight: f32,
}

pub struct Lesson {
    pub rule: Rule,
    pub trace: Trace,
    /// By turn: the mover's expected share of the point.
    pub targets: Vec<f32>,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The games to train on, and those held out.
pub fn read(files: &[PathBuf]) -> Result<(Vec<ScoredGame>, Vec<ScoredGame>)> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for path in files {
        let mut index = 0;
        scored_games::for_each(path, |mut game| {
            ensure!(Network::serves(game.rules), "the network needs K = 5 on a board of at least 9x9");
            Game::from_moves(game.rules, game.moves.iter().copied())?;
            game.scores.resize(game.moves.len(), None);
            let set = if index % HELD_OUT_EVERY == 0 { &mut held_out } else { &mut training };
            set.push(game);
            index += 1;
            Ok(())
        })?;
    }
    Ok((training, held_out))
}

#[derive(Default)]
pub struct Tracers(HashMap<Rules, Tracer>);

impl Tracers {
    /// Colours are swapped only if the rules treat both sides alike.
    pub fn lesson(&mut self, game: &ScoredGame, blend: Blend, may_swap_colours: bool) -> Lesson {
        let rule = game.rules.rule();
        let tracer = self.0.entry(game.rules).or_insert_with(|| Tracer::new(game.rules));
        let is_scored = |ply: usize| game.scores[ply].is_some();
        let trace = tracer.trace(&game.moves, is_scored, may_swap_colours && rule != Rule::Renju);
        let chances = chances_in_hindsight(game, &trace.is_block, blend.hindsight);
        let target = |ply: usize| {
            let result = game.winner.map_or(0.5, |winner| f32::from(winner == Side::ALL[ply % 2]));
            blend.result_share * result + (1.0 - blend.result_share) * chances[ply]
        };
        let targets = trace.turns.iter().map(|turn| target(turn.ply)).collect();
        Lesson { rule, trace, targets }
    }
}

/// By ply: the mover's chance by its own score and, less and less, by the later ones. A careless
/// move cuts off what follows it.
fn chances_in_hindsight(game: &ScoredGame, is_block: &[bool], hindsight: f32) -> Vec<f32> {
    let mut chances = vec![0.5; game.scores.len()];
    let mut after: Option<f32> = None;
    for (ply, &score) in game.scores.iter().enumerate().rev() {
        let later = after.map(|opponents| 1.0 - opponents);
        let own = score.map(|score| sigmoid(f32::from(score) / PER_LOGIT));
        after = match (own, later) {
            _ if is_decisive(score) => own,
            _ if is_block[ply] => later,
            (Some(own), Some(later)) => Some((1.0 - hindsight) * own + hindsight * later),
            _ => own,
        };
        chances[ply] = after.unwrap_or(0.5);
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scored_games::DECISIVE;

    #[test]
    fn hindsight_passes_through_blocks_and_stops_at_careless_moves() {
        let scores = vec![Some(0), None, Some(0), Some(0), Some(DECISIVE), Some(0)];
        let game = ScoredGame { rules: Rules::GOMOKU, moves: Vec::new(), scores, winner: None };
        let is_block = [false, false, false, true, false, false];
        let chances = chances_in_hindsight(&game, &is_block, 0.5);
        assert_eq!([0, 2, 3, 4].map(|ply| (chances[ply] * 100.0).round()), [50.0, 75.0, 0.0, 100.0]);
    }
}
