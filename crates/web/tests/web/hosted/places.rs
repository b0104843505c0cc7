//! Addresses, tabs and the home page.

use super::*;

const TIMED_INVITATION: [(&str, &str); 2] = [("opponent", "remote"), ("clock", "5m+3s")];

#[test]
#[ignore = "needs a browser"]
fn a_seat_is_found_again_by_the_home_page_and_by_the_tables_address() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    let home_page = page.address();
    let mut guest = page.start(&TIMED_INVITATION).guest(&server);
    let address = page.play("h8").address();
    assert_eq!(page.read("#spectators"), address);
    page.start(&[("opponent", "human"), ("clock", "")]).play("a1");
    guest.play("i9");

    page.replace_tab(&home_page).has("#in-play .calling [data-deadline]").screenshot("home");
    assert_eq!(page.count("#in-play .card"), 2);
    page.click("#in-play .calling a").play("h9");
    guest.play("i10");
    page.replace_tab(&address).play("h10");

    let mut stranger = Browser::open(&address);
    stranger.see("You are watching.").has("#h10.x").click("#to-home").has_no_game_in_play();
}

#[test]
#[ignore = "needs a browser"]
fn games_in_two_tabs_go_on_and_back_and_forward_lead_to_each() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "remote")]);
    let invitation = page.read("#invitation");
    let first_tab = page.new_tab(&format!("http://{}/", server.address));
    page.click("#quick-shared").play("a1").start(&[("game", "tictactoe"), ("opponent", "human")]).play("b2");
    page.eval("history.back()");
    page.has("#o15").has("#a1.x").play("a2").eval("history.back()");
    page.see("The invitation is open.").eval("history.go(2)");
    page.has("#b2.x").lacks("#o15").reload().play("c3");

    page.switch_to(first_tab);
    let mut guest = Client::seated(&server, &token_of(&invitation));
    page.lacks("#invitation").play("h8");
    guest.play("i9");
    page.has("#i9.o");
}

#[test]
#[ignore = "needs a browser"]
fn a_move_an_offer_and_a_running_clock_are_seen_from_elsewhere() {
    let (_home, server) = serve();
    let mut page = start(&server, &TIMED_INVITATION);
    let mut guest = page.guest(&server);
    page.has_title("Your move").play("h8").has_title("gomoku: You – Your opponent – inarow");
    page.fill_in(&[("opponent", "human"), ("clock", "")]).see("its clock runs on").click("#setup-start");
    page.see("The clock runs on in the game that you left (gomoku).").lacks("#attention");
    guest.play("i9");
    page.has_title("Your move").has("#attention").has("#game-clocks [data-deadline]");
    guest.say(&json!({"type": "draw"}));
    page.has_title("An offer waits").click("#attention").click("#accept").see("The players agreed.");

    page.click("#to-home").has("#finished .card").lacks("#home-clocks a").lacks("#attention");
    guest.say(&json!({"type": "rematch"}));
    page.has_title("An offer waits").see("Your opponent offers a rematch");
}

#[test]
#[ignore = "needs a browser"]
fn a_visitors_games_outlast_a_restart_and_even_a_fresh_server() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let port = server.address.clone();
    let mut page = visit(&server);
    page.start(&[("game", "tictactoe"), ("opponent", "human")]);
    page.play("a1").click("#resign").click("#resign-yes").see("O resigned.");
    page.start(&[("game", "renju")]);
    drop(server);
    page.see("The connection is lost")
        .click("#to-home")
        .see("The server does not answer.")
        .has("#quick-computer");

    let server = Server::start(home.path(), &[]);
    page.lacks("#notice").has("#finished .card").click("#in-play a").play("h8");
    drop(server);
    let _server = Server::start(home.path(), &["--fresh", "--listen", &port]);
    page.see("The table is closed.").has("#h8.x").click("#to-home").has_no_game_in_play();
    page.click("#finished .card:nth-child(2) a").has("#board").reload().has("#board .point.x");
}

#[test]
#[ignore = "needs a browser"]
fn the_owner_finds_every_game_in_a_new_browser_and_can_close_a_table() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "human")]);
    page.play("a1").click("#resign").click("#resign-yes").see("O resigned.");
    page.start(&[("game", "renju")]).play("h8");
    drop(page);

    let mut page = Browser::open(&format!("http://{}/#owner={}", server.address, server.owner));
    page.click("#finished a").has("#a1.x").reload().has("#a1.x");
    assert!(!page.address().contains(&server.owner));
    page.click("#to-home").click("#in-play .close").click("#asking-yes").has_no_game_in_play();
    page.see("No result after 1 move.");
}

#[test]
#[ignore = "needs a browser"]
fn the_seats_that_the_first_release_kept_are_still_held() {
    let (_home, server) = serve();
    let open = |opponent: &str| {
        server.call("tables", "", &json!({"x": "human", "o": opponent}).to_string()).1["token"].take()
    };
    let mut page = visit(&server);
    page.has_no_game_in_play().eval(&format!(
        "localStorage.setItem('table', {}); localStorage.setItem('seat-{}', {}); localStorage.setItem('language', 'zh')",
        open("human"),
        "0".repeat(32),
        open("minimax:1"),
    ));
    page.reload().has("#in-play .card:nth-child(2)").click("#in-play .calling a").see("轮到你了").play("h8");
}
