//! Variations, notes and the position editor.

use board_core::{MoveError, Position, SetupError, Side};
use records::{Action, Cause, NodeId, ReadError, Shape};
use study::{Arrangement, Flaw};

use super::*;

fn arrange(session: &mut Session, how: Arrangement) -> String {
    session.apply(StudyCommand::Arrange { how }).unwrap();
    session.view().move_string
}

fn paste(session: &mut Session, text: &str) -> Result<String, StudyError> {
    session.apply(StudyCommand::Paste { text: text.to_owned() }).map(|()| session.view().move_string)
}

#[test]
fn a_move_starts_a_variation_or_follows_one_which_can_be_promoted_and_deleted() {
    let session = &mut Session::new(tree_of("h8 h9 h10"));
    assert_eq!(outline(run(session, "back back i9 j10")), "|h8 h9 |>i9 [j10] |h10");
    assert_eq!(outline(run(session, "back back forward")), "|h8 h9 |>[i9] j10 |h10");
    assert_eq!(outline(run(session, "first h8 i9 g7")), "|h8 h9 |>i9 j10 |>>[g7] |h10");
    assert_eq!(outline(run(session, "promote")), "|h8 i9 |>h9 h10 |[g7] |>j10");
    assert!(matches!(try_to(session, "promote"), Err(StudyError::AlreadyMain)));
    assert_eq!(outline(run(session, "up delete")), "|[h8] h9 h10");
    assert_eq!(outline(run(session, "undo down")), "|h8 i9 |>[h9] h10 |g7 |>j10");
    assert!(matches!(try_to(session, "h8"), Err(StudyError::Move(MoveError::Occupied(_)))));
    assert!(matches!(try_to(session, "first delete"), Err(StudyError::AtStart)));
}

#[test]
fn a_move_after_a_resignation_leaves_the_game_as_it_was_played() {
    let session = &mut Session::new(read("(;RU[renju]RE[B+R];B[hh];W[hg])"));
    assert_eq!(outline(run(session, "i9")), "|h8 h9 |>h9 [i9]");
    assert_eq!(run(session, "first last").view().next[0].action.point(), Some(point("i9")));
    assert_eq!(outline(run(session, "j10")), "|h8 h9 |>h9 i9 |>>[j10]");
    assert_eq!(session.tree().record().unwrap().game.move_count(), 2);
}

#[test]
fn a_line_that_breaks_the_rules_can_be_followed_but_not_played_on() {
    let session = &mut Session::new(read("(;RU[renju];B[hh](;W[hg])(;W[hh];B[aa]))"));
    let view = run(session, "back h8 forward").view();
    assert!(matches!(view.flaw, Some(Flaw::Impossible(_))) && !view.is_open);
    assert_eq!(view.diagram.stones().len(), 2);
    assert!(matches!(try_to(session, "c3"), Err(StudyError::NoPosition(_))));
}

#[test]
fn notes_are_text_and_typing_on_is_one_edit() {
    let session = &mut Session::new(tree_of("h8"));
    for (text, is_continued) in [("first", false), ("<b>", false), ("<b>]\\\r\n黑", true)] {
        session.apply(StudyCommand::Comment { text: text.to_owned(), replaces: None, is_continued }).unwrap();
    }
    assert_eq!(session.view().comment, "<b>]\\\n黑");
    assert_eq!(run(session, "undo").view().comment, "first");

    let (point, shape) = (point("a1"), Shape::Square);
    session.apply(StudyCommand::Label { point, text: " a\nb ".to_owned() }).unwrap();
    session.apply(StudyCommand::Mark { point, shape }).unwrap();
    session.apply(StudyCommand::NextMark { point }).unwrap();
    let diagram = session.view().diagram;
    assert_eq!((diagram.labels()[0].text.as_str(), diagram.marks()[0].shape), ("a b", Shape::Circle));
    session.apply(StudyCommand::Mark { point, shape: Shape::Circle }).unwrap();
    session.apply(StudyCommand::Label { point, text: String::new() }).unwrap();
    assert_eq!(session.tree().contents().marks, 0);
}

#[test]
fn the_editor_works_on_one_set_up_and_leaves_the_game_alone() {
    let session = &mut Session::new(tree_of("h8 h9 a1"));
    run(session, "back");
    assert_eq!(arrange(session, Arrangement::Rotate), "h8i8");
    assert_eq!(arrange(session, Arrangement::MirrorColumns), "h8g8");
    assert_eq!(arrange(session, Arrangement::Shift(1, -2)), "i6h6");
    assert_eq!(arrange(session, Arrangement::MirrorRows), "i10h10");
    assert_eq!(arrange(session, Arrangement::Toggle(point("a1"), Side::X)), "a1h10i10");
    assert!(session.view().flaw.is_none());
    assert_eq!(arrange(session, Arrangement::Turn(Side::X)), "a1 h10 i10 pass");
    assert!(matches!(session.view().flaw, Some(Flaw::Uneven([2, 1]))));
    let shift = StudyCommand::Arrange { how: Arrangement::Shift(-1, 0) };
    assert!(matches!(session.apply(shift), Err(StudyError::ShiftedOff)));
    assert_eq!(arrange(session, Arrangement::Toggle(point("a1"), Side::O)), "i10 a1 pass h10");
    assert_eq!(arrange(session, Arrangement::Toggle(point("a1"), Side::O)), "i10h10");
    assert_eq!(arrange(session, Arrangement::Remove(point("i10"))), "pass h10");
    assert_eq!(outline(run(session, "c3")), "|h8 h9 a1 |>- [c3]");
    assert_eq!((session.view().number, session.open_game().unwrap().to_move()), (1, Side::O));
    assert_eq!(arrange(session, Arrangement::Clear), "");
}

#[test]
fn an_impossible_position_has_its_reason_until_it_is_mended() {
    let session = &mut Session::new(GameTree::new(Rules::TIC_TAC_TOE));
    arrange(session, Arrangement::Turn(Side::X));
    for stone in ["a1", "a2", "a3"] {
        arrange(session, Arrangement::Toggle(point(stone), Side::X));
    }
    let Some(Flaw::Impossible(ReadError { cause, .. })) = session.view().flaw else {
        panic!("it is possible")
    };
    assert!(matches!(cause, Cause::SetUp(SetupError::WinnerToMove(Side::X))));
    arrange(session, Arrangement::Remove(point("a3")));
    assert!(run(session, "a3").view().diagram.winning_line().is_some());
}

#[test]
fn a_move_string_is_pasted_as_people_type_it() {
    let session = &mut Session::new(tree_of("h8 h9"));
    for text in ["h8i9j10", "1. H8 2. I9\r\n3. J10\r\n", "ｈ８，ｉ９，ｊ１０"] {
        assert_eq!(paste(session, text).unwrap(), "h8i9j10");
        assert_eq!(outline(session), "|h8 h9 |>i9 [j10]");
    }
    assert_eq!(paste(session, "pass h8 pass h9").unwrap(), "pass h8 pass h9");
    assert!(matches!(paste(session, "h8 h8"), Err(StudyError::Move(MoveError::Occupied(_)))));
    assert!(matches!(paste(session, "h8 z9"), Err(StudyError::Move(MoveError::OutOfBounds(_)))));
    assert!(matches!(paste(session, "hello"), Err(StudyError::Unreadable(_))));
    assert!(matches!(paste(session, "h8 i9\n---\na1 b2"), Err(StudyError::SeveralGames)));
}

#[test]
fn stones_that_cannot_be_played_in_that_order_are_set_up() {
    let session = &mut Session::new(GameTree::new(Rules::RENJU));
    let with_a_foul = "f8a1g8c1h6e1h7g1h8a15";
    paste(session, with_a_foul).unwrap();
    assert_eq!((outline(session).as_str(), session.view().diagram.stones().len()), ("|[-]", 10));
    assert_eq!(session.open_game().unwrap().to_move(), Side::X);
}

#[test]
fn the_move_list_of_a_huge_tree_is_short_and_holds_the_cursor() {
    let mut tree = GameTree::new(Rules::GOMOKU);
    let points = Vec::from_iter(Position::new(Rules::GOMOKU).board().points());
    let mut last = NodeId::ROOT;
    for &first in &points {
        let at = tree.add(NodeId::ROOT, Action::Place(Side::X, first)).unwrap();
        for &second in &points {
            last = tree.add(at, Action::Place(Side::O, second)).unwrap();
        }
    }
    let session = &mut Session::new(tree);
    for node in [last, session.tree().parent(last).unwrap()] {
        session.apply(StudyCommand::GoTo { node }).unwrap();
        let entries = session.view().outline;
        assert!(entries.len() <= 401, "{}", entries.len());
        assert_eq!(
            Vec::from_iter(entries.iter().filter(|entry| entry.is_current).map(|entry| entry.node)),
            [node]
        );
    }
    assert!(outline(session).contains("|>+123"), "{}", outline(session));
}
