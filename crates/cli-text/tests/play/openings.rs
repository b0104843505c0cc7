//! The tournament opening rules.

use crate::{HUMANS, Home};

#[test]
fn a_rif_opening_with_every_kind_of_mistake() {
    let input = "a1\nh8\nh10\nh9\nh6\ng7\n3\nswap\nh10\ng7 i7 j7\ng7 i7\ng7\nj8\nk8\nj8\nk8\n";
    let out = Home::new().run(&format!("--opening rif --plain {HUMANS}"), input).out;
    let is_empty_row = |line: &&str| line.matches('.').count() == 15;
    insta::assert_snapshot!(Vec::from_iter(out.lines().filter(|line| !is_empty_row(line))).join("\n"));
}

#[test]
fn each_step_of_soosyrv_goes_on_after_a_kill() {
    let home = Home::new();
    let steps = [
        ("h8", "X plays h8"),
        ("i9", "O plays i9"),
        ("i7", "Opening: I7 Hogetsu"),
        ("swap", "Second player takes X."),
        ("g9", "O plays g9"),
        ("2", "First player names 2 fifth moves."),
        ("keep", "Second player takes X."),
        ("h9", "offers h9 for the fifth move."),
        ("h7", "Fifth moves (5): h9 h7"),
        ("h7", "fifth move: h9, h7. First player kept h7."),
        ("j7", "O plays j7"),
    ];
    let mut args = format!("--opening soosyrv-8 --clock 5m+3s {HUMANS}");
    for (typed, answer) in steps {
        let mut game = home.start(&args);
        game.say(typed).see(answer);
        game.kill();
        args = "--resume".to_owned();
    }
    assert_eq!(home.stored_games(), 1);
}

#[test]
fn ten_offers_can_be_typed_on_one_line_in_chinese() {
    let input = "h8\n不换\ni9\n不换\ni7\n不换\ng9\n十打\na1、a2、a3、a4、a5、a6、a7、a8、a9、a10\na3\n";
    let out = Home::new().run(&format!("--lang zh --opening taraguchi-10 {HUMANS}"), input).out;
    for text in ["开局：I7 浦月", "先手方指定五手 10 打。", "留下了 a3。"] {
        assert!(out.contains(text), "no {text} in {out}");
    }
}

#[test]
fn a_board_that_does_not_suit_the_opening_is_refused() {
    let run = Home::new().run("--size 14 --opening pro", "");
    assert!(run.status != 0 && run.err.contains("Pro needs a board with a centre"), "{}", run.err);
}
