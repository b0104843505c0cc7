//! The table's thread, and the handle to it.

use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

use ai::Player;
use records::Record;

use crate::{
    Command, Storage, Update,
    flow::Flow,
    worker::{Answer, Worker},
};

/// What a table opens with.
pub struct Setup {
    /// The game so far. A computer's time for a move is its participant's.
    pub record: Record,
    /// By side; `None` seats a person.
    pub computers: [Option<Box<dyn Player>>; 2],
    /// Gives hints.
    pub adviser: Box<dyn Player>,
    /// Where games are stored. Those between two computers are not.
    pub storage: Storage,
}

enum Input {
    Command(Command),
    Answer(Answer),
    Close,
}

/// An open table. Dropping it stops the computer and releases the stored game.
pub struct Table {
    inputs: Sender<Input>,
    thread: Option<JoinHandle<()>>,
}

impl Table {
    /// Opens a table and returns it with its first update, [`Event::Started`](crate::Event::Started).
    /// It calls `report`, on its own thread, with each later one.
    pub fn open(setup: Setup, report: impl Fn(Update) + Send + 'static) -> (Table, Update) {
        let (inputs, received) = mpsc::channel();
        let answers = inputs.clone();
        let is_person = setup.computers.each_ref().map(Option::is_none);
        let worker = Worker::start(setup.computers, setup.adviser, move |answer| {
            drop(answers.send(Input::Answer(answer)))
        });
        let mut flow = Flow::new(setup.record, is_person, worker, setup.storage);
        let started = flow.start();
        let thread = thread::spawn(move || {
            for input in received {
                match input {
                    Input::Command(command) => report(flow.obey(command)),
                    Input::Answer(answer) if answer.cancelled.is_raised() => {}
                    Input::Answer(answer) => report(flow.hear(answer.result)),
                    Input::Close => break,
                }
            }
        });
        (Table { inputs, thread: Some(thread) }, started)
    }

    /// Never blocks.
    pub fn send(&self, command: Command) {
        // The thread ends early only by a panic, which has been reported.
        let _ = self.inputs.send(Input::Command(command));
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let _ = self.inputs.send(Input::Close);
        self.thread.take().map(JoinHandle::join);
    }
}
