//! The page's requests beside the table protocol, and where each goes.

use std::sync::Arc;

use axum::{
    Json, Router,
    http::StatusCode,
    routing::{MethodRouter, get, post},
};

use crate::{
    call::{Answer, ApiError, Call},
    files, games, review, seats,
    server::Server,
    tables, words,
};

/// Answers on another thread, so that the sockets are not held up.
async fn aside(answer: impl FnOnce(&Call) -> Answer + Send + 'static, call: Call) -> Answer {
    let failed =
        |error: tokio::task::JoinError| ApiError(StatusCode::INTERNAL_SERVER_ERROR, error.to_string());
    tokio::task::spawn_blocking(move || answer(&call)).await.map_err(failed)?
}

/// For work that takes many times the memory of its request. The turn lasts as long as the work, even if the
/// caller leaves.
async fn in_turn(answer: fn(&Call) -> Answer, call: Call) -> Answer {
    let line = if call.is_owner { &call.server.owners_reading } else { &call.server.visitors_reading };
    let turn = line.clone().lock_owned().await;
    let work = move |call: &Call| {
        let _turn = turn;
        answer(call)
    };
    aside(work, call).await
}

pub fn routes(server: Arc<Server>) -> Router {
    type Route = MethodRouter<Arc<Server>>;
    let posted = |answer: fn(&Call) -> Answer| -> Route { post(move |call| aside(answer, call)) };
    let queued = |answer| -> Route { post(move |call| in_turn(answer, call)) };
    Router::new()
        .route("/api/words", get(async |call: Call| Json(words::vocabulary(&call))))
        .route("/api/history", get(|call| aside(games::history, call)))
        .route("/api/tables", posted(tables::open))
        .route("/api/seats", posted(seats::list))
        .route("/api/close", posted(seats::close))
        .route("/api/read", queued(files::read))
        .route("/api/write", posted(files::write))
        .route("/api/convert", queued(files::convert))
        .route("/api/view", posted(games::view))
        .route("/api/views", posted(games::views))
        .route("/api/review", post(review::answer))
        .with_state(server)
}
