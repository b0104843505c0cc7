//! What a host keeps so that it can be started again: its address and its tokens, in files that only
//! their owner can read. Each host has a folder, which is named after its port.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::Mutex,
    time::{Duration, SystemTime},
};

use play::StorageFailure;
use records::{
    Overwrite,
    disk::{self, Readers},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Ticket, lock};
use crate::{
    Token,
    seat_file::{open_private, try_to_lock},
};

const VERSION: u64 = 1;
const HOST_FILE: &str = "host.json";
const LOCK_FILE: &str = "host.lock";
const TICKET_EXTENSION: &str = "seats";
/// A host that has not run for this long is forgotten. Its games stay in the history.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 3600);

/// A host as it was.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredHost {
    version: u64,
    /// Where it listened, with the port.
    pub address: String,
    /// The URL of its proxy.
    pub public_url: Option<String>,
    /// The token of a web server's owner. A terminal's host has none.
    pub owner: Option<Token>,
    /// How a web server came to be.
    #[serde(default)]
    pub origin: Origin,
    /// Where its files are. A new host has none yet.
    #[serde(skip)]
    pub folder: Option<PathBuf>,
    /// Its tables.
    #[serde(skip)]
    pub tickets: Vec<Ticket>,
}

/// How a web server was first started. A command that names no port prefers the earlier kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// On any free port.
    #[default]
    Usual,
    /// On any free port, while the usual one could not be had.
    Second,
    /// On a port that the user named.
    NamedPort,
}

impl StoredHost {
    pub(super) fn new(address: String, public_url: Option<String>) -> StoredHost {
        StoredHost {
            version: VERSION,
            address,
            public_url,
            owner: None,
            origin: Origin::default(),
            folder: None,
            tickets: Vec::new(),
        }
    }

    /// The hosts under `root` that can be read, the latest first.
    pub fn all(root: &Path) -> Vec<StoredHost> {
        let mut folders = entries(root);
        folders.sort_by_cached_key(|folder| Reverse(modified(&folder.join(HOST_FILE))));
        let read_host = |folder: PathBuf| {
            let stored =
                read::<StoredHost>(&folder.join(HOST_FILE)).filter(|stored| stored.version == VERSION)?;
            let is_ticket =
                |path: &PathBuf| path.extension().is_some_and(|extension| extension == TICKET_EXTENSION);
            let tickets =
                entries(&folder).into_iter().filter(is_ticket).filter_map(|path| read(&path)).collect();
            Some(StoredHost { tickets, folder: Some(folder), ..stored })
        };
        folders.into_iter().filter_map(read_host).collect()
    }

    /// The port of its address.
    pub fn port(&self) -> &str {
        self.address.rsplit(':').next().unwrap_or_default()
    }

    /// Whether a program is serving it now.
    ///
    /// # Errors
    /// Its lock cannot be tried, so that is unknown.
    pub fn is_running(&self) -> io::Result<bool> {
        self.folder.as_deref().map_or(Ok(false), is_held)
    }

    /// Deletes its files, and with them its visitors' games.
    pub fn discard(&self) {
        // Failing to remove them leaves only litter.
        self.folder.iter().for_each(|folder| drop(fs::remove_dir_all(folder)));
    }
}

fn is_held(folder: &Path) -> io::Result<bool> {
    match try_to_lock(&folder.join(LOCK_FILE)) {
        Ok(_) => Ok(false),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(true),
        Err(error) => Err(error),
    }
}

/// A folder that cannot be written to is reported by the first save.
fn hold(folder: &Path) -> Option<File> {
    open_private(&folder.join(LOCK_FILE)).ok().filter(|lock| lock.lock_shared().is_ok())
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

/// Writes one host's files.
pub struct Ledger {
    folder: Option<PathBuf>,
    host: StoredHost,
    /// Held while the host runs.
    lock: Mutex<Option<File>>,
}

impl Ledger {
    /// Keeps `host` under `root`, or nowhere. A new host takes nothing from an earlier one on its port.
    pub fn open(root: Option<&Path>, host: StoredHost) -> Ledger {
        let Some(root) = root else { return Ledger { folder: None, host, lock: Mutex::default() } };
        let is_stale = |path: &Path| {
            modified(path).and_then(|time| time.elapsed().ok()).is_some_and(|age| age > KEPT_FOR)
        };
        for old in entries(root) {
            if Some(&old) != host.folder.as_ref() && is_stale(&old) && matches!(is_held(&old), Ok(false)) {
                // Failing to remove one leaves only litter.
                let _ = fs::remove_dir_all(old);
            } else {
                disk::sweep(&old);
            }
        }
        let folder = host.folder.clone().unwrap_or_else(|| unused_folder(root, host.port()));
        Ledger { lock: Mutex::new(hold(&folder)), folder: Some(folder), host }
    }

    /// Where games that are not the owner's are stored while their table is open.
    pub fn visitors_folder(&self) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.join("visitors"))
    }

    /// Stores the host's own file.
    ///
    /// # Errors
    /// It cannot be written.
    pub fn save_host(&self) -> Result<(), StorageFailure> {
        // Without its lock, a host whose folder has been deleted and made again would look stopped.
        if let Some(folder) = self.folder.as_ref().filter(|folder| !folder.join(LOCK_FILE).exists()) {
            *lock(&self.lock) = hold(folder);
        }
        self.write(Path::new(HOST_FILE), &self.host)
    }

    pub(super) fn save(&self, ticket: &Ticket) -> Result<(), StorageFailure> {
        // A move may be waiting for this, so the host's file is not written again.
        if self.folder.as_ref().is_some_and(|folder| !folder.join(HOST_FILE).exists()) {
            self.save_host()?;
        }
        self.write(&name_of(ticket), ticket)
    }

    pub(super) fn remove(&self, ticket: &Ticket) {
        self.folder.iter().for_each(|folder| drop(fs::remove_file(folder.join(name_of(ticket)))));
        self.forget_game(ticket);
    }

    /// Deletes the ticket's game if it is a visitor's.
    pub(super) fn forget_game(&self, ticket: &Ticket) {
        if let Some(game) =
            ticket.seating.game.as_ref().filter(|game| game.parent() == self.visitors_folder().as_deref())
        {
            ["json", "lock"]
                .into_iter()
                .for_each(|extension| drop(fs::remove_file(game.with_extension(extension))));
        }
    }

    fn write(&self, name: &Path, value: &impl Serialize) -> Result<(), StorageFailure> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let write = || -> io::Result<()> {
            fs::create_dir_all(folder)?;
            disk::write(&folder.join(name), &serde_json::to_vec(value)?, Overwrite::Allowed, Readers::Owner)
        };
        write().map_err(|error| StorageFailure { folder: Some(folder.clone()), error })
    }
}

fn unused_folder(root: &Path, port: &str) -> PathBuf {
    let mut folder = root.join(port);
    for number in 2.. {
        if !folder.exists() {
            break;
        }
        folder = root.join(format!("{port}-{number}"));
    }
    folder
}

fn name_of(ticket: &Ticket) -> PathBuf {
    format!("{}.{TICKET_EXTENSION}", ticket.id).into()
}
