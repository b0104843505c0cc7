//! A game in the format of a file's name, and what that format cannot hold.

use std::path::{Path, PathBuf};

use records::{Dropped, Encoding, Format, GameTree, NodeId, WriteOptions, text::is_garbled};
use study::{Card, Sighting, Study};
use words::{Message, MoveLine, message};

use super::{GameFile, encoding_of};
use crate::Failure;

const WRITTEN_FORMATS: [Format; 6] =
    [Format::Native, Format::Sgf, Format::RenLib, Format::Psq, Format::Moves, Format::Svg];

/// A file that is ready to be written or downloaded.
#[derive(Debug)]
pub struct Draft {
    /// Its content.
    pub bytes: Vec<u8>,
    /// What its format cannot hold.
    pub(crate) dropped: Vec<Dropped>,
    /// What else the user should know of it.
    pub(crate) remarks: Vec<Message>,
    /// That the other games of the opened file are not written.
    pub(crate) note_of_others: Option<Message>,
    pub(crate) path: PathBuf,
    pub(crate) encoding: Option<Encoding>,
    /// The first text that was not decoded, by its name.
    pub(crate) garbled: Option<Message>,
    /// What its game is found by in a file that is there already.
    pub(crate) card: Option<Card>,
}

impl Draft {
    /// `trees` in the format of the path's extension. `encoding` is for formats that cannot declare one.
    pub fn of(trees: &[&GameTree], path: &Path, encoding: Option<Encoding>) -> Result<Draft, Failure> {
        let format = Format::of_path(path).filter(|format| WRITTEN_FORMATS.contains(format));
        let format = format.ok_or_else(|| Failure::Usage(about(path, message!("unknown-extension"))))?;
        let mut options = WriteOptions::default();
        options.encoding = encoding.unwrap_or_default();
        let written = records::write_trees(trees.iter().copied(), format, options)
            .map_err(|error| Failure::Refused(about(path, Message::of(error))))?;

        let garbled = written.dropped.contains(&Dropped::Garbled).then(|| first_garbled(trees));
        let is_encoding_news = format == Format::RenLib
            && encoding.is_none()
            && garbled.is_none()
            && !trees.iter().copied().all(is_ascii);
        Ok(Draft {
            bytes: written.bytes,
            dropped: written.dropped,
            remarks: Vec::from_iter(is_encoding_news.then(|| message!("written-as-utf-8"))),
            note_of_others: None,
            path: path.to_owned(),
            encoding,
            garbled,
            card: None,
        })
    }

    /// Lines that name what it does not hold.
    pub(crate) fn notes(&self) -> Vec<Message> {
        self.notes_with(&self.dropped, self.note_of_others.as_ref())
    }

    pub(crate) fn notes_with(&self, dropped: &[Dropped], note_of_others: Option<&Message>) -> Vec<Message> {
        let remarks = self.remarks.iter().chain(note_of_others).cloned();
        dropped.iter().copied().map(Message::of).chain(remarks).map(|note| self.about(note)).collect()
    }

    /// A study's tree. Saved over a file that holds its game, it takes the place of that game alone.
    pub fn of_study(study: &Study, path: &Path) -> Result<Draft, Failure> {
        Draft::of_study_in(None, study, path)
    }

    /// The same in another encoding than the study was read in.
    pub fn of_study_in(encoding: Option<Encoding>, study: &Study, path: &Path) -> Result<Draft, Failure> {
        let mut card = study.card();
        card.encoding = encoding.map(|encoding| encoding.to_string()).or(card.encoding);
        let mut draft = Draft::of(&[study.session().tree()], path, encoding_of(card.encoding.as_ref()))?;
        study.heading().file.iter().for_each(|file| draft.note_others(file.number, file.count));
        Ok(draft.in_place_of(card))
    }

    /// Has a save replace only the game with this card.
    #[must_use]
    pub fn in_place_of(self, card: Card) -> Draft {
        Draft { card: Some(card), ..self }
    }

    /// Says that only one of a file's games is written.
    pub(crate) fn note_others(&mut self, number: usize, count: usize) {
        self.note_of_others = (count > 1).then(|| message!("dropped-games", number = number, count = count));
    }

    pub(crate) fn about(&self, cause: Message) -> Message {
        about(&self.path, cause)
    }

    /// Reads `bytes` as the draft's own would be read again.
    pub(crate) fn read(&self, bytes: Vec<u8>) -> Option<GameFile> {
        let mut options = records::ReadOptions::default();
        options.encoding = self.encoding;
        match &self.card {
            Some(card) => GameFile::as_studied(&self.path, bytes, card).ok(),
            None => GameFile::new(&self.path, Ok(bytes.into()), options).ok(),
        }
    }

    /// What a study is to remember of a download. A picture cannot be opened again.
    pub fn sighting(&self) -> Option<Sighting> {
        self.read(self.bytes.clone())?.sighting(1).ok()
    }
}

fn about(path: &Path, cause: Message) -> Message {
    message!("in-file", file = path.to_owned(), cause = cause)
}

fn first_garbled(trees: &[&GameTree]) -> Message {
    let in_tree = |tree: &GameTree| {
        let has_garbled_note = |&node: &NodeId| {
            is_garbled(tree.comment(node)) || tree.labels(node).iter().any(|label| is_garbled(&label.text))
        };
        let has_garbled_detail =
            |node| tree.properties(node).iter().any(|property| is_garbled(&property.value));
        let names = tree.info.players.iter().map(|player| &player.name);
        let has_garbled_header = names.chain([&tree.info.date]).flatten().any(|field| is_garbled(field));
        match tree.nodes().find(has_garbled_note) {
            Some(NodeId::ROOT) => Some(message!("garbled-first-note")),
            Some(node) => {
                let moves = tree.path(node).into_iter().filter(|&node| tree.action(node).mover().is_some());
                Some(message!("garbled-note", number = moves.count(), line = MoveLine::to(tree, node)))
            }
            None => (has_garbled_header || tree.nodes().any(has_garbled_detail))
                .then(|| message!("garbled-header")),
        }
    };
    let found = (1_usize..).zip(trees).find_map(|(number, tree)| Some((number, in_tree(tree)?)));
    match found.unwrap_or_else(|| (1, message!("garbled-header"))) {
        (number, name) if trees.len() > 1 => message!("in-game", number = number, cause = name),
        (_, name) => name,
    }
}

fn is_ascii(tree: &GameTree) -> bool {
    tree.nodes()
        .all(|at| tree.comment(at).is_ascii() && tree.labels(at).iter().all(|label| label.text.is_ascii()))
}
