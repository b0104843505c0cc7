//! Replays random games with checked moves and a win test after each, beside the `gamie` crate.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use board_core::{Point, Position, Rule, Rules};
use criterion::{Criterion, Throughput};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

/// Too many for the processor to learn their branches by heart.
const MOVES: usize = 200_000;

fn random_games(rules: Rules) -> Vec<Vec<Point>> {
    let (mut rng, mut games, mut total) = (Xoshiro256PlusPlus::seed_from_u64(1), Vec::new(), 0);
    while total < MOVES {
        let mut position = Position::new(rules);
        let mut points: Vec<Point> = position.board().points().collect();
        points.shuffle(&mut rng);
        points.retain(|&point| position.play(point).is_ok());
        total += points.len();
        games.push(points);
    }
    games
}

/// Whether the game ends, with every move accepted.
fn replay(rules: Rules, moves: &[Point]) -> bool {
    let mut position = Position::new(black_box(rules));
    moves.iter().all(|&point| position.play(point).is_ok()) && position.outcome().is_some()
}

fn replay_in_gamie(moves: &[Point]) -> bool {
    let Ok(mut game) = gamie::gomoku::Game::new();
    let accepts =
        |point: &Point| game.put(usize::from(point.row() - 1), usize::from(point.column() - 1)).is_ok();
    moves.iter().all(accepts) && !matches!(game.status(), gamie::gomoku::Status::Ongoing)
}

/// Returns the mean time for all of `games`.
fn measure(
    criterion: &mut Criterion,
    name: &str,
    games: &[Vec<Point>],
    replay: impl Fn(&[Point]) -> bool,
) -> f64 {
    let (mut group, mut total, mut rounds) = (criterion.benchmark_group("moves"), Duration::ZERO, 0);
    group.throughput(Throughput::Elements(games.iter().map(Vec::len).sum::<usize>() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|count| {
            let started = Instant::now();
            (0..count)
                .for_each(|_| _ = black_box(games.iter().filter(|game| replay(black_box(game))).count()));
            (total, rounds) = (total + started.elapsed(), rounds + count);
            started.elapsed()
        });
    });
    total.as_secs_f64() / rounds as f64
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut criterion = Criterion::default().warm_up_time(Duration::from_secs(1)).configure_from_args();
    let games = random_games(Rules::GOMOKU);
    assert!(
        games.iter().all(|game| replay(Rules::GOMOKU, game) && replay_in_gamie(game)),
        "both must agree on every game"
    );
    let ours = measure(&mut criterion, "15x15", &games, |game| replay(Rules::GOMOKU, game));
    let theirs = measure(&mut criterion, "15x15 gamie", &games, replay_in_gamie);
    for (name, rules) in [
        ("renju", Rules::RENJU),
        ("3x3", Rules::TIC_TAC_TOE),
        ("26x26", Rules::new(26, 26, 5, Rule::Freestyle)?),
    ] {
        measure(&mut criterion, name, &random_games(rules), |game| replay(rules, game));
    }
    let position = Position::new(Rules::GOMOKU);
    criterion.bench_function("copy", |bencher| bencher.iter(|| _ = black_box(&{ *black_box(&position) })));
    println!(
        "{:.2} times gamie's moves a second; a position has {} bytes",
        theirs / ours,
        size_of::<Position>()
    );
    Ok(())
}
