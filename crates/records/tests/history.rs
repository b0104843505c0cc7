//! The folder of stored games.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use board_core::{Game, MoveList, Rules};
use records::{History, LiveGame, Overwrite, Record};

fn store(history: &History, moves: &str, minutes_ago: u64) -> LiveGame {
    let game = Game::from_moves(Rules::TIC_TAC_TOE, moves.parse::<MoveList>().unwrap()).unwrap();
    let mut live = history.create().unwrap();
    live.save(&Record::starting_now(game)).unwrap();
    let played = SystemTime::now() - Duration::from_secs(60 * minutes_ago);
    File::options().write(true).open(live.path()).unwrap().set_modified(played).unwrap();
    live
}

fn resume(history: &History) -> Option<(LiveGame, String)> {
    let (live, record) = history.resume(|_, _| {}).unwrap()?;
    Some((live, MoveList::from(record.game.moves()).to_string()))
}

#[test]
fn resume_takes_the_latest_game_that_is_neither_finished_nor_live() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::at(folder.path().join("games"));
    assert!(resume(&history).is_none());
    store(&history, "a1", 4);
    store(&history, "b2", 3);
    store(&history, "a1a2b1b2c1", 2);
    let playing = store(&history, "c3", 1);

    let (first, second) = (resume(&history).unwrap(), resume(&history).unwrap());
    assert_eq!([first.1.as_str(), second.1.as_str()], ["b2", "a1"]);
    assert!(resume(&history).is_none());
    drop(playing);
    assert_eq!(resume(&history).unwrap().1, "c3");
}

#[test]
fn a_damaged_file_is_named_and_skipped() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::at(folder.path());
    store(&history, "a1", 1);
    let damaged = folder.path().join("damaged.json");
    fs::write(&damaged, "{").unwrap();
    let mut skipped = Vec::new();
    assert!(history.resume(|path, _| skipped.push(path.to_owned())).unwrap().is_some());
    assert_eq!(skipped, [damaged]);
    assert_eq!(
        history.list().unwrap().map(|stored| stored.record.is_ok()).collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn a_finished_game_leaves_one_file_whose_name_suits_windows() {
    let folder = tempfile::tempdir().unwrap();
    store(&History::at(folder.path()), "a1a2b1b2c1", 0);
    let names: Vec<_> =
        fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(names.len(), 1);
    assert!(names[0].to_str().unwrap().chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c)));
}

#[test]
fn a_file_is_replaced_only_when_that_is_allowed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    records::write_file(&path, "first", Overwrite::Never).unwrap();
    let refused = records::write_file(&path, "second", Overwrite::Never).unwrap_err();
    assert_eq!(
        (refused.kind(), fs::read_to_string(&path).unwrap()),
        (std::io::ErrorKind::AlreadyExists, "first".into())
    );
    records::write_file(&path, "third", Overwrite::Allowed).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "third");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
