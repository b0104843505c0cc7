//! `pbrain-inarow`, spoken to as managers speak.

use std::{
    io::{BufRead, BufReader, Cursor, Write},
    process::{Command, Stdio},
};

use proptest::{prelude::*, test_runner::RngSeed};

/// The replies to a script, without messages. `|` stands for a line's end.
fn replies(script: &str) -> Vec<String> {
    let mut output = Vec::new();
    pbrain::serve(Cursor::new(format!("INFO max_node 500|{script}").replace('|', "\r\n")), &mut output)
        .unwrap();
    String::from_utf8(output)
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with("MESSAGE "))
        .map(String::from)
        .collect()
}

fn first_words(script: &str) -> String {
    let word = |line: &String| {
        if line.starts_with(char::is_numeric) {
            "move".to_owned()
        } else {
            line.split(' ').next().unwrap().to_owned()
        }
    };
    replies(script).iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The engine's stones would make six on 3,0 and the opponent's five on 4,5.
const SIX_OR_BLOCK: &str = "BOARD|0,0,1|0,5,2|1,0,1|1,5,2|2,0,1|2,5,2|4,0,1|3,5,2|5,0,1|9,9,2|DONE";

#[test]
fn the_rule_may_come_after_start() {
    for (rule, reply) in [(0, "3,0"), (1, "4,5"), (4, "4,5"), (8, "3,0"), (9, "4,5")] {
        assert_eq!(replies(&format!("START 15|INFO rule {rule}|{SIX_OR_BLOCK}")), ["OK", reply]);
    }
}

#[test]
fn the_numbers_of_stones_tell_the_engine_its_side() {
    let as_white = SIX_OR_BLOCK.replace("BOARD", "BOARD|12,12,2");
    assert_eq!(replies(&format!("START 15|INFO rule 4|{as_white}")), ["OK", "3,0"]);
}

#[test]
fn a_game_as_piskvork_plays_it() {
    let script = "ABOUT|START 20|INFO folder C:\\a b|INFO game_type 1|BEGIN|TURN 0,0|RESTART|PLAY 1,1|TAKEBACK 1,1|TURN 1,1|END|ABOUT";
    assert_eq!(first_words(script), "name=\"inarow\", OK move move OK move OK move");
    assert_eq!(replies("start 15||begin"), ["OK", "7,7"]);
}

#[test]
fn x_runs_along_the_width_of_a_rectangle() {
    assert_eq!(replies("RECTSTART 20,6|BOARD|19,0,1|19,1,1|19,2,1|19,3,1|DONE"), ["OK", "19,4"]);
    // Yixin-Board gives the width first but writes the row first.
    assert_eq!(replies("yxshowinfo|start 20 6|board|0,19,1|1,19,1|2,19,1|3,19,1|done"), ["OK", "4,19"]);
}

#[test]
fn yixin_board_gets_its_forbidden_points() {
    let board =
        "yxboard|5,8,1|0,0,2|6,8,1|0,2,2|7,9,1|0,4,2|7,10,1|0,6,2|done|yxhashclear|yxstop|yxshowforbid";
    assert_eq!(replies(&format!("yxshowinfo|start 15 15|info rule 2|{board}")), ["OK", "FORBID 0708."]);
    assert_eq!(replies(&format!("start 15 15|{board}")), ["OK", "FORBID ."]);
}

#[test]
fn what_cannot_be_played_is_refused_and_the_engine_goes_on() {
    for (script, expected) in [
        ("BEGIN|START 4|START 27|START x|START 15|START 99|BEGIN", "ERROR ERROR ERROR ERROR OK ERROR ERROR"),
        (
            "START 15|INFO rule 2|BEGIN|INFO rule 3|BEGIN|INFO rule x|BEGIN|BEGIN|INFO rule 0|BEGIN",
            "OK ERROR ERROR ERROR ERROR move",
        ),
        ("START 15|INFO timeout_turn soon|BEGIN|BEGIN|BEGIN", "OK ERROR move ERROR"),
        (
            "START 15|TURN 15,0|TURN -1,0|TURN 7|TURN 0,0|TURN 0,0|TAKEBACK 14,14",
            "OK ERROR ERROR ERROR move ERROR ERROR",
        ),
        (
            "START 15|BOARD|1,1,3|DONE|BOARD|1,1,1|1,1,2|DONE|BOARD|oops|DONE|BEGIN",
            "OK ERROR ERROR ERROR move",
        ),
        ("START 15|BOARD|0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|DONE", "OK ERROR"),
        ("START 15|HELLO|SWAP2BOARD|7,7|DONE|INFO time_left -5|BEGIN", "OK UNKNOWN ERROR move"),
        (&format!("START 15|TURN 1,1{}|BEGIN", " ".repeat(9_000)), "OK ERROR move"),
    ] {
        assert_eq!(first_words(script), expected, "{script:.80}");
    }
}

#[test]
fn a_search_can_be_interrupted() {
    for (interruption, answers) in [("YXSTOP", true), ("INFO timeout_turn 0", true), ("END", false)] {
        let mut engine = Command::new(env!("CARGO_BIN_EXE_pbrain-inarow"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = engine.stdin.take().unwrap();
        let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
        input
            .write_all(b"START 15\nINFO timeout_turn 100000000\nBOARD\n7,8,2\n4,8,1\n10,10,2\nDONE\n")
            .unwrap();
        let message = lines.nth(1).unwrap();
        assert!(
            ["MESSAGE depth ", " score ", " line "].iter().all(|part| message.contains(part)),
            "{message}"
        );

        writeln!(input, "{interruption}").unwrap();
        assert_eq!(lines.any(|line| !line.starts_with("MESSAGE")), answers);
        drop(input);
        assert!(engine.wait().unwrap().success());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_lines_get_only_protocol_replies(
        lines in prop::collection::vec("(START|RECTSTART|RESTART|BEGIN|TURN|PLAY|TAKEBACK|BOARD|DONE|YXBOARD|YXSHOWFORBID|YXNBEST|YXBALANCETWO|YXBLOCK|YXBLOCKPATH|YXSOOSORVSTEP[2-6]|INFO (rule|max_memory|time_left|max_depth)|\\PC{0,3})? (-?[0-9]{1,2}|[0-9]{19,22})?(,[0-9]){0,2}", 0..25),
    ) {
        let words = first_words(&format!("START 9|{}", lines.join("|")));
        prop_assert!(words.split(' ').all(|word| ["OK", "move", "ERROR", "UNKNOWN", "FORBID"].contains(&word)), "{words}");
    }
}

#[test]
fn it_plays_every_part_of_swap2() {
    let answer =
        |stones: &str| replies(&format!("START 15|INFO rule 1|SWAP2BOARD|{stones}DONE")).pop().unwrap();
    let points = |stones| answer(stones).split(' ').filter(|point| point.contains(',')).count();
    assert_eq!([answer("7,7|0,0|8,8|"), answer("7,7|0,0|8,8|14,0|6,8|")], ["SWAP"; 2]);
    assert_eq!([points(""), points("0,0|7,7|14,14|"), points("0,0|7,7|14,14|8,8|0,14|")], [3, 1, 1]);
}
