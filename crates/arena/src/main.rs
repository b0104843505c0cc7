//! Engine work: matches, openings, the search benchmark, self-play and tuning.

mod bench;
mod calibrate;
mod jobs;
mod matches;
mod novice;
mod opening_file;
mod openings;
mod puzzles;
mod scored_games;
mod selfplay;
mod settings;
mod tune;
mod wins;

use std::{io, process::ExitCode};

use app::Failure;
use board_core::Rules;
use clap::{CommandFactory, FromArgMatches, Parser};
use terminal::BoardOptions;
use words::{Lang, Message, OpeningChoice, Worded};

const EXAMPLES: &str = "Examples:
  arena openings --count 50 > openings.txt
  arena match minimax minimax:8 --openings openings.txt --games 100 --time 200ms --jobs 2
  arena match minimax pbrain:./pbrain-rival --game renju --nodes 20000,- --time -,50ms
  arena match minimax pbrain:./pbrain-rival --opening swap2 --clock 10s+100ms --games 20
  arena tournament minimax:4 minimax:5 minimax:6 --openings openings.txt --out results.jsonl
  arena bench";

/// Measures and improves K-in-a-row players.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
enum Command {
    /// Play two players against each other, each opening from both sides
    Match(Box<matches::MatchOptions>),
    /// Play a round robin or a gauntlet, and rate the players
    Tournament(Box<matches::TournamentOptions>),
    /// Merge the result files of one match or tournament, and report on them
    Report(matches::ReportOptions),
    /// Print level openings, one move string a line
    Openings(openings::Options),
    /// Run a fixed search whose node total repeats exactly
    Bench(bench::Options),
    /// Search 100 positions that hold a forced win, and count those reported
    Wins(wins::Options),
    /// Play the engine against itself, for `tune`
    Selfplay(selfplay::Options),
    /// Fit the evaluation and the policy to self-play games
    Tune(tune::Options),
    /// Compare the winning chance with the results of self-play games
    Calibrate(calibrate::Options),
    /// Play a scripted beginner against each level
    Novice(novice::Options),
    /// Print puzzles that are mined from self-play games, and proven by the solver
    Puzzles(puzzles::Options),
}

/// An error that is the caller's.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

fn usage(message: impl Into<String>) -> Usage {
    Usage(message.into())
}

/// The rules that the board's options and `opening` ask for.
fn rules_of(board: &BoardOptions, opening: OpeningChoice) -> Result<Rules, Usage> {
    board.wish().rules_under(opening, Rules::GOMOKU).map_err(|failure| usage(failure.words(Lang::EN)))
}

fn read_command() -> Command {
    // The board's options are shared with the translated programs.
    let in_english =
        |command: clap::Command| command.mut_args(|option| terminal::word_help(option, Lang::EN));
    let matches = Command::command().mut_subcommands(in_english).get_matches();
    Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

fn main() -> ExitCode {
    let result = match read_command() {
        Command::Match(options) => matches::run_match(&options),
        Command::Tournament(options) => matches::run_tournament(&options),
        Command::Report(options) => matches::report(&options),
        Command::Openings(options) => openings::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Wins(options) => wins::run(&options),
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Tune(options) => tune::run(&options),
        Command::Calibrate(options) => calibrate::run(&options),
        Command::Novice(options) => novice::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
    };
    terminal::exit_code(result.map_err(failure_of), Lang::EN)
}

fn failure_of(error: anyhow::Error) -> Failure {
    let message = Message::of(records::printable(&format!("{error:#}")));
    match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        _ if error.is::<Usage>() => Failure::Usage(message),
        Some(kind @ io::ErrorKind::BrokenPipe) => Failure::Io(kind.into()),
        _ => Failure::Failed(message),
    }
}
