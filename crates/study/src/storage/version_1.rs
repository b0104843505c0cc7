//! Finding the studies that began in version 1. That noted no saves, so any state that such a study has been in may
//! lie in a file.

use std::path::Path;

use records::{Encoding, Format, GameTree, ReadOptions, WriteOptions};

use super::{Heading, Sighting, Study, content_of, split_head, whole_lines};

/// Of a large study, only so many bytes' worth of its latest states are tried.
const TRIED_BYTES: usize = 16 << 20;

/// What version 1 left unsaid.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// The game as it was opened.
    pub first: Option<Sighting>,
    /// The content of each file that it may have been opened from or saved to.
    pub contents: Vec<u64>,
}

impl Past {
    /// `text` is the study's, and `heading` its first line. Nothing is unsaid if it began in a later version.
    pub fn of(heading: &Heading, text: &[u8]) -> Past {
        if heading.began_in_version_1() {
            Past::replayed(heading, text).unwrap_or_default()
        } else {
            Past::default()
        }
    }

    fn replayed(heading: &Heading, text: &[u8]) -> Option<Past> {
        let head_bytes = split_head(text).0.len();
        let mut study = Study::read("", &text[..head_bytes]).ok()?;
        let first = study.session().tree();
        let is_game = heading.file.is_some() || heading.game.game.position().board().stone_count() > 0;
        let mut past = Past {
            first: Heading::of(first, heading.file.clone()).sighting().filter(|_| is_game),
            contents: Vec::from_iter(is_game.then(|| content_of(first))),
        };
        let events =
            Vec::from_iter(whole_lines(&text[head_bytes..]).take_while(|line| is_of_version_1(line)));
        let text_bytes = head_bytes + events.iter().map(|line| line.len()).sum::<usize>();
        let untried = events.len().saturating_sub((TRIED_BYTES / text_bytes).max(1));
        for (count, line) in (1..).zip(events) {
            if study.replay_line(line).is_none() {
                break;
            }
            if count > untried {
                past.contents.extend(saved_contents(study.session().tree(), heading));
            }
        }
        past.contents.sort_unstable();
        past.contents.dedup();
        Some(past)
    }
}

/// Later edits end with the name of their author.
fn is_of_version_1(line: &[u8]) -> bool {
    line.starts_with(b"\"") || line.starts_with(b"{\"edit\"") && !line.ends_with(b"\"}}\n")
}

/// The tree itself, as SGF, and in the format of its own file.
fn saved_contents(tree: &GameTree, heading: &Heading) -> Vec<u64> {
    let file = heading.file.as_ref();
    let (mut writing, mut reading) = (WriteOptions::default(), ReadOptions::default());
    reading.encoding = file.and_then(|file| Encoding::of_label(file.encoding.as_ref()?));
    writing.encoding = reading.encoding.unwrap_or_default();
    let saved_as = |format| {
        let written = records::write_trees([tree], format, writing).ok()?;
        Some(content_of(&records::read_trees(&written.bytes, format, reading).ok()?.pop()?.ok()?))
    };
    let own_format = file.and_then(|file| Format::of_path(Path::new(&file.path)));
    let formats = own_format.filter(|&format| format != Format::Sgf).into_iter().chain([Format::Sgf]);
    formats.filter_map(saved_as).chain([content_of(tree)]).collect()
}
