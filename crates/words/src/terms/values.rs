//! Numbers, sizes, times and names of files, as people type them.

use std::{path::PathBuf, time::Duration};

use board_core::{MoveList, ParseError};
use records::{Encoding, text::fold};

/// A whole number. One too large for a byte becomes 255, which every limit refuses by name.
pub fn parse_number(text: &str) -> Result<u8, &'static str> {
    let digits = fold(text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u8::MAX)).ok_or("not a whole number")
}

/// `N` or `WxH`, as width and height.
pub fn parse_size(text: &str) -> Result<(u8, u8), &'static str> {
    let text = fold(text);
    let (width, height) = text.split_once(['x', '*']).unwrap_or((&text, &text));
    Ok((parse_number(width)?, parse_number(height)?))
}

/// A time with its unit, such as `500ms`.
pub fn parse_time(text: &str) -> Result<Duration, humantime::DurationError> {
    parse_duration(&fold(text))
}

/// As [`parse_time`], but letter case counts.
pub fn parse_duration(text: &str) -> Result<Duration, humantime::DurationError> {
    // humantime panics where a carry from the nanoseconds overflows, so the terms are first added up here.
    let terms =
        text.as_bytes().chunk_by(|last, next| !last.is_ascii_alphabetic() || next.is_ascii_alphabetic());
    let mut times = terms.flat_map(str::from_utf8).flat_map(humantime::parse_duration);
    times.try_fold(Duration::ZERO, Duration::checked_add).ok_or(humantime::DurationError::NumberOverflow)?;
    humantime::parse_duration(text)
}

/// A move string.
pub fn parse_moves(text: &str) -> Result<MoveList, ParseError> {
    records::typed_moves(text)
}

/// An encoding's label, such as `gbk`.
pub fn parse_encoding(text: &str) -> Result<Encoding, &'static str> {
    Encoding::of_label(&fold(text)).ok_or("no such encoding")
}

/// A file name as typed or pasted: Windows puts copied paths in quotes.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let unquoted = ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    let text = unquoted.unwrap_or(text);
    let in_home = || Some(std::env::home_dir()?.join(text.strip_prefix("~/")?));
    in_home().unwrap_or_else(|| text.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_just_past_the_longest_is_refused() {
        assert_eq!(parse_time("18446744073709551615s 999999999ns"), Ok(Duration::MAX));
        for rest in ["s 1000ms", ".5s500ms", "s 999999999ns 1ns"] {
            let time = parse_time(&format!("{}{rest}", u64::MAX));
            assert_eq!(time, Err(humantime::DurationError::NumberOverflow), "{rest}");
        }
    }
}
