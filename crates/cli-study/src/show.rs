//! `cli-study show`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use board_core::Side;
use frontend::{Failure, Lang, ViewOptions, key, tr};
use records::Record;

use crate::{facts::Facts, source::SourceOptions};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = key!("option-file"))]
    file: Option<PathBuf>,
    #[arg(long, help = key!("option-json"))]
    json: bool,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    view: ViewOptions,
}

pub fn run(options: &Options, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let source = options.source.read(options.file.as_deref(), |note| !note.is_about_annotation(), lang)?;
    for (place, (number, record)) in source.games.iter().enumerate() {
        if options.json {
            Facts::of(record, *number, lang).write_line(out)?;
            continue;
        }
        if source.total > 1 {
            let gap = if place > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{}", tr!(lang, "study-game", number = number, count = source.total))?;
        }
        describe(record, options.view, lang, out)?;
    }
    source.check_whole(lang)
}

fn describe(record: &Record, view: ViewOptions, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", lang.rules(record.game.rules()))?;
    for (side, player) in Side::ALL.iter().zip(&record.players).filter(|(_, player)| player.label().is_some())
    {
        writeln!(out, "{}", tr!(lang, "side-player", side = side, player = lang.player(player)))?;
    }
    if let Some(date) = &record.date {
        writeln!(out, "{}", tr!(lang, "study-date", date = date))?;
    }
    writeln!(out, "\n{}", view.draw(record))?;
    if record.is_set_up() {
        let start = record.game.start();
        writeln!(
            out,
            "{}",
            tr!(lang, "study-set-up", count = start.board().stone_count(), side = start.to_move())
        )?;
    }
    let moves: Vec<String> = record.moves().map(|point| point.to_string()).collect();
    if !moves.is_empty() {
        writeln!(out, "{}", tr!(lang, "study-moves", moves = moves.join(" ")))?;
    }
    writeln!(out, "{}", lang.result(record))
}
