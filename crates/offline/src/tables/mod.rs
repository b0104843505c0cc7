//! The tables of this browser. Each is an item of the store, so every tab has them all.

mod games;
mod stored;
mod visits;

use std::path::{Path, PathBuf};

use app::{
    Failure, Seater,
    page::{Answer, Call, Done, Held, LONGEST_THINKING, NewTable, OpenedTable, OwnSeat, Seat, Seats, reply},
};
use play::Links;
use store::{Memory, Store};
use words::{Occupant, message};

use self::stored::StoredTable;
use crate::now::Now;

const FOLDER: &str = "tables";
/// The page tells a player from a spectator by a token that is not the table's address.
const TOKEN_START: &str = "seat-";
/// So many finished tables stay open for a rematch. The games of the others stay in the history.
const FINISHED_TABLES: usize = 20;

/// The tables, during one request.
#[derive(Clone)]
pub struct Tables {
    pub memory: Memory,
    pub now: Now,
}

fn token_of(address: &str) -> String {
    format!("{TOKEN_START}{address}")
}

fn address_of(token: &str) -> &str {
    token.strip_prefix(TOKEN_START).unwrap_or(token)
}

/// The page takes a table's address from its link for spectators.
fn links_of(address: &str) -> Links {
    Links { invitation: None, spectators: Some(format!("offline:#{address}")) }
}

fn item_of(address: &str) -> PathBuf {
    Path::new(FOLDER).join(address)
}

impl Tables {
    fn find(&self, address: &str) -> Option<StoredTable> {
        StoredTable::read(&self.memory.load(&item_of(address)).ok()?)
    }

    fn keep(&self, address: &str, table: &StoredTable) -> Result<(), Failure> {
        let bytes = serde_json::to_vec(table).expect("a table always serialises");
        Ok(self.memory.replace(&item_of(address), &bytes)?)
    }

    /// Each with its address, the one that changed last first.
    fn all(&self) -> Result<Vec<(String, StoredTable)>, Failure> {
        let items = self.memory.list(FOLDER.as_ref())?;
        let addresses = items.iter().filter_map(|item| item.name.file_name()?.to_str());
        Ok(addresses.filter_map(|address| Some((address.to_owned(), self.find(address)?))).collect())
    }

    pub fn open(&self, call: &Call) -> Answer {
        let wanted: NewTable = call.json()?;
        let time = wanted.move_time()?;
        let mut plan = wanted.plan(call, &self.now)?;
        if plan.occupants.contains(&Occupant::Remote) {
            return Err(Failure::Refused(message!("web-needs-host")));
        }
        let seater = Seater { time, shared_limit: Some(LONGEST_THINKING), seed: 0 };
        seater.introduce(&mut plan.record, &plan.occupants);
        let is_person = plan.occupants.each_ref().map(Occupant::is_person);

        let finished = self.all()?.into_iter().filter(|(_, table)| table.is_over());
        for (address, _) in finished.skip(FINISHED_TABLES) {
            self.memory.remove(&item_of(&address))?;
        }
        let address = self.now.token();
        self.keep(&address, &StoredTable::open(plan.record, is_person, self))?;
        reply(OpenedTable { token: token_of(&address), address })
    }

    pub fn list(&self, call: &Call) -> Answer {
        let Held::<String> { seats: mut held, link } = call.json()?;
        let (mut seats, mut linked) = (Vec::new(), None);
        for (address, table) in self.all()? {
            let (token, links) = (token_of(&address), links_of(&address));
            if link.as_ref() == Some(&address) {
                linked = Some(token.clone());
            }
            let known = held.remove(&token).flatten();
            let place = OpenedTable { token, address };
            seats.extend(Seat::unless_known(known, place, links, true, table.glance(self), call.lang));
        }
        reply(Seats { seats, gone: held.into_keys().collect(), linked })
    }

    pub fn close(&self, call: &Call) -> Answer {
        let OwnSeat::<String> { token } = call.json()?;
        // Another tab may have closed it already.
        let _ = self.memory.remove(&item_of(address_of(&token)));
        reply(Done {})
    }
}
