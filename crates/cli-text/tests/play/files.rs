//! Saving a game that came from a file.

use std::fs;

use crate::{HUMANS, Home};

const ANNOTATED: &str = include_str!("../../../records/tests/data/inputs/annotated.sgf");

fn read(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap()
}

#[test]
fn a_loaded_game_is_saved_as_it_was_until_a_move_is_played() {
    let home = Home::new();
    fs::write(home.path().join("club.sgf"), ANNOTATED).unwrap();
    for (args, load) in [("--load club.sgf --index 1", ""), (HUMANS, "load club.sgf 1\n")] {
        let out = home.run(args, format!("{load}save one.sgf --force\nsave club.sgf --force\n")).out;
        assert!(out.contains("Comment on move 1: my note") && out.contains("only game 1 of the 2"), "{out}");
        let one = read(&home, "one.sgf");
        assert!(
            one.contains("PB[Li]") && one.contains("TR[hh]") && !one.contains("PW[") && !one.contains("DT[")
        );
        assert!(read(&home, "club.sgf").starts_with(&one) && read(&home, "club.sgf").ends_with(";B[aa])\n"));
    }

    let before = read(&home, "club.sgf");
    let out =
        home.run(&format!("--load club.sgf --index 1 {HUMANS}"), "a1\nsave club.sgf\nsave on.sgf\n").out;
    assert!(
        out.contains("would lose: other games, variations") && out.contains("without the variations"),
        "{out}"
    );
    assert_eq!(read(&home, "club.sgf"), before);
    assert!(read(&home, "on.sgf").contains("PB[human]"));
}

#[test]
fn many_comments_are_only_counted() {
    let home = Home::new();
    let moves: String = "abcdefghijkl"
        .chars()
        .zip("BW".chars().cycle())
        .map(|(x, side)| format!(";{side}[{x}a]C[9ms]"))
        .collect();
    fs::write(home.path().join("a.sgf"), format!("({moves})")).unwrap();
    let out = home.run("--load a.sgf", "").out;
    assert!(out.contains("has 12 comments") && !out.contains("9ms"), "{out}");
}

#[test]
fn the_encoding_applies_to_every_file_that_is_opened() {
    let home = Home::new();
    fs::write(home.path().join("a.sgf"), b"(;PB[Jos\xe9];B[hh];W[ig])").unwrap();
    let run = home.run("--load a.sgf", "save a.sgf --force\n");
    assert!(run.err.contains("--encoding") && run.out.contains("not replaced"), "{}", run.out);
    home.run(&format!("--encoding latin1 {HUMANS}"), "load a.sgf\nsave a.sgf --force\n");
    assert!(read(&home, "a.sgf").contains("PB[José]"));
}
