//! `cli-study solve`.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use ai::{Choice, Limits, Request, Solution, Solver, Value};
use app::Failure;
use board_core::{Point, Side};
use serde::Serialize;
use terminal::{ViewOptions, expecting};
use words::{Lang, fold, key, parse_time, tr};

use crate::{facts::write_json, numbers::Threads, source::PositionOptions, watch::watch};

const MEBIBYTE: f64 = 1_048_576.0;
/// What the program needs beside the solver's tables, and what each thread after the first needs.
const OVERHEAD_BYTES: usize = 7 << 20;
const THREAD_BYTES: usize = 3 << 20;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    position: PositionOptions,
    #[arg(long = "time", value_name = "TIME", help = key!("option-time-limit").name())]
    #[arg(value_parser = expecting(key!("expects-time"), parse_time))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", default_value = "256MB", hide_default_value = true)]
    #[arg(help = key!("option-memory").name())]
    #[arg(value_parser = expecting(key!("expects-memory"), parse_memory))]
    memory: usize,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, help = key!("option-json-result").name())]
    json: bool,
    #[command(flatten)]
    view: ViewOptions,
}

impl Options {
    /// It has fewer threads than asked if they would take over half of the memory.
    fn solver(&self) -> Solver {
        let bytes = self.memory - OVERHEAD_BYTES;
        let helpers = (self.threads.count() - 1).min(bytes / 2 / THREAD_BYTES);
        Solver::new().with_threads(1 + helpers).with_hash_bytes(bytes - helpers * THREAD_BYTES)
    }
}

/// A size in bytes. A bare number means MB, and an MB is 2^20 bytes.
fn parse_memory(text: &str) -> Result<usize, &'static str> {
    let text = fold(text);
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = match unit {
        "k" | "kb" | "kib" => -1,
        "" | "m" | "mb" | "mib" => 0,
        "g" | "gb" | "gib" => 1,
        _ => return Err("an unknown unit"),
    };
    let mebibytes = number.trim().parse::<f64>().map_err(|_| "not a number")? * 1024f64.powi(power);
    (8.0..=MEBIBYTE).contains(&mebibytes).then_some((mebibytes * MEBIBYTE) as usize).ok_or("out of range")
}

#[derive(Serialize)]
struct Solved {
    to_move: Side,
    value: &'static str,
    best: Option<Point>,
    nodes: u64,
    seconds: f64,
}

pub fn run(options: &Options, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let (record, started) = (options.position.read(lang)?, Instant::now());
    let Solution { value, best, can_win, can_lose, nodes, .. } = watch(|stop, show| {
        let report = |choice: &Choice| show(tr!(lang, "solve-progress", nodes = choice.nodes.unwrap_or(0)));
        let mut limits = Limits::NONE;
        limits.time = options.time_limit;
        let request = Request::new(&record.game).with_limits(limits);
        options.solver().solve(&request.with_stop(stop.clone()).with_progress(&report))
    })?;
    let lang = lang.on(record.game.rules());
    let (side, seconds) = (record.game.to_move(), started.elapsed().as_secs_f64());
    let (name, verdict) = match value {
        Some(Value::Win) => ("win", key!("solve-win")),
        Some(Value::Draw) => ("draw", key!("solve-draw")),
        Some(Value::Loss) => ("loss", key!("solve-loss")),
        None => ("unknown", key!("solve-unknown")),
    };
    if options.json {
        return Ok(write_json(&Solved { to_move: side, value: name, best, nodes, seconds }, out)?);
    }
    writeln!(out, "{}\n\n{}", lang.rules(record.game.rules()), options.view.draw(&record, lang))?;
    let Some(point) = best else { return Ok(writeln!(out, "{}", lang.result(&record))?) };
    writeln!(out, "{}", tr!(lang, verdict, side = side, point = point))?;
    for (side, can_win) in [(side, can_win), (side.opponent(), can_lose)] {
        if value.is_none() && can_win == Some(false) {
            writeln!(out, "{}", tr!(lang, "solve-cannot-win", side = side))?;
        }
    }
    Ok(writeln!(out, "{}", tr!(lang, "solve-effort", count = nodes, seconds = format!("{seconds:.2}")))?)
}
