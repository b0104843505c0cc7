//! A client, at a mock host on loopback that says what hosts of other releases say.

use std::{
    net::{TcpListener, TcpStream},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use board_core::Side;
use net::{Client, Fault, JoinError, Token};
use play::{Connection, Event, Refusal, Status, Update};
use records::{Reason, Verdict};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

struct Sitting {
    client: Client,
    updates: Receiver<Update>,
    host: WebSocket<TcpStream>,
}

impl Sitting {
    /// The host welcomes the client, and then says `first`.
    fn join(first: Value) -> Result<Sitting, JoinError> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let link = format!("http://{}/#{}", listener.local_addr().unwrap(), Token::random());
        let host = thread::spawn(move || {
            let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
            socket.read().unwrap();
            for message in [released_messages("hears").remove(0), first] {
                socket.send(Message::text(message.to_string())).unwrap();
            }
            socket
        });
        let (sender, updates) = mpsc::channel();
        let (client, _) =
            Client::join(link.parse().unwrap(), Default::default(), move |update| drop(sender.send(update)))?;
        Ok(Sitting { client, updates, host: host.join().unwrap() })
    }

    fn tell(&mut self, message: &Value) -> Update {
        self.host.send(Message::text(message.to_string())).unwrap();
        self.updates.recv_timeout(Duration::from_secs(60)).unwrap()
    }
}

/// What the release's clients said or heard. The first thing heard is a welcome.
fn released_messages(direction: &str) -> Vec<Value> {
    let conversations = released::entries(&released::path("protocol"));
    let steps = conversations.iter().flat_map(|path| released::json_values(path));
    steps.filter_map(|step| step.get(direction).cloned()).collect()
}

fn released_updates() -> Vec<Value> {
    released_messages("hears").into_iter().filter(|message| message["type"] == "update").collect()
}

#[test]
fn every_update_of_the_released_host_is_understood() {
    let updates = released_updates();
    let mut sitting = Sitting::join(updates[0].clone()).unwrap();
    for message in &updates {
        let update = sitting.tell(message);
        assert_eq!(json!(update.event), message["event"]);
        assert_eq!(update.asker.is_some(), message["is_answer"]);
        released::assert_kept(&message["table"], &json!(update.snapshot));
    }
}

#[test]
fn commands_are_sent_as_the_released_host_knows_them() {
    let mut commands = released_messages("says");
    // The release did not know how to dance either.
    commands.retain(|message| message["type"] != "join" && message["type"] != "dance");
    let mut sitting = Sitting::join(released_updates().remove(0)).unwrap();
    for command in commands {
        sitting.client.send(serde_json::from_value(command.clone()).unwrap());
        let sent: Value = serde_json::from_slice(&sitting.host.read().unwrap().into_data()).unwrap();
        assert_eq!(sent, command);
    }
}

/// The release's first update of a game of tic-tac-toe with X to move, with these values in it.
fn update_with(changes: &[(&str, Value)]) -> Value {
    let mut message = released_updates().remove(0);
    for (path, value) in changes {
        *message.pointer_mut(path).unwrap() = value.clone();
    }
    message
}

#[test]
fn an_unknown_refusal_is_a_refusal_and_any_other_unknown_event_is_passed_over() {
    let refused = Event::Refused { reason: Refusal::Other };
    let mut sitting = Sitting::join(update_with(&[])).unwrap();
    for (event, expected) in [
        (json!({"type": "refused", "reason": "too-near"}), &refused),
        (json!({"type": "refused", "reason": {"outside-zone": "a1"}}), &refused),
        (json!({"type": "refused", "reason": {"forbidden": ["a1", "triple-five"]}}), &refused),
        (json!({"type": "chose", "by_opener": true, "choice": "declare"}), &Event::Other),
        (json!({"type": "chatted", "text": "hello"}), &Event::Other),
    ] {
        let update = sitting.tell(&update_with(&[("/event", event), ("/is_answer", json!(true))]));
        assert_eq!((&update.event, update.asker.is_some()), (expected, true));
    }
}

#[test]
fn unknown_values_in_the_table_leave_the_game_playable() {
    let later = update_with(&[
        ("/table/status", json!("adjourned")),
        ("/table/offer", json!({"by": "o", "proposal": "pause"})),
        ("/table/hint", json!("pass")),
        ("/table/running", json!("both")),
    ]);
    let table = Sitting::join(later.clone()).unwrap().tell(&later).snapshot;
    assert_eq!((table.status, table.offer, table.hint, table.running), (Status::Person, None, None, None));
    assert!(table.is_your_turn());
}

#[test]
fn a_game_that_ends_in_an_unknown_way_has_ended_with_its_winner() {
    let update = Sitting::join(update_with(&[])).unwrap().tell(&update_with(&[
        ("/event", json!({"type": "abandoned"})),
        ("/table/status", json!("void")),
        ("/table/record/result", json!({"winner": "o", "reason": "absence"})),
    ]));
    assert_eq!((update.event, update.snapshot.status), (Event::Ended, Status::Over));
    assert_eq!(update.snapshot.record.verdict(), Some(Verdict::new(Some(Side::O), Reason::Unstated)));
}

#[test]
fn a_game_under_an_unknown_rule_is_refused_as_another_version() {
    let joined = Sitting::join(update_with(&[("/table/record/rules/rule", json!("pente"))]));
    assert!(matches!(joined.err(), Some(JoinError::Refused(Fault::Version))));
}

#[test]
fn a_command_that_the_host_does_not_know_is_refused() {
    let malformed = json!({"type": "error", "code": "malformed", "message": ""});
    let update = Sitting::join(update_with(&[])).unwrap().tell(&malformed);
    assert_eq!((update.event, update.asker.is_some()), (Event::Refused { reason: Refusal::Other }, true));
}
