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

#[test]
#[ignore = "needs Chromium"]
fn levels_reviews_the_coach_and_puzzles_answer_as_they_do_natively() {
    let mut thinkers = ["simd", "plain"].map(|build| (build, Thinker::load(build)));
    for job in moves().into_iter().chain(judgements()) {
        let expected = json!(job.run(1, &Stop::new(), &|_| {}));
        assert!(!expected.to_string().contains("\"Err\""), "{expected}");
        for (build, thinker) in &mut thinkers {
            assert_eq!(json!(thinker.run(&job)), expected, "{build}: {}", json!(job));
        }
    }
}
