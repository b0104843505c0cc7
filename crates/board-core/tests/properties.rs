//! Rule checks over random sizes, K, rules and games.

use board_core::{Board, Direction, Game, MoveList, Outcome, Point, Position, Rule, Rules, Side};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

fn any_rules() -> impl Strategy<Value = Rules> {
    let side = || prop_oneof![4 => 3..=9u8, 1 => 3..=26u8];
    let k = prop_oneof![4 => 2..=6u8, 1 => 2..=26u8];
    (side(), side(), k, prop::sample::select(Rule::ALL)).prop_filter_map(
        "valid rules",
        |(width, height, k, rule)| {
            Rules::new(width, height, if rule == Rule::Renju { 5 } else { k }, rule).ok()
        },
    )
}

/// Half the games put off winning, which brings overlines, fouls and full boards.
fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), prop::collection::vec(any::<Index>(), 0..90), any::<bool>()).prop_map(
        |(rules, picks, dawdle)| {
            let mut game = Game::new(rules);
            for pick in picks {
                let position = *game.position();
                let mut moves: Vec<Point> = position.legal_moves().collect();
                let wins = |point: &Point| position.would_win(*point, position.to_move());
                if dawdle && !moves.iter().all(wins) {
                    moves.retain(|point| !wins(point));
                }
                if moves.is_empty() {
                    break;
                }
                game.play(*pick.get(&moves)).unwrap();
            }
            game
        },
    )
}

/// Every winning run, found by walking from each stone.
fn naive_wins(position: &Position) -> Vec<(Side, Vec<Point>)> {
    let (board, rules) = (position.board(), position.rules());
    let mut wins = Vec::new();
    for (start, side) in board.points().filter_map(|point| Some((point, board.get(point)?))) {
        for (columns, rows) in Direction::ALL.map(Direction::offset) {
            let at = |n: i8| {
                Point::new((start.column() as i8 + columns * n) as u8, (start.row() as i8 + rows * n) as u8)
            };
            let run: Vec<Point> = (0..).map(at).take_while(|&point| board.get(point) == Some(side)).collect();
            let k = usize::from(rules.k());
            let blocked = [-1, run.len() as i8].iter().all(|&n| board.get(at(n)) == Some(side.opponent()));
            let long_enough = match (rules.rule(), side) {
                (Rule::Freestyle, _) | (Rule::Renju, Side::O) => run.len() >= k,
                (Rule::Caro, _) => run.len() == k && !blocked,
                (Rule::CaroOverline, _) => run.len() > k || run.len() == k && !blocked,
                _ => run.len() == k,
            };
            if long_enough && board.get(at(-1)) != Some(side) {
                wins.push((side, run));
            }
        }
    }
    wins
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_outcome_equals_a_naive_scan(mut game in any_game()) {
        loop {
            let position = game.position();
            let wins = naive_wins(position);
            let can_move = position.board().vacant_points()
                .any(|point| position.to_move() == Side::O || position.foul_at(point).is_none());
            match position.outcome() {
                Some(Outcome::Win { side, line }) => prop_assert!(wins.contains(&(side, line.points().collect()))),
                outcome => {
                    prop_assert_eq!(wins, vec![]);
                    prop_assert_eq!(outcome.is_none(), can_move);
                }
            }
            if game.undo().is_none() {
                break;
            }
        }
    }

    #[test]
    fn a_refused_move_changes_nothing(mut game in any_game(), undo: bool, far: (u8, u8)) {
        if undo {
            game.undo();
        }
        let legal: Vec<Point> = game.position().legal_moves().collect();
        let around = (0..=27).flat_map(|column| (0..=27).map(move |row| Point::new(column, row)));
        let before = game.clone();
        for point in around.chain([Point::new(far.0, far.1)]).filter(|point| !legal.contains(point)) {
            prop_assert_eq!(game.play(point).map_err(|error| error.point()), Err(point));
            prop_assert_eq!(&game, &before);
        }
    }

    #[test]
    fn undo_inverts_play_and_redo_inverts_undo(game in any_game()) {
        let mut replay = Game::new(game.rules());
        for &point in game.moves() {
            let before = *replay.position();
            replay.play(point).unwrap();
            let after = replay.clone();
            prop_assert_ne!(before.hash_key(), after.position().hash_key());
            prop_assert_eq!(replay.undo(), Some(point));
            prop_assert_eq!(replay.position(), &before);
            prop_assert_eq!(replay.redo(), Some(point));
            prop_assert_eq!(&replay, &after);
        }
        prop_assert_eq!(replay.redo(), None);
    }

    #[test]
    fn symmetry_preserves_outcome_and_forbidden_points(game in any_game()) {
        let (position, board) = (game.position(), game.position().board());
        for &symmetry in board.symmetries() {
            let map = |point| board.map_point(symmetry, point).unwrap();
            let image = Game::from_moves(game.rules(), game.moves().iter().copied().map(map)).unwrap();
            prop_assert_eq!(image.outcome().map(Outcome::winner), game.outcome().map(Outcome::winner));
            prop_assert_eq!(position.transformed(symmetry), Some(*image.position()));
            prop_assert_eq!(image.position().transformed(symmetry.inverse()), Some(*position));
            for point in board.points() {
                prop_assert_eq!(image.position().foul_at(map(point)), position.foul_at(point));
            }
        }
    }

    #[test]
    fn text_round_trips(game in any_game(), column: u8, row: u8) {
        let moves = MoveList::from(game.moves());
        prop_assert_eq!(moves.to_string().parse(), Ok(moves));
        let point = Point::new(column, row);
        prop_assert_eq!(point.to_string().parse(), Ok(point));
    }

    #[test]
    fn parsing_never_panics(text in "[a-z0-9,. +é八-]{0,12}") {
        if let Ok(moves) = text.parse::<MoveList>() {
            prop_assert_eq!(moves.len(), text.matches(char::is_alphabetic).count());
        }
        if let Ok(point) = text.parse::<Point>() {
            prop_assert_eq!(point.to_string().parse(), Ok(point));
        }
    }

    #[cfg(feature = "serde")]
    #[test]
    fn serde_round_trips(mut game in any_game(), undone in 0..3usize) {
        use serde_json::{from_value, json};
        game.seek(game.move_count().saturating_sub(undone));
        let position = *game.position();
        prop_assert_eq!(from_value::<Board>(json!(position.board())).unwrap(), *position.board());
        prop_assert_eq!(from_value::<Position>(json!(position)).unwrap(), position);
        prop_assert_eq!(from_value::<Game>(json!(game)).unwrap(), game);
    }

    #[cfg(feature = "serde")]
    #[test]
    fn serde_rejects_impossible_states(game in any_game()) {
        use serde_json::{from_value, json};
        let refuses_game = |path: &str, value| {
            let mut stored = json!(game);
            *stored.pointer_mut(path).unwrap() = value;
            from_value::<Game>(stored).is_err()
        };
        prop_assert!(refuses_game("/start/rules/k", json!(27)));
        prop_assert!(refuses_game("/start/rules/width", json!(2)));
        prop_assert!(refuses_game("/start/stones/x", json!(["a1", "a1"])));
        prop_assert!(refuses_game("/undone", json!(["a27"])));
        if let Some(last) = game.last_move() {
            prop_assert!(refuses_game("/undone", json!([last])));
        }
        if let Some(winner) = game.outcome().and_then(Outcome::winner) {
            let mut stored = json!(game.position());
            stored["to_move"] = json!(winner);
            prop_assert!(from_value::<Position>(stored).is_err());
        }
    }
}
