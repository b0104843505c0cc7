//! Draws by repetition and by quiet moves, against a brute force that follows every path.

use std::collections::HashMap;

use ai::{
    Limits, Score,
    any_game::{Choice, Ending, Random, State, TreeSearch, WithHistory},
};
use proptest::prelude::*;

use crate::{
    ask,
    exact::score_of,
    graph::WIN,
    margins::margin_score,
    maze::{Maze, any_maze},
    minimax, nodes, points, seeded,
};

/// The room, and the visits to each room and the number of moves since the last capture.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Path {
    here: usize,
    visits: Vec<u32>,
    quiet: u32,
}

struct Oracle<const M: bool, const R: u32, const Q: u32> {
    maze: Maze<M, R, Q>,
    values: HashMap<Path, i32>,
}

impl<const M: bool, const R: u32, const Q: u32> Oracle<M, R, Q> {
    fn start_at(&self, here: usize) -> Path {
        Path {
            here,
            visits: (0..self.maze.rooms.len()).map(|room| u32::from(room == here && R > 0)).collect(),
            quiet: 0,
        }
    }

    fn after(&self, path: &Path, target: usize) -> Path {
        if !self.maze.rooms[target].is_quiet {
            return self.start_at(target);
        }
        let mut visits = path.visits.clone();
        visits[target] += u32::from(R > 0);
        Path { here: target, visits, quiet: path.quiet + 1 }
    }

    fn ending(&self, path: &Path) -> Option<Ending> {
        let is_drawn = (R > 0 && path.visits[path.here] == R) || (Q > 0 && path.quiet == Q);
        self.maze.rooms[path.here].ending.or(is_drawn.then_some(Ending::Draw))
    }

    fn value(&mut self, path: &Path) -> i32 {
        let maze = self.maze.at(path.here);
        if let Some(ending) = self.ending(path) {
            return points(ending, maze.to_move()) * if M { 1 + i32::from(maze.room().margin) } else { WIN };
        }
        if !self.values.contains_key(path) {
            let value = maze.targets().into_iter().map(|target| self.value_of(path, target)).max().unwrap();
            self.values.insert(path.clone(), value);
        }
        self.values[path]
    }

    fn value_of(&mut self, path: &Path, target: usize) -> i32 {
        let value = self.value(&self.after(path, target));
        let value = if M { value } else { value - value.signum() };
        if self.maze.rooms[target].to_move == self.maze.rooms[path.here].to_move { value } else { -value }
    }

    fn check_claims(&mut self, path: &Path, choice: &Choice<usize>) {
        let (value, of_move) = (self.value(path), self.value_of(path, choice.chosen));
        match choice.score {
            Some(Score::Win(_) | Score::Loss(_)) if M => {
                assert_eq!(choice.score.unwrap().is_win(), of_move > 0)
            }
            Some(Score::Win(plies)) => assert!(of_move >= WIN - i32::from(plies), "{choice:?}"),
            Some(Score::Loss(plies)) => assert!(value <= i32::from(plies) - WIN, "{choice:?}"),
            Some(Score::WinBy(margin)) => assert!(of_move > i32::from(margin), "{choice:?}"),
            Some(Score::LossBy(margin)) => assert!(value < -i32::from(margin), "{choice:?}"),
            _ => {}
        }
        if choice.is_exact {
            assert_eq!(choice.score, Some(if M { margin_score(value) } else { score_of(value) }));
        }
        let mut path = path.clone();
        for &target in &choice.line {
            assert_eq!(self.ending(&path), None, "{choice:?}");
            assert!(!choice.is_exact || self.value_of(&path, target) == self.value(&path), "{choice:?}");
            path = self.after(&path, target);
        }
    }
}

/// Each player sees all positions of several games, so its table meets one room on many paths.
fn check_games<const M: bool, const R: u32, const Q: u32>(maze: Maze<M, R, Q>, seed: u64, limit: u64) {
    let mut oracle = Oracle { maze: maze.clone(), values: HashMap::new() };
    let [mut exact, mut hasty, mut shallow] = [(); 3].map(|()| minimax(seed).with_hash_bytes(0));
    let mut sliced = minimax(seed).with_hash_bytes(0).thinker();
    let mut tree = TreeSearch::new(seed).thinker();
    let mut random = Random::new(seed);
    for _ in 0..3 {
        let mut game = WithHistory::new(maze.clone());
        let mut path = oracle.start_at(0);
        while game.result().is_none() {
            let choice = ask(&mut exact, &game, Limits::NONE);
            assert!(choice.is_exact, "{choice:?}");
            oracle.check_claims(&path, &choice);
            oracle.check_claims(&path, &ask(&mut hasty, &game, nodes(limit)));
            oracle.check_claims(
                &path,
                &ask(&mut shallow, &game, Limits::NONE.with_depth(1 + limit as u32 % 9)),
            );
            oracle.check_claims(&path, &ask(&mut tree, &game, nodes(limit)));
            while !ask(&mut sliced, &game, nodes(1 + limit % 7)).is_exact || !sliced.is_done() {}
            oracle.check_claims(&path, &ask(&mut sliced, &game, nodes(0)));
            let target = ask(&mut random, &game, Limits::NONE).chosen;
            game.play(target);
            path = oracle.after(&path, target);
            assert_eq!(game.result(), oracle.ending(&path));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_second_occurrence_draws(maze in any_maze::<false, 2, 0>(14, 4), seed: u64, limit in 0..300u64) {
        check_games(maze, seed, limit);
    }

    #[test]
    fn a_third_occurrence_draws(maze in any_maze::<false, 3, 0>(11, 4), seed: u64, limit in 0..300u64) {
        check_games(maze, seed, limit);
    }

    #[test]
    fn quiet_moves_draw(maze in any_maze::<false, 0, 5>(24, 4), seed: u64, limit in 0..300u64) {
        check_games(maze, seed, limit);
    }

    #[test]
    fn both_rules_hold_together(maze in any_maze::<false, 3, 7>(18, 4), seed: u64, limit in 0..300u64) {
        check_games(maze, seed, limit);
    }

    #[test]
    fn both_rules_hold_with_a_margin(maze in any_maze::<true, 3, 7>(12, 4), seed: u64, limit in 0..300u64) {
        check_games(maze, seed, limit);
    }
}
