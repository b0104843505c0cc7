//! A `Player` of one's own, which picks the move whose random games go best, matched against the
//! built-in three.

use ai::{Choice, Level, Minimax, Player, PlayerError, Random, Request, WinBlock};
use board_core::{Game, Point, Position, Rule, Rules, Side};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

const PLAYOUTS: usize = 40;
const GAMES: usize = 10;

struct MonteCarlo(Xoshiro256PlusPlus);

impl MonteCarlo {
    /// 2 if a random game after `first` is won, 1 if it is drawn and 0 if it is lost.
    fn playout(&mut self, mut position: Position, first: Point) -> usize {
        let (own, mut points) = (position.to_move(), position.board().vacant_points().collect::<Vec<_>>());
        points.shuffle(&mut self.0);
        let outcome = [first].into_iter().chain(points).find_map(|point| position.play(point).ok().flatten());
        outcome.and_then(|outcome| outcome.winner()).map_or(1, |winner| 2 * usize::from(winner == own))
    }
}

impl Player for MonteCarlo {
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        let position = request.game().position();
        let playouts = || (0..PLAYOUTS).take_while(|_| !request.is_stopped());
        let best = request
            .moves()?
            .into_iter()
            .max_by_key(|&point| playouts().map(|_| self.playout(*position, point)).sum::<usize>());
        best.map(Choice::new).ok_or(PlayerError::GameOver)
    }
}

/// How many of the games Monte Carlo wins against each.
fn matches() -> Result<Vec<(&'static str, usize)>, Box<dyn std::error::Error>> {
    let rules = Rules::new(6, 6, 4, Rule::Freestyle)?;
    let opponents: [(_, Box<dyn Player>); 3] = [
        ("random", Box::new(Random::new(1))),
        ("win-block", Box::new(WinBlock::new(1))),
        ("minimax", Box::new(Minimax::new(1).with_level(Level::ALL[5]))),
    ];
    let (mut own, mut results) = (MonteCarlo(Xoshiro256PlusPlus::seed_from_u64(1)), Vec::new());
    for (name, mut opponent) in opponents {
        let mut wins = 0;
        for side in Side::ALL.into_iter().cycle().take(GAMES) {
            let mut game = Game::new(rules);
            while game.outcome().is_none() {
                let mover: &mut dyn Player = if game.to_move() == side { &mut own } else { &mut opponent };
                game.play(mover.choose(&Request::new(&game))?.point)?;
            }
            wins += usize::from(game.outcome().and_then(|outcome| outcome.winner()) == Some(side));
        }
        results.push((name, wins));
    }
    Ok(results)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    matches()?.iter().for_each(|(name, wins)| println!("against {name}: {wins} of {GAMES} won"));
    Ok(())
}

#[test]
fn it_beats_random_play_but_not_the_search() {
    let results = matches().unwrap();
    assert!(results[0].1 >= GAMES - 1 && results[2].1 < GAMES / 2, "{results:?}");
}
