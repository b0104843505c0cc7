//! Reading the Windows console without losing characters.
//!
//! An Alt code comes as a release of the Alt key that carries a character, and so does a pasted character
//! that the keyboard lacks. crossterm reports it like any other release, and those must be ignored: an input
//! method sends a release without a press for every letter of its pinyin. Only the console's own record
//! tells the two apart, so each record is looked at before crossterm takes it.

#![allow(unsafe_code)]

use std::{io, os::windows::io::AsRawHandle, time::Duration};

use crossterm::event::{self, Event};
use windows_sys::Win32::{
    Foundation::WAIT_FAILED,
    System::{
        Console::{INPUT_RECORD, KEY_EVENT, PeekConsoleInputW, ReadConsoleInputW},
        Threading::{INFINITE, WaitForSingleObject},
    },
    UI::Input::KeyboardAndMouse::VK_MENU,
};

#[derive(PartialEq)]
enum Record {
    AltCode,
    Release,
    Other,
}

/// As [`event::read`], but an Alt code is a press, and no release is reported.
pub fn read() -> io::Result<Event> {
    loop {
        let record = wait_for_record()?;
        if record == Record::Release {
            // A character beyond 16 bits comes in halves. crossterm would pair a half with its own release.
            discard_record()?;
            continue;
        }
        // Given no time, crossterm takes just one record, which may not make an event.
        if !event::poll(Duration::ZERO)? {
            continue;
        }
        return Ok(match event::read()? {
            Event::Key(key) if record == Record::AltCode => Event::Key(key.code.into()),
            other => other,
        });
    }
}

/// The record stays in the console's queue.
fn wait_for_record() -> io::Result<Record> {
    let console = io::stdin().as_raw_handle();
    let mut record = INPUT_RECORD::default();
    let mut count = 0;
    while count == 0 {
        // SAFETY: standard input stays open, and there is room for the one record that is asked for.
        let has_failed = unsafe {
            WaitForSingleObject(console, INFINITE) == WAIT_FAILED
                || PeekConsoleInputW(console, &mut record, 1, &mut count) == 0
        };
        if has_failed {
            return Err(io::Error::last_os_error());
        }
    }
    Ok(kind_of(&record))
}

fn kind_of(record: &INPUT_RECORD) -> Record {
    if u32::from(record.EventType) != KEY_EVENT {
        return Record::Other;
    }
    // SAFETY: the type says that this is a key, and a call that ends in W gives its character as UTF-16.
    let (key, character) = unsafe { (record.Event.KeyEvent, record.Event.KeyEvent.uChar.UnicodeChar) };
    if key.bKeyDown != 0 {
        Record::Other
    } else if key.wVirtualKeyCode == VK_MENU && character != 0 {
        Record::AltCode
    } else {
        Record::Release
    }
}

fn discard_record() -> io::Result<()> {
    let console = io::stdin().as_raw_handle();
    // SAFETY: standard input stays open, and there is room for the one record that is asked for.
    match unsafe { ReadConsoleInputW(console, &mut INPUT_RECORD::default(), 1, &mut 0) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
