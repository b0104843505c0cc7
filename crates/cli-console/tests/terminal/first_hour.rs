//! What a newcomer meets: the menu's memory, the rules, the coach, the puzzles, the stones, and slips of the finger.

use std::fs;

use insta::assert_snapshot;
use study::Puzzle;
use tempfile::tempdir;
use vt100::Color;

use crate::{cell, session::Session, style_at};

const ESC: &str = "\x1b";
const UNICODE: (&str, &str) = ("LC_ALL", "C.UTF-8");
/// O has an open three in row 9, and the computer will not overlook it.
const THREATENED: &str = "--game gomoku --o minimax:6 --moves h8h9i8g9g7i9";

/// The middle of a point of 15×15, such as `h8`.
fn point(name: &str) -> (u16, u16) {
    let point: board_core::Point = name.parse().unwrap();
    (1 + 3 * u16::from(point.column()), 16 - u16::from(point.row()))
}

#[test]
fn the_menu_remembers_through_a_kill_and_game_options_bypass_it() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "", "5 or more in a row win, on 9x9.");
    session.press("lll").see("X has forbidden moves").press("jjjjjl").see("3 casual").see("now and then");
    session.click_text("中文").see("[中文]");
    drop(session);
    Session::start(home.path(), "", "[连珠]").see("3 休闲").press("\r").see("白：电脑（休闲）");
    Session::start(home.path(), "--size 9", "O: human").see("freestyle");

    fs::write(home.path().join("settings.json"), "{\"game\": ").unwrap();
    Session::start(home.path(), "", "cannot be read").see("[gomoku 9x9]").see("2 easy");
}

#[test]
fn the_rules_scroll_and_are_those_of_the_game_at_hand() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--game renju --opening swap2", "stone 1 of 3");
    session.press("b").see("two fours").see("Down shows more");
    session
        .press("jjjjjj")
        .see("Swap2 makes the start fair")
        .see("Press any key")
        .press("x")
        .see("stone 1 of 3");
}

#[test]
fn a_slip_neither_resigns_nor_abandons_and_the_result_stays() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--game tictactoe --moves a1a2b1b2 --no-save", "Moves: 4");
    for (key, question) in
        [("g", "Resign this"), ("n", "start a new one"), (ESC, "start screen"), ("q", "lose it")]
    {
        session.press(key).see(question).press("7").see("u undo").see("X to move (human)   Moves: 4");
    }
    session.press("g").see("Resign this").click(cell(3, 1)).see("u undo").see("Moves: 4");
    session
        .click(cell(3, 1))
        .see("X wins")
        .press("\r \x1b[Az")
        .click(cell(3, 3))
        .see("X wins after 5 moves.");
    session.click_text("n again").see("Moves: 0").press("q").assert_exits_restored();
}

#[test]
fn the_coach_names_a_threat_explains_a_mistake_and_takes_it_back() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), THREATENED, "Moves: 6");
    session.click_text("c coach").see("O has an open three (g9 h9 i9)");
    assert!(style_at(&session, point("g9")).inverse() && !style_at(&session, point("g7")).inverse());
    session.click(point("a1")).see("Moves: 8").see("a1 leaves O's open three unanswered.");
    session.click_text("f show the line").see(" 1  1  .").click(point("b1")).see(" 1  X  .").see("Moves: 8");
    session.click_text("u take back").see("Moves: 6").see("open three (g9");

    Session::start(home.path(), "--game gomoku --host --coach", "Moves: 0")
        .press("c")
        .see("only for games against");
}

#[test]
fn one_key_leads_from_a_loss_to_the_losing_move() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--game tictactoe --x minimax --moves b2", "Moves: 1");
    session.click(cell(2, 1)).see("Moves: 3");
    while !session.see("X: computer").text().contains("The computer wins") {
        for (column, row) in [(1, 1), (3, 1), (1, 2), (3, 2), (1, 3), (2, 3), (3, 3)] {
            session.click(cell(column, row)).read();
        }
    }
    session
        .click_text("t losing move")
        .see("The game was lost at move 2. b1")
        .see("O to move (human)   Moves: 1");
}

#[test]
fn three_losses_running_suggest_the_level_below() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "", "[ Start ]");
    session.press("\r").see("Moves: 0").press("gy").see("You resigned.").press("n").see("X to move");
    session.press("gy").see("You resigned.").press("u").see("X to move").press("gy").see("The game is over.");
    session.press("n").see("X to move").press("gy").see("lost 3 games running");
    session.press("+").see("O: computer (very easy)");
}

#[test]
fn a_puzzle_is_refuted_hinted_at_solved_and_remembered() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "", "[ Start ]");
    session.press("p").see("Lesson 1 of 12").see("to play and win in 1.");
    session.click(point("o15")).see("That does not make five.");
    let answer = Puzzle::all()[0].solution()[0].to_string();
    session
        .press("t")
        .see("the move wins")
        .press("t")
        .see("in row")
        .press("t")
        .see(&format!("play {answer}"));
    session.press("\r").see("Solved, with some help.").see("1 of 1200 solved");
    drop(session);
    Session::start(home.path(), "--puzzle", "Lesson 2 of 12").press("q").assert_exits_restored();
    let mut refuted = Session::start(home.path(), "--puzzle 4", "Lesson 4 of 12");
    refuted.click(point("o15")).see("o15 even loses").see(" .  1 ").press("\r").see("win in 2");
}

#[test]
fn a_large_board_has_wood_and_round_stones_unless_it_must_be_plain() {
    let home = tempdir().unwrap();
    let game = "--game gomoku --moves h9i9j10";
    let session = Session::start_with(home.path(), game, "Moves: 3", &[UNICODE]);
    assert_snapshot!("stones", session.text());
    let colours =
        |name| (style_at(&session, point(name)).fgcolor(), style_at(&session, point(name)).bgcolor());
    assert_eq!([colours("h9"), colours("i9")], [16, 231].map(|stone| (Color::Idx(stone), Color::Idx(137))));

    for (option, variable) in
        [("--plain", ("NO_COLOR", "")), ("", ("NO_COLOR", "1")), ("", ("TERM", "linux"))]
    {
        let session =
            Session::start_with(home.path(), &format!("{game} {option}"), "Moves: 3", &[UNICODE, variable]);
        assert!(session.text().is_ascii(), "{option} {variable:?}");
    }
}

#[test]
fn a_file_is_picked_from_a_list_with_completion_and_editing_keys() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("Club")).unwrap();
    for name in ["round-1.sgf", "round-2.sgf", "notes.doc"] {
        fs::write(home.path().join("Club").join(name), "(;SZ[9];B[ee])").unwrap();
    }
    let mut session = Session::start(home.path(), "", "[ Start ]");
    session.press("o").see("Club/").press("cl\t").see("round-2.sgf");
    assert!(!session.text().contains("notes.doc"));
    session.press("\t").see("> Club/round-").press("3.sgf\r").see("no such file");
    session.press("\x17\x01\x1b[3~C\x05").see("round-1.sgf").click_text("../").see("   Club/");
    session
        .click_text("Club/")
        .see("round-1.sgf")
        .press("\x1b[B\x1b[B\x1b[B\r")
        .see("round-2.sgf")
        .see("Move 1 of 1");
}

#[test]
fn a_review_shows_its_chart_and_a_provisional_verdict_and_keeps_them_when_it_is_stopped() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--study --moves h8i9h9h10i7j8a1g11f12k7", "Move 10 of 10");
    session
        .resize(120, 40)
        .press("w")
        .see("Provisional: X was lost after move 7")
        .see("Esc stops")
        .see(" 50% ---");
    session.press("\x1b").see("Move 7 of 10").see("a1 leaves O's open three").see("Provisional:");
    assert!(!session.text().contains("was better"), "{}", session.text());
}
