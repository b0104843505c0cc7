//! What an engine is sent, and how its answers are read.

use std::time::Duration;

use ai::{Clock, Limits};

use crate::mock::Mock;

fn clock(milliseconds: u64) -> Limits {
    Limits::NONE.with_clock(Clock::new(Duration::from_millis(milliseconds), Duration::from_secs(2)))
}

#[test]
fn a_game_goes_on_by_turns_and_restarts_after_an_undo() {
    let mut mock = Mock::new("");
    for (moves, reply) in [("i9", "b15"), ("i9 b15 h8", "c15"), ("i9 h8", "d15")] {
        assert_eq!(mock.answer(moves, Limits::default()).unwrap(), reply);
    }
    assert_eq!(mock.commands(), "START 15|BOARD|8,6,2|DONE|TURN 7,7|RESTART|BOARD|8,6,1|7,7,2|DONE");
    assert_eq!(mock.told("rule"), [4, 4]);
}

#[test]
fn the_time_control_is_sent_once_and_then_only_the_time_left() {
    let mut mock = Mock::new("");
    mock.answer("i9", clock(500_000)).unwrap();
    mock.answer("i9 b15 h8", clock(400_000)).unwrap();
    assert_eq!(mock.told("timeout_match"), [500_000]);
    assert_eq!(mock.told("timeout_turn"), [500_000]);
    assert_eq!(mock.told("time_increment"), [2_000]);
    let left = mock.told("time_left");
    assert!(left.len() == 2 && left[0] > 400_000 && left[1] <= 400_000, "{left:?}");
}

#[test]
fn the_time_left_is_less_what_a_start_a_restart_or_a_relaunch_took() {
    let script = "on_start() { sleep 0.2; echo OK; }
        on_restart() { if [ -e once ]; then echo UNKNOWN; else touch once; on_start; fi; }";
    let mut mock = Mock::new(script);
    for moves in ["h8", "i9", "j10"] {
        mock.answer(moves, clock(500_000)).unwrap();
    }
    assert_eq!(mock.commands().matches("START 15").count(), 2);
    let left = mock.told("time_left");
    assert!(left.len() == 3 && left.iter().all(|&left| left <= 499_800), "{left:?}");
}

#[test]
fn no_limit_is_sent_as_zero() {
    let mut mock = Mock::new("");
    mock.engine = mock.engine.with_resources(0, 0);
    let limits = clock(0).with_time(Duration::from_micros(300)).with_nodes(0).with_depth(0);
    mock.answer("h8", limits).unwrap();
    for key in
        ["timeout_turn", "timeout_match", "time_left", "max_node", "max_depth", "max_memory", "thread_num"]
    {
        assert_eq!(mock.told(key), [1], "{key}");
    }
}

#[test]
fn a_suggestion_is_answered_with_play() {
    let mut mock = Mock::new("on_move() { echo SUGGEST $((n += 1)), 0 is best; }");
    assert_eq!(mock.answer("h8", Limits::default()).unwrap(), "b15");
    assert_eq!(mock.answer("h8 b15 i9", Limits::default()).unwrap(), "c15");
    assert!(mock.commands().ends_with("DONE|PLAY 1,0|TURN 8,6|PLAY 2,0"));
}

#[test]
fn a_move_needs_a_comma_and_may_have_text_after_it() {
    for output in [r"12 3000\n0,0\n", r"0,0,1\n", r"depth 3, 4\n 0 , 0 score 7,7\n", r"MESSAGE 3,3\r0,0\r"] {
        let mut mock = Mock::new(&format!("on_move() {{ printf '{output}'; }}"));
        assert_eq!(mock.answer("h8", Limits::default()).unwrap(), "a15", "{output}");
    }
}

#[test]
fn an_engine_has_time_to_save_before_it_exits() {
    let Mock { mut engine, folder } = Mock::new("on_end() { sleep 0.3; seq 20000; touch saved; exit; }");
    engine.new_game(board_core::Rules::RENJU).unwrap();
    drop(engine);
    assert!(folder.path().join("saved").exists());
}
