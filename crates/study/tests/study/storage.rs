//! A study's file, through kills, other programs and damage.

use std::{fs, path::PathBuf, sync::Arc};

use native::Disk;
use records::NodeId;
use study::{Heading, Mishap, Shelf, Study, Unreadable};
use tempfile::{TempDir, tempdir};

use super::*;

fn shelf() -> (TempDir, Shelf) {
    let folder = tempdir().unwrap();
    let shelf = Shelf::new(Arc::new(Disk::at(folder.path())));
    (folder, shelf)
}

fn open_tree(shelf: &Shelf, tree: &GameTree) -> Study {
    let mut study = Study::new(tree, Heading::of(tree, None));
    shelf.keep(&mut study);
    study
}

fn open(shelf: &Shelf) -> Study {
    open_tree(shelf, &tree_of("h8"))
}

fn edit(study: &mut Study, words: &str) -> String {
    study.with_session(|session| outline(run(session, words)))
}

fn only_file(shelf: &Shelf) -> PathBuf {
    let [only] = shelf.list().unwrap().try_into().unwrap();
    only.path
}

#[test]
fn a_study_is_stored_from_its_first_edit_and_the_same_game_finds_it() {
    let (_folder, shelf) = shelf();
    let mut study = open(&shelf);
    edit(&mut study, "back forward");
    assert!(shelf.list().unwrap().is_empty());
    edit(&mut study, "i9 j10");
    assert_eq!(outline(shelf.read(study.name()).unwrap().session()), "|h8 i9 [j10]");
    let name = study.name().to_owned();
    drop(study);
    assert_eq!(edit(&mut open(&shelf), "undo"), "|h8 [i9]");
    assert_eq!(outline(open_tree(&shelf, &tree_of("a1")).session()), "|[a1]");
    shelf.delete(&name).unwrap();
    assert_eq!(outline(open(&shelf).session()), "|[h8]");
}

#[test]
fn two_programs_share_a_study() {
    let (_folder, shelf) = shelf();
    let (mut one, mut other) = (open(&shelf), open(&shelf));
    edit(&mut one, "i9");
    assert_eq!(edit(&mut other, "a1"), "|h8 i9 |>[a1]");
    assert_eq!(edit(&mut one, "b2"), "|h8 i9 |>a1 |[b2]");
    assert_eq!(fs::read_to_string(only_file(&shelf)).unwrap(), one.text());
    assert!(one.take_mishap().or(other.take_mishap()).is_none());
}

#[test]
fn a_kill_in_the_middle_of_a_write_loses_only_that_edit() {
    let (_folder, shelf) = shelf();
    let mut study = open(&shelf);
    edit(&mut study, "i9");
    let (path, whole_length) = (only_file(&shelf), study.text().len());
    edit(&mut study, "j10");
    for length in whole_length..study.text().len() {
        fs::write(&path, &study.text()[..length]).unwrap();
        assert_eq!(edit(&mut open(&shelf), "a1"), "|h8 i9 [a1]");
        assert_eq!(outline(shelf.read(study.name()).unwrap().session()), "|h8 i9 [a1]");
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_what_precedes_the_damage_is_kept() {
    let (_folder, shelf) = shelf();
    edit(&mut open(&shelf), "i9 j10 k11");
    let damaged = fs::read_to_string(only_file(&shelf)).unwrap().replace("j10", "???");
    fs::write(only_file(&shelf), &damaged).unwrap();
    let mut study = open(&shelf);
    let Some(Mishap::SetAside(path)) = study.take_mishap() else { panic!("no warning") };
    assert_eq!(fs::read_to_string(path).unwrap(), damaged);
    assert_eq!(outline(shelf.read(study.name()).unwrap().session()), "|h8 [i9]");
    assert!(matches!(Study::read("a", b"{\"study\":3}\n"), Err(Unreadable::Newer(3))));
    assert!(matches!(shelf.read("../games/a"), Err(Unreadable::Io(_))));
}

#[test]
fn an_edit_that_cannot_be_stored_is_told_and_stored_with_the_next() {
    let (folder, shelf) = shelf();
    fs::write(folder.path().join("studies"), "a file in the folder's place").unwrap();
    let mut study = open(&shelf);
    edit(&mut study, "i9");
    assert!(matches!(study.take_mishap(), Some(Mishap::Unstored(_))));
    fs::remove_file(folder.path().join("studies")).unwrap();
    edit(&mut study, "j10");
    assert_eq!(outline(open(&shelf).session()), "|h8 i9 [j10]");
}

#[test]
fn a_large_study_leaves_nothing_behind_unless_it_is_edited() {
    let (folder, shelf) = shelf();
    let mut tree = tree_of("h8");
    tree.set_comment(NodeId::ROOT, &"long ".repeat(500_000)).unwrap();
    drop(open_tree(&shelf, &tree));
    assert_eq!(fs::read_dir(folder.path().join("studies")).unwrap().count(), 0);
    edit(&mut open_tree(&shelf, &tree), "i9");
    assert_eq!(outline(open_tree(&shelf, &tree).session()), "|h8 [i9]");
}

#[test]
fn a_full_study_refuses_edits_and_can_be_stepped_through() {
    let mut study = Study::new(&tree_of("h8"), Heading::of(&tree_of("h8"), None));
    study.limit_to(study.text().len() + 1);
    edit(&mut study, "i9");
    assert!(matches!(study.with_session(|session| try_to(session, "j10")), Err(StudyError::Full)));
    assert_eq!(edit(&mut study, "first h8"), "|[h8] i9");
}

fn assert_is_read_again(tree: &GameTree) {
    let study = Study::new(tree, Heading::of(tree, None));
    let back = Study::read("a", study.text().as_bytes()).unwrap_or_else(|_| panic!("{}", study.text()));
    assert_eq!(back.session().tree(), tree);
    assert_eq!(back.session().view().move_string, study.session().view().move_string);
}

#[test]
fn a_study_of_a_faulty_file_can_be_read_again() {
    for sgf in [
        "(;B[hh](;W[hg])(;W[ZZ])(;W[az])(;W[za])(;W[??])(;W[hh]))",
        "(;B[hh]LB[zz:far][Aa:off]TR[ZZ][az]XY[a\\]b](;AB[zz]AE[hh])(;PL[W]))",
        "(;SZ[3]AB[aa:ac]AW[ba:bc]RE[W+R])",
        "(;SZ[3]RE[W+R]PB[ a\nb ]DT[once];B[aa];W[ba];B[ab];W[bb];B[ac])",
    ] {
        assert_is_read_again(&read(sgf));
    }
}

#[test]
#[ignore = "needs ../shared/games"]
fn a_study_of_every_real_file_can_be_read_again() {
    let mut waiting = vec![PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/games"))];
    let mut count = 0;
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if let Some(format) = Format::of_path(&path).filter(|&format| format != Format::Moves) {
            let trees = records::read_trees(&fs::read(&path).unwrap(), format, ReadOptions::default());
            count += trees.iter().flatten().flatten().inspect(|tree| assert_is_read_again(tree)).count();
        }
    }
    assert!(count >= 70, "{count}");
}

#[test]
fn a_study_of_version_1_opens_whole() {
    let mut study = Study::read("a", include_bytes!("../data/version-1.study")).unwrap();
    assert_eq!(study.event_count(), 12);
    let view = study.with_session(|session| run(session, "first next-mistake").view());
    assert_eq!(
        (view.better, view.diagram.labels().len(), view.diagram.marks().len()),
        (Some(point("b2")), 1, 1)
    );
    assert_eq!(edit(&mut study, "first"), "|a1 b2 |>c3 a3 |>>c1 b1 a3 a2 b2 |>a2 c1 b1 b2 |- |>-");
    assert_eq!(edit(&mut study, &"undo ".repeat(8)), "|a1 c3 a3 a2 c1 b1 [b2]");
}
