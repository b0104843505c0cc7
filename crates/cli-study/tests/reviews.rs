//! Reviews at their usual strength, which take some seconds each.

use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

/// Every move in place of the twelfth loses, though f10 there takes a long search to refute.
const GAME: &str = "h8h10g11g9f8g8e9g7g6i10f7j10g10j11e8h9k12d9f9k10l10f10d7h11c6";

fn start(options: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cli-study"));
    command.args(["review", "--moves", GAME, "--json", "--lang", "en"]).args(options);
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn result_of(child: Child) -> Value {
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

/// The numbers of the moves that lose and have a better one that does not win by force.
fn with_better_moves(review: &Value) -> Vec<&Value> {
    let moves = review["moves"].as_array().unwrap().iter();
    let bettered = moves.filter(|entry| entry["better"].is_string() && entry["missed_win"].is_null());
    bettered.map(|entry| &entry["number"]).collect()
}

#[test]
fn a_review_looks_earlier_where_no_move_survives_and_repeats_with_any_threads() {
    let [one, three] = ["1", "3"].map(|threads| start(&["--threads", threads])).map(result_of);
    assert_eq!(one, three);
    assert_eq!((&one["losing_move"], &one["provisional"]), (&json!(10), &json!(false)));
    assert_eq!(with_better_moves(&one), [10]);
}

#[cfg(unix)]
#[test]
fn a_provisional_verdict_comes_first_and_a_stopped_review_calls_no_move_better() {
    use std::io::{BufRead, BufReader};

    // With this much time the test of a better move takes far longer than the signal does.
    let mut child = start(&["--time", "100ms", "--threads", "1"]);
    let progress = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let shown =
        Vec::from_iter(progress.take_while(|line| !line.starts_with("Provisional: O was lost after move")));
    assert!(shown.iter().any(|line| line.starts_with(" 50% ---")), "{shown:?}");
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let review = result_of(child);
    assert!(
        review["provisional"] == true && review["conclusion"].as_str().unwrap().starts_with("Provisional: ")
    );
    assert!(with_better_moves(&review).is_empty(), "{review}");
}
