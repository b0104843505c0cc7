//! The grammar of set-up stones: `Black: h8 i8 White: h9`, or `MOVES {BLACK}{WHITE}` as the Renju tool copies them.

use board_core::{Point, Rules, Side};

use super::{
    line::{self, Line, Word},
    moves::{self, Numbers},
    tokens::{Kind, Style},
};
use crate::{
    GameTree, NodeId, Note, Place, ReadError, problem_words,
    renju_tool::{Corner, PASS},
    replay::Replay,
    text,
};

const OPENING_BRACE: Kind = Kind::Opening { is_brace: true };
const CLOSING_BRACE: Kind = Kind::Closing { is_brace: true };

/// The signs that lines hold a set-up, gathered as they come.
#[derive(Default)]
pub struct Signs {
    has_brace: bool,
    closing_braces: usize,
    /// The first colours, each with whether it has a colon and how many stones follow it.
    lists: Vec<(Side, bool, usize)>,
    /// Whether there is a move or a number before the first colour, or a third colour.
    are_moves: bool,
    /// Whether a number or a label has ended the lists.
    are_lists_over: bool,
}

impl Signs {
    pub fn take(&mut self, line: &Line) {
        for kind in line.kinds() {
            match (kind, self.lists.last_mut()) {
                (OPENING_BRACE, _) => self.has_brace = true,
                (CLOSING_BRACE, _) => self.closing_braces += 1,
                _ if self.are_lists_over || self.are_moves => {}
                (Kind::Turn(_) | Kind::Number(_), None) => self.are_moves = true,
                (Kind::Turn(_), Some((.., stones))) => *stones += 1,
                (Kind::Number(_) | Kind::MovesLabel, Some(_)) => self.are_lists_over = true,
                (Kind::Colour { side, has_colon }, _) => {
                    self.are_moves = self.lists.len() == Side::ALL.len() && !self.are_lists();
                    self.lists.push((side, has_colon, 0));
                }
                _ => {}
            }
        }
    }

    fn are_lists(&self) -> bool {
        match self.lists[..] {
            _ if self.are_moves => false,
            [(_, has_colon, stones)] => has_colon && stones > 1,
            [(first, has_colon, own), (second, _, others), ..] => {
                // `B h8 W i9 j10` names only the colours of its first moves.
                let are_no_moves = own > 1 || has_colon && others > 1 || first == Side::O && others > 0;
                first != second && own > 0 && are_no_moves
            }
            [] => false,
        }
    }

    pub fn show_set_up(&self) -> bool {
        self.has_brace || self.are_lists()
    }

    /// Whether there are lists of stones, and no moves after them yet.
    pub fn end_in_list(&self) -> bool {
        self.are_lists() && !self.are_lists_over
    }

    /// Whether `next` cannot belong to the set-up, which is complete.
    pub fn end_before(&self, next: &Line) -> bool {
        let begins_list = matches!(next.kinds().next(), Some(Kind::Colour { .. }));
        self.has_brace && self.closing_braces >= 2
            || self.end_in_list() && self.lists.len() == 2 && begins_list
    }
}

/// `captions` are the lines of words around the stones.
pub fn read(lines: &[Line], captions: &[&str], replay: Replay) -> Result<GameTree, ReadError> {
    let mut words = Vec::from_iter(line::words(lines));
    let has_braces = words.iter().any(|word| word.kind == OPENING_BRACE);
    if has_braces {
        rename_points(&mut words, replay.rules);
    }
    let mut parts = if has_braces { in_braces(&words)? } else { by_colour(&words)? };
    let named = parts.moves.extract_if(.., |word| matches!(word.kind, Kind::ToMove(_))).next();
    let caption = text::fold(&captions.join("\n"));
    let has_moves = parts.moves.iter().any(|word| matches!(word.kind, Kind::Turn(_)));
    let first_colour =
        parts.moves.iter().take_while(|word| !matches!(word.kind, Kind::Turn(_))).find_map(colour_of);
    let to_move = match named.map(|word| word.kind) {
        Some(Kind::ToMove(side)) => Some(side),
        _ if has_braces && has_moves => Some(Side::X),
        _ => first_colour.or(problem_words::side_to_move(&caption)),
    };
    let mut tree = GameTree::under(replay);
    let first_line = Place::Line(lines.first().map_or(1, |line| line.number));
    tree.set_up(parts.stones, to_move)
        .map_err(|error| ReadError { place: Some(first_line), ..error.into() })?;
    tree.info.notes.extend(parts.doubt);
    tree.set_problem(captions.first().copied(), problem_words::goal(&caption));
    tree.add_comment(NodeId::ROOT, &captions.join("\n"));
    moves::read(parts.moves.into_iter(), Numbers::Moves, &mut tree)?;
    Ok(tree)
}

#[derive(Default)]
struct Parts<'a> {
    stones: Vec<(Point, Side)>,
    /// All the other words.
    moves: Vec<Word<'a>>,
    doubt: Option<Note>,
}

fn colour_of(word: &Word) -> Option<Side> {
    if let Kind::Colour { side, .. } = word.kind { Some(side) } else { None }
}

/// The Renju tool has a point for a pass, and names the points of a small board as in a corner of 15×15.
fn rename_points(words: &mut [Word], rules: Rules) {
    let point_of = |word: &Word| word.kind.turn().flatten();
    let is_above_board = |point: Point| point.row() > rules.height();
    let corner = Corner::new(rules.width()).filter(|_| words.iter().filter_map(point_of).any(is_above_board));
    let corner =
        corner.filter(|corner| words.iter().filter_map(point_of).all(|point| corner.turn(point).is_ok()));
    for word in words {
        let Some(theirs) = point_of(word) else { continue };
        let in_corner = corner.and_then(|corner| corner.turn(theirs).ok());
        word.kind = Kind::Turn(in_corner.unwrap_or((theirs != PASS).then_some(theirs)));
    }
}

fn in_braces<'a>(words: &[Word<'a>]) -> Result<Parts<'a>, ReadError> {
    let start = words.iter().position(|word| word.kind == OPENING_BRACE).unwrap_or_default();
    let mut parts = Parts { moves: words[..start].to_vec(), ..Parts::default() };
    let mut rest = words[start..].iter();
    for side in Side::ALL {
        let mut next = || rest.next().ok_or_else(|| words[start].refusal());
        let opening = next()?;
        if opening.kind != OPENING_BRACE {
            return Err(words[start].refusal());
        }
        loop {
            let word = next()?;
            match word.kind {
                Kind::Turn(Some(point)) => parts.stones.push((point, side)),
                CLOSING_BRACE => break,
                _ => return Err(word.refusal()),
            }
        }
    }
    parts.moves.extend(rest);
    Ok(parts)
}

fn by_colour<'a>(words: &[Word<'a>]) -> Result<Parts<'a>, ReadError> {
    let (mut parts, mut sides) = (Parts::default(), Vec::new());
    // The line in which the stones of the present list begin.
    let mut first_line = None;
    for (place, word) in words.iter().enumerate() {
        match (word.kind, sides.last()) {
            (Kind::Colour { side, .. }, _) if !sides.contains(&side) => {
                sides.push(side);
                (first_line, parts.doubt) = (None, None);
            }
            (Kind::Turn(Some(point)), Some(&side)) => {
                parts.stones.push((point, side));
                if *first_line.get_or_insert(word.line.number) != word.line.number {
                    parts
                        .doubt
                        .get_or_insert_with(|| Note::LineTakenAsStones(word.line.number, word.line.quote()));
                }
            }
            (Kind::Opening { .. } | Kind::Closing { .. }, _) => {}
            (Kind::Number(number), _)
                if number.value != 1 || number.style == Style::Bare || number.may_be_digit =>
            {
                return Err(word.refusal());
            }
            (Kind::Number(_) | Kind::MovesLabel | Kind::ToMove(_), Some(_)) => {
                parts.moves = words[place..].to_vec();
                break;
            }
            _ => return Err(word.refusal()),
        }
    }
    Ok(parts)
}
