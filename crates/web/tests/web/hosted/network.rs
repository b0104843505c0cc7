//! Cut, stalled and slow connections.

use std::time::Duration;

use super::*;
use crate::relay::{Relay, Weather};

fn visit_through(server: &Server) -> (Relay, Browser) {
    let relay = Relay::to(&server.address);
    let mut page = Browser::open(&format!("http://{}/#owner={}", relay.address, server.owner));
    page.has_no_game_in_play();
    (relay, page)
}

/// How many tables the owner has in play.
fn tables(server: &Server) -> usize {
    server.call("seats", &server.owner, r#"{"seats": {}}"#).1["seats"].as_array().unwrap().len()
}

#[test]
#[ignore = "needs a browser"]
fn a_stall_is_noticed_and_the_pending_move_is_sent_again() {
    let (_home, server) = serve();
    let (relay, mut page) = visit_through(&server);
    let mut guest = page.start(&[("opponent", "remote"), ("clock", "3m+2s")]).guest(&server);
    relay.set(Weather::Stalled);
    page.click("#h8.open").has("#h8.pending").see("Sending h8").screenshot("pending");
    page.see("The connection is lost").has("#h8.pending");
    relay.set(Weather::Fine);
    page.has("#h8.x").lacks(".pending");
    guest.hear(&json!({"type": "update", "event": {"type": "moved"}}));
    guest.play("i9");
    page.has("#i9.o").has("#a1.open");
}

#[test]
#[ignore = "needs a browser"]
fn a_pending_move_is_not_played_in_a_game_that_has_changed() {
    let (_home, server) = serve();
    let (relay, mut page) = visit_through(&server);
    let mut guest = page.start(&[("opponent", "remote")]).guest(&server);
    relay.set(Weather::Stalled);
    page.click("#h8.open").has("#h8.pending");
    guest.say(&json!({"type": "resign"}));
    guest.hear(&json!({"type": "update", "event": {"type": "ended"}}));
    relay.set(Weather::Cut);
    relay.set(Weather::Fine);
    page.see("Your move h8 did not arrive in time")
        .see("Your opponent resigned.")
        .has("#h8.empty:not(.pending)");
}

#[test]
#[ignore = "needs a browser"]
fn through_a_cut_the_clock_runs_on_and_the_buttons_are_off() {
    const CLOCK: &str = ".player.active .clock";
    let (_home, server) = serve();
    let (relay, mut page) = visit_through(&server);
    page.start(&[("opponent", "minimax:1"), ("clock", "3m+2s")]);
    page.until(&format!("document.querySelector('{CLOCK}').innerText < '2:59'"));
    relay.set(Weather::Cut);
    let at_the_cut = page.see("The connection is lost").lacks("#actions :enabled, .point.open").read(CLOCK);
    assert!(at_the_cut.as_str() < "2:59", "{at_the_cut}");
    page.screenshot("cut").until(&format!("document.querySelector('{CLOCK}').innerText < '{at_the_cut}'"));
    relay.set(Weather::Fine);
    page.see("Connected again.").has("#resign:enabled").play("h8");
}

#[test]
#[ignore = "needs a browser"]
fn on_a_slow_link_start_opens_one_table_and_cancel_cancels() {
    let (_home, server) = serve();
    let (relay, mut page) = visit_through(&server);
    relay.set(Weather::Slow(Duration::from_millis(700)));
    page.fill_in(&[("game", "tictactoe"), ("opponent", "human")]).clicks("#setup-start", 3, HUMAN_PACE);
    let address = page.has("#b2.open").address();
    assert_eq!(tables(&server), 1);

    page.fill_in(&[("game", "renju")]).click("#setup-start").see("Starting").click("#setup-cancel");
    page.until("performance.getEntriesByType('resource').some(({ name }) => name.includes('api/close'))");
    assert_eq!((page.address(), tables(&server)), (address, 1));
}

#[test]
#[ignore = "needs a browser"]
fn an_error_goes_once_it_is_no_longer_true() {
    let (_home, server) = serve();
    let (relay, mut page) = visit_through(&server);
    page.start(&[("opponent", "human")]).play("h8");
    relay.set(Weather::Cut);
    page.click("#first").see("The server does not answer.");
    page.fill_in(&[]).click("#setup-start").has("#setup-error");
    relay.set(Weather::Fine);
    page.lacks("#setup-error").until("!document.body.innerText.includes('does not answer')");

    page.click("#setup-cancel").click("#to-home").has("#history");
    relay.set(Weather::Cut);
    page.click("#history").has("#library-notes");
    relay.set(Weather::Fine);
    page.has("#listed-1").lacks("#library-notes");
}
