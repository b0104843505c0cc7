//! What a newcomer meets: the menu's memory, the rules, the coach, the puzzles, and the ways back from a loss.

use std::fs;

use study::Puzzle;

use crate::Home;

/// O has an open three in row 9, and the computer will not overlook it.
const THREATENED: &str = "--game gomoku --o minimax:6 --moves h8h9i8g9g7i9";
/// From the menu: tic-tac-toe against level 8, which starts.
const HOPELESS: &str = "4\n8\n5\n2\n1\n";

pub fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{rest}")).1
    });
}

#[test]
fn the_menu_starts_easy_and_remembers_but_game_options_keep_their_defaults() {
    let home = Home::new();
    assert_in_order(&home.run("", "2\n5\n4\n3\n14\n").out, &["Level: easy", "Level: casual", "难度：休闲"]);
    assert_in_order(&home.run("", "1\n").out, &["游戏：连珠", "15x15，连 5 子，连珠", "白：电脑（休闲）"]);
    assert_in_order(&home.run("--k 3 --size 3", "").out, &["3x3", "O: computer (medium)"]);
    home.run("--lang en --no-save", "4\n8\n");
    assert_in_order(&home.run("--lang en", "").out, &["Game: renju", "Level: casual"]);
    assert!(home.run("", "").out.contains("Game: renju"));
}

#[test]
fn damaged_settings_cost_only_themselves() {
    let home = Home::new();
    home.run("", "1\nb2\nquit\n");
    let path = home.path().join("settings.json");
    fs::write(&path, "\u{feff}{\"game\": 7, \"level\": \"MINIMAX:5\", \"opponent\": \"pbrain:rm\"}\r\n")
        .unwrap();
    let partly = home.run("", "");
    assert_in_order(&partly.out, &["Game: tic-tac-toe", "Opponent: computer", "Level: hard"]);
    assert!(partly.err.contains("cannot be read"));
    for damage in [&b"{\"level\": \"mini"[..], b"", b"[]", b"\xff\xfe\x00"] {
        fs::write(&path, damage).unwrap();
        let run = home.run("", "6\n");
        assert!(run.err.contains("settings.json cannot be read"), "{}", run.err);
        assert_in_order(&run.out, &["Level: easy", "X to move"]);
        assert_eq!((run.status, home.run("", "").err.as_str()), (0, ""));
    }
}

#[test]
fn a_run_of_three_suggests_another_level_even_across_sittings() {
    let home = Home::new();
    assert!(!home.run("", "1\nresign\nundo\nresign\n1\nresign\n").out.contains("running"));
    assert!(!home.run("--o minimax:2", "resign\n").out.contains("running"));
    let third = home.run("", "1\nresign\n15\n").out;
    assert_in_order(&third, &["lost 3 games running", "15  Play at very easy", "O: computer (very easy)"]);
}

#[test]
fn after_a_loss_the_menu_undoes_and_goes_back_to_the_losing_move() {
    let home = Home::new();
    let mut game = home.start("--seed 1");
    game.say(HOPELESS).see("X plays b2");
    game.say("b1\na2\nc2\nb3").see("The computer wins");
    game.say("undo").see("Took back 2 moves.").say("resign").see("You resigned.");
    game.say("retry").see("The game was lost at move 2.");
    game.kill();
}

#[test]
fn a_win_against_the_computer_is_yours_in_both_languages() {
    let game = "--game gomoku9 --o random --moves a1a9b1b9c1c9d1d9";
    assert!(Home::new().run(game, "e1\n").out.contains("You win after 9 moves!"));
    let chinese = Home::new().run(&format!("{game} --lang zh"), "e1\n").out;
    assert!(
        chinese.contains("你赢了，共 9 手。")
            && chinese.contains("[黑]|[黑]")
            && !chinese.contains(['X', 'O'])
    );
    let small = Home::new().run("--game tictactoe --o human --moves b2a1 --lang zh", "hint\n").out;
    assert!(small.contains("轮到 X：") && !small.contains(['黑', '白']), "{small}");
}

#[test]
fn the_rules_are_those_of_the_game_at_hand() {
    let rules = |options: &str| Home::new().run(&format!("{options} --o human --plain"), "rules\n").out;
    let explained = rules("--game renju --opening swap2");
    let guide = &explained[explained.rfind("15x15").unwrap()..explained.rfind("Swap2:").unwrap()];
    insta::assert_snapshot!(guide.trim_end());
    assert!(
        rules("--game caro").contains("O X X X X X O") && !rules("--game tictactoe").contains("longer line")
    );
    assert!(!rules("--size 7x3 --k 4").contains("column     "));
}

#[test]
fn the_coach_names_a_threat_explains_a_mistake_and_shows_its_line() {
    let run = Home::new().run(THREATENED, "coach\na1\nline\nundo\ncoach off\na1\n");
    let (coached, alone) = run.out.split_once("The coach is off.").unwrap();
    let parts = [
        "Coach: O has an open three (g9 h9 i9), and threatens an open four at f9 or j9.",
        "Coach: a1 leaves O's open three unanswered. O wins by",
        "Coach: O has an open four",
        "Type undo to take it back",
        "\n 1  1  .",
        "Took back 2 moves.",
    ];
    assert_in_order(coached, &parts);
    assert!(!alone.contains("Coach"));
    for opponent in ["--o human", "--host"] {
        let run =
            Home::new().run(&format!("--game gomoku --moves h8h9i8g9g7i9 --coach {opponent}"), "coach\n");
        assert!(run.out.contains("only for games against the computer") && !run.out.contains("Coach:"));
    }
}

#[test]
fn the_course_is_worked_through_and_progress_is_stored() {
    let home = Home::new();
    let answers = |puzzle: &Puzzle| {
        String::from_iter(puzzle.solution().iter().step_by(2).map(|point| format!("{point}\n")))
    };
    let course = Vec::from_iter(Puzzle::all()[..12].iter().map(answers)).join("\n");
    let run = home.run("--puzzle", course);
    assert_eq!(run.out.matches("Solved!").count(), 12);
    assert_in_order(&run.out, &["Lesson 1 of 12", "Lesson 7 of 12: four and three", "12 of 1200 solved"]);

    let run = home.run("", "puzzles\nhint\nhint\nhint\nhint\no15\nz9\npuzzle 0\nquit\n");
    let parts = ["grade 2 of 10", "Hint: the move makes", "in row", "Hint: play", "The solution is", "o15 "];
    assert_in_order(&run.out, &parts);
    assert_in_order(&run.out, &["the position again", "z9 is off the board", "from 1 to 1200", "Choose:"]);
    assert_eq!(home.run("--puzzle 1201", "").status, 2);
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_a_review_after_its_provisional_verdict_and_the_study_goes_on() {
    let home = Home::new();
    let mut study = home.start("--study --moves h8i9h9h10i7j8a1g11f12k7");
    study.say("review").see(" 50% ---").see("Provisional: X was lost after move 7").see("Ctrl-C stops");
    let interrupt = format!("kill -INT {}", study.0.id());
    std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
    study.see("a1 leaves O's open three").see("Provisional: X was lost").see("Move 7 of 10");
    study.kill();
}
