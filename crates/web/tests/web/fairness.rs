//! What one person at a server may not cost another.

use std::{collections::HashSet, net::TcpStream};

use board_core::{Game, MoveList, Rules};
use net::Limits;
use records::Record;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::{Client, invitation_of},
    server::Server,
};

const INVITING: &str = r#"{"x": "human", "o": "remote", "clock": "3m+2s"}"#;

fn tables_of(browser: usize) -> String {
    format!("tables?person={browser:032x}")
}

fn record(moves: &str) -> Record {
    Record::new(Game::from_moves(Rules::GOMOKU, moves.parse::<MoveList>().unwrap()).unwrap())
}

/// Gives a command, and returns the table after the event of this kind.
fn give(client: &mut Client, command: Value, event: &str) -> Value {
    client.say(&command);
    client.hear(&json!({"type": "update", "event": {"type": event}}))["table"].take()
}

#[test]
fn behind_a_proxy_a_visitor_gets_only_a_share_of_the_tables_even_after_a_restart() {
    let home = tempdir().unwrap();
    let share = Limits::STATED.tables_per_visitor;
    for expected in [share, 0] {
        let server = Server::start(home.path(), &["--public-url", "https://games.example"]);
        let from = |address, browser| {
            server.call_with(&tables_of(browser), &format!("X-Forwarded-For: {address}"), INVITING).0
        };
        let by_address = (0..=share).filter(|&browser| from("192.0.2.1", browser) == 200);
        let by_browser = (0..=share).filter(|_| server.call(&tables_of(1), "", INVITING).0 == 200);
        assert_eq!([by_address.count(), by_browser.count()], [expected; 2]);
        assert_eq!([from("192.0.2.1", 1), from("192.0.2.2", 1)], [429, 200]);
        assert_eq!(server.call(&tables_of(2), "", INVITING).0, 200);
        assert_eq!(server.call(&tables_of(1), &server.owner, INVITING).0, 200);
    }
}

#[test]
fn an_invitation_bars_advice_only_once_it_is_answered() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let token = server.call("tables", "", INVITING).1["token"].take();
    let mut host = Client::seated(&server, &token);
    host.play("h8");
    let asked = json!({"record": record("h8"), "side": "o"}).to_string();
    let statuses = || ["", server.owner.as_str()].map(|bearer| server.call("coach", bearer, &asked).0);
    assert_eq!(statuses(), [200; 2]);
    let _guest = Client::seated(&server, &invitation_of(&token, &server));
    assert_eq!(statuses(), [409; 2]);
}

#[test]
fn the_clocks_wait_for_a_host_who_has_closed_the_tab_and_again_after_a_restart() {
    let home = tempdir().unwrap();
    let mut server = Server::start(home.path(), &[]);
    let opened = server.call("tables", "", INVITING).1;
    let (token, address) = (&opened["token"], &opened["address"]);
    let invitation = invitation_of(token, &server);
    let join = |token: &Value| json!({"type": "join", "version": 1, "token": token, "claim": "1".repeat(32)});
    for _ in 0..2 {
        let mut spectator = Client::new(&server);
        give(&mut spectator, join(address), "started");
        drop(Client::seated(&server, token));
        spectator.hear(&json!({"type": "update", "event": {"type": "left"}}));
        let mut guest = Client::new(&server);
        assert_eq!(give(&mut guest, join(&invitation), "joined")["running"], Value::Null);
        assert_eq!(give(&mut Client::new(&server), join(token), "joined")["running"], "x");
        drop(server);
        server = Server::start(home.path(), &[]);
    }
}

#[test]
fn the_computer_does_not_always_open_alike() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let wanted = json!({"x": "minimax:1", "o": "human", "opening": "soosyrv-8", "time": "20ms"}).to_string();
    let opening = |_| {
        let mut client = Client::new(&server);
        let token = server.call("tables", "", &wanted).1["token"].take();
        let join = json!({"type": "join", "version": 1, "token": token, "understands": ["soosyrv-8"]});
        let mut table = give(&mut client, join, "started");
        while table["status"] != "person" {
            table = client.hear(&json!({"type": "update", "event": {"type": "moved"}}))["table"].take();
        }
        table["record"]["moves"].to_string()
    };
    let openings: HashSet<String> = (0..12).map(opening).collect();
    assert!(openings.len() > 2, "{openings:?}");
}

#[test]
fn a_game_at_another_level_cannot_redo_the_lost_one() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let wanted =
        json!({"x": "human", "o": "minimax:1", "record": record("a1h8a3h9a5h10a7h11a9h12"), "after": 0});
    let mut client = Client::seated(&server, &server.call("tables", "", &wanted.to_string()).1["token"]);
    client.say(&json!({"type": "redo"}));
    let table = give(&mut client, json!({"type": "resign"}), "ended");
    assert_eq!(table["record"]["moves"], json!([]));
}

#[test]
fn a_result_that_both_withdraw_leaves_the_owners_history() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let token = server.call("tables", &server.owner, INVITING).1["token"].take();
    let mut guest = Client::seated(&server, &invitation_of(&token, &server));
    let mut owner = Client::seated(&server, &token);
    owner.play("h8");
    give(&mut guest, json!({"type": "resign"}), "ended");
    give(&mut guest, json!({"type": "undo"}), "offered");
    give(&mut owner, json!({"type": "accept", "proposal": "undo"}), "undone");
    give(&mut owner, json!({"type": "resign"}), "ended");
    let games = server.call("history", &server.owner, "").1["games"].take();
    let winners = games.as_array().unwrap().iter().map(|game| &game["record"]["result"]["winner"]);
    assert_eq!(Vec::from_iter(winners), ["o"]);
}

#[test]
fn a_visitors_reviews_hold_up_no_one_else_and_a_crowds_never_the_owner() {
    let long =
        json!(record("h7e7k5g9k7g8k6k8i8j7i5g10g7f8h10d6c5g11g12d8k3k4h6j4h8h9h5h4j5l5g5")).to_string();
    let short = json!(Record::new(Game::from_moves(Rules::TIC_TAC_TOE, ["b2".parse().unwrap()]).unwrap()));
    for is_crowd in [false, true] {
        let home = tempdir().unwrap();
        let server = Server::start(home.path(), &[]);
        let ask_for_long = |number| {
            let visitor = if is_crowd { number } else { 1 };
            server.send("review", &format!("X-Forwarded-For: 192.0.2.{visitor}"), &long)
        };
        let waiting: Vec<_> = (1..=40).map(ask_for_long).collect();
        let bearer = if is_crowd { &server.owner } else { "" };
        assert_eq!(server.call("review", bearer, &short.to_string()).0, 200);

        let is_unanswered = |stream: &&TcpStream| {
            stream.set_nonblocking(true).unwrap();
            stream.peek(&mut [0]).is_err()
        };
        assert!(waiting.iter().filter(is_unanswered).count() > waiting.len() / 2);
    }
}
