//! A table on a thread of its own.

mod pool;
mod worker;

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
};

use board_core::Side;
use play::{Flow, Input, Players, Seating, Setup, SystemClock, Table, Update};

pub use self::pool::{Effort, Pool};
use self::worker::Worker;

/// A table that is ready to open.
pub struct LaidTable {
    /// The game, and where its people are.
    pub setup: Setup,
    /// Its computers, by side until it is open.
    pub players: Players,
    /// Where they think.
    pub pool: Pool,
    /// What a move of theirs takes. A hint is always long.
    pub effort: Effort,
}

impl LaidTable {
    /// Returns the table with its first update, [`Event::Started`](play::Event::Started). It calls `report`, on its
    /// own thread, with each later one.
    pub fn open(
        self,
        seating: Seating,
        report: impl Fn(Update) + Send + 'static,
    ) -> (Box<dyn Table>, Update) {
        let LaidTable { setup, mut players, pool, effort } = self;
        players.computers.rotate_left(seating.seat_of(Side::X, &setup.record));
        let (inputs, received) = mpsc::channel();
        let worker =
            Worker { players: Arc::new(Mutex::new(Some(players))), pool, effort, table: inputs.clone() };
        let (flow, started) = Flow::start(setup, seating, Box::new(worker), Box::new(SystemClock));
        let thread = thread::spawn(move || run(flow, &received, report));
        (Box::new(TableThread { inputs, thread: Some(thread) }), started)
    }
}

fn run(mut flow: Flow, received: &Receiver<Input>, report: impl Fn(Update)) {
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
}

/// Dropping it stops the computer and releases the stored game.
struct TableThread {
    inputs: Sender<Input>,
    thread: Option<JoinHandle<()>>,
}

impl Table for TableThread {
    fn put(&self, input: Input) {
        // The thread ends early only by a panic, which has been reported.
        let _ = self.inputs.send(input);
    }
}

impl Drop for TableThread {
    fn drop(&mut self) {
        self.put(Input::Close);
        self.thread.take().map(JoinHandle::join);
    }
}
