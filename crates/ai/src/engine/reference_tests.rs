//! Holds the search's incremental position equal to `board-core` and to a fresh computation.

use board_core::{Game, Position, Rule, Rules, Side};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use super::{
    cell::{Cell, all_cells},
    eval::{Evaluator, Network},
    moves::Pressure,
    shape::ShapeTable,
    simd::Vectors,
    state::State,
    threat::{FIVE, FOUR, OPEN_FOUR},
};

fn any_rules() -> impl Strategy<Value = Rules> {
    let side = || prop_oneof![6 => 5..=11u8, 1 => 3..=26u8];
    let k = prop_oneof![3 => Just(5u8), 3 => 2..=7u8, 1 => 2..=26u8];
    (side(), side(), k, prop::sample::select(Rule::ALL)).prop_filter_map(
        "valid rules",
        |(width, height, k, rule)| {
            Rules::new(width, height, if rule == Rule::Renju { 5 } else { k }, rule).ok()
        },
    )
}

/// An unfinished game. X keeps to the upper rows where it can, so that its lines grow long.
fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), vec(any::<Index>(), 0..60)).prop_map(|(rules, picks)| {
        let mut game = Game::new(rules);
        for pick in picks {
            let mut moves: Vec<_> = game.position().legal_moves().collect();
            if game.to_move() == Side::X {
                moves.truncate(moves.len().div_ceil(2));
            }
            if game.play(*pick.get(&moves)).unwrap().is_some() {
                game.undo();
            }
        }
        game
    })
}

fn with_move(position: &Position, cell: Cell) -> Option<Position> {
    let mut next = *position;
    next.play(cell.point()).ok().map(|_| next)
}

fn can_win_now(position: &Position) -> bool {
    position.outcome().is_none()
        && position.board().points().any(|point| position.would_win(point, position.to_move()))
}

/// The value, and the policy for each of `moves`.
fn opinion(evaluator: &mut Evaluator, state: &State, moves: &[Cell]) -> (i32, Vec<i32>) {
    let mut policy = vec![0; moves.len()];
    evaluator.policy(state, moves, &mut policy);
    (evaluator.value(state), policy)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn making_and_unmaking_equals_starting_afresh(mut game in any_game(), undone in 0..6usize) {
        let rules = game.rules();
        let (mut table, mut fresh_table) = (ShapeTable::new(rules), ShapeTable::new(rules));
        let network = Network::embedded(rules);
        let mut state = State::new(game.start(), &mut table);
        let mut evaluator = Evaluator::new(&Game::new(rules), network);
        game.moves().iter().for_each(|&point| state.make(Cell::of(point)));
        evaluator.value(&state);
        for _ in 0..undone {
            game.undo();
            state.unmake();
        }

        let fresh = State::new(game.position(), &mut fresh_table);
        prop_assert_eq!((state.key(), state.to_move(), state.vacancies()), (fresh.key(), fresh.to_move(), fresh.vacancies()));
        for side in Side::ALL {
            for flag in (0..8).map(|bit| 1 << bit) {
                let mut listed = Vec::new();
                state.for_each_threat(side, flag, |cell| listed.push(cell));
                let expected: Vec<_> = all_cells(rules).filter(|&cell| fresh.threats(cell, side) & flag != 0).collect();
                prop_assert_eq!(listed, expected);
            }
        }

        let moves: Vec<_> = game.position().legal_moves().map(Cell::of).collect();
        let expected = opinion(&mut evaluator, &state, &moves);
        for vectors in Vectors::available() {
            let mut fresh_evaluator = Evaluator::with_vectors(&game, network, vectors);
            prop_assert_eq!(&opinion(&mut fresh_evaluator, &fresh, &moves), &expected, "{:?}", vectors);
        }
    }

    #[test]
    fn every_move_of_a_crowded_game_keeps_the_shapes_right(rules in any_rules(), picks in vec(any::<Index>(), 0..120)) {
        let (mut table, mut fresh_table) = (ShapeTable::new(rules), ShapeTable::new(rules));
        let mut position = Position::new(rules);
        let mut state = State::new(&position, &mut table);
        for pick in picks {
            let moves: Vec<_> = position.legal_moves().take(40).map(Cell::of).collect();
            let cell = *pick.get(&moves);
            let Some(next) = with_move(&position, cell).filter(|next| next.outcome().is_none()) else { continue };
            position = next;
            state.make(cell);
            let fresh = State::new(&position, &mut fresh_table);
            for cell in position.board().vacant_points().map(Cell::of) {
                let shapes = |state: &State| [0, 1, 2, 3].map(|line| Side::ALL.map(|side| state.shape(cell, line, side)));
                prop_assert_eq!(shapes(&state), shapes(&fresh));
            }
        }
    }

    #[test]
    fn the_value_is_the_same_in_every_mirror_image(game in any_game()) {
        let (rules, mut table) = (game.rules(), ShapeTable::new(game.rules()));
        let mut value = |position: Position| {
            let mut evaluator = Evaluator::new(&Game::from_position(position), Network::embedded(rules));
            evaluator.value(&State::new(&position, &mut table))
        };
        let expected = value(*game.position());
        for &symmetry in game.position().board().symmetries() {
            prop_assert_eq!(value(game.position().transformed(symmetry).unwrap()), expected);
        }
    }

    #[test]
    fn fives_and_forbidden_points_match_board_core(game in any_game()) {
        let (position, mut table) = (game.position(), ShapeTable::new(game.rules()));
        let mut state = State::new(position, &mut table);
        for point in position.board().vacant_points() {
            for side in Side::ALL {
                prop_assert_eq!(state.threats(Cell::of(point), side) & FIVE != 0, position.would_win(point, side));
            }
            prop_assert_eq!(state.is_forbidden(Cell::of(point), Side::X), position.foul_at(point).is_some());
        }
    }

    #[test]
    fn an_open_four_beats_every_reply(game in any_game()) {
        let (position, mut table) = (game.position(), ShapeTable::new(game.rules()));
        let state = State::new(position, &mut table);
        let own = position.to_move();
        for cell in all_cells(game.rules()).filter(|&cell| state.threats(cell, own) & OPEN_FOUR != 0).take(4) {
            let Some(four) = with_move(position, cell) else { continue };
            prop_assert!(state.threats(cell, own) & FOUR != 0);
            for reply in four.legal_moves().filter(|&reply| !four.would_win(reply, own.opponent())) {
                prop_assert!(can_win_now(&with_move(&four, Cell::of(reply)).unwrap()), "{} {reply}", cell.point());
            }
        }
    }

    #[test]
    fn under_pressure_every_move_left_out_loses(mut game in any_game()) {
        let mut table = ShapeTable::new(game.rules());
        while game.undo().is_some() {
            let mut state = State::new(game.position(), &mut table);
            let (pressure, mut moves) = (state.pressure(), Vec::new());
            if pressure == Pressure::None || state.plain_win().is_some() {
                continue;
            }
            state.generate(pressure, &mut moves);
            for cell in game.position().legal_moves().map(Cell::of).filter(|cell| !moves.contains(cell)) {
                state.make(cell);
                let plies = state.plain_win().map(|win| win.plies);
                prop_assert_eq!(plies, Some(if pressure == Pressure::Four { 1 } else { 3 }), "{:?}", cell.point());
                state.unmake();
            }
        }
    }
}
