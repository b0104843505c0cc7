//! Invitations, names and offers.

use super::*;
use crate::relay::{Relay, Weather};

#[test]
#[ignore = "needs a browser"]
fn your_own_invitation_takes_you_to_your_seat_and_stays_valid() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.click("#quick-invite").see("This link works only on this machine.");
    page.click("#only-here summary").see("inarow-web --listen 0.0.0.0");
    let (address, invitation) = (page.address(), page.read("#invitation"));
    page.replace_tab(&invitation).play("h8");
    assert_eq!((page.address(), page.read("#invitation")), (address.clone(), invitation.clone()));

    let mut guest = Browser::open(&invitation);
    guest.play("i9").replace_tab(&invitation).has("#i9.o").has("#resign");
    assert_eq!(guest.address(), address);
}

#[test]
#[ignore = "needs a browser"]
fn a_guest_whose_first_join_is_cut_off_gets_in() {
    let (_home, server) = serve();
    let mut host = start(&server, &[("opponent", "remote"), ("starter", "opponent")]);
    let relay = Relay::to(&server.address);
    relay.set(Weather::CutAt("\"welcome\""));
    Browser::open(&relay.link(&host.read("#invitation"))).play("h8");
    assert!(relay.is_fine());
    host.has("#h8.x");
}

#[test]
#[ignore = "needs a browser"]
fn a_new_invitation_replaces_a_guest_who_has_not_moved() {
    let (_home, server) = serve();
    let mut host = start(&server, &[("opponent", "remote")]);
    let old_invitation = host.read("#invitation");
    let mut guest = Browser::open(&old_invitation);
    guest.has("#resign");
    host.lacks("#invitation")
        .play("h8")
        .click("#invite")
        .click("#asking-yes")
        .see("The earlier one no longer works.");
    guest.see("your seat is free again").see("You are watching.");
    guest.go_to(&old_invitation).see("leads to no open table");
    guest.go_to(&host.read("#invitation")).play("i9");
    host.has("#i9.o").lacks("#invite");
}

#[test]
#[ignore = "needs a browser"]
fn a_click_that_follows_a_typed_name_is_not_dropped() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "remote")]);
    page.call("Browser.grantPermissions", json!({"permissions": ["clipboardReadWrite"]}));
    page.type_in("#name", "Lin").clicks("#copy-invitation", 1, HUMAN_PACE).see("Copied").see("Lin");
    assert_eq!(page.eval("navigator.clipboard.readText()"), page.read("#invitation"));

    let mut guest = page.guest(&server);
    page.type_in("#name", " Hai").clicks("#h8", 1, HUMAN_PACE).has("#h8.x").see("Lin Hai");
    guest.say(&json!({"type": "draw"}));
    page.has("#accept").type_in("#name", " and a name that is long").clicks("#accept", 1, HUMAN_PACE);
    page.see("The players agreed.");
}

#[test]
#[ignore = "needs a browser"]
fn an_offer_says_what_it_does_hides_nothing_outlasts_a_restart_and_can_be_withdrawn() {
    let (home, server) = serve();
    let mut page = start(&server, &[("opponent", "remote")]);
    let mut guest = page.guest(&server);
    page.play("h8");
    guest.play("i9");
    page.has("#i9.o").click("#undo").see("You ask to take back 2 moves: h8, i9.");
    page.click("#i9").see("i9 is already occupied.").has("#withdraw");
    drop(guest);
    page.see("Your opponent is disconnected").has("#withdraw");

    drop(server);
    page.has("#withdraw:disabled");
    let _server = Server::start(home.path(), &[]);
    page.click("#withdraw:enabled").see("You withdrew the request to undo.").lacks("#questions");
}

#[test]
#[ignore = "needs a browser"]
fn a_change_of_sides_stays_said_until_your_next_move() {
    let (_home, server) = serve();
    let settings = [("opponent", "minimax:1"), ("starter", "opponent"), ("opening", "swap2")];
    let mut page = start(&server, &settings);
    page.has("#take-x").lacks("#hint, #undo").click("#take-x").has("#move-4").has(".point:focus");
    page.see("You take X.").reload().see("You take X.");
    page.click(".point.open").has("#move-5");
    assert!(!page.read("#message").contains("take X"));

    let mut guest =
        page.start(&[("opponent", "remote"), ("starter", "you"), ("opening", "free")]).guest(&server);
    guest.say(&json!({"type": "resign"}));
    page.click("#rematch").has("#withdraw");
    guest.say(&json!({"type": "accept", "proposal": "rematch"}));
    page.see("You play O.").has(".point:focus");
    guest.play("h8");
    page.has("#h8.x").see("You play O.").play("i9");
    assert!(!page.read("#message").contains("You play"));
}
