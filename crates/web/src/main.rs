//! K-in-a-row in a browser: serves the page, and hosts its tables.

mod api;
mod call;
mod files;
mod games;
mod page;
mod picture;
mod server;
mod tables;
mod view;

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::{Arc, Once},
    thread,
};

use frontend::{Failure, Lang, expecting, fold, key, tr, warn};
use launch::{hosts_folder, parse_address};
use net::{Config, Host, Ledger, Limits, StoredHost, Token};

use crate::server::Server;

/// A table holds a file open beside its players' connections.
const FILE_HANDLES: usize = Limits::STATED.connections + 2 * Limits::STATED.tables;

#[derive(clap::Parser)]
#[command(name = "inarow-web", version)]
#[command(about = key!("about-inarow-web"), after_help = key!("examples-inarow-web"))]
struct Args {
    #[arg(long, value_name = "ADDR", help = key!("option-listen"))]
    #[arg(value_parser = expecting(key!("expects-host"), parse_address))]
    listen: Option<String>,
    #[arg(long, help = key!("option-no-open"))]
    no_open: bool,
    #[arg(long, value_name = "URL", help = key!("option-public-url"))]
    #[arg(value_parser = expecting(key!("expects-public-url"), parse_public_url))]
    public_url: Option<String>,
    #[arg(long = "resume", help = key!("option-again"))]
    again: bool,
    #[arg(long, conflicts_with = "again", help = key!("option-no-save"))]
    no_save: bool,
}

fn parse_public_url(text: &str) -> Result<String, &'static str> {
    let url = fold(text).trim_end_matches('/').to_owned();
    let host = url.strip_prefix("https://").or(url.strip_prefix("http://")).ok_or("no scheme")?;
    host.parse::<axum::http::uri::Authority>().map_err(|_| "no host")?;
    Ok(url)
}

fn main() -> ExitCode {
    let (args, lang) = frontend::parse_args();
    frontend::exit_code(run(args, lang))
}

/// The latest web server, on the port of `--listen` if that names one.
fn last_server(args: &Args, lang: Lang) -> Result<StoredHost, Failure> {
    let port = |address: &str| address.rsplit(':').next().filter(|&port| port != "0").map(str::to_owned);
    let wanted = args.listen.as_deref().and_then(port);
    let mut hosts = hosts_folder().into_iter().flat_map(|folder| StoredHost::all(&folder));
    let last = hosts.find(|host| host.owner.is_some() && (wanted.is_none() || port(&host.address) == wanted));
    last.ok_or_else(|| Failure::Failed(tr!(lang, "server-nothing-to-resume")))
}

fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    // With fewer handles, fewer people can connect.
    let _ = rlimit::increase_nofile_limit(FILE_HANDLES as u64);
    let last = args.again.then(|| last_server(&args, lang)).transpose()?;
    let named = args.listen.clone().filter(|address| last.is_none() || !address.ends_with(":0"));
    let address =
        named.or(last.as_ref().map(|last| last.address.clone())).unwrap_or("127.0.0.1:0".to_owned());
    let owner = last.as_ref().and_then(|last| last.owner.clone()).unwrap_or_else(Token::random);
    let has_warned = Once::new();
    let config = Config {
        public_url: args.public_url.clone().or(last.as_ref().and_then(|last| last.public_url.clone())),
        view: Some(view::of_update),
        warn: Box::new(move |failure| has_warned.call_once(|| warn(lang.storage_failure(failure)))),
        ..Config::at(address.clone())
    };
    let ledger = |mut stored: StoredHost| {
        stored.owner = Some(owner.clone());
        stored.folder = last.as_ref().and_then(|last| last.folder.clone());
        Ledger::open(hosts_folder().filter(|_| !args.no_save).as_deref(), stored)
    };
    let mut host =
        Host::bind(config, ledger).map_err(|error| launch::words::cannot_listen(&address, &error, lang))?;
    let server = Arc::new(Server::new(host.lobby().clone(), owner.clone(), !args.no_save, lang));
    // A failure shows again, as a warning, when a game is first stored.
    let _ = server.lobby.ledger.save_host();
    last.into_iter().flat_map(|last| last.tickets).for_each(|ticket| tables::restore(&server, ticket));
    host.serve_with(page::routes(api::routes(server.clone())))?;

    let (url, mut out) = (format!("{}/#owner={owner}", server.lobby.own_url), io::stdout());
    writeln!(out, "{}", tr!(lang, "server-owner", link = url))?;
    if server.lobby.shared_url != server.lobby.own_url {
        writeln!(out, "{}", tr!(lang, "server-visitors", link = format!("{}/", server.lobby.shared_url)))?;
    }
    if !args.no_open && open::that_detached(&url).is_err() {
        warn(tr!(lang, "server-no-browser"));
    }
    // Everything is stored as it happens, so Ctrl-C needs no handler.
    loop {
        thread::park();
    }
}
