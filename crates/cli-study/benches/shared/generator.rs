//! Large game files for the benchmarks. They stay in `target/tmp`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use board_core::{Game, Point, Position, Rules, Side};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use records::{Action, Format, GameTree, Label, NodeId, Reason, Record, Verdict, WriteOptions};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const OPENING_MOVES: usize = 5;

pub struct Generator {
    random: Xoshiro256PlusPlus,
    /// No five of these lie in a row, so every line of them is legal.
    points: Vec<Point>,
}

impl Generator {
    pub fn new() -> Generator {
        let points = Position::new(Rules::GOMOKU).board().points();
        let points = points.filter(|point| (point.column() + 2 * point.row()) % 5 != 0).collect();
        Generator { random: Xoshiro256PlusPlus::seed_from_u64(1), points }
    }

    pub fn game(&mut self, moves: usize, comment: &str) -> Result<GameTree> {
        let (mut tree, mut at) = (GameTree::new(Rules::GOMOKU), NodeId::ROOT);
        for (&point, side) in self.points.sample(&mut self.random, moves).zip(Side::ALL.into_iter().cycle()) {
            at = tree.add(at, Action::Place(side, point))?;
            tree.set_comment(at, comment)?;
        }
        Ok(tree)
    }

    /// Games with a result. They open on a few points, as real ones do, so that many share a position.
    pub fn collection(&mut self, games: usize, moves: usize) -> Result<Vec<GameTree>> {
        let centre = Point::new(8, 8);
        let is_near = |point: &Point| point.column().abs_diff(8) <= 1 && point.row().abs_diff(8) <= 1;
        let (near, far): (Vec<Point>, Vec<Point>) =
            self.points.iter().copied().filter(|&point| point != centre).partition(is_near);
        let game = |number: usize| {
            let mut points = vec![centre];
            points.extend(near.sample(&mut self.random, OPENING_MOVES - 1));
            points.extend(far.sample(&mut self.random, moves - OPENING_MOVES));
            let mut record = Record::new(Game::from_moves(Rules::GOMOKU, points)?);
            record.declared = Some(Verdict::new(Some(Side::ALL[number % 2]), Reason::Resignation));
            Ok(GameTree::from(&record))
        };
        (0..games).map(game).collect()
    }

    /// Every node has a board text, as in clubs' libraries.
    pub fn library(&mut self, nodes: usize) -> Result<GameTree> {
        let mut tree = GameTree::new(Rules::GOMOKU);
        // Each with how many nodes are to come below it.
        let mut waiting = vec![(NodeId::ROOT, nodes)];
        while let Some((at, below)) = waiting.pop() {
            let line = tree.path(at);
            let side = Side::ALL[(line.len() - 1) % 2];
            let width = below.min(*[1, 1, 2, 3].choose(&mut self.random).ok_or("no width")?);
            let is_free = |point: &Point| line.iter().all(|&node| tree.action(node).point() != Some(*point));
            let candidates = self.points.sample(&mut self.random, line.len() + width).copied();
            let points: Vec<Point> = candidates.filter(is_free).take(width).collect();
            tree.set_labels(at, points.iter().map(|&point| Label::new(point, "a")).collect())?;
            for (index, point) in points.into_iter().enumerate() {
                let share = below / width + usize::from(index < below % width);
                waiting.push((tree.add(at, Action::Place(side, point))?, share - 1));
            }
        }
        Ok(tree)
    }
}

pub fn store(name: &str, trees: Result<Vec<GameTree>>) -> Result<PathBuf> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let format = Format::of_path(&path).ok_or("no format")?;
    fs::write(&path, records::write_trees(&trees?, format, WriteOptions::default())?.bytes)?;
    Ok(path)
}
