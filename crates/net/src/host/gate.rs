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
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tokio_io_timeout::TimeoutWriter;

use super::{Lobby, Peer, peer::Crowd};
use crate::Limits;

/// How long a client may take nothing of its answer.
const LONGEST_STALL: Duration = Duration::from_secs(60);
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
            tokio::spawn(serve(stream, routes.clone().layer(Extension(peer)), limits.patience));
        }
    }
}

/// A connection lasts as long as it is used. It ends when its client is slow with a request's headers, or stops
/// reading.
async fn serve(stream: impl AsyncRead + AsyncWrite + Send + 'static, routes: Router, patience: Duration) {
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(LONGEST_STALL));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(HEADER_BYTES);
    let connection = http.serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(routes));
    // A connection that fails costs only its client.
    let _ = connection.with_upgrades().await;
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

/// Time passes here only when every task waits for it.
#[cfg(test)]
mod tests {
    use axum::routing::get;
    use tokio::{io::DuplexStream, task::JoinHandle};

    use super::*;

    const REQUEST: &[u8] = b"GET / HTTP/1.1\r\n\r\n";
    const PIPE_BYTES: usize = 1024;

    /// To a server that takes 20 seconds over each answer.
    fn connect() -> (DuplexStream, JoinHandle<()>) {
        let (client, server) = tokio::io::duplex(PIPE_BYTES);
        let routes = Router::new().route("/", get(|| sleep(Duration::from_secs(20))));
        (client, tokio::spawn(serve(server, routes, Limits::STATED.patience)))
    }

    #[tokio::test(start_paused = true)]
    async fn a_connection_in_use_is_not_cut_at_any_age() {
        let (mut client, _server) = connect();
        for _ in 0..200 {
            client.write_all(REQUEST).await.unwrap();
            let mut answer = Vec::with_capacity(PIPE_BYTES);
            client.read_buf(&mut answer).await.unwrap();
            assert!(answer.starts_with(b"HTTP/1.1 200 OK"));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_connection_ends_if_its_client_stops_asking_or_reading() {
        for unread_answers in [0, 20] {
            let (mut client, server) = connect();
            client.write_all(&REQUEST.repeat(unread_answers)).await.unwrap();
            assert!(timeout(Duration::from_secs(3600), server).await.is_ok(), "{unread_answers}");
        }
    }
}
