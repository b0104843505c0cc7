//! K-in-a-row by prompts and typed lines, fit for pipes and screen readers.

mod advice;
mod coach;
mod dialogue;
mod files;
mod game;
mod menu;
mod narrate;
mod paste;
mod puzzles;
mod reading;

use std::process::ExitCode;

use frontend::{Failure, Subject, key, tr, warn};
use native::{Defaults, GameOptions, Launcher, Start};

use crate::{
    dialogue::Dialogue,
    game::{Ending, Sequel},
};

#[derive(clap::Parser)]
#[command(version, about = key!("about-cli-text"), after_help = key!("examples-cli-text"))]
struct Args {
    #[command(flatten)]
    options: GameOptions,
}

fn main() -> ExitCode {
    let (Args { options }, lang) = frontend::parse_args();
    frontend::exit_code(run(Launcher::new(options, lang, Defaults::TEXT)))
}

fn run(mut launcher: Launcher) -> Result<(), Failure> {
    let (lang, mut dialogue) = (launcher.lang, Dialogue::new());
    let entry = match launcher.start(warn)? {
        Start::Menu => return menu::run(&mut launcher, &mut dialogue),
        Start::Enter(entry) => entry,
        Start::Puzzle(first) => {
            launcher.recall().into_iter().for_each(warn);
            return Ok(puzzles::run(first, &launcher, &mut dialogue).map(drop)?);
        }
        Start::Study(subject) => return study(subject, &launcher, &mut dialogue),
        Start::File(file) if launcher.options.study => {
            let number = file.pick(launcher.options.index)?;
            return study(Subject::File(file, number), &launcher, &mut dialogue);
        }
        Start::File(file) => launcher.play_loaded(files::pick(file, launcher.options.index, lang)?)?.into(),
    };
    match game::play(entry, Sequel::Exit, &mut launcher, &mut dialogue)?.ending {
        Ending::Broken => Err(Failure::Failed(tr!(lang, "text-unfinished"))),
        Ending::Finished | Ending::Quit => Ok(()),
    }
}

fn study(subject: Subject, launcher: &Launcher, dialogue: &mut Dialogue) -> Result<(), Failure> {
    reading::run(files::study(subject, launcher)?, launcher, dialogue).map(drop)
}
