//! A table at which time passes only when a test says so.

mod answers;
mod clocks;
mod offers;
mod seats;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use board_core::{Game, Rules};
use records::{Clocks, Record, TimeControl};

use super::Flow;
use crate::{Command, Company, Computers, Event, Moment, Question, Role, Seating, Setup, Storage};

const SECOND: Duration = Duration::from_secs(1);
const CONTROL: TimeControl = TimeControl::new(Duration::from_secs(60), Duration::from_secs(30));

/// A table without threads. A computer at it answers only when the test does so for it.
struct StillTable {
    flow: Flow,
    now: Arc<Mutex<Moment>>,
}

fn timed_game() -> Record {
    let mut record = Record::new(Game::new(Rules::GOMOKU));
    record.clocks = Some(Clocks::new(CONTROL));
    record
}

fn setup(record: Record, is_person: [bool; 2], company: Company) -> Setup {
    Setup { record, is_person, storage: Storage::off(), company }
}

/// Computers that never get a thread.
struct Waiting;

impl Computers for Waiting {
    fn ask(&mut self, _: Question) -> bool {
        false
    }
}

const PERSON: bool = true;
const COMPUTER: bool = false;

impl StillTable {
    fn new(record: Record, o: bool) -> StillTable {
        StillTable::open(setup(record, [PERSON, o], Company::Here), Seating::default())
    }

    fn open(setup: Setup, seating: Seating) -> StillTable {
        let now = Arc::<Mutex<Moment>>::default();
        let (flow, _) = Flow::start(setup, seating, Box::new(Waiting), Box::new(now.clone()));
        StillTable { flow, now }
    }

    fn wait(&mut self, seconds: u32) -> &mut StillTable {
        *self.now.lock().unwrap() += seconds * SECOND;
        self.flow.check_flag();
        self
    }

    fn obey(&mut self, command: Command) -> &mut StillTable {
        let event = self.flow.obey(Role::Everyone, command).event;
        assert!(!matches!(event, Event::Refused { .. }), "{event:?}");
        self
    }

    fn play(&mut self, point: &str) -> &mut StillTable {
        self.obey(Command::Play { point: point.parse().unwrap() })
    }

    fn seconds(&self) -> [u64; 2] {
        self.flow.state.record.clocks.unwrap().left.map(|left| left.as_secs())
    }
}
