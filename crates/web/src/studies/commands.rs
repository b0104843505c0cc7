//! Stepping and editing, and taking a study elsewhere.

use axum::Json;
use frontend::Draft;
use serde::Deserialize;
use serde_json::json;
use study::{StudyCommand, StudyError};

use super::{Place, at, opening::card_text, view};
use crate::{
    call::{Answer, Call},
    files,
};

#[derive(Deserialize)]
struct Order {
    #[serde(flatten)]
    place: Place,
    command: Option<StudyCommand>,
}

/// A refusal is part of the view, since the tab may need to see what another has changed.
pub fn apply(call: &Call) -> Answer {
    let Order { place, command } = call.json()?;
    call.with_study(&place, |study| {
        let result = at(&place, study, |session| command.map_or(Ok(()), |command| session.apply(command)));
        let mut answer = view::of(study, call.lang);
        answer["asks_for_opening"] = result.as_ref().is_err_and(StudyError::asks_for_opening).into();
        answer["doubts"] = json!(call.lang.paste_doubts(study));
        answer["refusal"] = json!(result.err().map(|error| call.lang.study_error(&error)));
        answer["warning"] = json!(study.take_mishap().map(|mishap| call.lang.mishap(&mishap)));
        if study.event_count() > place.copied && !study.is_stored() {
            answer["copy"] = json!({ "edits": study.events_after(place.copied), "card": card_text(study) });
            if place.copied == 0 {
                answer["copy"]["tree"] = study.head().into();
            }
        }
        Ok(Json(answer))
    })
}

pub fn write(call: &Call) -> Answer {
    let path = files::path(&call.parameters.name);
    call.with_study(&call.json()?, |study| {
        study.refresh();
        let draft = Draft::of_study(study, path, call.lang)?;
        draft.sighting().into_iter().for_each(|sighting| study.note_saved(sighting));
        files::download(draft)
    })
}

/// What a table needs to play on from the cursor.
pub fn game(call: &Call) -> Answer {
    let (record, erring_side) = call.with_session(&call.json()?, |session| {
        Ok((session.game_to_play_on()?, session.view().erring_side))
    })?;
    let (after, turn) = (record.game.move_count(), record.turn());
    Ok(Json(json!({ "record": record, "after": after, "turn": turn, "seat": erring_side.unwrap_or(turn) })))
}
