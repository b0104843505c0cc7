//! Choosing the puzzles of the course.

use std::iter;

use ai::Stop;
use study::{Lesson, Prover, Puzzle};

use super::mining;

/// No lesson is longer, and what is left of a longer puzzle has many stones.
const LONGEST_SOURCE: usize = 6;
/// A solution that touches the edge is as hard to see as one among this many more stones.
const EDGE_STONES: usize = 8;

/// For each lesson, the clearest puzzle that shows it, or the clearest ending of one. That puzzle leaves the
/// `pool`. A lesson that has none is named on stderr.
pub fn take_from(pool: &mut Vec<Puzzle>, nodes: u64) -> Vec<Puzzle> {
    let prover = Prover { nodes, stop: &Stop::new() };
    let sources = pool.iter().enumerate().filter(|(_, puzzle)| puzzle.length() <= LONGEST_SOURCE);
    let endings = |(source, puzzle): (usize, &Puzzle)| {
        iter::successors(Some(puzzle.clone()), Puzzle::rest).map(move |ending| (source, ending))
    };
    let mut candidates: Vec<(usize, Puzzle)> = sources.flat_map(endings).collect();
    candidates.sort_by_key(|(_, puzzle)| clutter(puzzle));
    let (mut course, mut taken) = (Vec::new(), Vec::new());
    for lesson in Lesson::ALL {
        let suits = |(source, puzzle): &&(usize, Puzzle)| {
            !taken.contains(source) && lesson.fits(puzzle) && mining::is_a_question(&puzzle.game(), &prover)
        };
        match candidates.iter().find(suits) {
            Some((source, puzzle)) => {
                taken.push(*source);
                course.push(puzzle.clone());
            }
            None => terminal::warn(format!("no puzzle shows the lesson {lesson:?}; mine more games")),
        }
    }
    taken.sort_unstable();
    for source in taken.into_iter().rev() {
        pool.remove(source);
    }
    course
}

fn clutter(puzzle: &Puzzle) -> usize {
    let edges = [1, puzzle.rules().width()];
    let touches_edge =
        puzzle.solution().iter().any(|point| edges.contains(&point.column()) || edges.contains(&point.row()));
    puzzle.stone_count() + if touches_edge { EDGE_STONES } else { 0 }
}
