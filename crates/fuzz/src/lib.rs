//! What must hold for any input to inarow's readers. This crate is internal to inarow, and its `README.md` says
//! how to fuzz with it.

mod files;
mod memory;
mod protocol;
mod samples;
mod typed;
mod weights;

use std::{collections::BTreeSet, fs, io, path::Path};

/// libFuzzer ignores a longer word.
const LONGEST_WORD: usize = 64;

/// A reader, or several that belong together.
pub struct Target {
    /// Its name for `.ci/fuzz`.
    pub name: &'static str,
    /// Panics if the input shows a fault. Returns whether it was read, rather than refused.
    pub check: fn(&[u8]) -> bool,
    /// Inputs to start from, all of which are read.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// The reader's files and folders, under `crates`. Their strings are the words that it knows.
    sources: &'static [&'static str],
}

/// Every target.
pub const TARGETS: [Target; 15] = [
    files::SGF,
    files::RENLIB,
    files::PSQ,
    files::CLUB,
    files::MOVES,
    files::PLAYOK,
    files::RENJUNET,
    files::DIAGRAMS,
    files::PROBLEMS,
    files::KAIBAO,
    typed::TYPED,
    weights::WEIGHTS,
    protocol::COMMANDS,
    protocol::OPENINGS,
    protocol::REPLIES,
];

impl Target {
    /// The target with this name.
    pub fn named(name: &str) -> Option<&'static Target> {
        TARGETS.iter().find(|target| target.name == name)
    }

    /// Writes the seeds to `corpus` in `folder`, and libFuzzer's dictionary to `words`.
    ///
    /// # Errors
    /// `folder` cannot be written to.
    pub fn prepare(&self, folder: &Path) -> io::Result<()> {
        let corpus = folder.join("corpus");
        fs::create_dir_all(&corpus)?;
        for (number, seed) in (self.seeds)().iter().enumerate() {
            fs::write(corpus.join(format!("seed-{number}")), seed)?;
        }
        fs::write(
            folder.join("words"),
            String::from_iter(self.words().iter().map(|word| dictionary_line(word))),
        )
    }

    fn words(&self) -> BTreeSet<String> {
        let mut words = BTreeSet::new();
        for path in self.sources.iter().flat_map(|source| samples::paths(source)) {
            let source = fs::read_to_string(path).expect("a source file");
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            let strings = code.flat_map(|line| line.split('"').skip(1).step_by(2));
            words.extend(strings.filter(|word| (1..=LONGEST_WORD).contains(&word.len())).map(str::to_owned));
        }
        words
    }
}

fn dictionary_line(word: &str) -> String {
    let escaped: String = word.bytes().map(|byte| format!("\\x{byte:02x}")).collect();
    format!("\"{escaped}\"\n")
}
