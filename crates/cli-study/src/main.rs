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

use words::key;

#[derive(clap::Parser)]
#[command(version, about = key!("about-cli-study").name(), after_help = key!("examples-cli-study").name())]
enum Command {
    #[command(about = key!("about-show").name(), after_help = key!("examples-show").name())]
    Show(show::Options),
    #[command(about = key!("about-convert").name(), after_help = key!("examples-convert").name())]
    Convert(convert::Options),
    #[command(about = key!("about-history").name(), after_help = key!("examples-history").name())]
    History(history::Options),
    #[command(alias = "analyze")]
    #[command(about = key!("about-analyse").name(), after_help = key!("examples-analyse").name())]
    Analyse(analyse::Options),
    #[command(about = key!("about-review").name(), after_help = key!("examples-review").name())]
    Review(review::Options),
    #[command(about = key!("about-explore").name(), after_help = key!("examples-explore").name())]
    Explore(explore::Options),
    #[command(about = key!("about-solve").name(), after_help = key!("examples-solve").name())]
    Solve(solve::Options),
    #[command(about = key!("about-puzzles").name(), after_help = key!("examples-puzzles").name())]
    Puzzles,
}

fn main() -> ExitCode {
    let (command, lang) = terminal::parse_args();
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
    terminal::exit_code(out.flush().map_err(Into::into).and(result), lang)
}
