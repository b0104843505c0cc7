//! No visitor can use up what the owner and the other visitors need.

use super::*;

const OWNER: Person = Person { is_owner: true, name: None };

fn is_open(host: &Host, token: &Token) -> bool {
    host.lobby().glance(token).is_some()
}

/// Opens a table, and sits down at it.
fn sit(host: &Host, person: Person) -> Result<(Caller, Value), Fault> {
    Ok(Caller::join(host, &open_for(host, person)?.to_string()))
}

#[test]
fn a_visitor_has_a_share_of_the_tables_and_the_owner_always_has_room() {
    let host = host(Limits { tables: 3, tables_per_visitor: 2, ..Limits::STATED });
    let tables_given = |person: Person| (0..5).filter(|_| sit(&host, person.clone()).is_ok()).count();
    let people = [Person::default(), visitor("first"), visitor("second"), visitor("third"), OWNER];
    assert_eq!(people.map(tables_given), [3, 2, 1, 0, 5]);
}

#[test]
fn made_up_names_displace_only_tables_that_no_one_has_joined() {
    let host = host(Limits { tables: 3, ..Limits::STATED });
    let waiting = open_for(&host, visitor("inviter")).unwrap();
    drop(Caller::join(&host, &waiting.to_string()));
    let flood = [1, 2, 3, 4].map(|number| open_for(&host, visitor(&number.to_string())).unwrap());
    let latest = open_for(&host, visitor("newcomer")).unwrap();
    assert_eq!(flood.map(|token| is_open(&host, &token)), [false, false, false, true]);
    assert!(is_open(&host, &waiting) && is_open(&host, &latest));
}

#[test]
fn waking_resting_tables_takes_no_room_from_others() {
    let host = host(Limits { tables: 2, tables_per_visitor: 1, rest: Duration::ZERO, ..Limits::STATED });
    let resting = [(); 3].map(|()| open_for(&host, visitor("greedy")).unwrap());
    let _awake = resting.map(|token| Caller::join(&host, &token.to_string()));
    assert_eq!([visitor("greedy"), visitor("other")].map(|who| open_for(&host, who).is_ok()), [false, true]);
}

#[test]
fn a_visitors_resting_tables_close_only_their_own() {
    let host =
        host(Limits { resting_tables: 3, tables_per_visitor: 1, rest: Duration::ZERO, ..Limits::STATED });
    let others = [OWNER, OWNER, OWNER, visitor("other")].map(|person| open_for(&host, person).unwrap());
    let flood = [(); 4].map(|()| open_for(&host, visitor("greedy")).unwrap());
    assert_eq!(others.map(|token| is_open(&host, &token)), [true; 4]);
    assert_eq!(flood.map(|token| is_open(&host, &token)), [false, false, true, true]);
}

#[test]
fn advice_is_barred_to_others_only_while_two_different_people_are_playing() {
    let host = host(Limits::STATED);
    let [inviter, guest] = [(); 2].map(|()| Token::random().to_string());
    let barred_at = |point: &str| {
        let game = Game::from_moves(Rules::TIC_TAC_TOE, [point.parse().unwrap()]).unwrap();
        let askers = [visitor(&inviter), visitor(&guest), visitor("onlooker"), OWNER];
        askers.map(|asker| host.lobby().is_being_contested(game.position(), &asker))
    };
    let answer = |welcome: &Value, browser: &str| {
        Caller::join_saying(&host, &link(welcome, "invitation"), "claim", json!(browser))
    };

    let (mut alone, welcome) = sit(&host, visitor(&inviter)).unwrap();
    alone.play("a1");
    assert_eq!(barred_at("a1"), [false; 4], "an unanswered invitation");
    let _own_guest = answer(&welcome, &inviter);
    assert_eq!(barred_at("a1"), [true, false, false, false], "one person in both seats");

    let (mut x, welcome) = sit(&host, visitor(&inviter)).unwrap();
    let o = answer(&welcome, &guest);
    x.play("b2");
    assert_eq!(barred_at("b2"), [true; 4], "a game in play");
    let (mut spectator, _) = Caller::join(&host, &link(&welcome, "spectators"));
    drop((x, o));
    spectator.until(|message| message["table"]["is_present"] == json!([false, false]));
    assert_eq!(barred_at("b2"), [true, true, false, false], "a game that both have left");
}

#[test]
fn behind_a_proxy_each_client_has_its_own_limit_of_connections() {
    let host = host(Limits { connections_per_address: 1, ..Limits::STATED });
    let url = host.lobby().own_url.replace("http", "ws") + "/ws";
    let request = tungstenite::ClientRequestBuilder::new(url.parse().unwrap());
    let through_proxy = |client| request.clone().with_header("X-Forwarded-For", client);
    let _held = ["192.0.2.1", "2001:db8::1"]
        .map(|client| tungstenite::client(through_proxy(client), dial(&host)).unwrap());
    let cases = [
        ("192.0.2.1", "503"),
        ("192.0.2.9, 192.0.2.1", "503"),
        ("192.0.2.2", "200"),
        ("2001:db8::2", "503"),
        ("2001:db8:0:1::1", "200"),
    ];
    let status_for = |client| get(&host, &format!("Host: localhost\r\nX-Forwarded-For: {client}"));
    assert_eq!(cases.map(|(client, _)| status_for(client)), cases.map(|(_, status)| status));
}
