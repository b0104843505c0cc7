//! 500 tables at once on loopback, each moving once a second: how long a move takes to reach the
//! opponent, and how much memory the server needs. Games are stored, as in real use.

#[path = "shared/memory.rs"]
mod memory;
#[path = "../tests/web/server.rs"]
mod server;

use std::time::{Duration, Instant};

use board_core::Point;
use futures_util::{SinkExt, StreamExt, future::join_all};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite::Message};

use crate::server::Server;

const TABLES: u32 = 500;
const MOVES: u8 = 30;

type Socket = WebSocketStream<TcpStream>;

async fn until(socket: &mut Socket, is_wanted: impl Fn(&Value) -> bool) -> Value {
    loop {
        let data = socket.next().await.expect("an open socket").expect("a message").into_data();
        if let Some(message) = serde_json::from_slice(&data).ok().filter(&is_wanted) {
            return message;
        }
    }
}

/// Joins as the page does, with its view of each update. Returns the welcome too.
async fn join(address: &str, token: &str) -> (Socket, Value) {
    let stream = TcpStream::connect(address).await.expect("a connection");
    stream.set_nodelay(true).expect("a socket option");
    let (mut socket, _) = client_async(format!("ws://{address}/ws"), stream).await.expect("a WebSocket");
    let join = json!({"type": "join", "version": 1, "token": token, "lang": "en"});
    socket.send(Message::text(join.to_string())).await.expect("a sent message");
    let welcome = until(&mut socket, |message| message["type"] == "welcome").await;
    (socket, welcome)
}

async fn play(mut seats: [Socket; 2], start: Instant) -> Vec<Duration> {
    let mut delays = Vec::new();
    for number in 0..MOVES {
        tokio::time::sleep_until((start + Duration::from_secs(number.into())).into()).await;
        // The sides alternate along two rows, so no one wins.
        let (point, sent) = (Point::new(1 + number % 15, 1 + number / 15), Instant::now());
        seats[0]
            .send(Message::text(json!({"type": "play", "point": point}).to_string()))
            .await
            .expect("a sent move");
        until(&mut seats[1], |message| message["event"]["point"] == json!(point)).await;
        delays.push(sent.elapsed());
        until(&mut seats[0], |message| message["is_answer"] == true).await;
        seats.reverse();
    }
    delays
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    rlimit::increase_nofile_limit(4 * u64::from(TABLES))?;
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (server, mut tables) = (Server::start(home.path(), &[]), Vec::new());
    for _ in 0..TABLES {
        let (_, opened) =
            server.call("tables", &server.owner, r#"{"x": "human", "o": "remote", "clock": "5m+3s"}"#);
        let (x, welcome) = join(&server.address, opened["token"].as_str().expect("a token")).await;
        let invitation = welcome["links"]["invitation"].as_str().and_then(|link| link.rsplit('#').next());
        tables.push([x, join(&server.address, invitation.expect("an invitation")).await.0]);
    }
    let start = Instant::now();
    let games =
        (0..).zip(tables).map(|(index, seats)| play(seats, start + Duration::from_secs(1) * index / TABLES));
    let mut delays = join_all(games).await.concat();
    delays.sort_unstable();
    let [median, most, longest] = [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
    println!(
        "{} moves at {TABLES} tables: median {median:.1?}, 99% within {most:.1?}, longest {longest:.1?}",
        delays.len()
    );
    println!("peak memory: {}", server.peak_memory());
    Ok(())
}
