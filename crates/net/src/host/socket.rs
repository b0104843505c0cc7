//! One client's WebSocket. Whatever it does, it waits only for itself.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code},
    },
    response::Response,
};
use futures_util::SinkExt;
use play::{Connection, Update};
use play::{SystemClock, Time};
use tokio::{
    sync::mpsc,
    time::{Instant, interval_at, sleep, timeout},
};

use super::{Lobby, Opened, Peer, Presence};
use crate::{
    Fault, Introduction, Limits, Token,
    wire::{self, FromClient, FromHost, Greeting},
};

/// A client that is this many updates behind is dropped. It gets the whole game when it returns.
const BACKLOG: usize = 256;
const READ_BUFFER_BYTES: usize = 1024;
/// Up to this many times the limit, a message is read so that it can be refused in words.
const OVERSIZE_READ: usize = 16;
/// A guest's retry may overtake the news that the first connection has broken.
const SECOND_LOOK: Duration = Duration::from_millis(500);

/// `None`: there is no one left to tell.
type Ending = Option<Fault>;

pub async fn upgrade(
    State(lobby): State<Arc<Lobby>>,
    Extension(peer): Extension<Peer>,
    request: WebSocketUpgrade,
) -> Response {
    let most = OVERSIZE_READ * lobby.config.limits.message_bytes;
    let request = request.read_buffer_size(READ_BUFFER_BYTES).max_message_size(most).max_frame_size(most);
    request.on_upgrade(async move |socket| {
        let limits = lobby.config.limits;
        let mut line = Line { socket, limits, allowance: f64::MAX, last_heard: Instant::now() };
        if let Err(Some(fault)) = line.converse(lobby, &peer).await {
            let _ = line.complain(fault).await;
        }
        line.close().await;
    })
}

type Updates = mpsc::Receiver<Box<Update>>;

async fn join(
    lobby: Arc<Lobby>,
    token: Token,
    person: Option<String>,
    introduction: Introduction,
) -> Result<(Opened, Updates), Ending> {
    let (sender, updates) = mpsc::channel(BACKLOG);
    let join = move || {
        lobby.join(&token, person, introduction, move |update| sender.try_send(Box::new(update)).is_ok())
    };
    let opened = tokio::task::spawn_blocking(join).await.map_err(|_| None)??;
    Ok((opened, updates))
}

struct Line {
    socket: WebSocket,
    limits: Limits,
    /// How many messages the client may send at once.
    allowance: f64,
    last_heard: Instant,
}

impl Line {
    async fn converse(&mut self, lobby: Arc<Lobby>, peer: &Peer) -> Result<(), Ending> {
        let Greeting::Join { token, introduction, lang, .. } =
            timeout(self.limits.patience, self.greeting()).await.map_err(|_| Fault::TooSlow)??;
        let view = lobby.config.view.zip(lang);
        let person = peer.name(introduction.claim.as_ref());
        let mut joined = join(lobby.clone(), token.clone(), person.clone(), introduction.clone()).await;
        if matches!(joined, Err(Some(Fault::SeatTaken))) {
            sleep(SECOND_LOOK).await;
            joined = join(lobby.clone(), token, person, introduction).await;
        }
        let (Opened { presence, token, links, first, must_confirm }, mut updates) = joined?;
        let mut unconfirmed = must_confirm.then(|| token.clone());
        let message = |mut update: Update| {
            update.snapshot.read_clocks(SystemClock.now());
            let view = view.as_ref().map(|(view, lang)| view(&update, lang));
            FromHost::Update {
                event: update.event,
                is_answer: update.asker.is_some(),
                table: Box::new(update.snapshot),
                view,
            }
        };
        self.tell(FromHost::Welcome { version: wire::VERSION, token, links }).await?;
        if must_confirm {
            // Its answer shows that the welcome has arrived.
            self.send(Message::Ping(Default::default())).await?;
        }
        self.tell(message(first)).await?;
        let mut pings = interval_at(Instant::now() + self.limits.ping, self.limits.ping);
        loop {
            tokio::select! {
                update = updates.recv() => self.tell(message(*update.ok_or(None)?)).await?,
                text = self.receive() => {
                    let text = text?;
                    if let Some(guest) = unconfirmed.take() {
                        let lobby = lobby.clone();
                        let _ = tokio::task::spawn_blocking(move || lobby.confirm(&guest)).await;
                    }
                    if let Some(text) = text {
                        self.obey(&text, &presence).await?;
                    }
                }
                _ = pings.tick() => {
                    if self.last_heard.elapsed() >= 3 * self.limits.ping {
                        return Err(Some(Fault::TooSlow));
                    }
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn obey(&mut self, text: &str, presence: &Presence) -> Result<(), Ending> {
        match serde_json::from_str(text) {
            Ok(FromClient::Command(command)) => presence.send(command),
            Ok(FromClient::Rename { name }) => presence.rename(&name),
            Ok(FromClient::Ping) => self.tell(FromHost::Pong).await?,
            Err(_) => self.complain(Fault::Malformed).await?,
        }
        Ok(())
    }

    /// If the client has closed first, ours is refused, and the flush sends the answer to theirs.
    async fn close(&mut self) {
        let normal = CloseFrame { code: close_code::NORMAL, reason: Default::default() };
        let _ = self.send(Message::Close(Some(normal))).await;
        let _ = timeout(self.limits.patience, self.socket.flush()).await;
    }

    async fn greeting(&mut self) -> Result<Greeting, Ending> {
        loop {
            let Some(text) = self.receive().await? else { continue };
            // Another version may have any other shape, so its number is read alone first.
            let json: serde_json::Value = serde_json::from_str(&text).map_err(|_| Fault::Malformed)?;
            if json.get("version").is_some_and(|version| *version != wire::VERSION) {
                return Err(Some(Fault::Version));
            }
            return Ok(serde_json::from_value(json).map_err(|_| Fault::Malformed)?);
        }
    }

    /// The next message's text, or `None` for a ping or a pong.
    async fn receive(&mut self) -> Result<Option<String>, Ending> {
        let message = self.socket.recv().await.ok_or(None)?.map_err(|error| {
            let cause = error.into_inner().downcast::<tokio_tungstenite::tungstenite::Error>();
            cause
                .is_ok_and(|cause| matches!(*cause, tokio_tungstenite::tungstenite::Error::Capacity(_)))
                .then_some(Fault::TooLarge)
        })?;
        let rate = f64::from(self.limits.messages_per_second);
        self.allowance =
            (self.allowance + rate * self.last_heard.elapsed().as_secs_f64()).min(2.0 * rate) - 1.0;
        self.last_heard = Instant::now();
        match message {
            _ if self.allowance < 0.0 => Err(Some(Fault::TooFast)),
            Message::Text(text) if text.len() > self.limits.message_bytes => Err(Some(Fault::TooLarge)),
            Message::Text(text) => Ok(Some(text.as_str().to_owned())),
            Message::Binary(_) => Err(Some(Fault::Malformed)),
            Message::Close(_) => Err(None),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
        }
    }

    async fn complain(&mut self, code: Fault) -> Result<(), Ending> {
        let limits = self.limits;
        let message = match code {
            Fault::Version => format!(
                "this host speaks version {} of the protocol, and a client must understand the table's rule and opening",
                wire::VERSION
            ),
            Fault::UnknownToken => "no open table has this token".to_owned(),
            Fault::SeatTaken => "this invitation has been used".to_owned(),
            Fault::TooLarge => format!("a message may have {} bytes", limits.message_bytes),
            Fault::TooFast => {
                format!("a connection may send {} messages a second", limits.messages_per_second)
            }
            Fault::TooSlow => "nothing was heard from you in time".to_owned(),
            Fault::TooManyConnections => {
                format!("a seat, or the spectators, may have {} connections", limits.connections_per_role)
            }
            _ => "this is no message of the protocol".to_owned(),
        };
        self.tell(FromHost::Error { code, message }).await
    }

    async fn tell(&mut self, message: FromHost) -> Result<(), Ending> {
        self.send(Message::text(wire::text(&message))).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Ending> {
        timeout(self.limits.patience, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }
}
