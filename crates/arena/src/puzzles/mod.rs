//! `arena puzzles`: positions from self-play in which the side to move has a proven win.

mod course;
mod mining;

use std::{
    collections::{BTreeMap, HashSet},
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use board_core::{Board, Game, Rule, Rules};
use study::Puzzle;

use crate::{jobs, scored_games};

#[derive(clap::Args)]
pub struct Options {
    /// Files from `arena selfplay`; their games of gomoku and renju on 15x15 are used
    #[arg(required = true, value_name = "GAMES")]
    files: Vec<PathBuf>,
    /// The most puzzles to print
    #[arg(long, default_value_t = 1200)]
    count: usize,
    /// The solver's nodes for each step of a solution
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    /// Games mined at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let games = read_games(&options.files)?;
    let mine = |index: usize| Ok(mining::puzzle_of(&games[index], index, options.nodes));
    let mut pool = Vec::from_iter(jobs::map(games.len(), options.jobs, mine)?.into_iter().flatten());
    let mined = pool.len();
    let mut puzzles = course::take_from(&mut pool, options.nodes);
    puzzles.truncate(options.count);
    let mut seen = HashSet::<_>::from_iter(puzzles.iter().map(canonical_board));
    pool.retain(|puzzle| seen.insert(canonical_board(puzzle)));
    puzzles.extend(spread(pool, options.count - puzzles.len()));
    let mut out = io::stdout().lock();
    puzzles.iter().try_for_each(|puzzle| writeln!(out, "{puzzle}"))?;
    terminal::warn(format!("{} puzzles chosen from {mined}, in {} games", puzzles.len(), games.len()));
    Ok(())
}

fn read_games(files: &[PathBuf]) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for path in files {
        scored_games::for_each(path, |game| {
            if [Rules::GOMOKU, Rules::RENJU].contains(&game.rules) && game.winner.is_some() {
                games.push(Game::from_moves(game.rules, game.moves)?);
            }
            Ok(())
        })?;
    }
    Ok(games)
}

/// The stones alone, so that a position counts once under either rule.
fn canonical_board(puzzle: &Puzzle) -> Board {
    puzzle.game().position().board().canonical().0
}

/// As many of each rule, length and method as of the others, as far as there are any. The easiest come first.
fn spread(pool: Vec<Puzzle>, count: usize) -> Vec<Puzzle> {
    let mut taken = BTreeMap::new();
    let mut ranked: Vec<(usize, Puzzle)> = Vec::new();
    for puzzle in pool {
        let kind = (puzzle.rules().rule() == Rule::Renju, puzzle.length(), puzzle.method());
        let rank: &mut usize = taken.entry(kind).or_default();
        *rank += 1;
        ranked.push((*rank, puzzle));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut chosen: Vec<Puzzle> = ranked.into_iter().take(count).map(|(_, puzzle)| puzzle).collect();
    chosen.sort_by_key(|puzzle| (puzzle.grade(), puzzle.stone_count()));
    chosen
}
