//! Telling a title from a move that was mistyped. Each function takes a [plain](super::tokens::plain) line.

/// A line that is not a title and has at most this many letters and digits is a mistyped move.
const LONGEST_TYPO: usize = 4;

fn words(plain: &str) -> impl Iterator<Item = &str> + Clone {
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Such as `8h`, `hh`, `h 8` or `1. 88`, but not `No. 1` or `A - B`.
pub fn is_mistyped_move(plain: &str) -> bool {
    let words = Vec::from_iter(words(plain));
    let before_last = words.split_last().map_or(&[][..], |(_, before)| before);
    let is_split_point = matches!(words[..], [.., column, row] if column.len() == 1 && is_number(row));
    words.concat().chars().count() <= LONGEST_TYPO
        && !plain.starts_with('#')
        && (is_split_point || before_last.iter().all(|word| is_number(word)))
}

/// Whether the line has a real word or a year, and nothing like a move with its parts reversed.
pub fn is_sure(plain: &str) -> bool {
    let count = |word: &str, is_counted: fn(&char) -> bool| word.chars().filter(is_counted).count();
    let is_telling = |word: &str| {
        let (letters, digits) = (count(word, |c| c.is_alphabetic()), count(word, char::is_ascii_digit));
        let ideographs = count(word, |c| *c >= '\u{2e80}');
        letters >= 3 + usize::from(digits > 0) || ideographs >= 2 || digits >= 4
    };
    let is_reversed_move = |word: &str| {
        let row = word.strip_suffix(|c: char| c.is_ascii_lowercase());
        row.is_some_and(|row| row.parse::<u8>().is_ok())
    };
    words(plain).any(is_telling) && !words(plain).any(is_reversed_move)
}

/// Whether a word may have got into a move, as in `fooh8` or `h foo 8`.
pub fn may_hide_move(plain: &str) -> bool {
    let is_row = |word: &str| is_number(word) && word.len() <= 2;
    let ends_in_row = |word: &str| {
        let mut digits = word.split(|c: char| c.is_ascii_alphabetic()).skip(1);
        digits.any(|digits| !digits.is_empty() && is_row(digits))
    };
    let latin = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut from_column = latin.clone().skip_while(|word| word.len() > 1 || is_number(word));
    latin.clone().any(ends_in_row) || from_column.any(is_row)
}
