//! Whether a section's lines are one game or several. Only the moves can tell.

use board_core::{MoveError, Point};

use super::{
    line::{self, Line},
    moves::{self, Numbers},
    tokens::Kind,
};
use crate::{Cause, GameTree, Note, Place, ReadError, Trees, limits, replay::Replay};

/// A line with fewer moves is more likely a part of a game than a whole one.
const SHORTEST_GAME: usize = 3;

/// A line that has moves, with any lines without moves that follow it.
struct Row {
    /// The place of its first line.
    start: usize,
    length: usize,
    opening: Option<Point>,
    follows_empty_line: bool,
    /// Whether it has the number that the moves before it lead to.
    is_numbered: bool,
}

struct Section<'a> {
    lines: &'a [Line<'a>],
    rows: Vec<Row>,
    /// Whether there are several rows, each with a number before it and no other.
    is_list: bool,
    replay: Replay,
}

/// At least the `wanted` first games, if there are so many. The lines have a move.
pub fn read(lines: &[Line], replay: Replay, wanted: usize) -> Trees {
    let rows = rows_of(lines);
    let is_listed = |line: &Line| line.leading_number().is_some() && line.numbers().count() == 1;
    let is_list = rows.len() > 1 && lines.iter().filter(|line| line.has_turn()).all(is_listed);
    let section = Section { lines, rows, is_list, replay };
    let apart = (section.rows.len() > 1 && section.is_refuted()).then(|| section.read_apart(wanted));
    apart.flatten().unwrap_or_else(|| vec![section.game(&section.rows)])
}

fn rows_of(lines: &[Line]) -> Vec<Row> {
    let (mut rows, mut before, mut is_numbered) = (Vec::<Row>::new(), 0, false);
    for (place, line) in lines.iter().enumerate() {
        let first = before;
        let counts_moves = rows.first().is_none_or(|first| first.is_numbered);
        for kind in line.kinds() {
            // In the middle of a pair, the number may just as well count games.
            let is_next = |number: usize| number == before + 1 || before % 2 == 0 && number == before / 2 + 1;
            match kind {
                Kind::Number(number) => is_numbered |= counts_moves && is_next(number.value as usize),
                Kind::Turn(_) => before += 1,
                _ => {}
            }
        }
        if let Some(opening) = line.turns().next() {
            let start = if rows.is_empty() { 0 } else { place };
            let (length, follows_empty_line) = (before - first, line.follows_empty_line);
            rows.push(Row { start, length, opening, follows_empty_line, is_numbered });
            is_numbered = false;
        }
    }
    rows
}

fn paragraphs(rows: &[Row]) -> impl Iterator<Item = &[Row]> + Clone {
    rows.chunk_by(|_, next| !next.follows_empty_line)
}

fn length(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.length).sum()
}

fn could_be_games<'a>(parts: impl Iterator<Item = &'a [Row]>) -> bool {
    let mut long_parts = parts.filter(|part| length(part) >= SHORTEST_GAME);
    long_parts.next().is_some() && long_parts.any(|part| !part[0].is_numbered)
}

impl<'a> Section<'a> {
    fn lines_of(&self, rows: &[Row]) -> &'a [Line<'a>] {
        let (start, last) = (rows[0].start, rows[rows.len() - 1].start);
        let next = self.rows.get(self.rows.partition_point(|row| row.start <= last));
        &self.lines[start..next.map_or(self.lines.len(), |next| next.start)]
    }

    fn game(&self, rows: &[Row]) -> Result<GameTree, ReadError> {
        if length(rows) > limits::TREE_NODES {
            return Err(Cause::TreesTooLarge.into());
        }
        let (lines, mut tree) = (self.lines_of(rows), GameTree::under(self.replay));
        let are_whole_games = rows.len() == 1 || rows.iter().all(|row| row.length >= SHORTEST_GAME);
        let numbers = if self.is_list && are_whole_games { Numbers::Lines } else { Numbers::Moves };
        moves::read(line::words(lines), numbers, &mut tree)?;
        tree.info.notes.extend(doubt_about_first_line(rows, lines));
        let could_be_several = could_be_games(rows.chunks(1)) || could_be_games(paragraphs(rows));
        tree.info.notes.extend(could_be_several.then_some(Note::LinesJoined(rows.len())));
        Ok(tree)
    }

    /// Why the moves of `rows` are no game, whatever stands between them.
    fn breach(&self, rows: &[Row]) -> Option<ReadError> {
        let mut tree = GameTree::under(self.replay);
        tree.push_turns(line::turns(self.lines_of(rows)).take(self.replay.rules.area() + 1));
        tree.record().err()
    }

    /// Whether the lines cannot be one game: a point comes twice, or a line starts after the end.
    fn is_refuted(&self) -> bool {
        let Some(error) = self.breach(&self.rows) else { return false };
        let mut starts =
            self.rows.iter().scan(1, |next, row| Some(std::mem::replace(next, *next + row.length)));
        matches!(error.cause, Cause::Move(MoveError::Occupied(_)))
            || starts.any(|start| error.place == Some(Place::Move(start)))
            || self.rows[1..].iter().any(|row| row.opening == self.rows[0].opening)
    }

    /// Paragraphs are tried before single lines.
    fn read_apart(&self, wanted: usize) -> Option<Trees> {
        let as_paragraphs = self.as_games(paragraphs(&self.rows), wanted, None);
        as_paragraphs.or_else(|| self.as_games(self.rows.chunks(1), wanted, Some(Note::LinesSplit)))
    }

    /// Parts are games if most are legal, and they either all open alike or are all long enough.
    fn as_games<'b>(
        &self,
        parts: impl Iterator<Item = &'b [Row]> + Clone,
        wanted: usize,
        doubt: Option<Note>,
    ) -> Option<Trees> {
        let open_alike = parts.clone().all(|part| part[0].opening == self.rows[0].opening);
        let shortest = parts.clone().map(length).min()?;
        let is_numbered_on = parts.clone().skip(1).any(|part| part[0].is_numbered);
        let is_alone = parts.clone().nth(1).is_none();
        if is_alone || is_numbered_on || shortest < if open_alike { 2 } else { SHORTEST_GAME } {
            return None;
        }
        let judged = parts.take(wanted.saturating_add(1));
        let (count, legal) =
            (judged.clone().count(), judged.clone().filter(|part| self.breach(part).is_none()).count());
        if 2 * legal < count + usize::from(!open_alike) {
            return None;
        }
        let mut trees = Trees::from_iter(judged.map(|part| self.game(part)));
        if let Some(first) = trees.iter_mut().flatten().next() {
            first.info.notes.extend(doubt.filter(|_| !open_alike));
        }
        Some(trees)
    }
}

/// A lone point may be a title, such as G1, where it is set off from the moves below.
fn doubt_about_first_line(rows: &[Row], lines: &[Line]) -> Option<Note> {
    let [first, second, later @ ..] = rows else { return None };
    let mut with_moves = lines.iter().filter(|line| line.has_turn());
    let (line, next_line) = with_moves.next().zip(with_moves.next())?;
    let has_capitals = |line: &Line| line.text.contains(char::is_uppercase);
    let is_set_off = second.length > 1
        || has_capitals(line) && !has_capitals(next_line)
        || second.follows_empty_line && later.first().is_some_and(|third| !third.follows_empty_line);
    let is_doubtful = first.length == 1 && !first.is_numbered && is_set_off;
    is_doubtful.then(|| Note::LineTakenAsMove(line.number, line.quote()))
}
