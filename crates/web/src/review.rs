//! The review of a game.

use std::{collections::BTreeMap, time::Duration};

use ai::{Minimax, Stop};
use axum::{Json, http::StatusCode};
use frontend::{Lang, Record, tr};
use play::Effort;
use serde_json::{Value, json};
use study::{GameReview, REVIEW_TIME};
use tokio::{sync::oneshot, time::timeout};

use crate::call::{Answer, ApiError, Call};

/// A longer game shares the time that this many moves get.
const FULLY_REVIEWED_MOVES: usize = 100;
/// Long enough for a review that has been cancelled to end.
const WAIT_FOR_TURN: Duration = Duration::from_secs(1);

/// Raised when the request is dropped, so that no one's review is finished for nobody.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

pub async fn answer(call: Call) -> Answer {
    let record: Record = call.json()?;
    call.check_uncontested(&record)?;
    let busy = || ApiError(StatusCode::TOO_MANY_REQUESTS, tr!(call.lang, "server-busy"));
    let turn = timeout(WAIT_FOR_TURN, call.server.reviews.clone().acquire_owned()).await;
    let permit = turn.map_err(|_| busy())?;
    let (sender, receiver) = oneshot::channel();
    let guard = StopOnDrop(Stop::new());
    let stop = guard.0.clone();
    call.server.pool.for_person("reviews").run(Effort::Long, move || {
        let time = REVIEW_TIME * FULLY_REVIEWED_MOVES as u32
            / record.game.move_count().max(FULLY_REVIEWED_MOVES) as u32;
        let review = GameReview::of(&record, &mut Minimax::new(0), time, &stop, &|_| {});
        drop(permit);
        let _ = sender.send(review);
    });
    let review = receiver.await.map_err(|_| busy())?;
    let mut answer = in_words(&review, call.lang);
    // A second review might find other things, so the page gets this one in every language.
    let translations = [Lang::EN, Lang::ZH].map(|lang| (lang.code(), in_words(&review, lang.for_page())));
    answer["translations"] = json!(BTreeMap::from(translations));
    Ok(Json(answer))
}

fn in_words(review: &GameReview, lang: Lang) -> Value {
    let moves = review.remarks.iter().map(|remark| {
        json!({ "chance": remark.chance_of_x(), "better": remark.better, "comment": lang.comment(remark) })
    });
    json!({
        "moves": moves.collect::<Vec<_>>(),
        "losing_move": review.losing_move.map(|index| index + 1),
        "conclusion": lang.conclusion(review),
    })
}
