//! Threats by name, and the coach's judgement of a move.

use ai::Stop;
use board_core::{Decision, Game, MoveList, Opening, OpeningRule, Point, Position, Rules, Side};
use records::{Reason, Record, Verdict};
use study::{Advice, GameReview, Retry, RetryReason, ReviewPlan, ThreatKind, threats};

fn game(rules: Rules, moves: &str) -> Game {
    Game::from_moves(rules, moves.parse::<MoveList>().unwrap()).unwrap()
}

fn named(rules: Rules, moves: &str) -> Vec<(ThreatKind, String, String)> {
    let text = |points: &[Point]| MoveList::from(points).to_string();
    let found = threats(game(rules, moves).position());
    found.iter().map(|threat| (threat.kind, text(&threat.stones), text(&threat.points))).collect()
}

fn advice(rules: Rules, moves: &str, side: Side) -> Advice {
    Advice::of(&Record::new(game(rules, moves)), side, &Stop::new())
}

#[test]
fn each_shape_has_its_name_its_stones_and_its_points() {
    let cases = [
        ("h8 a1 i8 a3 j8", ThreatKind::OpenThree, "h8i8j8", "g8k8"),
        ("h8 a1 i8 a3 k8", ThreatKind::OpenThree, "h8i8k8", "j8"),
        ("h8 g8 i8 a3 j8 a5 k8", ThreatKind::Four, "h8i8j8k8", "l8"),
        ("h8 a1 i8 a3 j8 a5 k8", ThreatKind::OpenFour, "h8i8j8k8", "g8l8"),
    ];
    for (moves, kind, stones, points) in cases {
        assert_eq!(named(Rules::GOMOKU, moves), [(kind, stones.to_owned(), points.to_owned())]);
    }
    assert_eq!(named(Rules::GOMOKU, "h8 g8 i8 a3 j8"), []);
}

#[test]
fn a_forbidden_point_is_no_threat() {
    let crossing = "e8 d8 f8 h4 g8 a1 h5 a3 h6 a5 h7";
    assert_eq!(
        Vec::from_iter(named(Rules::GOMOKU, crossing).iter().map(|threat| threat.0)),
        [ThreatKind::Fork]
    );
    assert_eq!(named(Rules::RENJU, crossing), []);
}

#[test]
fn a_move_is_a_mistake_if_it_allows_or_throws_away_a_win() {
    let allowed = advice(Rules::TIC_TAC_TOE, "b2 b1 a1", Side::O).mistake.unwrap();
    assert!(
        allowed.point.to_string() == "b1" && allowed.allowed_win.is_some() && allowed.missed_win.is_none()
    );
    assert!(advice(Rules::TIC_TAC_TOE, "b2 a1 c3", Side::O).mistake.is_none());

    let thrown = advice(Rules::GOMOKU, "h8 h9 i8 i10 j8 g12 a1 k8", Side::X);
    assert_eq!(thrown.mistake.as_ref().unwrap().missed_win.as_ref().map(Vec::len), Some(3));
    assert_eq!(thrown.line().unwrap().stones().len(), 9);
    let punished = thrown.mistake.unwrap().allowed_win.unwrap();
    let end = game(Rules::GOMOKU, "h8 h9 i8 i10 j8 g12 a1").with_moves(punished).unwrap();
    assert_eq!(end.outcome().unwrap().winner(), Some(Side::O));
}

#[test]
fn in_a_lost_game_only_a_move_that_loses_much_sooner_is_a_mistake() {
    let lost = "b2 b1 a1";
    assert!(advice(Rules::TIC_TAC_TOE, &format!("{lost} c3 a3"), Side::O).mistake.is_none());
    let ignored = advice(Rules::TIC_TAC_TOE, &format!("{lost} c1 c3"), Side::O).mistake.unwrap();
    assert_eq!(ignored.better.unwrap().to_string(), "c3");
}

#[test]
fn the_coach_is_silent_on_the_computers_turn_and_after_a_win() {
    for moves in ["b2 b1 a1", "b2 b1 a1 c1 c3"] {
        let advice = advice(Rules::TIC_TAC_TOE, moves, Side::X);
        assert!(advice.mistake.is_none() && advice.threats.is_empty());
    }
}

fn retry(record: &Record, side: Side) -> (usize, RetryReason) {
    // The first look is enough for these games.
    let review = GameReview::of(record, ReviewPlan::FIRST_LOOK, &Stop::new(), &|_| {});
    let retry = Retry::of(record, &review, side).unwrap();
    (retry.index, retry.reason)
}

fn given_up(game: Game, side: Side) -> Record {
    let mut record = Record::new(game);
    record.declared = Some(Verdict::new(Some(side.opponent()), Reason::Resignation));
    record
}

#[test]
fn a_game_that_was_lost_in_the_opening_is_tried_again_from_there() {
    let mut record = given_up(game(Rules::RENJU, "h8g8h10a1h9a15h7o1h6"), Side::O);
    let decisions = [
        Decision::Take(Side::X),
        Decision::Declare(1),
        Decision::Take(Side::X),
        Decision::Offer("h9".parse().unwrap()),
    ];
    record.set_opening(Some(Opening::with_decisions(OpeningRule::Soosyrv8, decisions).unwrap()));
    assert_eq!(retry(&record, Side::O), (3, RetryReason::LostInOpening));
    assert!(record.after(3).step().is_some());
}

#[test]
fn trying_again_starts_from_a_lost_position_only_if_there_is_no_other() {
    let of = |moves| retry(&given_up(game(Rules::TIC_TAC_TOE, moves), Side::O), Side::O);
    assert_eq!(of("b2 a1 c3"), (1, RetryReason::LastMove));
    assert_eq!(of("b2 b1 a1 c3 a3"), (1, RetryReason::Lost));
    // X's last move throws the win away, but O was lost before its own last one.
    assert_eq!(of("b2 b1 a1 c3 c1"), (1, RetryReason::WasLosing));

    let stones =
        [("b2", Side::X), ("b1", Side::O), ("a1", Side::X)].map(|(at, side)| (at.parse().unwrap(), side));
    let start = Game::from_position(Position::set_up(Rules::TIC_TAC_TOE, stones, Side::O).unwrap());
    let record = Record::new(start.with_moves("c3 a3 a2 c1".parse::<MoveList>().unwrap()).unwrap());
    assert_eq!(retry(&record, Side::O), (0, RetryReason::LostFromTheStart));
}
