//! Choosing from a numbered list.

use std::io;

use terminal::Typed;
use unicode_width::UnicodeWidthStr;
use words::{Lang, pad, parse_number, tr};

use crate::dialogue::{Dialogue, say};

/// A label that is longer than this does not push the other meanings to the right.
const LABEL_COLUMNS: usize = 24;

pub struct Choice<T> {
    pub value: T,
    pub label: String,
    pub meaning: String,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: String, meaning: String) -> Choice<T> {
        Choice { value, label, meaning }
    }
}

pub struct List<T> {
    pub title: String,
    pub choices: Vec<Choice<T>>,
    /// The label of 0, which comes last.
    pub zero: String,
    /// Says what may be typed besides a number.
    pub footer: Option<String>,
}

impl<T> List<T> {
    /// A list that 0 goes back from.
    pub fn new(title: String, choices: impl IntoIterator<Item = Choice<T>>, lang: Lang) -> List<T> {
        List { title, choices: choices.into_iter().collect(), zero: tr!(lang, "text-back"), footer: None }
    }

    /// `None` is 0, `quit` or the end of input.
    pub fn choose(self, dialogue: &mut Dialogue, lang: Lang) -> io::Result<Option<T>> {
        self.choose_or_read(dialogue, lang, |_| None)
    }

    /// The same, where `read` makes a value of some commands.
    pub fn choose_or_read(
        self,
        dialogue: &mut Dialogue,
        lang: Lang,
        read: impl Fn(Typed) -> Option<T>,
    ) -> io::Result<Option<T>> {
        if dialogue.has_input_ended() {
            return Ok(None);
        }
        self.show()?;
        let count = self.choices.len();
        let mut values: Vec<Option<T>> = self.choices.into_iter().map(|choice| Some(choice.value)).collect();
        let answer = |text: &str| match (parse_number(text).map(usize::from), Typed::read(text)) {
            (Ok(0), _) | (_, Typed::Quit) => Ok(None),
            (Ok(number), _) if number <= count => Ok(values[number - 1].take()),
            (_, typed) => read(typed).map(Some).ok_or(tr!(lang, "text-wrong-choice", min = 0, max = count)),
        };
        Ok(ask_until_valid(dialogue, &tr!(lang, "text-choose"), answer)?.flatten())
    }

    fn show(&self) -> io::Result<()> {
        let widths = self.choices.iter().map(|choice| choice.label.width());
        let columns = widths.filter(|&width| width <= LABEL_COLUMNS).max().unwrap_or(0);
        say(format!("\n{}", self.title))?;
        for (number, Choice { label, meaning, .. }) in (1..).zip(&self.choices) {
            say(format!("{number:>3}  {}  {meaning}", pad(label, columns)).trim_end())?;
        }
        say(format!("  0  {}", self.zero))?;
        self.footer.iter().try_for_each(say)
    }
}

/// `None` at the end of input.
pub fn ask_until_valid<T>(
    dialogue: &mut Dialogue,
    prompt: &str,
    mut read: impl FnMut(&str) -> Result<T, String>,
) -> io::Result<Option<T>> {
    while let Some(line) = dialogue.ask(prompt)? {
        match read(&line) {
            Ok(value) => return Ok(Some(value)),
            Err(_) if line.is_empty() => {}
            Err(message) => say(message)?,
        }
    }
    Ok(None)
}
