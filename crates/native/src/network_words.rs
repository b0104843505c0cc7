//! Words for the values of the `net` crate, which `words` does not know.

use std::io;

use app::Failure;
use net::{Fault, Links};
use words::{Lang, Message, message, tr};

/// Why a host has said no.
pub fn fault(fault: Fault) -> Message {
    match fault {
        Fault::Version => message!("fault-version"),
        Fault::UnknownToken => message!("fault-unknown-token"),
        Fault::SeatTaken => message!("fault-seat-taken"),
        Fault::TooManyConnections => message!("fault-too-many-connections"),
        Fault::TooManyTables => message!("fault-too-many-tables"),
        other => Message::of(other.code()),
    }
}

/// That `address` cannot be listened on.
pub fn cannot_listen(address: &str, error: io::Error) -> Failure {
    Failure::Failed(message!("cannot-listen", address = address.to_owned(), cause = error))
}

/// A line for each link, and one more if only this machine can follow them.
pub fn links(links: &Links, lang: Lang) -> Vec<String> {
    let invitation = links.invitation.iter().map(|link| tr!(lang, "link-invitation", link = link));
    let spectators = links.spectators.iter().map(|link| tr!(lang, "link-spectators", link = link));
    let port = links.invitation.as_deref().and_then(net::loopback_port);
    let limit = port.map(|_| tr!(lang, "link-only-here"));
    invitation.chain(spectators).chain(limit).collect()
}
