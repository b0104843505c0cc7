//! Who may connect, and which requests are heard.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    extract::{Request, State},
    http::{HeaderMap, StatusCode, header, uri::Authority},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};

use super::{Lobby, Peer, peer::Crowd};
use crate::Limits;

/// The longest that a connection stays open without becoming a WebSocket.
const HTTP_LIFETIME: Duration = Duration::from_secs(300);
const HEADER_BYTES: usize = 16 << 10;
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\ntoo many connections\n";

pub struct Gate {
    lobby: Arc<Lobby>,
    connected: Crowd,
}

impl Gate {
    pub fn new(lobby: Arc<Lobby>) -> Gate {
        Gate { lobby, connected: Crowd::default() }
    }

    pub fn has_connections(&self) -> bool {
        !self.connected.is_empty()
    }

    pub async fn admit_from(&self, listener: TcpListener, routes: Router) {
        let limits = self.lobby.config.limits;
        let routes = routes
            .layer(middleware::from_fn_with_state((Crowd::default(), limits), admit_forwarded))
            .layer(middleware::from_fn_with_state(self.lobby.clone(), check_site));
        loop {
            let Ok((stream, address)) = listener.accept().await else {
                // Out of file handles, most likely: some will come free.
                sleep(Duration::from_millis(100)).await;
                continue;
            };
            let _ = stream.set_nodelay(true);
            let Some(peer) = self.connected.admit(address.ip(), None, limits) else {
                tokio::spawn(timeout(Duration::from_millis(200), turn_away(stream)));
                continue;
            };
            let service = TowerToHyperService::new(routes.clone().layer(Extension(peer)));
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(limits.patience).max_buf_size(HEADER_BYTES);
            tokio::spawn(timeout(
                HTTP_LIFETIME,
                http.serve_connection(TokioIo::new(stream), service).with_upgrades(),
            ));
        }
    }
}

/// The request is read first, or closing would reset the connection before the answer arrives.
async fn turn_away(mut stream: TcpStream) -> std::io::Result<()> {
    let _request_bytes = stream.read(&mut [0; 2048]).await?;
    stream.write_all(BUSY).await
}

/// Behind a proxy, a request counts as a connection from its client.
async fn admit_forwarded(
    State((forwarded, limits)): State<(Crowd, Limits)>,
    Extension(proxy): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    if let Some(address) = proxy.forwarded_address(request.headers()) {
        let Some(client) = forwarded.admit(address, Some(proxy), limits) else {
            return (StatusCode::SERVICE_UNAVAILABLE, "too many connections\n").into_response();
        };
        request.extensions_mut().insert(client);
    }
    next.run(request).await
}

async fn check_site(State(lobby): State<Arc<Lobby>>, request: Request, next: Next) -> Response {
    match refusal(request.headers(), &lobby) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    }
}

/// Another site can neither send its own `Origin`, nor point a name of its own at this host.
fn refusal(headers: &HeaderMap, lobby: &Lobby) -> Option<&'static str> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default().to_ascii_lowercase());
    let name_in = |authority: &str| Some(authority.parse::<Authority>().ok()?.host().to_ascii_lowercase());
    let host = text(header::HOST).unwrap_or_default();
    let is_ours = name_in(&host).is_some_and(|name| {
        let given = [&lobby.own_url, &lobby.shared_url].map(|url| url.split('/').nth(2).and_then(name_in));
        name == "localhost"
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || given.contains(&Some(name))
    });
    if !is_ours {
        return Some("unknown Host: use the server's address, or start it with --public-url\n");
    }
    let own_origins = [format!("http://{host}"), lobby.shared_url.to_ascii_lowercase()];
    let is_foreign = |origin: String| {
        own_origins.iter().all(|own| without_default_port(own) != without_default_port(&origin))
    };
    text(header::ORIGIN).is_some_and(is_foreign).then_some("requests from other sites are refused\n")
}

/// Browsers leave it out of `Origin`.
fn without_default_port(origin: &str) -> &str {
    let default_port = if origin.starts_with("https:") { ":443" } else { ":80" };
    origin.strip_suffix(default_port).unwrap_or(origin)
}
