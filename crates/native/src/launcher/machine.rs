//! This machine as the host of one person at a terminal.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    thread,
};

use app::{Home, Host, Order};
use board_core::Position;
use play::{Command, Connection, Snapshot};

pub struct Machine {
    home: Home,
    /// For each job.
    cores: usize,
    wake: Arc<dyn Fn() + Send + Sync>,
    table: Mutex<Weak<Contest>>,
}

/// Whether two people are playing apart at a table. It is known as soon as the table tells it, whatever the screen
/// shows.
#[derive(Default)]
pub struct Contest(Mutex<Option<bool>>);

/// A table whose contest counts for as long as it is held.
struct Watched {
    table: Box<dyn Connection>,
    _contest: Arc<Contest>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Contest {
    pub fn note(&self, snapshot: &Snapshot) {
        *lock(&self.0) = Some(!snapshot.allows_advice());
    }
}

impl Machine {
    pub fn new(home: Home, spare_cores: usize, wake: impl Fn() + Send + Sync + 'static) -> Machine {
        let cores = thread::available_parallelism().map_or(1, usize::from).saturating_sub(spare_cores);
        Machine { home, cores, wake: Arc::new(wake), table: Mutex::default() }
    }

    /// Makes this the person's table. `first` is how it stood before any news of it was noted.
    pub fn watch(
        &self,
        table: Box<dyn Connection>,
        contest: Arc<Contest>,
        first: &Snapshot,
    ) -> Box<dyn Connection> {
        lock(&contest.0).get_or_insert(!first.allows_advice());
        *lock(&self.table) = Arc::downgrade(&contest);
        Box::new(Watched { table, _contest: contest })
    }
}

impl Host for Machine {
    fn home(&self) -> &Home {
        &self.home
    }

    fn start(&self, order: Order) {
        let (cores, wake) = (self.cores, self.wake.clone());
        thread::spawn(move || {
            // Whoever waits must hear of a failed search too.
            let _ = panic::catch_unwind(AssertUnwindSafe(|| order.run(cores, &*wake)));
            wake();
        });
    }

    /// Any position could be set up to stand for the one at the table.
    fn is_contested(&self, _: &Position) -> bool {
        lock(&self.table).upgrade().is_some_and(|contest| *lock(&contest.0) == Some(true))
    }
}

impl Connection for Watched {
    fn send(&self, command: Command) {
        self.table.send(command);
    }
}
