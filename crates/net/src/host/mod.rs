//! The referee's end.

mod address;
mod audience;
mod gate;
mod ledger;
mod lobby;
mod pass;
mod peer;
mod room;
mod shares;
mod socket;
mod ticket;

use std::{
    io,
    net::TcpListener,
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use axum::{Router, routing::get};
use play::{StorageFailure, Update};
use tokio::sync::oneshot;

pub use self::{
    ledger::{Ledger, Origin, StoredHost},
    lobby::{Glance, Lobby, Opened},
    peer::Peer,
    room::Presence,
    shares::Person,
    ticket::Ticket,
};
use crate::{Limits, wire};

/// How long a host that ends waits for its last updates to leave.
const FLUSH: Duration = Duration::from_secs(1);
/// For reading files and opening tables, which must not hold up the sockets.
const BLOCKING_THREADS: usize = 4;

/// How a host is set up.
pub struct Config {
    /// Where to listen: `HOST:PORT`.
    pub address: String,
    /// The URL of a proxy in front, such as `https://games.example`.
    pub public_url: Option<String>,
    /// What it allows.
    pub limits: Limits,
    /// What a client that names a language gets with each update.
    pub view: Option<fn(&Update, &str) -> serde_json::Value>,
    /// Hears when a game or its seats cannot be stored.
    pub warn: Box<dyn Fn(&StorageFailure) + Send + Sync>,
}

impl Config {
    /// The stated limits, and nothing more.
    pub fn at(address: String) -> Config {
        Config { address, public_url: None, limits: Limits::STATED, view: None, warn: Box::new(|_| {}) }
    }
}

/// A listening host. Dropping it closes its tables, which can be resumed.
pub struct Host {
    lobby: Arc<Lobby>,
    listener: Option<TcpListener>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Host {
    /// Takes the port. Nothing is answered before [`serve`](Self::serve), so that a player who returns
    /// finds the tables restored. `ledger` is given the address that was bound, with its port.
    ///
    /// # Errors
    /// The address cannot be listened on.
    pub fn bind(config: Config, ledger: impl FnOnce(StoredHost) -> Ledger) -> io::Result<Host> {
        let listener = address::listen(&config.address)?;
        listener.set_nonblocking(true)?;
        let (bound, name) =
            (listener.local_addr()?, config.address.rsplit_once(':').map_or("", |(name, _)| name));
        let stored = StoredHost::new(format!("{name}:{}", bound.port()), config.public_url.clone());
        let own_url = if bound.ip().is_unspecified() {
            format!("http://127.0.0.1:{}", bound.port())
        } else {
            format!("http://{}", stored.address)
        };
        let shared_url =
            config.public_url.clone().or_else(|| address::lan_url(bound)).unwrap_or(own_url.clone());
        let lobby = Arc::new(Lobby::new(config, ledger(stored), own_url, shared_url));
        Ok(Host { lobby, listener: Some(listener), running: None })
    }

    /// Its tables.
    pub fn lobby(&self) -> &Arc<Lobby> {
        &self.lobby
    }

    /// Answers the protocol, on a thread of its own.
    ///
    /// # Errors
    /// The system refuses what that needs.
    pub fn serve(&mut self) -> io::Result<()> {
        self.serve_with(Router::new().fallback(
            async || "A terminal hosts this game. Give the link to cli-console --join or cli-text --join.\n",
        ))
    }

    /// As [`serve`](Self::serve), and answers `routes` too.
    ///
    /// # Errors
    /// The system refuses what that needs.
    pub fn serve_with(&mut self, routes: Router) -> io::Result<()> {
        let Some(listener) = self.listener.take() else { return Ok(()) };
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(BLOCKING_THREADS)
            .build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (lobby, (stop, stopped)) = (self.lobby.clone(), oneshot::channel());
        let routes = routes.route(wire::PATH, get(socket::upgrade).with_state(lobby.clone()));
        let thread = thread::spawn(move || {
            runtime.block_on(async {
                let gate = gate::Gate::new(lobby.clone());
                tokio::select! {
                    () = gate.admit_from(listener, routes) => {}
                    () = keep_house(&lobby) => {}
                    _ = stopped => {}
                }
                let ending = Instant::now();
                while gate.has_connections() && ending.elapsed() < FLUSH {
                    tokio::time::sleep(Duration::from_millis(5)).await;
                }
            });
        });
        self.running = Some((stop, thread));
        Ok(())
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.lobby.close_all();
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn keep_house(lobby: &Arc<Lobby>) {
    loop {
        tokio::time::sleep(lobby.config.limits.rest / 20).await;
        let lobby = lobby.clone();
        let chores = move || {
            lobby.close_forgotten();
            // A host is forgotten by the age of its files, so a quiet one renews them.
            let _ = lobby.ledger.save_host();
        };
        let _ = tokio::task::spawn_blocking(chores).await;
    }
}

/// A panic elsewhere has been reported, and leaves no half-made state under these locks.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
