//! The test's own Windows console, with `cli-console` running in it.

#![allow(unsafe_code)]

use std::{
    env,
    fs::File,
    os::windows::{io::AsRawHandle, process::CommandExt},
    path::Path,
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use windows_sys::Win32::System::{Console::*, Threading::CREATE_NO_WINDOW};

const HAS_OWN_CONSOLE: &str = "INAROW_TEST_HAS_CONSOLE";
const PATIENCE: Duration = Duration::from_secs(60);

/// Runs the calling test again in a hidden console, so that it types into nobody's window.
pub fn in_own_console(test: impl FnOnce()) {
    if env::var_os(HAS_OWN_CONSOLE).is_some() {
        return test();
    }
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", thread::current().name().unwrap()]);
    again.env(HAS_OWN_CONSOLE, "1").creation_flags(CREATE_NO_WINDOW);
    let report = String::from_utf8(again.output().unwrap().stdout).unwrap();
    assert!(report.contains("1 passed"), "{report}");
}

pub struct Session {
    program: Child,
    keyboard: File,
}

fn open(device: &str) -> File {
    File::options().read(true).write(true).open(device).unwrap()
}

impl Session {
    pub fn start(home: &Path, args: &str) -> Session {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cli-console"));
        command.args(args.split(' ')).current_dir(home).env("INAROW_HOME", home);
        let program = command.stdin(open("CONIN$")).stdout(open("CONOUT$")).spawn().unwrap();
        Session { program, keyboard: open("CONIN$") }
    }

    /// Waits until the screen shows `word`. Wine leaves escape sequences between the words.
    pub fn see(&self, word: &str) -> &Session {
        let started = Instant::now();
        while !screen().contains(word) {
            assert!(started.elapsed() < PATIENCE, "no {word:?} in {:?}", screen());
            thread::sleep(Duration::from_millis(20));
        }
        self
    }

    pub fn key(&self, is_down: bool, virtual_key: u16, character: u16) -> &Session {
        let key = KEY_EVENT_RECORD {
            bKeyDown: is_down.into(),
            wRepeatCount: 1,
            wVirtualKeyCode: virtual_key,
            uChar: KEY_EVENT_RECORD_0 { UnicodeChar: character },
            ..Default::default()
        };
        self.send(INPUT_RECORD { EventType: KEY_EVENT as u16, Event: INPUT_RECORD_0 { KeyEvent: key } })
    }

    pub fn click(&self, x: i16, y: i16) -> &Session {
        for buttons in [FROM_LEFT_1ST_BUTTON_PRESSED, 0] {
            let mouse = MOUSE_EVENT_RECORD {
                dwMousePosition: COORD { X: x, Y: y },
                dwButtonState: buttons,
                ..Default::default()
            };
            let event = INPUT_RECORD_0 { MouseEvent: mouse };
            self.send(INPUT_RECORD { EventType: MOUSE_EVENT as u16, Event: event });
        }
        self
    }

    fn send(&self, record: INPUT_RECORD) -> &Session {
        // SAFETY: the handle is open, and one record is given.
        assert_ne!(unsafe { WriteConsoleInputW(self.keyboard.as_raw_handle(), &record, 1, &mut 0) }, 0);
        self
    }

    pub fn press(&self, virtual_key: u16) -> &Session {
        self.key(true, virtual_key, 0).key(false, virtual_key, 0)
    }

    /// A press and a release for each 16 bits.
    pub fn type_text(&self, text: &str) -> &Session {
        for unit in text.encode_utf16() {
            self.key(true, 0, unit).key(false, 0, unit);
        }
        self
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.program.kill().unwrap();
        self.program.wait().unwrap();
    }
}

fn screen() -> String {
    let screen = open("CONOUT$");
    let mut cells = [0; 16_000];
    let mut count = 0;
    let (room, corner) = (cells.len() as u32, COORD::default());
    // SAFETY: the handle is open, and `cells` has the room that is stated.
    unsafe {
        ReadConsoleOutputCharacterW(screen.as_raw_handle(), cells.as_mut_ptr(), room, corner, &mut count)
    };
    String::from_utf16_lossy(&cells[..count as usize])
}
