//! The terminal events that mean something here.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    /// A letter with the control key.
    Control(char),
    Click(Position),
    /// -1 for up and 1 for down.
    Wheel(isize),
    Interrupt,
}

impl Input {
    pub fn of(event: &Event) -> Option<Input> {
        match *event {
            // Windows also reports each key's release.
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            // Control with Alt is how Windows reports AltGr, which types ordinary characters.
            Event::Key(key)
                if key.modifiers.contains(KeyModifiers::CONTROL)
                    && !key.modifiers.contains(KeyModifiers::ALT) =>
            {
                match key.code {
                    KeyCode::Char('c' | 'C') => Some(Input::Interrupt),
                    KeyCode::Char('h') => Some(Input::Key(KeyCode::Backspace)),
                    KeyCode::Char('j') => Some(Input::Key(KeyCode::Enter)),
                    KeyCode::Char(letter) => Some(Input::Control(letter.to_ascii_lowercase())),
                    _ => None,
                }
            }
            Event::Key(key) => Some(Input::Key(key.code)),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Input::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Some(Input::Wheel(-1)),
                MouseEventKind::ScrollDown => Some(Input::Wheel(1)),
                _ => None,
            },
            _ => None,
        }
    }
}

/// A key as a command: either case or width of a letter, hjkl as arrows, and Space as Enter.
pub fn command_key(key: KeyCode) -> KeyCode {
    let KeyCode::Char(typed) = key else { return key };
    match words::fold(&typed.to_string()).chars().next() {
        Some('h') => KeyCode::Left,
        Some('j') => KeyCode::Down,
        Some('k') => KeyCode::Up,
        Some('l') => KeyCode::Right,
        Some(plain) => KeyCode::Char(plain),
        None => KeyCode::Enter,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    #[test]
    fn a_key_that_reports_press_and_release_acts_once() {
        let event = |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind));
        let inputs = [KeyEventKind::Press, KeyEventKind::Release].map(|kind| Input::of(&event(kind)));
        assert_eq!(inputs, [Some(Input::Key(KeyCode::Enter)), None]);
    }

    #[test]
    fn full_width_keys_are_their_plain_forms() {
        let keys = ['Ｕ', 'ｈ', '\u{3000}', '？'].map(|typed| command_key(KeyCode::Char(typed)));
        assert_eq!(keys, [KeyCode::Char('u'), KeyCode::Left, KeyCode::Enter, KeyCode::Char('?')]);
    }
}
