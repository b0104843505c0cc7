//! `arena wins`: how many known forced wins the engine reports, and whether it claims false ones.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use ai::{Choice, Limits, Minimax, Player, Request, Score, Stop, tuning};
use anyhow::{Context, Result, ensure};
use board_core::{Game, MoveList, Rules};
use pbrain::OutsideEngine;

use crate::{jobs, opening_file, settings::params_with};

const DEFENDER_BYTES: usize = 64 << 20;
const POSITIONS: &str = include_str!("../../ai/tests/data/forced-wins.tsv");

#[derive(clap::Args)]
pub struct Options {
    /// The time for a position
    #[arg(long, default_value = "1s", value_parser = words::parse_duration)]
    time: Duration,
    /// The nodes for a position, in place of the time
    #[arg(long)]
    nodes: Option<u64>,
    /// Also search for the loser, after the listed winning move
    #[arg(long)]
    losers: bool,
    /// Also search these level 15x15 freestyle openings, where no forced result is right
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// The encoding of the openings' text, such as gbk or utf-16le
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = words::parse_encoding)]
    encoding: records::Encoding,
    /// Play each reported win out against this Gomocup engine, which gets the same limit
    #[arg(long, value_name = "PATH")]
    defender: Option<PathBuf>,
    /// Change a search parameter; may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Positions searched at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

#[derive(Default)]
struct Tally {
    reported: usize,
    nodes: u64,
    claimed_for_loser: usize,
    won: usize,
    won_in_time: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let params = params_with(&options.set)?;
    let limits =
        options.nodes.map_or(Limits::NONE.with_time(options.time), |nodes| Limits::NONE.with_nodes(nodes));
    let rows: Vec<&str> = POSITIONS.lines().skip(1).collect();
    let new_engine = || {
        let mut engine = Minimax::new(0);
        *tuning::params(&mut engine) = params.clone();
        engine
    };
    let examine = |index: usize| -> Result<Tally> {
        let fields: Vec<&str> = rows[index].split('\t').collect();
        let game =
            Game::from_moves(Rules::GOMOKU.with_rule(fields[0].parse()?)?, fields[1].parse::<MoveList>()?)?;
        let (mut tally, mut engine) = (Tally::default(), new_engine());
        let stop = Stop::new();
        let stop_at_win = |choice: &Choice| {
            if choice.wins() {
                stop.raise()
            }
        };
        let request =
            Request::new(&game).with_limits(limits).with_stop(stop.clone()).with_progress(&stop_at_win);
        let choice = engine.choose(&request)?;
        tally.nodes = choice.nodes.unwrap_or(0);
        if let Some(Score::Win(plies)) = choice.score {
            tally.reported = 1;
            if let Some(path) = &options.defender {
                let length = play_out(game.clone().with_moves([choice.point])?, &mut engine, path, limits)?;
                tally.won = usize::from(length.is_some());
                tally.won_in_time = usize::from(length.is_some_and(|length| length <= plies.into()));
            }
        }
        if options.losers {
            let lost = game.with_moves([fields[2].parse()?])?;
            let claim = new_engine().choose(&Request::new(&lost).with_limits(limits))?;
            tally.claimed_for_loser = usize::from(claim.wins());
        }
        Ok(tally)
    };
    let (mut total, mut missed) = (Tally::default(), Vec::new());
    for (number, tally) in (1..).zip(jobs::map(rows.len(), options.jobs, examine)?) {
        missed.extend((tally.reported == 0).then_some(number));
        total.reported += tally.reported;
        total.nodes += tally.nodes;
        total.claimed_for_loser += tally.claimed_for_loser;
        total.won += tally.won;
        total.won_in_time += tally.won_in_time;
    }
    let mut out = io::stdout();
    writeln!(
        out,
        "{} of {} wins reported, in {} nodes; missed: {missed:?}",
        total.reported,
        rows.len(),
        total.nodes
    )?;
    if options.losers {
        writeln!(out, "{} wins reported for the loser", total.claimed_for_loser)?;
    }
    if options.defender.is_some() {
        writeln!(
            out,
            "{} won against the defender, {} within the reported length",
            total.won, total.won_in_time
        )?;
    }
    let mut decided = Vec::new();
    if let Some(path) = &options.level {
        let openings = opening_file::read(path, options.encoding, Rules::GOMOKU)?;
        let search =
            |index: usize| Ok(new_engine().choose(&Request::new(&openings[index]).with_limits(limits))?);
        for (opening, choice) in openings.iter().zip(jobs::map(openings.len(), options.jobs, search)?) {
            decided.extend(choice.is_forced().then(|| MoveList::from(opening.moves()).to_string()));
        }
        decided.sort_unstable();
        writeln!(out, "{} forced results reported in {} level openings", decided.len(), openings.len())?;
    }
    ensure!(
        total.claimed_for_loser == 0 && (options.defender.is_none() || total.won == total.reported),
        "a reported win is false"
    );
    ensure!(decided.is_empty(), "the result is false, or the opening is not level: {}", decided.join(", "));
    Ok(())
}

/// The plies that the attacker, who has just moved, needs to win, or `None` if it does not win.
fn play_out(
    mut game: Game,
    attacker: &mut Minimax,
    defender: &Path,
    limits: Limits,
) -> Result<Option<usize>> {
    let started = OutsideEngine::start(defender).with_context(|| defender.display().to_string())?;
    let (mut defender, side, first) =
        (started.with_resources(DEFENDER_BYTES, 1), game.to_move().opponent(), game.move_count());
    while game.outcome().is_none() {
        let mover: &mut dyn Player = if game.to_move() == side { attacker } else { &mut defender };
        let point = mover.choose(&Request::new(&game).with_limits(limits))?.point;
        game.play(point)?;
    }
    let has_won = game.outcome().and_then(|outcome| outcome.winner()) == Some(side);
    Ok(has_won.then(|| game.move_count() + 1 - first))
}
