//! The page's requests beside the table protocol, and where each goes.

use std::sync::Arc;

use axum::{
    Json, Router,
    routing::{MethodRouter, get, post},
};

use crate::{
    call::{Answer, Call, RESTORING_ROUTE, off_thread},
    files, games, puzzles, review, seats,
    server::Server,
    studies::{commands, explorer, opening, thinking},
    tables, teaching, words,
};

async fn aside(answer: impl FnOnce(&Call) -> Answer + Send + 'static, call: Call) -> Answer {
    off_thread(move || answer(&call)).await
}

/// For work that takes many times the memory of its request. The turn lasts as long as the work, even if the
/// caller leaves.
async fn in_turn(answer: fn(&Call) -> Answer, call: Call) -> Answer {
    let turn = call.server.workshop(call.is_owner).reading.clone().lock_owned().await;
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
        .route("/api/rules", get(|call| aside(teaching::rules, call)))
        .route("/api/coach", post(teaching::coach))
        .route("/api/retry", post(teaching::retry))
        .route("/api/level", posted(teaching::level))
        .route("/api/puzzle", post(puzzles::answer))
        .route("/api/studies", get(|call| aside(opening::list, call)))
        .route("/api/study/open", queued(opening::open))
        .route(RESTORING_ROUTE, queued(opening::restore))
        .route("/api/study/delete", posted(opening::delete))
        .route("/api/study/command", posted(commands::apply))
        .route("/api/study/write", queued(commands::write))
        .route("/api/study/game", posted(commands::game))
        .route("/api/study/file", queued(explorer::hold_file))
        .route("/api/study/stored", queued(explorer::hold_stored))
        .route("/api/study/explore", posted(explorer::explore))
        .route("/api/study/analyse", post(thinking::analyse))
        .route("/api/study/defences", post(thinking::defences))
        .route("/api/study/prove", post(thinking::prove))
        .route("/api/study/review", post(thinking::review))
        .with_state(server)
}
