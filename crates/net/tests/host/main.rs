//! A host on loopback, spoken to as `docs/network-protocol.md` says.

mod shares;

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use board_core::{Game, Opening, OpeningRule, Rule, Rules};
use native::{Effort, LaidTable, Pool};
use net::{Config, Fault, Host, Ledger, Limits, Person, Ticket, Token};
use play::{Company, Players, Role, Setup, Storage};
use records::Record;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

fn host_with(config: Config) -> Host {
    let mut host = Host::bind(config, |stored| Ledger::open(None, stored)).unwrap();
    host.serve().unwrap();
    host
}

fn loopback() -> Config {
    Config::at("127.0.0.1:0".to_owned())
}

fn host(limits: Limits) -> Host {
    host_with(Config { limits, ..loopback() })
}

fn visitor(name: &str) -> Person {
    Person { is_owner: false, name: Some(name.to_owned()) }
}

fn open_for(host: &Host, person: Person) -> Result<Token, Fault> {
    open_with(host, person, Record::new(Game::new(Rules::TIC_TAC_TOE)))
}

fn open_with(host: &Host, person: Person, record: Record) -> Result<Token, Fault> {
    let table = LaidTable {
        setup: Setup { record, is_person: [true; 2], storage: Storage::off(), company: Company::Apart },
        players: Players { computers: [None, None], adviser: Box::new(ai::Random::new(0)) },
        pool: Pool::new(0),
        effort: Effort::Long,
    };
    host.lobby().open(
        |seating, report| table.open(seating, report),
        Ticket::new(Role::Seat(0), Some(1)),
        person,
    )
}

fn open(host: &Host) -> String {
    open_for(host, Person::default()).unwrap().to_string()
}

fn dial(host: &Host) -> TcpStream {
    let stream = TcpStream::connect(host.lobby().own_url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

struct Caller(WebSocket<TcpStream>);

impl Caller {
    fn new(host: &Host) -> Caller {
        Caller(tungstenite::client(host.lobby().own_url.replace("http", "ws") + "/ws", dial(host)).unwrap().0)
    }

    /// `link` may be a bare token. Returns the first answer too.
    fn join(host: &Host, link: &str) -> (Caller, Value) {
        Caller::join_saying(host, link, "name", json!("\x1b[2J<b>"))
    }

    /// As a client that says what it understands.
    fn join_knowing(host: &Host, link: &str, names: &[String]) -> (Caller, Value) {
        Caller::join_saying(host, link, "understands", json!(names))
    }

    fn join_saying(host: &Host, link: &str, key: &str, value: Value) -> (Caller, Value) {
        let mut caller = Caller::new(host);
        caller.say(json!({"type": "join", "version": 1, "token": link.rsplit('#').next(), key: value}));
        let answer = caller.until(|_| true);
        (caller, answer)
    }

    fn say(&mut self, message: Value) -> &mut Caller {
        self.0.send(Message::text(message.to_string())).unwrap();
        self
    }

    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap()
                && let Some(message) = serde_json::from_str(&text).ok().filter(&is_wanted)
            {
                return message;
            }
        }
    }

    /// The event that answers it.
    fn command(&mut self, command: Value) -> Value {
        self.say(command).until(|message| message["is_answer"] == true)["event"].take()
    }

    fn play(&mut self, point: &str) -> Value {
        self.command(json!({"type": "play", "point": point}))
    }

    fn error(&mut self) -> Value {
        self.until(|message| message["type"] == "error")["code"].take()
    }
}

fn link(welcome: &Value, name: &str) -> String {
    welcome["links"][name].as_str().unwrap().to_owned()
}

#[test]
fn the_host_referees_and_a_guest_gets_the_seat_and_the_game_back() {
    let host = host(Limits::STATED);
    let (mut x, welcome) = Caller::join(&host, &open(&host));
    let (mut o, seat) = Caller::join(&host, &link(&welcome, "invitation"));
    let (mut spectator, _) = Caller::join(&host, &link(&welcome, "spectators"));
    assert_eq!(seat["links"]["invitation"], Value::Null);
    assert_eq!(o.play("a1"), json!({"type": "refused", "reason": "not-your-turn"}));
    assert_eq!(spectator.play("a1")["reason"], "spectating");
    assert_eq!(x.play("b2"), json!({"type": "moved", "side": "x", "point": "b2"}));
    assert_eq!(o.play("b2")["reason"], json!({"occupied": "b2"}));
    assert_eq!(o.say(json!({"type": "dance"})).error(), "malformed");
    o.play("a1");
    drop(o);
    assert_eq!(
        x.until(|message| message["event"]["type"] == "left")["table"]["is_present"],
        json!([true, false])
    );

    assert_eq!(Caller::join(&host, &link(&welcome, "invitation")).1["code"], "seat-taken");
    let table = Caller::join(&host, seat["token"].as_str().unwrap()).0.until(|_| true)["table"].take();
    assert_eq!(
        (&table["record"]["moves"], &table["is_yours"]),
        (&json!(["b2", "a1"]), &json!([false, true]))
    );
    assert_eq!(table["record"]["players"]["x"], json!({"name": "\u{fffd}[2J<b>", "kind": "remote"}));
}

fn open_under(host: &Host, rule: Rule, opening: Option<OpeningRule>) -> String {
    let mut record = Record::new(Game::new(Rules::new(15, 15, 5, rule).unwrap()));
    record.set_opening(opening.map(Opening::new));
    open_with(host, Person::default(), record).unwrap().to_string()
}

#[test]
fn an_older_client_is_refused_only_where_it_cannot_follow_and_leaves_the_invitation_good() {
    let host = host(Limits::STATED);
    let under_openings = OpeningRule::ALL.iter().map(|&opening| (Rule::Renju, Some(opening)));
    for (rule, opening) in under_openings.chain(Rule::ALL.iter().map(|&rule| (rule, None))) {
        let (_opener, welcome) =
            Caller::join_knowing(&host, &open_under(&host, rule, opening), &net::understood());
        let invitation = link(&welcome, "invitation");
        let (_, answer) = Caller::join(&host, &invitation);
        if rule != Rule::CaroOverline && opening.is_none_or(|opening| opening == OpeningRule::Swap2) {
            assert_eq!(answer["type"], "welcome", "{rule} {opening:?}");
            continue;
        }
        assert_eq!(answer["code"], "version", "{rule} {opening:?}");
        assert_eq!(Caller::join(&host, &link(&welcome, "spectators")).1["code"], "version");
        let needed = opening.map_or(rule.to_string(), |opening| opening.to_string());
        let names = [needed, "a later rule".to_owned()];
        assert_eq!(Caller::join_knowing(&host, &invitation, &names).1["type"], "welcome");
    }
}

#[test]
fn an_openings_commands_events_and_refusals_are_as_documented() {
    let host = host(Limits::STATED);
    let token = open_under(&host, Rule::Renju, Some(OpeningRule::Yamaguchi));
    let (mut x, welcome) = Caller::join_knowing(&host, &token, &net::understood());
    let (mut o, _) = Caller::join_knowing(&host, &link(&welcome, "invitation"), &net::understood());
    x.play("h8");
    assert_eq!(x.play("a1")["reason"], json!({"opening": {"out-of-zone": ["a1", {"within": 3}]}}));
    x.play("h9");
    x.play("h6");
    assert_eq!(
        x.command(json!({"type": "declare", "count": 2})),
        json!({"type": "declared", "by_opener": true, "count": 2})
    );
    o.command(json!({"type": "choose", "choice": "take-o"}));
    o.play("h10");
    x.play("a1");
    assert_eq!(x.command(json!({"type": "undo"})), json!({"type": "fifth-withdrawn", "point": "a1"}));
    assert_eq!(x.play("g7"), json!({"type": "fifth-offered", "point": "g7"}));
    assert_eq!(x.play("g7")["reason"], json!({"opening": {"offered-twice": "g7"}}));
    assert_eq!(x.play("i7")["reason"], json!({"opening": {"same-shape": ["i7", "g7"]}}));
    x.play("g8");
    assert_eq!(o.play("i7")["reason"], json!({"opening": {"not-offered": "i7"}}));
    assert_eq!(o.play("g8"), json!({"type": "moved", "side": "x", "point": "g8"}));
}

#[test]
fn each_limit_has_its_refusal() {
    let host = host(Limits { tables: 1, connections_per_role: 2, messages_per_second: 1, ..Limits::STATED });
    let token = open(&host);
    assert_eq!(open_for(&host, Person::default()).err(), Some(Fault::TooManyTables));

    assert_eq!(Caller::join(&host, &Token::random().to_string()).1["code"], "unknown-token");
    assert_eq!(Caller::new(&host).say(json!({"version": 2})).error(), "version");
    assert_eq!(Caller::new(&host).say(json!("x".repeat(5_000))).error(), "too-large");
    let ((mut first, _), _second) = (Caller::join(&host, &token), Caller::join(&host, &token));
    assert_eq!(Caller::join(&host, &token).1["code"], "too-many-connections");
    (0..9).for_each(|_| first.0.write(Message::text(r#"{"type":"redo"}"#)).unwrap());
    assert_eq!(first.error(), "too-fast");
}

fn get(host: &Host, headers: &str) -> String {
    let (mut stream, mut response) = (dial(host), String::new());
    stream.write_all(format!("GET / HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").as_bytes()).unwrap();
    stream.read_to_string(&mut response).unwrap();
    response[9..12].to_owned()
}

#[test]
fn another_site_is_refused_by_its_origin_or_its_name() {
    let host = host(Limits::STATED);
    let cases = [
        ("Host: 127.0.0.1:1", "200"),
        ("Host: LOCALHOST:1\r\nOrigin: http://localhost:1", "200"),
        ("Host: rebound.example:1", "403"),
        ("Host: localhost.example\r\nOrigin: http://localhost.example", "403"),
        ("Host: 127.0.0.1:1\r\nOrigin: http://127.0.0.1:2", "403"),
        ("Host: 127.0.0.1:1\r\nOrigin: null", "403"),
    ];
    assert_eq!(cases.map(|(headers, _)| get(&host, headers)), cases.map(|(_, status)| status));
}

#[test]
fn a_connection_past_the_limit_is_told_so() {
    let host = host(Limits { connections: 1, ..Limits::STATED });
    let _only = Caller::new(&host);
    assert_eq!(get(&host, "Host: localhost"), "503");
}

#[test]
fn a_client_that_never_joins_is_dropped() {
    let brief = Duration::from_millis(200);
    assert_eq!(Caller::new(&host(Limits { patience: brief, ..Limits::STATED })).error(), "too-slow");
}

#[test]
fn a_table_that_is_left_rests_and_one_without_a_move_is_the_first_to_close() {
    let host = host(Limits { tables: 1, resting_tables: 2, rest: Duration::ZERO, ..Limits::STATED });
    let played = open(&host);
    let (mut player, _) = Caller::join(&host, &played);
    player.play("a1");
    assert_eq!(open_for(&host, Person::default()).err(), Some(Fault::TooManyTables));
    drop(player);
    let unplayed = loop {
        match open_for(&host, Person::default()) {
            Ok(token) => break token.to_string(),
            Err(_) => std::thread::sleep(Duration::from_millis(10)),
        }
    };
    let latest = open(&host);
    assert_eq!(Caller::join(&host, &unplayed).1["code"], "unknown-token");
    assert_eq!([played, latest].map(|token| Caller::join(&host, &token).1["type"].take()), ["welcome"; 2]);
}

#[test]
fn a_public_url_is_its_own_origin_with_or_without_the_default_port() {
    for (url, origin, status) in [
        ("https://games.example:443", "https://games.example", "200"),
        ("http://games.example:80", "http://games.example", "200"),
        ("https://games.example", "https://games.example:443", "200"),
        ("https://games.example:8443", "https://games.example", "403"),
        ("https://games.example:80", "https://games.example", "403"),
    ] {
        let host = host_with(Config { public_url: Some(url.to_owned()), ..loopback() });
        assert_eq!(get(&host, &format!("Host: games.example\r\nOrigin: {origin}")), status, "{url}");
    }
}

#[test]
fn a_ping_and_a_close_are_answered() {
    let host = host(Limits::STATED);
    let (mut caller, _) = Caller::join(&host, &open(&host));
    caller.say(json!({"type": "ping"})).until(|message| message["type"] == "pong");
    caller.0.close(None).unwrap();
    while !caller.0.read().unwrap().is_close() {}
}

#[test]
fn a_guest_whose_join_is_cut_off_gets_in_on_the_retry() {
    let host = host(Limits::STATED);
    let (mut x, welcome) = Caller::join(&host, &open(&host));
    let invitation = link(&welcome, "invitation");
    let join = |claim: Option<&Token>| {
        let mut caller = Caller::new(&host);
        caller.say(
            json!({"type": "join", "version": 1, "token": invitation.rsplit('#').next(), "claim": claim}),
        );
        caller
    };
    let mut hear_guest =
        |event: &str| x.until(|message| message["event"] == json!({"type": event, "side": "o"}));
    let cut = join(None);
    hear_guest("joined");
    drop(cut);
    hear_guest("left");

    // This one stalls, so that the host cannot tell that it is gone.
    let claim = Token::random();
    let _stalled = join(Some(&claim));
    hear_guest("joined");
    assert_eq!(join(Some(&Token::random())).error(), "seat-taken");
    assert_eq!(join(Some(&claim)).until(|_| true)["type"], "welcome");
}

#[test]
fn a_guest_can_be_replaced_until_their_first_move() {
    let host = host(Limits::STATED);
    let (mut x, welcome) = Caller::join(&host, &open(&host));
    let (mut stranger, seat) = Caller::join(&host, &link(&welcome, "invitation"));
    let (mut spectator, _) = Caller::join(&host, &link(&welcome, "spectators"));
    x.play("b2");
    assert_eq!(stranger.command(json!({"type": "invite"}))["reason"], "no-free-seat");
    let invited = x.command(json!({"type": "invite"}));
    assert_eq!(
        spectator.until(|message| message["event"]["type"] == "invited")["event"]["link"],
        Value::Null
    );
    for old in [link(&welcome, "invitation").as_str(), seat["token"].as_str().unwrap()] {
        assert_eq!(Caller::join(&host, old).1["code"], "unknown-token");
    }
    while !stranger.0.read().unwrap().is_close() {}

    let (mut friend, _) = Caller::join(&host, invited["link"].as_str().unwrap());
    assert_eq!(friend.play("a1")["type"], "moved");
    assert_eq!(x.command(json!({"type": "invite"}))["reason"], "no-free-seat");
}

#[test]
fn a_contested_position_is_known_in_every_mirror() {
    let host = host(Limits::STATED);
    let (mut x, welcome) = Caller::join(&host, &open(&host));
    let _o = Caller::join(&host, &link(&welcome, "invitation"));
    x.play("a1");
    let is_contested = |point: &str| {
        let game = Game::from_moves(Rules::TIC_TAC_TOE, [point.parse().unwrap()]).unwrap();
        host.lobby().is_being_contested(game.position(), &visitor("onlooker"))
    };
    assert_eq!(["a1", "c1", "a3", "c3", "b1"].map(is_contested), [true, true, true, true, false]);
}

#[test]
fn a_spectator_who_never_reads_holds_up_no_one() {
    let host = host(Limits { messages_per_second: 1_000_000, ..Limits::STATED });
    let (mut x, welcome) = Caller::join(&host, &open(&host));
    let (mut o, _) = Caller::join(&host, &link(&welcome, "invitation"));
    let _stuck = Caller::join(&host, &link(&welcome, "spectators"));
    // More updates than the sockets' buffers and the backlog hold together.
    for _ in 0..6_000 {
        x.say(json!({"type": "draw"}));
        o.until(|message| message["event"]["type"] == "offered");
        o.say(json!({"type": "decline"}));
        x.until(|message| message["event"]["type"] == "declined");
    }
    assert_eq!(x.play("a1")["type"], "moved");
}
