//! `cli-study convert`.

use std::path::{Path, PathBuf};

use app::{Consent, Draft, Failure, SaveOutcome};
use native::UserFiles;
use records::{Encoding, GameTree};
use terminal::{expecting, warner};
use words::{Lang, Message, key, message, parse_encoding};

use crate::{
    moment::Moment,
    source::{Purpose, SourceOptions},
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(required = true, num_args = 1..=2, value_names = ["IN", "OUT"])]
    #[arg(help = key!("option-files").name())]
    files: Vec<PathBuf>,
    #[arg(long, help = key!("option-force").name())]
    force: bool,
    #[arg(long, value_name = "NAME", help = key!("option-output-encoding").name())]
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
        _ => return Err(Failure::Usage(message!("study-needs-input"))),
    };
    let mut source = options.source.read(input, Purpose::Converting, lang)?;
    source.go_back_to(options.moment)?;
    let trees: Vec<&GameTree> = source.games().map(|(_, tree)| tree).collect();
    // Replacing a file, perhaps the input itself, by part of a collection would lose games.
    if trees.is_empty() || options.force && output.exists() {
        source.check_whole()?;
    }
    let encoding = options.output_encoding.or(options.source.text.encoding);
    let mut draft = Draft::of(&trees, output, encoding)?;
    if let Some(card) = source.card_in(output) {
        draft = draft.in_place_of(card);
    }
    save(draft, output, options.force, lang)?;
    source.check_whole()
}

/// Tells on stderr what the file does not hold.
pub fn save(draft: Draft, path: &Path, force: bool, lang: Lang) -> Result<(), Failure> {
    match draft.save(Consent { replaces: force, told: None }, &UserFiles)? {
        SaveOutcome::Written(dropped) => dropped.into_iter().for_each(warner(lang)),
        SaveOutcome::Exists(lines, _) if force => {
            return Err(Failure::Refused(Message::of(lang.each(&lines).join("\n"))));
        }
        SaveOutcome::Exists(lines, _) => {
            lines.into_iter().for_each(warner(lang));
            return Err(Failure::Refused(message!("exists", file = path.to_owned())));
        }
    }
    Ok(())
}
