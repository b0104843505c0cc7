//! `arena match` and `arena report`.

mod entrant;
mod options;
mod referee;
mod results;
mod seat;
mod stats;
mod summary;

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use board_core::Game;
use frontend::warn;
use records::{Format, Overwrite};

pub use self::options::{Options, ReportOptions};
use self::{
    entrant::Entrant,
    referee::Referee,
    results::{Conditions, Journal, Results},
    stats::Sprt,
    summary::Summary,
};
use crate::{jobs, opening_file, usage};

pub fn run(options: &Options) -> Result<()> {
    let rules = options.rules()?;
    let openings = options.openings.as_deref().map_or_else(
        || Ok(vec![Game::new(rules)]),
        |path| opening_file::read(path, options.encoding, rules),
    )?;
    let entrants = [Entrant::new(options, 0, rules)?, Entrant::new(options, 1, rules)?];
    let games = options
        .games
        .map_or(if options.openings.is_some() { 2 * openings.len() } else { 2 }, |games| games as usize);
    if games > 2 * openings.len() && options.opening_rule().is_none() {
        warn(format!(
            "note: {games} games repeat the {} opening(s), so the interval may be too narrow",
            openings.len()
        ));
    }
    options.output.check_sgf_is_free()?;

    let conditions = Conditions::new(&entrants, &openings, options);
    let (mut journal, mut results) = Journal::open(options.out.as_deref(), conditions)?;
    let is_decided = |results: &Results| {
        options.output.sprt.is_some_and(|sprt| sprt.verdict(&Summary::of(results).pairs).is_some())
    };
    let is_due = |number: &usize| options.shard.holds(number / 2) && !results.games.contains_key(number);
    let due: Vec<usize> = if is_decided(&results) { Vec::new() } else { (0..games).filter(is_due).collect() };
    let (due, referee) = (
        &due,
        &Referee {
            entrants: &entrants,
            openings: &openings,
            opening_rule: options.opening_rule(),
            seed: options.seed,
            draw_after: options.draw_after,
        },
    );
    let make_worker = || {
        let mut engines = [None, None];
        move |job: usize| referee.play(due[job], &mut engines)
    };
    jobs::run(due.len(), options.jobs, make_worker, |game, bar| {
        if let Some(fault) = &game.fault {
            bar.suspend(|| {
                warn(format!(
                    "game {}: {} lost by a fault: {fault}",
                    game.number + 1,
                    entrants[usize::from(game.points > 0)].name
                ))
            });
        }
        journal.add(&game)?;
        results.games.insert(game.number, game);
        bar.set_message(Summary::of(&results).score.to_string());
        Ok(if is_decided(&results) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    options.output.present(&results)
}

pub fn report(options: &ReportOptions) -> Result<()> {
    options.output.check_sgf_is_free()?;
    options.output.present(&Results::merge(&options.files)?)
}

impl options::Output {
    /// Refusing before the games are played saves the user their time.
    fn check_sgf_is_free(&self) -> Result<()> {
        let taken = self.sgf.as_deref().filter(|path| !self.force && path.exists());
        ensure!(
            taken.is_none(),
            usage(format!("{} exists; add --force to replace it", taken.unwrap_or(Path::new("")).display()))
        );
        Ok(())
    }

    fn present(&self, results: &Results) -> Result<()> {
        let summary = Summary::of(results);
        let printed = write!(
            io::stdout(),
            "{summary}{}",
            self.sprt.map_or(String::new(), |sprt: Sprt| sprt.describe(&summary.pairs))
        );
        if let Some(path) = self.sgf.as_deref().filter(|_| !results.games.is_empty()) {
            let games = results
                .games
                .values()
                .map(|game| game.record(&results.conditions))
                .collect::<Result<Vec<_>>>()?;
            let overwrite = if self.force { Overwrite::Allowed } else { Overwrite::Never };
            records::write_file(path, &records::write(&games, Format::Sgf)?.text, overwrite)
                .with_context(|| path.display().to_string())?;
        }
        Ok(printed?)
    }
}
