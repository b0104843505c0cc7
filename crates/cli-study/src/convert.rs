//! `cli-study convert`.

use std::path::PathBuf;

use frontend::{Failure, Lang, SaveOutcome, key, tr, warn};
use records::{Overwrite, Record};

use crate::source::SourceOptions;

#[derive(clap::Args)]
pub struct Options {
    #[arg(required = true, num_args = 1..=2, value_names = ["IN", "OUT"], action = clap::ArgAction::Set)]
    #[arg(help = key!("option-files"))]
    files: Vec<PathBuf>,
    #[arg(long, help = key!("option-force"))]
    force: bool,
    #[command(flatten)]
    source: SourceOptions,
}

pub fn run(options: &Options, lang: Lang) -> Result<(), Failure> {
    let (input, output) = match options.files.as_slice() {
        [input, output] => (Some(input.as_path()), output),
        [output] => (None, output),
        _ => return Err(Failure::Usage(tr!(lang, "study-needs-input"))),
    };
    let mut source = options.source.read(input, |_| true, lang)?;
    let records: Vec<Record> = source.games.drain(..).map(|(_, record)| record).collect();
    // Replacing a file, perhaps the input itself, by part of a collection would lose games.
    if records.is_empty() || options.force && output.exists() {
        source.check_whole(lang)?;
    }
    let overwrite = if options.force { Overwrite::Allowed } else { Overwrite::Never };
    match frontend::save(&records, output, overwrite, lang)? {
        SaveOutcome::Written(dropped) => dropped.iter().for_each(warn),
        SaveOutcome::Exists => return Err(Failure::Failed(tr!(lang, "exists", file = output.display()))),
    }
    source.check_whole(lang)
}
