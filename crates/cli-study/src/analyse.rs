//! `cli-study analyse`.

use std::{io::Write, time::Duration};

use ai::{Choice, Minimax};
use app::Failure;
use board_core::{Point, Side};
use serde::Serialize;
use terminal::{ViewOptions, expecting};
use words::{Lang, key, message, parse_time, tr};

use crate::{
    facts::{ScoreFacts, write_json},
    numbers::{Threads, number_in},
    source::PositionOptions,
    watch::watch,
};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    position: PositionOptions,
    #[arg(long, value_name = "N", default_value_t = 3, hide_default_value = true)]
    #[arg(help = key!("option-lines").name())]
    #[arg(value_parser = expecting(key!("expects-lines"), number_in(1..=100)))]
    lines: usize,
    #[arg(long = "time", value_name = "TIME", help = key!("option-time-limit").name())]
    #[arg(value_parser = expecting(key!("expects-time"), parse_time))]
    time_limit: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, help = key!("option-json-result").name())]
    json: bool,
    #[command(flatten)]
    view: ViewOptions,
}

#[derive(Serialize)]
struct Analysis<'a> {
    to_move: Side,
    best: Point,
    forced: Option<&'static str>,
    depth: Option<u32>,
    nodes: Option<u64>,
    lines: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    r#move: Point,
    #[serde(flatten)]
    score: ScoreFacts,
    line: &'a [Point],
}

pub fn run(options: &Options, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let record = options.position.read(lang)?;
    let mut engine = options.threads.engine().with_hash_bytes(Minimax::ANALYSIS_HASH_BYTES);
    let lines = watch(|stop, show| {
        let report = |lines: &[Choice]| {
            let line = format!("{} {}", lines[0].point, lang.score(lines[0].score));
            show(tr!(lang, "analysis-progress", depth = lines[0].depth.unwrap_or(0), line = line));
        };
        study::best_lines(&record.game, &mut engine, options.lines, options.time_limit, stop, &report)
    })?;
    let lines = lines.ok_or_else(|| Failure::Refused(message!("analysis-finished")))?;
    if !options.json {
        let board = options.view.draw(&record, lang);
        return Ok(writeln!(
            out,
            "{board}\n{}",
            terminal::analysis_text(record.game.position(), &lines, lang)
        )?);
    }
    let Choice { point: best, score, depth, nodes, .. } = lines[0];
    let lines = lines.iter().map(|choice| Line {
        r#move: choice.point,
        score: ScoreFacts::of(choice.score),
        line: &choice.line,
    });
    let (to_move, forced) = (record.game.to_move(), ScoreFacts::of(score).forced);
    Ok(write_json(&Analysis { to_move, best, forced, depth, nodes, lines: lines.collect() }, out)?)
}
