//! Finding a study's game in a file that may have been renamed, reordered or edited.

use std::{path::Path, sync::Arc};

use records::{Encoding, Format, GameTree, ReadOptions};
use study::{Card, Identity, Likeness, Print, Sighting, SourceFile, Study, content_of};

use super::{Files, GameFile};
use crate::Failure;

/// Where a study's game is in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The game with this number is as it was opened, or as a save wrote it.
    Same(usize),
    /// The game with this number is the study's, and has been changed by someone else.
    Changed(usize),
    /// It was in this file, and is gone or cannot be told from the others.
    Lost,
    /// The file is a collection that it may have been in, under another name.
    Unsure,
    /// It has nothing to do with this file.
    Elsewhere,
}

pub fn encoding_of(label: Option<&String>) -> Option<Encoding> {
    Encoding::of_label(label?)
}

impl GameFile {
    /// Reads `bytes` as the study with this card reads its file.
    pub(crate) fn as_studied(path: &Path, bytes: Vec<u8>, card: &Card) -> Result<GameFile, Failure> {
        let mut options = ReadOptions::default();
        options.encoding = encoding_of(card.encoding.as_ref());
        if matches!(
            Format::of_file(path, &bytes, options.encoding.unwrap_or_default()),
            Format::Moves | Format::Rec
        ) {
            options.size = Some((card.rules.width(), card.rules.height()));
            return GameFile::new(path, Ok(Arc::new(bytes)), with_rules_of(card, options));
        }
        let file = GameFile::new(path, Ok(Arc::new(bytes)), options)?;
        // Some games can be read only once they are given a rule.
        if file.readable().count() == file.count() {
            Ok(file)
        } else {
            file.read_with(with_rules_of(card, options))
        }
    }

    /// The collection that a study was last opened from, and its game's number there, if that still holds it.
    pub(crate) fn collection_of(study: &Study, files: &dyn Files) -> Option<(GameFile, usize)> {
        let source = study.heading().file.as_ref().filter(|source| source.count > 1)?;
        let (path, card) = (Some(Path::new(&source.path)).filter(|path| path.is_absolute())?, study.card());
        let mut options = ReadOptions::default();
        options.encoding = encoding_of(card.encoding.as_ref());
        let file = GameFile::open(path, options, files).ok()?;
        let (Place::Same(number) | Place::Changed(number)) = file.place_of(&card, files) else { return None };
        Some((file, number))
    }

    /// Its whole path, or else its name.
    pub(crate) fn address(&self) -> String {
        self.whole_path.as_ref().unwrap_or(&self.path).display().to_string()
    }

    pub(crate) fn print(&self, number: usize) -> Option<Print> {
        Some(Print { content: content_of(self.tree(number).ok()?), stated: self.stated_rules(number) })
    }

    /// The game with this number, for a study to remember.
    pub(crate) fn sighting(&self, number: usize) -> Result<Sighting, Failure> {
        let tree = self.tree(number)?;
        let sight = || self.sighting_at(number, Identity::of(tree, self.stated_rules(number)));
        let (first, sighting) = self.first_sighting.get_or_init(|| (number, sight()));
        Ok(if *first == number { sighting.clone() } else { sight() })
    }

    /// A game with this identity, once it has been written here under this number.
    pub(crate) fn sighting_at(&self, number: usize, mut identity: Identity) -> Sighting {
        let others = self.resembling(&identity.likeness).filter(|&(other, _)| other != number);
        identity.look_alikes = others.map(|(_, tree)| content_of(tree)).fold(0, u64::wrapping_add);
        let encoding = self.options.encoding.map(|encoding| encoding.to_string());
        let file = SourceFile { path: self.address(), number, count: self.count().max(number), encoding };
        Sighting { file: (!self.is_text()).then_some(file), identity }
    }

    fn resembling(&self, likeness: &Likeness) -> impl Iterator<Item = (usize, &GameTree)> {
        self.readable().filter(|(_, tree)| likeness.resembles(&Likeness::of(tree)))
    }

    fn is_known(&self, number: usize, card: &Card) -> bool {
        self.print(number).is_some_and(|print| card.knows(print, true))
    }

    /// Where the game of the study with this card is.
    pub(crate) fn place_of(&self, card: &Card, files: &dyn Files) -> Place {
        let address = self.address();
        let here = card.sightings().find(|sighting| sighting.path() == Some(&address));
        let has_moved =
            |sighting: &&Sighting| sighting.path().is_some_and(|path| !files.exists(Path::new(path)));
        // A file that it was seen in may have been renamed to this.
        let latest = card.sightings().find(|sighting| Some(*sighting) == here || has_moved(sighting));
        let earlier = here.filter(|_| latest != here);
        let left_over = latest.into_iter().chain(earlier).find_map(|sighting| self.left_over(sighting));
        if let Some(number) = left_over.filter(|&number| self.is_known(number, card)) {
            return Place::Same(number);
        }
        if let (Some(number), Some(_)) = (left_over, here) {
            return Place::Changed(number);
        }
        let is_close = |sighting: &Sighting| {
            self.readable().any(|(_, tree)| sighting.identity.likeness.is_close_to(&Likeness::of(tree)))
        };
        match (left_over, self.best_known(card, here)) {
            (_, Some(number)) => Place::Same(number),
            (Some(number), None) => Place::Changed(number),
            (None, None) if here.is_some() => Place::Lost,
            (None, None) if self.count() > 1 && (latest.is_some() || card.sightings().any(is_close)) => {
                Place::Unsure
            }
            (None, None) => Place::Elsewhere,
        }
    }

    /// The one game that resembles the sighted one, besides those that did so then.
    fn left_over(&self, sighting: &Sighting) -> Option<usize> {
        let likeness = &sighting.identity.likeness;
        let contents =
            Vec::from_iter(self.resembling(likeness).map(|(number, tree)| (number, content_of(tree))));
        let sum = contents.iter().map(|&(_, content)| content).fold(0, u64::wrapping_add);
        let wanted = sum.wrapping_sub(sighting.identity.look_alikes);
        let equals = contents.into_iter().filter(|&(_, content)| content == wanted);
        let number =
            equals.map(|(number, _)| number).min_by_key(|&number| distance(number, Some(sighting)))?;
        // In a collection, a game that only begins alike may have been added while this one was removed.
        let is_sure = self.count() == 1 || likeness.continues(&Likeness::of(self.tree(number).ok()?));
        is_sure.then_some(number)
    }

    /// Of the games that are a version of the study's, the one that was seen last.
    fn best_known(&self, card: &Card, here: Option<&Sighting>) -> Option<usize> {
        let sightings = Vec::from_iter(here.into_iter().chain(card.sightings()));
        let known = self.readable().map(|(number, _)| number).filter(|&number| self.is_known(number, card));
        known.min_by_key(|&number| {
            let print = self.print(number);
            let age = sightings.iter().position(|sighting| Some(sighting.identity.print) == print);
            (age.unwrap_or(usize::MAX), distance(number, sightings.first().copied()))
        })
    }
}

pub fn with_rules_of(card: &Card, mut options: ReadOptions) -> ReadOptions {
    options.rule = Some(card.rules.rule());
    options.k = Some(card.rules.k());
    options
}

/// Tells equal games apart.
fn distance(number: usize, sighting: Option<&Sighting>) -> usize {
    sighting.and_then(|sighting| sighting.file.as_ref()).map_or(0, |file| file.number.abs_diff(number))
}
