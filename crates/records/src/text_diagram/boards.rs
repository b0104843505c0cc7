//! Finding the boards in a text: runs of numbered rows, perhaps with the columns' letters above or below.

use std::{iter::Peekable, mem};

use board_core::Rules;

use super::cells::{self, Cell};
use crate::{Cause, Place, ReadError, text};

/// A line of a text that is no part of a board.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub text: &'a str,
    pub follows_empty_line: bool,
}

#[derive(Clone, Copy)]
struct RawRow<'a> {
    line: usize,
    whole: &'a str,
    number: usize,
    after_number: &'a str,
    is_sure: bool,
}

pub struct Row<'a> {
    pub line: usize,
    pub number: u8,
    pub cells: Vec<Cell>,
    pub remark: &'a str,
    pub text: &'a str,
}

#[derive(Default)]
pub struct Board<'a> {
    /// All that stands between it and the board above.
    pub words_above: Vec<Words<'a>>,
    pub follows_empty_line: bool,
    has_column_numbers: bool,
    /// How many letters stand above it, and below it.
    letters: [Option<usize>; 2],
    rows: Vec<RawRow<'a>>,
}

/// The lines that have more than the strokes of a grid or a frame, each with whether an empty one is above it.
fn lines(text: &str) -> impl Iterator<Item = (usize, Words<'_>)> {
    let lines = text::lines(text).scan(0, |previous, (number, text)| {
        Some((number, Words { text, follows_empty_line: number > mem::replace(previous, number) + 1 }))
    });
    lines.filter(|(_, words)| words.text.contains(char::is_alphanumeric))
}

pub struct Boards<'a> {
    lines: Peekable<Box<dyn Iterator<Item = (usize, Words<'a>)> + 'a>>,
    /// The words and rulers since the last board.
    next: Board<'a>,
}

impl<'a> Boards<'a> {
    pub fn of(text: &'a str) -> Boards<'a> {
        let lines: Box<dyn Iterator<Item = _>> = Box::new(lines(text));
        Boards { lines: lines.peekable(), next: Board::default() }
    }

    /// What stands below the last board, once that has been taken.
    pub fn last_words(&mut self) -> Vec<Words<'a>> {
        mem::take(&mut self.next.words_above)
    }

    fn take_rows(&mut self, board: &mut Board<'a>) {
        while let Some(&(line, words)) = self.lines.peek() {
            if let Some(row) = RawRow::of(line, words.text).filter(|row| board.goes_on_with(row)) {
                board.rows.push(row);
            } else if let Some((count, remark)) = cells::column_letters(words.text) {
                board.letters[1] = Some(count);
                self.next.add_words(remark);
                self.lines.next();
                return;
            } else if !words.text.starts_with(['+', '-', '│']) || board.is_complete() {
                return;
            }
            self.lines.next();
        }
    }
}

impl<'a> Iterator for Boards<'a> {
    type Item = Board<'a>;

    fn next(&mut self) -> Option<Board<'a>> {
        loop {
            let (line, words) = self.lines.next()?;
            let board = &mut self.next;
            let is_under_ruler = board.letters[0].is_some() || board.has_column_numbers;
            board.follows_empty_line = words.follows_empty_line || is_under_ruler && board.follows_empty_line;
            if !is_under_ruler && cells::is_column_numbers(words.text) {
                board.has_column_numbers = true;
            } else if let Some((count, remark)) = cells::column_letters(words.text) {
                board.letters[0] = Some(count);
                board.add_words(remark);
            } else if let Some(row) = RawRow::of(line, words.text).filter(|row| row.is_sure || is_under_ruler)
            {
                let mut board = mem::take(board);
                board.rows.push(row);
                self.take_rows(&mut board);
                return Some(board);
            } else if !(is_under_ruler && words.text.starts_with("+-")) {
                board.letters[0] = None;
                board.has_column_numbers = false;
                board.words_above.push(words);
            }
        }
    }
}

impl<'a> RawRow<'a> {
    fn of(line: usize, whole: &'a str) -> Option<RawRow<'a>> {
        let (number, after_number) = cells::leading_number(whole, 2)?;
        let is_row = (1..=Rules::MAX_SIDE.into()).contains(&number);
        is_row.then(|| RawRow {
            line,
            whole,
            number,
            after_number,
            is_sure: cells::is_surely_row(after_number),
        })
    }

    fn refusal(&self) -> ReadError {
        Cause::unreadable_in_line(self.whole, self.line)
    }
}

impl<'a> Board<'a> {
    /// Those beside the letters.
    fn add_words(&mut self, text: &'a str) {
        self.words_above.extend((!text.is_empty()).then_some(Words { text, follows_empty_line: false }));
    }

    pub fn first_line(&self) -> usize {
        self.rows[0].line
    }

    pub fn is_rows_up(&self) -> bool {
        self.rows[0].number > 1
    }

    /// Without letters, it is square.
    pub fn width(&self) -> usize {
        self.letters[0].or(self.letters[1]).unwrap_or(self.rows.len())
    }

    fn is_complete(&self) -> bool {
        self.is_rows_up() && self.rows.last().is_some_and(|last| last.number == 1)
    }

    fn number_at(&self, place: usize) -> Option<usize> {
        if self.is_rows_up() { self.rows[0].number.checked_sub(place) } else { Some(place + 1) }
    }

    fn goes_on_with(&self, row: &RawRow) -> bool {
        let is_next = self.number_at(self.rows.len()) == Some(row.number);
        // A title below the last row may begin with the next number.
        let is_whole_row =
            |width| cells::row(row.after_number, width).is_some_and(|(_, rest)| rest.is_empty());
        let is_one_too_many = |width| self.rows.len() >= width && !is_whole_row(width);
        let may_be_title = !self.is_rows_up() && self.letters[0].is_some_and(is_one_too_many);
        let starts_again = !self.is_rows_up() && row.number == 1;
        let has_room = self.rows.len() <= Rules::MAX_SIDE.into();
        has_room && !self.is_complete() && !starts_again && (row.is_sure || is_next && !may_be_title)
    }

    /// Whether it is not rather a table of moves.
    pub fn is_unmistakable(&self) -> bool {
        let has_letters = self.letters != [None, None];
        let plain_rows = self.rows.iter().filter(|row| row.is_sure && text::is_title(row.after_number));
        self.rows.len() >= 3 && has_letters || plain_rows.count() >= 3
    }

    /// A row that is missing, too short or too long would move the stones.
    pub fn checked_rows(&self) -> Result<Vec<Row<'a>>, ReadError> {
        let (first, last) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        let mut places = self.rows.iter().enumerate();
        if let Some((_, stray)) = places.find(|&(place, row)| self.number_at(place) != Some(row.number)) {
            return Err(stray.refusal());
        }
        let has_top = self.letters[0].is_some() || self.has_column_numbers || self.width() == self.rows.len();
        if !has_top || self.is_rows_up() && !self.is_complete() {
            let cut = if has_top { last } else { first };
            return Err(Cause::CutOff.at(Place::Line(cut.line)));
        }
        let mut rows = self.rows.iter().map(|row| self.row(row)).collect::<Result<Vec<_>, _>>()?;
        let are_numbered_twice = 2 * rows.iter().filter_map(after_own_number).count() > rows.len();
        for (row, raw) in rows.iter_mut().zip(&self.rows).filter(|_| are_numbered_twice) {
            row.remark = after_own_number(row).ok_or_else(|| raw.refusal())?;
        }
        Ok(rows)
    }

    fn row(&self, raw: &RawRow<'a>) -> Result<Row<'a>, ReadError> {
        let found = cells::row(raw.after_number, self.width()).filter(|(_, rest)| !cells::overflows(rest));
        let (cells, rest) = found.ok_or_else(|| raw.refusal())?;
        let remark = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '|' | '─'));
        Ok(Row { line: raw.line, number: raw.number as u8, cells, remark, text: raw.whole })
    }
}

/// The remark of a row that has its number on the right too.
fn after_own_number<'a>(row: &Row<'a>) -> Option<&'a str> {
    let (number, rest) = cells::leading_number(row.remark, 2)?;
    let stands_alone = rest.is_empty() || rest.starts_with(char::is_whitespace);
    (number == usize::from(row.number) && stands_alone).then(|| rest.trim_start())
}
