//! Taking a port, and the address at which others find it.

use std::{
    io,
    net::{IpAddr, Ipv6Addr, SocketAddr, TcpListener},
};

use if_addrs::Interface;
use socket2::{Domain, Socket, Type};

/// Connections that may wait to be accepted, as many as the standard library allows.
const BACKLOG: i32 = 128;

/// Listens on `HOST:PORT`.
pub fn listen(address: &str) -> io::Result<TcpListener> {
    match address.parse::<SocketAddr>() {
        Ok(everywhere) if everywhere.ip() == Ipv6Addr::UNSPECIFIED => listen_on_both_families(everywhere),
        _ => TcpListener::bind(address),
    }
}

/// Left to itself, Windows takes `[::]` to mean IPv6 alone, and the links that we print are IPv4.
fn listen_on_both_families(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::IPV6, Type::STREAM, None)?;
    socket.set_only_v6(false)?;
    // Unix needs this to give a restarted host its port at once. On Windows it would share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

/// Where others on the local network find a host that listens on every interface.
pub fn lan_url(bound: SocketAddr) -> Option<String> {
    if !bound.ip().is_unspecified() {
        return None;
    }
    let address = lan_address(&if_addrs::get_if_addrs().ok()?)?;
    Some(format!("http://{address}:{}", bound.port()))
}

/// An adapter that is down or unplugged keeps its address, but nobody can reach it there.
fn lan_address(interfaces: &[Interface]) -> Option<IpAddr> {
    interfaces
        .iter()
        .filter(|interface| interface.is_oper_up())
        .filter(|interface| !interface.is_loopback() && !interface.is_link_local())
        .map(Interface::ip)
        .find(IpAddr::is_ipv4)
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr};

    use super::*;

    fn adapter(ip: [u8; 4], oper_status: IfOperStatus) -> Interface {
        let netmask = Ipv4Addr::new(255, 255, 255, 0);
        Interface {
            name: String::new(),
            addr: IfAddr::V4(Ifv4Addr { ip: ip.into(), netmask, prefixlen: 24, broadcast: None }),
            index: None,
            oper_status,
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    }

    #[test]
    fn the_link_names_an_adapter_that_others_can_reach() {
        let mut adapters = vec![
            adapter([127, 0, 0, 1], IfOperStatus::Up),
            adapter([169, 254, 0, 1], IfOperStatus::Up),
            adapter([192, 0, 2, 1], IfOperStatus::Down),
            // This is how an adapter that is down shows on Unix.
            adapter([192, 0, 2, 2], IfOperStatus::Unknown),
        ];
        assert_eq!(lan_address(&adapters), None);
        adapters.push(adapter([192, 0, 2, 3], IfOperStatus::Up));
        assert_eq!(lan_address(&adapters), Some([192, 0, 2, 3].into()));
    }

    /// Other systems do this by default.
    #[cfg(windows)]
    #[test]
    fn a_host_on_every_ipv6_address_answers_its_ipv4_link_and_keeps_its_port_to_itself() {
        let listener = listen("[::]:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        std::net::TcpStream::connect(("127.0.0.1", port)).unwrap();
        std::net::TcpStream::connect(("::1", port)).unwrap();
        assert!(listen(&format!("[::]:{port}")).is_err());
    }
}
