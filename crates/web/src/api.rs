//! The page's requests beside the table protocol: those that `app` answers, and the server's own.

use std::sync::Arc;

use app::{
    Failure,
    page::{self, Answer, Body, Reply, Route, Vocabulary, Welcome},
};
use axum::{
    Json, Router,
    http::header,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use words::message;

use crate::{
    call::{Refusal, Request, body_limit},
    parcels, seats,
    server::Server,
    tables,
};

pub fn routes(server: Arc<Server>) -> Router {
    let own = |answer: fn(&Request) -> Answer| post(move |request| respond(request, Body::Light, answer));
    let mut routes = Router::new()
        .route("/api/words", get(async |request: Request| Json(welcome(&request))))
        .route("/api/tables", own(tables::open))
        .route("/api/seats", own(seats::list))
        .route("/api/close", own(seats::close))
        .route("/api/pass", own(seats::pass))
        .route(parcels::PATH, own(parcels::hold))
        .route("/download/{token}/{name}", get(parcels::deliver));
    for &Route { path, body, answer } in page::ROUTES {
        let handler = move |request| respond(request, body, move |request: &Request| answer(&request.call));
        routes = routes.route(path, if body == Body::None { get(handler) } else { post(handler) });
    }
    routes.with_state(server)
}

async fn respond(
    request: Request,
    body: Body,
    answer: impl FnOnce(&Request) -> Answer + Send + 'static,
) -> Response {
    let lang = request.call.lang;
    match json_for(Arc::new(request), body, answer).await {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(failure) => Refusal::of(&failure, lang).into_response(),
    }
}

/// If the caller leaves, this is dropped, and so no search is finished for nobody.
async fn json_for(
    request: Arc<Request>,
    body: Body,
    answer: impl FnOnce(&Request) -> Answer + Send + 'static,
) -> Result<String, Failure> {
    // The turn lasts as long as the work, even if the caller leaves.
    let turn = if body == Body::Heavy {
        Some(request.host.workshop.reading.clone().lock_owned().await)
    } else {
        None
    };
    let in_turn = move |request: &Request| {
        let _turn = turn;
        answer(request)
    };
    let mut reply = off_thread(&request, in_turn).await?;
    loop {
        let finish = match reply {
            Reply::Json(json) => return Ok(json),
            Reply::Later(finish) => finish,
        };
        request.host.ended.notified().await;
        reply = off_thread(&request, |request| finish(&request.call)).await?;
    }
}

/// Works on another thread, so that the sockets are not held up.
async fn off_thread(
    request: &Arc<Request>,
    work: impl FnOnce(&Request) -> Answer + Send + 'static,
) -> Answer {
    let request = request.clone();
    let answer = tokio::task::spawn_blocking(move || work(&request)).await;
    answer.map_err(|_| Failure::Failed(message!("server-search-failed")))?
}

fn welcome(request: &Request) -> Welcome {
    let is_owner = request.call.caller.is_owner;
    Welcome {
        vocabulary: Vocabulary::of(request.call.lang),
        is_owner,
        has_host: true,
        own_url: own_url(request),
        most_file_bytes: body_limit(is_owner),
        understood: net::understood(),
    }
}

/// The owner's page, for a browser on this machine that has come by the local network's address. A browser keeps seats
/// for each address apart, so it would not know its own invitation there.
fn own_url(request: &Request) -> Option<String> {
    let lobby = &request.server.lobby;
    let caller = request.peer.as_ref()?.address();
    let is_this_machine = lobby.shared_url.starts_with(&format!("http://{caller}:"));
    (is_this_machine && lobby.shared_url != lobby.own_url).then(|| lobby.own_url.clone())
}
