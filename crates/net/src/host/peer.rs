//! Where a connection comes from, and how many come from there.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex},
};

use axum::http::HeaderMap;

use super::lock;
use crate::{Limits, Token};

/// The other end of a connection, which counts against the limits while any clone lives. Every request
/// carries one as an extension.
#[derive(Clone)]
pub struct Peer(Arc<Place>);

struct Place {
    address: IpAddr,
    crowd: Crowd,
    /// The connection through which a forwarded request came.
    _proxy: Option<Peer>,
}

impl Peer {
    /// Where it calls from.
    pub fn address(&self) -> IpAddr {
        self.0.address
    }

    /// What tells the caller from others: its address, or on this machine the secret of its `browser`. That
    /// limits what it may use, and grants nothing.
    pub fn name(&self, browser: Option<&Token>) -> Option<String> {
        let address = self.0.address;
        if address.is_loopback() { browser.map(Token::to_string) } else { Some(address.to_string()) }
    }

    /// The client that a proxy on this machine names. A proxy adds it after whatever the client has claimed.
    pub(super) fn forwarded_address(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let line = headers.get_all("x-forwarded-for").iter().next_back()?;
        let client = line.to_str().ok()?.rsplit(',').next()?;
        client.trim().parse().ok().filter(|_| self.0.address.is_loopback())
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = lock(&self.crowd.0);
        if let Some(count) = counts.remove(&self.address).filter(|&count| count > 1) {
            counts.insert(self.address, count - 1);
        }
    }
}

/// How many peers there are at each address.
#[derive(Clone, Default)]
pub struct Crowd(Arc<Mutex<HashMap<IpAddr, usize>>>);

impl Crowd {
    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    /// `None` if there is no room.
    pub fn admit(&self, address: IpAddr, proxy: Option<Peer>, limits: Limits) -> Option<Peer> {
        let address = subscriber(address);
        let mut counts = lock(&self.0);
        let theirs = counts.get(&address).copied().unwrap_or(0);
        let has_room = counts.values().sum::<usize>() < limits.connections
            && (address.is_loopback() || theirs < limits.connections_per_address);
        has_room.then(|| {
            counts.insert(address, theirs + 1);
            Peer(Arc::new(Place { address, crowd: self.clone(), _proxy: proxy }))
        })
    }
}

/// Whoever has an IPv6 address can choose its second half freely.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into()
        }
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_on_this_machine_is_believed() {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", "192.0.2.1".parse().unwrap());
        let is_believed = |address: &str| {
            let peer = Crowd::default().admit(address.parse().unwrap(), None, Limits::STATED).unwrap();
            peer.forwarded_address(&headers).is_some()
        };
        let addresses = ["127.0.0.1", "::1", "::ffff:127.0.0.1", "192.0.2.2"];
        assert_eq!(addresses.map(is_believed), [true, true, true, false]);
    }
}
