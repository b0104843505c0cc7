//! The study board.

use super::*;

const TREE: &str =
    "(;SZ[9]RU[0]PB[Ann]PW[Lin];B[ee]C[The centre]LB[aa:far off](;W[ed];B[dd])(;W[fd]TR[ee]C[Indirect]))";
const ESC: &str = "\x1b";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

fn with_file(content: &str) -> tempfile::TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("a.sgf"), content).unwrap();
    home
}

fn file(home: &tempfile::TempDir) -> String {
    fs::read_to_string(home.path().join("a.sgf")).unwrap()
}

#[test]
fn variations_are_shown_followed_added_promoted_deleted_and_undone() {
    let home = with_file(TREE);
    let mut session = Session::start(home.path(), "--load a.sgf", "Move 3 of 3");
    session.click_text("1.e5*").see("The centre").see("a9: far off");
    assert_snapshot!("study", session.text());
    session.click(cell(6, 4)).see("Move 2 of 2, in a variation").see("Indirect").see("|^X |");
    session.click(cell(1, 9)).see("2.f6* 3.a1").press("g").see("+ 2.e6 3.d6");
    session.press("h-").see("1.e5* 2.e6 3.d6").press("uuu").see("+ 2.f6*").press("r").see("+ 2.f6* 3.a1");
    session.press("\tk\r").see("4.a2").press("\t").press(HOME).press(END).see("Move 3 of 3");
    assert_eq!(file(&home), TREE);
}

#[test]
fn notes_are_typed_as_text_and_outlast_a_kill() {
    let home = with_file(TREE);
    let mut session = Session::start(home.path(), "--load a.sgf", "Move 3 of 3");
    session
        .press("b")
        .click(cell(1, 1))
        .press("好\r")
        .see("| 好|")
        .press("t")
        .click(cell(2, 1))
        .click(cell(2, 1));
    session.see("|#. |").press("cquit ]\r\x1b[200~a \x1b]0;b\r\nlast\x1b[201~").reach("last");
    let stored = || fs::read_dir(home.path().join("studies")).unwrap().map(|entry| entry.unwrap().path());
    while !stored().any(|path| fs::read_to_string(path).unwrap().contains("last")) {
        session.read();
    }
    drop(session);

    Session::start(home.path(), "--load a.sgf", "with your edits").press("m").see("quit ]").see("]0;b");
    let mut session = Session::start(home.path(), "", "[ Start ]");
    session.press("y").click_text("a.sgf").see("last").press("sa.sgf\r").see("Replace it?");
    assert_eq!(file(&home), TREE);
    session.press("y").see("Saved a.sgf.").press("sa.lib\r").see("only a 15x15 board");
    assert!(file(&home).contains(";B[dd]C[quit \\]\na \x1b\\]0;b\nlast]LB[aa:好]SQ[ba]"), "{}", file(&home));
    session.press(ESC).see("Move 3 of 3").press(ESC).see("Stored games").press("-n-y").see("[ Start ]");
    assert_eq!(stored().count(), 0);
}

#[test]
fn a_position_is_set_up_copied_pasted_and_played_on() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--study --game tictactoe", "New study");
    session.press("e").click(cell(1, 1)).click(cell(1, 2)).click(cell(1, 3)).see("X wins");
    session.press("t").see("impossible: X is to move").press("o").click(cell(1, 3)).click(cell(2, 3));
    session.press("a").see("off the board").press("dr=").see("b2a2c2a3 (copied");
    session
        .press("e/b2 B2\r")
        .see("b2 is already occupied")
        .press("\x1b[200~1. a1\r\n2. b2\x1b[201~")
        .see("+ 1.a1 2.b2");
    session.click_text("set-up").press("x").see("O: computer").see("X to move (human)").see("| O | X | X |");
}

#[test]
fn analysis_follows_the_cursor_and_its_lines_a_proof_and_the_defences_are_shown() {
    let home = tempdir().unwrap();
    let mut session =
        Session::start(home.path(), "--study --game gomoku9 --moves e5e4f5f4d5a1", "Move 6 of 6");
    session.press("a").see("wins in 2").see(" W2|").press("f").see("A preview").see("| 3 |");
    session.press("+").see("Move 7 of 9").see("loses in 1").press("ua").see("Move 6 of 6");
    session.press("v").see("Proven: X wins by force.").press(END).see("X wins after 9 moves.");
    let mut session = Session::start(home.path(), "--study --game tictactoe --moves a1", "Move 1 of 1");
    session.press("d").see("No forced loss found: 1; losing by force: 7.").see("| . | + | . |");
}

#[test]
fn a_review_opens_on_the_losing_move_whose_better_move_is_played_on_by_the_side_that_erred() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--game tictactoe --moves a1c3a3a2c1b1b2", "X wins");
    session.press("w").see("O lost the game at move 2, c3.").see("Move 2 of 7").see("b2 was").see("| ? |");
    assert!(session.text().contains("100% ") && session.text().contains("2.c3?"));
    session.press("p").see("There is no mistake that way.").press("hn").see("Move 2 of 7");
    session
        .click(cell(2, 2))
        .see("Better than c3.")
        .press("\r")
        .see("X: computer")
        .see("O to move (human)   Moves: 3");
}

#[test]
fn a_collections_games_are_one_step_away_and_the_explorer_leads_to_them() {
    let games = "(;SZ[9]RU[0]PB[Ann]PW[Lin]RE[B+R];B[ee];W[ed];B[aa])(;SZ[9];B[aa];W[aa])\
        (;SZ[9]RU[0]PB[Bo]PW[Cy]RE[W+R];B[ee];W[de];B[ii])(;SZ[15];B[hh])";
    let home = with_file(games);
    let mut session = Session::start(home.path(), "--load a.sgf --index 1 --no-save", "game 1 of 4");
    session.press("cmine\t]").see("game 3 of 4").press("[").see("mine").press("[").see("no other game");
    session
        .press("y")
        .press(HOME)
        .see("2 games reach")
        .see("rule: 1")
        .click_text("e5       2")
        .see("e6       2     1     1");
    session
        .click_text("3. O won, Bo - Cy")
        .see("game 3 of 4")
        .see("Move 1 of 3")
        .press(ESC)
        .see("This file's games");
    session
        .press("*")
        .see("Games with this position  1/2")
        .press(ESC)
        .see("This file's")
        .press("y")
        .see("No game reaches");
    assert!(!home.path().join("studies").exists());
}

#[test]
fn the_study_board_fits_a_large_board_in_chinese() {
    let home = with_file("(;RU[renju];B[hh]C[天元](;W[hg])(;W[ig]))");
    let mut session = Session::start(home.path(), "--load a.sgf --lang zh", "第 2 手");
    session.press("h").see("天元");
    assert_snapshot!("study-zh", session.text());
    session.press("?").see("按任意键返回");
}

#[test]
fn a_change_on_disk_is_asked_about_and_the_other_study_is_a_key_away() {
    let home = with_file("(;SZ[9];B[ee];W[ed];B[de])");
    let mut session = Session::start(home.path(), "--load a.sgf", "Move 3 of 3");
    session.press("cmine\t").see("3.d5*").press("sa.sgf\r").see("Replace it?");
    let changed = "(;SZ[9];B[ee];W[ed];B[de];W[aa])";
    fs::write(home.path().join("a.sgf"), changed).unwrap();
    session.press("y").see("has changed").see("all the same?").press("n");
    assert_eq!(file(&home), changed);
    drop(session);

    let mut session = Session::start(home.path(), "--load a.sgf", "another study");
    session
        .see("Move 4 of 4")
        .press("1")
        .see("mine")
        .see("Move 3 of 3")
        .press("0")
        .see("new study")
        .see("4.a9");
}

#[test]
fn a_game_that_breaks_the_assumed_rule_is_not_given_another_unasked() {
    let overline = "(;SZ[9];B[aa];W[ai];B[ba];W[ci];B[ca];W[ei];B[ea];W[gi];B[fa];W[ii];B[da];W[ee])";
    let home = with_file(overline);
    let mut session = Session::start(home.path(), "--load a.sgf", "under freestyle");
    session.press("sb.sgf\r").see("Saved b.sgf.").press("r").see("Read as standard");
    assert!(!fs::read_to_string(home.path().join("b.sgf")).unwrap().contains("RU["));
}

#[test]
fn a_study_is_named_and_listed_by_that_name() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--study --game gomoku9", "New study");
    session.press("#").see("Name of the study").press("Hogetsu, kept\r").see("? help").see("Hogetsu, kept");
    drop(session);
    Session::start(home.path(), "", "[ Start ]").press("y").see("Hogetsu, kept");
}
