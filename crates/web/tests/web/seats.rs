//! What a browser is told of the seats that it holds.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    client::{Client, invitation_of},
    server::Server,
};

fn open(server: &Server, bearer: &str, opponent: &str) -> String {
    let wanted = json!({"x": "human", "o": opponent, "clock": "3m+2s"});
    server.call("tables", bearer, &wanted.to_string()).1["token"].as_str().unwrap().to_owned()
}

fn look(server: &Server, bearer: &str, held: Value) -> Value {
    server.call("seats", bearer, &held.to_string()).1
}

#[test]
fn a_look_starts_no_clock_and_shows_only_the_callers_seats() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let visitors = open(&server, "", "minimax:1");
    let owners = open(&server, &server.owner, "remote");
    let answer = look(&server, "", json!({"seats": {&visitors: null}}));
    let [seat] = &answer["seats"].as_array().unwrap()[..] else { panic!("{answer}") };
    assert_eq!(seat["table"]["running"], Value::Null);
    assert_eq!(seat["view"]["status"], "Your move (X)");
    assert_eq!(seat["view"]["picture"]["names"], json!(["You", "computer (very easy)"]));

    let address = seat["address"].as_str().unwrap();
    let by_address = look(&server, "", json!({"seats": {address: null}, "link": address}));
    assert_eq!(by_address, json!({"seats": [], "gone": [address], "linked": null}));

    let answer =
        look(&server, &server.owner, json!({"seats": {}, "link": invitation_of(&json!(owners), &server)}));
    assert_eq!((answer["seats"].as_array().unwrap().len(), &answer["linked"]), (1, &json!(owners)));
}

#[test]
fn a_finished_table_is_sent_once_and_again_when_something_happens() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let token = open(&server, "", "human");
    let mut client = Client::seated(&server, &json!(token));
    client.say(&json!({"type": "resign"}));
    client.hear(&json!({"type": "update", "event": {"type": "ended"}}));
    let stamp = look(&server, "", json!({"seats": {&token: null}}))["seats"][0]["stamp"].take();
    assert_eq!(look(&server, "", json!({"seats": {&token: stamp}}))["seats"], json!([]));

    client.say(&json!({"type": "rematch"}));
    client.hear(&json!({"type": "update", "event": {"type": "started"}}));
    assert_eq!(look(&server, "", json!({"seats": {&token: stamp}}))["seats"][0]["table"]["status"], "person");
}

#[test]
fn a_table_can_be_closed_until_a_guest_has_come() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let [unanswered, answered] = [(); 2].map(|()| open(&server, "", "remote"));
    let _guest = Client::seated(&server, &invitation_of(&json!(answered), &server));
    let close = |token: &str| server.call("close", "", &json!({"token": token}).to_string()).0;
    assert_eq!([close(&unanswered), close(&answered)], [200, 422]);
    let answer = look(&server, "", json!({"seats": {&unanswered: null, &answered: null}}));
    assert_eq!(answer["gone"], json!([unanswered]));
}
