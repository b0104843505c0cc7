//! Taking in a study from elsewhere, such as a backup. Nothing that either side holds is lost.

use std::io;

use store::Dating;

use super::{Shelf, Study, heading::bring_up_to_date, identity::hash_of, shelf::file_of, whole_lines};

/// How a text stands to the stored one of its name.
enum Standing<'a> {
    /// It has no edit that the stored one lacks.
    Known,
    /// It has all the stored edits, and then these lines.
    Ahead(&'a [u8]),
    /// Each has edits of its own. This is its first.
    Apart(&'a [u8]),
}

impl Shelf {
    /// Stores what is new in the study `text`. Returns the name under which it has done so, if anything was new.
    /// A study that has gone another way than the stored one gets a name of its own.
    pub fn merge(&self, name: &str, text: &str) -> io::Result<Option<String>> {
        let mut text = text.as_bytes().to_vec();
        bring_up_to_date(&mut text);
        let mut name = if file_of(name).is_ok() { name.to_owned() } else { name_from(name, &[]) };
        if !self.store.has(&file_of(&name)?) {
            name = self.origin_of(&text).unwrap_or(name);
        }
        loop {
            let mut turn = self.store.take_turn(&file_of(&name)?)?;
            let mut stored = turn.load()?;
            let is_old = bring_up_to_date(&mut stored);
            // A kill may have torn the last line.
            stored.truncate(whole_lines(&stored).map(<[u8]>::len).sum());
            let news = match standing(&text, &stored) {
                Standing::Known => return Ok(None),
                Standing::Ahead(news) => news,
                Standing::Apart(first_edit) => {
                    name = name_from(&name, first_edit);
                    continue;
                }
            };
            let start = if is_old { 0 } else { stored.len() };
            if turn.length()?.is_some() {
                turn.cut(stored.len())?;
            }
            turn.write(start, &[&stored[start..], news].concat(), Dating::Renew)?;
            return Ok(Some(name));
        }
    }

    /// A study that was given another name elsewhere may be coming back to the one that it came from.
    fn origin_of(&self, text: &[u8]) -> Option<String> {
        let name = Study::first_name(text);
        let mut stored = self.store.load(&file_of(&name).ok()?).ok()?;
        bring_up_to_date(&mut stored);
        let is_apart = matches!(standing(text, &stored), Standing::Apart(_));
        (!is_apart).then_some(name)
    }
}

/// The same for the same study every time, so that taking it in again changes nothing.
fn name_from(name: &str, line: &[u8]) -> String {
    format!("{:016x}", hash_of(&(name, String::from_utf8_lossy(line))))
}

/// Merely opening or saving a study adds such a line, which must not make it another study.
fn is_sighting(line: &[u8]) -> bool {
    line.starts_with(b"{\"opened\":") || line.starts_with(b"{\"saved\":")
}

fn standing<'a>(text: &'a [u8], stored: &[u8]) -> Standing<'a> {
    let mut stored_edits = whole_lines(stored).filter(|line| !is_sighting(line));
    let (mut read, mut shared) = (0, 0);
    for line in whole_lines(text) {
        read += line.len();
        if is_sighting(line) {
            continue;
        }
        match stored_edits.next() {
            None => return Standing::Ahead(&text[shared..]),
            Some(edit) if edit != line => return Standing::Apart(line),
            Some(_) => shared = read,
        }
    }
    Standing::Known
}
