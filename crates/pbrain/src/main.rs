//! The inarow engine for Gomocup managers.

use std::{
    io::{self, Write},
    process::ExitCode,
};

const HELP: &str = "The inarow engine for Piskvork, Yixin-Board, c-gomoku-cli and other Gomocup managers.
It reads protocol commands on stdin and answers on stdout.

Usage: pbrain-inarow [--help | --version | --force-utf8]

Yixin-Board passes --force-utf8. It changes nothing, since all text is UTF-8 already.

To try it, start it and type these lines:
  START 15
  INFO timeout_turn 500
  TURN 7,7
  END";

fn main() -> ExitCode {
    let result = match std::env::args_os().skip(1).find(|argument| argument != "--force-utf8") {
        None => pbrain::serve(io::stdin(), io::stdout()),
        Some(flag) if flag == "--help" || flag == "-h" => writeln!(io::stdout(), "{HELP}"),
        Some(flag) if flag == "--version" || flag == "-V" => {
            writeln!(io::stdout(), "pbrain-inarow {}", env!("CARGO_PKG_VERSION"))
        }
        Some(other) => {
            eprintln!("unknown argument {other:?}; try --help");
            return ExitCode::from(2);
        }
    };
    // Managers read stderr as replies, so a failure shows only in the exit status.
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}
