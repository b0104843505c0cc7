//! `arena match`, `arena tournament` and `arena report`.

mod conditions;
mod cross_table;
mod entrant;
mod options;
mod ratings;
mod referee;
mod results;
mod score;
mod seat;
mod sprt;
mod summary;
mod thinking;

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use board_core::Game;
use records::{Format, Overwrite};
use terminal::warn;
use words::Occupant;

pub use self::options::{MatchOptions, ReportOptions, TournamentOptions};
use self::{
    conditions::{Conditions, Tournament},
    entrant::Entrant,
    options::Options,
    referee::Referee,
    results::{Journal, Results},
    sprt::Sprt,
    summary::Summary,
};
use crate::{jobs, opening_file, usage};

pub fn run_match(options: &MatchOptions) -> Result<()> {
    run(&[options.a.clone(), options.b.clone()], None, &options.shared, options.test.sprt)
}

pub fn run_tournament(options: &TournamentOptions) -> Result<()> {
    ensure!(options.players.len() >= 2, usage("a tournament needs at least two players"));
    let tournament = if options.gauntlet { Tournament::Gauntlet } else { Tournament::RoundRobin };
    run(&options.players, Some(tournament), &options.shared, None)
}

pub fn report(options: &ReportOptions) -> Result<()> {
    options.output.check_sgf_is_free()?;
    let results = Results::merge(&options.files)?;
    ensure!(
        options.test.sprt.is_none() || results.conditions.tournament.is_none(),
        usage("--sprt tests a match, and these are the results of a tournament")
    );
    options.output.present(&results, options.test.sprt)
}

fn run(
    players: &[Occupant],
    tournament: Option<Tournament>,
    options: &Options,
    sprt: Option<Sprt>,
) -> Result<()> {
    options.check_value_counts(players.len())?;
    let rules = options.rules()?;
    let openings = options.openings.as_deref().map_or_else(
        || Ok(vec![Game::new(rules)]),
        |path| opening_file::read(path, options.encoding, rules),
    )?;
    let enter =
        |(player, occupant): (usize, &Occupant)| Entrant::new(occupant.clone(), player, options, rules);
    let entrants = players.iter().enumerate().map(enter).collect::<Result<Vec<_>>>()?;
    let games = options.games.map_or(2 * openings.len(), |games| games as usize);
    if games > 2 * openings.len() && options.opening_rule().is_none() {
        warn(format!(
            "note: {games} games repeat the {} opening(s), so the interval may be too narrow",
            openings.len()
        ));
    }
    options.output.check_sgf_is_free()?;

    let conditions = Conditions::new(&entrants, tournament, &openings, options);
    let referee = Referee { conditions: &conditions, entrants: &entrants, openings: &openings };
    let results = play(&referee, games, options, sprt)?;
    options.output.present(&results, sprt)
}

/// Plays what is missing of this shard's games, until each pairing has `games` or the test has a verdict.
fn play(referee: &Referee, games: usize, options: &Options, sprt: Option<Sprt>) -> Result<Results> {
    let conditions = referee.conditions;
    let (mut journal, mut results) = Journal::open(options.out.as_deref(), conditions.clone())?;
    let is_decided =
        |results: &Results| sprt.is_some_and(|sprt| sprt.verdict(&Summary(results).pairs()).is_some());
    if is_decided(&results) {
        return Ok(results);
    }
    let is_due = |number: &usize| options.shard.holds(number / 2) && !results.games.contains_key(number);
    let due = &Vec::from_iter(conditions.game_numbers(games).filter(is_due));
    let make_worker = || {
        let mut engines = Vec::from_iter(conditions.players.iter().map(|_| None));
        move |job: usize| referee.play(due[job], &mut engines)
    };
    jobs::run(due.len(), options.jobs, make_worker, |game, bar| {
        if let Some(fault) = &game.fault {
            let loser = &conditions.players[conditions.pairing(game.number)[game.loser()]];
            bar.suspend(|| warn(format!("game {}: {loser} lost by a fault: {fault}", game.number + 1)));
        }
        journal.add(&game)?;
        results.games.insert(game.number, game);
        if conditions.tournament.is_none() {
            bar.set_message(Summary(&results).score_of_a().to_string());
        }
        Ok(if is_decided(&results) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    Ok(results)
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

    fn present(&self, results: &Results, sprt: Option<Sprt>) -> Result<()> {
        let summary = Summary(results);
        let verdict = sprt.map_or(String::new(), |sprt| sprt.describe(&summary.pairs()));
        let printed = write!(io::stdout(), "{summary}{verdict}");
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
