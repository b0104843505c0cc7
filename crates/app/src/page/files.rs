//! Files that are uploaded and downloaded. None of them reaches a disk.

use std::{num::NonZeroUsize, path::Path};

use base64::prelude::{BASE64_STANDARD, Engine};
use records::{Encoding, Format, GameTree, ReadOptions, Record};
use serde::Serialize;
use words::{Lang, Message, Whose, key, message, parse_encoding};

use super::{
    Answer, Call,
    call::field,
    games::{self, GameList, LISTED_GAMES, ListedGame},
    reply,
};
use crate::{Draft, Failure, GameFile};

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct FileContents {
    #[serde(flatten)]
    list: GameList,
    needs_encoding: bool,
    lacks: &'static [&'static str],
}

/// It has a text, or else bytes.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, optional_fields))]
struct Download {
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base64: Option<String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct GameLink {
    /// What follows the page's address, from its `#` on.
    fragment: String,
}

pub fn path(name: &Option<String>) -> &Path {
    Path::new(name.as_deref().unwrap_or("-"))
}

pub fn encoding(call: &Call) -> Result<Option<Encoding>, Failure> {
    field("encoding", &call.parameters.encoding, parse_encoding, key!("expects-encoding"))
}

pub fn read_options(call: &Call) -> Result<ReadOptions, Failure> {
    let asked = &call.parameters;
    let mut options = asked.board()?.read_options();
    options.encoding = encoding(call)?;
    // One more than is listed shows that the list is cut.
    options.most_games = NonZeroUsize::new((LISTED_GAMES + 1).max(asked.index.unwrap_or(0)));
    Ok(options)
}

pub fn uploaded(call: &Call, options: ReadOptions) -> Result<GameFile, Failure> {
    if call.parameters.pasted {
        return GameFile::from_paste(&String::from_utf8_lossy(&call.body), options);
    }
    GameFile::new(path(&call.parameters.name), Ok(call.body.clone()), options)
}

pub fn read(call: &Call) -> Answer {
    let file = uploaded(call, read_options(call)?)?;
    if file.count() == 1 {
        file.game(1)?;
    }
    let games = (1..=file.count()).map(|number| listed(&file, number, call.lang));
    reply(FileContents {
        list: GameList::of(
            games,
            Vec::from_iter(file.is_cut_off().then(|| message!("web-cut-off"))),
            call.lang,
        ),
        needs_encoding: file.needs_encoding(),
        lacks: lacks(&file),
    })
}

fn listed(file: &GameFile, number: usize, lang: Lang) -> ListedGame {
    let Ok(record) = file.game(number) else {
        return ListedGame { summary: file.summary(number, lang), ..ListedGame::default() };
    };
    let mut notes = file.notes(number, &record);
    notes.extend(file.override_note(number));
    let as_problem = file.tree(number).ok().and_then(|tree| lang.problem_summary(tree, &record));
    ListedGame {
        summary: as_problem.unwrap_or_else(|| games::summary(&record, Whose::Anyones, lang)),
        notes: lang.each(&notes),
        comments: file.comments(number, &record),
        record: Some(record),
    }
}

/// The parameters that the file's format cannot give, so that the user is asked.
fn lacks(file: &GameFile) -> &'static [&'static str] {
    match file.format() {
        Format::Moves if !file.states_size() => &["size", "k", "rule"],
        Format::Rec => &["size", "rule"],
        Format::Sgf => &[],
        _ if file.lacks_rule(1) => &["rule"],
        _ => &[],
    }
}

pub fn write(call: &Call) -> Answer {
    let tree = GameTree::from(&call.json::<Record>()?);
    download(Draft::of(&[&tree], path(&call.parameters.name), encoding(call)?)?, call.lang)
}

pub fn link(call: &Call) -> Answer {
    let record: Record = call.json()?;
    link_to(call.parameters.after.map_or(record.clone(), |moves| record.after(moves)))
}

pub fn link_to(mut record: Record) -> Answer {
    // SGF would take a kind, such as `human`, for a name.
    record.players.iter_mut().for_each(|player| player.kind = None);
    let fragment = records::link_fragment(&GameTree::from(&record));
    reply(GameLink { fragment: fragment.map_err(|error| Failure::Refused(Message::of(error)))? })
}

/// One game of an uploaded file in another format, with all of it that the format can hold.
pub fn convert(call: &Call) -> Answer {
    let file = uploaded(call, read_options(call)?)?;
    let number = file.pick(call.parameters.index)?;
    file.game(number)?;
    download(file.draft(number, path(&call.parameters.to))?, call.lang)
}

pub fn download(draft: Draft, lang: Lang) -> Answer {
    let notes = lang.each(&draft.notes());
    reply(match String::from_utf8(draft.bytes) {
        Ok(text) => Download { text: Some(text), base64: None, notes },
        Err(error) => Download { text: None, base64: Some(BASE64_STANDARD.encode(error.as_bytes())), notes },
    })
}
