//! The clocks, with time that passes only when a test says so.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use ai::{Player, Random};
use board_core::{Act, Game, MoveList, Opening, OpeningRule, Rules, Side, Swap2, Swap2Choice};
use records::{Clocks, Reason, Record, TimeControl, Verdict};

use super::Flow;
use crate::{Command, Company, Effort, Event, Pool, Role, Seating, Setup, Storage, worker::Worker};

const SECOND: Duration = Duration::from_secs(1);
const CONTROL: TimeControl = TimeControl::new(Duration::from_secs(60), Duration::from_secs(30));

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
            effort: Effort::Long,
            storage: Storage::off(),
            company: Company::Here,
            seating: Seating::default(),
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

#[test]
fn an_undone_move_loses_its_increment_and_a_redone_one_has_it_again() {
    let mut table = Simulation::new(timed_game(), None);
    for _ in 0..3 {
        assert_eq!(table.play("h8").seconds(), [90, 60]);
        assert_eq!(table.obey(Command::Undo).seconds(), [60, 60]);
    }
    assert_eq!(table.wait(10).obey(Command::Redo).seconds(), [80, 60]);
    assert_eq!(table.obey(Command::Resign).obey(Command::Undo).seconds(), [80, 60]);
}

#[test]
fn the_computers_increment_goes_and_returns_with_the_persons() {
    let mut table = Simulation::new(timed_game(), Some(Box::new(Random::new(0))));
    table.play("h8").flow.begin_thinking();
    table.wait(1).flow.hear(Ok(vec![Act::Place("a1".parse().unwrap())]), &drop);
    assert_eq!(table.obey(Command::Undo).seconds(), [60, 59]);
    assert_eq!(table.obey(Command::Redo).seconds(), [90, 89]);
}

#[test]
fn in_the_opening_the_increment_is_the_placers_whatever_the_stone() {
    let mut record = timed_game();
    record.swap2 = Some(Swap2::new());
    let mut table = Simulation::new(record, None);
    assert_eq!(table.play("h8").play("h9").seconds(), [120, 60]);
    assert_eq!(table.obey(Command::Undo).seconds(), [90, 60]);
    assert_eq!(table.obey(Command::Redo).seconds(), [120, 60]);
}

#[test]
fn the_fifth_moves_are_one_move_on_the_clock() {
    let mut record = timed_game();
    record.set_opening(Some(Opening::new(OpeningRule::Rif)));
    let mut table = Simulation::new(record, None);
    table.play("h8").play("h9").play("h6").obey(Command::Choose { choice: Swap2Choice::TakeO });
    assert_eq!(table.play("h10").seconds(), [150, 120]);
    assert_eq!(table.wait(5).play("g7").wait(5).seconds(), [140, 120]);
    assert_eq!(table.play("g8").wait(5).seconds(), [170, 115]);
    assert_eq!(table.obey(Command::Undo).seconds(), [140, 115]);
    assert_eq!(table.obey(Command::Undo).seconds(), [140, 115]);
}

#[test]
fn a_move_from_before_the_clocks_has_no_increment_to_lose_even_after_a_resume() {
    let mut record =
        Record::new(Game::from_moves(Rules::GOMOKU, "h8h9".parse::<MoveList>().unwrap()).unwrap());
    record.clocks = Some(Clocks::starting_after(CONTROL, 2));
    let stored = records::write(&[record], records::Format::Native).unwrap().text;
    let mut games = records::read(stored.as_bytes(), records::Format::Native, Default::default()).unwrap();
    let mut table = Simulation::new(games.remove(0).unwrap(), None);
    assert_eq!(table.obey(Command::Undo).obey(Command::Undo).obey(Command::Redo).seconds(), [60, 60]);
    assert_eq!(table.play("a1").seconds(), [60, 90]);
    assert_eq!(table.obey(Command::Undo).seconds(), [60, 60]);
}

#[test]
fn an_undo_never_makes_a_flag_fall() {
    let mut table = Simulation::new(timed_game(), None);
    assert_eq!(table.play("h8").play("h9").wait(80).seconds(), [10, 90]);
    assert_eq!(table.obey(Command::Undo).obey(Command::Undo).seconds(), [5, 60]);
}

#[test]
fn waiting_for_a_thread_costs_the_computer_no_time() {
    let mut table = Simulation::new(timed_game(), Some(Box::new(Random::new(0))));
    assert_eq!(table.play("h8").wait(100).seconds(), [90, 60]);
    assert_eq!(table.flow.begin_thinking().unwrap().snapshot.running, Some(Side::O));
    assert_eq!(table.wait(10).seconds(), [90, 50]);
}
