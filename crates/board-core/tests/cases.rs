//! Single situations whose answer the rules spell out.

use board_core::{
    Direction, Foul, Game, MoveError, MoveList, Outcome, ParseError, Point, Position, Rule, Rules,
    RulesError, SetupError, Side,
};

fn moves(text: &str) -> MoveList {
    text.parse().unwrap()
}

fn set_up(rules: Rules, x: &str, o: &str, to_move: Side) -> Result<Position, SetupError> {
    let stones = |text, side| moves(text).into_iter().map(move |point| (point, side));
    Position::set_up(rules, stones(x, Side::X).chain(stones(o, Side::O)), to_move)
}

/// The winner after X plays `point`.
fn x_plays(rules: Rules, x: &str, o: &str, point: &str) -> Result<Option<Side>, MoveError> {
    let outcome = set_up(rules, x, o, Side::X).unwrap().play(point.parse().unwrap())?;
    Ok(outcome.and_then(Outcome::winner))
}

#[test]
fn renju_diagrams() {
    let foul = |foul| Err(MoveError::Forbidden(Point::new(8, 8), foul));
    for (x, o, expected) in [
        ("f8 g8 h6 h7", "", foul(Foul::DoubleThree)),
        ("f8 g8 h6 h7", "d8", foul(Foul::DoubleThree)),
        ("f8 g8 h6 h7", "e8", Ok(None)),
        ("f8 g8 h6 h7", "d8 j8", Ok(None)),
        ("c8 f8 g8 k8 h6 h7", "", Ok(None)),
        ("f8 g8 h6 h7 i5 i6 i7", "d8", Ok(None)),
        ("e8 f8 g8 h6 h7", "", Ok(None)),
        ("e10 f9 h9 f8 i8 g7 h7 g6 g5 g4", "", Ok(None)),
        ("e8 g8 i8 k8", "", foul(Foul::DoubleFour)),
        ("e8 f8 i8 k8 l8", "", foul(Foul::DoubleFour)),
        ("d8 e8 f8 j8 k8 l8", "", foul(Foul::DoubleFour)),
        ("e8 f8 g8 i8 j8", "", foul(Foul::Overline)),
        ("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", Ok(Some(Side::X))),
    ] {
        assert_eq!(x_plays(Rules::RENJU, x, o, "h8"), expected, "{x} / {o}");
    }
}

#[test]
fn six_in_a_row_wins_in_freestyle_and_for_o_in_renju() {
    let five_with_gap = "e8 f8 g8 i8 j8";
    assert_eq!(x_plays(Rules::GOMOKU, five_with_gap, "", "h8"), Ok(Some(Side::X)));
    assert_eq!(x_plays(Rules::STANDARD, five_with_gap, "", "h8"), Ok(None));
    assert_eq!(x_plays(Rules::CARO, five_with_gap, "", "h8"), Ok(None));
    let renju = set_up(Rules::RENJU, "", five_with_gap, Side::O).unwrap();
    assert!(renju.would_win(Point::new(8, 8), Side::O));
}

#[test]
fn in_caro_with_overlines_closed_ends_stop_a_five_but_not_a_six() {
    let rules = Rules::CARO.with_rule("caro-overline".parse().unwrap()).unwrap();
    assert_eq!(x_plays(rules, "b1 c1 d1 e1", "a1 g1", "f1"), Ok(None));
    assert_eq!(x_plays(rules, "a1 b1 c1 d1", "f1", "e1"), Ok(Some(Side::X)));
    assert_eq!(x_plays(rules, "b1 c1 d1 e1 g1", "a1 h1", "f1"), Ok(Some(Side::X)));
    assert!(set_up(rules, "b1 c1 d1 e1 f1", "a1 g1", Side::X).is_ok());
    assert!(set_up(rules, "b1 c1 d1 e1 f1 g1", "a1 h1", Side::X).is_err());
}

#[test]
fn only_adjacent_stones_block_in_caro() {
    assert_eq!(x_plays(Rules::CARO, "b1 c1 d1 e1", "a1 g1", "f1"), Ok(None));
    assert_eq!(x_plays(Rules::CARO, "c1 d1 e1 f1", "a1 h1", "g1"), Ok(Some(Side::X)));
    assert_eq!(x_plays(Rules::CARO, "a1 b1 c1 d1", "f1", "e1"), Ok(Some(Side::X)));
}

#[test]
fn x_draws_in_renju_when_every_empty_point_is_forbidden() {
    let rules = Rules::new(6, 3, 5, Rule::Renju).unwrap();
    let mut position = set_up(rules, "a1 b1 c1 e1 f1 c2 c3", "a2 b2 d2 e2 f2 a3 b3 d3 e3", Side::O).unwrap();
    assert_eq!(position.play("f3".parse().unwrap()), Ok(Some(Outcome::Draw)));
    assert!(!position.board().is_full());
}

#[test]
fn every_line_on_every_size_wins() {
    for (width, height) in (5..=26).map(|side| (side, side)).chain([(26, 5), (5, 26)]) {
        let rules = Rules::new(width, height, 5, Rule::Standard).unwrap();
        let empty = Position::new(rules);
        for start in empty.board().points() {
            for (columns, rows) in Direction::ALL.map(Direction::offset) {
                let at = |n: i8| {
                    Point::new(
                        start.column().wrapping_add_signed(columns * n),
                        start.row().wrapping_add_signed(rows * n),
                    )
                };
                if empty.board().contains(at(4)) {
                    let mut position =
                        Position::set_up(rules, (0..4).map(|n| (at(n), Side::X)), Side::X).unwrap();
                    let line = position.play(at(4)).unwrap().unwrap().line().unwrap();
                    assert!(line.points().eq((0..5).map(at)), "{rules} {start}");
                }
            }
        }
    }
}

#[test]
fn a_full_board_draws_unless_the_last_move_wins() {
    let outcome = |text| Game::from_moves(Rules::TIC_TAC_TOE, moves(text)).unwrap().outcome().unwrap();
    assert_eq!(outcome("a1b1c1b2a2a3b3c2c3"), Outcome::Draw);
    assert_eq!(outcome("a1b1c1a2b2c2b3a3c3").winner(), Some(Side::X));
}

#[test]
fn the_first_win_ends_the_game() {
    let error = Game::from_moves(Rules::TIC_TAC_TOE, moves("a1a2b1b2c1c2")).unwrap_err();
    assert_eq!((error.number, error.cause), (6, MoveError::GameOver(Point::new(3, 2))));
}

#[test]
fn impossible_rules_name_their_limit() {
    assert_eq!(Rules::new(2, 3, 2, Rule::Freestyle), Err(RulesError::Size));
    assert_eq!(Rules::new(3, 27, 2, Rule::Freestyle), Err(RulesError::Size));
    assert_eq!(Rules::new(3, 4, 5, Rule::Freestyle), Err(RulesError::K { max: 4 }));
    assert_eq!(Rules::new(3, 3, 1, Rule::Freestyle), Err(RulesError::K { max: 3 }));
    assert_eq!(Rules::new(15, 15, 4, Rule::Renju), Err(RulesError::RenjuNeedsFive));
}

#[test]
fn impossible_set_ups_are_refused() {
    let refusal = |x, o, to_move| set_up(Rules::TIC_TAC_TOE, x, o, to_move).unwrap_err();
    assert_eq!(refusal("a1", "a1", Side::X), MoveError::Occupied(Point::new(1, 1)).into());
    assert_eq!(refusal("d1", "", Side::X), MoveError::OutOfBounds(Point::new(4, 1)).into());
    assert_eq!(refusal("a1b1c1", "a2b2c2", Side::O), SetupError::WinnerToMove(Side::O));
    assert_eq!(refusal("a1b1c1a3b3c3", "", Side::O), SetupError::WonEarlier(Side::X));
}

#[test]
fn move_strings_read_as_people_write_them() {
    for text in ["h8i9j10", "H8 I9 J10", "h8, i9,j10\r\n", "1. h8 2.i9\n3. j10", "h8-i9;j10"] {
        assert_eq!(moves(text).to_string(), "h8i9j10", "{text}");
    }
    assert_eq!("h8 ii9 j10".parse::<MoveList>(), Err(ParseError::Move { number: 2, text: "ii9".into() }));
}

#[test]
fn a_foul_names_its_lines() {
    let cases = [
        ("f8g8h6h7", "f8-h8 h6-h8"),
        ("e8g8i7j6", "e8-h8 h8-j6"),
        ("e8f8i8k8l8h6h7", "e8-l8"),
        ("e8f8g8i8j8h6h7", "e8-j8"),
        ("e8f8g8h6h7", ""),
    ];
    for (stones, expected) in cases {
        let stones = stones.parse::<MoveList>().unwrap().into_iter().map(|point| (point, Side::X));
        let position = Position::set_up(Rules::RENJU, stones, Side::X).unwrap();
        let lines: Vec<_> = position.foul_lines(Point::new(8, 8)).iter().map(ToString::to_string).collect();
        assert_eq!(lines.join(" "), expected);
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_rule_is_read_in_any_case() {
    assert_eq!(serde_json::from_str::<Rule>(r#"" Renju ""#).unwrap(), Rule::Renju);
    assert_eq!(serde_json::to_string(&Rule::Renju).unwrap(), r#""renju""#);
}
