//! A tab at a table. Its visits take the place of a socket.

use ai::{PlayerError, Stop};
use app::{
    Failure, Found, Job, MoveWish,
    page::{Answer, Call, TableView, reply},
};
use play::{Command, Event, Input, Links, Progress, Report, Role, Snapshot, Update};
use serde::{Deserialize, Serialize};
use words::{Occupant, Strength, tr};

use super::{Tables, address_of, links_of, token_of};

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, optional_fields = nullable))]
struct TableVisit {
    /// The table's address will do too.
    token: String,
    /// How many of the table's events the tab knows of, unless it has just come.
    seen: Option<u64>,
    command: Option<Command>,
    /// What a thinker has answered.
    #[cfg_attr(feature = "ts", ts(type = "Opaque | null", optional))]
    thought: Option<Thought>,
    /// Whether the tab stops showing the table.
    #[serde(default)]
    is_leaving: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct TableNews {
    token: String,
    links: Links,
    updates: Vec<TableUpdate>,
    events: u64,
    /// The number of the question that waits for a thinker.
    question: Option<u64>,
    /// How long the running clock has left.
    flag_ms: Option<u64>,
}

/// As in the network protocol.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct TableUpdate {
    event: Event,
    is_answer: bool,
    table: Snapshot,
    view: TableView,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct ThinkingWish {
    token: String,
}

/// The answer to a question.
#[derive(Serialize, Deserialize)]
struct Thought {
    question: u64,
    acts: Result<Vec<board_core::Act>, String>,
}

impl Thought {
    fn into_input(self) -> Input {
        let progress = Progress::Answered(self.acts.map_err(PlayerError::Failed));
        Input::Thought(Report { progress, cancelled: Stop::new() })
    }
}

impl Tables {
    pub fn visit(&self, call: &Call) -> Answer {
        let TableVisit { token, seen, command, thought, is_leaving } = call.json()?;
        let address = address_of(&token);
        let mut table = self.find(address).ok_or(Failure::NotHeld)?;
        let has_clock_stood = table.has_running_clock() && !table.is_shown(self.now.time);
        let events_before = table.events;
        table.show(self);

        let mut updates = Vec::from_iter(match seen {
            None => Some(table.update(Event::Started)),
            Some(seen) if seen != table.events => Some(table.update(table.event.clone())),
            // The tab's own clock faces have run on.
            Some(_) => has_clock_stood.then(|| table.update(Event::Asked)),
        });
        // Two tabs may have thought about one question, and the first answer closes it.
        let answer = thought.filter(|thought| Some(thought.question) == table.open_question());
        let command = command.map(|command| Input::Command(Role::Everyone, command));
        let input = command.or(answer.map(Thought::into_input)).unwrap_or(Input::Tick);
        updates.extend(table.take(input, self));
        if is_leaving {
            table.leave();
        }
        if table.events != events_before || table.has_running_clock() {
            self.keep(address, &table)?;
        }

        let describe = |update: Update| TableUpdate {
            view: TableView::of(&update, call.lang),
            is_answer: update.asker.is_some(),
            event: update.event,
            table: update.snapshot,
        };
        reply(TableNews {
            token: token_of(address),
            links: links_of(address),
            updates: updates.into_iter().map(describe).collect(),
            events: table.events,
            question: table.open_question(),
            flag_ms: table.time_to_flag().map(|time| time.as_millis() as u64),
        })
    }

    /// Has the open question thought about. The tab brings the answer on its next visit.
    pub fn think(&self, call: &Call) -> Answer {
        let ThinkingWish { token } = call.json()?;
        let table = self.find(address_of(&token)).ok_or(Failure::NotHeld)?;
        let open = table.open_question().zip(table.question(self));
        let (number, (question, player)) = open.ok_or(Failure::NotHeld)?;
        let wish = MoveWish {
            player: player.unwrap_or_else(|| Occupant::Minimax(Strength(None)).to_string()),
            seed: self.now.seed(),
            game: question.game,
            opening: question.opening,
            limits: question.limits,
        };
        call.try_to_think(Job::Move(wish), move |call, errand| {
            let acts = match errand.latest() {
                Some(Found::Move(acts)) => acts,
                _ => Err(tr!(call.lang, "engine-not-loaded")),
            };
            reply(Thought { question: number, acts })
        })
    }
}
