//! What a person asks to study, and which of their studies belongs to it.

use std::{cell::LazyCell, collections::HashSet, sync::Arc};

use board_core::Rules;
use records::{GameTree, ReadOptions, Record};
use study::{Card, Filed, Heading, Identity, Shelf, Sighting, Study, content_of};
use words::{Message, message};

use crate::{
    Document, Failure, GameFile,
    files::{encoding_of, main_line, with_rules_of},
};

/// A file is tried with no more rules and encodings than this, however many its studies have.
const MOST_READINGS: usize = 8;

/// What a study is of.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A file's game with this number. A `.study` file is that study itself.
    File(Arc<GameFile>, usize),
    /// A game that is in no file of the user's.
    Game(Box<Record>),
    /// The empty board. The seed is as for [`Heading::apart`].
    Blank(Rules, Option<String>),
}

/// The stored studies that bear on a subject.
#[derive(Debug, Default)]
pub struct Found<'a> {
    /// The study of this very game.
    pub own: Option<&'a Filed>,
    /// Another, of the game before it changed or before the user started afresh.
    pub earlier: Option<&'a Filed>,
}

impl From<Record> for Subject {
    fn from(record: Record) -> Subject {
        Subject::Game(Box::new(record))
    }
}

/// The whole game.
impl From<Document> for Subject {
    fn from(document: Document) -> Subject {
        document.source().map_or_else(|| document.record.into(), |(file, number)| Subject::File(file, number))
    }
}

impl Subject {
    /// Whether it is a game, which its studies belong to.
    pub fn is_game(&self) -> bool {
        match self {
            Subject::File(file, _) => !Shelf::holds_study(&file.path),
            Subject::Game(_) => true,
            Subject::Blank(..) => false,
        }
    }

    /// A study that has only what the subject holds. `shelf` is where the user's studies are stored, if they are.
    pub fn study(&self, shelf: Option<&Shelf>) -> Result<Study, Failure> {
        match self {
            Subject::File(file, _) if !self.is_game() => file.as_study(shelf),
            _ => self.study_with(|heading| heading),
        }
    }

    /// A study that is apart from every other of the game. Once [begun](Study::begin), it is the one that is found.
    /// The seed is as for [`Heading::apart`].
    pub fn study_afresh(&self, seed: Option<String>) -> Result<Study, Failure> {
        self.study_with(|heading| heading.apart(seed))
    }

    fn study_with(&self, adapt: impl FnOnce(Heading) -> Heading) -> Result<Study, Failure> {
        let of_own_tree = |tree: GameTree| (Heading::of(&tree, None), tree);
        let (heading, tree) = match self {
            Subject::File(file, number) => {
                let tree = file.tree_to_study(*number)?;
                return Ok(Study::new(tree, adapt(Heading::of_sighting(tree, file.sighting(*number)?))));
            }
            Subject::Game(record) => of_own_tree(GameTree::from(&**record)),
            Subject::Blank(rules, seed) => {
                let (heading, tree) = of_own_tree(GameTree::new(*rules));
                (heading.apart(seed.clone()), tree)
            }
        };
        Ok(Study::new(&tree, adapt(heading)))
    }

    /// The cards among which to [search](Self::search). A shelf that cannot be read is told of at the first edit.
    pub(crate) fn cards_on(&self, shelf: Option<&Shelf>) -> Vec<Filed> {
        shelf.filter(|_| self.is_game()).and_then(|shelf| shelf.cards().ok()).unwrap_or_default()
    }

    /// Whether its own `study` brings earlier edits back.
    pub(crate) fn has_notes_in(&self, study: &Study) -> bool {
        self.is_game() && study.session().has_edits()
    }

    /// Looks through `cards`, the latest first.
    pub fn search<'a>(&self, cards: &'a [Filed]) -> Found<'a> {
        match self {
            Subject::File(file, number) if self.is_game() && !cards.is_empty() => file.search(*number, cards),
            Subject::Game(record) => {
                let tree = GameTree::from(&**record);
                let identity = Identity::of(&tree, (!tree.is_rule_assumed()).then_some(tree.rules()));
                let is_own = |card: &Card| card.knows(identity.print, false) && card.rules == tree.rules();
                let is_close = |seen: &Sighting| seen.identity.likeness.is_close_to(&identity.likeness);
                Found::among(cards, is_own, |card| card.sightings().any(is_close))
            }
            _ => Found::default(),
        }
    }

    /// Tells the subject's own `study` where its game is now, and what the user has said of its rule and encoding.
    /// Returns what the user should know of the game as it is then read.
    pub fn meet(&self, study: &mut Study) -> Vec<Message> {
        let Subject::File(file, number) = self else { return Vec::new() };
        let number = *number;
        if !self.is_game() {
            let asked = file.options.rule.and_then(|rule| study.heading().rules().with_rule(rule).ok());
            asked.into_iter().for_each(|rules| study.set_rules(rules, false));
            return Vec::new();
        }
        let is_told = file.options.rule.is_some() || file.options.k.is_some();
        if let Ok(tree) = file.tree(number)
            && (is_told || tree.is_rule_assumed() && study.may_have_assumed_rule())
        {
            study.set_rules(tree.rules(), tree.is_rule_assumed());
        }
        let mut options = file.options;
        options.encoding = file.settle_encoding(number, study);
        let (card, is_assumed) = (study.card(), study.session().tree().is_rule_assumed());
        let has_other_rules = file.tree(number).map_or(true, |tree| tree.rules() != card.rules);
        if has_other_rules || !is_assumed && file.lacks_rule(number) {
            options = with_rules_of(&card, options);
        }
        let reread = (options != file.options).then(|| file.read_with(options).ok()).flatten();
        let as_studied = reread.as_ref().unwrap_or(file);
        as_studied.sighting(number).into_iter().for_each(|sighting| study.note_opened(sighting));

        let mut notes = as_studied.study_notes(number);
        notes.extend(has_other_rules.then(|| message!("board-keeps-rules", rules = card.rules)));
        let is_encoding_refused = file.options.encoding.is_some_and(|told| Some(told) != options.encoding);
        notes.extend(is_encoding_refused.then(|| message!("board-keeps-text")));
        notes
    }
}

impl<'a> Found<'a> {
    fn among(
        cards: &'a [Filed],
        mut is_own: impl FnMut(&Card) -> bool,
        is_related: impl Fn(&Card) -> bool,
    ) -> Found<'a> {
        let own = cards.iter().find(|filed| is_own(&filed.card));
        let mut others = cards.iter().filter(|filed| own.is_none_or(|own| own.name != filed.name));
        Found { own, earlier: others.find(|filed| is_own(&filed.card) || is_related(&filed.card)) }
    }
}

impl GameFile {
    /// What someone who has all of that game before them should be told.
    fn study_notes(&self, number: usize) -> Vec<Message> {
        let Ok(tree) = self.tree(number) else { return Vec::new() };
        match main_line(tree) {
            Ok(record) => {
                let mut notes = words::problem_task(tree, &record);
                notes.extend(words::converting_notes(&record));
                notes.extend(words::breaches(tree));
                notes
            }
            Err(error) => vec![Message::of(error)],
        }
    }

    /// The study that a `.study` file holds. On a shelf it is one with the stored study that it is a copy of.
    fn as_study(&self, shelf: Option<&Shelf>) -> Result<Study, Failure> {
        let name = match shelf {
            Some(shelf) => {
                let own = self.whole_path.as_ref().and_then(|path| shelf.name_of(path));
                own.unwrap_or_else(|| Study::first_name(&self.bytes))
            }
            None => format!("{:016x}", study::hash_of(&String::from_utf8_lossy(&self.bytes))),
        };
        Ok(Study::read(&name, &self.bytes)?)
    }

    fn search<'a>(&self, number: usize, cards: &'a [Filed]) -> Found<'a> {
        let identity = self.tree(number).ok().map(|tree| Identity::of(tree, self.stated_rules(number)));
        let address = self.address();
        let is_akin = |seen: &Sighting| {
            let Some(Identity { likeness, .. }) = &identity else { return true };
            let is_in_place = seen.file.as_ref().is_some_and(|file| file.number == number);
            let is_here =
                seen.path() == Some(&address) && (is_in_place || seen.identity.likeness.resembles(likeness));
            is_here || seen.identity.likeness.is_close_to(likeness)
        };
        let mut other_readings = Vec::new();
        let is_own = |card: &Card| {
            if identity.as_ref().is_some_and(|identity| card.knows(identity.print, true)) {
                return true;
            }
            // The game may be the same once it is read as that study reads it.
            let mut options =
                if identity.is_some() { self.options } else { with_rules_of(card, self.options) };
            options.encoding = encoding_of(card.encoding.as_ref());
            let resembles = |seen: &Sighting| {
                identity.as_ref().is_some_and(|identity| seen.identity.likeness.resembles(&identity.likeness))
            };
            if options == self.options || !card.sightings().any(|seen| is_akin(seen) || resembles(seen)) {
                return false;
            }
            self.print_with(options, number, &mut other_readings).is_some_and(|print| card.knows(print, true))
        };
        let contents =
            LazyCell::new(|| HashSet::<u64>::from_iter(self.readable().map(|(_, tree)| content_of(tree))));
        let is_another_game = |card: &Card| {
            let own = identity.as_ref().map(|identity| identity.print.content);
            let mut seen = card.sightings().map(|seen| seen.identity.print.content);
            self.count() > 1 && seen.any(|content| Some(content) != own && contents.contains(&content))
        };
        let is_related =
            |card: &Card| identity.is_some() && card.sightings().any(is_akin) && !is_another_game(card);
        Found::among(cards, is_own, is_related)
    }

    /// `known` spares reading the file twice with the same options.
    fn print_with(
        &self,
        options: ReadOptions,
        number: usize,
        known: &mut Vec<(ReadOptions, Option<study::Print>)>,
    ) -> Option<study::Print> {
        if let Some(&(_, print)) = known.iter().find(|(other, _)| *other == options) {
            return print;
        }
        if known.len() == MOST_READINGS {
            return None;
        }
        let print = self.read_with(options).ok().and_then(|file| file.print(number));
        known.push((options, print));
        print
    }

    /// The study keeps its encoding, unless the user has named another and the study can take its text anew.
    fn settle_encoding(&self, number: usize, study: &mut Study) -> Option<records::Encoding> {
        let mut kept = self.options;
        kept.encoding = encoding_of(study.card().encoding.as_ref());
        if self.options.encoding.is_none() || kept == self.options {
            return kept.encoding;
        }
        let reads_alike = self.print_with(kept, number, &mut Vec::new()) == self.print(number);
        let is_taken = reads_alike || self.tree(number).is_ok_and(|tree| study.set_text(tree));
        if is_taken { self.options.encoding } else { kept.encoding }
    }
}
