//! What each command does to the game, and whose turn follows.

use std::time::Duration;

use ai::{Limits, PlayerError};
use board_core::{Game, Point, Side};
use records::{Reason, Record, Verdict};

use crate::{Command, Event, Refusal, Snapshot, Status, Storage, Update, worker::Worker};

/// Nodes make a hint repeatable; the time is a cap for slow machines.
const HINT_LIMITS: Limits = Limits::NONE.with_nodes(400_000).with_time(Duration::from_secs(1));

pub struct Flow {
    state: Snapshot,
    worker: Worker,
    storage: Storage,
}

impl Flow {
    pub fn new(record: Record, is_person: [bool; 2], worker: Worker, storage: Storage) -> Flow {
        let storage = if is_person.contains(&true) { storage } else { Storage::off() };
        Flow { state: Snapshot { record, status: Status::Person, is_person, hint: None }, worker, storage }
    }

    pub fn start(&mut self) -> Update {
        self.conclude(Event::Started)
    }

    pub fn obey(&mut self, command: Command) -> Update {
        let result = match command {
            Command::Play(point) => {
                self.check_persons_turn().and_then(|()| self.play(point).map_err(Refusal::Move))
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint => self.check_persons_turn().map(|()| self.ask(Status::Hinting)),
            Command::Resign => self.resign(),
            Command::NewGame => Ok(self.new_game()),
            Command::Retry if self.state.status == Status::Stalled => Ok(self.ask(Status::Thinking)),
            Command::Retry => Err(Refusal::NothingToRetry),
        };
        self.conclude(result.unwrap_or_else(Event::Refused))
    }

    /// Takes the answer to the latest question.
    pub fn hear(&mut self, answer: Result<Point, PlayerError>) -> Update {
        let is_hint = self.state.status == Status::Hinting;
        self.state.status = if is_hint { Status::Person } else { Status::Stalled };
        let result = answer.and_then(|point| {
            self.state.hint = is_hint.then_some(point);
            if is_hint { Ok(Event::Hint(point)) } else { Ok(self.play(point)?) }
        });
        self.conclude(result.unwrap_or_else(|error| Event::Failed(self.game().to_move(), error)))
    }

    fn game(&self) -> &Game {
        &self.state.record.game
    }

    fn is_person(&self, side: Side) -> bool {
        self.state.is_person[side.index()]
    }

    /// Stores a changed game before anyone hears of the change, and starts the next turn.
    fn conclude(&mut self, event: Event) -> Update {
        let is_change =
            matches!(event, Event::Moved(..) | Event::Undone(_) | Event::Redone(_) | Event::Resigned);
        if is_change || event == Event::Started {
            self.begin_turn();
        }
        let storage_failure = if is_change { self.storage.save(&self.state.record) } else { None };
        Update { event, snapshot: self.state.clone(), storage_failure }
    }

    fn begin_turn(&mut self) {
        self.worker.cancel();
        self.state.hint = None;
        if self.state.record.verdict().is_some() {
            self.state.status = Status::Over;
        } else if self.is_person(self.game().to_move()) {
            self.state.status = Status::Person;
        } else {
            self.ask(Status::Thinking);
        }
    }

    fn ask(&mut self, status: Status) -> Event {
        let move_time = self.state.record.players[self.game().to_move().index()].move_time;
        let own_limits = move_time.map_or_else(Limits::default, |time| Limits::NONE.with_time(time));
        self.worker
            .ask(self.game().clone(), if status == Status::Hinting { HINT_LIMITS } else { own_limits });
        self.state.status = status;
        Event::Asked
    }

    fn check_persons_turn(&self) -> Result<(), Refusal> {
        match self.state.status {
            Status::Person | Status::Hinting => Ok(()),
            Status::Thinking | Status::Stalled => Err(Refusal::NotYourTurn),
            Status::Over => Err(Refusal::GameOver),
        }
    }

    fn play(&mut self, point: Point) -> Result<Event, board_core::MoveError> {
        let side = self.game().to_move();
        self.state.record.game.play(point)?;
        Ok(Event::Moved(side, point))
    }

    fn undo(&mut self) -> Result<Event, Refusal> {
        let record = &mut self.state.record;
        if record.declared.take().is_some() | record.foul.take().is_some() {
            return Ok(Event::Undone(0));
        }
        let played = self.game().move_count();
        let persons_move = (0..played).rfind(|&index| self.is_person(self.state.record.mover(index)));
        let kept = persons_move.ok_or(Refusal::NothingToUndo)?;
        self.state.record.game.seek(kept);
        Ok(Event::Undone(played - kept))
    }

    fn redo(&mut self) -> Result<Event, Refusal> {
        let played = self.game().move_count();
        if self.state.status == Status::Over || self.state.record.game.redo().is_none() {
            return Err(Refusal::NothingToRedo);
        }
        if !self.is_person(self.game().to_move()) {
            self.state.record.game.redo();
        }
        Ok(Event::Redone(self.game().move_count() - played))
    }

    fn resign(&mut self) -> Result<Event, Refusal> {
        if self.state.status == Status::Over {
            return Err(Refusal::GameOver);
        }
        let to_move = self.game().to_move();
        let loser = [to_move, to_move.opponent()]
            .into_iter()
            .find(|&side| self.is_person(side))
            .ok_or(Refusal::NotYourTurn)?;
        self.state.record.declared = Some(Verdict::new(Some(loser.opponent()), Reason::Resignation));
        Ok(Event::Resigned)
    }

    fn new_game(&mut self) -> Event {
        let mut record = Record::starting_now(Game::new(self.game().rules()));
        (record.players, record.rows_up) = (self.state.record.players.clone(), self.state.record.rows_up);
        self.state.record = record;
        self.storage.start_new_game();
        Event::Started
    }
}
