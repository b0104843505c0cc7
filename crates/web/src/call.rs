//! One request: who is asking, and how errors are told.

use std::{sync::Arc, time::Duration};

use ai::Stop;
use axum::{
    Json,
    body::{self, Bytes, HttpBody},
    extract::{FromRequest, Query, Request},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use frontend::{Failure, Lang, MessageKey, tr};
use native::{Effort, Pool};
use net::{Peer, Person, Token};
use records::Record;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::{
    server::{Server, UploadPlace},
    studies::VISITOR_COPY_BYTES,
};

/// The one route at which a visitor may send more than a file's worth.
pub const RESTORING_ROUTE: &str = "/api/study/restore";
const VISITOR_BODY_BYTES: usize = 1 << 20;
/// A body up to this size waits for no other.
const SMALL_BODY_BYTES: u64 = 64 << 10;
const UPLOAD_TIME: Duration = Duration::from_secs(60);

pub fn body_limit(is_owner: bool) -> usize {
    if is_owner { records::limits::FILE_BYTES } else { VISITOR_BODY_BYTES }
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

/// Works on another thread, so that the sockets are not held up.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    let failed =
        |error: tokio::task::JoinError| ApiError(StatusCode::INTERNAL_SERVER_ERROR, error.to_string());
    tokio::task::spawn_blocking(work).await.map_err(failed)?
}

/// Raised when the request is dropped, so that no search is finished for nobody.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

#[derive(Default, Deserialize)]
pub struct Parameters {
    lang: Option<String>,
    /// A browser's secret name for itself, by which people are told apart if their addresses are unknown.
    pub person: Option<Token>,
    /// Whether the body is a pasted text, and not a file.
    #[serde(default)]
    pub pasted: bool,
    /// The page's name for the games that it sends.
    pub collection: Option<String>,
    /// A file's name, whose extension tells its format. It never reaches the disk.
    pub name: Option<String>,
    /// The name of the file that it is converted to.
    pub to: Option<String>,
    /// Which of its games, from 1.
    pub index: Option<usize>,
    pub encoding: Option<String>,
    /// How many of a record's moves to show.
    pub after: Option<usize>,
    pub rule: Option<board_core::Rule>,
    pub size: Option<String>,
    pub k: Option<String>,
    pub opening: Option<String>,
    /// How many games to list.
    pub limit: Option<usize>,
    /// Whether the caller played in the record.
    #[serde(default)]
    pub own: bool,
}

/// An absent or empty value is none.
pub fn field<T, E>(
    name: &str,
    value: &Option<String>,
    parse: impl Fn(&str) -> Result<T, E>,
    expected: MessageKey,
    lang: Lang,
) -> Result<Option<T>, Failure> {
    let refuse = |value: &str| {
        Failure::Usage(tr!(lang, "bad-value", option = name, value = value, expected = tr!(lang, expected)))
    };
    value
        .as_deref()
        .filter(|value| !value.is_empty())
        .map(|value| parse(value).map_err(|_| refuse(value)))
        .transpose()
}

/// A request, read whole.
pub struct Call {
    pub server: Arc<Server>,
    pub lang: Lang,
    pub is_owner: bool,
    /// What tells the caller from other visitors.
    name: Option<String>,
    pub peer: Option<Peer>,
    pub parameters: Parameters,
    pub body: Bytes,
    _room_for_body: Option<UploadPlace>,
}

impl Call {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        let malformed = |error: serde_json::Error| {
            ApiError(StatusCode::BAD_REQUEST, tr!(self.lang, "file-json", detail = error))
        };
        serde_json::from_slice(&self.body).map_err(malformed)
    }

    pub fn caller(&self) -> Person {
        Person { is_owner: self.is_owner, name: self.name.clone() }
    }

    /// Whose share of the server the request draws on. Callers who cannot be told apart have one between them.
    pub fn person(&self) -> String {
        self.name.clone().unwrap_or_default()
    }

    /// Searches in the turn of `person`, for as long as the caller waits.
    pub async fn think<T: Send + 'static>(
        &self,
        person: &str,
        effort: Effort,
        search: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let pool = self.server.workshop(self.is_owner).searches.for_person(person);
        self.run_in(pool, effort, search).await
    }

    /// Reviews in the caller's turn, for as long as the caller waits.
    pub async fn review<T: Send + 'static>(
        &self,
        search: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let pool = self.server.workshop(self.is_owner).reviews.for_person(&self.person());
        self.run_in(pool, Effort::Long, search).await
    }

    async fn run_in<T: Send + 'static>(
        &self,
        pool: Pool,
        effort: Effort,
        search: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let ((sender, receiver), guard) = (oneshot::channel(), StopOnDrop(Stop::new()));
        let stop = guard.0.clone();
        pool.run(effort, move || {
            if !stop.is_raised() {
                let _ = sender.send(search(&stop));
            }
        });
        let failed = |_| ApiError(StatusCode::INTERNAL_SERVER_ERROR, tr!(self.lang, "server-search-failed"));
        receiver.await.map_err(failed)
    }

    /// The computer gives no opinion on a position that two people are playing.
    pub fn check_uncontested(&self, record: &Record) -> Result<(), ApiError> {
        let position = record.game.position();
        if position.board().stone_count() > 0
            && self.server.lobby.is_being_contested(position, &self.caller())
        {
            return Err(ApiError(StatusCode::CONFLICT, tr!(self.lang, "refused-advice")));
        }
        Ok(())
    }
}

impl FromRequest<Arc<Server>> for Call {
    type Rejection = ApiError;

    async fn from_request(request: Request, server: &Arc<Server>) -> Result<Call, ApiError> {
        let (head, body) = request.into_parts();
        let Query::<Parameters>(parameters) = Query::try_from_uri(&head.uri)
            .map_err(|error| ApiError(StatusCode::BAD_REQUEST, error.body_text()))?;
        let lang =
            parameters.lang.as_ref().and_then(|lang| lang.parse().ok()).unwrap_or(server.lang).for_page();
        let bearer = head
            .headers
            .get(header::AUTHORIZATION)
            .and_then(|value| Token::parse(value.to_str().ok()?.strip_prefix("Bearer ")?));
        let is_owner = bearer.is_some_and(|token| token == server.owner);
        let peer = head.extensions.get::<Peer>().cloned();
        let name = peer.as_ref().and_then(|peer| peer.name(parameters.person.as_ref()));
        let is_restoring = head.uri.path() == RESTORING_ROUTE;
        let limit = body_limit(is_owner).max(if is_restoring { VISITOR_COPY_BYTES } else { 0 });
        let is_large = !is_owner && body.size_hint().upper().is_none_or(|bytes| bytes > SMALL_BODY_BYTES);
        let receive = async {
            let person = name.as_deref().unwrap_or_default();
            let room = if is_large { server.uploads.place_for(person).await } else { None };
            (room, body::to_bytes(body, limit).await)
        };
        let (room, body) = (tokio::time::timeout(UPLOAD_TIME, receive).await)
            .map_err(|_| ApiError(StatusCode::REQUEST_TIMEOUT, tr!(lang, "io-no-answer")))?;
        let body = body.map_err(|_| {
            ApiError(StatusCode::PAYLOAD_TOO_LARGE, tr!(lang, "file-too-large", limit = (limit >> 20)))
        })?;
        Ok(Call {
            server: server.clone(),
            lang,
            is_owner,
            name,
            peer,
            parameters,
            body,
            _room_for_body: room,
        })
    }
}
