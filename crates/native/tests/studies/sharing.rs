//! Two programs on one study.

use super::*;

fn two_programs() -> (Desk, OpenStudy, OpenStudy) {
    let desk = Desk::with("a.sgf", "(;B[hh];W[ig])");
    let (a, b) = (desk.open("a.sgf", 1), desk.open("a.sgf", 1));
    (desk, a, b)
}

#[test]
fn each_keeps_its_place_and_undoes_its_own_edits() {
    let (_desk, mut a, mut b) = two_programs();
    run(&mut b, "first forward =B");
    run(&mut a, "=A");
    assert_eq!(notes(&a), "h8:B i9:A");
    run(&mut b, "undo");
    assert_eq!(notes(&b), "i9:A");
    assert!(matches!(try_to(&mut b, "undo"), Err(StudyError::NothingToUndo)));
    assert!(matches!(try_to(&mut a, "redo"), Err(StudyError::NothingToRedo)));
    run(&mut a, "delete");
    run(&mut b, "redo");
    assert_eq!((notes(&b), b.session().tree().node_count()), ("h8:B".to_owned(), 1));
}

#[test]
fn a_comment_keeps_what_its_writer_has_not_seen() {
    let (_desk, mut a, mut b) = two_programs();
    run(&mut b, "=B");
    run(&mut a, "=A");
    assert_eq!(notes(&a), "i9:B\nA");
    assert!(matches!(try_to(&mut b, "undo"), Err(StudyError::BuiltOn)));
    run(&mut a, "=both");
    assert_eq!(notes(&a), "i9:both");
}

#[test]
fn neither_undo_nor_one_delete_takes_the_others_work() {
    let (_desk, mut a, mut b) = two_programs();
    run(&mut a, "a1");
    run(&mut b, "a1 b2 =B");
    assert!(matches!(try_to(&mut a, "undo"), Err(StudyError::BuiltOn)));
    assert!(matches!(try_to(&mut a, "delete"), Err(StudyError::SharedLine)));
    assert_eq!(notes(&a), "b2:B");
    run(&mut a, "delete");
    b.refresh();
    assert!(matches!(try_to(&mut b, "=lost"), Err(StudyError::Gone)));
    assert_eq!((notes(&b), b.session().view().move_string), (String::new(), "h8i9".to_owned()));
    assert!(matches!(try_to(&mut b, "undo"), Err(StudyError::Gone)));
    run(&mut a, "undo");
    assert_eq!(notes(&a), "b2:B");
}

#[test]
fn a_later_program_takes_over_the_edits_of_those_that_have_ended() {
    let (desk, mut a, mut b) = two_programs();
    run(&mut a, "=A");
    run(&mut b, "back =B");
    drop(a);
    let mut c = desk.open("a.sgf", 1);
    run(&mut c, "undo");
    assert_eq!(notes(&c), "h8:B");
    assert!(matches!(try_to(&mut c, "undo"), Err(StudyError::NothingToUndo)));
}

#[test]
fn programs_that_met_the_game_in_different_files_share_its_study() {
    let (desk, mut a, _) = two_programs();
    desk.write("b.sgf", desk.read("a.sgf"));
    let mut b = desk.open("b.sgf", 1);
    run(&mut a, "back =A");
    run(&mut b, "=B");
    assert_eq!((notes(&b), desk.shelf().list().unwrap().len()), ("h8:A i9:B".to_owned(), 1));
}

#[test]
fn first_edits_at_the_same_moment_make_one_study() {
    let desk = Desk::with("a.sgf", G);
    let programs = Vec::from_iter((0..6).map(|_| desk.open("a.sgf", 1)));
    std::thread::scope(|scope| {
        for (number, mut study) in programs.into_iter().enumerate() {
            scope.spawn(move || run(&mut study, &format!("=note{number}")));
        }
    });
    assert_eq!(notes(&desk.open("a.sgf", 1)).matches("note").count(), 6);
}
