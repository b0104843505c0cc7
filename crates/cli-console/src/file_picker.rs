//! Naming a file: a line to type it in, over a list of the folders and game files that it could become.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf, is_separator},
};

use app::is_link;
use crossterm::event::KeyCode;
use ratatui::{layout::Rect, style::Style};
use records::Format;
use words::{Lang, MessageKey, key, printable, tr, typed_path};

use crate::{
    canvas::{Action, Canvas},
    text_box::TextBox,
};

const KEYS: [(KeyCode, MessageKey); 3] = [
    (KeyCode::Tab, key!("key-complete")),
    (KeyCode::Enter, key!("key-select")),
    (KeyCode::Esc, key!("key-cancel")),
];
/// The question, the typed name and the folder's are above the list, and a message and the keys below it.
const LINES_ABOVE: u16 = 4;
const LINES_BELOW: u16 = 2;

pub struct FilePicker {
    typed: TextBox,
    /// The folder that has been read, as it was typed.
    folder: Option<String>,
    /// Its folders, each with a separator at its end, and then its game files.
    names: Vec<String>,
    /// Among the names that match what is typed.
    selected: Option<usize>,
    first: usize,
    page: usize,
}

/// What an action leaves of the question.
pub enum Picked {
    Nothing,
    Cancelled,
    File(PathBuf),
}

impl FilePicker {
    pub fn new() -> FilePicker {
        let mut picker = FilePicker {
            typed: TextBox::new(""),
            folder: None,
            names: Vec::new(),
            selected: None,
            first: 0,
            page: 1,
        };
        picker.follow_text();
        picker
    }

    pub fn paste(&mut self, text: &str) {
        self.typed.insert(&text.replace(['\r', '\n'], ""));
        self.follow_text();
    }

    /// Whether `text` can only be meant as the rest of the name that has been begun.
    pub fn is_continued_by(&self, text: &str) -> bool {
        !self.typed.text().is_empty() && !text.trim().contains(['\r', '\n']) && !is_link(text)
    }

    /// The typed folder with its separator, and the start of a name in it.
    fn parts(&self) -> (&str, &str) {
        let text = self.typed.text();
        text.split_at(text.rfind(is_separator).map_or(0, |place| place + 1))
    }

    fn follow_text(&mut self) {
        let folder = self.parts().0.to_owned();
        if self.folder.as_ref() != Some(&folder) {
            self.names = names_in(&path_of_folder(&folder));
            self.folder = Some(folder);
        }
        self.selected = None;
        self.first = 0;
    }

    /// Hidden names match only once their dot is typed.
    fn matches(&self) -> Vec<&String> {
        let start = self.parts().1.to_lowercase();
        let is_hidden = |name: &str| name.starts_with('.') && !name.starts_with("..") && start.is_empty();
        self.names.iter().filter(|name| name.to_lowercase().starts_with(&start) && !is_hidden(name)).collect()
    }

    fn selected_name(&self) -> Option<String> {
        self.matches().into_iter().nth(self.selected?).cloned()
    }

    fn set_name(&mut self, name: &str) {
        let folder = self.parts().0;
        let last = folder.trim_end_matches(is_separator).rsplit(is_separator).next().unwrap_or_default();
        let goes_back =
            name == parent_name() && !["", ".", "..", "~"].contains(&last) && !last.ends_with(':');
        let text = if goes_back {
            folder.trim_end_matches(is_separator).strip_suffix(last).unwrap_or_default().to_owned()
        } else {
            format!("{folder}{name}")
        };
        self.typed = TextBox::new(&text);
        self.follow_text();
    }

    /// Adds what all the matching names have in common, or else takes the selected one.
    fn complete(&mut self) {
        let names = self.matches().into_iter().filter(|name| **name != parent_name());
        let in_common = names.cloned().reduce(common_start);
        if let Some(name) = self.selected_name().or(in_common) {
            self.set_name(&name);
        }
    }

    /// A folder is entered.
    fn take(&mut self) -> Picked {
        if let Some(name) = self.selected_name() {
            self.set_name(&name);
        }
        let (name, path) = (self.parts().1, typed_path(self.typed.text()));
        if name.trim().is_empty() {
            return Picked::Nothing;
        }
        if !path.is_dir() {
            return Picked::File(path);
        }
        self.typed = TextBox::new(&format!("{}{MAIN_SEPARATOR}", path.display()));
        self.follow_text();
        Picked::Nothing
    }

    /// Above the first name, none is selected.
    fn move_selection(&mut self, steps: isize) {
        let place = self.selected.map_or(0, |index| index + 1).saturating_add_signed(steps);
        self.selected = place.min(self.matches().len()).checked_sub(1);
    }

    pub fn act(&mut self, action: Action) -> Picked {
        let page = self.page.cast_signed();
        match action {
            Action::Key(KeyCode::Esc) => return Picked::Cancelled,
            Action::Key(KeyCode::Enter) => return self.take(),
            Action::Entry(index) => {
                self.selected = Some(index);
                return self.take();
            }
            Action::Key(KeyCode::Tab) => self.complete(),
            Action::Key(KeyCode::Up) => self.move_selection(-1),
            Action::Key(KeyCode::Down) => self.move_selection(1),
            Action::Key(KeyCode::PageUp) => self.move_selection(-page),
            Action::Key(KeyCode::PageDown) => self.move_selection(page),
            Action::Wheel(steps) => self.move_selection(steps),
            Action::Key(key) => {
                self.typed.press(key);
                self.follow_text();
            }
            Action::Control(letter) => {
                self.typed.press_control(letter);
                self.follow_text();
            }
            _ => {}
        }
        Picked::Nothing
    }

    /// Covers the screen, and returns the line for messages.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        question: &str,
        other_key: Option<(KeyCode, MessageKey)>,
        lang: Lang,
    ) -> u16 {
        let size = canvas.size();
        canvas.clear();
        canvas.text(1, 0, question, Style::new().bold());
        canvas.text(1, 1, ">", Style::new().bold());
        self.typed.draw(canvas, Rect::new(3, 1, size.width.saturating_sub(4), 2));
        let folder = path_of_folder(self.parts().0);
        let whole = std::path::absolute(&folder).unwrap_or(folder);
        canvas.text(1, 3, &printable(&whole.to_string_lossy()), Style::new().dim());

        self.page = usize::from(size.height.saturating_sub(LINES_ABOVE + LINES_BELOW)).max(1);
        let selected = self.selected.unwrap_or(0);
        self.first = self.first.clamp((selected + 1).saturating_sub(self.page), selected);
        let matches = self.matches();
        for (y, (index, name)) in
            (LINES_ABOVE..).zip(matches.iter().enumerate().skip(self.first).take(self.page))
        {
            let style = if self.selected == Some(index) { Style::new().reversed() } else { Style::new() };
            canvas.button(3, y, &printable(name), style, Action::Entry(index));
        }
        let below = matches.len().saturating_sub(self.first + self.page);
        let message_line = size.height.saturating_sub(LINES_BELOW);
        if matches.is_empty() {
            canvas.text(3, LINES_ABOVE, &tr!(lang, "console-no-files"), Style::new().dim());
        } else if below > 0 {
            canvas.text(3, message_line, &tr!(lang, "study-more", count = below), Style::new().dim());
        }
        canvas.key_bar(
            size.height.saturating_sub(1),
            &Vec::from_iter(other_key.into_iter().chain(KEYS)),
            lang,
        );
        message_line
    }
}

fn parent_name() -> String {
    format!("..{MAIN_SEPARATOR}")
}

fn path_of_folder(typed: &str) -> PathBuf {
    if typed.is_empty() { PathBuf::from(".") } else { typed_path(typed) }
}

/// A folder that cannot be read has none.
fn names_in(folder: &Path) -> Vec<String> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let (mut folders, mut files) = (Vec::new(), Vec::new());
    for entry in entries.flatten() {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if path.is_dir() {
            folders.push(format!("{name}{MAIN_SEPARATOR}"));
        } else if Format::of_path(&path).is_some_and(|format| format != Format::Svg) {
            files.push(name);
        }
    }
    folders.sort_by_cached_key(|name| name.to_lowercase());
    files.sort_by_cached_key(|name| name.to_lowercase());
    [vec![parent_name()], folders, files].concat()
}

/// Whatever their case, as `first` writes it.
fn common_start(first: String, second: String) -> String {
    let pairs = first.chars().zip(second.chars());
    pairs.take_while(|(one, other)| one.to_lowercase().eq(other.to_lowercase())).map(|(one, _)| one).collect()
}
