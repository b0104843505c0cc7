//! A chat app's browser, and a phone that sleeps.

use super::*;
use crate::relay::{Relay, Weather};

#[test]
#[ignore = "needs a browser"]
fn a_guest_carries_on_in_another_browser_by_a_link_that_works_once() {
    let (_home, server) = serve();
    let mut host = start(&server, &[("opponent", "remote"), ("starter", "opponent")]);
    let invitation = host.read("#invitation");
    let mut chat = Browser::open(&invitation);
    let address = chat.play("h8").address();
    let mut other = Browser::open(&invitation);
    other.see("choose “Carry on in another browser”");

    let pass = chat.click("#carry-on").read("#game-link");
    assert_eq!(chat.address(), pass);
    assert_eq!(
        chat.click("#linking-close").until("!document.querySelector('dialog[open]') && location.href"),
        address
    );
    host.play("i9");
    other.go_to(&pass).play("h9").reload().has("#resign");
    assert_eq!(other.address(), address);

    let mut stranger = Client::new(&server);
    stranger.say(&json!({"type": "join", "version": 1, "token": token_of(&pass)}));
    assert_eq!(stranger.hear(&json!({"type": "error"}))["code"], "seat-taken");
    assert_eq!(server.call("pass", "", &json!({"token": token_of(&address)}).to_string()).0, 422);
}

#[test]
#[ignore = "needs a browser"]
fn where_a_page_can_save_no_file_it_comes_by_a_link_or_as_text() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "human")]);
    page.run("URL.createObjectURL = () => 'javascript:'; HTMLAnchorElement.prototype.click = () => {}");
    page.play("h8").click("#download").click("#not-saved").click("#save-by-link").click("#parcel");
    assert!(String::from_utf8(page.downloaded(".sgf")).unwrap().contains(";B[hh]"));
    assert!(page.click("#save-by-copying").read("#saving-text").contains(";B[hh]"));
    assert_eq!(server.call("parcel?name=game.exe", "", "MZ").0, 422);

    page.click("#saving-close").click("#to-home").click("#back-up").click("#not-saved");
    let backup = page.click("#save-by-copying").read("#saving-text");
    let (_other_home, other) = serve();
    page.go_to(&format!("http://{}/", other.address)).click("#restoring-text summary");
    page.type_in("#backup-text", &backup).click("#restore-text").see("Restored. Games: 1.");
}

#[test]
#[ignore = "needs a browser"]
fn after_a_sleep_the_board_and_the_clock_are_right_without_waiting_for_any_timer() {
    let (_home, server) = serve();
    let mut host = start(&server, &[("opponent", "remote"), ("clock", "5m+3s")]);
    let relay = Relay::to(&server.address);
    let mut phone = Browser::open(&relay.link(&host.read("#invitation")));
    // The page's own time stands still from now on, so none of its pauses ever ends.
    phone.has(".clock[data-deadline]").run("const then = performance.now(); performance.now = () => then");
    relay.set(Weather::Stalled);
    phone.run("const now = Date.now; Date.now = () => now() + 120000");
    phone.until("document.querySelector('.clock[data-deadline]').innerText <= '3:00'");

    host.play("h8");
    relay.until_stalled();
    relay.set(Weather::Fine);
    phone.has("#h8.empty").eval("document.dispatchEvent(new Event('visibilitychange'))");
    phone.has("#h8.x").see("Your move");
}

#[test]
#[ignore = "needs a browser"]
fn an_older_phone_without_sound_plays_reviews_and_explores() {
    let (_home, server) = serve();
    let mut page = Browser::open("about:blank");
    page.prepare("delete Navigator.prototype.userActivation; delete AbortSignal.any; delete Navigator.prototype.storage");
    page.prepare("window.AudioContext = class { constructor() { throw new Error('no sound') } }");
    page.go_to(&format!("http://{}/", server.address))
        .start(&[("game", "tictactoe"), ("opponent", "minimax")]);
    page.play("a1").has("#b2.o").play("b1").has("#c1.o").play("c3").click("#ask-review").has("#chart circle");
    page.click("#first").set("#explorer-source", "stored").has("#explored button");
}
