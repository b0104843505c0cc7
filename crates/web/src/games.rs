//! Games that are not at a table: the history, their pictures and reviews.

use ai::{Minimax, Stop};
use axum::{Json, http::StatusCode};
use frontend::{Record, tr};
use serde_json::{Value, json};
use study::{GameReview, REVIEW_TIME};
use tokio::sync::oneshot;

use crate::{
    call::{Answer, ApiError, Call},
    picture::Picture,
};

/// A longer list is cut here.
const LISTED_GAMES: usize = 1000;
/// A longer game shares the time that this many moves get.
const FULLY_REVIEWED_MOVES: usize = 100;

pub fn list(mut games: impl Iterator<Item = Value>, mut notes: Vec<String>, call: &Call) -> Answer {
    let listed: Vec<Value> = games.by_ref().take(LISTED_GAMES).collect();
    notes.extend(games.next().map(|_| tr!(call.lang, "server-list-cut", limit = LISTED_GAMES)));
    Ok(Json(json!({ "games": listed, "notes": notes })))
}

pub fn history(call: &Call) -> Answer {
    if !call.is_owner {
        return Err(ApiError(StatusCode::FORBIDDEN, tr!(call.lang, "server-not-owner")));
    }
    let mut skipped = Vec::new();
    let stored = frontend::stored_games(call.lang, |warning| skipped.push(warning))?.take(LISTED_GAMES + 1);
    let games: Vec<Value> = stored
        .map(|(_, record)| json!({ "summary": call.lang.summary(&record), "record": record, "notes": [] }))
        .collect();
    list(games.into_iter(), skipped, call)
}

pub fn view(call: &Call) -> Answer {
    let mut record: Record = call.json()?;
    if let Some(moves) = call.parameters.after {
        record = record.after(moves);
    }
    Ok(Json(json!(Picture::of(&record, call.lang))))
}

/// Raised when the request is dropped, so that no one's review is finished for nobody.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

pub async fn review(call: Call) -> Answer {
    let (record, lang): (Record, _) = (call.json()?, call.lang);
    call.check_uncontested(&record)?;
    let busy = || ApiError(StatusCode::TOO_MANY_REQUESTS, tr!(lang, "server-busy"));
    let permit = call.server.reviews.clone().try_acquire_owned().map_err(|_| busy())?;
    let ((sender, receiver), guard) = (oneshot::channel(), StopOnDrop(Stop::new()));
    let stop = guard.0.clone();
    call.server.pool.run(play::Effort::Long, move || {
        let time = REVIEW_TIME * FULLY_REVIEWED_MOVES as u32
            / record.game.move_count().max(FULLY_REVIEWED_MOVES) as u32;
        let review = GameReview::of(&record, &mut Minimax::new(0), time, &stop, &|_| {});
        drop(permit);
        let _ = sender.send(review);
    });
    let review = receiver.await.map_err(|_| busy())?;
    let moves = review.remarks.iter().map(|remark| {
        json!({ "chance": remark.chance_of_x(), "better": remark.better, "comment": lang.comment(remark) })
    });
    let losing_move = review.losing_move.map(|index| index + 1);
    Ok(Json(
        json!({ "moves": moves.collect::<Vec<_>>(), "losing_move": losing_move, "conclusion": lang.conclusion(&review) }),
    ))
}
