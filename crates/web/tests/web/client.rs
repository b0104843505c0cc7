//! A bare client of the table protocol.

use std::{net::TcpStream, time::Duration};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::server::Server;

pub struct Client(WebSocket<TcpStream>);

impl Client {
    pub fn new(server: &Server) -> Client {
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Client(tungstenite::client(format!("ws://{}/ws", server.address), stream).unwrap().0)
    }

    /// Joins with `token`, and waits until the table has heard of it.
    pub fn seated(server: &Server, token: &Value) -> Client {
        let mut client = Client::new(server);
        client.say(&json!({"type": "join", "version": 1, "token": token, "lang": "en"}));
        client.hear(&json!({"type": "update", "event": {"type": "joined"}}));
        client
    }

    /// Returns the update that acknowledges the move.
    pub fn play(&mut self, point: &str) -> Value {
        self.say(&json!({"type": "play", "point": point}));
        self.hear(&json!({"type": "update", "event": {"type": "moved"}}))
    }

    pub fn say(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message of the same kind as `like`. A client ignores the kinds that it does not know.
    pub fn hear(&mut self, like: &Value) -> Value {
        loop {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == like["type"] && message["event"]["type"] == like["event"]["type"] {
                return message;
            }
        }
    }
}

pub fn table_seen_by(token: &Value, server: &Server) -> Value {
    let mut client = Client::new(server);
    client.say(&json!({"type": "join", "version": 1, "token": token, "understands": net::understood()}));
    client.hear(&json!({"type": "update", "event": {"type": "started"}}))["table"].take()
}

/// The token that invites a guest to the table of the seat `token`.
pub fn invitation_of(token: &Value, server: &Server) -> Value {
    let held = json!({"seats": {token.as_str().unwrap(): null}});
    let answer = server.call("seats", "", &held.to_string()).1;
    answer["seats"][0]["links"]["invitation"].as_str().unwrap().split_once('#').unwrap().1.into()
}
