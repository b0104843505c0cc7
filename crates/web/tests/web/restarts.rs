//! What a server brings back when it is started again.

use std::{fs, net::TcpListener};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::{Client, table_seen_by},
    server::Server,
};

fn open(server: &Server, bearer: &str, opponent: &str) -> Value {
    let wanted = json!({"game": "renju", "x": "human", "o": opponent, "clock": "3m+2s"});
    server.call("tables", bearer, &wanted.to_string()).1["token"].take()
}

fn identity(server: &Server) -> (String, String) {
    (server.address.clone(), server.owner.clone())
}

#[test]
fn the_same_command_brings_back_the_port_the_owner_and_every_table() {
    let free_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
    for args in [&[][..], &["--listen", "127.0.0.1:0"], &["--listen", &free_port]] {
        let home = tempdir().unwrap();
        let server = Server::start(home.path(), args);
        let bearers = ["", server.owner.as_str()];
        let unplayed: Vec<Value> = (bearers.iter())
            .flat_map(|bearer| {
                ["minimax:1", "human", "remote"].map(|opponent| open(&server, bearer, opponent))
            })
            .collect();
        let played = open(&server, "", "human");
        Client::seated(&server, &played).play("h8");
        let first = identity(&server);
        drop(server);

        for _ in 0..2 {
            let server = Server::start(home.path(), args);
            assert_eq!(identity(&server), first);
            for token in &unplayed {
                let record = table_seen_by(token, &server)["record"].take();
                assert_eq!((&record["moves"], &record["clock"]["base_ms"]), (&json!([]), &json!(180_000)));
            }
            assert_eq!(table_seen_by(&played, &server)["record"]["moves"], json!(["h8"]));
        }
    }
}

#[test]
fn a_restored_table_stores_its_game_where_it_would_have() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let tables = [(open(&server, &server.owner, "human"), "a1"), (open(&server, "", "human"), "b2")];
    drop(server);
    let server = Server::start(home.path(), &[]);
    for (token, point) in tables {
        Client::seated(&server, &token).play(point);
    }
    let games = server.call("history", &server.owner, "").1["games"].take();
    assert_eq!((games.as_array().unwrap().len(), &games[0]["record"]["moves"]), (1, &json!(["a1"])));
}

#[test]
fn a_second_server_takes_nothing_from_the_first() {
    for args in [&[][..], &["--fresh"], &["--no-save"]] {
        let home = tempdir().unwrap();
        let first = Server::start(home.path(), &[]);
        let token = open(&first, "", "remote");
        let second = Server::start(home.path(), args);
        assert!(second.address != first.address && second.owner != first.owner);
        Client::seated(&first, &token).play("h8");
        let usual = identity(&first);
        drop((first, second));

        let again = Server::start(home.path(), &[]);
        assert_eq!(identity(&again), usual);
        assert_eq!(table_seen_by(&token, &again)["record"]["moves"], json!(["h8"]));
    }
}

#[test]
fn a_server_whose_port_is_taken_comes_back_once_it_is_free() {
    let home = tempdir().unwrap();
    let usual = identity(&Server::start(home.path(), &[]));
    let squatter = TcpListener::bind(&usual.0).unwrap();
    assert_ne!(Server::start(home.path(), &[]).owner, usual.1);
    drop(squatter);
    assert_eq!(identity(&Server::start(home.path(), &[])), usual);
}

#[test]
fn fresh_starts_clean_and_keeps_the_history() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let token = open(&server, &server.owner, "remote");
    let old_owner = server.owner.clone();
    drop(server);

    let fresh = identity(&Server::start(home.path(), &["--fresh"]));
    let server = Server::start(home.path(), &[]);
    assert_eq!(identity(&server), fresh);
    assert_ne!(server.owner, old_owner);
    let mut client = Client::new(&server);
    client.say(&json!({"type": "join", "version": 1, "token": token}));
    assert_eq!(client.hear(&json!({"type": "error"}))["code"], "unknown-token");
    assert_eq!(server.call("history", &server.owner, "").1["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_server_whose_lock_cannot_be_tried_is_not_taken_for_stopped() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let token = open(&server, "", "remote");
    drop(server);
    // No one can open a folder for writing, which a lock needs on NFS.
    let lock = released::entries(&home.path().join("hosts"))[0].join("host.lock");
    fs::remove_file(&lock).unwrap();
    fs::create_dir(&lock).unwrap();
    drop(Server::start(home.path(), &["--fresh"]));

    fs::remove_dir(&lock).unwrap();
    assert_eq!(table_seen_by(&token, &Server::start(home.path(), &[]))["status"], "person");
}

#[cfg(unix)]
#[test]
fn a_data_folder_that_is_deleted_during_play_is_made_again_and_the_server_still_holds_it() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let mut player = Client::seated(&server, &open(&server, &server.owner, "human"));
    player.play("h8");
    fs::remove_dir_all(home.path()).unwrap();
    player.play("h9");
    let games = server.call("history", &server.owner, "").1["games"].take();
    assert_eq!(games[0]["record"]["moves"], json!(["h8", "h9"]));

    let token = open(&server, "", "remote");
    drop(Server::start(home.path(), &["--fresh"]));
    drop(server);
    assert_eq!(table_seen_by(&token, &Server::start(home.path(), &[]))["status"], "person");
}
