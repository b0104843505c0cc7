//! Matches.

use ai::{
    PlayerError,
    any_game::{Choice, Match, Player, Random, Request, WithDice, playable::Playable},
};
use board_core::{Point, Position, Rules};

use crate::{minimax, nodes, pig::Pig, position};

/// Plays the last legal move, and counts how often it is told to forget.
#[derive(Default)]
struct Last(u32);

impl<S: Playable> Player<S> for Last {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        Ok(Choice::new(*request.moves()?.last().unwrap()))
    }

    fn forget(&mut self) {
        self.0 += 1;
    }
}

#[test]
fn each_opening_is_played_from_both_sides() {
    let won_by_x = position(Rules::TIC_TAC_TOE, "b2 b1");
    let drawn = Position::new(Rules::TIC_TAC_TOE);
    let contest = Match::new([won_by_x, drawn, won_by_x]).with_limits(nodes(100_000));
    let results = contest.play(&mut minimax(1), &mut minimax(2)).unwrap();
    assert_eq!((results.won, results.drawn, results.lost, results.pairs.0), (2, 2, 2, [0, 0, 3, 0, 0]));
    assert!(
        results.to_string().starts_with("2 won, 2 drawn, 2 lost: 50.0%, +0 Elo (95% interval"),
        "{results}"
    );
}

#[test]
fn both_games_of_a_pair_have_the_same_dice() {
    let contest = Match::with_random_openings(&WithDice(Pig::<30>::default()), 50, 2);
    let mut first = Last::default();
    let results = contest.play(&mut first, &mut Last::default()).unwrap();
    assert_eq!((results.pairs.0, first.0), ([0, 0, 50, 0, 0], 100));
}

#[test]
fn the_interval_holds_zero_between_equals_and_not_between_unequals() {
    let contest =
        Match::with_random_openings(&Position::new(Rules::TIC_TAC_TOE), 200, 2).with_limits(nodes(1_000));
    let equal = contest.play(&mut Random::new(1), &mut Random::new(2)).unwrap();
    assert!(equal.elo_interval().unwrap().contains(&0.0), "{equal}");
    let weaker = contest.play(&mut Random::new(1), &mut minimax(2)).unwrap();
    assert!(
        weaker.elo() < *weaker.elo_interval().unwrap().end()
            && *weaker.elo_interval().unwrap().end() < -200.0,
        "{weaker}"
    );
}

#[test]
fn a_move_that_is_not_legal_ends_the_match() {
    struct Stubborn;

    impl Player<Position> for Stubborn {
        fn choose(&mut self, _: &Request<Position>) -> Result<Choice<Point>, PlayerError> {
            Ok(Choice::new(Point::new(1, 1)))
        }
    }

    let played = Match::new([Position::new(Rules::TIC_TAC_TOE)]).play(&mut Stubborn, &mut Stubborn);
    assert_eq!(played.unwrap_err().to_string(), "O chose a move that is not legal");
}
