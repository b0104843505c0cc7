//! K-in-a-row in a browser: serves the page, and hosts its tables.

mod api;
mod call;
mod options;
mod page;
mod parcels;
mod restart;
mod seats;
mod server;
mod tables;
mod workshop;

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::Arc,
    thread,
};

use app::Failure;
use net::Limits;
use terminal::warn;
use words::{Lang, tr};

use crate::{options::Options, restart::Bound, server::Server};

/// A table holds a file open beside its players' connections. The owner, the visitors who have a name and those
/// who have none each have tables of their own.
const FILE_HANDLES: usize =
    Limits::STATED.connections + 3 * Limits::STATED.tables + 2 * Limits::STATED.resting_tables;

fn main() -> ExitCode {
    let (options, lang) = terminal::parse_args();
    terminal::exit_code(run(&options, lang), lang)
}

fn run(options: &Options, lang: Lang) -> Result<(), Failure> {
    // With fewer handles, fewer people can connect.
    let _ = rlimit::increase_nofile_limit(FILE_HANDLES as u64);
    let home = native::user_home(!options.no_save);
    let Bound { mut host, owner, tickets } = restart::bind(options, &home, lang)?;
    let server = Arc::new(Server::new(host.lobby().clone(), owner.clone(), home, lang));
    // A failure shows again, as a warning, when a game is first stored.
    let _ = server.lobby.ledger.save_host();
    for ticket in tickets {
        tables::restore(&server, ticket);
    }
    host.serve_with(page::routes(api::routes(server.clone())))?;

    let url = format!("{}/#owner={owner}", server.lobby.own_url);
    let mut out = io::stdout();
    writeln!(out, "{}", tr!(lang, "server-owner", link = url))?;
    if server.lobby.shared_url != server.lobby.own_url {
        writeln!(out, "{}", tr!(lang, "server-visitors", link = format!("{}/", server.lobby.shared_url)))?;
    }
    if !options.no_open {
        // Someone who has started the program by a double click does not know what its window is for.
        warn(tr!(lang, "server-keep-open"));
        if open::that_detached(&url).is_err() {
            warn(tr!(lang, "server-no-browser"));
        }
    }
    // Everything is stored as it happens, so Ctrl-C needs no handler.
    loop {
        thread::park();
    }
}
