//! The review of a game.

use std::collections::BTreeMap;

use axum::Json;
use frontend::{Lang, Record};
use serde_json::{Value, json};
use study::{GameReview, ReviewPlan};

use crate::call::{Answer, ApiError, Call};

/// As much of a review as trying again needs.
pub async fn of(record: Record, call: &Call) -> Result<GameReview, ApiError> {
    by_plan(record, ReviewPlan::LOSING_MOVE, call).await
}

pub async fn by_plan(record: Record, plan: ReviewPlan, call: &Call) -> Result<GameReview, ApiError> {
    call.check_uncontested(&record)?;
    call.review(move |stop| GameReview::of(&record, plan, stop, &|_| {})).await
}

pub async fn answer(call: Call) -> Answer {
    let review = by_plan(call.json()?, ReviewPlan::WHOLE, &call).await?;
    let mut answer = in_words(&review, call.lang);
    // A review takes seconds, so the caller gets it in every language at once.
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
        "provisional": review.is_provisional,
    })
}
