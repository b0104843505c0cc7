//! Games with dice against brute force.

use ai::{
    Limits, PlayerError, Score,
    any_game::{Choice, Dice, DiceState, Player, Request, TreeSearch, WithDice},
};
use proptest::prelude::*;

use crate::{
    ask,
    graph::WIN,
    maze::{Maze, RolledMaze, Room, any_maze},
    minimax, nodes,
    pig::{NeverHold, Pig, chance_against_best, chance_of},
    players, points, searchers, seeded,
};

type Game = WithDice<RolledMaze>;

/// Scores are rounded at each roll.
const TOLERANCE: f64 = 1e-5;

/// A room's value for its side to move.
#[derive(Clone, Copy, Debug, Default)]
struct Worth {
    chance: f64,
    /// `WIN` less the moves to a win whatever the dice do, the negative for such a loss, or 0.
    forced: i32,
}

/// Plain expectimax, with the game's guess after `depth` moves and rolls.
fn worths(maze: &Maze, depth: usize) -> Vec<Worth> {
    let guess = |here| Worth { chance: RolledMaze(maze.at(here)).winning_chance().into(), forced: 0 };
    let mut worths: Vec<Worth> = (0..maze.rooms.len()).map(guess).collect();
    for round in 0..=depth {
        let worth = |(here, room): (usize, &Room)| {
            if let Some(ending) = room.ending {
                let points = points(ending, room.to_move);
                return Worth { chance: f64::from(1 + points) / 2.0, forced: WIN * points };
            } else if round == 0 {
                return worths[here];
            }
            let doors = room
                .doors
                .iter()
                .map(|&(target, weight)| (worth_of(&maze.at(here), &worths, target), f64::from(weight)));
            let highest = doors.clone().map(|(worth, _)| worth.forced).max().unwrap();
            if !room.is_rolled {
                return Worth {
                    chance: doors.map(|(worth, _)| worth.chance).fold(0.0, f64::max),
                    forced: highest,
                };
            }
            let lowest = doors.clone().map(|(worth, _)| worth.forced).min().unwrap();
            let total: f64 = doors.clone().map(|(_, weight)| weight).sum();
            let chance = doors.map(|(worth, weight)| worth.chance * weight / total).sum();
            Worth { chance, forced: lowest.max(0) + highest.min(0) }
        };
        worths = maze.rooms.iter().enumerate().map(worth).collect();
    }
    worths
}

fn worth_of(maze: &Maze, worths: &[Worth], target: usize) -> Worth {
    let Worth { chance, forced } = worths[target];
    let forced = forced - forced.signum();
    if maze.rooms[target].to_move == maze.room().to_move {
        Worth { chance, forced }
    } else {
        Worth { chance: 1.0 - chance, forced: -forced }
    }
}

fn is_near(score: Option<Score>, chance: f64) -> bool {
    score.is_some_and(|score| (f64::from(score.winning_chance()) - chance).abs() < TOLERANCE)
}

fn check_claims(game: &Game, worths: &[Worth], choice: &Choice<usize>) {
    let maze = &game.0.0;
    let best = worths[maze.here];
    match choice.score {
        Some(Score::Win(plies)) => {
            assert!(worth_of(maze, worths, choice.chosen).forced >= WIN - i32::from(plies))
        }
        Some(Score::Loss(plies)) => assert!(best.forced <= i32::from(plies) - WIN),
        Some(Score::Chance(_)) | None => assert_eq!(choice.value(), None),
        Some(other) => panic!("{other} in a game with dice"),
    }
    if choice.is_exact {
        assert!(is_near(choice.score, best.chance), "{choice:?} for {best:?}");
        if let Some(Score::Win(plies) | Score::Loss(plies)) = choice.score {
            assert_eq!(i32::from(plies), WIN - best.forced.abs());
        }
    }
    // The maze refuses a move where a roll is due, so this also shows that the line stops at one.
    let mut end = game.0.clone();
    for &target in &choice.line {
        let lost = worths[end.0.here].chance - worth_of(&end.0, worths, target).chance;
        assert!(!choice.is_exact || lost < TOLERANCE, "{choice:?}");
        end.play(target);
    }
}

fn choices_in(maze: &Maze) -> impl Iterator<Item = Game> {
    let mazes = (0..maze.rooms.len()).map(|here| maze.at(here));
    mazes
        .filter(|maze| maze.room().ending.is_none() && !maze.room().is_rolled)
        .map(|maze| WithDice(RolledMaze(maze)))
}

#[test]
fn the_measure_of_pig_tells_a_poor_policy_from_the_best() {
    assert!((chance_against_best::<30>(None) - 0.5).abs() < 1e-9);
    let holds_at_ten = vec![[std::array::from_fn(|stake| stake >= 10); 30]; 30];
    assert!(chance_against_best(Some(&holds_at_ten)) < 0.35);
}

#[test]
fn both_searches_play_pig_to_16_nearly_perfectly() {
    let by_minimax = chance_of::<16>(&mut minimax(0).with_hash_bytes(0), nodes(10_000));
    let by_tree = chance_of::<16>(&mut TreeSearch::new(0).thinker().with_guide(NeverHold), nodes(50_000));
    assert!(by_minimax > 0.499 && by_tree > 0.49, "{by_minimax} {by_tree}");
}

#[test]
fn pig_needs_a_limit_and_no_result_is_ever_forced() {
    let game = Pig::<30>::new(26, 0, 3);
    for mut player in searchers(0) {
        assert_eq!(player.choose(&Request::new(&game).with_limits(Limits::NONE)), Err(PlayerError::Endless));
        let choice = ask(&mut player, &game, nodes(200_000));
        assert_eq!((choice.value(), choice.line.len()), (None, 1));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn both_searches_find_the_exact_chance_and_every_forced_result(maze in any_maze(24, 0), seed: u64) {
        let worths = worths(&maze, 24);
        for (kind, mut player) in searchers(seed).into_iter().enumerate() {
            for game in choices_in(&maze) {
                let choice = ask(&mut player, &game, Limits::NONE);
                let best = worths[game.0.0.here];
                check_claims(&game, &worths, &choice);
                prop_assert_eq!(choice.value().is_some(), best.forced != 0);
                // The tree search does not look for the fastest win.
                prop_assert!(choice.is_exact || (kind == 1 && best.forced != 0), "{:?}", choice);
            }
        }
    }

    #[test]
    fn pruning_changes_no_score_at_any_depth(mut maze in any_maze(40, 3), seed: u64, depth in 1..7u32) {
        // With a key, a position may be known from a deeper search.
        maze.has_key = false;
        let below = worths(&maze, depth as usize - 1);
        for game in choices_in(&maze) {
            let request = Request::new(&game).with_limits(Limits::NONE.with_depth(depth));
            let best = minimax(seed).choose(&request).unwrap();
            let chances = game.0.0.targets().into_iter().map(|target| worth_of(&game.0.0, &below, target).chance);
            prop_assert!(is_near(best.score, chances.fold(0.0, f64::max)), "{:?}", best);
            for choice in minimax(seed).analyse(&request, 3).unwrap() {
                prop_assert!(is_near(choice.score, worth_of(&game.0.0, &below, choice.chosen).chance), "{:?}", choice);
            }
        }
    }

    #[test]
    fn a_search_that_is_cut_short_claims_nothing_false_about_dice(maze in any_maze(30, 0), seed: u64, limit in 0..300u64) {
        let worths = worths(&maze, 30);
        for mut player in players(seed) {
            for game in choices_in(&maze) {
                check_claims(&game, &worths, &ask(&mut player, &game, nodes(limit)));
            }
        }
    }

    #[test]
    fn slices_find_the_exact_chance(maze in any_maze(24, 0), seed: u64, slice in 1..20u64) {
        let worths = worths(&maze, 24);
        let mut thinker = minimax(seed).thinker();
        let mut tree = TreeSearch::new(seed).thinker();
        for game in choices_in(&maze) {
            while !ask(&mut thinker, &game, nodes(slice)).is_exact {}
            check_claims(&game, &worths, &ask(&mut thinker, &game, nodes(0)));
            check_claims(&game, &worths, &ask(&mut tree, &game, nodes(slice)));
            while !tree.is_done() {
                check_claims(&game, &worths, &ask(&mut tree, &game, nodes(slice)));
            }
        }
    }

    #[test]
    fn no_player_chooses_a_roll_and_the_dice_follow_the_weights(maze in any_maze(8, 0), seed: u64) {
        let game = WithDice(RolledMaze(maze.clone()));
        let mut dice = Dice::new(seed);
        if !maze.room().is_rolled {
            prop_assert_eq!(dice.roll(&mut game.clone()), None);
            return Ok(());
        }
        for mut player in players(seed) {
            prop_assert_eq!(player.choose(&Request::new(&game)), Err(PlayerError::RollDue));
        }
        let doors = &maze.room().doors;
        let chance = f64::from(doors[0].1) / doors.iter().map(|door| f64::from(door.1)).sum::<f64>();
        let hits = (0..2_000).filter(|_| dice.roll(&mut game.clone()) == Some(doors[0].0)).count();
        prop_assert!((hits as f64 / 2_000.0 - chance).abs() < 0.05);
    }
}
