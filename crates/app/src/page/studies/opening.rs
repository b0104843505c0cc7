//! Opening, restoring, listing and deleting studies.

use std::{
    cmp::Reverse,
    sync::{Arc, Mutex},
    time::{Duration, UNIX_EPOCH},
};

use records::{Diagram, ReadOptions, Record};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use study::{Filed, StoredStudy, Study};
use words::{Message, Preset, Worded, key, message};

use super::{Place, holdings::VISITOR_NODES, lock, too_large};
use crate::{
    Failure, GameFile, GameSet, Subject,
    page::{
        Answer, Call,
        call::{Done, field},
        games::LISTED_GAMES,
        picture::BoardPicture,
        reply,
    },
};

/// A seed or a name is an id, and no place for a visitor's data.
const MOST_NAME_BYTES: usize = 200;
/// The year 9999. A later date could not be written.
const LATEST_DATE_MS: u64 = 253_400_000_000_000;

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, rename = "StudySource"))]
#[serde(untagged)]
enum Origin {
    Game {
        #[cfg_attr(feature = "ts", ts(type = "GameRecord"))]
        record: Value,
    },
    File {
        collection: String,
        number: usize,
    },
    Blank {
        game: Option<String>,
        seed: String,
    },
    Stored {
        study: String,
    },
    Link {
        link: String,
    },
}

/// What bears on which study an origin leads to.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
#[serde(default)]
struct Wishes {
    /// The studies that the browser keeps.
    copies: Vec<BrowserCopy>,
    /// The study that the tab has shown here. It comes before any other of the same game.
    shown: Option<String>,
    afresh: bool,
    /// Tells a study that begins afresh from all others. A browser has randomness where WebAssembly has none.
    fresh_seed: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct BrowserCopy {
    name: String,
    /// In milliseconds since 1970.
    edited: u64,
    events: usize,
    /// As [`card_text`].
    card: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
#[serde(untagged)]
enum Opened {
    Study(OpenedStudy),
    /// The browser's copy with this name is to be restored, and the request made again.
    Wanted {
        wanted: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct OpenedStudy {
    study: String,
    events: usize,
    /// Those whose edits the tab may undo, unless another tab is theirs.
    authors: Vec<String>,
    /// The numbers of the file's nearest other games, if it has several.
    neighbours: Option<[Option<usize>; 2]>,
    notes: Vec<String>,
    has_earlier_notes: bool,
    earlier: Option<EarlierStudy>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct EarlierStudy {
    study: String,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct RestoredStudy {
    events: usize,
    card: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct StudyList {
    studies: Vec<ListedStudy>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct ListedStudy {
    name: String,
    title: String,
    game: String,
    /// In milliseconds since 1970.
    edited: u64,
    board: BoardPicture,
}

/// A page would round the numbers in a card, so it gets it as a text.
pub fn card_text(study: &Study) -> String {
    serde_json::to_string(&study.card()).expect("a card always serialises")
}

pub fn open(call: &Call) -> Answer {
    let subject = match call.json()? {
        Origin::Stored { study } => return reply(OpenedStudy::of(&lock(&*call.find_study(&study)?))),
        Origin::File { collection, number } => return open_file(&collection, number, call),
        Origin::Game { record } => {
            let damaged = |error: serde_json::Error| {
                Failure::Refused(message!("file-json", detail = error.to_string()))
            };
            serde_json::from_value::<Record>(record).map_err(damaged)?.into()
        }
        Origin::Link { link } => {
            let file = GameFile::from_paste(&link, ReadOptions::default());
            let file = file.ok().filter(|file| file.game(1).is_ok());
            Subject::File(Arc::new(file.ok_or_else(|| Failure::Refused(message!("web-broken-link")))?), 1)
        }
        Origin::Blank { game, seed } => {
            let preset: Option<Preset> = field("game", &game, str::parse, key!("expects-game"))?;
            Subject::Blank(preset.map_or(board_core::Rules::GOMOKU, |preset| preset.rules), Some(seed))
        }
    };
    reply(open_subject(&subject, None, call)?)
}

fn open_file(collection: &str, number: usize, call: &Call) -> Answer {
    let (claim, rack) = (call.claim(collection)?, &call.holdings.collections);
    let collection = rack.find(&claim).ok_or(Failure::NotHeld)?;
    let GameSet::File(file) = &collection.games else { return Err(Failure::NotHeld) };
    let mut opened = open_subject(&Subject::File(file.clone(), number), file.override_note(number), call)?;
    match &mut opened {
        Opened::Study(study) if file.count() > 1 => {
            study.neighbours = Some([-1, 1].map(|step| file.neighbour(number, step)))
        }
        Opened::Study(_) => rack.remove(&claim),
        Opened::Wanted { .. } => {}
    }
    reply(opened)
}

fn open_subject(subject: &Subject, note: Option<Message>, call: &Call) -> Result<Opened, Failure> {
    let wishes: Wishes = call.json()?;
    let shelf = call.home().shelf_to_keep();
    let mut cards = Vec::from_iter(wishes.copies.iter().filter_map(BrowserCopy::filed));
    cards.extend(subject.cards_on(shelf.as_ref()));
    cards.sort_by_key(|filed| Reverse((Some(&filed.name) == wishes.shown.as_ref(), filed.edited)));
    let mut found = subject.search(&cards);

    let own = found.own.map(|own| &own.name).filter(|_| !wishes.afresh);
    let held = own.and_then(|name| call.find_study(name).ok());
    let is_ahead =
        |copy: &&BrowserCopy| held.as_ref().is_none_or(|held| lock(held).event_count() < copy.events);
    if let Some(copy) = wishes.copies.iter().find(|copy| Some(&copy.name) == own).filter(is_ahead) {
        return Ok(Opened::Wanted { wanted: copy.name.clone() });
    }
    let held: Arc<Mutex<Study>> = match held {
        Some(held) => held,
        None if wishes.afresh => call.hold(subject.study_afresh(wishes.fresh_seed)?)?,
        None => call.hold(subject.study(shelf.as_ref())?)?,
    };

    let mut study = lock(&held);
    if wishes.afresh {
        study.begin();
        found.earlier = found.own;
    }
    study.refresh();
    let notes = Vec::from_iter(subject.meet(&mut study).into_iter().chain(note));
    let offer =
        |earlier: &Filed| EarlierStudy { study: earlier.name.clone(), text: earlier.words(call.lang) };
    Ok(Opened::Study(OpenedStudy {
        notes: call.lang.each(&notes),
        has_earlier_notes: subject.has_notes_in(&study),
        earlier: found.earlier.map(offer),
        ..OpenedStudy::of(&study)
    }))
}

impl OpenedStudy {
    fn of(study: &Study) -> OpenedStudy {
        OpenedStudy {
            study: study.name().to_owned(),
            events: study.event_count(),
            authors: study.absent_authors().into_iter().collect(),
            neighbours: None,
            notes: Vec::new(),
            has_earlier_notes: false,
            earlier: None,
        }
    }
}

impl BrowserCopy {
    fn filed(&self) -> Option<Filed> {
        let edited = UNIX_EPOCH + Duration::from_millis(self.edited.min(LATEST_DATE_MS));
        Some(Filed { name: self.name.clone(), edited, card: serde_json::from_str(&self.card).ok()? })
    }
}

/// The body is the browser's copy of the study's text.
pub fn restore(call: &Call) -> Answer {
    let name = call.parameters.name.as_deref().filter(|name| name.len() <= MOST_NAME_BYTES);
    let study = Study::read(name.ok_or(Failure::NotHeld)?, &call.body)?;
    // Edits may have added to the nodes that it was opened with.
    if !call.caller.is_owner && study.session().tree().node_count() > 2 * VISITOR_NODES {
        return Err(too_large());
    }
    let held = call.hold(study)?;
    let study = lock(&held);
    reply(RestoredStudy { events: study.event_count(), card: card_text(&study) })
}

pub fn delete(call: &Call) -> Answer {
    let Place { study, .. } = call.json()?;
    let claim = call.claim(&study)?;
    // The file goes first, or another tab's request would bring the study back from it.
    if call.home().saves() {
        call.home().delete_study(&study)?;
    }
    call.holdings.studies.remove(&claim);
    reply(Done {})
}

pub fn list(call: &Call) -> Answer {
    call.check_owner()?;
    let (lang, mut notes) = (call.lang, Vec::new());
    let stored = if call.home().saves() { call.home().studies(|note| notes.push(note))? } else { Vec::new() };
    let listed = |StoredStudy { name, edited, heading, .. }| ListedStudy {
        name,
        title: lang.study_title(&heading),
        game: lang.game(heading.rules()),
        edited: edited.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64,
        board: BoardPicture::of(&Diagram::of(&heading.game), lang),
    };
    reply(StudyList {
        studies: stored.into_iter().take(LISTED_GAMES).map(listed).collect(),
        notes: lang.each(&notes),
    })
}
