//! A table at which time passes only when a test says so.

mod answers;
mod clocks;
mod seats;

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use ai::{Player, Random};
use board_core::{Game, Rules};
use records::{Clocks, Record, TimeControl};

use super::Flow;
use crate::{Command, Company, Effort, Event, Pool, Role, Seating, Setup, Storage, worker::Worker};

const SECOND: Duration = Duration::from_secs(1);
const CONTROL: TimeControl = TimeControl::new(Duration::from_secs(60), Duration::from_secs(30));

/// A table without threads. A computer at it answers only when the test does so for it.
struct StillTable {
    flow: Flow,
    now: Arc<Mutex<Instant>>,
}

fn timed_game() -> Record {
    let mut record = Record::new(Game::new(Rules::GOMOKU));
    record.clocks = Some(Clocks::new(CONTROL));
    record
}

fn setup(record: Record, computers: [Option<Box<dyn Player>>; 2], company: Company) -> Setup {
    Setup {
        record,
        computers,
        adviser: Box::new(Random::new(0)),
        pool: Pool::new(0),
        effort: Effort::Long,
        storage: Storage::off(),
        company,
        seating: Seating::default(),
    }
}

impl StillTable {
    fn new(record: Record, o: Option<Box<dyn Player>>) -> StillTable {
        StillTable::open(setup(record, [None, o], Company::Here))
    }

    fn open(setup: Setup) -> StillTable {
        let now = Arc::new(Mutex::new(Instant::now()));
        let (flow, _) =
            Flow::start(setup, Box::new(now.clone()), |players, pool| Worker::new(players, pool, drop));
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
