//! What has become of an offer. Whoever made it may be away, so it is remembered until their next move.

use serde::{Deserialize, Serialize};

use crate::Proposal;

/// How an offer has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// The opponent has agreed.
    Accepted,
    /// The opponent has turned it down.
    Declined,
    /// Its maker has taken it back.
    Withdrawn,
    /// The game has changed before there was an answer.
    Lapsed,
}

/// An offer that has ended. Its maker is a side in a snapshot, and a seat in the seating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settled<Maker> {
    /// Who made it.
    pub by: Maker,
    /// What it was.
    pub proposal: Proposal,
    /// How it has ended.
    pub fate: Fate,
}
