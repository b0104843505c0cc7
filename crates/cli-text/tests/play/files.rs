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
        out.contains("would lose: variations, comments") && out.contains("without the variations"),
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

#[test]
fn a_files_variations_and_notes_are_stepped_through() {
    let home = Home::new();
    let sgf =
        "(;RU[renju]C[Start here];B[hh]C[two\nlines \x1b[2J]LB[ig:a](;W[hg];B[aa])(;W[ig]TR[hh]C[Indirect]))";
    fs::write(home.path().join("a.sgf"), sgf).unwrap();
    let steps = "NEXT\r\n\n2\nnext\ntree\n后退\n7\nh9\nlast\n";
    for (args, start) in
        [("--study --load a.sgf", ""), ("--load a.sgf --o human", "study\n"), (HUMANS, "study a.sgf\n")]
    {
        let out = home.run(args, format!("{start}{steps}")).out;
        let mut rest = out.as_str();
        for part in [
            "  Start here",
            "  two\n  lines \u{fffd}[2J\nLabels: i9 \"a\"\nNext: 1) h9  2) i9",
            "Move 2 of 2, in a variation   X to move\n  Indirect\nMarks: h8 triangle",
            "The line ends here.",
            "1.h8* 2.h9\n  [2.i9*]\n3.a15",
            "There is no next move 7.",
            "Move 3 of 3",
        ] {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in {out}")).1;
        }
    }
    assert!(!home.path().join("studies").exists());
}

#[test]
fn a_move_that_is_tried_is_stored_as_a_study_and_leaves_the_file_alone() {
    let home = Home::new();
    fs::write(home.path().join("club.sgf"), ANNOTATED).unwrap();
    home.run("--study --load club.sgf --index 1", "h8\nc3\ncomment Too far\n");
    assert_eq!(read(&home, "club.sgf"), ANNOTATED);
    let out = home.run(HUMANS, "history\nstudy s1\nh8\nc3\nsave club.sgf --force\nquit\nb2\n").out;
    assert!(
        out.contains("club.sgf, game 1 of 2") && out.contains("  Too far") && out.contains("X plays b2"),
        "{out}"
    );
    assert!(
        read(&home, "club.sgf").contains("(;W[cm]C[Too far])")
            && read(&home, "club.sgf").ends_with(";B[aa])\n")
    );
}

const G: &str = "(;GM[4]SZ[15]RU[renju];B[hh];W[ih];B[jf])";

#[test]
fn notes_come_back_and_can_be_left_behind() {
    let home = Home::new();
    fs::write(home.path().join("a.sgf"), G).unwrap();
    home.run("--study --load a.sgf", "comment one\nsave a.sgf --force\ncomment two\n");
    fs::rename(home.path().join("a.sgf"), home.path().join("b.sgf")).unwrap();
    let mut program = home.start("--study --load b.sgf");
    program.see("earlier notes. Type afresh").see("  two");
    program.say("afresh").see("Type earlier").see("  one").say("earlier").see("  two");
    program.kill();
    assert!(home.run("--study --load b.sgf --lang zh", "旧研究\n").out.contains("  two"));
}

#[test]
fn force_does_not_override_a_change_that_has_not_been_told() {
    let (home, changed) = (Home::new(), G.replace(")", ";W[aa])"));
    fs::write(home.path().join("a.sgf"), G).unwrap();
    let mut program = home.start("--study --load a.sgf");
    program.say("comment mine").see("  mine");
    fs::write(home.path().join("a.sgf"), &changed).unwrap();
    program.say("save a.sgf --force").see("has changed").see("would lose: 1 move").see("save again");
    assert_eq!(read(&home, "a.sgf"), changed);
    program.say("save a.sgf --force").see("Saved a.sgf.");
    assert!(read(&home, "a.sgf").contains("C[mine]"));
    program.kill();
}

#[test]
fn two_programs_on_one_study_keep_their_places_and_undo_their_own_edits() {
    let home = Home::new();
    let [mut a, mut b] = [(); 2].map(|()| home.start("--study --moves h8i9"));
    a.say("last").see("Move 2 of 2");
    b.say("next").say("comment B").see("  B");
    a.say("comment A").see("Move 2 of 2").see("  A");
    b.say("save both.sgf").see("Saved").say("undo").say("save one.sgf").see("Saved");
    assert!(read(&home, "both.sgf").contains(";B[hh]C[B];W[ig]C[A])"));
    assert!(read(&home, "one.sgf").contains(";B[hh];W[ig]C[A])"));
    a.kill();
    b.kill();
}

#[test]
fn study_opens_the_game_in_hand() {
    let home = Home::new();
    fs::write(home.path().join("a.sgf"), G).unwrap();
    let out = home.run(&format!("--load a.sgf {HUMANS}"), "a1\nb2\nstudy\n").out;
    assert!(out.contains("Move 0 of 5"), "{out}");
}

#[test]
fn a_comment_that_would_be_cut_off_is_refused() {
    let out = Home::new().run("--study --moves h8", format!("comment {}\n", "long ".repeat(2000))).out;
    assert!(out.contains("at most 8000 bytes") && !out.contains("long long"), "{out}");
}
