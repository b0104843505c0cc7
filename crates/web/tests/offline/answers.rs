//! What counts nodes gives the same answers in a browser as here, with SIMD and without.

use ai::{Limits, Stop};
use app::{Job, MoveWish};
use board_core::{Game, MoveList, Opening, OpeningRule, Rules, Side};
use records::Record;
use serde_json::json;
use study::{Attempt, DefenceMap, ReviewPlan};

use crate::thinker::Thinker;

fn game(rules: Rules, moves: &str) -> Game {
    Game::from_moves(rules, moves.parse::<MoveList>().unwrap()).unwrap()
}

fn moves() -> Vec<Job> {
    let games = [
        game(Rules::GOMOKU, "h9i8l10k11l8i9j10k10l11"),
        game(Rules::RENJU, "h8h9h6i10i6i9g9g8"),
        game(Rules::CARO, "h7e7d10e6e10g8"),
        game(Rules::new(7, 6, 4, board_core::Rule::Freestyle).unwrap(), "d3"),
    ];
    let levels = (1..=8).map(|level| format!("minimax:{level}"));
    let mut jobs = Vec::new();
    for (seed, player) in (1..).zip(levels.chain(["random".to_owned(), "win-block".to_owned()])) {
        let wish = |game: &Game, opening| {
            let limits = Limits::NONE.with_nodes(100_000);
            Job::Move(MoveWish {
                player: player.clone(),
                seed: seed << 40,
                game: game.clone(),
                opening,
                limits,
            })
        };
        jobs.extend(games.iter().map(|game| wish(game, None)));
        jobs.push(wish(&Game::new(Rules::GOMOKU), Some(Opening::new(OpeningRule::Swap2))));
    }
    jobs
}

fn judgements() -> Vec<Job> {
    let record = Record::new(game(Rules::GOMOKU, "h8i9h9h10i7j8a1g11f12k7"));
    let mut jobs = vec![
        Job::Review { record: record.clone(), plan: ReviewPlan::WHOLE },
        Job::Coach { record: record.after(8), side: Side::X },
        Job::Defences { game: record.after(6).game, map: DefenceMap::default(), nodes: 200_000 },
    ];
    for attempt in [40, 500, 900].map(|number| Attempt::new(number).unwrap()) {
        let wrong = attempt.game().position().legal_moves().last().unwrap();
        let points = [attempt.puzzle().solution()[0], wrong];
        jobs.extend(points.map(|point| Job::Judge { attempt: attempt.clone(), point }));
        jobs.push(Job::Hint { attempt });
    }
    jobs
}

fn assert_native_answers(build: &str, jobs: impl IntoIterator<Item = Job>) {
    let mut thinker = Thinker::load(build);
    for job in jobs {
        let expected = json!(job.run(1, &Stop::new(), &|_| {}));
        assert!(!expected.to_string().contains("\"Err\""), "{expected}");
        assert_eq!(json!(thinker.run(&job)), expected, "{}", json!(job));
    }
}

#[test]
#[ignore = "needs a browser"]
fn levels_reviews_the_coach_and_puzzles_answer_as_they_do_natively() {
    assert_native_answers("simd", moves().into_iter().chain(judgements()));
}

/// A review would take minutes here, and uses no kernel that the others do not.
#[test]
#[ignore = "needs a browser"]
fn so_do_they_without_simd() {
    let jobs = moves().into_iter().chain(judgements());
    assert_native_answers("plain", jobs.filter(|job| !job.is_review()));
}
