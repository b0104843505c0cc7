//! Which earlier server a command brings back, and taking its port.

use std::{io, path::Path, sync::Once};

use app::{Failure, Home, page::TableView};
use native::network_words::cannot_listen;
use net::{Config, Host, Ledger, Origin, StoredHost, Ticket, Token};
use play::Update;
use serde_json::Value;
use terminal::warn;
use words::{Lang, message, tr};

use crate::options::Options;

const LOOPBACK: &str = "127.0.0.1";

/// A server that has its port, and does not answer yet.
pub struct Bound {
    pub host: Host,
    pub owner: Token,
    /// The tables to open again.
    pub tickets: Vec<Ticket>,
}

pub fn bind(options: &Options, home: &Home, lang: Lang) -> Result<Bound, Failure> {
    let folder = home.hosts_folder().ok().filter(|_| home.saves());
    let folder = folder.as_deref();
    let hosts = folder.map(StoredHost::all);
    let servers = hosts.into_iter().flatten().filter(|host| host.owner.is_some());
    let (running, stopped): (Vec<_>, Vec<_>) = servers.partition(|server| may_be_running(server, lang));
    let earlier = candidates(options, &running, stopped);

    if options.fresh {
        let bound = bind_new(options, has_usual(&running), folder, lang)?;
        let is_meant =
            |server: &&StoredHost| server.origin != Origin::NamedPort || options.named_port().is_some();
        earlier.first().filter(is_meant).inspect(|server| server.discard());
        return Ok(bound);
    }
    if options.resume && earlier.is_empty() {
        return Err(Failure::Refused(message!("server-nothing-to-resume")));
    }
    for server in &earlier {
        let address = address_for(server, options);
        match bind_at(&address, Some(server), server.origin, options, folder, lang) {
            Ok(bound) => return Ok(bound),
            Err(error) if options.names_one_server() => {
                return Err(cannot_listen(&address, error));
            }
            Err(error) => {
                warn(tr!(lang, "server-left-alone", address = address, cause = lang.io_error(&error)));
            }
        }
    }
    bind_new(options, has_usual(&running) || has_usual(&earlier), folder, lang)
}

fn may_be_running(server: &StoredHost, lang: Lang) -> bool {
    server.is_running().unwrap_or_else(|error| {
        warn(tr!(lang, "server-may-run", address = server.address, cause = lang.io_error(&error)));
        true
    })
}

fn has_usual(servers: &[StoredHost]) -> bool {
    servers.iter().any(|server| server.origin == Origin::Usual)
}

/// The stopped servers that the command may mean, the likeliest first. `stopped` has the latest first.
fn candidates(options: &Options, running: &[StoredHost], mut stopped: Vec<StoredHost>) -> Vec<StoredHost> {
    if let Some(port) = options.named_port() {
        stopped.retain(|server| server.port() == port);
    }
    if options.names_one_server() {
        stopped.truncate(1);
        return stopped;
    }
    stopped.retain(|server| match server.origin {
        Origin::Usual => !has_usual(running),
        Origin::Second => true,
        Origin::NamedPort => running.is_empty(),
    });
    stopped.sort_by_key(|server| server.origin);
    stopped.dedup_by_key(|server| server.origin);
    stopped
}

/// Only `--resume` lets others in again without being told to.
fn address_for(server: &StoredHost, options: &Options) -> String {
    match options.named_host() {
        None if options.resume => server.address.clone(),
        host => format!("{}:{}", host.unwrap_or(LOOPBACK), server.port()),
    }
}

fn bind_new(options: &Options, is_second: bool, folder: Option<&Path>, lang: Lang) -> Result<Bound, Failure> {
    let origin = match options.named_port() {
        Some(_) => Origin::NamedPort,
        None if is_second => Origin::Second,
        None => Origin::Usual,
    };
    let address = options.listen.clone().unwrap_or(format!("{LOOPBACK}:0"));
    bind_at(&address, None, origin, options, folder, lang).map_err(|error| cannot_listen(&address, error))
}

fn bind_at(
    address: &str,
    earlier: Option<&StoredHost>,
    origin: Origin,
    options: &Options,
    folder: Option<&Path>,
    lang: Lang,
) -> io::Result<Bound> {
    let owner = earlier.and_then(|server| server.owner.clone()).unwrap_or_else(Token::random);
    let resumed_url = earlier.filter(|_| options.resume).and_then(|server| server.public_url.clone());
    let has_warned = Once::new();
    let config = Config {
        public_url: options.public_url.clone().or(resumed_url),
        view: Some(view_of),
        warn: Box::new(move |failure| has_warned.call_once(|| warn(lang.storage_failure(failure)))),
        ..Config::at(address.to_owned())
    };
    let ledger = |mut stored: StoredHost| {
        stored.owner = Some(owner.clone());
        stored.origin = origin;
        stored.folder = earlier.and_then(|server| server.folder.clone());
        Ledger::open(folder, stored)
    };
    let host = Host::bind(config, ledger)?;
    let tickets = earlier.map(|server| server.tickets.clone()).unwrap_or_default();
    Ok(Bound { host, owner, tickets })
}

/// `lang` is as the page has named it.
fn view_of(update: &Update, lang: &str) -> Value {
    serde_json::to_value(TableView::of(update, lang.parse().unwrap_or(Lang::EN))).unwrap_or_default()
}
