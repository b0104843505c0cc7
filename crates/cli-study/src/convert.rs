//! `cli-study convert`.

use std::path::{Path, PathBuf};

use frontend::{Consent, Draft, Failure, Lang, SaveOutcome, expecting, key, parse_encoding, tr, warn};
use records::{Encoding, GameTree};

use crate::{
    moment::Moment,
    source::{Purpose, SourceOptions},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(required = true, num_args = 1..=2, value_names = ["IN", "OUT"])]
    #[arg(help = key!("option-files"))]
    files: Vec<PathBuf>,
    #[arg(long, help = key!("option-force"))]
    force: bool,
    #[arg(long, value_name = "NAME", help = key!("option-output-encoding"))]
    #[arg(value_parser = expecting(key!("expects-encoding"), parse_encoding))]
    output_encoding: Option<Encoding>,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    moment: Moment,
}

pub fn run(options: &Options, lang: Lang) -> Result<(), Failure> {
    let (input, output) = match options.files.as_slice() {
        [input, output] => (Some(input.as_path()), output),
        [output] => (None, output),
        _ => return Err(Failure::Usage(tr!(lang, "study-needs-input"))),
    };
    let mut source = options.source.read(input, Purpose::Converting, lang)?;
    source.go_back_to(options.moment, lang)?;
    let trees: Vec<&GameTree> = source.games().map(|(_, tree)| tree).collect();
    // Replacing a file, perhaps the input itself, by part of a collection would lose games.
    if trees.is_empty() || options.force && output.exists() {
        source.check_whole(lang)?;
    }
    let encoding = options.output_encoding.or(options.source.text.encoding);
    let mut draft = Draft::of(&trees, output, encoding, lang)?;
    if let Some(card) = source.card_in(output) {
        draft = draft.in_place_of(card);
    }
    save(draft, output, options.force, lang)?;
    source.check_whole(lang)
}

/// Tells on stderr what the file does not hold.
pub fn save(draft: Draft, path: &Path, force: bool, lang: Lang) -> Result<(), Failure> {
    match draft.save(Consent { replaces: force, told: None })? {
        SaveOutcome::Written(dropped) => dropped.iter().for_each(warn),
        SaveOutcome::Exists(lines, _) if force => return Err(Failure::Failed(lines.join("\n"))),
        SaveOutcome::Exists(lines, _) => {
            lines.iter().for_each(warn);
            return Err(Failure::Failed(tr!(lang, "exists", file = path.display())));
        }
    }
    Ok(())
}
