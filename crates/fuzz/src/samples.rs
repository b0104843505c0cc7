//! This repository's files, as seeds.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// The file at `place` under `crates`, or those in that folder.
pub fn paths(place: &str) -> Vec<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(place);
    let paths = if path.is_dir() { released::entries(&path) } else { vec![path] };
    paths.into_iter().filter(|path| !path.is_dir()).collect()
}

pub fn bytes(path: &Path) -> Vec<u8> {
    fs::read(path).expect("a file of this repository")
}

/// The lines of a file in `seeds`. A `|` in one stands for a line's end.
pub fn lines(text: &str) -> impl Iterator<Item = Vec<u8>> {
    text.lines().map(|line| line.replace('|', "\n").into_bytes())
}
