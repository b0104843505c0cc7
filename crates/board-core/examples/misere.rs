//! Misère tic-tac-toe, where three in a row loses. `Position` is `Copy`, so a search needs no undo.

use board_core::{Outcome, Point, Position, Rules};

/// 1 if playing `point` wins by force, 0 if it draws and -1 if it loses.
fn value(mut position: Position, point: Point) -> i32 {
    match position.play(point) {
        Ok(None) => -position.legal_moves().map(|reply| value(position, reply)).max().unwrap_or(0),
        Ok(Some(Outcome::Draw)) => 0,
        Ok(Some(Outcome::Win { .. })) | Err(_) => -1,
    }
}

fn safe_first_moves() -> Vec<Point> {
    let start = Position::new(Rules::TIC_TAC_TOE);
    start.legal_moves().filter(|&point| value(start, point) >= 0).collect()
}

fn main() {
    println!("First moves that do not lose: {:?}", safe_first_moves());
}

#[test]
fn only_the_centre_holds_the_draw() {
    assert_eq!(safe_first_moves(), [Point::new(2, 2)]);
}
