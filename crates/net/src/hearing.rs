//! Reading a host's messages. A later release may say things that this one does not know, and the game
//! goes on unless play depends on them.

use board_core::{Point, Side};
use play::{Event, Offer, Refusal, Role, Snapshot, Status, SystemClock, Time, Update};
use records::{Reason, Verdict};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{Fault, Links, Token};

/// What a client makes of a [`FromHost`](crate::wire::FromHost).
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Heard {
    Welcome {
        token: Token,
        links: Links,
    },
    Update(UnreadUpdate),
    Error {
        code: Fault,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct UnreadUpdate {
    event: Value,
    is_answer: bool,
    table: Value,
}

impl UnreadUpdate {
    /// `None` if the game cannot be followed, as under an unknown rule.
    pub fn read(self) -> Option<Update> {
        let mut update = Update::new(event_of(&self.event), snapshot_of(self.table)?);
        update.asker = self.is_answer.then_some(Role::Everyone);
        Some(update)
    }
}

fn event_of(event: &Value) -> Event {
    let is_refusal = event["type"] == "refused";
    let unknown = if is_refusal { Event::Refused { reason: Refusal::Other } } else { Event::Other };
    Event::deserialize(event).unwrap_or(unknown)
}

fn snapshot_of(mut table: Value) -> Option<Snapshot> {
    take_unknown::<Offer>(&mut table, "/offer");
    take_unknown::<Point>(&mut table, "/hint");
    take_unknown::<Side>(&mut table, "/running");
    take_unknown::<Side>(&mut table, "/replaceable_guest");
    let unknown_result = take_unknown::<Verdict>(&mut table, "/record/result");
    let unknown_status = take_unknown::<Status>(&mut table, "/status");
    if unknown_status.is_some() {
        table["status"] = json!(Status::Person);
    }

    let mut snapshot = Snapshot::deserialize(table).ok()?;
    snapshot.taken = SystemClock.now();
    if let Some(result) = unknown_result {
        let winner = Option::<Side>::deserialize(&result["winner"]).ok();
        snapshot.record.declared = winner.map(|winner| Verdict::new(winner, Reason::Unstated));
    }
    if unknown_status.is_some() {
        snapshot.status = snapshot.status_of_turn();
    }
    Some(snapshot)
}

/// Takes the value at `path` if it is no `T`, and leaves null in its place.
fn take_unknown<T: DeserializeOwned>(table: &mut Value, path: &str) -> Option<Value> {
    let value = table.pointer_mut(path)?;
    Option::<T>::deserialize(&*value).is_err().then(|| value.take())
}
