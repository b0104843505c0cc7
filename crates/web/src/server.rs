//! What all requests share.

use std::{sync::Arc, thread};

use frontend::Lang;
use net::{Lobby, Token};
use play::Pool;
use tokio::sync::{Mutex, Semaphore};

use crate::studies::Desks;

/// Each thread takes up to 20 MiB while it thinks.
const MAX_THINKERS: usize = 8;
/// How many large bodies of visitors are held at once.
const UPLOADS: usize = 64;

pub struct Server {
    pub lobby: Arc<Lobby>,
    /// Every search and review runs here.
    pub pool: Pool,
    /// Reviews may take half of the pool, so that games go on.
    pub reviews: Arc<Semaphore>,
    pub uploads: Arc<Semaphore>,
    /// Visitors' files are read one at a time, and the owner does not wait for them.
    pub visitors_reading: Arc<Mutex<()>>,
    pub owners_reading: Arc<Mutex<()>>,
    pub desks: Desks,
    pub saves: bool,
    pub lang: Lang,
    pub owner: Token,
}

impl Server {
    pub fn new(lobby: Arc<Lobby>, owner: Token, saves: bool, lang: Lang) -> Server {
        let threads =
            thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(2, MAX_THINKERS);
        Server {
            lobby,
            pool: Pool::shared(threads),
            reviews: Arc::new(Semaphore::new(threads / 2)),
            uploads: Arc::new(Semaphore::new(UPLOADS)),
            visitors_reading: Arc::default(),
            owners_reading: Arc::default(),
            desks: Desks::new(),
            saves,
            lang,
            owner,
        }
    }
}
