//! The study board.

mod keeping;

use super::{files::write, *};

pub const TREE: &str =
    "(;RU[renju]PB[Ann]PW[Lin];B[hh]C[<b>The centre</b>]LB[aa:<i>](;W[hg];B[ig])(;W[ig]TR[hh]C[Indirect]))";
const SHIFT: u8 = 8;

pub fn owners_home(server: &Server) -> Browser {
    Browser::open(&format!("http://{}/#owner={}", server.address, server.owner))
}

impl Browser {
    pub fn open_file(&mut self, home: &TempDir, content: &str) -> &mut Browser {
        self.click("#open").upload("#file", &write(home, "club.sgf", content))
    }

    /// Waits for this move list. Each row starts with a dot for each indent.
    pub fn lists(&mut self, rows: &str) -> &mut Browser {
        self.until(&format!(
            "[...document.querySelectorAll('#tree > div')].map((row) => '.'.repeat(row.className.at(-1))
                + [...row.children].map((it) => it.textContent).join(' ')).join(' | ') === {rows:?}"
        ));
        self
    }

    pub fn holds(&mut self, field: &str, text: &str) -> &mut Browser {
        self.until(&format!("document.querySelector({field:?}).value === {text:?}"));
        self
    }

    pub fn set_position(&mut self, moves: &str) -> &mut Browser {
        self.set("#position", moves).click("#set-position")
    }
}

#[test]
#[ignore = "needs a browser"]
fn variations_and_notes_are_shown_edited_undone_and_downloaded() {
    let (home, server) = serve();
    let mut page = visit(&server);
    page.open_file(&home, TREE).lists("1.h8* 2.h9 | .2.i9* | 3.i9").press("Home ArrowRight");
    page.has("#h9.next.followed")
        .has("#i9.next")
        .holds("#comment", "<b>The centre</b>")
        .screenshot("study-notes");
    assert_eq!((page.read("#a15").as_str(), page.count("#board i, #tree b")), ("<i>", json!(0)));

    page.click("#i9").has("#h8 .triangle").play("j10").lists("1.h8* 2.h9 | .2.i9* 3.j10 | 3.i9");
    page.click("#promote")
        .lists("1.h8* 2.i9* | .2.h9 3.i9 | 3.j10")
        .press("ArrowLeft ArrowDown")
        .has("#h9.last");
    page.click("#delete-line")
        .lists("1.h8* 2.i9* 3.j10")
        .press("u u")
        .lists("1.h8* 2.h9 | .2.i9* 3.j10 | 3.i9");

    page.click("#tool-square").click("#c3").has("#c3 .square").click("#tool-label").click("#j10");
    page.type_in("#label-text", "好").click("#label-done").has("#j10.labelled").type_in("#comment", "a]\nb");
    page.press("ArrowLeft Home").has("#j10.last").click("#download");
    let saved = String::from_utf8(page.downloaded("club.sgf")).unwrap();
    assert!(saved.contains(";B[jf]C[a\\]\nb]LB[jf:好]SQ[cm]"), "{saved}");
}

#[test]
#[ignore = "needs a browser"]
fn the_keys_step_wherever_the_focus_is_and_a_phone_keeps_the_board_in_view() {
    let (home, server) = serve();
    let mut page = visit(&server);
    page.open_file(&home, TREE).see("Move 3 of 3");
    for focused in ["h8", "format", "numbers", "download", "new-game"] {
        page.eval(&format!("document.getElementById('{focused}').focus()"));
        page.press("Home").see("Move 0 of 3").press("End ArrowLeft").see("Move 2 of 3");
    }
    page.eval("document.getElementById('h8').focus()");
    page.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": "ArrowLeft", "modifiers": SHIFT}));
    page.press("Enter").has("#g8.x");

    for (width, height) in [(320, 568), (390, 844), (667, 375)] {
        page.resize(width, height, true).eval("scrollTo(0, 9999)");
        page.tap("#first")
            .see("Move 0 of")
            .tap("#later")
            .see("Move 1 of")
            .screenshot(&format!("study-{width}"));
        for measurement in ["outOfView('#board, #later')", "cutLabels()"] {
            looks::assert_none(&mut page, measurement, &format!("{width}x{height}"));
        }
    }
    page.resize(390, 844, true).tap("#c3").has("#c3.tapped").tap("#confirm").has("#c3.o");
}

#[test]
#[ignore = "needs a browser"]
fn two_tabs_share_a_study_and_each_keeps_its_place() {
    let (home, server) = serve();
    let mut page = visit(&server);
    let address = page.open_file(&home, TREE).see("Move 3 of 3").address();
    let first_tab = page.new_tab(&address);
    page.see("Move 3 of 3").press("Home").play("a1").type_in("#comment", "corner").press("Escape");
    let second_tab = page.switch_to(first_tab);
    page.see("1.a1*").see("Move 3 of 3").play("b2").switch_to(second_tab);
    page.see("4.b2").holds("#comment", "corner").has("#a1.last");
}

#[test]
#[ignore = "needs a browser"]
fn a_position_is_set_up_pasted_and_played_on() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.click("#game-tictactoe")
        .click("#quick-study")
        .click("#tool-editor")
        .play("a1")
        .play("a2")
        .play("a3");
    page.see("X wins")
        .click("#turn-x")
        .see("impossible: X is to move")
        .has("#play-on[aria-disabled=true]")
        .screenshot("study-editor");
    page.click("#tool-remove").click("#a3").has("#a3.empty").click("#tool-o").play("b1").play("b2");
    page.click("#shift-left")
        .see("off the board")
        .click("#shift-right")
        .click("#rotate")
        .click("#mirror-rows");
    page.holds("#position", "b2b1c2c1").reload().has("#editor").has("#c1.o").click("#tool-editor");
    page.set_position("b2 b2")
        .see("b2 is already occupied")
        .set_position("1. A1 2. B2")
        .lists("set-up | .1.a1 2.b2");
    page.click("#tree button").has("#c1.o").click("#play-on").click("#setup-start");
    page.see("Your move (X)").play("a2").see("You win");
}

#[test]
#[ignore = "needs a browser"]
fn analysis_follows_the_cursor_and_lines_proofs_and_defences_are_shown() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.click("#quick-study")
        .set_position("h8 a1 i8 c1 j8 e1")
        .has("#e1.o")
        .click("#analysing")
        .has(".chance.best")
        .see("wins in 2");
    page.click("#line-1")
        .has(".winning")
        .click("#add-line-1")
        .see("Move 7 of 9")
        .see("loses in 1")
        .click("#study-undo");
    page.see("Move 6 of 6").click("#prove").see("Proven: X wins by force.").see("Move 6 of 9");
    // The new position moves the switches, so it must be there before one is clicked.
    page.set_position("b1 a1 c1 h8 d1 o15 e1")
        .has("#e1.x")
        .click("#analysing")
        .click("#mapping")
        .see("No forced loss found: 1;")
        .has("#f1.holds");
    assert_eq!((page.count(".holds"), page.count(".chance")), (json!(1), json!(0)));
}

#[test]
#[ignore = "needs a browser"]
fn a_review_opens_on_the_losing_move_whose_better_move_is_played_on_by_the_side_that_erred() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("game", "tictactoe"), ("opponent", "human")]);
    for point in ["a1", "c3", "a3", "a2", "c1", "b1", "b2"] {
        page.play(point);
    }
    page.click("#ask-review").see("O lost the game at move 2").see("Move 2 of 7").has("#b2.hint");
    assert!(page.read("#comment").contains("b2 was better."));
    page.screenshot("study-review")
        .click("#b2")
        .has("#b2.o")
        .has("#c3.empty")
        .holds("#comment", "Better than c3.");
    page.click("#play-on").click("#setup-start").see("Your move (O)").has("#move-3");
}

#[test]
#[ignore = "needs a browser"]
fn a_collections_games_are_one_step_away_and_the_explorer_leads_to_them() {
    let games = "(;RU[0]PB[Ann]PW[Lin]RE[B+R];B[hh];W[hg];B[aa])(;B[aa];W[aa])(;RU[0]PB[Bo]PW[Cy]RE[W+R];B[hh];W[gh];B[bb])(;RU[renju];B[hh])";
    let (home, server) = serve();
    let mut page = start(&server, &[("opponent", "human")]);
    page.play("h8")
        .play("i9")
        .open_file(&home, games)
        .click("#listed-1")
        .see("game 1 of 4")
        .play("c3")
        .click("#next-game")
        .see("game 3 of 4");
    page.click("#all-games")
        .click("#listed-4")
        .see("game 4 of 4")
        .click("#all-games")
        .click("#listed-3")
        .see("game 3 of 4");
    page.click("#previous-game")
        .has("#c3.o")
        .set("#explorer-source", "file")
        .press("Home")
        .see("2 games reach");
    page.see("another board or rule: 1")
        .click("#explored [name=h8]")
        .has("#explored [name=h9]")
        .screenshot("study-explorer");
    page.click("#visit-2").see("game 3 of 4").see("Move 1 of 3").set("#explorer-source", "stored");
    page.has("#explored [name=i9]").click("#visit-1").see("Move 1 of 2").has("#i9.next");
}

#[test]
#[ignore = "needs a browser"]
fn each_quick_click_in_the_explorer_goes_one_move_on() {
    let (home, server) = serve();
    let mut page = visit(&server);
    page.open_file(&home, &files::sgf("renju", "h8i9j10k8g6").repeat(2)).click("#listed-1").click("#first");
    page.set("#explorer-source", "file").clicks("#explored [name=h8]", 4, HUMAN_PACE / 10).see("Move 4 of 5");
}
