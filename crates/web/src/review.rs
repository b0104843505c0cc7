//! The review of a game.

use std::{collections::BTreeMap, time::Duration};

use ai::{Minimax, Stop};
use axum::Json;
use frontend::{Lang, Record};
use play::Effort;
use serde_json::{Value, json};
use study::{GameReview, REVIEW_TIME};
use tokio::time::timeout;

use crate::call::{Answer, ApiError, Call};

/// A longer game shares the time that this many moves get.
const FULLY_REVIEWED_MOVES: usize = 100;
/// Long enough for a review that has been cancelled to end.
const WAIT_FOR_TURN: Duration = Duration::from_secs(1);

pub async fn of(record: Record, call: &Call) -> Result<GameReview, ApiError> {
    call.check_uncontested(&record)?;
    let turn = timeout(WAIT_FOR_TURN, call.server.reviews.clone().acquire_owned()).await;
    let permit = turn.map_err(|_| call.busy())?;
    let search = move |stop: &Stop| {
        let _permit = permit;
        let time = REVIEW_TIME * FULLY_REVIEWED_MOVES as u32
            / record.game.move_count().max(FULLY_REVIEWED_MOVES) as u32;
        GameReview::of(&record, &mut Minimax::new(0), time, stop, &|_| {})
    };
    call.think("reviews", Effort::Long, search).await
}

pub async fn answer(call: Call) -> Answer {
    let review = of(call.json()?, &call).await?;
    let mut answer = in_words(&review, call.lang);
    // A second review might find other things, so the caller gets this one in every language.
    let translations = [Lang::EN, Lang::ZH].map(|lang| (lang.code(), in_words(&review, lang.for_page())));
    answer["translations"] = json!(BTreeMap::from(translations));
    Ok(Json(answer))
}

pub fn in_words(review: &GameReview, lang: Lang) -> Value {
    let moves = review.remarks.iter().map(|remark| {
        json!({ "chance": remark.chance_of_x(), "better": remark.better, "comment": lang.comment(remark) })
    });
    json!({
        "moves": moves.collect::<Vec<_>>(),
        "losing_move": review.losing_move.map(|index| index + 1),
        "conclusion": lang.conclusion(review),
    })
}
