//! Shows, converts, lists, analyses, reviews, explores and solves games, and prints the puzzles.

mod analyse;
mod collector;
mod comments;
mod convert;
mod explore;
mod facts;
mod history;
mod moment;
mod numbers;
mod puzzles;
mod review;
mod show;
mod solve;
mod source;
mod watch;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use frontend::key;

#[derive(clap::Parser)]
#[command(version, about = key!("about-cli-study"), after_help = key!("examples-cli-study"))]
enum Command {
    #[command(about = key!("about-show"), after_help = key!("examples-show"))]
    Show(show::Options),
    #[command(about = key!("about-convert"), after_help = key!("examples-convert"))]
    Convert(convert::Options),
    #[command(about = key!("about-history"), after_help = key!("examples-history"))]
    History(history::Options),
    #[command(alias = "analyze")]
    #[command(about = key!("about-analyse"), after_help = key!("examples-analyse"))]
    Analyse(analyse::Options),
    #[command(about = key!("about-review"), after_help = key!("examples-review"))]
    Review(review::Options),
    #[command(about = key!("about-explore"), after_help = key!("examples-explore"))]
    Explore(explore::Options),
    #[command(about = key!("about-solve"), after_help = key!("examples-solve"))]
    Solve(solve::Options),
    #[command(about = key!("about-puzzles"), after_help = key!("examples-puzzles"))]
    Puzzles,
}

fn main() -> ExitCode {
    let (command, lang) = frontend::parse_args();
    let mut out = BufWriter::new(io::stdout().lock());
    let result = match command {
        Command::Show(options) => show::run(&options, lang, &mut out),
        Command::Convert(options) => convert::run(&options, lang),
        Command::History(options) => history::run(&options, lang, &mut out),
        Command::Analyse(options) => analyse::run(&options, lang, &mut out),
        Command::Review(options) => review::run(&options, lang, &mut out),
        Command::Explore(options) => explore::run(&options, lang, &mut out),
        Command::Solve(options) => solve::run(&options, lang, &mut out),
        Command::Puzzles => puzzles::run(lang, &mut out),
    };
    frontend::exit_code(out.flush().map_err(Into::into).and(result))
}
