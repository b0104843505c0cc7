//! Pasted texts and links.

use std::fs;

use crate::{HUMANS, Home, Run, finish, first_hour::assert_in_order, pasted_texts::*};

fn run_on(home: &Home, args: &str, moves: &str, input: &str) -> Run {
    let mut command = home.command(args);
    command.args(["--moves", moves]);
    finish(command, input)
}

fn file(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap()
}

#[test]
fn a_text_with_empty_lines_opens_in_the_menu_and_in_a_game_whatever_the_encoding() {
    for (args, start) in [("", "paste\n"), (HUMANS, "粘贴\n"), (HUMANS, "paste "), ("", "")] {
        let home = Home::new();
        let run = home.run(&format!("--encoding big5 {args}"), format!("{start}{PLAYOK}.\nsave a.sgf\n"));
        assert_in_order(&run.out, &["full stop", "15x15", "Saved a.sgf."]);
        let saved = file(&home, "a.sgf");
        assert!(["PB[白桦]", "PW[alder]", "RE[B+"].iter().all(|part| saved.contains(part)), "{saved}");
    }
}

#[test]
fn no_pasted_line_is_obeyed_even_if_the_text_is_refused() {
    let lines = "paste\nb2\nsave stray.txt\nquit\n。\n";
    for (args, prompt) in
        [("", "Choose:"), (HUMANS, "X to move:"), ("--study", "Study:"), ("--puzzle 1", "Your move")]
    {
        let home = Home::new();
        let run = home.run(args, lines);
        let cause = if args == "--puzzle 1" { "leave the puzzles" } else { "line 2: cannot read \"save\"" };
        assert_in_order(&run.out, &["full stop", cause, prompt]);
        assert!(!home.path().join("stray.txt").exists() && home.stored_games() == 0, "{args}");
    }
}

#[test]
fn the_end_of_input_ends_a_text_and_a_long_line_stays_whole() {
    let comment = "x".repeat(20_000);
    let run = Home::new().run(HUMANS, format!("paste\n(;GM[4]SZ[9];B[ee]C[{comment}];W[dd])"));
    assert_in_order(&run.out, &[&comment, "9x9"]);
}

#[test]
fn a_paste_that_is_not_utf_8_keeps_its_moves_and_takes_no_encoding() {
    let input = [b"paste\n(;GM[4];B[hh]C[".as_slice(), b"\xba\xae\xd0\xc7", b"])\n.\n"].concat();
    assert_in_order(
        &Home::new().run(&format!("{HUMANS} --encoding gbk"), input).out,
        &["move 1: \u{fffd}", "[X]"],
    );
}

#[test]
fn a_link_needs_no_end_mark() {
    for command in ["", "load ", "paste "] {
        let home = Home::new();
        home.run(HUMANS, format!("{command}{LINK}\na1\nsave a.txt\n"));
        assert_eq!(file(&home, "a.txt"), "d4k9g7h8a1\n", "{command}");
    }
    let run = Home::new().run("", format!("{NUMBERED_LINK}\nstudy {LINK}\nlast\n"));
    assert_in_order(&run.out, &["Pasted text: ", "number", "Move 4 of 4"]);
}

#[test]
fn several_games_are_listed_and_a_dash_names_them() {
    let input = format!("load - 1\npaste\n{PROBLEMS}\n.\nstudy - 2\nquit\nload - 1\n");
    let run = Home::new().run(HUMANS, input);
    assert_in_order(
        &run.out,
        &["Type paste first", "  2  ", "game N of 2", "O to move", "15x15", "X to move:"],
    );
}

#[test]
fn a_problem_is_listed_and_opened_with_its_title_and_what_it_asks() {
    let set = r#"{"puzzles": [{"title": "First", "stones": "H8"}, {"title": "Second", "mode": 32, "stones": "H8H9"}]}"#;
    for command in ["load", "study"] {
        let run = Home::new().run(HUMANS, format!("paste\n{set}\n.\n{command} - 2\n"));
        assert_in_order(&run.out, &["1 stone ", "First", "2 stones", "X to move  Second"]);
        assert_in_order(&run.err, &["game 2: Second", "VCF"]);
    }
}

#[test]
fn the_study_board_adds_a_position_and_opens_a_game_whose_study_is_found_again() {
    let home = Home::new();
    let positions = format!("paste\n{DOUBTFUL}\n.\npaste\n{SET_UP}\n.\ntree\n");
    let game = format!("paste\n{COPIED_SGF}\n.\nnext\n");
    let run = home.run("--study", format!("{positions}{game}comment mine\nsave a.sgf\n"));
    assert_in_order(
        &run.out,
        &["Pasted text: ", "G1", "O to move", "4.j10 [set-up]", "浦月", "Saved a.sgf."],
    );
    assert_in_order(&home.run("--study", game).out, &["afresh", "mine"]);
}

#[test]
fn moves_may_be_any_text() {
    let home = Home::new();
    let run = run_on(&home, HUMANS, "Black: h8 i8 White: h9", "a1\nsave a.sgf\n");
    assert!(run.err.contains("--moves: ") && run.err.contains("freestyle is assumed"), "{}", run.err);
    assert_in_order(&file(&home, "a.sgf"), &["AB[hh][ih]", "AW[hg]", ";W[ao]"]);
    assert_in_order(&run_on(&home, "--study", "h8 i9 -- j9", "tree\n").out, &["2.i9 3.pass 4.j9"]);
    assert_in_order(&run_on(&home, "--study --index 2", PROBLEMS, "").out, &["O to move"]);

    let refusals = [
        ("", NUMBERED_LINK, "number"),
        ("--study", "h8 oops i9", "\"oops\""),
        ("--load a.sgf", LINK, "only plain moves"),
        ("--load a.sgf", "h8 oops i9", "\"oops\""),
        ("--index 1", "h8", "--load"),
    ];
    for (args, text, cause) in refusals {
        let run = run_on(&home, args, text, "");
        assert!(run.status == 2 && run.err.contains(cause), "{text}: {}", run.err);
    }
}
