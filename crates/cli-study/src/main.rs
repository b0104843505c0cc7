//! Shows, converts, lists, analyses, reviews and solves games.

mod analyse;
mod convert;
mod facts;
mod history;
mod review;
mod show;
mod solve;
mod source;
mod watch;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

#[derive(clap::Parser)]
#[command(version)]
enum Command {
    Show(show::Options),
    Convert(convert::Options),
    History(history::Options),
    #[command(alias = "analyze")]
    Analyse(analyse::Options),
    Review(review::Options),
    Solve(solve::Options),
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
        Command::Solve(options) => solve::run(&options, lang, &mut out),
    };
    frontend::exit_code(out.flush().map_err(Into::into).and(result))
}
