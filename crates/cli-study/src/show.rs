//! `cli-study show`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use app::Failure;
use board_core::Side;
use records::Record;
use terminal::ViewOptions;
use words::{Lang, key, tr};

use crate::{
    comments,
    facts::{Facts, write_json},
    moment::Moment,
    source::{Purpose, SourceOptions},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = key!("option-file").name())]
    file: Option<PathBuf>,
    #[arg(long, help = key!("option-json").name())]
    json: bool,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    moment: Moment,
    #[command(flatten)]
    view: ViewOptions,
}

pub fn run(options: &Options, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let mut source = options.source.read(options.file.as_deref(), Purpose::Looking, lang)?;
    source.go_back_to(options.moment)?;
    for (place, (game, tree)) in source.games().enumerate() {
        if options.json {
            write_json(&Facts::of(&game.record, tree, game.number, &game.notes), out)?;
            continue;
        }
        if source.total > 1 {
            let gap = if place > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{}", tr!(lang, "study-game", number = game.number, count = source.total))?;
        }
        describe(&game.record, options.view, lang, out)?;
        if let Some(goal) = tree.goal() {
            writeln!(out, "{}", lang.goal(goal))?;
        }
        comments::describe(
            tree,
            game.record.notes.iter().any(|note| note.is_about_other_moves()),
            lang,
            out,
        )?;
    }
    source.check_whole()
}

fn describe(record: &Record, view: ViewOptions, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let lang = lang.on(record.game.rules());
    writeln!(out, "{}", lang.rules(record.game.rules()))?;
    for (side, player) in Side::ALL.iter().zip(&record.players).filter(|(_, player)| player.label().is_some())
    {
        writeln!(out, "{}", tr!(lang, "side-player", side = side, player = lang.player(player)))?;
    }
    if let Some(date) = &record.date {
        writeln!(out, "{}", tr!(lang, "study-date", date = date))?;
    }
    writeln!(out, "\n{}", view.draw(record, lang))?;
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
    if let Some(opening) = record.named_opening() {
        writeln!(out, "{}", lang.named_opening(opening))?;
    }
    writeln!(out, "{}", lang.result(record))
}
