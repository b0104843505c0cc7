//! PlayOK's text: tags such as `[Black "alder"]`, and then numbered pairs of slots, one for each seat.

pub mod link;
mod seats;
mod slots;
mod tags;

use board_core::{Point, Rule, Rules};

use self::{seats::Play, slots::Slot, tags::Tags};
use crate::{
    Cause, GameTree, Note, Place, ReadError, ReadOptions, Trees, collected::Stream, replay::Replay, text,
};

const USUAL_SIZE: u8 = 15;
/// The site's other games have the same tags.
const OUR_KINDS: std::ops::Range<u8> = 60..70;
/// Chess and reversi name their squares as we do, on a board of this size.
const CHESS_SIZE: u8 = 8;

pub fn has_game(text: &str) -> bool {
    tags::are_in(text) || slots::has_choice(text)
}

/// Where the next game of a text begins.
#[derive(Default)]
pub struct Games {
    at: usize,
    lines_before: usize,
    /// For a game that a person has written, whose moves may not be in numbered pairs.
    other_moves: Option<Reader>,
}

type Reader = fn(&str, ReadOptions) -> Result<Trees, ReadError>;

impl Games {
    pub fn with_other_moves(reader: Reader) -> Games {
        Games { other_moves: Some(reader), ..Games::default() }
    }
}

/// The rest of a text.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Cursor<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += text::line_ends(taken);
        self.rest = rest;
        taken
    }

    fn skip_blanks(&mut self) {
        self.take(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
    }

    /// Up to the end of the line, or to a tag within it.
    fn take_remark(&mut self) -> &'a str {
        let is_end =
            |&(at, c): &(usize, char)| matches!(c, '\n' | '\r') || at > 0 && tags::begins(&self.rest[at..]);
        self.take(self.rest.char_indices().find(is_end).map_or(self.rest.len(), |(at, _)| at))
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}' | '\u{200b}')
}

impl Stream for Games {
    fn next_game(&mut self, text: &str, options: ReadOptions) -> Option<Result<GameTree, ReadError>> {
        let mut cursor = Cursor { rest: &text[self.at..], line: self.lines_before + 1 };
        let has_title = skip_titles(&mut cursor);
        if cursor.rest.is_empty() {
            return None;
        }
        let mut tree = game(&mut cursor, self.other_moves, options);
        *self = Games { at: text.len() - cursor.rest.len(), lines_before: cursor.line - 1, ..*self };
        if let (Ok(tree), true) = (&mut tree, has_title) {
            tree.info.notes.push(Note::DetailsDropped);
        }
        Some(tree)
    }
}

/// Returns whether there were any.
fn skip_titles(cursor: &mut Cursor) -> bool {
    let mut has_any = false;
    loop {
        cursor.skip_blanks();
        if cursor.rest.is_empty() || tags::begins(cursor.rest) || slots::begin(*cursor) {
            return has_any;
        }
        let mut after = *cursor;
        let line = text::fold(after.take_remark());
        if !text::is_title(&line) || tags::is_damaged(&line) {
            return has_any;
        }
        has_any |= line.contains(char::is_alphanumeric);
        *cursor = after;
    }
}

/// The cursor passes the whole game, even if it is broken.
fn game(
    cursor: &mut Cursor,
    other_moves: Option<Reader>,
    options: ReadOptions,
) -> Result<GameTree, ReadError> {
    let first_line = Place::Line(cursor.line);
    let tags = Tags::read(cursor);
    let body_start = cursor.rest;
    let body = match (slots::read(cursor), other_moves) {
        (Err(fault), Some(reader)) => {
            slots::of_move_string(&body_start[..body_start.len() - cursor.rest.len()], reader, fault)
        }
        (body, _) => body,
    };
    let tags = tags?;
    let size = size_of(&tags, options).map_err(|cause| cause.at(first_line))?;
    let body = body?;
    if tags.get("GameType").is_none() && options.rule.is_none() && fits_chess(&body.slots) {
        return Err(Cause::OtherGame(format!("{CHESS_SIZE}x{CHESS_SIZE}")).at(first_line));
    }
    let play = Play::of(&body.slots)?;
    let rule = play.is_renju.then_some(Rule::Renju);
    let replay = Replay::new((size, size), Some(5), rule, options).map_err(|cause| cause.at(first_line))?;
    let mut tree = GameTree::under(replay);
    tree.info.rows_up = true;
    tags.describe(&mut tree, play.first_seat);
    let score = match (body.score, tags.get("Result").and_then(slots::score)) {
        (Some((line, score)), Some(tagged)) if score != tagged => {
            return Err(Cause::unreadable_in_line(score.spelling(), line));
        }
        (closing, tagged) => closing.map(|(_, score)| score).or(tagged),
    };
    tree.info.declared = score.map(|score| score.verdict(play.first_seat));
    tree.push_turns(play.turns);
    tree.label_offers(play.refused_offers);
    Ok(under_fitting_rule(tree))
}

fn size_of(tags: &Tags, options: ReadOptions) -> Result<u8, Cause> {
    let Some(game_type) = tags.get("GameType") else { return Ok(USUAL_SIZE) };
    let number = |digits: &str| digits.trim().parse::<u8>().ok();
    let folded = text::fold(game_type);
    let (kind, size) = folded
        .split_once(',')
        .map_or((number(&folded), Some(USUAL_SIZE)), |(kind, size)| (number(kind), number(size)));
    let is_ours = kind.is_some_and(|kind| OUR_KINDS.contains(&kind)) || options.rule.is_some();
    size.filter(|_| is_ours).ok_or_else(|| Cause::OtherGame(text::quote(&format!("GameType {game_type}"))))
}

/// Whether the game begins off our centre, and never leaves the squares of chess.
fn fits_chess(slots: &[(usize, Slot)]) -> bool {
    let is_square = |point: Point| point.column().max(point.row()) <= CHESS_SIZE;
    let centre = Slot::Stone(Point::new(CHESS_SIZE, CHESS_SIZE));
    slots.first().is_some_and(|&(_, first)| first != centre)
        && slots.iter().all(|&(_, slot)| matches!(slot, Slot::Stone(point) if is_square(point)))
}

/// The tags do not say whether six in a row wins. It does not if the game shows so.
fn under_fitting_rule(tree: GameTree) -> GameTree {
    let fits =
        |tree: &GameTree| tree.record().is_ok_and(|record| !record.notes.contains(&Note::ResultOverruled));
    if !tree.is_rule_assumed() || fits(&tree) {
        return tree;
    }
    let exact: Option<Rules> = tree.rules().with_rule(Rule::Standard).ok();
    exact.map(|rules| tree.clone().with_rules(rules)).filter(fits).unwrap_or(tree)
}
