//! Words for the values of the `net` crate, which `frontend` does not know.

use std::io;

use frontend::{Failure, Lang, tr};
use net::{Fault, Links};

/// Why a host has said no.
pub fn fault(fault: Fault, lang: Lang) -> String {
    match fault {
        Fault::Version => tr!(lang, "fault-version"),
        Fault::UnknownToken => tr!(lang, "fault-unknown-token"),
        Fault::SeatTaken => tr!(lang, "fault-seat-taken"),
        Fault::TooManyConnections => tr!(lang, "fault-too-many-connections"),
        Fault::TooManyTables => tr!(lang, "fault-too-many-tables"),
        other => other.code(),
    }
}

/// That `address` cannot be listened on.
pub fn cannot_listen(address: &str, error: &io::Error, lang: Lang) -> Failure {
    Failure::Failed(tr!(lang, "cannot-listen", address = address, cause = lang.io_error(error)))
}

/// A line for each link, and one more if only this machine can follow them.
pub fn links(links: &Links, lang: Lang) -> Vec<String> {
    let invitation = links.invitation.iter().map(|link| tr!(lang, "link-invitation", link = link));
    let spectators = links.spectators.iter().map(|link| tr!(lang, "link-spectators", link = link));
    let port = links.invitation.as_deref().and_then(net::loopback_port);
    let limit = port.map(|_| tr!(lang, "link-only-here"));
    invitation.chain(spectators).chain(limit).collect()
}
