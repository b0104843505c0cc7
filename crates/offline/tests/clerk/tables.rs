//! Tables that several tabs share.

use super::*;

fn table(wanted: Value) -> (Browser, Tab, Value) {
    let (mut browser, mut tab) = (Browser::new(), Tab::default());
    let token = browser.ask(&mut tab, "tables", wanted)["token"].take();
    (browser, tab, token)
}

fn moves(update: &Value) -> &Value {
    &update["table"]["record"]["moves"]
}

#[test]
fn two_tabs_play_one_game_and_a_later_one_can_redo_its_moves() {
    let (mut browser, mut one, token) = table(json!({"x": "human", "o": "human"}));
    let mut other = Tab::default();
    browser.play(&mut one, &token, "h8");
    assert_eq!(browser.play(&mut other, &token, "h8")["event"]["type"], "refused");
    browser.play(&mut other, &token, "i9");
    assert_eq!(moves(&browser.visit(&mut one, &token, json!({"command": {"type": "undo"}}))), &json!(["h8"]));

    let redone = browser.visit(&mut Tab::default(), &token, json!({"command": {"type": "redo"}}));
    assert_eq!(moves(&redone), &json!(["h8", "i9"]));
    let history = browser.ask(&mut one, "history", Value::Null)["games"].take();
    assert_eq!(history.as_array().unwrap().len(), 1);
    assert_eq!(history[0]["record"]["moves"], json!(["h8", "i9"]));
    assert_eq!(history[0]["record"]["date"], "2027-01-15T16:00:00+08:00");
}

#[test]
fn a_clock_runs_only_while_a_tab_shows_its_table() {
    let (mut browser, mut tab, token) = table(json!({"x": "human", "o": "human", "clock": "10s+0s"}));
    browser.play(&mut tab, &token, "h8");
    let mut time_left_after = |milliseconds: u64, is_leaving: bool| {
        browser.time += milliseconds;
        let visit = json!({"token": token, "is_leaving": is_leaving});
        browser.ask(&mut tab, "table/visit", visit)["flag_ms"].as_u64()
    };
    assert_eq!(time_left_after(1000, false), Some(9000));
    // The browser was killed, and has come back an hour later.
    assert_eq!(time_left_after(3_600_000, false), Some(9000));
    assert_eq!(time_left_after(2000, true), Some(7000));
    assert_eq!(time_left_after(1000, false), Some(7000));
    assert_eq!(time_left_after(3500, false), Some(3500));
    assert_eq!(time_left_after(3500, false), None);
    let result = browser.visit(&mut tab, &token, json!({}))["table"]["record"]["result"].take();
    assert_eq!(result["winner"], "x");
}

#[test]
fn a_computers_answer_counts_once_and_only_for_its_own_question() {
    let (mut browser, mut tab, token) = table(json!({"x": "human", "o": "minimax:1"}));
    browser.play(&mut tab, &token, "h8");
    let late = browser.ask(&mut tab, "table/think", json!({"token": token}));
    browser.visit(&mut tab, &token, json!({"command": {"type": "undo"}}));
    browser.play(&mut tab, &token, "a1");
    assert_eq!(moves(&browser.visit(&mut tab, &token, json!({"thought": late}))), &json!(["a1"]));

    let thought = browser.ask(&mut tab, "table/think", json!({"token": token}));
    for tab in [&mut tab, &mut Tab::default()] {
        let update = browser.visit(tab, &token, json!({"thought": thought}));
        assert_eq!(moves(&update).as_array().unwrap().len(), 2);
    }
}

#[test]
fn an_engine_that_cannot_be_loaded_is_named_and_can_be_asked_again() {
    let (mut browser, mut tab, token) = table(json!({"x": "minimax:1", "o": "human"}));
    assert!(browser.begin(&mut tab, "table/think?lang=zh", json!({"token": token}))["job"].is_string());
    let thought = browser.finish(&mut tab, None)["answer"].take();
    let stalled = browser.visit(&mut tab, &token, json!({"thought": thought}));
    assert_eq!(stalled["table"]["status"], "stalled");
    assert!(stalled["view"].to_string().contains("没有网络"), "{stalled}");

    browser.visit(&mut tab, &token, json!({"command": {"type": "retry"}}));
    let thought = browser.ask(&mut tab, "table/think", json!({"token": token}));
    assert_eq!(browser.visit(&mut tab, &token, json!({"thought": thought}))["event"]["type"], "moved");
}

#[test]
fn old_finished_tables_are_closed_and_their_games_stay() {
    let wanted = json!({"x": "human", "o": "human"});
    let (mut browser, mut tab, in_play) = table(wanted.clone());
    browser.play(&mut tab, &in_play, "h8");
    for _ in 0..25 {
        let token = browser.ask(&mut tab, "tables", wanted.clone())["token"].take();
        browser.play(&mut tab, &token, "h8");
        browser.visit(&mut tab, &token, json!({"command": {"type": "resign"}}));
    }
    let mut count =
        |route, body, key: &str| browser.ask(&mut tab, route, body)[key].as_array().unwrap().len();
    assert_eq!(count("seats", json!({"seats": {}}), "seats"), 22);
    assert_eq!(count("history", Value::Null, "games"), 26);
    assert_eq!(browser.play(&mut tab, &in_play, "a1")["event"]["type"], "moved");
}

#[test]
fn a_guest_is_refused_with_the_way_to_get_one() {
    let reply = Browser::new().begin(&mut Tab::default(), "tables", json!({"x": "human", "o": "remote"}));
    assert!(reply["message"].as_str().unwrap().contains("runs the program inarow-web"), "{reply}");
}
