//! What a host keeps so that it can be started again: its address and its tokens, in files that only
//! their owner can read. Each host has a folder named after its port.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use play::{Role, Seating, StorageFailure};
use records::{
    Overwrite,
    disk::{self, Readers},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::Token;

const VERSION: u64 = 1;
const HOST_FILE: &str = "host.json";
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
    /// Its tables.
    #[serde(skip)]
    pub tickets: Vec<Ticket>,
}

/// A table's tokens, and what they stand for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    pub(super) id: Token,
    /// Whoever asked for the table.
    #[serde(rename = "opener")]
    pub(super) creator: (Token, Role),
    pub(super) guest: Option<Guest>,
    pub(super) spectators: Token,
    /// Who opened the present game, and where it is stored.
    pub seating: Seating,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Guest {
    pub invitation: Token,
    /// What the invitation is exchanged for, once.
    pub token: Token,
    pub seat: usize,
    pub has_come: bool,
}

impl Ticket {
    /// For a new table whose creator has `role`, with an invitation to `guest_seat` if there is one.
    pub fn new(role: Role, guest_seat: Option<usize>) -> Ticket {
        let guest = guest_seat.map(|seat| Guest {
            invitation: Token::random(),
            token: Token::random(),
            seat,
            has_come: false,
        });
        Ticket {
            id: Token::random(),
            creator: (Token::random(), role),
            guest,
            spectators: Token::random(),
            seating: Seating::default(),
        }
    }

    /// Whether the table has a seat for a guest.
    pub fn has_guest(&self) -> bool {
        self.guest.is_some()
    }
}

impl StoredHost {
    pub(super) fn new(address: String, public_url: Option<String>) -> StoredHost {
        StoredHost { version: VERSION, address, public_url, owner: None, tickets: Vec::new() }
    }

    /// The hosts under `root` that can be read, the latest first.
    pub fn all(root: &Path) -> Vec<StoredHost> {
        let mut folders = entries(root);
        folders.sort_by_cached_key(|folder| std::cmp::Reverse(modified(folder)));
        let read_host = |folder: &PathBuf| {
            let stored =
                read::<StoredHost>(&folder.join(HOST_FILE)).filter(|stored| stored.version == VERSION)?;
            let is_ticket =
                |path: &PathBuf| path.extension().is_some_and(|extension| extension == TICKET_EXTENSION);
            let tickets =
                entries(folder).into_iter().filter(is_ticket).filter_map(|path| read(&path)).collect();
            Some(StoredHost { tickets, ..stored })
        };
        folders.iter().filter_map(read_host).collect()
    }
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
}

impl Ledger {
    /// Keeps `host` under `root`, or nowhere. Unless it `is_resumed`, it replaces the last host on its
    /// port.
    pub fn open(root: Option<&Path>, host: StoredHost, is_resumed: bool) -> Ledger {
        let folder = root.map(|root| root.join(host.address.rsplit(':').next().unwrap_or_default()));
        let is_stale = |path: &Path| {
            modified(path).and_then(|time| time.elapsed().ok()).is_some_and(|age| age > KEPT_FOR)
        };
        for old in root.map(entries).unwrap_or_default() {
            if if Some(&old) == folder.as_ref() { !is_resumed } else { is_stale(&old) } {
                // Failing to remove one leaves only litter.
                let _ = fs::remove_dir_all(old);
            } else {
                disk::sweep(&old);
            }
        }
        Ledger { folder, host }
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
        self.write(Path::new(HOST_FILE), &self.host)
    }

    pub(super) fn save(&self, ticket: &Ticket) -> Result<(), StorageFailure> {
        self.save_host().and_then(|()| self.write(&name_of(ticket), ticket))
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

fn name_of(ticket: &Ticket) -> PathBuf {
    format!("{}.{TICKET_EXTENSION}", ticket.id).into()
}
