//! Reading a pasted text, none of whose lines is a command.

use std::{
    io::{self, BufRead, Read},
    sync::Arc,
};

use app::{FILE_BYTES, Failure, GameFile, is_link};
use native::Launcher;
use words::{Lang, fold, tr};

use crate::dialogue::{Dialogue, say};

/// A line that ends the text. An empty one cannot, because PlayOK's text has some.
const END_MARK: &str = ".";
/// One more than a file may hold, so that a longer text is refused and not cut.
const KEPT_BYTES: usize = FILE_BYTES + 1;

/// The text that begins with `first_line`, which may be empty. A link is whole already.
pub fn read(first_line: &str, dialogue: &mut Dialogue, lang: Lang) -> io::Result<String> {
    if is_link(first_line) {
        return Ok(first_line.to_owned());
    }
    let mut text = first_line.as_bytes().to_vec();
    if !text.is_empty() {
        text.push(b'\n');
    }
    say(tr!(lang, "text-ask-paste"))?;
    if !read_to_end_mark(&mut io::stdin().lock(), &mut text)? {
        dialogue.note_end_of_paste();
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Returns whether the mark came before the end of input.
fn read_to_end_mark(input: &mut impl BufRead, text: &mut Vec<u8>) -> io::Result<bool> {
    loop {
        let mut line = Vec::new();
        input.take(KEPT_BYTES as u64).read_until(b'\n', &mut line)?;
        if str::from_utf8(&line).is_ok_and(|line| fold(line) == END_MARK) {
            return Ok(true);
        }
        text.extend(line.iter().take(KEPT_BYTES.saturating_sub(text.len())));
        if !line.ends_with(b"\n") && line.len() < KEPT_BYTES {
            return Ok(false);
        }
    }
}

/// The games of `text`, which `-` stands for from now on.
pub fn open(text: &str, launcher: &Launcher, dialogue: &mut Dialogue) -> Result<Arc<GameFile>, Failure> {
    let file = launcher.open_pasted(text)?;
    dialogue.pasted = Some(file.clone());
    Ok(file)
}
