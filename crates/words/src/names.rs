//! Names for people who gave none.

use board_core::Side;
use play::{HUMAN, REMOTE, Seating, Snapshot};
use records::Record;

use crate::{Lang, tr};

/// Whose game a record is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// Its `human` is the reader.
    Readers,
    /// It may be someone else's.
    Anyones,
}

/// The side that the reader plays, if it is only one.
pub(crate) fn readers_side(record: &Record, whose: Whose) -> Option<Side> {
    match record.players.each_ref().map(|player| player.kind.as_deref() == Some(HUMAN)) {
        _ if whose == Whose::Anyones => None,
        [true, false] => Some(Side::X),
        [false, true] => Some(Side::O),
        _ => None,
    }
}

/// `record`, with a name for each person who gave none.
pub fn with_names(record: &Record, whose: Whose, lang: Lang) -> Record {
    let kinds = record.players.each_ref().map(|player| player.kind.as_deref());
    let is_reader_one_of_them = readers_side(record, whose).is_some();
    let mut named = record.clone();
    for side in Side::ALL {
        let stand_in = match kinds[side.index()] {
            Some(HUMAN) if is_reader_one_of_them => tr!(lang, "name-you"),
            Some(REMOTE) if is_reader_one_of_them => tr!(lang, "name-opponent"),
            None | Some(HUMAN | REMOTE) => match Seating::default().seat_of(side, record) {
                0 => tr!(lang, "name-first"),
                _ => tr!(lang, "name-second"),
            },
            Some(_) => continue,
        };
        named.players[side.index()].name.get_or_insert(stand_in);
    }
    named
}

/// The table's record as a terminal shows it: people who play apart have names.
pub fn with_names_if_apart(snapshot: &Snapshot, lang: Lang) -> Record {
    let record = &snapshot.record;
    if snapshot.needs_consent { with_names(record, Whose::Readers, lang) } else { record.clone() }
}
