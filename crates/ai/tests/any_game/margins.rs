//! Margins against brute force.

use ai::{
    Limits, Score,
    any_game::{Choice, Player, Request, State, TreeSearch},
};
use proptest::prelude::*;

use crate::{
    ask,
    maze::{Maze, any_maze},
    minimax, nodes, points, seeded,
};

/// For the side to move in each room: one more than its margin if it wins, the negative if it loses, or 0.
fn values(maze: &Maze<true>) -> Vec<i32> {
    let mut values = vec![0; maze.rooms.len()];
    for (index, room) in maze.rooms.iter().enumerate().rev() {
        values[index] = match room.ending {
            Some(ending) => points(ending, room.to_move) * (1 + i32::from(room.margin)),
            None => room
                .doors
                .iter()
                .map(|&(target, _)| value_of(&maze.at(index), &values, target))
                .max()
                .unwrap(),
        };
    }
    values
}

fn value_of(maze: &Maze<true>, values: &[i32], target: usize) -> i32 {
    if maze.rooms[target].to_move == maze.to_move() { values[target] } else { -values[target] }
}

pub fn margin_score(value: i32) -> Score {
    match value {
        1.. => Score::WinBy((value - 1) as u16),
        0 => Score::Estimate(0),
        _ => Score::LossBy((-value - 1) as u16),
    }
}

fn check_claims(maze: &Maze<true>, values: &[i32], choice: &Choice<usize>) {
    match choice.score {
        Some(Score::WinBy(margin)) => assert!(value_of(maze, values, choice.chosen) > i32::from(margin)),
        Some(Score::LossBy(margin)) => assert!(values[maze.here] < -i32::from(margin)),
        _ => {}
    }
    let mut end = maze.clone();
    for &target in &choice.line {
        assert!(!choice.is_exact || value_of(&end, values, target) == values[end.here], "{choice:?}");
        end.play(target);
    }
    if choice.is_exact {
        assert_eq!(choice.score, Some(margin_score(values[maze.here])));
    }
}

fn unfinished(maze: &Maze<true>) -> impl Iterator<Item = Maze<true>> {
    (0..maze.rooms.len()).map(|here| maze.at(here)).filter(|maze| maze.result().is_none())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn minimax_finds_the_exact_margin(maze in any_maze(36, 0), seed: u64) {
        let values = values(&maze);
        let mut player = minimax(seed);
        for maze in unfinished(&maze) {
            let request = Request::new(&maze).with_limits(Limits::NONE);
            for choice in [player.choose(&request).unwrap(), minimax(seed).with_hash_bytes(0).solve(&request).unwrap()] {
                prop_assert_eq!(choice.margin(), Some(values[maze.here] - values[maze.here].signum()));
                check_claims(&maze, &values, &choice);
            }
            for choice in player.analyse(&request, 2).unwrap() {
                prop_assert_eq!(choice.score, Some(margin_score(value_of(&maze, &values, choice.chosen))));
            }
        }
    }

    #[test]
    fn a_search_that_is_cut_short_claims_no_false_margin(maze in any_maze(36, 0), seed: u64, limit in 0..300u64) {
        let values = values(&maze);
        let mut player = minimax(seed);
        for maze in unfinished(&maze) {
            check_claims(&maze, &values, &ask(&mut player, &maze, nodes(limit)));
        }
    }

    #[test]
    fn the_tree_search_proves_who_wins_and_calls_no_win_exact(maze in any_maze(20, 0), seed: u64) {
        let value = values(&maze)[0];
        let choice = ask(&mut TreeSearch::new(seed), &maze, Limits::NONE);
        prop_assert_eq!(choice.score.map(|score| (score.is_win(), score.is_loss())), Some((value > 0, value < 0)));
        prop_assert_eq!(choice.is_exact, value == 0);
    }
}
