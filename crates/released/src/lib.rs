//! What the latest release stored and said, and ways to hold today's programs to it. Only tests use
//! this crate. Its `README.md` describes the samples.

mod answers;
mod calls;
mod differences;
mod home;

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

pub use self::{answers::assert_kept, calls::assert_calls_work, home::Home};

/// The path of a sample, or of a folder of them, from the first release's folder. `../RELEASE/` leads to a later one's.
pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("cd0f895").join(name)
}

/// What `folder` holds, by name. It must hold something, so that no test passes over nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).expect("a folder of samples");
    let mut paths: Vec<PathBuf> = listing.map(|entry| entry.expect("a sample").path()).collect();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths.sort();
    paths
}

/// The JSON values in a file, of which there is at least one.
pub fn json_values(path: &Path) -> Vec<Value> {
    let values = parse_values(&fs::read(path).expect("a sample"));
    assert!(!values.is_empty(), "{} is empty", path.display());
    values
}

fn parse_values(bytes: &[u8]) -> Vec<Value> {
    let values = serde_json::Deserializer::from_slice(bytes).into_iter();
    values.map(|value| value.expect("JSON")).collect()
}
