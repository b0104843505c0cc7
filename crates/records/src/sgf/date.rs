//! `DT` holds only ISO days, so a date is split into that and the rest.

use chrono::NaiveDate;

use crate::text;

/// What goes into `DT`, and what is left over. That is the whole date if it spells the day in another way.
pub fn split(date: &str) -> (Option<String>, Option<&str>) {
    if is_valid(date) {
        return (Some(date.to_owned()), None);
    }
    let Some((day, rest)) = leading_day(date) else { return (None, Some(date)) };
    let (day, rest) = (day.to_string(), rest.trim());
    let left_over = if joined(&day, rest) == date { rest } else { date };
    (Some(day), Some(left_over))
}

/// The inverse of [`split`].
pub fn join(day: Option<String>, rest: Option<String>) -> Option<String> {
    let (Some(day), Some(rest)) = (&day, &rest) else { return day.or(rest) };
    text::field(&joined(day, rest))
}

fn joined(day: &str, rest: &str) -> String {
    if leading_day(rest).is_some_and(|(own, _)| own.to_string() == day) {
        return rest.to_owned();
    }
    let is_rfc_3339 =
        rest.strip_prefix('T').is_some_and(|time| time.starts_with(|c: char| c.is_ascii_digit()));
    format!("{day}{}{rest}", if is_rfc_3339 { "" } else { " " })
}

/// A day, a month or a year, and perhaps more days after commas.
fn is_valid(date: &str) -> bool {
    let mut parts = date.split(',');
    let first = parts.next().unwrap_or_default();
    let is_shaped = |part: &str, shapes: &[&str]| {
        let shape: String = part.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
        shapes.contains(&shape.as_str())
    };
    let exists =
        ["", "-01", "-01-01"].iter().any(|rest| format!("{first}{rest}").parse::<NaiveDate>().is_ok());
    is_shaped(first, &["0000", "0000-00", "0000-00-00"])
        && exists
        && parts.all(|part| is_shaped(part, &["00", "00-00", "0000", "0000-00", "0000-00-00"]))
}

/// A year, a month and a day with any one character between them, as in `2021.11.4` or `2024年04月25日`.
/// Other orders are ambiguous.
pub fn leading_day(date: &str) -> Option<(NaiveDate, &str)> {
    let (year, rest) = leading_number(date).filter(|&(year, _)| year >= 1000)?;
    if year > 9999 {
        let day = NaiveDate::from_ymd_opt((year / 10_000) as i32, year / 100 % 100, year % 100);
        return day.filter(|_| (10_000_000..100_000_000).contains(&year)).zip(Some(rest));
    }
    let (month, rest) = leading_number(past_separator(rest))?;
    let (day, rest) = leading_number(past_separator(rest))?;
    Some((NaiveDate::from_ymd_opt(year as i32, month, day)?, rest.trim_start_matches(['日', '号', '號'])))
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn past_separator(text: &str) -> &str {
    let mut chars = text.trim_start().chars();
    chars.next().filter(|c| !c.is_ascii_digit()).map_or(text.trim_start(), |_| chars.as_str().trim_start())
}
