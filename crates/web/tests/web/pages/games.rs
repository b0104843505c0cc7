//! Whole games in Chromium.

use super::*;

#[test]
#[ignore = "needs a browser"]
fn tic_tac_toe_against_the_computer_by_mouse_and_keys_in_both_languages() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("game", "tictactoe"), ("opponent", "minimax")]);
    page.play("a1").has("#b2.o").has("#redo[aria-disabled=true]").click("#undo").has("#a1.open");
    page.click("#redo[aria-disabled=false]").has("#b2.o").click("#undo").has("#a1.open");
    page.click("#hint").has(".point.hint");
    page.play("a1").has("#b1.open").press("ArrowRight Enter").has("#c1.o");
    assert_eq!(page.eval("document.getElementById('b1').ariaLabel"), "b1: X, move 3");
    page.reload();
    page.has("#c1.o")
        .play("c3")
        .see("The computer wins after 6 moves.")
        .has("#a3.winning")
        .screenshot("tictactoe");
    page.click("#ask-review").see("X lost the game at move 5, c3.").has("#a3.hint").has("#chart circle");
    page.click("#language")
        .see("第 5 手")
        .click("#to-table")
        .see("电脑赢了，共 6 手。")
        .click("#rematch")
        .has("#c3.open");
    page.click("#resign").click("#resign-yes").see("你认输").click("#to-home").has("#finished .card");
    assert_eq!(page.count("#finished .card"), 2);
    page.click("#history").click("#games button:nth-child(2)").has("#chart").press("End").has("#a3.winning");
}

#[test]
#[ignore = "needs a browser"]
fn on_a_phone_a_tap_is_confirmed_and_a_forbidden_point_says_why() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("game", "renju"), ("opponent", "human")]);
    for point in ["f8", "e10", "g8", "j11", "h6", "k5", "h7"] {
        page.play(point);
    }
    page.resize(390, 844, true)
        .click("#theme")
        .tap("#e4.open")
        .has("#e4.tapped")
        .tap("#d5")
        .see("Play d5")
        .screenshot("phone-tapped");
    page.tap("#confirm")
        .has("#d5.o")
        .has("#e4.empty")
        .tap("#h8.forbidden")
        .see("double three: f8-h8, h6-h8.")
        .screenshot("phone");
    assert_eq!(page.eval("document.documentElement.scrollWidth"), 390);
}

#[test]
#[ignore = "needs a browser"]
fn swap2_means_standard_and_goes_on_with_its_clock_from_an_earlier_move() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "human"), ("opening", "swap2"), ("clock", "15m+10s")]);
    page.see("15x15, 5 in a row, standard").play("h8").play("h9").play("a1").click("#take-x").play("c3");
    page.click("#move-1").has("#h9.empty").click("#play-on");
    assert_eq!(page.read("#setup-clock"), "kept");
    page.click("#setup-start").see("Swap2: First player places O, stone 2 of 3").see("15:00");
}

#[test]
#[ignore = "needs a browser"]
fn an_earlier_position_is_shown_as_it_was_and_quick_steps_add_up() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("game", "renju"), ("opponent", "human")]);
    for point in ["f8", "a1", "g8", "c1", "h6", "e1", "h7", "g1", "o15", "h8", "o1"] {
        page.play(point);
    }
    page.run("for (const _ of [1, 2, 3]) document.getElementById('earlier').click()");
    page.see("Move 8 of 11").has("#h8.forbidden").has("#g1.last").has("#o15.empty").screenshot("earlier");
    page.run("for (const id of ['first', 'last']) document.getElementById(id).click()");
    page.has("#h8.o")
        .play("b2")
        .press("Home")
        .see("Move 0 of 12")
        .press("ArrowRight")
        .see("Move 1 of 12")
        .press("End")
        .has("#b2.o");
}

#[test]
#[ignore = "needs a browser"]
fn the_computer_opens_chooses_and_offers_under_the_opening_rules_on_the_clock() {
    let (_home, server) = serve();
    let settings = [("opponent", "minimax:5"), ("starter", "opponent"), ("clock", "5m+3s")];
    let mut page = start(&server, &[&settings[..], &[("opening", "swap2")]].concat());
    page.has("#take-x").reload().click("#take-x").has("#move-4").see("Your move (X)");
    page.start(&[("opening", "yamaguchi")]).has("#take-o").click("#take-o").play("a1");
    page.see("keep one of the offered fifth moves").click(".offered").has("#move-5").see("Your move (O)");
}

#[test]
#[ignore = "needs a browser"]
fn two_tabs_at_one_table_get_one_reply_and_share_undo_and_redo() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "minimax:8")]);
    let address = page.address();
    let first = page.new_tab(&address);
    page.play("h8").has("#move-2");
    let second = page.switch_to(first);
    page.has("#move-2").play("a1").has("#move-4").click("#undo").has("#a1.open").switch_to(second);
    page.has("#redo[aria-disabled=false]").reload().click("#redo").has("#a1.x").see("Your move");
    assert_eq!(page.count("#moves button"), 4);
}
