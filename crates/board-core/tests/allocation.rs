//! A position lives without the heap. This is a test program of its own, because it replaces the
//! allocator.

use board_core::{Position, Rule, Rules};

#[test]
fn no_move_allocates_under_any_rule() {
    let mut moves = 0;
    let used = allocation_counter::measure(|| {
        for &rule in Rule::ALL {
            let mut position = Position::new(Rules::GOMOKU.with_rule(rule).unwrap());
            while let Some(point) = { position.legal_moves().cycle().nth(37 * moves % 101) } {
                position.play(point).unwrap();
                assert!(position.play(point).is_err());
                moves += 1;
            }
        }
    });
    assert!(moves > 100);
    assert_eq!(used.count_total, 0);
}
