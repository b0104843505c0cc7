//! K-in-a-row by prompts and typed lines, fit for pipes and screen readers.

mod advice;
mod dialogue;
mod files;
mod game;
mod menu;
mod narrate;

use std::process::ExitCode;

use board_core::Rules;
use frontend::{Failure, Occupant, Strength, tr, warn};
use launch::{GameOptions, Launcher, Start};

use crate::{dialogue::Dialogue, game::Ending};

#[derive(clap::Parser)]
#[command(version)]
struct Args {
    #[command(flatten)]
    options: GameOptions,
}

fn main() -> ExitCode {
    let (Args { options }, lang) = frontend::parse_args();
    frontend::exit_code(run(Launcher::new(options, lang, Occupant::Minimax(Strength::default()))))
}

fn run(mut launcher: Launcher) -> Result<(), Failure> {
    let (lang, mut dialogue) = (launcher.lang, Dialogue::new());
    let entry = match launcher.start(Rules::TIC_TAC_TOE, warn)? {
        Start::Menu => return menu::run(&mut launcher, &mut dialogue),
        Start::Enter(entry) => entry,
        Start::File(file) => launcher.play_loaded(files::pick(&file, launcher.options.index, lang)?)?.into(),
    };
    match game::play(entry, &mut launcher, &mut dialogue)?.0 {
        Ending::Broken => Err(Failure::Failed(tr!(lang, "text-unfinished"))),
        Ending::Finished | Ending::Quit => Ok(()),
    }
}
