//! Game files to start from: those of the tests, and each of their games as our writers give it.

use std::path::Path;

use records::{Encoding, Format, GameTree, ReadOptions, WriteOptions};

use crate::samples;

const FOLDERS: [&str; 4] =
    ["fuzz/seeds/files", "records/tests/data", "records/tests/data/inputs", "released/cd0f895/files"];
/// The choice of `gbk` among the encodings.
const GBK: u8 = 2;

/// Each seed has the choices that pick its format among `formats`.
pub fn of(formats: &[Format]) -> Vec<Vec<u8>> {
    let paths = FOLDERS.map(samples::paths).concat();
    let files = Vec::from_iter(paths.iter().filter_map(|path| Sample::at(path)));
    let mut seeds = Vec::new();
    for (choice, &format) in (0..).zip(formats) {
        for file in &files {
            if file.format == format {
                seeds.push([&[choice, 0, 0], &file.bytes[..]].concat());
            }
            for (encoding, label) in [(0, "utf-8"), (GBK, "gbk")] {
                let mut options = WriteOptions::default();
                options.encoding = Encoding::of_label(label).expect("an encoding");
                let written = records::write_trees([&file.tree], format, options);
                seeds.extend(written.map(|written| [vec![choice, encoding, 0], written.bytes].concat()));
            }
        }
    }
    seeds
}

struct Sample {
    format: Format,
    bytes: Vec<u8>,
    /// Its first game.
    tree: GameTree,
}

impl Sample {
    /// `None` for a file that is there to be refused.
    fn at(path: &Path) -> Option<Sample> {
        let bytes = samples::bytes(path);
        let format = Format::of_file(path, &bytes, Encoding::UTF_8);
        let tree = records::read_trees(&bytes, format, ReadOptions::default()).ok()?.remove(0).ok()?;
        Some(Sample { format, bytes, tree })
    }
}
