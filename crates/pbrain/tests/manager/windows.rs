//! Starting and ending engines on Windows, with batch files as mocks.

use std::{fs, os::windows::fs::OpenOptionsExt, thread, time::Duration};

use ai::PlayerError;
use board_core::{Game, Rules};
use pbrain::OutsideEngine;
use tempfile::TempDir;

use crate::choose;

/// The folder has the kind of name that a user's has.
fn batch_engine(lines: &[&str]) -> (OutsideEngine, TempDir) {
    let folder = tempfile::Builder::new().prefix("我的 引擎").tempdir().unwrap();
    let path = folder.path().join("pbrain-mock.bat");
    fs::write(&path, format!("@echo off\r\n{}\r\n", lines.join("\r\n"))).unwrap();
    (OutsideEngine::start(&path).unwrap(), folder)
}

#[test]
fn a_dead_engine_gives_its_status_and_its_last_words() {
    let (mut engine, _folder) = batch_engine(&["echo no weights>&2", "exit 3"]);
    let failure = choose(&mut engine, &Game::new(Rules::GOMOKU)).unwrap_err();
    let PlayerError::Died { status, last_words } = failure else { panic!("{failure}") };
    assert_eq!((status.code(), last_words.as_deref()), (Some(3), Some("no weights")));
}

#[test]
fn an_engines_own_children_end_with_it() {
    // The child waits for ten minutes, and holds its output open while it lives.
    let (engine, folder) = batch_engine(&[r#"cmd /c "echo started& ping -n 600 127.0.0.1" > alive"#]);
    let output = folder.path().join("alive");
    wait_until(|| fs::metadata(&output).is_ok_and(|file| file.len() > 0));
    let is_held = || fs::File::options().read(true).share_mode(0).open(&output).is_err();
    assert!(is_held());
    drop(engine);
    wait_until(|| !is_held());
}

fn wait_until(is_so: impl Fn() -> bool) {
    for _ in 0..600 {
        if is_so() {
            return;
        }
        thread::sleep(Duration::from_millis(100));
    }
    panic!("it did not happen within a minute");
}
