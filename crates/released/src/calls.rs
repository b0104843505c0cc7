//! The release's command lines, given to today's programs.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{Home, assert_kept, json_values, parse_values, path};

/// Runs each of the release's calls of the `program` at this path, among copies of the samples. Panics
/// unless each ends with the same status and keeps its JSON.
pub fn assert_calls_work(program: &str) {
    let name = Path::new(program).file_stem().and_then(|name| name.to_str()).expect("a program's path");
    let mut calls = json_values(&path("calls.jsonl"));
    calls.retain(|call| call["program"] == name);
    assert!(!calls.is_empty(), "the release has no program called {name}");
    for call in calls {
        let home = home_with_an_unfinished_game();
        let args = call["args"].as_str().expect("a command line");
        let output = Command::new(program)
            .args(args.split(' '))
            .current_dir(home.path())
            .env("INAROW_HOME", ".")
            .env("LC_ALL", "C")
            .stdin(Stdio::null())
            .output()
            .expect("the program starts");
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert_eq!(Value::from(output.status.code()), call["status"], "{name} {args}: {complaint}");
        if let Some(released) = call.get("json") {
            let command = args.split(' ').next().unwrap_or_default();
            assert_kept(&json!({command: released}), &json!({command: parse_values(&output.stdout)}));
        }
    }
}

fn home_with_an_unfinished_game() -> Home {
    let home = Home::copy_of("");
    let history = home.path().join("games");
    fs::create_dir(&history).expect("a new folder");
    fs::copy(path("files/swap2-begun.json"), history.join("swap2-begun.json")).expect("a copy");
    home
}
