//! How a host's room for tables is shared out. The owner's tables are counted apart from the visitors'.

use std::{collections::HashMap, sync::Arc};

use super::{
    Lobby,
    room::{Absence, Room},
};
use crate::Fault;

/// Someone who asks something of a host.
#[derive(Clone, Debug, Default)]
pub struct Person {
    /// Whether they have the token of a web server's owner.
    pub is_owner: bool,
    /// What tells them from others, as [`Peer::name`](super::Peer::name) gives it.
    pub name: Option<String>,
}

/// Lets a visitor open a table. Returns the one that must close for it, if the host is full.
pub fn admit(name: Option<&str>, lobby: &Lobby) -> Result<Option<Arc<Room>>, Fault> {
    let limits = lobby.config.limits;
    let mut in_use = lobby.all_rooms();
    // Those without a name may be one person or many, so they have a room of their own.
    in_use.retain(|room| !room.opened_by.is_owner && room.opened_by.name.is_some() == name.is_some());
    in_use.retain(|room| !room.is_resting(lobby));
    let mut counts: HashMap<Option<&str>, usize> = HashMap::new();
    for room in &in_use {
        *counts.entry(room.opened_by.name.as_deref()).or_default() += 1;
    }

    let share = if name.is_some() { limits.tables_per_visitor } else { limits.tables };
    if counts.get(&name).is_some_and(|&count| count >= share) {
        return Err(Fault::TooManyTables);
    }
    // A visitor can pass their share by waking resting tables, which must cost the others nothing.
    let taken: usize = counts.values().map(|&count| count.min(share)).sum();
    if taken < limits.tables {
        return Ok(None);
    }
    // Names can be made up, but the page sits down at each table that it opens.
    let unvisited = in_use.iter().find(|room| room.is_unvisited());
    unvisited.cloned().map(Some).ok_or(Fault::TooManyTables)
}

/// The resting tables that are past their limit.
pub fn surplus(resting: Vec<(Absence, Arc<Room>)>, lobby: &Lobby) -> Vec<Arc<Room>> {
    let (mut owners, mut visitors): (Vec<_>, Vec<_>) =
        resting.into_iter().partition(|(_, room)| room.opened_by.is_owner);
    let limits = lobby.config.limits;
    // Those to keep come first.
    for tables in [&mut owners, &mut visitors] {
        tables.sort_by_key(|(absence, _)| (absence.is_over || !absence.has_moves, absence.time));
    }
    // Each visitor keeps one share before anyone keeps a second. The sort is stable.
    let mut counts: HashMap<Option<String>, usize> = HashMap::new();
    let with_share_number = |(_, room): (Absence, Arc<Room>)| {
        let count = counts.entry(room.opened_by.name.clone()).or_default();
        *count += 1;
        (count.div_ceil(limits.tables_per_visitor), room)
    };
    let mut visitors: Vec<_> = visitors.into_iter().map(with_share_number).collect();
    visitors.sort_by_key(|(share_number, _)| *share_number);

    let owners = owners.into_iter().skip(limits.resting_tables).map(|(_, room)| room);
    let visitors = visitors.into_iter().skip(limits.resting_tables).map(|(_, room)| room);
    owners.chain(visitors).collect()
}
