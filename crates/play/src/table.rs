//! The ends of a table that a host and a front-end hold.

use serde::{Deserialize, Serialize};

use crate::{Command, Input, Role};

/// A front-end's end of a table, here or elsewhere. Dropping it leaves the table.
pub trait Connection: Send {
    /// Never blocks.
    fn send(&self, command: Command);
}

/// A [`Flow`](crate::Flow) that a host runs. Dropping it closes the table.
pub trait Table: Send {
    /// Never blocks.
    fn put(&self, input: Input);
}

impl Connection for Box<dyn Table> {
    fn send(&self, command: Command) {
        self.put(Input::Command(Role::Everyone, command));
    }
}

/// The links that someone at a table may hand on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Links {
    /// To the other seat, until it is taken. Only the table's creator gets it.
    pub invitation: Option<String>,
    /// For those who watch.
    #[cfg_attr(feature = "ts", ts(as = "String"))] // A host always gives it.
    pub spectators: Option<String>,
}
