//! `arena bench`: a fixed search. An unchanged node total is strong evidence that a change has
//! left the search alone.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use ai::{Limits, Minimax, Player, Request};
use anyhow::{Context, Result};
use board_core::{Game, Rules};
use pbrain::OutsideEngine;

use crate::opening_file;

const HASH_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// The depth to search each position to
    #[arg(long, default_value_t = 17)]
    depth: u32,
    /// Also give each position to this Gomocup engine, for as many nodes, and compare speeds. It
    /// must report its nodes in a message
    #[arg(long, value_name = "PATH")]
    rival: Option<PathBuf>,
}

#[derive(Default)]
struct Work {
    nodes: u64,
    time: Duration,
}

impl Work {
    /// Returns the nodes of this search.
    fn search(&mut self, player: &mut impl Player, game: &Game, limits: Limits) -> Result<u64> {
        let started = Instant::now();
        let nodes = player
            .choose(&Request::new(game).with_limits(limits))?
            .nodes
            .context("the engine reports no nodes")?;
        (self.nodes, self.time) = (self.nodes + nodes, self.time + started.elapsed());
        Ok(nodes)
    }

    fn speed(&self) -> f64 {
        self.nodes as f64 / self.time.as_secs_f64()
    }
}

pub fn run(options: &Options) -> Result<()> {
    let start = |path: &PathBuf| OutsideEngine::start(path).with_context(|| path.display().to_string());
    let mut rival =
        options.rival.as_ref().map(start).transpose()?.map(|engine| engine.with_resources(HASH_BYTES, 1));
    let mut engine = Minimax::new(0).with_hash_bytes(HASH_BYTES);
    let (mut ours, mut theirs) = (Work::default(), Work::default());
    for game in opening_file::parse(include_str!("../data/bench.txt"), Rules::GOMOKU)? {
        let nodes = ours.search(&mut engine, &game, Limits::NONE.with_depth(options.depth))?;
        if let Some(rival) = &mut rival {
            rival.new_game(game.rules())?;
            theirs.search(rival, &game, Limits::NONE.with_nodes(nodes))?;
        }
    }
    let mut out = io::stdout();
    writeln!(out, "{} nodes\n{:.0} nodes a second", ours.nodes, ours.speed())?;
    if rival.is_some() {
        writeln!(
            out,
            "rival: {} nodes, {:.0} a second\nratio: {:.2}",
            theirs.nodes,
            theirs.speed(),
            ours.speed() / theirs.speed()
        )?;
    }
    Ok(())
}
