//! Reviews, proofs and defence maps, and how they enter the tree.

use std::time::Duration;

use ai::{Minimax, Stop, Value};
use board_core::{Opening, OpeningRule, Outcome, Rule, Side};
use records::{Reason, Verdict};
use study::{Defence, DefenceMap, GameReview, Heading, Proof, Remark, ReviewPlan, ReviewWords, Study};

use super::*;

/// Only a broken solver needs it all.
const TIME: Duration = Duration::from_secs(600);

struct Words;

impl ReviewWords for Words {
    fn on_mistake(&self, remark: &Remark) -> Option<String> {
        remark.is_mistake().then(|| format!("{} is bad", remark.point))
    }

    fn on_better_move(&self, _: &Remark) -> String {
        "better".to_owned()
    }

    fn on_winning_line(&self, _: &Remark) -> String {
        "wins".to_owned()
    }

    fn on_game(&self, _: &GameReview) -> String {
        "lost".to_owned()
    }
}

fn review(session: &mut Session) {
    let (end, record) = session.line_to_review().unwrap();
    let review = GameReview::of(&record, ReviewPlan::WHOLE, &Stop::new(), &|_| {});
    session.add_review(end, review, &Words).unwrap();
}

/// O's corner loses, and O gives up at once.
fn resigned_game() -> GameTree {
    let mut record = Record::new(game(Rules::TIC_TAC_TOE, "a1 c3"));
    record.declared = Some(Verdict::new(Some(Side::X), Reason::Resignation));
    GameTree::from(&record)
}

#[test]
fn a_review_opens_on_the_losing_move_and_the_better_one_takes_its_place() {
    let session = &mut Session::new(resigned_game());
    session
        .apply(StudyCommand::Comment { text: "mine".to_owned(), is_continued: false, replaces: None })
        .unwrap();
    review(run(session, "first"));
    let view = session.view();
    assert_eq!((view.number, view.comment.as_str(), view.better), (2, "mine\nc3 is bad", Some(point("b2"))));
    assert_eq!(session.tree().record().unwrap().game, resigned_game().record().unwrap().game);

    let first_of_the_win = view.next[0].node;
    session.apply(StudyCommand::GoTo { node: first_of_the_win }).unwrap();
    assert_eq!(session.view().comment, "wins");
    assert_eq!(
        run(session, "last").record().unwrap().game.outcome().and_then(Outcome::winner),
        Some(Side::X)
    );

    let view = run(session, "first next-mistake b2").view();
    assert_eq!((view.move_string.as_str(), view.comment.as_str()), ("a1b2", "better"));
    assert_eq!((view.diagram.to_move(), view.erring_side), (Side::X, Some(Side::O)));
    assert!(matches!(try_to(session, "previous-mistake"), Err(StudyError::NoMistake)));
}

#[test]
fn a_review_is_one_edit_that_is_stored_and_a_second_repeats_no_note() {
    let mut study = Study::new(&resigned_game(), Heading::of(&resigned_game(), None));
    study.with_session(review);
    let once = study.session().tree().clone();
    study.with_session(review);
    assert_eq!(study.session().tree().contents().comments, once.contents().comments);
    assert_eq!(study.session().view().comment, "c3 is bad");

    let mut back = Study::read("a", study.text().as_bytes()).unwrap();
    assert_eq!(back.session().view().better, Some(point("b2")));
    assert!(back.with_session(|session| run(session, "undo undo").view().review.is_none()));
    assert_eq!(back.session().tree(), &resigned_game());
}

#[test]
fn a_proof_plays_on_to_the_win_for_either_side_and_becomes_a_line() {
    for (moves, value) in [("h8 a1 i8 a3 h9 a5 i9 o15", Value::Win), ("h8 a1 i8 a3 j8 a5 k8", Value::Loss)] {
        let mut session = Session::new(tree_of(moves));
        let (start, proof) =
            (session.cursor().node, Proof::of(&game(Rules::GOMOKU, moves), TIME, &Stop::new()));
        assert_eq!(proof.value, Some(value));
        session.add_proof(start, &proof, "proven").unwrap();
        assert_eq!((session.cursor().node, session.view().comment.as_str()), (start, "proven"));
        assert_eq!(
            run(&mut session, "last").record().unwrap().game.outcome().and_then(Outcome::winner),
            Some(Side::X)
        );
    }
    let draw = Proof::of(&game(Rules::TIC_TAC_TOE, "a1"), TIME, &Stop::new());
    assert_eq!((draw.value, draw.line), (Some(Value::Draw), vec![point("b2")]));
}

fn holding_moves(game: &Game) -> String {
    let (mut map, mut engine) = (DefenceMap::default(), Minimax::new(0));
    while map.advance(game, &mut engine, &Stop::new()) {}
    assert!(map.is_finished() && map.moves().all(|(_, defence)| defence != Defence::Unsure));
    let holding = map.moves().filter(|&(_, defence)| defence == Defence::Holds);
    holding.map(|(point, _)| point).collect::<MoveList>().to_string()
}

#[test]
fn the_defence_map_marks_just_the_moves_that_do_not_lose() {
    assert_eq!(holding_moves(&game(Rules::TIC_TAC_TOE, "a1")), "b2");
    assert_eq!(holding_moves(&game(Rules::TIC_TAC_TOE, "b2")), "a1c1a3c3");
    assert_eq!(holding_moves(&game(Rules::GOMOKU, "b1 a1 c1 h8 d1 o15 e1")), "f1");
    // Either block of the open three comes too late, as the solver confirms.
    assert_eq!(holding_moves(&game(Rules::GOMOKU, "a1 h8 o1 i8 a15 j8")), "");
}

#[test]
fn a_move_that_the_opening_rule_bars_is_not_called_better() {
    // On this board X wins from anywhere near the centre, but Pro sends its second stone to the edge.
    let rules = Rules::new(7, 7, 4, Rule::Freestyle).unwrap();
    let better = |opening: Option<Opening>| {
        let mut record = Record::new(game(rules, "d4 d5 a1"));
        record.set_opening(opening);
        GameReview::of(&record, ReviewPlan::FIRST_LOOK, &Stop::new(), &|_| {}).remarks[2].better
    };
    assert!(better(None).is_some());
    assert_eq!(better(Some(Opening::new(OpeningRule::Pro))), None);
}

/// The same review in another language.
struct OtherWords;

impl ReviewWords for OtherWords {
    fn on_mistake(&self, remark: &Remark) -> Option<String> {
        remark.is_mistake().then(|| "坏棋".to_owned())
    }

    fn on_better_move(&self, _: &Remark) -> String {
        "更好".to_owned()
    }

    fn on_winning_line(&self, _: &Remark) -> String {
        "胜".to_owned()
    }

    fn on_game(&self, _: &GameReview) -> String {
        "输了".to_owned()
    }
}

fn comments(session: &Session) -> Vec<&str> {
    session.tree().nodes().map(|node| session.tree().comment(node)).filter(|text| !text.is_empty()).collect()
}

#[test]
fn a_saved_review_keeps_its_marks_and_the_next_takes_its_place() {
    let mut first = Session::new(resigned_game());
    first
        .apply(StudyCommand::Comment { text: "mine".to_owned(), is_continued: false, replaces: None })
        .unwrap();
    review(&mut first);
    for format in [Format::Sgf, Format::Native] {
        let file = records::write_trees([first.tree()], format, Default::default()).unwrap().bytes;
        let tree = records::read_trees(&file, format, ReadOptions::default()).unwrap().remove(0).unwrap();
        let mut session = Session::new(tree);
        assert_eq!(session.view().outline.iter().filter(|entry| entry.is_mistake).count(), 1);

        let (end, record) = session.line_to_review().unwrap();
        let again = GameReview::of(&record, ReviewPlan::WHOLE, &Stop::new(), &|_| {});
        session.add_review(end, again, &OtherWords).unwrap();
        assert_eq!(comments(&session), ["输了", "mine\n坏棋", "胜", "更好"]);
        assert_eq!(outline(&session), outline(&first));
    }
}

#[test]
fn a_second_review_removes_the_lines_of_the_first_but_not_what_the_user_has_added_to_them() {
    let mut session = Session::new(resigned_game());
    let (end, record) = session.line_to_review().unwrap();
    let mut quiet = GameReview::of(&record, ReviewPlan::WHOLE, &Stop::new(), &|_| {});
    quiet.losing_move = None;
    for remark in &mut quiet.remarks {
        (remark.better, remark.missed_win, remark.allowed_win) = (None, None, None);
    }
    review(&mut session);
    session.add_review(end, quiet.clone(), &Words).unwrap();
    assert_eq!((outline(&session).as_str(), comments(&session)), ("|a1 [c3]", vec!["lost"]));

    review(&mut session);
    run(&mut session, "play-better b1");
    session.add_review(end, quiet, &Words).unwrap();
    assert_eq!((outline(&session).as_str(), comments(&session)), ("|a1 [c3] |>b2 b1", vec!["lost"]));
}

#[test]
fn a_point_means_only_the_better_move_and_the_review_leads_back_to_the_game() {
    let session = &mut Session::new(tree_of("h8 a1 i8 a2 j8 a3 k8"));
    let game = session.tree().path(session.cursor().node);
    let (end, record) = session.line_to_review().unwrap();
    let mut found = GameReview::of(&record, ReviewPlan::FIRST_LOOK, &Stop::new(), &|_| {});
    found.losing_move = Some(5);
    (found.remarks[5].better, found.remarks[5].allowed_win) = (Some(point("k8")), Some(vec![point("k8")]));
    session.add_review(end, found, &Words).unwrap();
    let view = session.view();
    assert_eq!(view.better, Some(point("k8")));
    assert!(view.next.iter().all(|next| next.action.point() != view.better));

    run(session, "k8").apply(StudyCommand::GoAlong { node: game[2], end }).unwrap();
    assert!(run(session, "last").view().move_string.starts_with("h8a1i8a2j8a3k8"));
}

#[test]
fn the_review_of_another_line_leaves_the_games_mistake_its_better_move() {
    let mut session = Session::new(resigned_game());
    review(&mut session);
    let of_the_game = comments(&session).join(" ");
    review(run(&mut session, "first b2 a1"));
    assert_eq!(comments(&session).join(" "), of_the_game);
}
