//! The study board's typed commands, beside those that the scenarios try.

use std::fs;

use super::Home;

/// What is printed for the last of the `commands`.
fn last_answer(home: &Home, args: &str, commands: &str) -> String {
    let run = home.run(&format!("--study {args}"), commands.replace("; ", "\n") + "\n");
    assert_eq!(run.status, 0, "{}", run.err);
    run.out.rsplit("Study: \n").nth(1).unwrap().trim().to_owned()
}

fn answer(args: &str, commands: &str) -> String {
    last_answer(&Home::new(), args, commands)
}

#[test]
fn the_editor_arranges_the_stones_as_the_board_is_drawn() {
    let after = |args: &str, edits: &str| answer(args, &format!("put x a1; put o b1; {edits}; moves"));
    let small = "--size 5 --k 4";
    assert_eq!(after(small, "mirror"), "e1d1");
    assert_eq!(after(small, "flip"), "a5b5");
    assert_eq!(after(small, "shift down; shift right"), "b2c2");
    assert_eq!(after("--game gomoku", "shift up"), "a2b2");
    assert_eq!(after(small, "rotate; rotate"), "e5d5");
    assert_eq!(after(small, "remove b1"), "a1");
    assert_eq!(after(small, "clear; 摆子 黑 Ｃ３"), "c3");
    assert!(answer(small, "put x a1; turn x").contains("X to move"));
    assert!(answer(small, "put x a1; shift up").contains("off the board"));
}

#[test]
fn labels_marks_and_comments_are_written_and_removed() {
    let notes = "h8; label i9 Best Move; mark g7 square; mark g8; comment Hello";
    let shown = answer("--game gomoku", notes);
    for part in ["Labels: i9 \"Best Move\"", "g7 square", "g8 triangle", "  Hello"] {
        assert!(shown.contains(part), "{shown}");
    }
    let bare =
        answer("--game gomoku", &format!("{notes}; label i9; mark g7 square; mark g8 triangle; uncomment"));
    assert!(!bare.contains("Labels") && !bare.contains("Marks") && !bare.contains("Hello"), "{bare}");
    assert!(answer("--game gomoku", "h8; pass; tree").ends_with("[2.pass]"));
    assert!(answer("--game gomoku", "label nowhere").starts_with("Type next"));
}

#[test]
fn a_line_of_the_analysis_is_shown_and_added_only_at_its_own_position() {
    let won = "--game tictactoe --moves a1b1b2c1 --time 50ms";
    assert!(answer(won, "last; analyse; add; tree").ends_with("[5.c3]"));
    assert!(answer(won, "last; analyse; line 1").contains("| 1"));
    assert!(answer(won, "last; analyse; back; add").starts_with("Type analyse first"));
}

#[test]
fn a_reviews_mistakes_are_stepped_through() {
    let lost = "--game tictactoe --moves a1b1b2c3a2c2a3";
    assert!(answer(lost, "review; first; mistake").contains("Move 2 of 7"));
    assert!(answer(lost, "review; first; mistake; better; moves").starts_with("a1b2"));
}

#[test]
fn a_files_other_games_and_rules_are_reached() {
    let home = Home::new();
    fs::write(home.path().join("two.txt"), "h8i9j10\nh8h9\n").unwrap();
    let ask = |commands| last_answer(&home, "--load two.txt --index 1", commands);
    assert_eq!(ask("game next; last; moves"), "h8h9");
    assert_eq!(ask("game back"), "There is no other game that way.");
    assert!(ask("rule next").starts_with("Read as standard."));
    assert_eq!(ask("h8; explore; explore 2; next; moves"), "h8h9");
    assert_eq!(ask("explore 1"), "The explorer lists no game 1 here.");
}

#[test]
fn a_stored_study_is_deleted_only_after_a_yes() {
    let home = Home::new();
    last_answer(&home, "--game gomoku", "h8");
    let studies = || fs::read_dir(home.path().join("studies")).unwrap().count();
    assert!(home.run("", "delete s1\nh8\n").out.contains("The study is kept."));
    assert_eq!(studies(), 1);
    assert!(home.run("", "delete s1\nyes\n").out.contains("The study is deleted."));
    assert_eq!(studies(), 0);
}

#[test]
fn playing_on_faces_the_level_of_the_menu_if_there_is_one() {
    assert!(Home::new().run("", "study\nb2\nplay o\n").out.contains("X: computer (easy)"));
    assert!(Home::new().run("--study --game tictactoe", "b2\nplay o\n").out.contains("X: computer (medium)"));
}

#[test]
fn a_study_of_the_empty_board_is_listed_by_its_moves_until_it_is_named() {
    let home = Home::new();
    home.run("--study --game gomoku", "h8\ni9\n");
    assert!(home.run("--o human", "history\n").out.contains(" h8 i9\n"));
    home.run("--study --game gomoku", "name 花月 Kagetsu\n");
    assert!(home.run("--o human", "history\n").out.contains(" 花月 Kagetsu\n"));
}
