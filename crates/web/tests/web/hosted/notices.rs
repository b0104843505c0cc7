//! What a table says of its people, their offers and their clocks.

use super::*;

#[test]
#[ignore = "needs a browser"]
fn before_the_guest_has_come_the_clocks_wait_and_there_is_no_result_to_reach() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "remote"), ("clock", "1m+1s")]);
    page.see("The clocks wait for your opponent.").has("#draw[aria-disabled=true]");
    page.click("#resign").see("Your opponent has not come yet.").lacks("#resign-yes");
    Browser::open(&page.address()).see("To play, ask for the invitation.");

    let mut guest = page.guest(&server);
    page.see("Your opponent has joined.").play("h8");
    guest.say(&json!({"type": "rename", "name": "Lin"}));
    assert!(!page.see("Lin").read("#message").contains("joined"));
    page.click("#invite").click("#asking-no").see("Lin").click("#invite").click("#asking-yes");
    assert_eq!(page.has("#invitation").read("#players .clock"), "1:00");
}

#[test]
#[ignore = "needs a browser"]
fn an_offer_moves_no_button_takes_no_hasty_tap_and_its_end_is_told_even_after_an_absence() {
    const PLACES: &str = "JSON.stringify(document.getElementById('actions').getBoundingClientRect())";
    const TAP_ON_ARRIVAL: &str = "new MutationObserver((_, observer) => {
        observer.disconnect();
        document.getElementById('accept').dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    }).observe(document.getElementById('answers'), { childList: true })";
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "remote")]);
    let mut guest = page.guest(&server);
    guest.say(&json!({"type": "rename", "name": "Lin"}));
    page.see("Lin").resize(390, 664, true).eval("scrollTo(0, 0)");
    let places = page.eval(PLACES);
    page.eval(TAP_ON_ARRIVAL);
    guest.say(&json!({"type": "draw"}));
    page.see("Lin offers a draw.").shows(&["#question", "#accept"]);
    assert_eq!(page.eval(PLACES), places);
    page.tap("#h8").tap("#confirm").see("the offer of a draw has lapsed");

    let address = page.tap("#draw").see("You offer a draw.").address();
    page.go_to("about:blank");
    guest.say(&json!({"type": "decline"}));
    guest.play("i9");
    page.go_to(&address).has("#i9.o").see("Lin declined the offer of a draw.").tap("#h9").tap("#confirm");
    assert!(!page.see("X plays h9").read("#message").contains("declined"));
    guest.say(&json!({"type": "resign"}));
    page.see("You win after 3 moves! Lin resigned.");
}

#[test]
#[ignore = "needs a browser"]
fn low_time_is_warned_of() {
    let (_home, server) = serve();
    let request = json!({"x": "human", "o": "human", "clock": "10m"}).to_string();
    let token = server.call("tables", "", &request).1["token"].take();
    let mut page = Browser::open(&format!("http://{}/#{}", server.address, token.as_str().unwrap()));
    page.has(".clock[data-deadline]").lacks(".clock.low, #message");
    page.run("const now = Date.now; Date.now = () => now() + 571000");
    page.has(".clock.low").see("Your time is running out.");
}

#[test]
#[ignore = "needs a browser"]
fn redo_outlasts_a_restart() {
    let (home, server) = serve();
    let mut page = start(&server, &[("opponent", "minimax:1")]);
    page.play("h8").has("#move-2").click("#undo").has("#h8.open");
    drop(server);
    page.has("#redo:disabled");
    let _server = Server::start(home.path(), &[]);
    page.click("#redo[aria-disabled=false]").has("#move-2");
}
