//! Engines that complain, hang or die.

use std::{thread, time::Duration};

use ai::{Limits, Player, PlayerError, Request, Stop};
use board_core::{MoveError, Point};
use pbrain::Patience;

use crate::mock::{ENDLESS, Mock, PATIENT, SHORT, game};

const AT_ONCE: Limits = Limits::NONE.with_time(Duration::ZERO);
const AT_LEISURE: Limits = Limits::NONE.with_time(ENDLESS);
const SHORT_GRACE: Patience = Patience { grace: SHORT, ..PATIENT };

fn failure(script: &str) -> PlayerError {
    Mock::new(script).answer("h8", AT_LEISURE).unwrap_err()
}

#[test]
fn an_illegal_move_is_named() {
    assert_eq!(failure("on_move() { echo 7,7; }"), MoveError::Occupied(Point::new(8, 8)).into());
    assert_eq!(failure("on_move() { echo 20,0; }"), MoveError::OutOfBounds(Point::new(21, 15)).into());
}

#[test]
fn a_warning_before_an_answer_is_no_fault() {
    let script =
        "on_start() { echo ERROR no book; echo OK; }; on_move() { echo ERROR low memory; echo 0,0; }";
    assert_eq!(Mock::new(script).answer("h8", AT_LEISURE).unwrap(), "a15");
}

#[test]
fn a_warning_about_a_setting_does_not_cut_the_thinking_short() {
    let script = "on_info() { case $line in *max_memory*) echo ERROR too small;; esac; }
        on_move() { sleep 0.4; echo 0,0; }";
    assert_eq!(Mock::with_patience(script, SHORT_GRACE).answer("h8", AT_LEISURE).unwrap(), "a15");
}

#[test]
fn a_complaint_that_no_move_follows_is_quoted() {
    let mut mock = Mock::with_patience(r"on_move() { printf 'ERROR \033[2J\n'; }", SHORT_GRACE);
    assert_eq!(mock.answer("h8", AT_LEISURE), Err(PlayerError::Failed(r#""ERROR \u{1b}[2J""#.to_owned())));
}

#[test]
fn an_engine_that_lacks_the_rule_is_refused_though_it_would_move() {
    for script in [
        "on_info() { case $line in *rule*) echo ERROR Unknown rule;; esac; }",
        "on_move() { echo ERROR Unknown rule; echo 0,0; }",
    ] {
        assert_eq!(failure(script), PlayerError::Failed(r#""ERROR Unknown rule""#.to_owned()));
    }
}

#[test]
fn an_engine_need_not_know_about() {
    for script in ["on_about() { :; }", "on_about() { echo UNKNOWN; }", "on_about() { echo ERROR what; }"] {
        let mut mock = Mock::with_patience(script, Patience { about: SHORT, ..PATIENT });
        assert_eq!(mock.answer("h8", AT_LEISURE).unwrap(), "b15");
    }
}

#[test]
fn endless_chatter_is_a_hang() {
    let mut mock = Mock::with_patience("on_move() { yes MESSAGE still thinking; }", SHORT_GRACE);
    assert_eq!(mock.answer("h8", AT_ONCE), Err(PlayerError::Timeout));
}

#[test]
fn a_slow_start_has_its_own_error_and_is_not_bounded_by_the_move() {
    let patience = Patience { start: SHORT, ..SHORT_GRACE };
    let mut hung = Mock::with_patience("on_start() { sleep 3600; }", patience);
    assert_eq!(hung.answer("h8", AT_LEISURE), Err(PlayerError::SlowStart(SHORT)));

    let patience = Patience { grace: Duration::ZERO, ..SHORT_GRACE };
    let mut slow = Mock::with_patience("on_start() { sleep 0.2; echo OK; }", patience);
    assert_eq!(slow.engine.new_game(game("").rules()), Ok(()));
}

#[test]
fn a_dead_engine_gives_its_status_and_its_last_words_as_plain_text() {
    for (script, message) in [
        ("on_move() { exit 3; }", "(exit status: 3)"),
        ("on_move() { kill -KILL $$; }", "(signal: 9 (SIGKILL))"),
        ("on_start() { echo ERROR too big; exit; }", r#"(exit status: 0): "ERROR too big""#),
        ("echo no weights >&2; exit 1", "(exit status: 1): no weights"),
        (
            r"on_move() { seq 100000 >&2; printf '\033[2Jbye\n\n' >&2; exit 4; }",
            "(exit status: 4): \u{fffd}[2Jbye",
        ),
    ] {
        assert_eq!(failure(script).to_string(), format!("the program has exited {message}"));
    }
    let long_line = failure("on_move() { printf %0300000d 0 >&2; exit; }");
    assert!(matches!(long_line, PlayerError::Died { last_words: Some(line), .. } if line.len() == 200));
}

#[test]
fn a_stop_waits_neither_for_the_start_nor_for_the_move_nor_for_the_exit() {
    for step in ["on_start", "on_move"] {
        let Mock { mut engine, folder } = Mock::new(&format!("{step}() {{ touch busy; sleep 3600; }}"));
        let stop = Stop::new();
        let position = game("h8");
        let request = Request::new(&position).with_limits(AT_LEISURE).with_stop(stop.clone());
        thread::scope(|scope| {
            let answer = scope.spawn(|| engine.choose(&request));
            while !folder.path().join("busy").exists() {
                thread::sleep(Duration::from_millis(5));
            }
            stop.raise();
            assert_eq!(answer.join().unwrap(), Err(PlayerError::Timeout));
        });
    }
}
