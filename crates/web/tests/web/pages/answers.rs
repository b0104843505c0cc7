//! On a phone, whatever answers a tap comes into view. What was said outlasts a reload, and no longer than is true.

use super::{learning::seated_after, *};

const BOARD_TOP: &str = "document.getElementById('board').getBoundingClientRect().top";

impl Browser {
    fn scroll_down(&mut self) -> &mut Browser {
        self.eval("scrollTo(0, 10000)");
        self
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_confirm_button_the_result_and_a_puzzles_explanation_come_into_view() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("game", "gomoku9"), ("opponent", "human")]);
    for point in ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2"] {
        page.play(point);
    }
    let board = page.resize(320, 568, true).run(&format!("scrollTo(0, 0); return {BOARD_TOP}"));
    page.scroll_down().tap("#a1").see("already occupied").shows(&["#message"]);
    assert_eq!(page.eval(BOARD_TOP), board);
    page.scroll_down().tap("#e1").has("#confirm").shows(&["#confirm"]);
    page.scroll_down().tap("#e1").has("#rematch").shows(&["#status", "#rematch"]);
    // Stepping back to the end is no new result.
    page.tap("#earlier").see("Move 8 of 9").tap("#later").see("X wins").shows(&["#later"]);

    page.go_to(&format!("http://{}/#puzzle/4", server.address)).has("#o15.open");
    page.tap("#o15").scroll_down().tap("#o15").has("#o15.numbered").shows(&["#message"]);
}

#[test]
#[ignore = "needs a browser"]
fn a_reviews_progress_and_verdict_and_a_refused_download_come_into_view() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.click("#quick-study").set_position("h8i9h9h10i7j8a1g11f12k7").see("Move 10 of 10");
    page.resize(320, 568, true).tap("#ask-review").has("#task").shows(&["#task"]);
    page.see("Provisional").shows(&["#conclusion", "#stop-task"]);
    page.tap("#stop-task").lacks("#task").shows(&["#conclusion"]);

    page.start(&[("game", "gomoku9"), ("opponent", "human")]).set("#format", "lib").tap("#download");
    page.see("15x15").shows(&["#message"]);
    page.set("#format", "sgf").tap("#make-link").tap("#linking-close").lacks("#message");
}

#[test]
#[ignore = "needs a browser"]
fn a_hint_and_a_retry_keep_their_words_and_the_arrows_stay_on_the_board() {
    let (_home, server) = serve();
    let mut page = seated_after(&server, "h8 h9 i8 g9 g7 i9");
    page.click("#hint").see("Hint: ").press("ArrowLeft").has(".hint:focus").see("Your move");
    page.reload().see("Hint: ").click("#language").see("提示：");

    page.start(&[("game", "tictactoe"), ("opponent", "minimax")]).play("a1").has("#b2.o").play("b1");
    page.has("#c1.o").play("c3").click("#losing-move").see("第 5 手");
    page.click("#language").see("lost at move 5").reload().see("lost at move 5").play("a3").has("#a2.o");
    assert!(!page.eval("document.body.innerText").as_str().unwrap().contains("lost at move"));
}

#[test]
#[ignore = "needs a browser"]
fn an_error_of_a_new_game_names_its_field() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.fill_in(&[("k", "20")]).click("#setup-start").see("“In a row” must be 2 to 15");
    page.set("#setup-k", "five").click("#setup-start").see("“In a row” cannot be \"five\"");
    page.set("#setup-k", "5").set("#setup-size", "2").click("#setup-start").see("“Size”: each side");
}
