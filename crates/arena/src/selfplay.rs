//! `arena selfplay`: the engine's games against itself, with its score at each move.

use std::{
    fs::{self, File},
    io::Write,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use ai::{Limits, Minimax, Player, Request, Score, tuning};
use anyhow::{Context, Result};
use board_core::{Game, MoveList, Rules, Side};
use frontend::{BoardOptions, Lang};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{jobs, openings, settings::read_network};

/// A game that lasts this long is as good as drawn, and its later positions teach little.
const MAX_MOVES: usize = 110;
/// A game stops when the win is this near; the search sees such wins without the network.
const PLAIN_WIN_PLIES: u16 = 5;
/// Stands for a forced result among the scores.
pub const DECISIVE: i32 = 3_000;

const CARELESS_NOISE: u16 = 500;
const OPENING_MARGIN: i32 = 250;
const OPENING_TRIES: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// How many games to play
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// The percentage of moves chosen carelessly; the search must learn to judge bad moves too
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(..=100))]
    careless: u32,
    /// Play with this network, from `arena tune`, instead of the embedded one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Games played at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
    /// The first game's seed; each game takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The file to add the games to, one JSON object a line
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub struct ScoredGame {
    pub rules: Rules,
    pub moves: String,
    /// For each move, the search's score for the mover; none for a random or careless move.
    pub scores: Vec<Option<i32>>,
    pub winner: Option<Side>,
}

/// Reads the games of a file, and hands each to `visit` with its index.
pub fn for_each_game(path: &Path, mut visit: impl FnMut(usize, ScoredGame) -> Result<()>) -> Result<()> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let visited = serde_json::from_str(line).map_err(Into::into).and_then(|game| visit(index, game));
        visited.with_context(|| format!("{}: line {}", path.display(), index + 1))?;
    }
    Ok(())
}

pub fn run(options: &Options) -> Result<()> {
    let rules = options.board.rules(Rules::GOMOKU, Lang::EN)?;
    let network = options.network.as_deref().map(read_network).transpose()?;
    let out = File::options().append(true).create(true).open(&options.out);
    let mut out = out.with_context(|| options.out.display().to_string())?;
    let play = |job: usize| {
        let seed = options.seed.wrapping_add(job as u64);
        let mut player =
            Minimax::new(seed).with_hash_bytes(options.nodes.saturating_mul(128).min(1 << 26) as usize);
        if let Some(network) = &network {
            tuning::set_network(&mut player, network.clone());
        }
        play_game(rules, &mut player, options, seed)
    };
    jobs::run(
        options.games,
        options.jobs,
        || play,
        |game, _| {
            out.write_all((serde_json::to_string(&game)? + "\n").as_bytes())?;
            Ok(ControlFlow::Continue(()))
        },
    )
}

fn play_game(rules: Rules, player: &mut Minimax, options: &Options, seed: u64) -> Result<ScoredGame> {
    let nodes = options.nodes;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = (0..OPENING_TRIES)
        .filter_map(|_| openings::scatter(rules, rng.random_range(2..=8), &mut rng))
        .find(|game| openings::is_level(game, player, nodes / 8, OPENING_MARGIN))
        .unwrap_or(Game::new(rules));
    let mut scores = vec![None; game.move_count()];
    let mut winner = None;
    while game.outcome().is_none() && winner.is_none() && game.move_count() < MAX_MOVES {
        let is_careless = rng.random_ratio(options.careless, 100);
        tuning::set_noise(player, if is_careless { CARELESS_NOISE } else { 0 });
        let limits = Limits::NONE.with_nodes(if is_careless { nodes / 8 } else { nodes });
        let choice = player.choose(&Request::new(&game).with_limits(limits))?;
        scores.push(choice.score.filter(|_| !is_careless).map(|score| match score {
            Score::Estimate(score) => score,
            Score::Win(_) => DECISIVE,
            _ => -DECISIVE,
        }));
        if matches!(choice.score, Some(Score::Win(..=PLAIN_WIN_PLIES))) {
            winner = Some(game.to_move());
        }
        game.play(choice.point)?;
    }
    Ok(ScoredGame { rules, moves: MoveList::from(game.moves()).to_string(), scores, winner })
}
