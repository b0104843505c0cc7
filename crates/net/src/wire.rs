//! The messages of the protocol, beside `play`'s commands.

use board_core::{OpeningRule, Rule};
use play::{Command, Event, Snapshot};
use records::Record;
use serde::{Deserialize, Serialize};

use crate::{Links, Token};

pub const VERSION: u64 = 1;
pub const PATH: &str = "/ws";

/// A client's first message.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Greeting {
    Join {
        version: u64,
        token: Token,
        #[serde(flatten)]
        introduction: Introduction,
        /// Asks for the `view` of each update, in this language.
        lang: Option<String>,
    },
}

/// What a client that joins says of itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Introduction {
    /// The player's name.
    pub name: Option<String>,
    /// A secret of the client's own. With it an invitation works again, should the welcome be lost.
    pub claim: Option<Token>,
    /// The rules and opening rules that the client knows, by name.
    #[serde(default)]
    understands: Vec<String>,
}

/// Every client knows these, whether it says so or not.
const ALWAYS_UNDERSTOOD: [&str; 5] = ["freestyle", "standard", "renju", "caro", "swap2"];

/// The names of every rule and opening rule of this release.
pub fn understood() -> Vec<String> {
    let rules = Rule::ALL.iter().map(Rule::to_string);
    rules.chain(OpeningRule::ALL.iter().map(OpeningRule::to_string)).collect()
}

impl Introduction {
    /// For a client of this release.
    pub fn new(name: Option<String>, claim: Option<Token>) -> Introduction {
        Introduction { name, claim, understands: understood() }
    }

    pub(crate) fn can_follow(&self, record: &Record) -> bool {
        let opening = record.opening().map(|opening| opening.rule().name());
        let mut needed = [record.game.rules().rule().name()].into_iter().chain(opening);
        needed.all(|name| {
            ALWAYS_UNDERSTOOD.contains(&name) || self.understands.iter().any(|known| known == name)
        })
    }
}

/// A client's later messages.
#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromClient {
    /// For a page, which cannot see the pings of WebSocket itself.
    Ping,
    Rename {
        name: String,
    },
    #[serde(untagged)]
    Command(Command),
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromHost {
    Welcome {
        version: u64,
        /// What to join with from now on.
        token: Token,
        links: Links,
    },
    Update {
        event: Event,
        is_answer: bool,
        table: Box<Snapshot>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "ts", ts(type = "TableView"))]
        view: Option<serde_json::Value>,
    },
    Error {
        code: Fault,
        message: String,
    },
    Pong,
}

/// Why a host refuses a message, a connection or a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// The client speaks another version of the protocol, or does not know the table's rule or opening.
    Version,
    /// The token belongs to no open table.
    UnknownToken,
    /// The invitation or the pass has been used, or the pass is too old.
    SeatTaken,
    /// The message is none of the protocol's.
    Malformed,
    /// The message is too long.
    TooLarge,
    /// Messages came too fast.
    TooFast,
    /// The client did not join, or fell silent.
    TooSlow,
    /// There are too many connections.
    TooManyConnections,
    /// There are too many tables.
    TooManyTables,
    /// Something that a later release has added.
    #[serde(other)]
    Other,
}

impl Fault {
    /// The name in the protocol.
    pub fn code(self) -> String {
        serde_json::to_value(self).ok().and_then(|code| code.as_str().map(str::to_owned)).unwrap_or_default()
    }

    /// Whether trying again cannot help.
    pub(crate) fn is_final(self) -> bool {
        matches!(self, Fault::Version | Fault::UnknownToken | Fault::SeatTaken)
    }
}

pub fn text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("the protocol's types always serialise")
}
