//! The canonical form of a position, and its key.

use std::collections::HashSet;

use board_core::{Game, MoveList, Point, Position, Rule, Rules, Side};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

/// Small boards and few stones, so that two positions are often images of each other by chance.
fn any_pair() -> impl Strategy<Value = [Position; 2]> {
    (3..=5u8, 3..=4u8, 0..5usize).prop_flat_map(|(width, height, stones)| {
        let position = move || {
            prop::collection::vec(any::<Index>(), stones).prop_map(move |picks| {
                let mut position = Position::new(Rules::new(width, height, 3, Rule::Freestyle).unwrap());
                for pick in picks {
                    let moves: Vec<Point> = position.legal_moves().collect();
                    position.play(*pick.get(&moves)).unwrap();
                }
                position
            })
        };
        [position(), position()]
    })
}

fn images(position: &Position) -> Vec<Position> {
    position.board().symmetries().iter().map(|&symmetry| position.transformed(symmetry).unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_key_is_the_same_exactly_for_images([first, second] in any_pair()) {
        let (canonical, symmetry) = first.canonical();
        prop_assert_eq!(first.transformed(symmetry), Some(canonical));
        let own_images = images(&first);
        for other in own_images.iter().chain(&images(&second)) {
            let is_image = own_images.contains(other);
            prop_assert_eq!(other.canonical_key() == first.canonical_key(), is_image);
            prop_assert_eq!(other.canonical().0 == canonical, is_image);
        }
    }
}

#[test]
fn tic_tac_toe_has_765_keys() {
    let (mut keys, mut waiting) = (HashSet::new(), vec![Position::new(Rules::TIC_TAC_TOE)]);
    while let Some(position) = waiting.pop() {
        if keys.insert(position.canonical_key()) {
            for point in position.legal_moves() {
                let mut next = position;
                next.play(point).unwrap();
                waiting.push(next);
            }
        }
    }
    assert_eq!(keys.len(), 765);
}

/// Stored keys depend on these spellings, and on which image is chosen.
#[test]
fn the_keys_stay_as_they_are() {
    let key = |rules, moves: &str| {
        Game::from_moves(rules, moves.parse::<MoveList>().unwrap()).unwrap().position().canonical_key()
    };
    assert_eq!(key(Rules::GOMOKU, "h8 i9"), "15x15/5/freestyle/h8/g7/X");
    assert_eq!(key(Rules::GOMOKU, "i8 j9"), "15x15/5/freestyle/g8/f7/X");
    assert_eq!(key(Rules::STANDARD, "o14 a1 c3"), "15x15/5/standard/a2m13/o15/O");
    let oblong = Rules::new(7, 6, 4, Rule::CaroOverline).unwrap();
    assert_eq!(key(oblong, "f6 g5"), "7x6/4/caro-overline/b1/a2/X");
    assert_eq!(Position::set_up(Rules::CARO, [], Side::O).unwrap().canonical_key(), "15x15/5/caro///O");
}
