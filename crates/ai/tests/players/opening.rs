//! The players' part in each opening rule.

use std::collections::BTreeSet;

use ai::{Limits, Player, Random, Request, Stop, WinBlock};
use board_core::{Act, Decision, Game, Opening, OpeningRule, Point, Rule, Rules, Side};

use crate::{ask, game, minimax, square};

const STAY_WHITE: Decision = Decision::Take(Side::O);

fn answer(player: &mut dyn Player, game: &Game, opening: &Opening, nodes: u64) -> Vec<Act> {
    player.open(&Request::new(game).with_limits(Limits::NONE.with_nodes(nodes)), opening).unwrap()
}

/// The engine's answer in a game of renju that has come this far.
fn answer_after(moves: &str, rule: OpeningRule, decisions: &[Decision]) -> Vec<Act> {
    let opening = Opening::with_decisions(rule, decisions.iter().copied()).unwrap();
    answer(&mut minimax(1), &game(Rules::RENJU, moves), &opening, 100_000)
}

fn play_opening(
    rules: Rules,
    rule: OpeningRule,
    mut answer: impl FnMut(&Game, &Opening) -> Vec<Act>,
) -> Game {
    let (mut game, mut opening) = (Game::new(rules), Opening::new(rule));
    while opening.step(&game).is_some() {
        let acts = answer(&game, &opening);
        assert!(!acts.is_empty());
        for act in acts {
            opening.apply(&mut game, act).unwrap_or_else(|error| panic!("{rule} on {rules}: {error}"));
        }
    }
    game
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn offer(text: &str) -> Decision {
    Decision::Offer(point(text))
}

#[test]
fn every_rule_is_played_legally_on_any_board_that_suits_it_with_few_nodes_or_none() {
    let stop = Stop::new();
    stop.raise();
    for &rule in OpeningRule::ALL {
        for rules in [Rules::RENJU, square(9, 4, Rule::Freestyle), Rules::new(25, 9, 6, Rule::Caro).unwrap()]
        {
            for nodes in [1, 2_000] {
                let mut player = minimax(nodes);
                play_opening(rules, rule, |game, opening| answer(&mut player, game, opening, nodes));
            }
            play_opening(rules, rule, |game, opening| {
                minimax(0).open(&Request::new(game).with_stop(stop.clone()), opening).unwrap()
            });
        }
    }
}

#[test]
fn each_players_opening_follows_from_its_seed() {
    let players: [fn(u64) -> Box<dyn Player>; 3] = [
        |seed| Box::new(Random::new(seed)),
        |seed| Box::new(WinBlock::new(seed)),
        |seed| Box::new(minimax(seed)),
    ];
    for player in players {
        let stones = |seed| {
            let mut player = player(seed);
            let answer = |game: &Game, opening: &Opening| answer(&mut player, game, opening, 1_000);
            play_opening(Rules::RENJU, OpeningRule::Rif, answer).moves().to_vec()
        };
        assert_eq!(stones(1), stones(1));
        assert!(BTreeSet::from_iter((0..4).map(stones)).len() > 2);
    }
}

#[test]
fn in_swap2_it_offers_level_openings_and_takes_the_better_side() {
    let swap2 = Opening::new(OpeningRule::Swap2);
    let offers = [0, 1, 2, 3, 4].map(|seed| {
        let (mut game, mut opening) = (Game::new(Rules::STANDARD), swap2);
        for act in minimax(seed).open(&Request::new(&game), &opening).unwrap() {
            opening.apply(&mut game, act).unwrap();
        }
        assert_eq!(game.move_count(), 3);
        game
    });
    assert!(offers[0] != offers[1] && offers[1] != offers[2]);
    let chances = offers.map(|game| ask(&mut minimax(9), &game, 200_000).score.unwrap().winning_chance());
    // Now and then a longer search finds more in an offer than the one that chose it.
    let lopsided = chances.iter().filter(|&chance| !(0.35..0.65).contains(chance));
    assert!(lopsided.count() <= 1, "{chances:?}");
    for (moves, side) in [("h8 a1 i9", Side::X), ("a1 h8 o15", Side::O)] {
        let acts = answer(&mut minimax(0), &game(Rules::STANDARD, moves), &swap2, 20_000);
        assert_eq!(acts, [Act::Decide(Decision::Take(side))], "{moves}");
    }
}

#[test]
fn it_takes_black_in_the_openings_that_black_wins_and_white_in_one_that_is_poor_for_black() {
    for (moves, side) in [("h8 h9 i9", Side::X), ("h8 i9 i7", Side::X), ("h8 i9 f6", Side::O)] {
        let acts = answer_after(moves, OpeningRule::Rif, &[]);
        assert_eq!(acts, [Act::Decide(Decision::Take(side))], "{moves}");
    }
}

#[test]
fn the_number_of_fifth_moves_decides_which_side_is_better() {
    for (count, side) in [(1, Side::X), (12, Side::O)] {
        let acts = answer_after("h8 h9 h6", OpeningRule::Yamaguchi, &[Decision::Declare(count)]);
        assert_eq!(acts, [Act::Decide(Decision::Take(side))], "{count}");
    }
}

#[test]
fn it_offers_fifth_moves_beside_its_stones_and_goes_on_from_an_offer_already_made() {
    let offers = answer_after("h8 h9 i9 a1", OpeningRule::Rif, &[STAY_WHITE]);
    assert_eq!(offers.len(), 2);
    for act in offers {
        let Act::Decide(Decision::Offer(point)) = act else { panic!("{act:?}") };
        assert!(point.column().abs_diff(8) <= 3 && point.row().abs_diff(8) <= 3, "{point}");
    }
    assert_eq!(answer_after("h8 h9 i9 a1", OpeningRule::Rif, &[STAY_WHITE, offer("g7")]).len(), 1);
}

#[test]
fn it_keeps_the_offer_that_is_worst_for_its_opponent() {
    for [first, second] in [["a15", "g7"], ["g7", "a15"]] {
        let acts = answer_after("h8 h9 i9 j10", OpeningRule::Rif, &[STAY_WHITE, offer(first), offer(second)]);
        assert_eq!(acts, [Act::Place(point("a15"))]);
    }
}
