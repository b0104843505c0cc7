//! The best moves, the defences, balancing and blocks.

use std::collections::BTreeSet;

use crate::{BOTH, OPEN_FOUR, OPEN_THREE, QUIET, Version, list};

fn first_point(line: &str) -> &str {
    line.split(' ').next().unwrap()
}

#[test]
fn the_best_moves_come_with_their_winning_chances() {
    let replies = Version::New.ask(20_000, QUIET, "info nbestsym 0|yxnbest 3");
    assert_eq!(replies.last(6, "INFO PV "), ["0", "DONE", "1", "DONE", "2", "DONE"]);
    assert_eq!(replies.last(3, "INFO NUMPV "), ["3"; 3]);
    let chances = replies.last(3, "INFO WINRATE ").into_iter().map(|chance| chance.parse::<f32>().unwrap());
    assert!(chances.rev().is_sorted());
    let points = Vec::from_iter(replies.last(3, "INFO BESTLINE ").into_iter().map(first_point));
    assert_eq!(BTreeSet::from_iter(&points).len(), 3);
    assert_eq!(replies.only_move(), points[0]);
}

#[test]
fn marks_and_chances_come_only_when_asked_for() {
    for (detail, has_marks, has_chances) in [(0, false, false), (1, true, false), (2, false, true)] {
        let replies = Version::New.ask(1_000, QUIET, &format!("info show_detail {detail}|yxnbest 2"));
        assert_eq!(!replies.after("MESSAGE REALTIME").is_empty(), has_marks);
        assert_eq!(!replies.after("INFO").is_empty(), has_chances);
    }
}

#[test]
fn a_line_is_named_as_the_board_labels_it() {
    let script = "start 20 6|yxboard|1,16,1|2,16,1|3,16,1|4,16,1|5,16,2|done|yxnbest 1";
    let replies = Version::Old.run(1_000, script);
    assert_eq!(replies.only_move(), "0,16");
    assert_eq!(replies.last(4, "MESSAGE REALTIME "), ["REFRESH", "VAL 29999", "PV Q6", "BEST 0,16"]);
}

#[test]
fn every_move_but_the_defences_is_marked_as_lost() {
    for version in BOTH {
        let replies = version.ask(200_000, OPEN_THREE, "yxsearchdefend");
        let lost = replies.after("MESSAGE REALTIME LOSE ");
        assert!(lost.len() >= 218 && lost.len() == BTreeSet::from_iter(&lost).len());
        assert!(["7,5", "7,9"].contains(&replies.only_move()));
    }
    // With white stones near the three, neither block is refuted this soon.
    let replies = Version::New.ask(100_000, "7,6 6,7 7,7 8,7 7,8", "yxsearchdefend");
    let summary = replies.after("MESSAGE 2 of 220 moves are not known to lose: ")[0];
    assert_eq!(BTreeSet::from_iter(summary.split(' ')), BTreeSet::from(["F8", "J8"]));
}

#[test]
fn a_balance_comes_near_its_target() {
    for (command, stones) in [("yxbalanceone", 1), ("yxbalancetwo", 2)] {
        for target in [0, -200] {
            let commands = format!("INFO max_depth 2|{command} {target}");
            let replies = Version::New.ask(10_000_000, "7,7 6,8", &commands);
            assert_eq!(replies.only_move().split(' ').count(), stones);
            assert!(replies.logged("score").abs_diff(target) < 60, "{command} {target}: {replies:?}");
        }
    }
}

#[test]
fn the_engine_keeps_the_stones_that_each_version_plays_of_a_balance() {
    for (version, stones) in [(Version::Old, 1), (Version::New, 2)] {
        let take_backs: String =
            (0..225).map(|index| format!("|takeback {},{}", index / 15, index % 15)).collect();
        let replies = version.ask(60_000, QUIET, &format!("yxbalancetwo 0{take_backs}"));
        assert_eq!(replies.moves()[0].split(' ').count(), stones);
        assert_eq!(replies.after("ERROR no stone").len(), 225 - 3 - stones);
    }
}

#[test]
fn a_blocked_move_is_not_played_until_it_is_freed() {
    for version in BOTH {
        let answer = |blocks: &str| {
            let script = format!("{blocks}|{}|yxnbest 1", version.position(OPEN_FOUR));
            version.run(2_000, &script).only_move().to_owned()
        };
        let both = list("yxblock", "7,4 7,9");
        assert_eq!(answer(&list("yxblock", "7,4")), "7,9");
        assert!(!["7,4", "7,9"].contains(&answer(&both).as_str()));
        assert_eq!(answer(&format!("{both}|{}", list("yxblockundo", "7,4"))), "7,4");
        assert!(["7,4", "7,9"].contains(&answer(&format!("{both}|yxblockreset")).as_str()));
    }
}

#[test]
fn a_blocked_path_bars_its_last_move_only_after_the_others() {
    let blocks = list("yxblockpath", &format!("{OPEN_FOUR} 7,4"));
    assert_eq!(Version::New.ask(2_000, OPEN_FOUR, &format!("{blocks}|yxnbest 1")).only_move(), "7,9");
    let elsewhere = OPEN_FOUR.replace("14,14", "7,9");
    assert_eq!(Version::New.ask(2_000, &elsewhere, &format!("{blocks}|yxnbest 1")).only_move(), "7,4");
}

#[test]
fn a_blocked_reply_changes_the_best_move() {
    // Black's four on 7,8 has one answer, 7,9. Without that answer it wins.
    let moves = "7,5 7,4 7,6 6,6 7,7 8,6";
    let path = format!("{moves} 7,8 7,9");
    let (block, undo) = (list("yxblockpath", &path), list("yxblockpathundo", &path));
    let replies = Version::New.ask(20_000, moves, &format!("{block}|yxnbest 2"));
    assert_eq!((replies.only_move(), replies.last(2, "INFO EVAL ")[0]), ("7,8", "+M3"));
    for lift in [undo.as_str(), "yxblockpathreset"] {
        let replies = Version::New.ask(20_000, moves, &format!("{block}|{lift}|yxnbest 1"));
        assert_ne!(replies.last(1, "INFO EVAL "), ["+M3"]);
    }
}

#[test]
fn too_many_blocked_paths_are_refused() {
    let point = |index: usize| format!("{},{}", index / 15, index % 15);
    let paths =
        (0..10_001).map(|index| list("yxblockpath", &[index / 225, index % 225].map(point).join(" ")));
    let replies = Version::New.run(1_000, &Vec::from_iter(paths).join("|"));
    assert_eq!(replies.0, ["ERROR at most 10000 lines can be blocked"]);
}
