//! K-in-a-row full-screen, by mouse or keys.

mod analysis;
mod app;
mod board;
mod canvas;
mod file_picker;
mod input;
mod job;
mod layout;
mod message;
mod overlay;
mod paste_box;
mod screens;
mod stones;
mod terminal;
mod text_box;
#[cfg(any(windows, test))]
mod unmarked_paste;
#[cfg(windows)]
mod windows_console;

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::mpsc,
};

use frontend::{Failure, key};
use native::{Defaults, GameOptions, Launcher};

use crate::{app::App, message::Message, terminal::Screen};

#[derive(clap::Parser)]
#[command(version, about = key!("about-cli-console"), after_help = key!("examples-cli-console"))]
struct Args {
    #[command(flatten)]
    options: GameOptions,
}

fn main() -> ExitCode {
    let (Args { options }, lang) = frontend::parse_args();
    frontend::exit_code(run(Launcher::new(options, lang, Defaults::CONSOLE)))
}

fn run(launcher: Launcher) -> Result<(), Failure> {
    // Wrong options are reported first, and on the ordinary screen.
    let mut warnings = Vec::new();
    let start = launcher.start(|warning| warnings.push(warning))?;
    terminal::check(launcher.lang)?;
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(launcher, start, warnings, sender.clone())?;

    app.opening_words().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
    let mut screen = Screen::enter(sender)?;
    loop {
        screen.draw(|canvas| app.draw(canvas))?;
        let message = match app.next_tick() {
            Some(tick) => messages.recv_timeout(tick).unwrap_or(Message::Redraw),
            None => messages.recv().unwrap_or(Message::Quit),
        };
        if !app.handle(message) {
            break;
        }
    }
    drop(screen);
    app.parting_words().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
    Ok(())
}
