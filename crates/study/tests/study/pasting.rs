//! Pasting on the board what is more than plain moves.

use board_core::Side;
use records::{Cause, Note, ReadError};

use super::{pasted_texts::*, *};

fn paste(session: &mut Session, text: &str) -> Result<(), StudyError> {
    session.apply(StudyCommand::Paste { text: text.to_owned() })
}

fn blank(rules: Rules) -> Session {
    Session::new(GameTree::new(rules))
}

fn stones_of(session: &Session, side: Side) -> String {
    let diagram = session.view().diagram;
    let stones = diagram.stones().iter().filter(|stone| stone.side == side);
    let mut points = Vec::from_iter(stones.map(|stone| stone.point.to_string()));
    points.sort();
    points.join(" ")
}

#[test]
fn a_set_up_and_the_moves_after_it_are_one_edit() {
    let session = &mut Session::new(tree_of("a1"));
    paste(session, "F8I8\n{G8H8I7}{G9H9J6}").unwrap();
    assert_eq!(outline(session), "|a1 - f8 [i8]");
    assert_eq!(Side::ALL.map(|side| stones_of(session, side)), ["f8 g8 h8 i7", "g9 h9 i8 j6"]);
    assert_eq!(outline(run(session, "undo")), "|[a1]");
}

#[test]
fn a_set_up_keeps_its_side_to_move() {
    for text in [SET_UP, "(;GM[4]SZ[15]AB[hh]AW[ig]PL[W])"] {
        let session = &mut blank(Rules::RENJU);
        paste(session, text).unwrap();
        assert_eq!(session.open_game().unwrap().to_move(), Side::O, "{text}");
    }
}

#[test]
fn a_link_a_pass_and_a_diagram_take_the_boards_rule() {
    let session = &mut blank(Rules::RENJU);
    paste(session, LINK).unwrap();
    assert_eq!(outline(session), "|d4 k9 g7 [h8]");
    paste(session, "d4 -- j9").unwrap();
    assert_eq!(session.view().move_string, "d4 pass j9");
    assert_eq!(session.take_doubts(), []);

    let session = &mut blank(Rules::TIC_TAC_TOE);
    paste(session, "  a b c\n1 X . .\n2 . O .\n3 . X .\n").unwrap();
    assert_eq!(Side::ALL.map(|side| stones_of(session, side)), ["a1 b3", "b2"]);
}

#[test]
fn what_is_more_than_a_position_for_this_board_changes_nothing() {
    let nine = Rules::new(9, 9, 5, Rules::GOMOKU.rule()).unwrap();
    let cases = [
        (Rules::GOMOKU, PLAYOK),
        (Rules::GOMOKU, PROBLEMS),
        (Rules::GOMOKU, "h8 i9 1-0"),
        (Rules::GOMOKU, "Club final\nh8 i9"),
        (Rules::GOMOKU, "(;GM[4]SZ[15]RU[renju];B[hh])"),
        (Rules::GOMOKU, "(;GM[4]SZ[15];B[hh](;W[hg])(;W[ig]))"),
        (Rules::RENJU, COPIED_SGF),
        (nine, LINK),
    ];
    for (rules, text) in cases {
        let session = &mut blank(rules);
        assert!(paste(session, text).is_err_and(|error| error.asks_for_opening()), "{text}");
        assert_eq!(session.tree().node_count(), 0, "{text}");
    }
}

#[test]
fn the_readers_doubt_is_told_once_and_its_refusal_is_passed_on() {
    let session = &mut blank(Rules::GOMOKU);
    paste(session, DOUBTFUL).unwrap();
    assert!(matches!(session.take_doubts()[..], [Note::LineTakenAsMove(1, _)]));
    assert_eq!(session.take_doubts(), []);
    let refusal = paste(session, "h8 oops i9");
    assert!(
        matches!(refusal, Err(StudyError::Unreadable(ReadError { cause: Cause::Unreadable(word), .. })) if word == "oops")
    );
}
