//! Trying a lost game again from the move that lost it.

use board_core::Side;
use records::Record;
use words::{Message, message};

use crate::{Errand, Failure, Host, Job, host::Found};

/// The search for the losing move.
pub(crate) struct Seeking {
    record: Record,
    pub errand: Errand,
}

/// Where a lost game is taken up again.
pub struct SecondGo {
    /// The game before the losing move.
    pub record: Record,
    /// Why it is that move.
    pub notice: Message,
}

impl Seeking {
    pub fn start(record: Record, side: Side, host: &dyn Host) -> Result<Seeking, Failure> {
        Ok(Seeking { errand: Errand::start(Job::Retry { record: record.clone(), side }, host)?, record })
    }

    /// For a search that has ended.
    pub fn second_go(&self) -> Result<SecondGo, Failure> {
        let Some(Found::Retry(found)) = self.errand.latest() else { return Err(Failure::of_search()) };
        let retry = found.ok_or_else(|| Failure::Refused(message!("refused-undo")))?;
        Ok(SecondGo { record: self.record.after(retry.index), notice: Message::of(*retry) })
    }
}
