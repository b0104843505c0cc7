//! What one heavy visitor costs the others: long searches, and large uploads.

#[path = "../tests/web/client.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod client;
#[path = "shared/memory.rs"]
mod memory;
#[path = "../tests/web/server.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod server;

use std::{
    io, thread,
    time::{Duration, Instant},
};

use serde_json::json;

use crate::{client::Client, server::Server};

const HEAVY_REQUESTS: usize = 8;
const TIMED_MOVES: usize = 30;

fn sit(server: &Server, route: &str, opponent: &str) -> Client {
    let wanted = json!({"x": "human", "o": opponent, "time": "5s"});
    Client::seated(server, &server.call(route, "", &wanted.to_string()).1["token"])
}

/// Sorted.
fn answer_times(server: &Server) -> Vec<Duration> {
    let mut client = sit(server, "tables", "minimax:3");
    let mut times = Vec::new();
    for _ in 0..TIMED_MOVES {
        let started = Instant::now();
        client.play("h8");
        client.hear(&json!({"type": "update", "event": {"type": "moved"}}));
        times.push(started.elapsed());
        client.say(&json!({"type": "undo"}));
        thread::sleep(Duration::from_millis(100));
    }
    times.sort_unstable();
    times
}

fn search(server: &Server) {
    let idle = answer_times(server);
    let one_visitor = format!("tables?person={}", "0".repeat(32));
    let mut heavy: Vec<Client> = (0..HEAVY_REQUESTS).map(|_| sit(server, &one_visitor, "minimax")).collect();
    for client in &mut heavy {
        client.play("h8");
    }
    for (name, times) in [("alone", idle), ("beside eight full-strength games", answer_times(server))] {
        println!(
            "level 3 {name}: median {:.0?}, longest {:.0?}",
            times[TIMED_MOVES / 2],
            times[TIMED_MOVES - 1]
        );
    }
}

fn upload(server: &Server, name: &str, game: &str) {
    let file = game.repeat(100_000);
    thread::scope(|scope| {
        for _ in 0..HEAVY_REQUESTS {
            scope.spawn(|| assert_eq!(server.call(&format!("read?name={name}"), "", &file).0, 200));
        }
    });
    println!("eight uploads of 100,000 games as {name}: peak memory {}", server.peak_memory());
}

fn main() -> io::Result<()> {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let start = || Server::start(home.path(), &["--fresh"]);
    search(&start());
    upload(&start(), "a.sgf", "(;B[hh])\r\n");
    upload(&start(), "a.txt", "h8 i9 j10\n");
    Ok(())
}
