//! Taking over the terminal, and giving it back on every way out.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout},
    iter, panic, process,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::Sender,
    },
    thread,
};

use app::Failure;
#[cfg(not(windows))]
use crossterm::event::read;
use crossterm::{
    clipboard::CopyToClipboard,
    cursor,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event},
    execute,
    style::Colored,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
    tty::IsTty,
};
use native::Pool;
use ratatui::{
    Terminal,
    backend::CrosstermBackend,
    style::{Color, Style},
};
use words::message;

#[cfg(windows)]
use crate::windows_console::read;
use crate::{canvas::Canvas, input::Input, message::Message};

// Only what was changed is restored: on Windows, switching off a mouse mode that was never on fails.
static IS_RAW: AtomicBool = AtomicBool::new(false);
static IS_ALTERNATE: AtomicBool = AtomicBool::new(false);
static MARKS_PASTES: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// A whole frame goes out in one write, so that it does not flicker.
const FRAME_BYTES: usize = 1 << 16;
/// The exit status of a Rust program that has panicked.
const PANIC_STATUS: i32 = 101;

pub struct Screen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    _restorer: Restorer,
}

struct Restorer;

impl Drop for Restorer {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step is tried even if one before it fails; there is nobody left to tell.
fn restore() {
    if MARKS_PASTES.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
    }
    if HAS_MOUSE.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
    }
    if IS_ALTERNATE.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    }
    if IS_RAW.swap(false, Ordering::SeqCst) {
        let _ = terminal::disable_raw_mode();
    }
}

/// Refuses a terminal that could not show the game or pass on its keys.
pub fn check() -> Result<(), Failure> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return Err(Failure::Failed(message!("console-needs-terminal")));
    }
    // The standard library takes Git Bash's pipes for a terminal, but crossterm reads only a real console.
    if !io::stdin().is_tty() {
        return Err(Failure::Failed(message!("console-gets-no-keys")));
    }
    Ok(())
}

/// A terminal may ignore this and does not say so. The caller therefore shows the text too.
pub fn copy(text: &str) {
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}

impl Screen {
    /// Keys, clicks, resizes and signals go to `messages` from now on.
    pub fn enter(messages: Sender<Message>) -> io::Result<Screen> {
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // The table reports a player's panic on the screen, and the game goes on.
            if Pool::is_this_thread() {
                return;
            }
            restore();
            report_panic(panic);
            // After a panic on another thread, the main one would draw over the message.
            process::exit(PANIC_STATUS);
        }));
        let signals = messages.clone();
        ctrlc::set_handler(move || drop(signals.send(Message::Quit))).map_err(io::Error::other)?;

        let restorer = Restorer;
        terminal::enable_raw_mode()?;
        IS_RAW.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen)?;
        IS_ALTERNATE.store(true, Ordering::SeqCst);
        // Without a mouse the keys still work.
        HAS_MOUSE.store(execute!(io::stdout(), EnableMouseCapture).is_ok(), Ordering::SeqCst);
        MARKS_PASTES.store(execute!(io::stdout(), EnableBracketedPaste).is_ok(), Ordering::SeqCst);
        let terminal =
            Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout())))?;

        thread::spawn(move || {
            let events = iter::from_fn(|| read().ok());
            #[cfg(windows)]
            let events = crate::unmarked_paste::with_pastes_marked(events);
            for event in events {
                let message = match event {
                    Event::Resize(..) => Some(Message::Redraw),
                    Event::Paste(text) => Some(Message::Paste(text)),
                    other => Input::of(&other).map(Message::Input),
                };
                message.map(|message| messages.send(message));
            }
            messages.send(Message::Quit)
        });
        Ok(Screen { terminal, _restorer: restorer })
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) -> io::Result<()> {
        self.terminal.draw(|frame| {
            let mut canvas = Canvas::new(frame.buffer_mut());
            draw(&mut canvas);
            if let Some(position) = canvas.cursor {
                frame.set_cursor_position(position);
            }
            // Under NO_COLOR crossterm sends a change of colour as a reset, which would take
            // underlining and reversal with it.
            if Colored::ansi_color_disabled_memoized() {
                let area = frame.area();
                frame.buffer_mut().set_style(area, Style::new().fg(Color::Reset).bg(Color::Reset));
            }
        })?;
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const IS_CHILD: &str = "INAROW_PANICKING_CHILD";

    /// The test runs itself in a pseudo-terminal, where it enters the screen and panics twice.
    #[test]
    fn a_panic_outside_the_pool_restores_the_terminal_before_its_message() {
        if std::env::var_os(IS_CHILD).is_some() {
            let _screen = super::Screen::enter(std::sync::mpsc::channel().0);
            let (pool, (done, survived)) = (native::Pool::new(1), std::sync::mpsc::channel());
            pool.run(native::Effort::Long, || panic!("in a player"));
            pool.run(native::Effort::Long, move || done.send(()).unwrap());
            survived.recv().unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
            unreachable!("the hook exits");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_outside_the_pool"]);
        command.env(IS_CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert_eq!(pty.master.get_termios(), modes);
        let places = ["\x1b[?1049h", "\x1b[?1000l", "\x1b[?1049l", "on purpose"]
            .map(|part| output.find(part).unwrap());
        assert!(places.is_sorted() && !output.contains("in a player"), "{output:?}");
    }
}
