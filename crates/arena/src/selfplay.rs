//! `arena selfplay`: the engine's games against itself, with its score at each move.

use std::{ops::ControlFlow, path::PathBuf};

use ai::{Limits, Minimax, Player, Request, Score, tuning};
use anyhow::Result;
use board_core::{Game, Rules};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use terminal::BoardOptions;
use words::OpeningChoice;

use crate::{
    jobs, openings,
    scored_games::{DECISIVE, ScoredGame, Writer, is_decisive},
    settings::read_network,
};

/// A game that lasts this long is as good as drawn, and its later positions teach little.
const MAX_MOVES: usize = 110;
/// A game stops when the win is this near; the search sees such wins without the network.
const PLAIN_WIN_PLIES: u16 = 5;
/// A search whose move matters little gets this many times fewer nodes.
const HASTE: u64 = 8;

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
    /// Write a compact file instead, and skip the games that it has already
    #[arg(long)]
    compact: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let rules = crate::rules_of(&options.board, OpeningChoice::FREE)?;
    let network = options.network.as_deref().map(read_network).transpose()?;
    let (mut writer, finished) = Writer::open(&options.out, options.compact)?;
    let seeds = (0..options.games as u64).map(|index| options.seed.wrapping_add(index));
    let seeds: Vec<u64> = seeds.filter(|&seed| !finished.contains(&(rules, seed))).collect();
    let play = |job: usize| {
        let seed = seeds[job];
        let mut player = Minimax::new(seed);
        if let Some(network) = &network {
            tuning::set_network(&mut player, network.clone());
        }
        Ok((play_game(rules, &mut player, options, seed)?, seed))
    };
    jobs::run(
        seeds.len(),
        options.jobs,
        || play,
        |(game, seed), _| {
            writer.add(&game, seed)?;
            Ok(ControlFlow::Continue(()))
        },
    )
}

fn play_game(rules: Rules, player: &mut Minimax, options: &Options, seed: u64) -> Result<ScoredGame> {
    let nodes = options.nodes;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = (0..OPENING_TRIES)
        .filter_map(|_| openings::scatter(rules, rng.random_range(2..=8), &mut rng))
        .find(|game| openings::is_level(game, player, nodes / HASTE, OPENING_MARGIN))
        .unwrap_or(Game::new(rules));
    let mut scores = vec![None; game.move_count()];
    let mut winner = None;
    while game.outcome().is_none() && winner.is_none() && game.move_count() < MAX_MOVES {
        let is_careless = rng.random_ratio(options.careless, 100);
        tuning::set_noise(player, if is_careless { CARELESS_NOISE } else { 0 });
        // The hash table holds the rest of a forced win, and the block of a four teaches nothing.
        let is_decided = scores.last().copied().is_some_and(is_decisive);
        let is_hasty = is_careless || is_decided || must_block(&game);
        let limits = Limits::NONE.with_nodes(if is_hasty { nodes / HASTE } else { nodes });
        let choice = player.choose(&Request::new(&game).with_limits(limits))?;
        scores.push(choice.score.filter(|_| !is_careless).map(|score| match score {
            Score::Estimate(score) => score as i16,
            Score::Win(_) => DECISIVE,
            _ => -DECISIVE,
        }));
        if matches!(choice.score, Some(Score::Win(..=PLAIN_WIN_PLIES))) {
            winner = Some(game.to_move());
        }
        game.play(choice.point)?;
    }
    Ok(ScoredGame { rules, moves: game.moves().to_vec(), scores, winner })
}

fn must_block(game: &Game) -> bool {
    let (position, opponent) = (game.position(), game.to_move().opponent());
    position.board().vacant_points().any(|point| position.would_win(point, opponent))
}
