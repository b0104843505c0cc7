//! Where long work is done, and the server as the host of one request.

use std::{sync::Arc, thread};

use app::{Home, Host, Order};
use board_core::Position;
use native::{Effort, Pool};
use net::{Lobby, Person};
use tokio::sync::{Mutex, Notify};

/// Each thread takes up to 20 MiB while it thinks.
const MAX_THINKERS: usize = 8;

/// No one person takes all of a pool's threads.
#[derive(Clone)]
pub struct Workshop {
    pub searches: Pool,
    /// Apart from the searches, so that games go on.
    pub reviews: Pool,
    /// Files are read one at a time.
    pub reading: Arc<Mutex<()>>,
}

impl Workshop {
    pub fn new() -> Workshop {
        let threads =
            thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(2, MAX_THINKERS);
        Workshop {
            searches: Pool::shared(threads),
            reviews: Pool::shared((threads / 2).max(2)),
            reading: Arc::default(),
        }
    }
}

pub struct RequestHost {
    pub person: Person,
    pub home: Home,
    pub workshop: Workshop,
    pub lobby: Arc<Lobby>,
    /// Hears when the request's order has ended.
    pub ended: Arc<Notify>,
}

/// Tells of a search that has panicked too.
struct NotifyOnDrop(Arc<Notify>);

impl Drop for NotifyOnDrop {
    fn drop(&mut self) {
        self.0.notify_one();
    }
}

impl Host for RequestHost {
    fn home(&self) -> &Home {
        &self.home
    }

    fn start(&self, order: Order) {
        let pool = if order.job().is_review() { &self.workshop.reviews } else { &self.workshop.searches };
        let effort = if order.job().is_brief() { Effort::Brief } else { Effort::Long };
        let ended = NotifyOnDrop(self.ended.clone());
        pool.for_person(self.person.name.as_deref().unwrap_or_default()).run(effort, move || {
            let _ended = ended;
            order.run(1, &|| {});
        });
    }

    /// Every game begins at the empty board, so that is no one's.
    fn is_contested(&self, position: &Position) -> bool {
        position.board().stone_count() > 0 && self.lobby.is_being_contested(position, &self.person)
    }
}
