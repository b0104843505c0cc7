//! Times `cli-study show --json` on large generated files. Given the path of another `cli-study`, such as the
//! latest release's, it runs the two in turn and prints their ratio.

#[path = "shared/generator.rs"]
#[expect(dead_code, reason = "other benchmarks use the rest")]
mod generator;

use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use crate::generator::{Generator, Result, store};

const ROUNDS: usize = 7;

/// `None` if the program cannot read the file.
fn time(program: &str, file: &Path) -> Result<Option<Duration>> {
    let mut command = Command::new(program);
    command.args(["show", "--json"]).arg(file).stdout(Stdio::null()).stderr(Stdio::null());
    let started = Instant::now();
    Ok(command.status()?.success().then(|| started.elapsed()))
}

fn median(mut times: Vec<Duration>) -> Option<f64> {
    times.sort();
    times.get(times.len() / 2).map(Duration::as_secs_f64)
}

fn main() -> Result<()> {
    let rival = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let mut generator = Generator::new();
    let files = [
        store("games.sgf", (0..20_000).map(|_| generator.game(153, "")).collect())?,
        store("commented-games.sgf", (0..20_000).map(|_| generator.game(71, "12ms")).collect())?,
        store("trees.sgf", (0..3).map(|_| generator.library(440_000)).collect())?,
        store("500000.lib", generator.library(500_000).map(|tree| vec![tree]))?,
        store("5000000.lib", generator.library(5_000_000).map(|tree| vec![tree]))?,
    ];
    for file in files {
        let (mut own, mut rivals) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            own.extend(time(env!("CARGO_BIN_EXE_cli-study"), &file)?);
            rivals.extend(rival.as_ref().map(|rival| time(rival, &file)).transpose()?.flatten());
        }
        let own = median(own).ok_or("the file does not open")?;
        let ratio =
            median(rivals).map(|rival| format!(", {:.2} times the rival's {rival:.2} s", own / rival));
        let megabytes = fs::metadata(&file)?.len() as f64 / 1e6;
        println!("{}, {megabytes:.1} MB: {own:.2} s{}", file.display(), ratio.unwrap_or_default());
    }
    Ok(())
}
