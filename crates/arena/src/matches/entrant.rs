//! A player in a match or a tournament, with its limits.

use std::{path::Path, sync::Arc, time::Duration};

use ai::{Clock, Limits, Player, tuning};
use anyhow::{Context, Result, anyhow, ensure};
use board_core::Rules;
use pbrain::OutsideEngine;
use words::{Lang, Occupant, Strength, clock_text, tr};

use super::{
    options::{Options, of_player},
    seat::{Brain, Seat},
};
use crate::{
    settings::{params_with, read_network},
    usage,
};

const DEFAULT_TIME: Duration = Duration::from_millis(200);
const DEFAULT_MEBIBYTES: u16 = 64;

pub struct Entrant {
    /// The player and everything about it that affects its strength.
    pub name: String,
    /// With a full clock.
    pub limits: Limits,
    opens_at_random: bool,
    occupant: Occupant,
    threads: usize,
    memory: usize,
    network: Option<Arc<tuning::Network>>,
    params: tuning::Params,
}

impl Entrant {
    /// `player` is its place on the command line, from 0.
    pub fn new(occupant: Occupant, player: usize, options: &Options, rules: Rules) -> Result<Entrant> {
        ensure!(!occupant.is_person(), usage("a match has no seat for a human"));
        if let Occupant::Outside(path) = &occupant {
            ensure!(OutsideEngine::can_play(rules), usage(tr!(Lang::EN, "engine-needs-five")));
            // Starting it once finds a wrong path before any game.
            let unstarted = |error| {
                tr!(Lang::EN, "engine-cannot-start", path = path.display(), cause = Lang::EN.io_error(&error))
            };
            OutsideEngine::start(path).map_err(|error| anyhow!(unstarted(error)))?;
        }
        let mut limits = Limits::NONE;
        limits.nodes = of_player(&options.nodes, player).copied();
        let control = of_player(&options.clock, player).and_then(|timing| timing.0);
        limits.clock = control.map(|control| Clock::new(control.base, control.increment));
        let needs_time = limits == Limits::NONE
            && matches!(occupant, Occupant::Minimax(Strength(None)) | Occupant::Outside(_));
        limits.time =
            of_player(&options.time, player).map(|time| time.0).or(needs_time.then_some(DEFAULT_TIME));
        let (threads, memory) = (of_player(&options.threads, player), of_player(&options.memory, player));
        let network = of_player(&options.network, player);
        let settings: &[String] = if player == 0 { &options.set } else { &[] };
        let opens_at_random = options.random_opening && player > 0;
        let details = [
            control.map(|control| format!("clock {}", clock_text(control))),
            limits.time.map(|time| humantime::format_duration(time).to_string()),
            limits.nodes.map(|nodes| format!("{nodes} nodes")),
            threads.map(|threads| format!("{threads} threads")),
            memory.map(|memory| format!("{memory} MiB")),
            network.map(|path| path.file_name().unwrap_or_default().display().to_string()),
            opens_at_random.then(|| "random opening".to_owned()),
        ];
        let parts = [occupant.to_string()]
            .into_iter()
            .chain(details.into_iter().flatten())
            .chain(settings.iter().cloned());
        Ok(Entrant {
            name: records::printable(&parts.collect::<Vec<_>>().join(", ")),
            limits,
            opens_at_random,
            occupant,
            threads: threads.map_or(1, |&threads| threads.into()),
            memory: usize::from(*memory.unwrap_or(&DEFAULT_MEBIBYTES)) << 20,
            network: network.map(|path| read_network(path)).transpose()?,
            params: params_with(settings)?,
        })
    }

    /// Takes a seat for one game. An outside engine is kept in `engine` for the next. A built-in player is
    /// new, so that no game depends on those before it.
    pub fn sit<'a>(&self, engine: &'a mut Option<OutsideEngine>, seed: u64) -> Result<Seat<'a>> {
        let brain = if let Occupant::Outside(path) = &self.occupant {
            let running = engine.take().map_or_else(|| self.start_engine(path), Ok)?;
            Brain::Outside(engine.insert(running.with_seed(seed)))
        } else {
            Brain::BuiltIn(self.built_in(seed).context("an empty seat")?)
        };
        Ok(Seat::new(brain, self.limits, self.opens_at_random.then_some(seed)))
    }

    fn built_in(&self, seed: u64) -> Option<Box<dyn Player>> {
        match &self.occupant {
            Occupant::Minimax(strength) => {
                let mut player =
                    app::minimax(*strength, seed).with_hash_bytes(self.memory).with_threads(self.threads);
                *tuning::params(&mut player) = self.params.clone();
                if let Some(network) = &self.network {
                    tuning::set_network(&mut player, network.clone());
                }
                Some(Box::new(player))
            }
            other => app::built_in(other, seed),
        }
    }

    fn start_engine(&self, path: &Path) -> Result<OutsideEngine> {
        let engine = OutsideEngine::start(path).with_context(|| path.display().to_string())?;
        Ok(engine.with_resources(self.memory, self.threads))
    }
}
