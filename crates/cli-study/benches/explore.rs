//! Times `cli-study explore` over many generated games, in turn with `cli-study show --json` on the same
//! file where that can read it. GNU `time` gives the peak memory.

#[path = "shared/generator.rs"]
#[expect(dead_code, reason = "other benchmarks use the rest")]
mod generator;
#[path = "shared/renjunet.rs"]
mod renjunet;

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use records::{Format, GameTree, WriteOptions};

use crate::generator::{Generator, Result, store};

const GAMES: usize = 100_000;
const DATABASE_GAMES: usize = 200_000;
const ROUNDS: usize = 5;

/// The seconds and the megabytes, unless the command fails.
fn run(command: &[&str], path: &Path) -> Result<Option<(f64, f64)>> {
    let mut program = Command::new("time");
    program.args(["-f", "%M", env!("CARGO_BIN_EXE_cli-study")]).args(command).arg(path).stdout(Stdio::null());
    let started = Instant::now();
    let output = program.output()?;
    let seconds = started.elapsed().as_secs_f64();
    let kilobytes: f64 = String::from_utf8(output.stderr)?.lines().last().ok_or("no report")?.parse()?;
    Ok(output.status.success().then_some((seconds, kilobytes * 1024.0 / 1e6)))
}

fn median(mut runs: Vec<(f64, f64)>) -> Option<(f64, f64)> {
    runs.sort_by(|one, other| one.0.total_cmp(&other.0));
    runs.get(runs.len() / 2).copied()
}

fn written(tree: &GameTree, format: Format) -> Result<Vec<u8>> {
    Ok(records::write_trees([tree], format, WriteOptions::default())?.bytes)
}

fn joined(trees: &[GameTree], format: Format) -> Result<Vec<u8>> {
    Ok(trees.iter().map(|tree| written(tree, format)).collect::<Result<Vec<_>>>()?.concat())
}

fn main() -> Result<()> {
    let (folder, mut generator) = (Path::new(env!("CARGO_TARGET_TMPDIR")), Generator::new());
    let (short, long) = (generator.collection(GAMES, 40)?, generator.collection(GAMES, 80)?);
    let [long_file, lines, files] =
        ["80-moves.sgf", "40-moves.txt", "80-moves"].map(|name| folder.join(name));
    fs::write(&long_file, joined(&long, Format::Sgf)?)?;
    fs::write(&lines, joined(&short, Format::Moves)?)?;
    fs::create_dir_all(&files)?;
    for (number, tree) in long.iter().enumerate() {
        fs::write(files.join(format!("{number}.json")), written(tree, Format::Native)?)?;
    }
    let database = folder.join("50-moves.rif");
    fs::write(&database, renjunet::database(&generator.collection(DATABASE_GAMES, 50)?)?)?;
    for path in [store("40-moves.sgf", Ok(short))?, long_file, lines, files, database] {
        let game = if Format::of_path(&path) == Some(Format::RenjuNet) { "renju" } else { "gomoku" };
        let (mut own, mut shown) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            own.extend(run(&["explore", "--json", "--game", game, "--moves", "h8h9"], &path)?);
            shown.extend(run(&["show", "--json"], &path)?);
        }
        let (seconds, megabytes) = median(own).ok_or("the games cannot be explored")?;
        let ratio =
            median(shown).map(|(rival, _)| format!(", {:.2} times show's {rival:.2} s", seconds / rival));
        println!("{}: {seconds:.2} s, {megabytes:.0} MB{}", path.display(), ratio.unwrap_or_default());
    }
    Ok(())
}
