//! The lines of a study that are no edits: where its game has been met, how that is read, and what it is called.

use board_core::{Game, Rules};
use records::{GameTree, Record};
use serde::{Deserialize, Serialize};

use super::{Heading, Identity, SourceFile, Study, content_of, json_line};

/// How a line with a new tree begins. It is long, and is told from the others without parsing it.
pub const TREE_START: &[u8] = b"{\"tree\":";
/// A longer title is cut.
const TITLE_CHARS: usize = 80;

/// A version of a study's game, and where that lay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    /// `None` for a game that is in no file of the user's.
    pub file: Option<SourceFile>,
    /// What it held.
    pub identity: Identity,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Opened(Sighting),
    Saved(Sighting),
    Rules { rules: Rules, is_assumed: bool },
    Titled(Option<String>),
}

/// The same nodes as on the second line, read in another encoding. The edits apply to the last such tree.
#[derive(Serialize, Deserialize)]
pub struct NewTree {
    pub tree: GameTree,
}

impl Heading {
    pub(super) fn learn(&mut self, fact: &Fact) {
        match fact {
            Fact::Opened(Sighting { file: Some(file), .. }) => self.file = Some(file.clone()),
            &Fact::Rules { rules, is_assumed } => {
                let mut tree = GameTree::from(&self.game);
                if tree.set_rules(rules, is_assumed).is_ok() {
                    self.game = tree.legal_record().unwrap_or_else(|_| Record::new(Game::new(rules)));
                }
            }
            Fact::Titled(title) => self.title.clone_from(title),
            Fact::Opened(_) | Fact::Saved(_) => {}
        }
    }
}

impl Study {
    /// Notes where the game has been opened this time, unless that is known.
    pub fn note_opened(&mut self, sighting: Sighting) {
        let has_same_file = sighting.file.is_none() || sighting.file == self.heading.file;
        if !(has_same_file && self.card().sightings().any(|known| *known == sighting)) {
            self.note(Fact::Opened(sighting));
        }
    }

    /// Notes what a save is about to write, so that the study is found by it.
    pub fn note_saved(&mut self, sighting: Sighting) {
        if self.card().sightings().next() != Some(&sighting) {
            self.note(Fact::Saved(sighting));
        }
    }

    /// Studies the same moves under other rules from now on.
    pub fn set_rules(&mut self, rules: Rules, is_assumed: bool) {
        let tree = self.session.tree();
        if (tree.rules(), tree.is_rule_assumed()) != (rules, is_assumed) {
            self.note(Fact::Rules { rules, is_assumed });
        }
    }

    /// Gives the study a title of the user's own, on one line. An empty one brings back the usual one.
    pub fn set_title(&mut self, title: &str) {
        let title: String = records::printable(title.trim()).chars().take(TITLE_CHARS).collect();
        let title = Some(title).filter(|title| !title.is_empty());
        self.refresh();
        if title != self.heading.title {
            self.add_line(&json_line(&Fact::Titled(title)));
        }
    }

    /// Whether nothing says that the user chose its rule. Version 1 stored an assumed rule like any other.
    pub fn may_have_assumed_rule(&self) -> bool {
        let is_unasked = self.heading.began_in_version_1() && self.facts().next().is_none();
        is_unasked && self.heading.rules().rule() == board_core::Rule::Freestyle
    }

    /// Takes the game's own names and notes from `tree`, which was read in another encoding. The edits stay.
    /// Returns `false` if `tree` has other nodes than the game that the study began with, or the study is full.
    pub fn set_text(&mut self, tree: &GameTree) -> bool {
        let Some(first) = self.first_tree().filter(|first| has_same_nodes(first, tree)) else { return false };
        let mut tree = tree.compacted();
        let fits = tree.set_rules(first.rules(), first.is_rule_assumed()).is_ok();
        fits && (content_of(&first) == content_of(&tree) || self.add_line(&json_line(&NewTree { tree })))
    }

    /// Stores a study that has no edit yet, so that it is the one that its game finds.
    pub fn begin(&mut self) {
        if let Some(first) = self.heading.sighting() {
            self.add_line(&json_line(&Fact::Opened(first)));
        }
    }

    /// A study without edits is not stored, so its facts wait for the first.
    fn note(&mut self, fact: Fact) {
        self.refresh();
        if self.event_count > 0 || matches!(fact, Fact::Rules { .. }) {
            self.add_line(&json_line(&fact));
        } else if self.waiting.len() < MOST_WAITING {
            self.heading.learn(&fact);
            self.waiting.push(fact);
        }
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        facts_in(&self.text.as_bytes()[self.head_bytes..]).chain(self.waiting.iter().cloned())
    }
}

/// A server holds them for visitors too.
const MOST_WAITING: usize = 100;

/// Among the lines of a study's events.
pub fn facts_in(events: &[u8]) -> impl Iterator<Item = Fact> {
    super::whole_lines(events).filter_map(|line| serde_json::from_slice(line).ok())
}

fn has_same_nodes(one: &GameTree, other: &GameTree) -> bool {
    let is_same = |(own, others)| {
        one.action(own) == other.action(others) && one.children(own).count() == other.children(others).count()
    };
    one.nodes().zip(other.nodes()).all(is_same)
}
