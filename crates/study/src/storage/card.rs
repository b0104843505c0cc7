//! What a study is found by.

use serde::{Deserialize, Serialize};

use super::{Heading, Print, Sighting, fact::Fact, identity::hash_of, version_1::Past};

/// Every version of a game that a study belongs to. It is small, so that all can be looked through.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Card {
    /// The rules that the game is studied under.
    pub rules: board_core::Rules,
    /// The encoding that its file is read in.
    pub encoding: Option<String>,
    /// A hash of each print.
    prints: Vec<u64>,
    /// The latest in each file, the oldest first.
    sightings: Vec<Sighting>,
    /// As [`Past::contents`].
    possible_contents: Vec<u64>,
    is_of_file: bool,
}

impl Card {
    /// For a game that has been met once, and has no study.
    pub fn new(rules: board_core::Rules, sighting: Sighting) -> Card {
        let mut card = Card::empty(rules);
        card.learn(Fact::Opened(sighting));
        card
    }

    fn empty(rules: board_core::Rules) -> Card {
        Card {
            rules,
            encoding: None,
            prints: Vec::new(),
            sightings: Vec::new(),
            possible_contents: Vec::new(),
            is_of_file: false,
        }
    }

    /// `heading` is as the study's first line has it.
    pub(super) fn of(heading: &Heading, past: Past, facts: impl Iterator<Item = Fact>) -> Card {
        let mut card = Card { possible_contents: past.contents, ..Card::empty(heading.rules()) };
        let first = heading.sighting().or(past.first).map(Fact::Opened);
        first.into_iter().chain(facts).for_each(|fact| card.learn(fact));
        card
    }

    fn learn(&mut self, fact: Fact) {
        match fact {
            Fact::Opened(sighting) => {
                if let Some(file) = &sighting.file {
                    self.encoding.clone_from(&file.encoding);
                    self.is_of_file = true;
                }
                self.add(sighting);
            }
            Fact::Saved(sighting) => self.add(sighting),
            Fact::Rules { rules, .. } => self.rules = rules,
            Fact::Titled(_) => {}
        }
    }

    /// The game belongs to it in this version too.
    pub fn add(&mut self, sighting: Sighting) {
        let print = hash_of(&sighting.identity.print);
        self.prints.retain(|&known| known != print);
        self.prints.push(print);
        self.sightings.retain(|known| known.path() != sighting.path());
        self.sightings.push(sighting);
    }

    /// The latest in each file, the latest of all first.
    pub fn sightings(&self) -> impl Iterator<Item = &Sighting> {
        self.sightings.iter().rev()
    }

    /// Whether this is the study's game, as it was opened or as a save wrote it.
    pub fn knows(&self, print: Print, is_in_file: bool) -> bool {
        // A rule that the user gave for a file may have hidden the one that it states.
        let fits_rules = self.is_of_file || print.stated.is_none_or(|stated| stated == self.rules);
        self.prints.contains(&hash_of(&print))
            || is_in_file && fits_rules && self.possible_contents.contains(&print.content)
    }
}

impl Sighting {
    /// That of its file.
    pub fn path(&self) -> Option<&str> {
        self.file.as_ref().map(|file| file.path.as_str())
    }
}
