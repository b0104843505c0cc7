//! The ends of a table that a host and a front-end hold.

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
