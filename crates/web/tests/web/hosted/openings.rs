//! The tournament opening rules.

use super::{serve, start};
use crate::{browser::Browser, server::Server};

#[test]
#[ignore = "needs a browser"]
fn two_browsers_play_soosyrv_through_a_reload_and_a_restart_of_the_server() {
    let (home, server) = serve();
    let mut host = start(&server, &[("opponent", "remote"), ("opening", "soosyrv-8"), ("clock", "5m+3s")]);
    let mut guest = Browser::open(&host.read("#invitation"));
    host.lacks("#invitation").see("15x15, 5 in a row, renju").play("h8").has("#h10.barred").click("#h10");
    host.see("h10 is not allowed: this stone must go within g7-i9.").play("h9").screenshot("zone").play("h6");
    guest.see("Opening: D11 Zuisei").click("#take-o").play("h10");
    guest.has("#declare-8").screenshot("fifth-count").click("#declare-2");
    host.see("Your opponent names 2 fifth moves.").click("#take-x");
    host.click("#g7.open").has("#g7.offered").reload().has("#g7.offered").click("#i7");
    host.see("i7 is a mirror image of g7");

    drop(server);
    guest.see("The connection is lost");
    let _server = Server::start(home.path(), &["--resume"]);
    host.click("#j8.open");
    guest.see("keep one of the offered fifth moves").see("Your opponent offers g7, j8 for the fifth move.");
    guest.screenshot("fifth-moves").play("j8").play("k8");
    host.see("Offered for the fifth move: g7, j8. Your opponent kept j8.");
    host.has("#k8.o").has("#g7.empty").lacks(".offered").lacks(".barred");
}
