//! What a newcomer meets: an easy start, the rules, the coach, the puzzles, and the ways on from a loss.

use ::study::Puzzle;

use super::{looks::assert_none, *};

/// At a table against a computer that overlooks nothing, after `moves` on 15×15.
pub fn seated_after(server: &Server, moves: &str) -> Browser {
    let mut page = visit(server);
    page.click("#quick-study").set_position(moves).see("Move 6 of 6").click("#play-on");
    page.set("#setup-opponent", "minimax:6").click("#setup-start").has("#coaching");
    page
}

#[test]
#[ignore = "needs a browser"]
fn the_first_game_is_easy_each_choice_is_explained_and_damaged_settings_do_no_harm() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.see("computer (easy)").see("5 or more in a row win, on 15x15").screenshot("first-home");
    page.fill_in(&[("game", "renju"), ("opening", "swap2")]).see("X may not make two threes");
    page.see("An attentive beginner").see("picks a side").screenshot("first-setup");
    page.click("#setup-rules").see("Swap2 makes the start fair").screenshot("first-rules");
    assert_eq!(page.count("#guide figure"), 9);
    page.click("#guide-close").set("#setup-opponent", "minimax:3").click("#setup-start").has("#board");
    page.start(&[("opponent", "human")])
        .click("#to-home")
        .see("computer (casual)")
        .see("X has forbidden moves");

    page.eval(
        "for (const key of ['choices', 'computer', 'quick-game', 'coach']) localStorage.setItem(key, '{\"')",
    );
    page.reload().see("computer (easy)").click("#quick-computer").has("#h8.open");
}

#[test]
#[ignore = "needs a browser"]
fn the_coach_warns_explains_and_takes_back_and_a_loss_leads_to_its_losing_move() {
    let (_home, server) = serve();
    let mut page = seated_after(&server, "h8 h9 i8 g9 g7 i9");
    page.click("#coaching").see("O has an open three (g9 h9 i9)").has("#g9.threatening");
    page.play("a1").see("a1 leaves O's open three unanswered.");
    page.reload()
        .see("a1 leaves")
        .screenshot("coach")
        .click("#show-line")
        .has("#a1.numbered")
        .has(".winning");
    page.click("#take-back").has("#a1.empty").see("open three (g9").lacks("#take-back");

    page.play("a1").play("a2").see("The computer wins after").screenshot("lost");
    page.click("#losing-move").see("The game was lost at move").has("#a2.empty").has(".open");
}

#[test]
#[ignore = "needs a browser"]
fn three_losses_running_suggest_the_level_below() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    for game in ["tictactoe", "gomoku9", "gomoku"] {
        page.lacks("#other-level").start(&[("game", game)]).has("#resign").lacks("#losing-move");
        page.click("#resign").click("#resign-yes").see("You resigned.");
    }
    page.see("lost 3 games running").click("#other-level").see("computer (very easy)").has("#h8.open");
}

impl Browser {
    /// Games are told apart and ordered by the second in which they began, so this lets one pass.
    fn resign(&mut self) -> &mut Browser {
        self.has(".open").click("#resign").click("#resign-yes").see("You resigned.");
        std::thread::sleep(Duration::from_secs(1));
        self
    }

    /// Plays on from the empty board of the game that is shown.
    fn play_on_against(&mut self, opponent: &str) -> &mut Browser {
        self.click("#first").click("#play-on").set("#setup-opponent", opponent).click("#setup-start");
        self.lacks("#setup").lacks("#rematch")
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_game_that_is_retried_or_played_on_neither_lengthens_nor_ends_a_run_and_its_rematch_counts() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.start(&[("game", "gomoku9")]).resign().start(&[("game", "tictactoe")]).play("a1").resign();
    page.click("#losing-move").lacks("#rematch").reload().play("b2").resign().lacks("#other-level");
    page.play_on_against("minimax:3").play("a3").resign().play_on_against("minimax:2");

    let address = page.address();
    let first = page.new_tab(&address);
    page.resign().lacks("#other-level").click("#rematch").play("c3").resign().see("lost 3 games running");
    page.switch_to(first);
    page.see("lost 3 games running").reload().see("lost 3 games running");

    // The suggested game is a new one, and so ends the run.
    page.click("#other-level").see("computer (very easy)").resign();
    page.start(&[("game", "caro"), ("opponent", "minimax:2")]).resign().lacks("#other-level");
}

#[test]
#[ignore = "needs a browser"]
fn a_puzzle_is_refuted_hinted_at_solved_and_remembered() {
    let (_home, server) = serve();
    let answer = Puzzle::all()[0].solution()[0];
    let mut page = visit(&server);
    page.go_to(&format!("http://{}/#puzzle/4", server.address)).click("#o15.open").has("#o15.numbered");
    page.reload().see("o15 ").screenshot("puzzle-refuted").click("#puzzle-hide-line").has("#o15.open");
    page.go_to(&format!("http://{}/#puzzle/1", server.address)).see("Lesson 1 of 12").click("#o15.open");
    page.see("That does not make five.").has("#o15.open").lacks(".numbered");
    page.click("#puzzle-hint").see("the move wins").click("#puzzle-hint").see("in row").click("#puzzle-hint");
    page.click(&format!("#{answer}.hint")).see("Solved, with some help.").see("1 of 1200 solved");
    page.click("#to-home")
        .click("#quick-puzzles")
        .has("#puzzle")
        .see("Lesson 2 of 12")
        .click("#puzzle-next")
        .see("Lesson 3 of 12");
    page.set("#puzzle-number", "900")
        .click("#open-puzzle")
        .see("Puzzle 900")
        .click("#language")
        .see("第 900 题");
    page.resize(320, 568, true).screenshot("puzzle-phone");
    assert_none(&mut page, "outOfView('#board, #status, #actions')", "on a phone");
    page.go_to(&format!("http://{}/#puzzle/1201", server.address)).see("题号是 1 到 1200");
}

#[test]
#[ignore = "needs a browser"]
fn chinese_calls_the_sides_black_and_white_from_nine_by_nine() {
    const LETTERS: &str = "/\\b[XO]\\b/.test(document.querySelector('#game').innerText)";
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.click("#language").see("开始下棋").start(&[("game", "gomoku9")]).see("轮到你了（黑）");
    assert_eq!(page.eval(LETTERS), false);
    page.click("#guide-button").see("黑先走").screenshot("rules-zh").click("#guide-close");
    page.click("#to-home").click("#quick-study").click("#tool-editor").see("轮到白");
    assert_eq!(page.eval(LETTERS), false);
    page.start(&[("game", "tictactoe")])
        .see("轮到你了（X）")
        .click("#guide-button")
        .see("X 先走")
        .screenshot("rules-small");
    page.click("#guide-close").click("#to-home").click("#game-tictactoe").click("#quick-study");
    page.click("#tool-editor").see("轮到 O");
}

#[test]
#[ignore = "needs a browser"]
fn two_tabs_share_the_coach_and_the_progress_with_puzzles() {
    let (_home, server) = serve();
    let mut page = seated_after(&server, "h8 h9 i8 g9 g7 i9");
    let seat = page.address();
    let first = page.new_tab(&seat);
    page.click("#coaching").play("a1").see("a1 leaves");
    let second = page.switch_to(first);
    page.see("a1 leaves").click("#take-back").has("#a1.empty");

    let open_answer = |index: usize| format!("#{}.open", Puzzle::all()[index].solution()[0]);
    page.go_to(&format!("http://{}/#puzzle/1", server.address)).see("0 of 1200 solved");
    let first = page.switch_to(second);
    page.has("#a1.empty").lacks("#take-back");
    page.go_to(&format!("http://{}/#puzzle/2", server.address)).see("Lesson 2 of 12");
    page.click(&open_answer(1)).see("1 of 1200 solved");
    page.switch_to(first);
    page.click(&open_answer(0)).see("2 of 1200 solved").click("#puzzle-next").see("Lesson 3 of 12");
}

#[test]
#[ignore = "needs a browser"]
fn a_review_is_provisional_at_first_and_stays_so_if_it_is_stopped() {
    let (home, server) = serve();
    let mut page = visit(&server);
    let file = files::write(&home, "game.txt", "h8i9h9h10i7j8a1g11f12k7");
    page.click("#open").upload("#file", &file).click("#library-open").see("O wins after 10");
    page.click("#ask-review").see("Provisional: X was lost after move 7").has("#chart circle").has("#task");
    page.screenshot("review-provisional").click("#stop-task").see("Move 7 of 10").lacks("#task");
    assert!(
        page.read("#conclusion").starts_with("Provisional:") && !page.read("#comment").contains("better")
    );

    page.resize(390, 800, true)
        .click("#ask-review")
        .has("#task")
        .see("Provisional:")
        .screenshot("review-phone");
    page.see("X lost the game at move 7, a1.").has("#k7.hint");
}
