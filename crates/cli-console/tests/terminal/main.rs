//! End to end, with real keys and mouse reports.

#![cfg(unix)]

mod first_hour;
mod openings;
#[path = "../../../study/tests/study/pasted_texts.rs"]
mod pasted_texts;
mod pasting;
mod scenarios;
mod session;
mod study;

use std::fs;

use insta::assert_snapshot;
use tempfile::tempdir;
use vt100::Color;

use crate::session::Session;

/// The middle of a cell of the grid, by column and by place from the top.
fn cell(column: u16, down: u16) -> (u16, u16) {
    (1 + 4 * column, 2 * down)
}

fn style_at(session: &Session, (x, y): (u16, u16)) -> &vt100::Cell {
    session.screen().cell(y, x).unwrap()
}

#[test]
fn a_whole_game_by_mouse() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "", "[ Start ]");
    assert_snapshot!("start", session.text());
    session.click_text("two humans").click_text("[ Start ]").see("X to move (human)");
    for column in 1..=4 {
        session.click(cell(column, 1)).click(cell(column, 9));
    }
    session.see("Moves: 8");
    assert!(style_at(&session, cell(4, 9)).underline() && !style_at(&session, cell(3, 9)).underline());
    session.click(cell(5, 1)).see("X wins after 9 moves.");
    assert_snapshot!("won", session.text());
    assert!(session.text().is_ascii());
    assert!(
        (1..=6)
            .map(|column| style_at(&session, cell(column, 1)).inverse())
            .eq([true, true, true, true, true, false])
    );
    session
        .click(cell(7, 7))
        .click_text("u undo")
        .see("Moves: 8")
        .click_text("g resign")
        .click_text("y yes")
        .see("O wins after 8 moves.");
    session.click_text("Esc leave").see("[ Start ]").click_text("q quit").assert_exits_restored();
}

#[test]
fn only_a_left_press_inside_an_empty_cell_plays() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--game gomoku9", "Moves: 0");
    session.click(cell(1, 1)).see("Moves: 1");
    for (button, end) in [(0, 'm'), (32, 'M'), (35, 'M'), (1, 'M'), (2, 'M'), (64, 'M')] {
        session.mouse(button, cell(2, 2), end);
    }
    for miss in [(7, 4), (9, 3), (3, 1), (0, 0), (1, 4), (41, 4), (9, 20), (79, 23), (300, 300)] {
        session.click(miss);
    }
    session.click(cell(1, 1)).see("a1 is already occupied.").see("O to move (human)   Moves: 1");
    assert!(!session.read(), "an idle screen is not redrawn");
}

#[test]
fn keys_do_what_the_mouse_does() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--seed 1", "[ Start ]");
    session.press("\r").see("O: computer (easy)");
    session.press("kkkkkk\x1b[Bhhhhhhh\x1b[C ").see("1. b2").see("X to move (human)   Moves: 2");
    session.press("u").see("Moves: 0").press("r").see("Moves: 2").press("t").see("Hint: ").see("| ? |");
    session
        .press("\r")
        .see("Moves: 4")
        .press("?")
        .see("Playing")
        .press("x")
        .see("Moves: 4")
        .press("ny")
        .see("Moves: 0");
}

#[test]
fn renju_fits_the_compact_form_in_chinese() {
    let home = tempdir().unwrap();
    let mut session =
        Session::start(home.path(), "--game renju --lang zh --moves f8a1g8a3h6a5h7a7", "轮到黑");
    session.click((25, 8)).see("h8 是黑的禁手：三三");
    assert_snapshot!("renju", session.text());
}

#[test]
fn a_small_window_says_what_it_needs_and_recovers() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--game gomoku", "Moves: 0");
    session.resize(47, 10).see("it needs 48x20");
    // A key that comes together with a resize may be read only with the next input, so each waits for the last.
    session.resize(2, 2).see("T").press("\r").see("T");
    session.resize(100, 40).see("+---+---+").see("Moves: 0");
    session.click(cell(15, 15)).see("X plays o1");
}

#[test]
fn the_screen_answers_while_the_computer_thinks() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--size 11 --o minimax --time 1h", "Moves: 0");
    for interruption in ["u", "ny"] {
        session
            .press("kkkk\r")
            .see("O is thinking")
            .see("Moves: 1")
            .press(interruption)
            .see("X to move (human)   Moves: 0");
    }
    session.press("\r").see("O is thinking").press("q").assert_exits_restored();
}

#[test]
fn ctrl_c_and_sigterm_restore_the_terminal_and_the_game_resumes() {
    let home = tempdir().unwrap();
    Session::start(home.path(), "--game tictactoe", "Moves: 0")
        .press("\r")
        .see("Moves: 1")
        .press("\x03")
        .assert_exits_restored();
    Session::start(home.path(), "--resume", "Moves: 1")
        .press("k\r")
        .see("Moves: 2")
        .terminate()
        .assert_exits_restored();
    Session::start(home.path(), "", "[ Start ]").press("r").see("Moves: 2");
}

#[test]
fn only_basic_colours_are_used_and_none_under_no_color() {
    let home = tempdir().unwrap();
    for (no_color, expected) in [("", [Color::Idx(1), Color::Idx(6)]), ("1", [Color::Default; 2])] {
        let session = Session::start_with(
            home.path(),
            "--size 9 --moves a1b1c1",
            "Moves: 3",
            &[("NO_COLOR", no_color)],
        );
        assert_eq!([1, 2].map(|column| style_at(&session, cell(column, 1)).fgcolor()), expected);
        assert!(style_at(&session, cell(3, 1)).underline() && style_at(&session, cell(5, 5)).inverse());
    }
}

#[test]
fn a_file_saved_over_itself_keeps_every_game_variation_and_note() {
    let home = tempdir().unwrap();
    let path = home.path().join("club.sgf");
    let annotated = include_str!("../../../records/tests/data/inputs/annotated.sgf");
    fs::write(&path, annotated).unwrap();
    let mut session = Session::start(home.path(), "--load club.sgf", "Li");
    session.press("\r").see("+ 2.i9").press("\x1b[D").see("my note");
    session.press("\x1b").see("1/2").press("\x1b[B\r").see("Move 1 of 1").press("r").see("Read as standard");
    session.press("sclub.sgf\r").see("Replace it?").press("y").see("Saved club.sgf.");
    let saved = fs::read_to_string(&path).unwrap();
    let (first, second) = saved.split_once('\n').unwrap();
    assert_eq!(Some(first), annotated.lines().next());
    assert!(second.contains("RU[standard]\n;B[aa]"), "{saved}");
    session.press("q").assert_exits_restored();
}

#[test]
fn a_long_comment_is_shown_whole_and_a_question_has_a_line_of_its_own() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("a.sgf"), format!("(;RU[0];B[hh]C[{}the end])", "word ".repeat(25))).unwrap();
    let mut session = Session::start(home.path(), "--load a.sgf", "the end");
    session.press("sa.sgf\r").see("Replace it?");
    assert_eq!(
        session.text().lines().filter(|line| line.contains("Replace it?")).collect::<Vec<_>>(),
        [" a.sgf exists. Replace it? (y/n)"]
    );
}

#[test]
fn a_files_game_is_picked_replayed_and_played_on() {
    let home = tempdir().unwrap();
    let games = "(;SZ[9];B[aa];W[aa])(;SZ[9]PB[Ann];B[ee];W[ed];B[de];W[dd])";
    fs::write(home.path().join("two.sgf"), games).unwrap();
    let mut session = Session::start(home.path(), "--load two.sgf", "move 2: a9 is already occupied");
    session.click_text("Ann").see("Move 4 of 4").see("freestyle is assumed");
    session.press("r").see("Read as standard").press("m\x1b[D").see("Move 3 of 4");
    assert_snapshot!("replay", session.text());
    session
        .click_text("1.e5")
        .see("Move 1 of 4")
        .press("o")
        .see("O to move (human)")
        .see("X: computer")
        .see("standard");
    session.click(cell(1, 1)).see("Moves: 3");
    session
        .press("stwo.sgf\r")
        .see("would lose: other games")
        .see("Replace it?")
        .press("nsmine.sgf\r")
        .see("Saved mine.sgf.");
    assert_eq!(fs::read_to_string(home.path().join("two.sgf")).unwrap(), games);
    session
        .press("y")
        .see("Stored games  1/1")
        .press("\r")
        .see("Move 3 of 3")
        .press("h2")
        .see("X to move (human)   Moves: 2");
    session.press("\r").press("k\ry").see("Stored games");
    session.press("q").assert_exits_restored();
}

#[test]
fn without_a_terminal_it_points_to_cli_text() {
    let output =
        assert_cmd::Command::new(env!("CARGO_BIN_EXE_cli-console")).env("LC_ALL", "C").output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(1), vec![]));
    assert!(String::from_utf8(output.stderr).unwrap().contains("use cli-text"));
}

#[test]
fn one_key_analyses_a_game_in_play() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--game gomoku9 --moves e5e4f5f4d5a1", "Moves: 6");
    session.press("a").see("wins in 2").see(" W2|").press("am").see("| 6 |");
    assert!(!session.text().contains("Analysis"));
}

#[test]
fn a_forbidden_point_shows_its_lines() {
    let home = tempdir().unwrap();
    let mut session =
        Session::start(home.path(), "--size 9 --rule renju --moves c5a1d5a9e3i1e4i9", "Moves: 8");
    session.click(cell(5, 5)).see("double three: c5-e5, e3-e5.");
    let is_marked = |column, row| style_at(&session, cell(column, row)).inverse();
    assert!(is_marked(3, 5) && is_marked(5, 3) && !is_marked(2, 5));
}

#[test]
fn two_consoles_play_swap2_on_the_clock() {
    let (home, away) = (tempdir().unwrap(), tempdir().unwrap());
    let mut host =
        Session::start(home.path(), "--game gomoku9 --opening swap2 --clock 1h --host", "Invitation: ");
    host.see("X 60:00  O 60:00");
    let invitation =
        host.text().split_once("Invitation: ").unwrap().1.split_whitespace().next().unwrap().to_owned();
    let mut guest = Session::start(away.path(), &format!("--join {invitation} --name Lin"), "stone 1 of 3");
    host.see("Lin has joined.").see("X 59:5").click(cell(1, 1)).click(cell(2, 2)).click(cell(3, 3));
    guest.see("x take X").press("x").see("O to move").press("a").see("Hints and analysis are off");
    guest
        .press("v")
        .see("Move 3 of 3")
        .press("v")
        .see("Hints and analysis are off")
        .press("\x1b")
        .see("Moves: 3");
    host.see("X: Lin").click(cell(4, 4)).see("Moves: 4").press("d");
    guest
        .see("Your opponent offers a draw.")
        .click(cell(4, 4))
        .see("d4 is already occupied. Your opponent offers a draw.");
    guest.click_text("y accept").see("Draw after 4 moves.");
    host.see("n rematch").press("q").assert_exits_restored();
    guest.see("The connection is lost").press("q").assert_exits_restored();
}

#[test]
fn swap2_on_the_start_screen_means_standard_until_a_game_is_chosen() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "", "[ Start ]");
    // The arrows of the opening's row are the last on the screen.
    session.click_text(" >").see("15x15").see("[standard]").click_text("< ").see("[gomoku 9x9]");
    session.click_text("gomoku 9x9").click_text(" >").see("Swap2");
    session.press("\r").see("9x9, 5 in a row, freestyle");
}

#[test]
fn playing_on_from_a_replay_keeps_the_opening_and_the_time_control() {
    let home = released::Home::copy_of("files");
    let mut session = Session::start(home.path(), "--load swap2-swapped.json", "Move 6 of 6");
    session.press("hh").see("Move 4 of 6").press("\r").see("places X, stone 5 of 5").see("X 5:00");
}

#[test]
fn a_replay_steps_back_over_a_foul_and_numbers_it() {
    let home = released::Home::copy_of("files");
    let mut session = Session::start(home.path(), "--load foul.json", "Move 9 of 9");
    session.press("m").see(" 1  3  9").press("h").see("Move 8 of 9").see(" 1  3 [!]");
}

#[test]
fn a_key_is_dim_while_its_command_rests_and_absent_where_it_never_opens() {
    let home = tempdir().unwrap();
    let is_dim = |session: &Session, label: &str| {
        let screen = session.text();
        let place = (0..).zip(screen.lines()).find_map(|(y, line)| Some((line.find(label)? as u16, y)));
        style_at(session, place.unwrap()).dim()
    };
    let mut people = Session::start(home.path(), "--game tictactoe", "Moves: 0");
    assert_eq!(["u undo", "r redo", "d draw"].map(|label| is_dim(&people, label)), [true, true, false]);
    people.press("\r").see("Moves: 1").press("u").see("Took back");
    assert!(!is_dim(&people, "r redo"));
    assert!(!Session::start(home.path(), "--game tictactoe --o random", "u undo").text().contains("d draw"));
}
