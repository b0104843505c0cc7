//! Telling K-in-a-row from the other games that SGF holds.

use super::header::Header;
use crate::{Cause, GameTree, Reason, text};

/// By `GM`. Renju programs write 1, which is Go's number, and 5, besides the right one, 4.
const OUR_NUMBERS: [u32; 3] = [1, 4, 5];
const GO_SIZES: [u8; 3] = [9, 13, 19];
const GO_RULES: [&str; 13] = [
    "japanese",
    "chinese",
    "korean",
    "aga",
    "nz",
    "new zealand",
    "goe",
    "ing",
    "tromp-taylor",
    "jp",
    "cn",
    "中国",
    "日本",
];

pub fn check_number(header: &Header) -> Result<(), Cause> {
    match header.word("GM").and_then(|word| word.parse::<u32>().ok()) {
        Some(number) if number > 0 && !OUR_NUMBERS.contains(&number) => {
            Err(Cause::OtherGame(format!("GM[{number}]")))
        }
        _ => Ok(()),
    }
}

/// People also keep gomoku in Go editors, which write a komi unasked. So a game is Go only on a Go board,
/// with a trait of Go, with none of our rules named, and with no five to end it.
pub fn is_go(header: &Header, tree: &GameTree) -> bool {
    let real = |word: &str| word.parse::<f32>().ok();
    let has_komi = header.word("KM").and_then(real).is_some_and(|komi| komi != 0.0);
    let has_handicap = header.word("HA").and_then(real).is_some_and(|stones| stones >= 2.0);
    let margin = header.word("RE").and_then(|result| real(result.split_once('+')?.1));
    let has_score = margin.is_some_and(|margin| margin != 1.0 && margin != 0.0);
    let is_go_rule = |name: &str| {
        let name = text::fold(name);
        GO_RULES.contains(&name.trim_end_matches("rules").trim_end_matches(['规', '規', '则', '則']).trim())
    };
    matches!(header.word("GM"), None | Some("1"))
        && tree.is_rule_assumed()
        && GO_SIZES.contains(&tree.rules().width())
        && (has_komi || has_handicap || has_score || header.word("RU").is_some_and(is_go_rule))
        && tree.verdict().is_none_or(|verdict| verdict.reason != Reason::Line)
}
