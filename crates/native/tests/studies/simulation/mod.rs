//! Seeded random sequences in which several programs edit, save, undo and are killed, while their files are renamed,
//! reordered and edited outside. No acknowledged edit may be out of reach, and no other game may change.
//!
//! `INAROW_SEQUENCES=N` runs the first N seeds, and `INAROW_SEED=N` only that one. A failure prints its steps.

mod editing;
mod files;
mod opening;
mod saving;

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
};

use rand::{RngExt, SeedableRng};

use self::files::Collection;
use super::*;

type Rng = rand::rngs::Xoshiro256PlusPlus;
/// Every comment is one word that is written only once.
type Words = BTreeSet<String>;

const QUICK_SEQUENCES: u64 = 40;
const STEPS: usize = 120;
const PROGRAMS: usize = 3;
/// A run fails if it never meets one of these.
const CASES: [&str; 14] = [
    "found again",
    "found after a rename",
    "offered",
    "afresh",
    "comments merged",
    "move gone",
    "shared line",
    "built on",
    "undone",
    "undone for an ended program",
    "redone",
    "saved in place",
    "saved over a change",
    "saved beside",
];

struct Program {
    id: usize,
    study: OpenStudy,
    /// The game's `ID`, which the product does not go by, and the file that it came from.
    game: String,
    collection: usize,
    /// The game's text as it was opened, which a study that is begun afresh is of.
    opened: String,
    /// The programs that had ended when it began.
    forebears: BTreeSet<usize>,
    /// What the study held when the program was last warned against a deletion.
    warned_of: Words,
    /// The versions of the game that it has opened or saved before its study was stored.
    versions: Words,
}

/// What is known of a stored study.
#[derive(Default)]
struct Stored {
    game: String,
    words: Words,
    /// The texts of its game that must lead to it.
    versions: Words,
}

struct World<'a> {
    rng: Rng,
    desk: Desk,
    collections: Vec<Collection>,
    programs: [Option<Program>; PROGRAMS],
    ended: BTreeSet<usize>,
    stored: BTreeMap<String, Stored>,
    /// The program that wrote each word.
    authors: BTreeMap<String, usize>,
    /// The words that someone has removed on purpose.
    once_removed: Words,
    /// The text that each game had before it was last edited outside.
    edited_from: BTreeMap<String, String>,
    /// The games that a save has added to a file.
    saved_beside: Words,
    /// Whether one game has stood in for another. The model cannot follow further.
    are_games_confused: bool,
    count: usize,
    reached: &'a mut BTreeMap<&'static str, usize>,
}

impl World<'_> {
    fn step(&mut self) {
        let slot = self.rng.random_range(0..PROGRAMS);
        let Some(mut program) = self.programs[slot].take() else {
            self.programs[slot] = self.open();
            return;
        };
        match self.rng.random_range(0..20) {
            0..=1 => return self.kill(program),
            2..=4 => self.change_a_file(),
            5..=7 => self.save(&mut program),
            8 => self.turn_to_another_study(&mut program),
            _ => self.edit(&mut program),
        }
        assert!(program.study.take_mishap().is_none());
        self.programs[slot] = Some(program);
    }

    /// It may be in the middle of an edit, which it has then not acknowledged.
    fn kill(&mut self, program: Program) {
        let path = self.desk.path(&format!("studies/{}.study", program.study.name()));
        if let Ok(text) = fs::read_to_string(&path) {
            fs::write(path, text + &"{\"edit\":{\"chan"[..self.rng.random_range(0..12)]).unwrap();
        }
        self.ended.insert(program.id);
    }

    fn check_the_shelf(&self) {
        assert_eq!(self.desk.shelf().list().unwrap().len(), self.stored.len());
        for (name, stored) in &self.stored {
            assert_eq!(words_of(&self.desk.shelf().read(name).unwrap()), stored.words, "in {name}");
        }
    }

    /// Notes what a program has been told is stored.
    fn acknowledge(&mut self, program: &mut Program) {
        if program.study.event_count() > 0 {
            let stored = self.stored.entry(program.study.name().to_owned()).or_default();
            stored.game.clone_from(&program.game);
            stored.words = words_of(&program.study);
        }
    }

    fn next_number(&mut self) -> usize {
        self.count += 1;
        self.count
    }

    fn reach(&mut self, case: &'static str, is_reached: bool) {
        assert!(CASES.contains(&case));
        *self.reached.entry(case).or_default() += usize::from(is_reached);
    }
}

fn words_of(study: &Study) -> Words {
    let tree = study.session().tree();
    tree.nodes().flat_map(|node| tree.comment(node).lines()).map(str::to_owned).collect()
}

fn run_sequence(seed: u64, reached: &mut BTreeMap<&'static str, usize>) {
    println!("seed {seed}");
    let mut world = World {
        rng: Rng::seed_from_u64(seed),
        desk: Desk::new(),
        collections: Vec::new(),
        programs: Default::default(),
        ended: BTreeSet::new(),
        stored: BTreeMap::new(),
        authors: BTreeMap::new(),
        once_removed: Words::new(),
        edited_from: BTreeMap::new(),
        saved_beside: Words::new(),
        are_games_confused: false,
        count: 0,
        reached,
    };
    world.make_files();
    for step in 1..=STEPS {
        world.step();
        if step % 10 == 0 {
            world.check_the_shelf();
        }
        if world.are_games_confused {
            break;
        }
    }
}

fn number_in(variable: &str) -> Option<u64> {
    Some(env::var(variable).ok()?.parse().expect("a whole number"))
}

#[test]
fn no_edit_is_out_of_reach_and_no_other_game_changes_whatever_happens() {
    let mut reached = BTreeMap::new();
    if let Some(seed) = number_in("INAROW_SEED") {
        return run_sequence(seed, &mut reached);
    }
    (0..number_in("INAROW_SEQUENCES").unwrap_or(QUICK_SEQUENCES))
        .for_each(|seed| run_sequence(seed, &mut reached));
    println!("{reached:#?}");
    let unreached = CASES.iter().filter(|&case| reached.get(case).is_none_or(|&count| count == 0));
    assert_eq!(Vec::from_iter(unreached), [&""; 0]);
}
