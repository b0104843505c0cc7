//! Telling a paste from typing in the Windows console, which reports both as keys.
//!
//! Keys that come faster than anyone types are a paste if they make several lines, or a long one. Otherwise each
//! line's end would be Enter, and the next line a row of commands.

use std::{
    iter,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crossterm::event::{Event, KeyCode, KeyModifiers};

/// A key that is held down repeats more slowly than this.
const TYPING_GAP: Duration = Duration::from_millis(10);
/// A long paste comes in pieces.
const PASTING_GAP: Duration = Duration::from_millis(100);
/// An input method sends a few characters at once.
const LONG_LINE_CHARS: usize = 20;

/// `events`, with the keys of each paste as one [`Event::Paste`].
pub fn with_pastes_marked(
    mut events: impl Iterator<Item = Event> + Send + 'static,
) -> impl Iterator<Item = Event> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || events.try_for_each(|event| sender.send(event)).is_ok());
    iter::from_fn(move || next_burst(&receiver)).flatten()
}

fn next_burst(events: &Receiver<Event>) -> Option<Vec<Event>> {
    let (mut keys, mut text, mut is_paste) = (Vec::new(), String::new(), false);
    let mut next = Some(events.recv().ok()?);
    while let Some(character) = next.as_ref().and_then(character_of) {
        let begins_line = text.ends_with(is_line_end) && !is_line_end(character);
        text.push(character);
        keys.extend(next);
        is_paste |= begins_line || keys.len() >= LONG_LINE_CHARS;
        next = events.recv_timeout(if is_paste { PASTING_GAP } else { TYPING_GAP }).ok();
    }
    let mut burst = if is_paste { vec![Event::Paste(text)] } else { keys };
    burst.extend(next);
    Some(burst)
}

fn is_line_end(character: char) -> bool {
    matches!(character, '\r' | '\n')
}

fn character_of(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    // Control with Alt is AltGr.
    let has_control =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match (key.code, has_control) {
        (KeyCode::Enter | KeyCode::Char('j'), true) => Some('\n'),
        (KeyCode::Enter, false) => Some('\r'),
        (KeyCode::Tab, false) => Some('\t'),
        (KeyCode::Char(character), false) => Some(character),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        let key = |character| match character {
            '\r' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            '\x1b' => KeyCode::Esc,
            other => KeyCode::Char(other),
        };
        text.chars().map(|character| Event::Key(key(character).into())).collect()
    }

    fn burst_of(text: &str) -> Vec<Event> {
        let (sender, receiver) = mpsc::channel();
        keys(text).into_iter().for_each(|key| sender.send(key).unwrap());
        next_burst(&receiver).unwrap()
    }

    #[test]
    fn several_lines_or_a_long_one_are_a_paste() {
        for text in ["h8\ti9\r\rq", "https://www.playok.com/p/?g=gm+h8\r"] {
            assert_eq!(burst_of(text), [Event::Paste(text.to_owned())]);
        }
        assert_eq!(burst_of("h8\ri9\x1b"), [vec![Event::Paste("h8\ri9".to_owned())], keys("\x1b")].concat());
    }

    #[test]
    fn a_word_and_its_enter_stay_keys() {
        for text in ["q", "棋谱.sgf\r", "\r\r", "\x1b"] {
            assert_eq!(burst_of(text), keys(text));
        }
    }

    #[test]
    fn slow_keys_stay_keys_however_many_they_are() {
        let typed = keys("h8\ri9\r");
        let slowly = typed.clone().into_iter().inspect(|_| thread::sleep(10 * TYPING_GAP));
        assert_eq!(Vec::from_iter(with_pastes_marked(slowly)), typed);
    }
}
