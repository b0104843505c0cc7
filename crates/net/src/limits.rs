use std::time::Duration;

/// What a host allows. Tables of a web server's owner are not limited while they are in use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Bytes in a client's message.
    pub message_bytes: usize,
    /// A connection's messages a second. It may send twice as many at once.
    pub messages_per_second: u32,
    /// Connections in all.
    pub connections: usize,
    /// Connections from one address other than loopback, where a proxy stands for many people.
    pub connections_per_address: usize,
    /// Connections to one seat, and spectators at one table.
    pub connections_per_role: usize,
    /// Tables of all visitors who have a name, besides resting ones. Those who have none share as many again.
    pub tables: usize,
    /// Tables of one visitor, besides resting ones.
    pub tables_per_visitor: usize,
    /// Resting tables of all visitors. The owner has as many again.
    pub resting_tables: usize,
    /// The time to send a request's headers, to join, or to take a message.
    pub patience: Duration,
    /// A connection is pinged this often, and dropped after three such times of silence.
    pub ping: Duration,
    /// A table with none of its players connected rests after this, or at once if its game is over.
    pub rest: Duration,
    /// A resting table whose game is over closes after this.
    pub expiry: Duration,
}

impl Limits {
    /// The limits that `docs/network.md` states.
    pub const STATED: Limits = Limits {
        message_bytes: 4096,
        messages_per_second: 50,
        connections: 4096,
        connections_per_address: 64,
        connections_per_role: 50,
        tables: 1000,
        tables_per_visitor: 20,
        resting_tables: 1000,
        patience: Duration::from_secs(10),
        ping: Duration::from_secs(10),
        rest: Duration::from_secs(3600),
        expiry: Duration::from_secs(30 * 24 * 3600),
    };
}
