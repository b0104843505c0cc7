//! The table's thread, and the handle to it.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
};

use crate::{
    Command, Role, Setup, Update,
    flow::{Flow, Input},
    time::RealTime,
    worker::Worker,
};

/// A front-end's end of a table, here or elsewhere. Dropping it leaves the table.
pub trait Connection: Send {
    /// Never blocks.
    fn send(&self, command: Command);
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
        let thoughts = inputs.clone();
        let (mut flow, started) = Flow::start(setup, Box::new(RealTime), |players, pool| {
            Worker::new(players, pool, move |report| drop(thoughts.send(Input::Thought(report))))
        });
        let thread = thread::spawn(move || {
            loop {
                let input = match flow.time_to_flag() {
                    Some(time) => received.recv_timeout(time),
                    None => received.recv().map_err(RecvTimeoutError::from),
                };
                let input = match input {
                    Ok(input) => input,
                    Err(RecvTimeoutError::Timeout) => Input::Tick,
                    Err(RecvTimeoutError::Disconnected) => Input::Close,
                };
                let is_last = matches!(input, Input::Close);
                flow.take(input, &report);
                if is_last {
                    break;
                }
            }
        });
        (Table { inputs, thread: Some(thread) }, started)
    }

    /// A command from someone in `role`.
    pub fn send_as(&self, role: Role, command: Command) {
        self.put(Input::Command(role, command));
    }

    /// Someone in `role` has connected, and perhaps given a name.
    pub fn arrive(&self, role: Role, name: Option<String>) {
        self.put(Input::Arrival(role, name));
    }

    /// The last connection in `role` has ended.
    pub fn depart(&self, role: Role) {
        self.put(Input::Departure(role));
    }

    fn put(&self, input: Input) {
        // The thread ends early only by a panic, which has been reported.
        let _ = self.inputs.send(input);
    }
}

impl Connection for Table {
    fn send(&self, command: Command) {
        self.send_as(Role::Everyone, command);
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.put(Input::Close);
        self.thread.take().map(JoinHandle::join);
    }
}
