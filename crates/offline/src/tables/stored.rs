//! A table between two inputs. No tab owns it: each takes it from the store, gives it an input and puts it back.

use std::{
    sync::mpsc::{self, Sender},
    time::Duration,
};

use board_core::Game;
use play::{
    Company, Computers, Event, Flow, Input, Question, Role, Seating, Setup, Snapshot, Status, Time, Update,
};
use records::Record;
use serde::{Deserialize, Serialize};

use super::Tables;

const VERSION: u64 = 1;
/// A tab that shows a table says so every second. After a longer silence it has been closed, killed or put to sleep.
const LONGEST_SILENCE_MS: u64 = 4000;

#[derive(Serialize, Deserialize)]
pub struct StoredTable {
    table: u64,
    snapshot: Snapshot,
    /// A record leaves out the moves that can be redone.
    game: Game,
    seating: Seating,
    /// The latest.
    pub event: Event,
    /// How many events there have been.
    pub events: u64,
    /// How many questions the computers have been asked. Only an answer to the latest counts.
    questions: u64,
    /// When the clocks were read, in milliseconds since 1970. They run only while some tab shows the table.
    shown_at: Option<u64>,
}

/// Computers that only note what they are asked.
struct Notepad(Sender<Question>);

impl Computers for Notepad {
    fn ask(&mut self, question: Question) -> bool {
        self.0.send(question).is_ok()
    }
}

impl StoredTable {
    pub fn open(record: Record, is_person: [bool; 2], tables: &Tables) -> StoredTable {
        let storage = tables.storage(None, &record);
        let setup = Setup { record, is_person, storage, company: Company::Here };
        let (notes, _questions) = mpsc::channel();
        let (_, Update { event, snapshot, seating, .. }) =
            Flow::start(setup, Seating::default(), Box::new(Notepad(notes)), Box::new(tables.now));
        let game = snapshot.record.game.clone();
        StoredTable {
            table: VERSION,
            snapshot,
            game,
            seating,
            event,
            events: 0,
            questions: 0,
            shown_at: None,
        }
    }

    /// `None` if it is damaged, or a later release's.
    pub fn read(bytes: &[u8]) -> Option<StoredTable> {
        let mut table: StoredTable = serde_json::from_slice(bytes).ok()?;
        table.snapshot.record.game = table.game.clone();
        (table.table == VERSION).then_some(table)
    }

    pub fn is_over(&self) -> bool {
        self.snapshot.status == Status::Over
    }

    pub fn has_running_clock(&self) -> bool {
        self.snapshot.running.is_some()
    }

    /// The number of the question that waits for a computer.
    pub fn open_question(&self) -> Option<u64> {
        matches!(self.snapshot.status, Status::Thinking | Status::Hinting).then_some(self.questions)
    }

    /// Whether some tab has shown the table up to `time`.
    pub fn is_shown(&self, time: u64) -> bool {
        self.shown_at.is_some_and(|then| (then..=then + LONGEST_SILENCE_MS).contains(&time))
    }

    /// Notes that a tab shows the table now, and charges the time for which one has.
    pub fn show(&mut self, tables: &Tables) {
        let time = tables.now.time;
        let since = self.shown_at.filter(|_| self.is_shown(time)).unwrap_or(time);
        self.snapshot.taken = Duration::from_millis(since).into();
        self.snapshot.read_clocks(tables.now.now());
        self.shown_at = Some(time);
    }

    pub fn leave(&mut self) {
        self.shown_at = None;
    }

    /// How long the running clock has left.
    pub fn time_to_flag(&self) -> Option<Duration> {
        self.snapshot.time_left(self.snapshot.running?, self.snapshot.taken)
    }

    /// How the table stands, as if `event` had just happened.
    pub fn update(&self, event: Event) -> Update {
        Update { seating: self.seating.clone(), ..Update::new(event, self.snapshot.clone()) }
    }

    /// The same for someone who is elsewhere. It changes nothing that is stored.
    pub fn glance(mut self, tables: &Tables) -> Update {
        if !self.is_shown(tables.now.time) {
            self.snapshot.running = None;
        }
        self.show(tables);
        self.update(Event::Started)
    }

    fn resume(&self, notes: Sender<Question>, tables: &Tables) -> Flow {
        let storage = tables.storage(self.seating.game.clone(), &self.snapshot.record);
        let (snapshot, seating) = (self.snapshot.clone(), self.seating.clone());
        Flow::resume(snapshot, seating, storage, Box::new(Notepad(notes)), Box::new(tables.now))
    }

    /// The open question, with the name of the player who is to answer it.
    pub fn question(&self, tables: &Tables) -> Option<(Question, Option<String>)> {
        let (notes, questions) = mpsc::channel();
        drop(self.resume(notes, tables));
        let question = questions.try_recv().ok()?;
        let record = &self.snapshot.record;
        let player = record.players[record.turn().index()].kind.clone().filter(|_| !question.is_hint);
        Some((question, player))
    }

    /// Gives a table that is [shown](Self::show) an input, and returns the updates that follow.
    pub fn take(&mut self, input: Input, tables: &Tables) -> Vec<Update> {
        let (notes, questions) = mpsc::channel();
        let mut flow = self.resume(notes, tables);
        // That one was open already.
        questions.try_iter().for_each(drop);
        let (reports, updates) = mpsc::channel();
        flow.take(input, &|update| drop(reports.send(update)));
        self.questions += questions.try_iter().count() as u64;
        let updates = Vec::from_iter(updates.try_iter().filter_map(|update| update.seen_by(Role::Everyone)));
        for update in updates.iter().filter(|update| !matches!(update.event, Event::Refused { .. })) {
            self.note(update);
        }
        updates
    }

    fn note(&mut self, update: &Update) {
        self.snapshot = update.snapshot.clone();
        self.game = update.snapshot.record.game.clone();
        self.seating = update.seating.clone();
        self.event = update.event.clone();
        self.events += 1;
    }
}
