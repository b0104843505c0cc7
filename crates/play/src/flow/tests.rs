//! The clocks, with time that passes only when a test says so.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use ai::{Player, Random};
use board_core::{Game, Rules, Side};
use records::{Clocks, Reason, Record, TimeControl, Verdict};

use super::Flow;
use crate::{Command, Company, Event, Pool, Role, Setup, Storage, time::Time, worker::Worker};

const SECOND: Duration = Duration::from_secs(1);
const CONTROL: TimeControl = TimeControl::new(Duration::from_secs(60), Duration::from_secs(30));

impl Time for Arc<Mutex<Instant>> {
    fn now(&self) -> Instant {
        *self.lock().unwrap()
    }

    fn dated(&self, game: Game) -> Record {
        Record::new(game)
    }
}

/// A table without threads. A computer at it answers only when the test does so for it.
struct Simulation {
    flow: Flow,
    now: Arc<Mutex<Instant>>,
}

fn timed_game() -> Record {
    let mut record = Record::new(Game::new(Rules::GOMOKU));
    record.clocks = Some(Clocks::new(CONTROL));
    record
}

impl Simulation {
    fn new(record: Record, o: Option<Box<dyn Player>>) -> Simulation {
        let setup = Setup {
            record,
            computers: [None, o],
            adviser: Box::new(Random::new(0)),
            pool: Pool::new(0),
            storage: Storage::off(),
            company: Company::Here,
            first_seat: 0,
        };
        let now = Arc::new(Mutex::new(Instant::now()));
        let (flow, _) =
            Flow::start(setup, Box::new(now.clone()), |players, pool| Worker::new(players, pool, drop));
        Simulation { flow, now }
    }

    fn wait(&mut self, seconds: u32) -> &mut Simulation {
        *self.now.lock().unwrap() += seconds * SECOND;
        self.flow.check_flag();
        self
    }

    fn obey(&mut self, command: Command) -> &mut Simulation {
        let event = self.flow.obey(Role::Everyone, command).event;
        assert!(!matches!(event, Event::Refused { .. }), "{event:?}");
        self
    }

    fn play(&mut self, point: &str) -> &mut Simulation {
        self.obey(Command::Play { point: point.parse().unwrap() })
    }

    fn seconds(&self) -> [u64; 2] {
        self.flow.state.record.clocks.unwrap().left.map(|left| left.as_secs())
    }
}

#[test]
fn only_the_mover_spends_time_and_loses_when_it_is_gone() {
    let mut table = Simulation::new(timed_game(), None);
    assert_eq!(table.wait(10).play("h8").wait(59).seconds(), [80, 1]);
    assert_eq!(table.flow.time_to_flag(), Some(SECOND));
    assert_eq!(table.flow.state.record.verdict(), None);
    table.wait(1);
    assert_eq!(table.flow.state.record.verdict(), Some(Verdict::new(Some(Side::X), Reason::Time)));
    assert_eq!(table.obey(Command::Rematch).seconds(), [60, 60]);
}
