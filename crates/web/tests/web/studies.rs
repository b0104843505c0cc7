//! The study board's requests: who may store what, and when the computer helps.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{client::Client, server::Server};

/// Someone's browser.
struct Caller<'a> {
    server: &'a Server,
    bearer: &'a str,
    person: String,
}

impl Caller<'_> {
    fn visitor(server: &Server, digit: char) -> Caller<'_> {
        Caller { server, bearer: "", person: digit.to_string().repeat(32) }
    }

    fn owner(server: &Server) -> Caller<'_> {
        Caller { bearer: &server.owner, ..Caller::visitor(server, '0') }
    }

    fn send(&self, route: &str, parameters: &str, body: &str) -> (u16, Value) {
        self.server.call(&format!("study/{route}?person={}&{parameters}", self.person), self.bearer, body)
    }

    fn ask(&self, route: &str, body: Value) -> (u16, Value) {
        self.send(route, "", &body.to_string())
    }

    /// Returns its name.
    fn blank(&self, seed: usize) -> Value {
        self.ask("open", json!({"game": "gomoku", "seed": seed.to_string()})).1["study"].take()
    }

    fn give(&self, study: &Value, command: Value) -> Value {
        self.ask("command", json!({"study": study, "command": command})).1
    }

    fn paste(&self, study: &Value, text: &str) -> Value {
        self.give(study, json!({"type": "paste", "text": text}))
    }
}

#[test]
fn only_the_owners_studies_reach_the_disk_and_a_visitors_copy_restores_theirs() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let visitor = Caller::visitor(&server, 'a');
    let study = visitor.blank(1);
    let copy = visitor.paste(&study, "h8i9")["copy"].take();
    assert!(!home.path().join("studies").exists());
    assert_eq!(Caller::visitor(&server, 'b').ask("command", json!({"study": study})).0, 404);
    assert_eq!(server.call("studies", "", "").0, 403);

    let owner = Caller::owner(&server);
    assert_eq!(owner.blank(1), study);
    assert_eq!(owner.paste(&study, "a1")["copy"], Value::Null);
    drop(server);

    let server = Server::start(home.path(), &[]);
    let (visitor, owner) = (Caller::visitor(&server, 'a'), Caller::owner(&server));
    assert_eq!(server.call("studies", &server.owner, "").1["studies"][0]["name"], study);
    assert_eq!(owner.give(&study, Value::Null)["move_string"], "a1");
    assert_eq!(visitor.ask("command", json!({"study": study})).0, 404);
    visitor.send(
        "restore",
        &format!("name={}", study.as_str().unwrap()),
        &["tree", "edits"].map(|part| copy[part].as_str().unwrap()).concat(),
    );
    assert_eq!(visitor.give(&study, Value::Null)["move_string"], "h8i9");
    assert_eq!(owner.ask("command", json!({"study": "../studies/a"})).0, 404);
}

#[test]
fn a_visitors_studies_are_limited_in_number_and_in_size() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let (visitor, other) = (Caller::visitor(&server, 'a'), Caller::visitor(&server, 'b'));
    let others = other.blank(0);
    let studies = Vec::from_iter((0..12).map(|seed| visitor.blank(seed)));
    let is_held = |caller: &Caller, study: &Value| caller.ask("command", json!({"study": study})).0 == 200;
    assert_eq!(studies.iter().filter(|study| is_held(&visitor, study)).count(), 10);
    assert!(is_held(&other, &others));

    let comment = |letter: char| json!({"type": "comment", "text": letter.to_string().repeat(1_000_000)});
    let refusals =
        Vec::from_iter(('a'..='f').map(|letter| other.give(&others, comment(letter))["refusal"].take()));
    assert!(refusals[4].is_null() && refusals[5].as_str().unwrap().contains("reached its limit"));

    let large = format!("(;GM[4]{})", ";".repeat(100_001));
    for (caller, status) in [(visitor, 413), (Caller::owner(&server), 200)] {
        caller.send("file", "name=a.sgf&collection=a", &large);
        assert_eq!(caller.ask("open", json!({"collection": "a", "number": 1})).0, status);
    }
}

#[test]
fn a_position_that_two_people_are_playing_gets_no_help_however_it_is_set_up() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let token = server.call("tables", "", r#"{"x": "human", "o": "remote"}"#).1["token"].take();
    let _guest = Client::seated(&server, &crate::client::invitation_of(&token, &server));
    Client::seated(&server, &token).play("c4");
    let visitor = Caller::visitor(&server, 'a');
    let study = visitor.blank(0);
    visitor.send("stored", "collection=a", "[]");
    let statuses = |routes: &[&str]| {
        Vec::from_iter(
            routes.iter().map(|route| visitor.ask(route, json!({"study": study, "collection": "a"})).0),
        )
    };
    visitor.paste(&study, "d3");
    assert_eq!(statuses(&["analyse", "defences", "prove", "review", "explore"]), [409; 5]);
    visitor.give(&study, json!({"type": "arrange", "how": "rotate"}));
    assert_eq!(statuses(&["analyse", "defences", "prove", "explore"]), [409; 4]);
    visitor.give(&study, json!({"type": "arrange", "how": {"shift": [1, 0]}}));
    visitor.give(&study, json!({"type": "arrange", "how": {"shift": [1, 0]}}));
    assert_eq!(statuses(&["analyse", "defences", "explore"]), [200; 3]);
}

#[test]
fn an_edit_at_a_move_that_another_tab_has_deleted_is_refused() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let owner = Caller::owner(&server);
    let study = owner.blank(0);
    let cursor = owner.paste(&study, "h8i9")["cursor"].take();
    owner.give(&study, json!({"type": "delete"}));
    let view =
        owner.ask("command", json!({"study": study, "cursor": cursor, "command": {"type": "delete"}})).1;
    assert!(view["refusal"].as_str().unwrap().contains("another window"));
    assert_eq!(view["move_string"], "h8");
}
