//! Stepping and editing, and taking a study elsewhere.

use board_core::Side;
use records::Record;
use serde::{Deserialize, Serialize};
use study::{Study, StudyCommand, StudyError};
use words::Worded;

use super::{Place, at, opening::card_text, view::StudyPicture};
use crate::{
    Draft,
    page::{Answer, Call, files, reply},
    studies::paste_doubts,
};

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, optional_fields = nullable))]
struct StudyWish {
    #[serde(flatten)]
    place: Place,
    command: Option<StudyCommand>,
    /// What to call the study from now on.
    title: Option<String>,
}

/// A refusal is part of it, since the tab may need to see what another has changed.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct StudyAnswer {
    #[serde(flatten)]
    picture: StudyPicture,
    asks_for_opening: bool,
    doubts: Vec<String>,
    refusal: Option<String>,
    warning: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    copy: Option<CopyNews>,
}

/// What the browser's copy of a study lacks.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
struct CopyNews {
    edits: String,
    card: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<String>,
}

/// What a table needs to play on from the cursor.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct StudyGame {
    #[cfg_attr(feature = "ts", ts(type = "GameRecord"))]
    record: Record,
    after: usize,
    #[cfg_attr(feature = "ts", ts(type = "Side"))]
    turn: Side,
    /// The side that is offered to the person.
    #[cfg_attr(feature = "ts", ts(type = "Side"))]
    seat: Side,
}

pub fn apply(call: &Call) -> Answer {
    let (StudyWish { place, command, title }, lang) = (call.json()?, call.lang);
    call.with_study(&place, |study| {
        title.iter().for_each(|title| study.set_title(title));
        let result = at(&place, study, |session| command.map_or(Ok(()), |command| session.apply(command)));
        reply(StudyAnswer {
            picture: StudyPicture::of(study, lang),
            asks_for_opening: result.as_ref().is_err_and(StudyError::asks_for_opening),
            doubts: lang.each(&paste_doubts(study)),
            refusal: result.err().map(|error| error.words(lang)),
            warning: study.take_mishap().map(|mishap| mishap.words(lang)),
            copy: copy_news(study, place.copied),
        })
    })
}

fn copy_news(study: &Study, copied: usize) -> Option<CopyNews> {
    (study.event_count() > copied && !study.is_stored()).then(|| CopyNews {
        edits: study.events_after(copied).to_owned(),
        card: card_text(study),
        tree: (copied == 0).then(|| study.head().to_owned()),
    })
}

pub fn write(call: &Call) -> Answer {
    let path = files::path(&call.parameters.name);
    call.with_study(&call.json()?, |study| {
        study.refresh();
        let draft = Draft::of_study_in(files::encoding(call)?, study, path)?;
        draft.sighting().into_iter().for_each(|sighting| study.note_saved(sighting));
        files::download(draft, call.lang)
    })
}

pub fn link(call: &Call) -> Answer {
    files::link_to(call.with_session(&call.json()?, |session| session.record())?)
}

pub fn game(call: &Call) -> Answer {
    let (record, erring_side) = call.with_session(&call.json()?, |session| {
        Ok((session.game_to_play_on()?, session.view().erring_side))
    })?;
    let (after, turn) = (record.game.move_count(), record.turn());
    reply(StudyGame { record, after, turn, seat: erring_side.unwrap_or(turn) })
}
