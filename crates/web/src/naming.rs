//! What the page calls people and games.

use board_core::Side;
use frontend::{Lang, Preset, tr};
use play::{HUMAN, REMOTE, Seating};
use records::Record;

/// Whose game a record is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    /// Its `human` is the reader.
    Readers,
    Anyones,
}

/// `record`, with a name for each person who gave none.
pub fn with_names(record: &Record, whose: Whose, lang: Lang) -> Record {
    let kinds = record.players.each_ref().map(|player| player.kind.as_deref());
    let is_reader_one_of_them =
        whose == Whose::Readers && kinds.iter().filter(|&&kind| kind == Some(HUMAN)).count() == 1;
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

/// A name without an extension that every system takes, such as `2026-03-14_renju_Lin-Ann`.
pub fn file_name(record: &Record) -> String {
    let rules = record.game.rules();
    let unusual_game = || format!("{}x{}-k{}", rules.width(), rules.height(), rules.k());
    let game = Preset::of(rules).map_or_else(unusual_game, |preset| preset.name.to_owned());
    let day = plain(record.date.as_deref().unwrap_or_default(), 10);
    let names = record.players.iter().filter_map(|player| player.name.as_deref());
    let names: Vec<String> = names.map(|name| plain(name, 24)).filter(|name| !name.is_empty()).collect();
    let parts = [day, game, names.join("-")];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_")
}

/// The letters, digits and hyphens among the first characters of `text`.
fn plain(text: &str, characters: usize) -> String {
    text.chars().take(characters).filter(|&letter| letter.is_alphanumeric() || letter == '-').collect()
}
