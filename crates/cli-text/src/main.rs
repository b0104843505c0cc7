//! K-in-a-row by prompts and typed lines, fit for pipes and screen readers.

mod advice;
mod detours;
mod dialogue;
mod files;
mod game;
mod menu;
mod narrate;
mod paste;
mod puzzles;
mod reading;
mod waiting;

use std::process::ExitCode;

use app::{Defaults, Failure, Opening, Subject};
use native::{Launcher, Start};
use terminal::{GameOptions, warner};
use words::{key, message};

use crate::{
    dialogue::Dialogue,
    game::{Ending, Sequel},
};

#[derive(clap::Parser)]
#[command(version, about = key!("about-cli-text").name(), after_help = key!("examples-cli-text").name())]
struct Args {
    #[command(flatten)]
    options: GameOptions,
}

fn main() -> ExitCode {
    let (Args { options }, lang) = terminal::parse_args();
    let mut dialogue = Dialogue::new();
    let mut launcher = Launcher::new(options, lang, Defaults::TEXT, 0, dialogue.waiter.waker());
    terminal::exit_code(run(&mut launcher, &mut dialogue), launcher.lang())
}

fn run(launcher: &mut Launcher, dialogue: &mut Dialogue) -> Result<(), Failure> {
    let (lang, index) = (launcher.lang(), launcher.options.index);
    let study = |subject: Subject, launcher: &Launcher, dialogue: &mut Dialogue| {
        let wish = reading::run(&Opening::of(subject), false, launcher, dialogue)?;
        wish.map(|wish| launcher.play_on(wish)).transpose()
    };
    let entry = match launcher.start(warner(lang))? {
        Start::Menu => return menu::run(launcher, dialogue),
        Start::Puzzles(solving) => {
            launcher.preferences.take_warning().into_iter().for_each(warner(launcher.lang()));
            return puzzles::run(*solving, launcher, dialogue);
        }
        Start::Enter(entry) => Some(entry),
        Start::Study(subject) => study(subject, launcher, dialogue)?,
        Start::File(file) if launcher.options.study => {
            study(Subject::File(file.clone(), file.pick(index)?), launcher, dialogue)?
        }
        Start::File(file) => Some(launcher.play_loaded(files::pick(file, index, lang)?)?),
    };
    let Some(entry) = entry else { return Ok(()) };
    match game::play(entry, Sequel::Exit, launcher, dialogue)?.ending {
        Ending::Broken => Err(Failure::Failed(message!("text-unfinished"))),
        Ending::Finished | Ending::Quit => Ok(()),
    }
}
