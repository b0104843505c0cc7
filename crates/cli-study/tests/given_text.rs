//! `--moves` with more than plain moves.

#[path = "../../study/tests/study/pasted_texts.rs"]
mod pasted_texts;

use std::{fs, process::Command};

use pasted_texts::*;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run(folder: &TempDir, args: &str, text: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cli-study"));
    command.args(args.split(' ')).arg(text).current_dir(folder);
    let output = command.env("INAROW_HOME", folder.path()).env("LC_ALL", "C").output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn json_of(run: &Run) -> Value {
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}{}", run.out, run.err))
}

#[test]
fn a_text_is_shown_as_a_file_of_that_content_is() {
    let folder = tempdir().unwrap();
    let one_line = PLAYOK.replace("\r\n", " ");
    for text in
        [LINK, &one_line, PROBLEMS, "Black: h8 h9 White: g7", "F8{G8}{G9}", "h8 i9 -- j9", "h8 i9 resign"]
    {
        fs::write(folder.path().join("text"), text).unwrap();
        for options in ["show", "show --json --rule renju"] {
            let (given, filed) =
                (run(&folder, &format!("{options} --moves"), text), run(&folder, options, "text"));
            assert_eq!(given.status, 0, "{text}: {}", given.err);
            assert_eq!((given.out, given.err.replace("--moves", "text")), (filed.out, filed.err), "{text}");
        }
    }
    assert!(run(&folder, "show --moves", LINK).err.contains("freestyle is assumed"));
    assert_eq!(run(&folder, "show --moves", "h8 i9").err, "");
}

#[test]
fn a_text_is_converted_whatever_the_encoding_of_files_is() {
    let folder = tempdir().unwrap();
    for (text, kept) in [(PLAYOK, "PB[白桦]"), (COPIED_SGF, "C[浦月]")] {
        assert_eq!(run(&folder, "convert out.sgf --force --encoding big5 --moves", text).status, 0);
        let written = fs::read_to_string(folder.path().join("out.sgf")).unwrap();
        assert!(written.contains(kept), "{written}");
    }
}

#[test]
fn every_command_works_on_the_texts_position() {
    let folder = tempdir().unwrap();
    let set_up = "Black: a1 a2 White: b1 b2";
    for command in ["solve", "analyse"] {
        let answer = run(&folder, &format!("{command} --json --game tictactoe --moves"), set_up);
        assert_eq!(json_of(&answer)["best"], "a3", "{command}");
    }
    let review = run(&folder, "review --json --game tictactoe --moves", "a1 c3 a3 a2 c1 resign");
    assert_eq!(json_of(&review)["losing_move"], 2);
    let picked = run(&folder, "analyse --json --time 10ms --index 2 --moves", PROBLEMS);
    assert_eq!(json_of(&picked)["to_move"], "o");

    fs::write(folder.path().join("games.txt"), "d4 k9 g7 h8 a1").unwrap();
    for text in [LINK, "Black: g7 d4 White: h8 k9"] {
        let found = run(&folder, "explore games.txt --json --moves", text);
        assert_eq!(json_of(&found)["next"][0]["move"], json!("a1"), "{text}");
        assert!(found.err.contains("--moves: "), "{}", found.err);
    }
}

#[test]
fn a_text_that_cannot_be_used_is_a_wrong_call() {
    let cases = [
        ("show", "h8 oops i9", "line 1: cannot read \"oops\""),
        ("show", NUMBERED_LINK, "number"),
        ("show", "h8 h8 1-0", "h8 is already occupied"),
        ("show --size 9", LINK, "--moves is played on 15x15"),
        ("show --index 1", "h8 i9", "--index"),
        ("solve", PROBLEMS, "--moves holds 2 games; pick one with --index"),
        ("explore", PROBLEMS, "only one position"),
    ];
    for (args, text, cause) in cases {
        let refused = run(&tempdir().unwrap(), &format!("{args} --moves"), text);
        assert_eq!((refused.status, refused.out.as_str()), (2, ""), "{text}");
        assert!(refused.err.contains(cause), "{text}: {}", refused.err);
    }
}

#[test]
fn a_format_that_is_only_read_is_not_written() {
    let folder = tempdir().unwrap();
    let refused = run(&folder, "convert out.rif --moves", "h8");
    assert_eq!(refused.status, 2);
    assert!(refused.err.contains("must end in .json"), "{}", refused.err);
}

#[test]
fn a_link_that_holds_a_renju_game_is_explored_only_as_renju() {
    let folder = tempdir().unwrap();
    let link = "playok.com/p/?g=gm.W0JsYWNrICJhIl0KMS4gaDggLS0gMi4gaTkgMC0x";
    fs::write(folder.path().join("link.txt"), link).unwrap();
    for (game, counted, left_out) in [("gomoku", 0, 1), ("renju", 1, 0)] {
        let found = json_of(&run(&folder, "explore link.txt --json --game", game));
        assert_eq!((&found["games"], &found["left_out"]), (&json!(counted), &json!(left_out)), "{game}");
    }
}
