//! The server's requests, and its page in a browser.

mod backups;
mod browser;
mod client;
mod embedding;
mod fairness;
mod hosted;
mod pages;
mod relay;
mod release;
mod restarts;
mod seats;
mod server;
mod studies;

use std::path::Path;

use serde_json::json;
use tempfile::tempdir;

use crate::{browser::Browser, client::table_seen_by, server::Server};

/// A new browser each time, since the server has what a person has stored.
fn browser_for(_home: &Path, url: &str) -> Browser {
    Browser::open(url)
}

#[test]
fn only_the_token_makes_the_owner_and_visitors_leave_the_history_alone() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    assert!(server.address.starts_with("127.0.0.1:"));
    for (bearer, game) in [("", "renju"), (server.owner.as_str(), "caro")] {
        assert_eq!(
            server.call("tables", bearer, &json!({"game": game, "x": "human", "o": "remote"}).to_string()).0,
            200
        );
    }
    assert_eq!([server.call("history", "", "").0, server.call("history", &"0".repeat(32), "").0], [403; 2]);
    let games = server.call("history", &server.owner, "").1["games"].take();
    assert_eq!((games.as_array().unwrap().len(), &games[0]["record"]["rules"]["rule"]), (1, &json!("caro")));
    assert!(!games.to_string().contains(&server.owner));
    #[cfg(unix)]
    for entry in home
        .path()
        .join("hosts")
        .read_dir()
        .unwrap()
        .flat_map(|host| host.unwrap().path().read_dir().unwrap())
    {
        let file = entry.unwrap().metadata().unwrap();
        assert!(file.is_dir() || std::os::unix::fs::MetadataExt::mode(&file) & 0o077 == 0);
    }
}

#[test]
fn a_wrong_request_is_refused_with_its_cause() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let table = |more: &str| format!(r#"{{"x": "human", {more}}}"#);
    let cases = [
        ("tables", table(r#""o": "pbrain:/bin/sh""#), "built-in computer"),
        ("tables", table(r#""o": "minimax", "time": "1h""#), "at most 5 s"),
        ("tables", table(r#""o": "human", "size": "1000""#), "3 to 26"),
        ("tables?lang=zh", table(r#""o": "human", "game": "tictactoe", "opening": "swap2""#), "“连子数”至少为 4"),
        ("view", r#"{"version": 1, "rules": {"width": 3, "height": 3, "k": 3, "rule": "freestyle"}, "moves": ["a1", "a1"]}"#.to_owned(), "occupied"),
        ("read?name=a.sgf", "(;B[hh];W[hh])".to_owned(), "a.sgf: move 2"),
        ("read?name=a.sgf", " ".repeat((1 << 20) + 1), "limit of 1 MiB"),
    ];
    for (route, body, cause) in cases {
        let (status, answer) = server.call(route, "", &body);
        assert!(status >= 400 && answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[test]
fn a_request_has_the_defaults_of_the_options_and_keeps_a_records_opening_and_clock() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let open = |wanted: serde_json::Value| {
        table_seen_by(&server.call("tables", "", &wanted.to_string()).1["token"], &server)
    };
    let new = open(json!({"x": "human", "o": "human", "opening": "swap2"}));
    assert_eq!(new["record"]["rules"]["rule"], "standard");

    let record = released::json_values(&released::path("files/swap2-swapped.json")).remove(0);
    let swapped = open(json!({"x": "human", "o": "remote", "record": record}));
    assert_eq!(
        (&swapped["is_yours"], &swapped["record"]["opening"]),
        (&json!([true, false]), &record["opening"])
    );
    assert_eq!(swapped["record"]["clock"]["base_ms"], 300_000);
    let untimed = open(json!({"x": "human", "o": "human", "record": record, "after": 2, "clock": ""}));
    assert_eq!(
        (&untimed["record"]["opening"]["choices"], untimed["record"].get("clock")),
        (&json!([]), None)
    );
}

#[test]
fn an_uploaded_game_is_converted_whole_and_its_losses_are_named() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let call = |route: &str| {
        server.call(route, "", include_str!("../../../records/tests/data/inputs/annotated.sgf")).1
    };
    assert_eq!(call("read?name=a.sgf")["games"][0]["comments"], json!({"1": ["my note"], "2": ["best"]}));
    let sgf = call("convert?name=a.sgf&index=1&to=b.sgf");
    assert!(sgf["text"].as_str().unwrap().contains("(;W[ig]TR[hh])"));
    assert!(sgf["notes"][0].as_str().unwrap().contains("only game 1 of the opened"));
    assert!(
        call("convert?name=a.sgf&index=1&to=b.txt")["notes"].to_string().contains("variations are not kept")
    );
    assert!(
        call("convert?name=a.sgf&index=1&to=b.lib")["base64"].as_str().unwrap().starts_with("/1JlbkxpYv8")
    );
    assert!(call("read?name=a.sgf&encoding=klingon")["error"].as_str().unwrap().contains("klingon"));
}

#[test]
fn a_file_says_what_it_lacks_and_what_a_choice_overrides() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let moves = server.call("read?name=a.txt&size=3", "", "a1 b1 a2 b2 a3").1;
    assert_eq!(moves["lacks"], json!(["size", "k", "rule"]));
    assert_eq!(moves["games"][0]["record"]["result"]["winner"], "x");

    let read = |rule: &str| server.call(&format!("read?name=a.sgf&rule={rule}"), "", "(;RU[renju];B[hh])").1;
    assert_eq!(read("renju")["lacks"], json!([]));
    assert_eq!(read("renju")["games"][0]["notes"], json!([]));
    assert_eq!(
        read("caro")["games"][0]["notes"],
        json!(["your choice overrides the file's own rules, which are 15x15, 5 in a row, renju"])
    );
}

#[test]
fn of_a_huge_collection_only_the_listed_games_are_read() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    // Read whole, this would be over the limit of games.
    let collection = "(;B[hh])".repeat(records::limits::GAMES + 1);
    let listed = server.call("read?name=a.sgf", &server.owner, &collection).1;
    assert_eq!(listed["games"].as_array().unwrap().len(), 1000);
    assert_eq!(listed["notes"], json!(["Only the first 1000 games are listed."]));
    assert_eq!(
        server.call("convert?name=a.sgf&index=1500&to=b.txt", &server.owner, &collection).1["text"],
        "h8\n"
    );
}

#[test]
fn the_coach_says_nothing_of_a_position_that_two_people_are_playing_nor_of_the_moves_from_it() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let token = server.call("tables", "", r#"{"x": "human", "o": "remote"}"#).1["token"].take();
    let _guest = client::Client::seated(&server, &client::invitation_of(&token, &server));
    client::Client::seated(&server, &token).play("c4");
    for (moves, status) in [("c4", 409), ("m12", 409), ("c4 d5 e6", 409), ("h8 d5 e6", 200)] {
        let moves: board_core::MoveList = moves.parse().unwrap();
        let record =
            records::Record::new(board_core::Game::from_moves(board_core::Rules::GOMOKU, moves).unwrap());
        assert_eq!(server.call("coach", "", &json!({"record": record, "side": "o"}).to_string()).0, status);
    }
}
