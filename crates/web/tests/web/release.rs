//! What the latest release promised.

use std::{collections::HashMap, fs};

use released::{Home, assert_kept};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::{Client, table_seen_by},
    server::Server,
};

#[test]
fn its_command_lines_work() {
    released::assert_calls_work(env!("CARGO_BIN_EXE_inarow-web"));
    let home = tempdir().unwrap();
    let flags =
        ["--listen", "127.0.0.1:0", "--public-url", "https://games.example", "--no-save", "--lang", "zh"];
    assert_eq!(Server::start(home.path(), &flags).call("words", "", "").1["lang"], "zh");
}

#[test]
fn its_server_is_resumed_with_its_owner_its_tables_and_their_seats() {
    let home = Home::of_host("web-server");
    let host = home.host_files("json").remove(0);
    let (apart, together): (Vec<Value>, Vec<Value>) =
        home.host_files("seats").into_iter().partition(|ticket| ticket["guest"].is_object());
    let server = Server::start(home.path(), &["--resume"]);
    assert_eq!([&host["address"], &host["owner"]], [&server.address, &server.owner]);
    assert_eq!(server.call("history", &server.owner, "").1["games"].as_array().unwrap().len(), 2);

    // This is the rematch, which the guest opened.
    let places = [
        (&apart[0]["opener"][0], "c3", [false, true]),
        (&apart[0]["guest"]["token"], "c3", [true, false]),
        (&apart[0]["spectators"], "c3", [false, false]),
        (&together[0]["opener"][0], "h8", [true, true]),
    ];
    for (token, point, is_yours) in places {
        let table = table_seen_by(token, &server);
        assert_eq!((&table["record"]["moves"], &table["is_yours"]), (&json!([point]), &json!(is_yours)));
    }
}

#[test]
fn a_server_of_fb77ddf_comes_back_with_its_opening_its_offer_its_invitation_and_its_unplayed_table() {
    let home = Home::of_host("../fb77ddf/hosts-web");
    let tickets = home.host_files("seats");
    let server = Server::start(home.path(), &[]);
    assert_eq!(home.host_files("json")[0]["owner"], server.owner);
    let [unplayed, owners, invited] = &tickets[..] else { panic!("{tickets:?}") };
    let table_of = |ticket: &Value| table_seen_by(&ticket["opener"][0], &server);

    let mut unstored = unplayed["unstored"].clone();
    unstored["version"] = 2.into();
    assert_eq!(table_of(unplayed)["record"], unstored);
    let (table, offered_in) = (table_of(owners), &owners["seating"]["offered_in"]);
    assert_eq!(table["offer"], owners["seating"]["offer"]);
    for key in ["moves", "opening", "players"] {
        assert_eq!(table["record"][key], offered_in[key]);
    }
    let guests_table = table_seen_by(&invited["guest"]["invitation"], &server);
    assert_eq!(guests_table["record"]["moves"], json!(["h8"]));
}

#[test]
fn its_requests_get_their_answers() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    fs::copy(released::path("files/line.json"), home.path().join("games/line.json")).unwrap();
    let server = Server::start(home.path(), &[]);
    for request in released::json_values(&released::path("routes.jsonl")) {
        let bearer = if request["is_owner"] == true { &server.owner } else { "" };
        let body = match &request["body"] {
            Value::Null => String::new(),
            Value::String(file) => file.clone(),
            json => json.to_string(),
        };
        let (status, answer) = server.call(request["route"].as_str().unwrap(), bearer, &body);
        assert_eq!(request["status"], status, "{request}: {answer}");
        assert_kept(&request["answer"], &answer);
    }
}

#[test]
fn its_clients_are_understood_and_hear_what_they_heard() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    for conversation in released::entries(&released::path("protocol")) {
        let steps = released::json_values(&conversation);
        let creator = server.call("tables", "", &steps[0]["opens"].to_string()).1["token"].take();
        // Today's tokens, by the names that the steps give them.
        let mut tokens = json!({ "creator": creator });
        let mut clients = HashMap::new();
        for step in &steps[1..] {
            let name = step["client"].as_str().unwrap();
            let client = clients.entry(name).or_insert_with(|| Client::new(&server));
            if let Some(message) = step.get("says") {
                let mut message = message.clone();
                if let Some(token) = step["joins_by"].as_str().and_then(|link| tokens.get(link)) {
                    message["token"] = token.clone();
                }
                client.say(&message);
            } else if let Some(released) = step.get("hears") {
                let today = client.hear(released);
                assert_kept(released, &today);
                note_tokens(&today, name, &mut tokens);
            } else {
                clients.remove(name);
            }
        }
    }
}

fn note_tokens(message: &Value, client: &str, tokens: &mut Value) {
    let Some(links) = message["links"].as_object() else { return };
    tokens[client] = message["token"].clone();
    for (name, link) in links {
        if let Some((_, token)) = link.as_str().and_then(|link| link.split_once('#')) {
            tokens[name] = token.into();
        }
    }
}
