//! What was played next from a position, over many games.
//!
//! There is no index. A game reaches a position only if each of its first moves is a stone of that position,
//! so most games are ruled out by their second or third move, under all symmetries at once. That is less work
//! than finding the [canonical form](Position::canonical) of each game's position.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use board_core::{Point, Position, Rules, Side};
use records::Record;

/// How many of the games that reach a position are named.
const NAMED_GAMES: usize = 50;
/// A table by column and row has this many rows.
const STRIDE: usize = Rules::MAX_SIDE as usize + 1;

/// The main lines of the games that have one set of rules.
#[derive(Debug)]
pub struct Explorer {
    rules: Rules,
    /// Each game's set-up stones, and then its moves.
    stones: Vec<(Point, Side)>,
    games: Vec<Game>,
    left_out: usize,
}

#[derive(Debug)]
struct Game {
    key: usize,
    stones: Range<usize>,
    set_up: usize,
    first_mover: Side,
    /// The outer `None` is no result, and the inner one a draw.
    winner: Option<Option<Side>>,
}

/// How some games ended. Those without a result count only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Tally {
    /// All of them.
    pub games: usize,
    /// X's wins.
    pub x: usize,
    /// O's wins.
    pub o: usize,
    /// The draws.
    pub draws: usize,
}

/// A move that was played from the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Continuation {
    /// In the orientation that was asked for. Of equivalent points it is the one that was played most.
    #[serde(rename = "move")]
    #[cfg_attr(feature = "ts", ts(type = "Point"))]
    pub point: Point,
    /// The games that went on so.
    #[serde(flatten)]
    pub tally: Tally,
}

/// A game that reaches the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// What it was added with.
    pub key: usize,
    /// After how many moves.
    pub moves: usize,
}

/// What the games say of one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exploration {
    /// The games that reach it, with those that end there.
    pub tally: Tally,
    /// The most frequent first.
    pub next: Vec<Continuation>,
    /// The first of those games.
    pub visits: Vec<Visit>,
    /// How many games have another board or rule.
    pub left_out: usize,
}

impl Tally {
    fn count(&mut self, game: &Game) {
        self.games += 1;
        self.x += usize::from(game.winner == Some(Some(Side::X)));
        self.o += usize::from(game.winner == Some(Some(Side::O)));
        self.draws += usize::from(game.winner == Some(None));
    }
}

impl Explorer {
    /// For games with these rules.
    pub fn new(rules: Rules) -> Explorer {
        Explorer { rules, stones: Vec::new(), games: Vec::new(), left_out: 0 }
    }

    /// The rules of its games.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Adds a game, or counts it as left out. `key` is the caller's name for it.
    pub fn add(&mut self, key: usize, record: &Record) {
        if record.game.rules() != self.rules {
            return self.leave_out();
        }
        let (start, first) = (record.game.start(), self.stones.len());
        if start.board().stone_count() > 0 {
            for side in Side::ALL {
                self.stones.extend(start.board().stones(side).map(|point| (point, side)));
            }
        }
        self.stones.extend(record.moves().enumerate().map(|(index, point)| (point, record.mover(index))));
        self.games.push(Game {
            key,
            stones: first..self.stones.len(),
            set_up: start.board().stone_count(),
            first_mover: start.to_move(),
            winner: record.verdict().map(|verdict| verdict.winner),
        });
    }

    /// Counts a game that is known to have other rules.
    pub fn leave_out(&mut self) {
        self.left_out += 1;
    }

    /// Mirror images and other orders of the moves count as the same position.
    pub fn explore(&self, position: &Position) -> Exploration {
        let (matcher, board) = (Matcher::of(position), position.board());
        let mut found = Exploration { left_out: self.left_out, ..Exploration::default() };
        // By the least of a move's equivalent points: its games, and how often each point was played as it is.
        let mut classes: BTreeMap<Point, (Tally, BTreeMap<Point, usize>)> = BTreeMap::new();
        for game in &self.games {
            let stones = &self.stones[game.stones.clone()];
            let Some(symmetries) = matcher.symmetries(game, stones) else { continue };
            found.tally.count(game);
            if found.visits.len() < NAMED_GAMES {
                found.visits.push(Visit { key: game.key, moves: board.stone_count() - game.set_up });
            }
            let Some(&(played, _)) = stones.get(board.stone_count()) else { continue };
            let fitting = board.symmetries().iter().enumerate().filter(|(bit, _)| symmetries >> bit & 1 == 1);
            let Some(least) = fitting.filter_map(|(_, &symmetry)| board.map_point(symmetry, played)).min()
            else {
                continue;
            };
            let (tally, as_played) = classes.entry(least).or_default();
            tally.count(game);
            if symmetries & IDENTITY != 0 {
                *as_played.entry(played).or_default() += 1;
            }
        }
        for (least, (tally, as_played)) in classes {
            let favourite = as_played.into_iter().max_by_key(|&(point, count)| (count, Reverse(point)));
            found.next.push(Continuation { point: favourite.map_or(least, |(point, _)| point), tally });
        }
        found.next.sort_by_key(|next| (Reverse(next.tally.games), next.point));
        found
    }
}

/// The bit of the first of a board's symmetries.
const IDENTITY: u8 = 1;

/// For each stone, a bit for each symmetry that takes it to a stone of the position.
struct Matcher<'a> {
    position: &'a Position,
    bits: Vec<u8>,
}

impl Matcher<'_> {
    fn of(position: &Position) -> Matcher<'_> {
        let (board, mut bits) = (position.board(), vec![0; 2 * STRIDE * STRIDE]);
        for (bit, &symmetry) in board.symmetries().iter().enumerate() {
            for point in board.points() {
                if let Some(side) = board.map_point(symmetry, point).and_then(|image| board.get(image)) {
                    bits[place_of(point, side)] |= 1 << bit;
                }
            }
        }
        Matcher { position, bits }
    }

    /// The symmetries under which the game reaches the position, if there are any.
    fn symmetries(&self, game: &Game, stones: &[(Point, Side)]) -> Option<u8> {
        let count = self.position.board().stone_count();
        let is_first_movers_turn = count.checked_sub(game.set_up)?.is_multiple_of(2);
        if is_first_movers_turn != (game.first_mover == self.position.to_move()) {
            return None;
        }
        let narrow = |alive: u8, &(point, side): &(Point, Side)| {
            Some(alive & self.bits.get(place_of(point, side))?).filter(|&alive| alive != 0)
        };
        stones.get(..count)?.iter().try_fold(u8::MAX, narrow)
    }
}

fn place_of(point: Point, side: Side) -> usize {
    (side.index() * STRIDE + usize::from(point.column())) * STRIDE + usize::from(point.row())
}
