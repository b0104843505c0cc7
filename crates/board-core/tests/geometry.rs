//! Steps, neighbours, windows and keys, against plain arithmetic on columns and rows.

use std::collections::HashSet;

use board_core::{Board, BySide, Direction, Line, Point, Side};
use proptest::{prelude::*, test_runner::RngSeed};

fn any_board() -> impl Strategy<Value = Board> {
    let stones = prop::collection::vec((1..=26u8, 1..=26u8, any::<bool>()), 0..400);
    (3..=26u8, 3..=26u8, stones).prop_map(|(width, height, stones)| {
        let mut board = Board::new(width, height).unwrap();
        for (column, row, is_x) in stones {
            _ = board.place(Point::new(column, row), if is_x { Side::X } else { Side::O });
        }
        board
    })
}

/// Mostly small, so that it is often on the board.
fn any_number() -> impl Strategy<Value = u8> {
    prop_oneof![4 => 0..=8u8, 2 => 0..=27u8, 1 => any::<u8>()]
}

fn any_point() -> impl Strategy<Value = Point> {
    (any_number(), any_number()).prop_map(|(column, row)| Point::new(column, row))
}

fn naive_step(board: &Board, point: Point, direction: Direction, steps: i32) -> Option<Point> {
    let (columns, rows) = direction.offset();
    let column = u8::try_from(i32::from(point.column()) + i32::from(columns) * steps).ok()?;
    let row = u8::try_from(i32::from(point.row()) + i32::from(rows) * steps).ok()?;
    Some(Point::new(column, row)).filter(|&reached| board.contains(point) && board.contains(reached))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_step_stays_on_the_board(board in any_board(), point in any_point()) {
        for direction in Direction::ALL {
            for steps in i8::MIN..=i8::MAX {
                prop_assert_eq!(board.step(point, direction, steps), naive_step(&board, point, direction, steps.into()));
            }
        }
    }

    #[test]
    fn neighbours_are_one_kings_move_away(board in any_board(), point in any_point()) {
        let distance = |other: Point| other.column().abs_diff(point.column()).max(other.row().abs_diff(point.row()));
        let mut expected: Vec<Point> = board.points().filter(|&other| board.contains(point) && distance(other) == 1).collect();
        let mut neighbours: Vec<Point> = board.neighbours(point).collect();
        expected.sort();
        neighbours.sort();
        prop_assert_eq!(neighbours, expected);
    }

    #[test]
    fn windows_are_the_lines_that_fit(board in any_board(), point in any_point(), length in any_number()) {
        let mut expected = Vec::new();
        for start in board.points().filter(|_| length > 0) {
            for direction in Direction::ALL {
                let points = (0..length.into()).map(|steps| naive_step(&board, start, direction, steps));
                expected.extend(points.collect::<Option<Vec<Point>>>());
            }
        }
        let windows: Vec<Vec<Point>> = board.windows(length).map(|window| window.points().collect()).collect();
        prop_assert_eq!(windows, expected);

        let through: Vec<Line> = board.windows_through(point, length).collect();
        let containing: HashSet<Line> = board.windows(length).filter(|window| window.contains(point)).collect();
        prop_assert_eq!(through.len(), containing.len());
        prop_assert_eq!(HashSet::from_iter(through), containing);
    }

    #[test]
    fn stones_are_counted_in_the_lines_of_any_board(board in any_board(), other in any_board(), length in 1..=26u8) {
        for line in board.windows(length).chain(other.windows(length)) {
            let expected = BySide::from_fn(|side| line.points().filter(|&point| board.get(point) == Some(side)).count());
            prop_assert_eq!(board.count_in(line), expected);
        }
    }
}

#[test]
fn boards_that_differ_in_size_or_in_one_stone_have_different_keys() {
    let mut keys = Vec::new();
    for (width, height) in [(3, 4), (4, 3), (4, 4), (26, 26)] {
        let empty = Board::new(width, height).unwrap();
        keys.push(empty.hash_key());
        for point in empty.points() {
            for side in Side::ALL {
                let mut board = empty;
                board.place(point, side).unwrap();
                keys.push(board.hash_key());
            }
        }
    }
    assert_eq!(keys.iter().collect::<HashSet<_>>().len(), keys.len());
}
