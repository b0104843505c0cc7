//! The tags above a game. They speak of the seats, so `Black` is whoever sat first.

use board_core::Side;

use super::Cursor;
use crate::{Cause, GameTree, ReadError, text};

/// A phone may have curled the quotation marks.
const QUOTES: [char; 4] = ['"', '“', '”', '＂'];
const TELLING: [&str; 7] = ["Event", "Site", "Date", "Black", "White", "Result", "GameType"];
/// Each with its property in SGF.
const DETAILS: [(&str, &str); 4] = [("Event", "EV"), ("Site", "PC"), ("Round", "RO"), ("TimeControl", "TM")];
const SEATS: [&str; 2] = ["Black", "White"];
/// By seat.
const RATINGS: [[&str; 2]; 2] = [["BlackElo", "BlackRank"], ["WhiteElo", "WhiteRank"]];
const MOST_TAGS: usize = 64;
const LONGEST_TAG: usize = 1000;

/// The name of the tag that `text` begins with, and what follows its opening quotation mark.
fn opening(text: &str) -> Option<(&str, &str)> {
    let named = text.strip_prefix('[')?.trim_start();
    let (name, after) = named.split_at(named.bytes().take_while(u8::is_ascii_alphanumeric).count());
    Some((name, after.trim_start().strip_prefix(QUOTES)?)).filter(|_| !name.is_empty())
}

pub fn begins(text: &str) -> bool {
    opening(text).is_some()
}

pub fn are_in(text: &str) -> bool {
    let mut names = text.match_indices('[').filter_map(|(at, _)| opening(&text[at..]));
    names.any(|(name, _)| TELLING.iter().any(|telling| telling.eq_ignore_ascii_case(name)))
}

/// Whether a line that is no tag has the look of one.
pub fn is_damaged(line: &str) -> bool {
    line.contains(['[', ']']) && line.contains(QUOTES)
}

/// The name and the value of the tag that `text` begins with, and how many bytes it takes.
fn tag(text: &str) -> Option<(&str, &str, usize)> {
    let near = &text[..text.floor_char_boundary(LONGEST_TAG)];
    let (name, rest) = opening(near)?;
    let (value, end) = rest
        .match_indices(']')
        .find_map(|(at, _)| Some((rest[..at].trim_end().strip_suffix(QUOTES)?, at)))?;
    let swallows_tag = value.match_indices('[').any(|(at, _)| begins(&rest[at..]));
    (!swallows_tag).then_some((name, value, near.len() - rest.len() + end + 1))
}

#[derive(Default)]
pub struct Tags<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Tags<'a> {
    /// A tag that comes again belongs to the next game.
    pub fn read(cursor: &mut Cursor<'a>) -> Result<Tags<'a>, ReadError> {
        let (mut tags, mut fault) = (Tags::default(), None);
        loop {
            cursor.skip_blanks();
            let mut after = *cursor;
            match tag(cursor.rest) {
                Some((name, ..)) if tags.0.len() == MOST_TAGS || tags.find(name).is_some() => break,
                Some((name, value, length)) => {
                    tags.0.push((name, value));
                    after.take(length);
                }
                None if super::slots::begin(after) => break,
                None => {
                    let line = after.take_remark();
                    if !is_damaged(line) && !begins(cursor.rest) {
                        break;
                    }
                    fault.get_or_insert(Cause::unreadable_in_line(line, cursor.line));
                }
            }
            *cursor = after;
        }
        fault.map_or(Ok(tags), Err)
    }

    fn find(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|&(_, value)| value.trim())
    }

    /// The value, unless it only says that it is not known.
    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.find(name).filter(|value| !value.chars().all(|c| matches!(c, '?' | '-' | '.')))
    }

    fn field(&self, name: &str) -> Option<String> {
        let words = Vec::from_iter(self.get(name)?.split_whitespace());
        text::field(&words.join(" ").replace("\\\"", "\""))
    }

    /// Gives `tree` all but the result. `first_seat` is the side that the first seat ended up with.
    pub fn describe(&self, tree: &mut GameTree, first_seat: Side) {
        for (seat, side) in [first_seat, first_seat.opponent()].into_iter().enumerate() {
            tree.info.players[side.index()].name = self.field(SEATS[seat]);
            let rating = RATINGS[seat].iter().find_map(|name| self.field(name));
            tree.keep_detail(["BR", "WR"][side.index()], &rating.unwrap_or_default());
        }
        tree.info.date = self.field("Date").map(|date| iso_date(&date).unwrap_or(date));
        for (name, property) in DETAILS {
            tree.keep_detail(property, &self.field(name).unwrap_or_default());
        }
        let placed = DETAILS.iter().map(|(name, _)| name).chain(&TELLING).chain(RATINGS.as_flattened());
        let is_left_over = |name: &str| !placed.clone().any(|placed| placed.eq_ignore_ascii_case(name));
        tree.keep_remarks(self.0.iter().copied().filter(|(name, _)| is_left_over(name)));
    }
}

/// `2026.06.22` with dashes, and without the parts that are not known.
fn iso_date(date: &str) -> Option<String> {
    let parts = Vec::from_iter(date.split('.').take_while(|part| !part.contains('?')));
    let is_number = |part: &&str| part.parse::<u16>().is_ok();
    (parts.first()?.len() == 4 && parts.iter().all(is_number)).then(|| parts.join("-"))
}
