//! What a downloaded game is called.

use records::Record;
use words::Preset;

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
