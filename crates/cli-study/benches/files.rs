//! Times `cli-study show --json` on large generated files. Given the path of another `cli-study`, such as the
//! latest release's, it runs the two in turn and prints their ratio. The files stay in `target/tmp`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use board_core::{Point, Position, Rules, Side};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use records::{Action, Format, GameTree, Label, NodeId, WriteOptions};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const ROUNDS: usize = 7;

struct Generator {
    random: Xoshiro256PlusPlus,
    /// No five of these lie in a row, so every line of them is legal.
    points: Vec<Point>,
}

impl Generator {
    fn new() -> Generator {
        let points = Position::new(Rules::GOMOKU).board().points();
        let points = points.filter(|point| (point.column() + 2 * point.row()) % 5 != 0).collect();
        Generator { random: Xoshiro256PlusPlus::seed_from_u64(1), points }
    }

    fn game(&mut self, moves: usize, comment: &str) -> Result<GameTree> {
        let (mut tree, mut at) = (GameTree::new(Rules::GOMOKU), NodeId::ROOT);
        for (&point, side) in self.points.sample(&mut self.random, moves).zip(Side::ALL.into_iter().cycle()) {
            at = tree.add(at, Action::Place(side, point))?;
            tree.set_comment(at, comment)?;
        }
        Ok(tree)
    }

    /// Every node has a board text, as in clubs' libraries.
    fn library(&mut self, nodes: usize) -> Result<GameTree> {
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

fn store(name: &str, trees: Result<Vec<GameTree>>) -> Result<PathBuf> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let format = Format::of_path(&path).ok_or("no format")?;
    fs::write(&path, records::write_trees(&trees?, format, WriteOptions::default())?.bytes)?;
    Ok(path)
}

/// `None` if the program cannot read the file.
fn time(program: &str, file: &Path) -> Result<Option<Duration>> {
    let mut command = Command::new(program);
    command.args(["show", "--json"]).arg(file).stdout(Stdio::null()).stderr(Stdio::null());
    let started = Instant::now();
    Ok(command.status()?.success().then(|| started.elapsed()))
}

fn median(mut times: Vec<Duration>) -> Option<f64> {
    times.sort();
    times.get(times.len() / 2).map(Duration::as_secs_f64)
}

fn main() -> Result<()> {
    let rival = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let mut generator = Generator::new();
    let files = [
        store("games.sgf", (0..20_000).map(|_| generator.game(153, "")).collect())?,
        store("commented-games.sgf", (0..20_000).map(|_| generator.game(71, "12ms")).collect())?,
        store("trees.sgf", (0..3).map(|_| generator.library(440_000)).collect())?,
        store("500000.lib", generator.library(500_000).map(|tree| vec![tree]))?,
        store("5000000.lib", generator.library(5_000_000).map(|tree| vec![tree]))?,
    ];
    for file in files {
        let (mut own, mut rivals) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            own.extend(time(env!("CARGO_BIN_EXE_cli-study"), &file)?);
            rivals.extend(rival.as_ref().map(|rival| time(rival, &file)).transpose()?.flatten());
        }
        let own = median(own).ok_or("the file does not open")?;
        let ratio =
            median(rivals).map(|rival| format!(", {:.2} times the rival's {rival:.2} s", own / rival));
        let megabytes = fs::metadata(&file)?.len() as f64 / 1e6;
        println!("{}, {megabytes:.1} MB: {own:.2} s{}", file.display(), ratio.unwrap_or_default());
    }
    Ok(())
}
