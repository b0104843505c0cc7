//! Games with people elsewhere.

use super::*;
use crate::pages::looks::{TOGETHER, assert_fits, assert_none};

#[test]
#[ignore = "needs a browser"]
fn two_browsers_play_swap2_on_the_clock_through_a_restart_of_the_server() {
    let (home, server) = serve();
    let mut host = start(&server, &[("opponent", "remote"), ("opening", "swap2"), ("clock", "5m+3s")]);
    let (invitation, spectators) = (host.read("#invitation"), host.read("#spectators"));
    host.screenshot("invitation");
    let mut guest = Browser::open(&invitation);
    guest.set("#name", "<img src=x>Lin");
    host.see("<img src=x>Lin").play("h8").play("a1").play("i8");
    guest.has("#take-x").screenshot("swap2").click("#take-x");
    host.see("Lin takes X. You play O.").play("a2");
    assert_eq!(
        guest.eval("document.querySelectorAll('#hint, #redo, #history:not([hidden]), aside img').length"),
        0
    );
    guest.play("j8").click("#undo");
    host.see("Lin asks to take back 1 move: j8.").click("#accept").has("#j8.empty");
    guest.play("g8");

    drop(server);
    guest.see("The connection is lost");
    let _server = Server::start(home.path(), &["--resume"]);
    host.has("#g8.x").play("a3");
    guest.play("j8");
    host.play("a4");
    guest.play("k8").see("You win after 9 moves!").click("#rematch");
    host.click("#accept").has("#h8.empty");
    guest.play("c3");

    let mut third = Browser::open(&invitation);
    third.see("link has been used").go_to(&spectators);
    third.see("You are watching.").has("#c3.x");
}

#[test]
#[ignore = "needs a browser"]
fn after_a_loss_on_time_there_is_no_undo() {
    let (_home, server) = serve();
    let wanted = json!({"x": "human", "o": "human", "clock": "1s+0s"});
    let token = server.call("tables", "", &wanted.to_string()).1["token"].take();
    let mut client = Client::seated(&server, &token);
    client.play("h8");
    let mut page = Browser::open(&format!("http://{}/#{}", server.address, token.as_str().unwrap()));
    page.see("O ran out of time.").has("#rematch").lacks("#undo");
    assert_ne!(token_of(&page.address()), token);
    page.click("#rematch").has("#h8.empty:focus");
}

#[test]
#[ignore = "needs a browser"]
fn the_board_the_clocks_and_a_question_are_in_view_together() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "minimax:1")]);
    let settings =
        [("opponent", "remote"), ("starter", "opponent"), ("opening", "swap2"), ("clock", "15m+10s")];
    let mut guest = page.start(&settings).guest(&server);
    for point in ["h8", "a1", "i8"] {
        guest.play(point);
    }
    assert_fits(page.has("#add-two").has("#attention"), TOGETHER, "#status");
    guest.say(&json!({"type": "resign"}));
    guest.say(&json!({"type": "rematch"}));
    assert_fits(page.has("#accept"), TOGETHER, "#status");
    page.resize(568, 320, true).screenshot("on-its-side");

    assert_fits(page.click("#to-home").has("#in-play .card"), "header", "#in-play");
    for dialog in ["#new-game", "#open"] {
        page.resize(320, 568, true).click(dialog);
        assert_none(&mut page, "cutLabels()", dialog);
        assert_none(&mut page, "outOfView('dialog, dialog .row button')", dialog);
        page.click("dialog[open] .row button");
    }
}

#[test]
#[ignore = "needs a browser"]
fn there_is_no_coach_against_a_friend() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "minimax:1")]);
    page.has("#coaching").start(&[("opponent", "remote")]).has("#invitation").lacks("#coaching");
}
