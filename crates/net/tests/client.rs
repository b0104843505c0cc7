//! A client, at a mock host on loopback that says what hosts of other releases say.

use std::{
    net::{TcpListener, TcpStream},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use net::{Client, JoinError, Token};
use play::{Connection, Update};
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
        let (client, _) = Client::join(link.parse().unwrap(), None, move |update| drop(sender.send(update)))?;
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
