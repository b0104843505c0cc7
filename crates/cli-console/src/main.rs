//! K-in-a-row full-screen, by mouse or keys.

mod analysis;
mod board;
mod canvas;
mod console;
mod file_picker;
mod input;
mod layout;
mod message;
mod overlay;
mod paste_box;
mod screens;
mod stones;
mod text_box;
mod tty;
#[cfg(any(windows, test))]
mod unmarked_paste;
#[cfg(windows)]
mod windows_console;

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::mpsc::{self, Receiver, Sender},
};

use app::{Defaults, Failure};
use native::Launcher;
use terminal::GameOptions;
use words::{Worded, key};

use crate::{console::Console, message::Message, tty::Screen};

#[derive(clap::Parser)]
#[command(version, about = key!("about-cli-console").name(), after_help = key!("examples-cli-console").name())]
struct Args {
    #[command(flatten)]
    options: GameOptions,
}

fn main() -> ExitCode {
    let (Args { options }, lang) = terminal::parse_args();
    let (sender, messages) = mpsc::channel();
    let redraw = sender.clone();
    // The screen stays lively during an analysis.
    let launcher =
        Launcher::new(options, lang, Defaults::CONSOLE, 1, move || _ = redraw.send(Message::Redraw));
    terminal::exit_code(run(launcher, sender, &messages), lang)
}

fn run(mut launcher: Launcher, sender: Sender<Message>, messages: &Receiver<Message>) -> Result<(), Failure> {
    let lang = launcher.lang();
    // Wrong options are reported first, and on the ordinary screen.
    let mut warnings = Vec::new();
    let start = launcher.start(|warning| warnings.push(warning.words(lang)))?;
    tty::check()?;
    let mut console = Console::new(launcher, start, warnings, sender.clone())?;

    console.opening_words().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
    let mut screen = Screen::enter(sender)?;
    loop {
        screen.draw(|canvas| console.draw(canvas))?;
        let message = match console.next_tick() {
            Some(tick) => messages.recv_timeout(tick).unwrap_or(Message::Redraw),
            None => messages.recv().unwrap_or(Message::Quit),
        };
        if !console.handle(message) {
            break;
        }
    }
    drop(screen);
    console.parting_words().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
    Ok(())
}
