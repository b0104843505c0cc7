//! Yixin-Board waits for exactly one move line, whatever has happened.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::{BOTH, QUIET, Version, is_move_line, list, serve};

const SEARCHES: [&str; 4] = ["yxnbest 3", "yxsearchdefend", "yxbalanceone 0", "yxbalancetwo 0"];

fn assert_plays(line: &str) {
    let is_vacant = |point: &str| !point.contains('-') && !QUIET.split(' ').any(|stone| stone == point);
    assert!(line.split(' ').all(is_vacant), "{line}");
}

#[test]
fn a_search_without_limits_ends_on_a_stop_or_with_the_input() {
    let blocked_reply = list("yxblockpath", &format!("{QUIET} 8,8 6,6"));
    for (version, blocks) in [(Version::Old, ""), (Version::New, blocked_reply.as_str())] {
        for search in SEARCHES {
            for ending in ["yxstop|yxstop", "", "end"] {
                let position = version.position(QUIET);
                assert_plays(
                    serve(&format!("{}|{blocks}|{position}|{search}|{ending}", version.launch(None)))
                        .only_move(),
                );
            }
        }
    }
}

#[test]
fn a_search_shows_its_work_until_it_is_stopped() {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_pbrain-inarow"))
        .arg("--force-utf8")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let script = format!("{}|{}|yxnbest 2", Version::New.launch(None), Version::New.position(QUIET));
    writeln!(input, "{}", script.replace('|', "\n")).unwrap();
    for mark in ["REFRESH", "BEST", "INFO WINRATE", "POS", "REALTIME DONE", "REFRESH"] {
        assert!(
            lines.by_ref().take_while(|line| !is_move_line(line)).any(|line| line.contains(mark)),
            "{mark}"
        );
    }

    // As many lines as one `blockpath except` sends must not hide the stop.
    let paths = format!("{}|", list("yxblockpath", QUIET)).repeat(483);
    writeln!(input, "{}yxstop", paths.replace('|', "\n")).unwrap();
    assert_plays(&lines.find(|line| is_move_line(line)).unwrap());
    drop(input);
    assert_eq!(lines.next(), None);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn with_every_move_blocked_it_still_moves() {
    let points = Vec::from_iter((0..225).map(|index| format!("{},{}", index / 15, index % 15)));
    let blocks = list("yxblock", &points.join(" "));
    for search in SEARCHES {
        let replies = Version::New.ask(2_000, QUIET, &format!("{blocks}|{search}"));
        assert_eq!(replies.after("MESSAGE every move is blocked").len(), 1);
        assert_plays(replies.only_move());
    }
}

#[test]
fn a_bad_setting_is_reported_and_the_search_goes_on() {
    for search in SEARCHES {
        let replies = Version::New.ask(2_000, QUIET, &format!("INFO max_node many|{search}"));
        assert_eq!(replies.after("ERROR cannot read INFO").len(), 1);
        assert_plays(replies.only_move());
    }
}

#[test]
fn where_no_move_can_be_made_the_move_is_off_the_board() {
    let won = "7,5 0,0 7,6 0,2 7,7 0,4 7,8 0,6 7,9";
    for version in BOTH {
        for (moves, before) in
            [(won, ""), ("7,7 7,7", ""), ("7,7 15,15", ""), (QUIET, "INFO rule 5"), (QUIET, "start 99")]
        {
            for search in SEARCHES.into_iter().chain(["turn 7,7", "yxswap2step2"]) {
                let replies = version.ask(2_000, moves, &format!("{before}|{search}"));
                assert_eq!(replies.only_move(), "-1,-1", "{moves} {before} {search}");
                assert!(!replies.after("ERROR").is_empty());
            }
        }
        for search in ["yxnbest", "yxbalanceone level", "board|7,7,9|done"] {
            assert_eq!(version.ask(2_000, QUIET, search).only_move(), "-1,-1");
        }
    }
}

#[test]
fn the_last_vacant_point_answers_every_search() {
    let stones =
        (0..24).map(|index| format!("{},{},{}|", index / 5, index % 5, 1 + (index % 5 / 2 + index / 5) % 2));
    let position = format!("start 5|yxboard|{}done", String::from_iter(stones));
    for search in SEARCHES {
        assert_eq!(Version::New.run(2_000, &format!("{position}|{search}")).only_move(), "4,4");
    }
}
