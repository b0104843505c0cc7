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

#[cfg(unix)]
#[test]
fn a_folder_that_is_deleted_during_play_is_made_again_and_its_game_is_still_held() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::at(folder.path().join("games"));
    let mut live = store(&history, "a1", 0);
    fs::remove_dir_all(history.folder()).unwrap();
    let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1b2".parse::<MoveList>().unwrap()).unwrap();
    live.save(&Record::new(game)).unwrap();
    assert!(resume(&history).is_none());
    drop(live);
    assert_eq!(resume(&history).unwrap().1, "a1b2");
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

fn age(path: &std::path::Path) {
    let file = File::options().append(true).create(true).open(path).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
}

#[test]
fn old_drafts_and_locks_that_nothing_holds_are_swept() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::at(folder.path());
    let playing = store(&history, "a1", 60);
    let left = store(&history, "b2", 60).path().with_extension("lock");
    let held = playing.path().with_extension("lock");
    let litter = [".tmpAb12Cd", ".inarow-Ab12Cd.tmp", "orphan.lock"].map(|name| folder.path().join(name));
    litter.iter().chain([&left, &held]).for_each(|path| age(path));
    let being_written = folder.path().join(".inarow-Ef34Gh.tmp");
    fs::write(&being_written, "{").unwrap();

    assert_eq!(history.list().unwrap().count(), 2);
    assert!(!litter.iter().chain([&left]).any(|path| path.exists()));
    assert!(held.exists() && being_written.exists());
    assert_eq!(resume(&history).unwrap().1, "b2");
}

#[test]
fn a_save_sweeps_only_our_own_drafts_from_the_users_folder() {
    let folder = tempfile::tempdir().unwrap();
    let paths = [".inarow-Ab12Cd.tmp", ".tmpAb12Cd", "essay.tmp"].map(|name| folder.path().join(name));
    paths.iter().for_each(|path| age(path));
    records::write_file(&folder.path().join("game.txt"), "h8", Overwrite::Never).unwrap();
    assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_the_mode_is_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [link, file, circle] = ["link.txt", "file.txt", "circle.txt"].map(|name| folder.path().join(name));
    symlink("file.txt", &link).unwrap();
    records::write_file(&link, "first", Overwrite::Never).unwrap();
    for mode in [0o600, 0o664] {
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        records::write_file(&link, "second", Overwrite::Allowed).unwrap();
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, mode);
    }
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "second");
    symlink("circle.txt", &circle).unwrap();
    assert!(records::write_file(&circle, "third", Overwrite::Allowed).is_err());
}

#[test]
fn undone_moves_come_back_only_with_a_resumed_game() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::at(folder.path());
    let mut record =
        Record::new(Game::from_moves(Rules::GOMOKU, "h8 i9 j10".parse::<MoveList>().unwrap()).unwrap());
    record.undo();
    record.undo();
    let mut live = history.create().unwrap();
    live.save(&record).unwrap();
    let path = live.path().to_owned();
    drop(live);
    let undone = |record: &Record| MoveList::from(record.game.undone_moves()).to_string();
    let reopened = || History::reopen(&path).unwrap().1;

    assert_eq!((reopened().game.move_count(), undone(&reopened())), (1, "i9j10".to_owned()));
    let opened = records::read_file(&path, Default::default()).unwrap().remove(0).unwrap();
    assert_eq!((opened.game.move_count(), undone(&opened)), (1, String::new()));

    let onto_a_stone = fs::read_to_string(&path).unwrap().replace("j10", "h8");
    fs::write(&path, onto_a_stone).unwrap();
    assert_eq!((reopened().game.move_count(), undone(&reopened())), (1, String::new()));
}
