//! `cli-study explore`.

use std::{io::Write, path::PathBuf};

use app::{Failure, GameFile, GivenMoves};
use board_core::{Game, MoveList};
use records::Record;
use serde::Serialize;
use study::{Continuation, Explorer, Tally};
use terminal::{BoardOptions, EncodingOption, ViewOptions, warner};
use words::{Lang, key, message, tr};

use crate::{collector::Collector, facts::write_json};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "PATH", help = key!("option-paths").name())]
    paths: Vec<PathBuf>,
    #[arg(long, help = key!("option-position").name())]
    moves: Option<GivenMoves>,
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    text: EncodingOption,
    #[arg(long, help = key!("option-one-json").name())]
    json: bool,
    #[command(flatten)]
    view: ViewOptions,
}

#[derive(Serialize)]
struct Facts<'a> {
    #[serde(flatten)]
    tally: Tally,
    left_out: usize,
    next: &'a [Continuation],
}

fn game_to_explore(options: &Options, lang: Lang) -> Result<Game, Failure> {
    let text = match &options.moves {
        None => return options.board.wish().game(&MoveList::default()),
        Some(GivenMoves::Plain(moves)) => return options.board.wish().game(moves),
        Some(GivenMoves::Text(text)) => text,
    };
    let file = GameFile::from_argument(text, options.text.read_options(options.board.wish()))?;
    if file.count() > 1 {
        return Err(Failure::Usage(message!("moves-hold-several", count = file.count())));
    }
    let record = file.game(1)?;
    file.notes(1, &record).into_iter().map(|note| file.about(1, note)).for_each(warner(lang));
    Ok(record.game)
}

pub fn run(options: &Options, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let game = game_to_explore(options, lang)?;
    let lang = lang.on(game.rules());
    let explorer = if options.paths.is_empty() {
        let mut explorer = Explorer::new(game.rules());
        native::user_home(false).games(warner(lang))?.for_each(|game| explorer.add(0, &game.record));
        explorer
    } else {
        Collector::new(game.rules(), options.text.read_options(options.board.wish()), lang)
            .collect(&options.paths)?
    };
    let found = explorer.explore(game.position());
    if options.json {
        return Ok(write_json(
            &Facts { tally: found.tally, left_out: found.left_out, next: &found.next },
            out,
        )?);
    }
    writeln!(out, "{}", options.view.draw(&Record::new(game.clone()), lang))?;
    writeln!(out, "{}", lang.rules(game.rules()))?;
    lang.exploration(&found).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    if found.tally.games == 0 && found.left_out > 0 {
        writeln!(out, "{}", tr!(lang, "explore-other-rules"))?;
    }
    if !found.next.is_empty() {
        writeln!(out, "\n{}", terminal::exploration_table(&found, lang).join("\n"))?;
    }
    Ok(())
}
