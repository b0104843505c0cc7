//! A session that outlasts its program.
//!
//! A study's text is JSON, one value a line: a heading, the tree as it was opened, and then an event for each
//! edit and each fact. An edit only adds a line, so it is as quick in a huge tree as in a small one, and a kill can tear no
//! more than that line.

mod card;
mod catalogue;
mod fact;
mod file;
mod heading;
mod identity;
mod merging;
mod presence;
mod shelf;
mod version_1;

use std::{cell::OnceCell, collections::BTreeSet, io, mem, path::PathBuf};

use records::GameTree;
use serde::Serialize;
use sha1::{Digest, Sha1};
use store::Dating;

pub use self::{
    card::Card,
    fact::Sighting,
    heading::{Heading, SourceFile},
    identity::{Identity, Likeness, Print, content_of, hash_of},
    shelf::{Filed, Shelf, Shelved, StoredStudy},
};
use self::{
    fact::{Fact, NewTree, TREE_START},
    file::StudyFile,
    version_1::Past,
};
use crate::{Hand, Session};

const EXTENSION: &str = "study";
/// The folder for what can be made again, and for claims.
const CACHE: &str = "cache";

/// A session with its text, and perhaps with a file that holds the text.
#[derive(Debug)]
pub struct Study {
    name: String,
    heading: Heading,
    session: Session,
    text: String,
    head_bytes: usize,
    event_count: usize,
    /// Facts that are not in the text yet.
    waiting: Vec<Fact>,
    past: OnceCell<Past>,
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
    /// The file was damaged. It now has this path.
    SetAside(PathBuf),
    /// The file holds other edits than this study, which is stored at this path from now on.
    Parted(PathBuf),
}

impl Study {
    /// A study without edits.
    pub fn new(tree: &GameTree, heading: Heading) -> Study {
        let tree = tree.compacted();
        let text = json_line(&heading) + &json_line(&tree);
        Study::of(heading.name().unwrap_or_default(), heading, tree, text)
    }

    fn of(name: String, mut heading: Heading, tree: GameTree, text: String) -> Study {
        // The tree may have been read again in another encoding.
        heading.game.players.clone_from(&tree.info.players);
        Study {
            name,
            heading,
            session: Session::new(tree),
            head_bytes: text.len(),
            text,
            event_count: 0,
            waiting: Vec::new(),
            past: OnceCell::new(),
            most_bytes: usize::MAX,
            file: None,
            mishap: None,
        }
    }

    /// The study in `bytes`, up to its first event that is damaged. All of its edits can be undone.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Study, Unreadable> {
        let heading = Heading::read(whole_lines(bytes).next().ok_or(Unreadable::Damaged)?)?;
        let (head, events) = split_head(bytes);
        let tree = first_tree_in(bytes).ok_or(Unreadable::Damaged)?;
        let mut head = head.to_vec();
        heading::bring_up_to_date(&mut head);
        let text = String::from_utf8(head).map_err(|_| Unreadable::Damaged)?;
        let mut study = Study::of(name.to_owned(), heading, tree, text);
        let _ = whole_lines(events).try_for_each(|line| study.replay_line(line));
        study.take_over();
        Ok(study)
    }

    /// The name under which the study in `bytes` was first stored, whatever its file is called now.
    pub fn first_name(bytes: &[u8]) -> String {
        let heading = whole_lines(bytes).next().and_then(|line| Heading::read(line).ok());
        heading.and_then(|heading| heading.name()).unwrap_or_else(|| {
            let mut head = split_head(bytes).0.to_vec();
            head.get_mut(heading::DIGIT_PLACE).into_iter().for_each(|digit| *digit = b'1');
            format!("{:.16x}", Sha1::digest(head))
        })
    }

    /// Returns whether every whole line could be replayed.
    fn replay(&mut self, events: &[u8]) -> bool {
        if whole_lines(events).any(|line| line.starts_with(TREE_START)) {
            let text = [self.text.as_bytes(), events].concat();
            let Ok(anew) = Study::read(&self.name, &text) else { return false };
            self.become_like(anew);
            return whole_lines(&text[self.text.len()..]).next().is_none();
        }
        whole_lines(events).all(|line| self.replay_line(line).is_some())
    }

    fn replay_line(&mut self, line: &[u8]) -> Option<()> {
        let text = str::from_utf8(line).ok()?;
        if let Ok(event) = serde_json::from_str(text) {
            self.session.replay(event).ok()?;
        } else if !line.starts_with(TREE_START) {
            let fact = serde_json::from_str(text).ok()?;
            if let Fact::Rules { rules, is_assumed } = fact {
                self.session.set_rules(rules, is_assumed).ok()?;
            }
            self.heading.learn(&fact);
        }
        self.text.push_str(text);
        self.event_count += 1;
        Some(())
    }

    /// Takes the text and the session of a study whose nodes have the same ids.
    fn become_like(&mut self, mut other: Study) {
        other.session.set_hand(self.session.hand().clone());
        self.heading = other.heading;
        self.session = other.session;
        self.text = other.text;
        self.head_bytes = other.head_bytes;
        self.event_count = other.event_count;
    }

    /// The tree that the edits apply to.
    fn first_tree(&self) -> Option<GameTree> {
        first_tree_in(self.text.as_bytes())
    }

    /// Refuses edits once the text is this long.
    pub fn limit_to(&mut self, bytes: usize) {
        self.most_bytes = bytes;
    }

    /// Lets `work` use the session, with the edits that other programs have made meanwhile. They do not move its
    /// cursor. Its own edits are stored before this returns.
    pub fn with_session<T>(&mut self, work: impl FnOnce(&mut Session) -> T) -> T {
        let cursor = self.session.cursor();
        let turn = self.catch_up();
        self.session.set_full(self.text.len() >= self.most_bytes);
        self.session.return_to(cursor);
        let result = work(&mut self.session);
        let events = self.session.take_events();
        if !events.is_empty() {
            self.add_waiting();
            self.text.extend(events.iter().map(json_line));
            self.event_count += events.len();
            self.file.iter_mut().for_each(|file| file.presence.announce(&self.session.hand().author));
            self.store(turn, Dating::Renew);
        } else if self.event_count > 0 && !self.waiting.is_empty() {
            // Another program has made the first edit.
            self.add_waiting();
            self.store(turn, Dating::Keep);
        }
        result
    }

    /// As [`Session::take_doubts`].
    pub fn take_doubts(&mut self) -> Vec<records::Note> {
        self.session.take_doubts()
    }

    /// Takes up the edits that other programs have made meanwhile.
    pub fn refresh(&mut self) {
        self.with_session(|_| ());
    }

    /// Replays and stores an event that is no edit. Returns whether there was room for it.
    fn add_line(&mut self, line: &str) -> bool {
        let cursor = self.session.cursor();
        let turn = self.catch_up();
        let has_room = self.text.len() + line.len() < self.most_bytes;
        if has_room {
            self.add_waiting();
            self.replay(line.as_bytes());
            self.store(turn, Dating::Keep);
        }
        self.session.return_to(cursor);
        has_room
    }

    fn add_waiting(&mut self) {
        for fact in mem::take(&mut self.waiting) {
            self.replay_line(json_line(&fact).as_bytes());
        }
    }

    /// The authors of its edits who are not at work in another program.
    pub fn absent_authors(&self) -> BTreeSet<String> {
        let is_elsewhere =
            |author: &str| self.file.as_ref().is_some_and(|file| file.presence.is_elsewhere(author));
        self.session.authors().into_iter().filter(|author| !is_elsewhere(author)).cloned().collect()
    }

    /// Goes on as a new author, who may undo the edits of those who have left.
    fn take_over(&mut self) {
        self.session.set_hand(Hand { author: heading::random_name(), inherited: self.absent_authors() });
    }

    /// What it is found by.
    pub fn card(&self) -> Card {
        let text = self.text.as_bytes();
        let first = whole_lines(text).next().and_then(|line| Heading::read(line).ok());
        let first = first.as_ref().unwrap_or(&self.heading);
        Card::of(first, self.past.get_or_init(|| Past::of(first, text)).clone(), self.facts())
    }

    /// The session, to look at.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What it is known by. It is fit for a file's name and for an address.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it is a study of, with the file that it was opened from last.
    pub fn heading(&self) -> &Heading {
        &self.heading
    }

    /// The heading for a list or a title. A study that began on the empty board is known by its present main line.
    pub fn cover(&self) -> Heading {
        let mut cover = self.heading.clone();
        if let Some(Ok(game)) = cover.is_of_empty_board().then(|| self.session.tree().legal_record()) {
            cover.game = game;
        }
        cover
    }

    /// How many lines its text has after the tree.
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

/// The heading with the tree, and the events.
fn split_head(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(whole_lines(bytes).take(2).map(<[u8]>::len).sum())
}

fn first_tree_in(bytes: &[u8]) -> Option<GameTree> {
    let (head, events) = split_head(bytes);
    match whole_lines(events).filter(|line| line.starts_with(TREE_START)).last().map(serde_json::from_slice) {
        Some(Ok(NewTree { tree })) => Some(tree),
        _ => serde_json::from_slice(whole_lines(head).nth(1)?).ok(),
    }
}
