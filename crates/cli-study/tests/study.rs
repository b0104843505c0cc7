//! The program, on files made for the purpose.

use std::fs;

use assert_cmd::Command;
use board_core::{Game, MoveList, Rules};
use records::{History, Record};
use serde_json::{Value, json};
use tempfile::TempDir;

const COLLECTION: &str = "(;GM[4]SZ[9]RU[renju]PB[黑]PW[White]RE[W+R];B[ee]C[good];W[ed](;B[aa])(;B[bb]))\n(;GM[4];B[hh];W[hh])\n(;GM[4];B[hh])";

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.SGF"), COLLECTION).unwrap();
    folder
}

/// The status, stdout and stderr. Stdin is a short game.
fn study(folder: &TempDir, args: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cli-study"));
    command.args(args.split(' ')).current_dir(folder).env("INAROW_HOME", folder.path()).env("LC_ALL", "C");
    let output = command.write_stdin("Piskvorky 20x20, 0:0, 0\r\n1,1,0\r\n-1\r\n").output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// The promised keys of each game.
fn facts(folder: &TempDir, args: &str) -> Vec<Value> {
    let promised = |game: Value| {
        json!(["width", "height", "k", "rule", "moves", "result"].map(|key| game.get(key).unwrap()))
    };
    study(folder, &format!("show --json {args}"))
        .1
        .lines()
        .map(|line| promised(serde_json::from_str(line).unwrap()))
        .collect()
}

#[test]
fn show_names_the_opening_in_any_orientation() {
    let folder = folder();
    let name = |moves: &str| {
        let (_, out, _) = study(&folder, &format!("show --json --moves {moves}"));
        serde_json::from_str::<Value>(&out).unwrap().get("opening_name").cloned().unwrap()
    };
    assert_eq!(["h8i9i7", "h8g7i7j6"].map(name), ["I7 Hogetsu"; 2]);
    assert_eq!(["h8i9", "h8j10i7", "g8h9h7"].map(name), [const { Value::Null }; 3]);
    assert!(study(&folder, "show --moves h8i9i7 --lang zh").1.contains("I7 浦月"));
}

#[test]
fn show_gives_the_board_and_the_facts() {
    let (status, out, err) = study(&folder(), "show games.SGF --index 1");
    assert_eq!(status, 0);
    insta::assert_snapshot!(out + &err);
}

#[test]
fn json_has_a_line_for_each_sound_game_from_any_source() {
    let folder = folder();
    assert_eq!(
        facts(&folder, "games.SGF"),
        [json!([9, 9, 5, "renju", ["e5", "e6", "a9"], "o"]), json!([15, 15, 5, "freestyle", ["h8"], null])]
    );
    assert_eq!(facts(&folder, "- --rule caro"), [json!([20, 20, 5, "caro", ["a20"], null])]);
    assert_eq!(
        facts(&folder, "--size 4x3 --k 2 --moves A1,c3,b1"),
        [json!([4, 3, 2, "freestyle", ["a1", "c3", "b1"], "x"])]
    );
}

#[test]
fn failures_name_the_file_the_place_and_the_cause() {
    let folder = folder();
    for (args, status, message) in [
        ("show games.SGF", 1, "games.SGF: game 2: move 2: h8 is already occupied"),
        ("show games.SGF --index 2 --lang zh", 1, "games.SGF：第 2 局：第 2 手：h8 已经有棋子了"),
        ("show games.SGF --index 4", 2, "has no game 4"),
        ("show games.SGF --size 11", 2, "is played on 9x9"),
        ("show missing.psq", 1, "missing.psq: no such file"),
        ("show", 2, "name one input"),
        ("convert games.SGF all.json", 1, "pick one with --index"),
        ("convert --moves a1 --game tictactoe out.psq", 1, "only five in a row"),
        ("convert --moves a1 out.pdf", 2, "must end in"),
    ] {
        let (actual, _, err) = study(&folder, args);
        assert!(actual == status && err.contains(message), "{args}: {actual} {err}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn convert_says_what_it_drops_and_overwrites_only_when_forced() {
    let folder = folder();
    let (status, _, err) = study(&folder, "convert games.SGF one.psq --index 1");
    assert!(
        status == 0 && err.contains("variations are not kept") && err.contains("comments are not kept"),
        "{err}"
    );
    assert_eq!(study(&folder, "convert games.SGF one.json --index 1"), (0, String::new(), String::new()));
    assert_eq!(study(&folder, "convert one.json one.sgf"), (0, String::new(), String::new()));
    assert_eq!(facts(&folder, "one.sgf"), facts(&folder, "games.SGF --index 1"));
    assert!(
        study(&folder, "convert one.sgf one.txt")
            .2
            .contains("the rules (9x9, 5 in a row, renju) are not kept")
    );

    assert_eq!(study(&folder, "convert - one.txt").0, 1);
    assert_eq!(fs::read_to_string(folder.path().join("one.txt")).unwrap(), "e5e6a9\n");
    assert_eq!(study(&folder, "convert - one.txt --force").0, 0);
    assert_eq!(fs::read_to_string(folder.path().join("one.txt")).unwrap(), "a20\n");

    assert_eq!(study(&folder, "convert games.SGF games.SGF --force").0, 1);
    assert_eq!(fs::read_to_string(folder.path().join("games.SGF")).unwrap(), COLLECTION);
}

#[test]
fn a_diagram_numbers_the_stones() {
    let folder = folder();
    study(&folder, "convert --game tictactoe --moves a1a2b1b2c1 game.svg");
    insta::assert_snapshot!(fs::read_to_string(folder.path().join("game.svg")).unwrap());
}

#[test]
fn history_scores_each_opponent_and_skips_a_damaged_file() {
    let folder = folder();
    assert_eq!(study(&folder, "history").1, "No games are stored yet.\n");
    let history = History::at(folder.path().join("games"));
    let (x_wins, drawn) = ("a1a2b1b2c1", "a1b1c1b2a2a3b3c2c3");
    for (moves, kinds) in [
        (x_wins, ["human", "minimax:4"]),
        (x_wins, ["human", "minimax:4"]),
        (x_wins, ["minimax:4", "human"]),
        (drawn, ["random", "human"]),
        ("a1", ["human", "human"]),
    ] {
        let mut record = Record::starting_now(
            Game::from_moves(Rules::TIC_TAC_TOE, moves.parse::<MoveList>().unwrap()).unwrap(),
        );
        record.players.iter_mut().zip(kinds).for_each(|(player, kind)| player.kind = Some(kind.to_owned()));
        history.create().unwrap().save(&record).unwrap();
    }
    fs::write(history.folder().join("torn.json"), "{\"version\": 1,").unwrap();

    let (status, out, err) = study(&folder, "history");
    assert!(status == 0 && err.contains("torn.json: line 1"), "{err}");
    assert_eq!(out.matches("tic-tac-toe").count(), 5);
    assert!(out.ends_with(
        "Two humans: X won 0, 0 drawn, O won 0, 1 unfinished
Against computer (medium): 2 won, 0 drawn, 1 lost, 0 unfinished
Against computer (random): 0 won, 1 drawn, 0 lost, 0 unfinished\n"
    ));
    assert_eq!(study(&folder, "history --json").1.lines().count(), 5);
}

fn answer(args: &str) -> Value {
    let (status, out, err) = study(&folder(), &format!("{args} --json"));
    assert_eq!(status, 0, "{err}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn analyse_stops_by_itself_at_a_forced_result() {
    let won = answer("analyse --moves h8a1i8a3j8a5 --lines 4");
    assert_eq!((&won["forced"], &won["lines"][0]["plies"]), (&json!("win"), &json!(3)));
    assert!(
        ["g8", "k8"].contains(&won["best"].as_str().unwrap()) && won["lines"].as_array().unwrap().len() == 4
    );
    assert_eq!(answer("analyse --moves h8a1i8a3j8a5k8")["forced"], "loss");
    assert_eq!(answer("analyse --moves h8a1i8a3j8a5k8 --after 2 --time 30ms")["forced"], Value::Null);
    let (status, _, err) = study(&folder(), "analyse --game tictactoe --moves a1a2b1b2c1");
    assert!(status == 1 && err.contains("--after"), "{err}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_best_result_so_far() {
    use std::{
        io::Read,
        process::{Command, Stdio},
    };
    for (args, key, value) in [("analyse", "forced", Value::Null), ("solve", "value", json!("unknown"))] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cli-study"));
        command.args([args, "--game", "gomoku", "--json"]).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stderr.as_mut().unwrap().read_exact(&mut [0]).expect("progress on stderr");
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let result: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        assert!(result[key] == value && result["best"].is_string(), "{result}");
    }
}

#[test]
fn review_names_the_losing_move_in_both_languages() {
    const GAME: &str = "review --moves h8i9h9h10i7j8a1g11f12k7 --time 5ms";
    let review = answer(GAME);
    assert_eq!((&review["losing_move"], review["moves"].as_array().unwrap().len()), (&json!(7), 10));
    let (_, english, _) = study(&folder(), GAME);
    assert!(
        english.contains("a1 leaves O's open three unanswered.")
            && english.ends_with("X lost the game at move 7, a1.\n"),
        "{english}"
    );
    assert!(study(&folder(), &format!("{GAME} --lang zh")).1.contains("a1 没有防住白的活三。"));
    assert_eq!(answer("review --game tictactoe --moves b2a1c1a3a2c2b1b3c3")["losing_move"], Value::Null);
    insta::assert_snapshot!(
        study(&folder(), "review --game tictactoe --moves b2b1a1c3a3c2c1 --threads 1 --time 10s").1
    );
}

#[test]
fn a_foul_in_a_sound_position_is_the_losing_move() {
    let folder = folder();
    fs::write(
        folder.path().join("foul.sgf"),
        "(;GM[4]RU[renju];B[fh];W[aa];B[gh];W[ao];B[hj];W[oa];B[hi];W[oo];B[hh])",
    )
    .unwrap();
    let (_, out, _) = study(&folder, "review foul.sgf");
    assert!(out.contains("h8 is forbidden to X") && out.contains("X lost the game at move 9, h8."), "{out}");
}

#[test]
fn solve_gives_the_value_for_the_side_to_move() {
    let cases = [
        ("--game tictactoe", "draw"),
        ("--game tictactoe --moves b2b1", "win"),
        ("--game tictactoe --moves b2b1a1", "loss"),
        ("--size 6x5 --k 4 --memory 16M", "win"),
        ("--size 5 --k 4 --rule caro --memory 0.5gb", "draw"),
        ("--size 9 --time 20ms", "unknown"),
    ];
    for (args, value) in cases {
        assert_eq!(answer(&format!("solve {args}"))["value"], value, "{args}");
    }
    for (args, cause) in [
        ("--size 3 --memory 1kb", "8MB to"),
        ("games.SGF", "--index"),
        ("--moves h8 --after 2", "has 1 move"),
    ] {
        let (status, _, err) = study(&folder(), &format!("solve {args}"));
        assert!(status == 2 && err.contains(cause), "{err}");
    }
}

#[test]
fn one_node_is_not_plural() {
    let (_, out, _) = study(&folder(), "solve --game tictactoe --moves a1a2b1b2");
    assert!(out.contains("\n1 node in "), "{out}");
}

#[test]
fn show_and_convert_give_the_game_after_some_moves() {
    let folder = folder();
    let sgf = "(;GM[4]SZ[9]RU[0]RE[B+R];B[ee]C[kept];W[dd]LB[aa:a](;B[ff]C[later];W[cc])(;B[gg]))";
    fs::write(folder.path().join("noted.sgf"), sgf).unwrap();
    let (status, shown, _) = study(&folder, "show noted.sgf --after 2");
    assert_eq!(status, 0);
    assert!(
        shown.contains("Moves: e5 d6\nNo result") && shown.contains("kept") && !shown.contains("later"),
        "{shown}"
    );

    for (after, stones) in [(0, 0), (2, 2), (4, 4)] {
        study(&folder, &format!("convert noted.sgf {after}.svg --after {after}"));
        study(&folder, &format!("convert noted.sgf {after}.sgf --after {after}"));
        let read =
            |extension| fs::read_to_string(folder.path().join(format!("{after}.{extension}"))).unwrap();
        // A row and a column have that number too.
        assert_eq!(read("svg").matches(">2<").count(), 2 + usize::from(stones >= 2));
        assert_eq!(read("sgf").contains("RE[B+R]"), stones == 4);
        assert_eq!(read("sgf").contains("LB[aa:a]"), stones >= 2);
    }
    let (status, _, complaint) = study(&folder, "show noted.sgf --after 5");
    assert_eq!((status, complaint.lines().last()), (2, Some("--after cannot be 5: the game has 4 moves")));
}

#[test]
fn the_puzzles_are_an_sgf_collection_of_set_up_positions() {
    let (status, sgf, _) = study(&folder(), "puzzles");
    let read = records::read(sgf.as_bytes(), records::Format::Sgf, records::ReadOptions::default()).unwrap();
    assert_eq!((status, read.len()), (0, ::study::Puzzle::all().len()));
    for (record, puzzle) in read.into_iter().zip(::study::Puzzle::all()) {
        let record = record.unwrap();
        assert_eq!((record.game.start(), record.game.move_count()), (puzzle.game().position(), 0));
    }
    assert_eq!(sgf.matches("PL[").count(), ::study::Puzzle::all().len());
}
