//! Addresses that lead nowhere, and links that hold a game.

use super::{files::write, looks::assert_none, *};

#[test]
#[ignore = "needs a browser"]
fn a_dead_or_broken_link_leads_home_and_says_why() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    let cases = [
        ("0".repeat(32) + ".", "link leads to no open table"),
        ("abc123".to_owned(), "This link is incomplete."),
        ("game/1".to_owned(), "does not have that game"),
        ("file/1/1".to_owned(), "does not have that file"),
    ];
    for (hash, reason) in cases {
        page.go_to(&format!("http://{}/#{hash}", server.address)).see(reason).has("#quick-computer");
    }
    page.click("#to-home").lacks("#notice").click("#quick-computer").see("computer (easy)").play("h8");
}

impl Browser {
    /// The fragment of the link to the position that is shown.
    fn link(&mut self) -> String {
        let link = self.click("#make-link").has("#linking[open]").read("#game-link");
        self.click("#linking-close");
        link[link.find('#').unwrap()..].to_owned()
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_link_opens_its_game_or_position_on_another_copy_of_the_page() {
    let (home, server) = serve();
    let mut page = start(&server, &[("game", "renju"), ("opponent", "human")]);
    page.play("h8").play("i9").play("j10").click("#resign").click("#resign-yes").see("O resigned");
    let game = page.link();
    let earlier = page.click("#move-1").has("#i9.empty").link();
    let set_up = "(;SZ[9]PB[小林]AB[aa][bb][cc]AW[ee]PL[W];W[dd]C[private])";
    page.click("#open").upload("#file", &write(&home, "set-up.sgf", set_up));
    let position = page.lacks("#library").has("#d6.o.last").see("小林").link();
    page.resize(320, 568, true).click("#make-link").see("works only on this device").screenshot("link-phone");
    assert_none(&mut page, "outOfView('#game-link, #copy-game-link, #linking-close')", "on a phone");

    let (_other_home, other) = serve();
    let at = |fragment: &str| format!("http://{}/{fragment}", other.address);
    let mut page = Browser::open(&at(&game));
    page.see("Move 3 of 3").see("renju").see("O resigned").screenshot("linked");
    page.click("#earlier").play("a1").reload().has("#a1.x");
    // The full stop is that of the sentence that the link stood in.
    page.go_to(&at(&format!("{earlier}."))).see("Move 1 of 1").has("#h8.x");
    page.go_to(&at(&position)).see("9x9").has("#c7.x").has("#d6.o.last").holds("#comment", "");
    page.go_to(&at(&game[..game.len() - 9])).see("This link is incomplete.");
    page.click("#open").type_in("#pasted", &format!("file:///C:/inarow.html{game}")).click("#library-open");
    page.lacks("#library").has("#i9.o").see("with your edits");
}
