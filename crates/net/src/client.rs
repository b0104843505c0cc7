//! A seat at a table elsewhere.

use std::{
    io,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use play::{Command, Connection, Event, Refusal, Role, Snapshot, Status, SystemClock, Time, Update};
use tokio::{
    net::TcpStream,
    sync::mpsc::{self, UnboundedReceiver, UnboundedSender},
    time::{sleep, timeout, timeout_at},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{self, Message, protocol::WebSocketConfig},
};

use crate::{
    Fault, Introduction, Invitation, Limits, Links, Token,
    hearing::Heard,
    wire::{self, Greeting},
};

const RETRY: Duration = Duration::from_millis(500);
/// How long a host may be gone. It is long enough to start one again.
const GIVE_UP: Duration = Duration::from_secs(600);
/// Between commands, so that a script stays within the host's rate.
const PACE: Duration = Duration::from_millis(1200 / Limits::STATED.messages_per_second as u64);
/// Far more than the fullest board takes.
const MAX_UPDATE_BYTES: usize = 1 << 20;
/// The table's game is one that only a later release can play.
const CANNOT_FOLLOW: JoinError = JoinError::Refused(Fault::Version);

type Socket = WebSocketStream<TcpStream>;

/// Why a table could not be joined.
#[derive(Debug)]
pub enum JoinError {
    /// The host cannot be reached, or the connection broke.
    Io(io::Error),
    /// The host said no.
    Refused(Fault),
    /// What answered is no inarow host, or does not know itself by that name.
    Stranger,
}

impl From<tungstenite::Error> for JoinError {
    fn from(error: tungstenite::Error) -> JoinError {
        match error {
            tungstenite::Error::Io(error) => JoinError::Io(error),
            tungstenite::Error::Http(response) if response.status() == 503 => {
                JoinError::Refused(Fault::TooManyConnections)
            }
            _ => JoinError::Stranger,
        }
    }
}

/// A connection to a remote table. When it breaks, it is made again.
pub struct Client {
    /// What to join with from now on.
    pub token: Token,
    /// The links to hand on.
    pub links: Links,
    commands: Option<UnboundedSender<Command>>,
    thread: Option<JoinHandle<()>>,
}

struct Session<R> {
    invitation: Invitation,
    introduction: Introduction,
    commands: UnboundedReceiver<Command>,
    latest: Snapshot,
    /// Whether the host has ended the connection on purpose.
    has_heard_goodbye: bool,
    report: R,
}

impl Client {
    /// Joins, and returns the client with its first update. It calls `report`, on its own thread, with
    /// each later one.
    ///
    /// # Errors
    /// This first attempt fails.
    pub fn join(
        mut invitation: Invitation,
        introduction: Introduction,
        report: impl FnMut(Update) + Send + 'static,
    ) -> Result<(Client, Update), JoinError> {
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(JoinError::Io)?;
        let (socket, links, first) = runtime.block_on(connect(&mut invitation, introduction.clone()))?;
        let ((sender, commands), token) = (mpsc::unbounded_channel(), invitation.token.clone());
        let session = Session {
            invitation,
            introduction,
            has_heard_goodbye: false,
            commands,
            latest: first.snapshot.clone(),
            report,
        };
        let thread = thread::spawn(move || runtime.block_on(session.run(socket)));
        Ok((Client { token, links, commands: Some(sender), thread: Some(thread) }, first))
    }
}

impl Connection for Client {
    fn send(&self, command: Command) {
        // The session outlives this sender, unless it has panicked.
        let _ = self.commands.as_ref().map(|commands| commands.send(command));
    }
}

/// Commands that are still queued are sent first.
impl Drop for Client {
    fn drop(&mut self) {
        self.commands = None;
        self.thread.take().map(JoinHandle::join);
    }
}

/// Leaves the seat's own token in `invitation`.
async fn connect(
    invitation: &mut Invitation,
    introduction: Introduction,
) -> Result<(Socket, Links, Update), JoinError> {
    let attempt = async {
        let stream = TcpStream::connect(invitation.address()).await.map_err(JoinError::Io)?;
        stream.set_nodelay(true).map_err(JoinError::Io)?;
        let config = WebSocketConfig::default()
            .max_message_size(Some(MAX_UPDATE_BYTES))
            .max_frame_size(Some(MAX_UPDATE_BYTES));
        let url = format!("ws://{}{}", invitation.authority, wire::PATH);
        let (mut socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        let join = Greeting::Join {
            version: wire::VERSION,
            token: invitation.token.clone(),
            introduction,
            lang: None,
        };
        socket.send(Message::text(wire::text(&join))).await?;
        let mut welcome = None;
        loop {
            match (read(socket.next().await)?, welcome.take()) {
                (Heard::Welcome { token, links }, _) => (invitation.token, welcome) = (token, Some(links)),
                (Heard::Update(update), Some(links)) => {
                    return Ok((socket, links, update.read().ok_or(CANNOT_FOLLOW)?));
                }
                (Heard::Error { code }, _) => return Err(JoinError::Refused(code)),
                (_, links) => welcome = links,
            }
        }
    };
    timeout(Limits::STATED.patience, attempt).await.unwrap_or_else(|late| Err(JoinError::Io(late.into())))
}

fn read(message: Option<tungstenite::Result<Message>>) -> Result<Heard, JoinError> {
    match message.ok_or(JoinError::Io(io::ErrorKind::ConnectionReset.into()))?? {
        Message::Text(text) => serde_json::from_str(&text).map_err(|_| JoinError::Stranger),
        _ => Ok(Heard::Other),
    }
}

impl<R: FnMut(Update)> Session<R> {
    async fn run(mut self, mut socket: Socket) {
        while self.converse(&mut socket).await.is_err() {
            self.latest.read_clocks(SystemClock.now());
            self.latest.running = None;
            (self.report)(Update::new(Event::Disconnected, self.latest.clone()));
            // No one starts a host again for a game that is over, so there is only one more try.
            let is_done = std::mem::take(&mut self.has_heard_goodbye) && self.latest.status == Status::Over;
            let patience = if is_done { RETRY } else { GIVE_UP };
            let (invitation, introduction) = (self.invitation.clone(), self.introduction.clone());
            let reconnected = tokio::select! {
                reconnected = reconnect(invitation, introduction, patience) => reconnected,
                () = self.refuse_commands() => return,
            };
            let Some((new, update)) = reconnected else {
                (self.report)(Update::new(Event::Closed, self.latest.clone()));
                return self.refuse_commands().await;
            };
            (socket, self.latest) = (new, update.snapshot.clone());
            (self.report)(Update { event: Event::Reconnected, ..update });
        }
    }

    /// Ends well when the front-end leaves.
    async fn converse(&mut self, socket: &mut Socket) -> Result<(), JoinError> {
        let (mut last_heard, mut last_sent) = (tokio::time::Instant::now(), None::<Instant>);
        loop {
            tokio::select! {
                message = timeout_at(last_heard + 3 * Limits::STATED.ping, socket.next()) => {
                    last_heard = tokio::time::Instant::now();
                    let message = message.unwrap_or(None);
                    self.has_heard_goodbye |= matches!(message, Some(Ok(Message::Close(_))));
                    match read(message)? {
                        Heard::Update(update) => self.hear(update.read().ok_or(CANNOT_FOLLOW)?),
                        // The host is of a release that lacks the command.
                        Heard::Error { code: Fault::Malformed } => self.refuse(Refusal::Other),
                        _ => {}
                    }
                }
                command = self.commands.recv() => {
                    let message = command.map_or(Message::Close(None), |command| Message::text(wire::text(&command)));
                    sleep(last_sent.map_or(Duration::ZERO, |sent| PACE.saturating_sub(sent.elapsed()))).await;
                    last_sent = Some(Instant::now());
                    let sent = timeout(Limits::STATED.patience, socket.send(message)).await;
                    if command.is_none() {
                        return Ok(());
                    }
                    sent.map_err(|late| JoinError::Io(late.into()))??;
                }
            }
        }
    }

    fn hear(&mut self, mut update: Update) {
        let has_just_ended = update.snapshot.status == Status::Over && self.latest.status != Status::Over;
        if update.event == Event::Other && has_just_ended {
            update.event = Event::Ended;
        }
        self.latest = update.snapshot.clone();
        (self.report)(update);
    }

    /// A command is not kept for later, when the game may stand otherwise.
    async fn refuse_commands(&mut self) {
        while self.commands.recv().await.is_some() {
            self.refuse(Refusal::Disconnected);
        }
    }

    fn refuse(&mut self, reason: Refusal) {
        let refusal = Update::new(Event::Refused { reason }, self.latest.clone());
        (self.report)(Update { asker: Some(Role::Everyone), ..refusal });
    }
}

async fn reconnect(
    mut invitation: Invitation,
    introduction: Introduction,
    patience: Duration,
) -> Option<(Socket, Update)> {
    let lost = Instant::now();
    while lost.elapsed() < patience {
        sleep(RETRY).await;
        match connect(&mut invitation, introduction.clone()).await {
            Ok((socket, _, update)) => return Some((socket, update)),
            Err(JoinError::Refused(fault)) if fault.is_final() => break,
            Err(_) => {}
        }
    }
    None
}
