//! Scripted stand-ins for people who are new to the game. They use the rules alone, and look one move ahead.

use board_core::{Point, Position, Side};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// A line is worth this many times as much with each stone in it.
const WORTH_OF_A_STONE: u64 = 4;
/// A point's worth is misjudged by up to this percentage.
const MISJUDGEMENT: u64 = 50;

/// How often a player notices what the opponent is about to do, in percent.
#[derive(Clone, Copy)]
pub struct Attention {
    four: u32,
    three: u32,
}

impl Attention {
    pub const NOVICE: Attention = Attention { four: 100, three: 80 };
    pub const CARELESS: Attention = Attention { four: 50, three: 0 };
}

pub struct Novice {
    attention: Attention,
    rng: Xoshiro256PlusPlus,
}

impl Novice {
    pub fn new(attention: Attention, seed: u64) -> Novice {
        Novice { attention, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// It wins if it can, blocks a four, makes an open four, blocks an open three, or else builds its own lines.
    pub fn choose(&mut self, position: &Position) -> Option<Point> {
        let (own, other) = (position.to_move(), position.to_move().opponent());
        let sees_four = self.rng.random_ratio(self.attention.four, 100);
        let sees_three = self.rng.random_ratio(self.attention.three, 100);
        let aims: [&dyn Fn(Point) -> bool; 5] = [
            &|point| position.would_win(point, own),
            &|point| sees_four && position.would_win(point, other),
            &|point| makes_open_four(position, point, own),
            &|point| sees_three && makes_open_four(position, point, other),
            &|_| true,
        ];
        let serving =
            |aim: &&dyn Fn(Point) -> bool| Vec::from_iter(position.legal_moves().filter(|&at| aim(at)));
        let points = aims.iter().map(serving).find(|points| !points.is_empty())?;
        if position.board().stone_count() == 0 {
            return self.first_move(position, &points);
        }
        points
            .into_iter()
            .max_by_key(|&point| worth(position, point) * self.rng.random_range(100..=100 + MISJUDGEMENT))
    }

    /// The centre, or a point beside it.
    fn first_move(&mut self, position: &Position, points: &[Point]) -> Option<Point> {
        let rules = position.rules();
        let is_central = |point: &&Point| {
            point.column().abs_diff(rules.width().div_ceil(2)) <= 1
                && point.row().abs_diff(rules.height().div_ceil(2)) <= 1
        };
        Vec::from_iter(points.iter().filter(is_central)).choose(&mut self.rng).map(|&&point| point)
    }
}

/// The other vacant point of each line that a stone of `side` on `point` would leave one short of winning.
fn completions(position: &Position, point: Point, side: Side) -> Vec<Point> {
    let (board, k) = (position.board(), position.rules().k());
    let is_two_short = |&window: &_| {
        let counts = board.count_in(window);
        counts[side] + 2 == usize::from(k) && counts[side.opponent()] == 0
    };
    let windows = board.windows_through(point, k).filter(is_two_short);
    windows
        .flat_map(|window| window.points())
        .filter(|&other| other != point && board.is_vacant(other))
        .collect()
}

/// Whether the stone would leave two points to win at. On 3×3 that is a fork.
fn makes_open_four(position: &Position, point: Point, side: Side) -> bool {
    let completions = completions(position, point, side);
    completions.iter().any(|&other| other != completions[0])
}

/// What `point` adds to the lines that the side to move could still complete.
fn worth(position: &Position, point: Point) -> u64 {
    let (board, own) = (position.board(), position.to_move());
    let counts = board.windows_through(point, position.rules().k()).map(|window| board.count_in(window));
    let open = counts.filter(|counts| counts[own.opponent()] == 0);
    1 + open.map(|counts| WORTH_OF_A_STONE.pow(counts[own] as u32)).sum::<u64>()
}

#[cfg(test)]
mod tests {
    use board_core::{Game, MoveList, Rules};

    use super::*;

    /// How many of 200 seeds answer in row 8.
    fn blocks(attention: Attention, moves: &str) -> usize {
        let game = Game::from_moves(Rules::GOMOKU, moves.parse::<MoveList>().unwrap()).unwrap();
        let replies = (0..200).map(|seed| Novice::new(attention, seed).choose(game.position()).unwrap());
        replies.filter(|reply| reply.row() == 8).count()
    }

    #[test]
    fn a_novice_blocks_every_four_and_most_threes_and_a_careless_player_does_not() {
        let (three, four) = ("h8 c3 i8 d3 j8", "h8 g8 i8 c3 j8 d3 k8");
        assert_eq!(blocks(Attention::NOVICE, four), 200);
        assert!((140..180).contains(&blocks(Attention::NOVICE, three)));
        assert!((80..120).contains(&blocks(Attention::CARELESS, four)));
        assert_eq!(blocks(Attention::CARELESS, three), 0);
    }
}
