//! The table, driven as a front-end drives it.

mod available;
mod club;
mod openings;
mod pool;

use std::{
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use ai::{Choice, Minimax, Player, PlayerError, Request};
use board_core::{Game, MoveError, MoveList, Point, Rules, Side};
use native::{Effort, LaidTable, Pool};
use play::{
    Command, Company, Connection, Event, Input, Players, Refusal, Role, Seating, Setup, Status, Storage,
    Table, Update,
};
use records::{History, Reason, Record};

/// A computer made of a function.
struct Scripted<F>(F);

impl<F: FnMut(&Request) -> Result<Point, PlayerError> + Send> Player for Scripted<F> {
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        self.0(request).map(Choice::new)
    }
}

type Computer = Option<Box<dyn Player>>;

fn computer(choose: impl FnMut(&Request) -> Result<Point, PlayerError> + Send + 'static) -> Computer {
    Some(Box::new(Scripted(choose)))
}

fn first_legal(request: &Request) -> Result<Point, PlayerError> {
    request.game().position().legal_moves().next().ok_or(PlayerError::GameOver)
}

fn until_stopped(request: &Request) -> Result<Point, PlayerError> {
    while !request.is_stopped() {
        std::thread::yield_now();
    }
    first_legal(request)
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn play(text: &str) -> Command {
    Command::Play { point: point(text) }
}

fn moves(record: &Record) -> String {
    record.moves().collect::<MoveList>().to_string()
}

struct Driver(Box<dyn Table>, Receiver<Update>);

impl Driver {
    fn open(computers: [Computer; 2], storage: Storage) -> Driver {
        Driver::open_with(Record::new(Game::new(Rules::TIC_TAC_TOE)), computers, storage, Company::Here)
    }

    fn open_with(record: Record, computers: [Computer; 2], storage: Storage, company: Company) -> Driver {
        let (sender, updates) = mpsc::channel();
        let table = LaidTable {
            setup: Setup { record, is_person: computers.each_ref().map(Option::is_none), storage, company },
            players: Players { computers, adviser: Box::new(Minimax::new(0)) },
            pool: Pool::new(1),
            effort: Effort::Long,
        };
        let (table, first) = table.open(Seating::default(), move |update| drop(sender.send(update)));
        assert_eq!(first.event, Event::Started);
        Driver(table, updates)
    }

    fn next(&self) -> Update {
        self.1.recv_timeout(Duration::from_secs(60)).unwrap()
    }

    fn send(&self, command: Command) -> Update {
        self.0.send(command);
        self.next()
    }

    fn by(&self, seat: usize, command: Command) -> Update {
        self.0.put(Input::Command(Role::Seat(seat), command));
        self.next()
    }

    fn refusal(&self, seat: usize, command: Command) -> Refusal {
        match self.by(seat, command).event {
            Event::Refused { reason } => reason,
            other => panic!("{other:?}"),
        }
    }

    fn play(&self, moves: &str) -> Update {
        moves
            .parse::<MoveList>()
            .unwrap()
            .into_iter()
            .map(|point| self.send(Command::Play { point }))
            .collect::<Vec<_>>()
            .pop()
            .unwrap()
    }
}

#[test]
fn undo_and_redo_go_from_one_turn_of_the_person_to_another() {
    let table = Driver::open([computer(first_legal), None], Storage::off());
    assert_eq!(table.next().event, Event::Moved { side: Side::X, point: point("a1") });
    assert_eq!(table.send(Command::Undo).event, Event::Refused { reason: Refusal::NothingToUndo });
    assert_eq!(table.play("b2").snapshot.status, Status::Thinking);
    assert_eq!(moves(&table.next().snapshot.record), "a1b2b1");

    let undone = table.send(Command::Undo);
    assert_eq!((undone.event, undone.snapshot.status), (Event::Undone { count: 2 }, Status::Person));
    assert_eq!(moves(&table.send(Command::Redo).snapshot.record), "a1b2b1");
    assert_eq!(table.send(Command::Redo).event, Event::Refused { reason: Refusal::NothingToRedo });
}

#[test]
fn a_new_game_lets_the_computer_open_again() {
    let table = Driver::open([computer(first_legal), None], Storage::off());
    table.next();
    table.send(Command::Resign);
    let restarted = table.send(Command::Rematch).snapshot;
    assert_eq!((restarted.record.verdict(), restarted.status), (None, Status::Thinking));
    assert_eq!(moves(&table.next().snapshot.record), "a1");
}

#[test]
fn quick_rematches_have_dates_of_their_own() {
    let table = Driver::open([None, None], Storage::off());
    let dates = [(); 3].map(|()| {
        table.send(Command::Resign);
        table.send(Command::Rematch).snapshot.record.date.unwrap()
    });
    assert!(dates[0] < dates[1] && dates[1] < dates[2], "{dates:?}");
}

#[test]
fn the_winner_after_an_undo_is_the_one_on_the_board() {
    let table = Driver::open([None, None], Storage::off());
    assert_eq!(table.play("a1a2b1b2c1").snapshot.record.verdict().unwrap().winner, Some(Side::X));
    assert_eq!(table.send(Command::Undo).snapshot.record.verdict(), None);
    assert_eq!(table.play("c3c2").snapshot.record.verdict().unwrap().winner, Some(Side::O));
}

#[test]
fn the_computer_does_not_move_after_the_persons_win() {
    let table = Driver::open([None, computer(first_legal)], Storage::off());
    for point in ["a3", "b3"] {
        table.play(point);
        table.next();
    }
    assert_eq!(table.play("c3").snapshot.status, Status::Over);
    let later = table.play("c1");
    assert_eq!(
        (later.event, moves(&later.snapshot.record).as_str()),
        (Event::Refused { reason: Refusal::GameOver }, "a3a1b3b1c3")
    );
}

#[test]
fn commands_interrupt_the_computer_and_its_late_answer_is_dropped() {
    let table = Driver::open([None, computer(until_stopped)], Storage::off());
    for interruption in [Command::Undo, Command::Rematch, Command::Undo] {
        assert_eq!(table.play("b2").event, Event::Moved { side: Side::X, point: point("b2") });
        assert_eq!(table.play("c3").event, Event::Refused { reason: Refusal::NotYourTurn });
        assert_eq!(moves(&table.send(interruption).snapshot.record), "");
        // The hint is thought of after the late answer, on the same thread.
        table.send(Command::Hint);
        assert!(matches!(table.next().event, Event::Hint { .. }));
    }
    table.play("b2");
    let resigned = table.send(Command::Resign).snapshot.record.verdict().unwrap();
    assert_eq!((resigned.winner, resigned.reason), (Some(Side::O), Reason::Resignation));
    assert_eq!(table.send(Command::Undo).snapshot.status, Status::Thinking);
}

#[test]
fn a_failing_computer_leaves_the_game_intact_and_can_be_retried() {
    let mut answers = [Ok(point("b2")), Err(PlayerError::Timeout), Ok(point("a1"))].into_iter();
    let table = Driver::open([None, computer(move |_| answers.next().unwrap())], Storage::off());
    table.play("b2");
    for error in [MoveError::Occupied(point("b2")).into(), PlayerError::Timeout] {
        let failed = table.next();
        assert_eq!(
            (failed.event, failed.snapshot.status),
            (Event::Failed { side: Side::O, cause: Some(error) }, Status::Stalled)
        );
        table.send(Command::Retry);
    }
    assert_eq!(moves(&table.next().snapshot.record), "b2a1");
}

#[test]
fn a_computer_that_panics_has_failed_and_is_retried_on_the_same_thread() {
    let mut tries = 0;
    let panics_twice = computer(move |request| {
        tries += 1;
        match tries {
            1 => panic!("plain"),
            2 => panic!("try {tries}"),
            _ => first_legal(request),
        }
    });
    let table = Driver::open([None, panics_twice], Storage::off());
    table.play("b2");
    for message in ["plain", "try 2"] {
        let cause = Some(PlayerError::Panicked(message.to_owned()));
        assert_eq!(table.next().event, Event::Failed { side: Side::O, cause });
        assert_eq!(table.send(Command::Retry).event, Event::Asked);
    }
    assert_eq!(moves(&table.next().snapshot.record), "b2a1");
}

#[test]
fn a_move_is_stored_before_it_is_reported_and_each_game_has_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::at(folder.path());
    let stored = || {
        let mut games: Vec<_> =
            history.list().unwrap().map(|stored| moves(&stored.record.unwrap())).collect();
        games.sort();
        games
    };
    let table = Driver::open([None, None], Storage::in_history(Ok(history.clone()), None));
    assert_eq!(stored(), [""; 0]);
    table.play("a1b2");
    assert_eq!(stored(), ["a1b2"]);
    table.send(Command::Rematch);
    table.play("c3");
    assert_eq!(stored(), ["a1b2", "c3"]);
}

/// The moves of each stored game, and whether it has ended.
fn stored_in(history: &History) -> Vec<(String, bool)> {
    let records = history.list().unwrap().map(|stored| stored.record.unwrap());
    let mut stored: Vec<_> = records.map(|record| (moves(&record), record.verdict().is_some())).collect();
    stored.sort();
    stored
}

#[test]
fn a_result_against_the_computer_stays_in_the_history_when_it_is_undone() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::at(folder.path());
    let table = Driver::open([None, computer(first_legal)], Storage::in_history(Ok(history.clone()), None));
    table.play("b2");
    table.next();
    table.send(Command::Resign);
    table.send(Command::Undo);
    assert_eq!(stored_in(&history), [("b2a1".to_owned(), false), ("b2a1".to_owned(), true)]);
}

#[test]
fn a_result_that_two_people_take_back_leaves_the_history() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::at(folder.path());
    let table = Driver::open([None, None], Storage::in_history(Ok(history.clone()), None));
    table.play("a1a2b1b2c1");
    table.send(Command::Undo);
    table.play("c3");
    table.send(Command::Resign);
    table.send(Command::Undo);
    assert_eq!(stored_in(&history), [("a1a2b1b2c3".to_owned(), false)]);
}

#[test]
fn a_game_that_is_played_on_from_an_earlier_move_has_nothing_to_redo() {
    let lost = Game::from_moves(Rules::TIC_TAC_TOE, "a3a1b3b1c2c1".parse::<MoveList>().unwrap()).unwrap();
    for kept in [0, 4] {
        let record = Record::new(lost.clone()).after(kept);
        let table = Driver::open_with(record, [None, computer(first_legal)], Storage::off(), Company::Here);
        assert_eq!(table.send(Command::Redo).event, Event::Refused { reason: Refusal::NothingToRedo });
    }
}

#[test]
fn play_goes_on_with_one_warning_while_the_folder_is_unusable() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("games");
    std::fs::write(&obstacle, "").unwrap();
    let history = History::at(&obstacle);
    let table = Driver::open([None, None], Storage::in_history(Ok(history.clone()), None));
    assert_eq!(table.play("a1").storage_failure.unwrap().folder.as_ref(), Some(&obstacle));
    assert!(table.play("b2").storage_failure.is_none());
    std::fs::remove_file(&obstacle).unwrap();
    table.play("c3");
    assert_eq!(moves(&history.list().unwrap().next().unwrap().record.unwrap()), "a1b2c3");
}
