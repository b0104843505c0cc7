//! The page's requests beside the table protocol: who is asking, and how errors are told.

use std::{sync::Arc, thread, time::Duration};

use axum::{
    Json, Router,
    body::{self, Bytes},
    extract::{FromRequest, Query, Request},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get, post},
};
use frontend::{Failure, Lang, tr};
use net::{Lobby, Peer, Token};
use play::Pool;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use crate::{games, tables, view};

const VISITOR_BODY_BYTES: usize = 1 << 20;
const UPLOAD_TIME: Duration = Duration::from_secs(60);
/// Each thread takes up to 20 MiB while it thinks.
const MAX_THINKERS: usize = 8;

pub struct Server {
    pub lobby: Arc<Lobby>,
    /// Every search and review runs here.
    pub pool: Pool,
    /// Reviews may take half of the pool, so that games go on.
    pub reviews: Arc<Semaphore>,
    pub saves: bool,
    pub lang: Lang,
    owner: Token,
}

impl Server {
    pub fn new(lobby: Arc<Lobby>, owner: Token, saves: bool, lang: Lang) -> Server {
        let threads =
            thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(2, MAX_THINKERS);
        Server {
            lobby,
            pool: Pool::new(threads),
            reviews: Arc::new(Semaphore::new(threads / 2)),
            saves,
            lang,
            owner,
        }
    }
}

pub struct ApiError(pub StatusCode, pub String);

impl From<Failure> for ApiError {
    fn from(failure: Failure) -> ApiError {
        ApiError(StatusCode::UNPROCESSABLE_ENTITY, failure.to_string())
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}

pub type Answer = Result<Json<Value>, ApiError>;

#[derive(Default, Deserialize)]
pub struct Parameters {
    lang: Option<String>,
    /// A file's name, whose extension tells its format. It never reaches the disk.
    pub name: Option<String>,
    pub rule: Option<board_core::Rule>,
}

/// A request, read whole.
pub struct Call {
    pub server: Arc<Server>,
    pub lang: Lang,
    pub is_owner: bool,
    pub peer: Option<Peer>,
    pub parameters: Parameters,
    pub body: Bytes,
}

impl Call {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        let malformed = |error: serde_json::Error| {
            ApiError(StatusCode::BAD_REQUEST, tr!(self.lang, "file-json", detail = error))
        };
        serde_json::from_slice(&self.body).map_err(malformed)
    }
}

impl FromRequest<Arc<Server>> for Call {
    type Rejection = ApiError;

    async fn from_request(request: Request, server: &Arc<Server>) -> Result<Call, ApiError> {
        let (head, body) = request.into_parts();
        let Query::<Parameters>(parameters) = Query::try_from_uri(&head.uri)
            .map_err(|error| ApiError(StatusCode::BAD_REQUEST, error.body_text()))?;
        let lang = parameters.lang.as_ref().and_then(|lang| lang.parse().ok()).unwrap_or(server.lang);
        let bearer = head
            .headers
            .get(header::AUTHORIZATION)
            .and_then(|value| Token::parse(value.to_str().ok()?.strip_prefix("Bearer ")?));
        let is_owner = bearer.is_some_and(|token| token == server.owner);
        let limit = if is_owner { records::limits::FILE_BYTES } else { VISITOR_BODY_BYTES };
        let body = tokio::time::timeout(UPLOAD_TIME, body::to_bytes(body, limit)).await;
        let body = body
            .map_err(|_| ApiError(StatusCode::REQUEST_TIMEOUT, tr!(lang, "io-no-answer")))?
            .map_err(|_| {
                ApiError(StatusCode::PAYLOAD_TOO_LARGE, tr!(lang, "file-too-large", limit = (limit >> 20)))
            })?;
        Ok(Call {
            server: server.clone(),
            lang,
            is_owner,
            peer: head.extensions.get().cloned(),
            parameters,
            body,
        })
    }
}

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
        .route("/api/read", posted(games::read))
        .route("/api/write", posted(games::write))
        .route("/api/view", posted(games::view))
        .route("/api/review", post(games::review))
        .with_state(server)
}
