//! The page's requests beside the table protocol, and where each goes.

use std::sync::Arc;

use axum::{
    Json, Router,
    http::StatusCode,
    routing::{MethodRouter, get, post},
};

use crate::{
    call::{Answer, ApiError, Call},
    files, games,
    server::Server,
    tables, view,
};

/// Answers on another thread, so that the sockets are not held up.
async fn aside(answer: fn(&Call) -> Answer, call: Call) -> Answer {
    let failed =
        |error: tokio::task::JoinError| ApiError(StatusCode::INTERNAL_SERVER_ERROR, error.to_string());
    tokio::task::spawn_blocking(move || answer(&call)).await.map_err(failed)?
}

pub fn routes(server: Arc<Server>) -> Router {
    let posted = |answer| -> MethodRouter<Arc<Server>> { post(move |call| aside(answer, call)) };
    Router::new()
        .route("/api/words", get(async |call: Call| Json(view::words(call.lang, call.is_owner))))
        .route("/api/history", get(|call| aside(games::history, call)))
        .route("/api/tables", posted(tables::open))
        .route("/api/read", posted(files::read))
        .route("/api/write", posted(files::write))
        .route("/api/convert", posted(files::convert))
        .route("/api/view", posted(games::view))
        .route("/api/review", post(games::review))
        .with_state(server)
}
