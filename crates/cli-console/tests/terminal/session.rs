//! The program in a real pseudo-terminal, with an emulator reading its screen.

use std::{
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use unicode_width::UnicodeWidthStr;

/// Only a broken program takes this long.
const PATIENCE: Duration = Duration::from_secs(30);
/// A frame is sent in one piece, so a pause this long ends one.
const QUIET: Duration = Duration::from_millis(30);

pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
    modes_before: String,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Session {
    /// Starts in an 80×24 window, and waits until `first` shows.
    pub fn start(home: &Path, args: &str, first: &str) -> Session {
        Session::start_with(home, args, first, &[])
    }

    pub fn start_with(home: &Path, args: &str, first: &str, variables: &[(&str, &str)]) -> Session {
        Session::start_in((80, 24), home, args, first, variables)
    }

    pub fn start_in(
        (cols, rows): (u16, u16),
        home: &Path,
        args: &str,
        first: &str,
        variables: &[(&str, &str)],
    ) -> Session {
        let pair = native_pty_system().openpty(size(cols, rows)).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_cli-console"));
        command.args(args.split_whitespace());
        command.cwd(home);
        command.env("INAROW_HOME", home);
        command.env("LC_ALL", "C");
        command.env("TERM", "xterm");
        command.env("NO_COLOR", "");
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let mut session = Session {
            child,
            pty: pair.master,
            modes_before,
            keyboard,
            output,
            emulator: vt100::Parser::new(rows, cols, 0),
        };
        session.see(first);
        session
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        let rows: Vec<_> = self.screen().rows(0, 200).map(|row| row.trim_end().to_owned()).collect();
        rows.join("\n").trim_end().to_owned()
    }

    /// Reads until the output pauses. Returns whether there was any.
    pub fn read(&mut self) -> bool {
        let chunks: Vec<_> = std::iter::from_fn(|| self.output.recv_timeout(QUIET).ok()).collect();
        chunks.iter().for_each(|chunk| self.emulator.process(chunk));
        !chunks.is_empty()
    }

    /// Returns as soon as `text` shows, even in the middle of a frame.
    pub fn reach(&mut self, text: &str) -> &mut Session {
        while !self.text().contains(text) {
            let chunk = self.output.recv_timeout(PATIENCE);
            self.emulator.process(&chunk.unwrap_or_else(|_| panic!("no {text:?} on:\n{}", self.text())));
        }
        self
    }

    /// Waits until `text` shows on a screen that has come to rest.
    pub fn see(&mut self, text: &str) -> &mut Session {
        let started = Instant::now();
        while self.read() || !self.text().contains(text) {
            assert!(started.elapsed() < PATIENCE, "no {text:?} on:\n{}", self.text());
        }
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Session {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// An SGR mouse report; `x` and `y` count from 0.
    pub fn mouse(&mut self, button: u8, (x, y): (u16, u16), end: char) -> &mut Session {
        self.press(&format!("\x1b[<{button};{};{}{end}", x + 1, y + 1))
    }

    pub fn click(&mut self, at: (u16, u16)) -> &mut Session {
        self.mouse(0, at, 'M').mouse(0, at, 'm')
    }

    /// Clicks the last place where `text` shows.
    pub fn click_text(&mut self, text: &str) -> &mut Session {
        let screen = self.see(text).text();
        let place = (0..)
            .zip(screen.lines())
            .filter_map(|(y, line)| Some((line[..line.rfind(text)?].width() as u16, y)))
            .last();
        self.click(place.unwrap())
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Session {
        self.emulator.screen_mut().set_size(rows, cols);
        self.pty.resize(size(cols, rows)).unwrap();
        self
    }

    pub fn terminate(&mut self) -> &mut Session {
        let kill = format!("kill -TERM {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for a clean exit that leaves the terminal as it was found.
    pub fn assert_exits_restored(&mut self) {
        let started = Instant::now();
        while self.read() || self.child.try_wait().unwrap().is_none() {
            assert!(started.elapsed() < PATIENCE, "still running:\n{}", self.text());
        }
        self.read();
        assert!(self.child.wait().unwrap().success());
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!(self.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.modes_before);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
