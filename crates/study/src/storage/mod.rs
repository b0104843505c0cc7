//! A session that outlasts its program.
//!
//! A study's text is JSON, one value a line: a heading, the tree as it was opened, and then an event for each
//! edit. An edit only adds a line, so it is as quick in a huge tree as in a small one, and a kill can tear no
//! more than that line.

mod file;
mod heading;
mod shelf;

use std::{io, path::PathBuf};

use records::GameTree;
use serde::Serialize;
use sha1::{Digest, Sha1};

use self::file::StudyFile;
pub use self::{
    heading::{Heading, SourceFile},
    shelf::{Shelf, Shelved},
};
use crate::Session;

/// A session with its text, and perhaps with a file that holds the text.
#[derive(Debug)]
pub struct Study {
    name: String,
    heading: Heading,
    session: Session,
    text: String,
    head_bytes: usize,
    event_count: usize,
    most_bytes: usize,
    file: Option<StudyFile>,
    mishap: Option<Mishap>,
}

/// Why a text is no study.
#[derive(Debug)]
pub enum Unreadable {
    /// Its file cannot be read.
    Io(io::Error),
    /// Its heading or its tree is broken.
    Damaged,
    /// A later release wrote it, in this version.
    Newer(u64),
}

/// What went wrong with a study's file. The session goes on.
#[derive(Debug)]
pub enum Mishap {
    /// The latest edit is not stored. The next one tries again.
    Unstored(io::Error),
    /// The file held something else than this study, or was damaged part of the way. It now has this path.
    SetAside(PathBuf),
}

impl Study {
    /// A study without edits. The same tree from the same source gets the same name, and so finds its file.
    pub fn new(tree: &GameTree, heading: Heading) -> Study {
        let tree = tree.compacted();
        let text = json_line(&heading) + &json_line(&tree);
        // The standard library's hash may change with the compiler, and the name must not.
        let name = format!("{:.16x}", Sha1::digest(&text));
        Study::of(name, heading, tree, text)
    }

    fn of(name: String, heading: Heading, tree: GameTree, text: String) -> Study {
        let session = Session::new(tree);
        Study {
            name,
            heading,
            session,
            head_bytes: text.len(),
            text,
            event_count: 0,
            most_bytes: usize::MAX,
            file: None,
            mishap: None,
        }
    }

    /// The study in `bytes`, up to its first event that is damaged.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Study, Unreadable> {
        let mut lines = whole_lines(bytes);
        let heading_line = lines.next().ok_or(Unreadable::Damaged)?;
        let heading = Heading::read(heading_line)?;
        let tree_line = lines.next().ok_or(Unreadable::Damaged)?;
        let tree = serde_json::from_slice(tree_line).map_err(|_| Unreadable::Damaged)?;
        let (head, events) = bytes.split_at(heading_line.len() + tree_line.len());
        let text = String::from_utf8(head.to_vec()).map_err(|_| Unreadable::Damaged)?;
        let mut study = Study::of(name.to_owned(), heading, tree, text);
        study.replay(events);
        Ok(study)
    }

    /// Returns whether every whole line could be replayed.
    fn replay(&mut self, events: &[u8]) -> bool {
        self.session.set_full(false);
        whole_lines(events).all(|line| self.replay_line(line).is_some())
    }

    fn replay_line(&mut self, line: &[u8]) -> Option<()> {
        let line = str::from_utf8(line).ok()?;
        self.session.replay(serde_json::from_str(line).ok()?).ok()?;
        self.text.push_str(line);
        self.event_count += 1;
        Some(())
    }

    /// Refuses edits once the text is this long.
    pub fn limit_to(&mut self, bytes: usize) {
        self.most_bytes = bytes;
    }

    /// Lets `work` use the session, with the edits that other programs have made meanwhile. Its own are stored
    /// before this returns.
    pub fn with_session<T>(&mut self, work: impl FnOnce(&mut Session) -> T) -> T {
        let locked = self.catch_up();
        self.session.set_full(self.text.len() >= self.most_bytes);
        let result = work(&mut self.session);
        let events = self.session.take_events();
        self.text.extend(events.iter().map(json_line));
        self.event_count += events.len();
        if !events.is_empty() {
            self.store(locked);
        }
        result
    }

    /// The session, to look at.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What it is known by. It is fit for a file's name and for an address.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it is a study of.
    pub fn heading(&self) -> &Heading {
        &self.heading
    }

    /// How many edits, undos and redos it has had.
    pub fn event_count(&self) -> usize {
        self.event_count
    }

    /// All that there is to store.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text before the first event.
    pub fn head(&self) -> &str {
        &self.text[..self.head_bytes]
    }

    /// The text after the first `known` events.
    pub fn events_after(&self, known: usize) -> &str {
        let events = &self.text[self.head_bytes..];
        &events[events.split_inclusive('\n').take(known).map(str::len).sum()..]
    }

    /// What has gone wrong since the last call.
    pub fn take_mishap(&mut self) -> Option<Mishap> {
        self.mishap.take()
    }
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types always serialise") + "\n"
}

/// Each with its end. A last line without one was torn.
fn whole_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"))
}
