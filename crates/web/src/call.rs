//! One request: who is asking, and how a failure is told.

use std::{sync::Arc, time::Duration};

use app::{
    Failure, Home,
    page::{Call, Caller, RESTORING_PATHS, VISITOR_COPY_BYTES},
};
use axum::{
    Json,
    body::{self, HttpBody},
    extract::{self, FromRequest, Query},
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use net::{Peer, Person, Token};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use words::{Lang, Worded, message, tr};

use crate::{
    parcels,
    server::{Server, UploadPlace},
    workshop::RequestHost,
};

const VISITOR_BODY_BYTES: usize = 1 << 20;
/// A body up to this size waits for no other.
const SMALL_BODY_BYTES: u64 = 64 << 10;
const UPLOAD_TIME: Duration = Duration::from_secs(60);

pub fn body_limit(is_owner: bool) -> usize {
    if is_owner { records::limits::FILE_BYTES } else { VISITOR_BODY_BYTES }
}

/// A failure, as it is shown.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
pub struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    error: String,
}

impl Refusal {
    pub fn of(failure: &Failure, lang: Lang) -> Refusal {
        let status = match failure {
            Failure::Malformed(_) => StatusCode::BAD_REQUEST,
            Failure::Forbidden(_) => StatusCode::FORBIDDEN,
            Failure::NotHeld => StatusCode::NOT_FOUND,
            Failure::Contested => StatusCode::CONFLICT,
            Failure::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Failure::Usage(_) | Failure::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Failure::Busy(_) => StatusCode::TOO_MANY_REQUESTS,
            Failure::Failed(_) | Failure::Io(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Refusal { status, error: failure.words(lang) }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

/// What every request's address may say.
#[derive(Deserialize)]
struct Sender {
    lang: Option<String>,
    /// A browser's secret name for itself, by which people are told apart if their addresses are unknown.
    person: Option<Token>,
}

/// A request, read whole.
pub struct Request {
    pub call: Call,
    pub server: Arc<Server>,
    pub host: Arc<RequestHost>,
    pub peer: Option<Peer>,
    _room_for_body: Option<UploadPlace>,
}

fn query<T: DeserializeOwned>(uri: &Uri) -> Result<T, Refusal> {
    let Query(query) = Query::try_from_uri(uri)
        .map_err(|error| Refusal { status: StatusCode::BAD_REQUEST, error: error.body_text() })?;
    Ok(query)
}

impl FromRequest<Arc<Server>> for Request {
    type Rejection = Refusal;

    async fn from_request(request: extract::Request, server: &Arc<Server>) -> Result<Request, Refusal> {
        let (head, body) = request.into_parts();
        let (Sender { lang, person }, parameters) = (query(&head.uri)?, query(&head.uri)?);
        let lang = lang.and_then(|lang| lang.parse().ok()).unwrap_or(server.lang).for_page();
        let authorization = head.headers.get(header::AUTHORIZATION);
        let bearer =
            authorization.and_then(|value| Token::parse(value.to_str().ok()?.strip_prefix("Bearer ")?));
        let is_owner = bearer.is_some_and(|token| token == server.owner);
        let peer = head.extensions.get::<Peer>().cloned();
        let name = peer.as_ref().and_then(|peer| peer.name(person.as_ref()));
        // Callers who cannot be told apart have one share between them.
        let share = name.clone().unwrap_or_default();

        let holds_copies = RESTORING_PATHS.contains(&head.uri.path()) || head.uri.path() == parcels::PATH;
        let limit = body_limit(is_owner).max(if holds_copies { VISITOR_COPY_BYTES } else { 0 });
        let is_large = !is_owner && body.size_hint().upper().is_none_or(|bytes| bytes > SMALL_BODY_BYTES);
        let receive = async {
            let room = if is_large { server.uploads.place_for(&share).await } else { None };
            (room, body::to_bytes(body, limit).await)
        };
        let too_slow = |_| Refusal { status: StatusCode::REQUEST_TIMEOUT, error: tr!(lang, "io-no-answer") };
        let too_large =
            |_| Refusal::of(&Failure::TooLarge(message!("file-too-large", limit = limit >> 20)), lang);
        let (room, body) = tokio::time::timeout(UPLOAD_TIME, receive).await.map_err(too_slow)?;
        let body = Arc::new(body.map_err(too_large)?.into());

        let host = Arc::new(RequestHost {
            person: Person { is_owner, name },
            home: if is_owner { server.home.clone() } else { Home::none() },
            workshop: server.workshop(is_owner).clone(),
            lobby: server.lobby.clone(),
            ended: Arc::default(),
        });
        let secret = if is_owner { Some(&server.owner) } else { person.as_ref() }.map(Token::to_string);
        let caller = Caller { is_owner, secret, share };
        let call =
            Call { host: host.clone(), holdings: server.holdings.clone(), caller, lang, parameters, body };
        Ok(Request { call, server: server.clone(), host, peer, _room_for_body: room })
    }
}
