//! The shipped puzzles, an attempt at one, and the progress through them.

use std::collections::HashSet;

use ai::Stop;
use board_core::{Point, Rule};
use study::{Attempt, Feedback, Hint, Lesson, Method, Progress, Prover, Puzzle, PuzzleResult, Try};

fn solved(mut attempt: Attempt) -> Attempt {
    for &point in attempt.puzzle().solution().iter().step_by(2) {
        attempt.play(point, &Stop::new()).unwrap();
    }
    attempt
}

#[test]
fn the_solver_proves_each_in_its_stated_length() {
    let prover = Prover { nodes: 400_000, stop: &Stop::new() };
    for puzzle in Puzzle::all() {
        let (game, side, length) = (puzzle.game(), puzzle.side(), puzzle.length());
        assert_eq!(prover.within(&game, side, length).wins, Some(true), "{puzzle}");
        if length <= 4 {
            assert_eq!(prover.within(&game, side, length - 1).wins, Some(false), "{puzzle}");
        }
    }
}

#[test]
fn there_are_over_a_thousand_of_every_grade_and_none_mirrors_another() {
    let mut boards = HashSet::new();
    for puzzle in Puzzle::all() {
        let end = puzzle.game().with_moves(puzzle.solution().iter().copied()).unwrap();
        assert_eq!(end.outcome().unwrap().winner(), Some(puzzle.side()), "{puzzle}");
        let board = *puzzle.game().position().board();
        let mut images = board.symmetries().iter().map(|&symmetry| board.transformed(symmetry).unwrap());
        assert!(!images.any(|image| boards.contains(&image)) && boards.insert(board), "{puzzle}");
    }
    assert!(boards.len() >= 1_000);
    for rule in [Rule::Freestyle, Rule::Renju] {
        let of_rule = Puzzle::all().iter().filter(|puzzle| puzzle.rules().rule() == rule);
        assert_eq!(HashSet::<usize>::from_iter(of_rule.clone().map(Puzzle::grade)).len(), Puzzle::GRADES);
        assert!(of_rule.filter(|puzzle| puzzle.method() == Method::Quiet).count() >= 50);
    }
}

#[test]
fn the_course_shows_its_shapes() {
    for (lesson, puzzle) in Lesson::ALL.into_iter().zip(Puzzle::all()) {
        assert_eq!(Vec::from_iter(Lesson::ALL.into_iter().filter(|other| other.fits(puzzle))), [lesson]);
    }
}

#[test]
fn a_wrong_move_is_refuted_and_not_played() {
    let mut attempt = Attempt::new(7).unwrap();
    let corner = Point::new(1, 1);
    attempt.play(corner, &Stop::new()).unwrap();
    let line = attempt.shown_line().unwrap();
    assert!(line.len() > 1 && line[0] == corner && attempt.game().move_count() == 0);
    assert!(attempt.game().with_moves(line).is_ok());
    assert!(attempt.play(Point::new(16, 1), &Stop::new()).is_err());
    assert_eq!(solved(attempt).result(), Some(PuzzleResult::Helped));
}

#[test]
fn a_move_that_is_neither_proven_nor_ruled_out_is_not_wrong() {
    let mut attempt = Attempt::new(1007).unwrap();
    attempt.play("e3".parse().unwrap(), &Stop::new()).unwrap();
    assert!(matches!(attempt.feedback(), Some(Feedback::Unproven(_))), "{:?}", attempt.feedback());
    assert_eq!(attempt.game().move_count(), 0);
    assert_eq!(solved(attempt).result(), Some(PuzzleResult::Solved));
}

#[test]
fn another_proven_win_counts_and_the_hints_finish_it() {
    let stop = Stop::new();
    let prover = Prover { nodes: 3_000, stop: &stop };
    let mut slower = 0;
    for number in (200..1_000).step_by(80) {
        let mut attempt = Attempt::new(number).unwrap();
        let (game, puzzle) = (attempt.game(), attempt.puzzle());
        let wins = |&point: &Point| prover.wins(&game.clone().with_moves([point]).unwrap(), puzzle.side());
        let forcing = |&point: &Point| ai::Motive::of(game.position(), point).is_some();
        let others = game.position().legal_moves().filter(|&point| point != puzzle.solution()[0]);
        let Some(other) = others.filter(forcing).find(wins) else { continue };
        attempt.play(other, &stop).unwrap();
        let Some(&Feedback::Right { is_slower, .. }) = attempt.feedback() else {
            panic!("{puzzle}: {other}")
        };
        slower += usize::from(is_slower);
        while attempt.result().is_none() {
            (0..3).for_each(|_| attempt.ask_hint(&stop));
            let Some(Hint::Move(point)) = attempt.hint() else { panic!("{puzzle}: no hint") };
            attempt.play(point, &stop).unwrap();
            assert_eq!(attempt.shown_line(), None, "{puzzle}: the hint {point} is refused");
        }
    }
    assert!(slower > 0);
}

#[test]
fn an_attempt_from_outside_is_checked() {
    let text = serde_json::to_string(&solved(Attempt::new(7).unwrap())).unwrap();
    assert_eq!(serde_json::from_str::<Attempt>(&text).unwrap().result(), Some(PuzzleResult::Solved));
    for wrong in
        [text.replace("\"number\":7", "\"number\":0"), text.replace("\"moves\":[", "\"moves\":[\"z1\",")]
    {
        assert!(serde_json::from_str::<Attempt>(&wrong).is_err());
    }
}

#[test]
fn the_next_puzzle_follows_the_course_and_then_the_results() {
    let mut progress = Progress::default();
    let mut grades = Vec::new();
    for _ in 0..19 {
        let attempt = solved(progress.next());
        grades.push(attempt.lesson().map_or(attempt.puzzle().grade(), |_| 0));
        progress.add(Try::of(&attempt));
    }
    assert_eq!(grades[11..], [0, 2, 2, 2, 3, 3, 3, 4]);
    let skipped = progress.next();
    progress.add(Try::of(&skipped));
    assert_eq!((progress.next().puzzle().grade(), progress.solved_count()), (3, 19));

    let all_but_one = String::from_iter((1..=Puzzle::all().len()).map(|number| format!("{number} solved\n")));
    assert_eq!(Progress::of_text(&all_but_one.replace("\n500 solved", "\n500 skipped")).next().number(), 500);
}
