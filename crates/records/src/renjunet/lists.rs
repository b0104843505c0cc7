//! The rules, players and tournaments, which a game names by their ids.

use std::collections::BTreeMap;

use board_core::Rule;
use quick_xml::events::Event;

use super::elements::{self, Element};
use crate::{text, words};

const RENJU_CATEGORY: &str = "1";
/// This one is a guess, so it only suggests a rule.
const GOMOKU_CATEGORY: &str = "2";

#[derive(Default)]
pub struct Lists {
    rules: BTreeMap<String, ListedRule>,
    players: BTreeMap<String, String>,
    tournaments: BTreeMap<String, Tournament>,
}

#[derive(Clone)]
pub struct ListedRule {
    pub name: String,
    pub stated: Option<Rule>,
    /// What to assume where none is stated.
    pub likely: Rule,
}

impl Default for ListedRule {
    fn default() -> ListedRule {
        ListedRule { name: String::new(), stated: None, likely: Rule::Renju }
    }
}

impl ListedRule {
    /// Tournaments of gomoku need exactly five. Its openings may have the names of renju's.
    fn new(name: String, category: &str) -> ListedRule {
        let named = words::rule(&name);
        let says_gomoku = text::fold(&name).contains("gomoku");
        let (stated, likely) = match category {
            _ if says_gomoku => (named.filter(|&rule| rule != Rule::Renju), Rule::Standard),
            RENJU_CATEGORY => (Some(Rule::Renju), Rule::Renju),
            GOMOKU_CATEGORY => (named, Rule::Standard),
            _ => (named, Rule::Renju),
        };
        ListedRule { name, stated, likely }
    }
}

pub struct Tournament {
    pub name: String,
    pub start: Option<String>,
    pub rule: String,
}

impl Lists {
    /// An item that is broken costs only itself.
    pub fn read(&mut self, xml: &str) {
        let mut reader = elements::reader(xml);
        loop {
            match reader.read_event() {
                Ok(Event::Start(tag)) => {
                    let kind = tag.name().into_inner().to_ascii_lowercase();
                    Element::of(&tag).iter().for_each(|item| self.add(&kind, item));
                }
                Ok(Event::Eof) => return,
                _ => {}
            }
        }
    }

    fn add(&mut self, kind: &str, item: &Element) {
        let field = |name: &str| text::field(&item.attribute(name));
        let (Some(id), name) = (field("id"), field("name").unwrap_or_default()) else { return };
        match kind {
            "rule" => _ = self.rules.insert(id, ListedRule::new(name, item.attribute("category").trim())),
            "player" => {
                let whole_name = text::field(&format!("{name} {}", field("surname").unwrap_or_default()));
                self.players.extend(whole_name.or(field("native_name")).map(|name| (id, name)));
            }
            "tournament" => {
                let start = field("start").filter(|day| !day.starts_with("0000")).or(field("year"));
                self.tournaments
                    .insert(id, Tournament { name, start, rule: field("rule").unwrap_or_default() });
            }
            _ => {}
        }
    }

    pub fn rule(&self, id: &str) -> Option<&ListedRule> {
        self.rules.get(id.trim())
    }

    pub fn player(&self, id: &str) -> Option<String> {
        self.players.get(id.trim()).cloned()
    }

    pub fn tournament(&self, id: &str) -> Option<&Tournament> {
        self.tournaments.get(id.trim())
    }
}
