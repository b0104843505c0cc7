//! The grammar of one game's moves. Each token must agree with them, or the game is refused.

use board_core::Side;

use super::{
    ending::Ending,
    line::Word,
    numbering::Numbering,
    tokens::{Kind, Number, Style},
};
use crate::{GameTree, Note, ReadError};

const PAIR: usize = 2;

/// What the numbers of a text count.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    Moves,
    Lines,
}

/// Plays the moves of `words` in `tree`, after its set-up.
pub fn read<'a>(
    words: impl Iterator<Item = Word<'a>> + Clone,
    numbers: Numbers,
    tree: &mut GameTree,
) -> Result<(), ReadError> {
    let mut game = Game { first_mover: Some(tree.first_mover()), ..Game::default() };
    for word in
        words.clone().filter(|word| numbers == Numbers::Moves || !matches!(word.kind, Kind::Number(_)))
    {
        game.take(word).ok_or_else(|| word.refusal())?;
    }
    if let Some(word) = game.needs_move {
        return Err(word.refusal());
    }
    tree.info.notes.extend(game.doubts().map(Word::skipped));
    tree.info.notes.extend(game.numbering.late_start().map(Note::NumberingStartsLate));
    tree.info.declared = game.ending.map(|ending| ending.verdict(game.to_move()));
    tree.reserve(game.moves);
    tree.push_turns(words.filter_map(|word| word.kind.turn()));
    Ok(())
}

/// The moves of a line that has no pass, no result and nothing doubtful. An error is a word, with the number of the
/// move that it stands before.
#[cfg(feature = "unstable-text")]
pub fn plain_points(line: &super::line::Line) -> Result<board_core::MoveList, (usize, String)> {
    let mut game = Game::default();
    let is_plain = |word: &Word| !matches!(word.kind, Kind::Turn(None) | Kind::Ending(_));
    let refused = line.words().find(|word| !is_plain(word) || game.take(*word).is_none());
    match refused.or(game.needs_move).or(game.doubts().next()) {
        Some(word) => Err((game.moves + 1, crate::text::quote(&word.spelling()))),
        None => Ok(line.turns().flatten().collect()),
    }
}

#[derive(Default)]
struct Game<'a> {
    first_mover: Option<Side>,
    moves: usize,
    numbering: Numbering,
    first_number: Option<Word<'a>>,
    brackets: Brackets,
    gaps: Gaps<'a>,
    ending: Option<Ending>,
    /// A word that makes sense only before a move.
    needs_move: Option<Word<'a>>,
    /// The latest colour, and how many moves came before it.
    colour: Option<(Word<'a>, usize)>,
    /// A colour before several moves may mean that they are all that side's.
    colour_of_several: Option<Word<'a>>,
    aside: Option<Word<'a>>,
}

impl<'a> Game<'a> {
    fn to_move(&self) -> Side {
        let first = self.first_mover.unwrap_or(Side::X);
        if self.moves.is_multiple_of(2) { first } else { first.opponent() }
    }

    /// The words that were skipped, though they may mean something.
    fn doubts(&self) -> impl Iterator<Item = Word<'a>> {
        let lone_number = self.first_number.filter(|_| self.numbering.is_unconfirmed() && self.moves > 1);
        [lone_number, self.colour_of_several, self.gaps.irregular(), self.aside].into_iter().flatten()
    }

    /// `None` if the word cannot stand here.
    fn take(&mut self, word: Word<'a>) -> Option<()> {
        self.gaps.take(word);
        self.brackets.take(word.kind);
        let fits = match word.kind {
            Kind::Turn(_) => self.ending.is_none() && self.take_turn(),
            Kind::Number(number) => self.take_number(word, number),
            Kind::Colour { side, .. } => {
                self.needs_move = Some(word);
                let earlier = self.colour.replace((word, self.moves));
                side == self.to_move() && earlier.is_none_or(|(_, before)| before < self.moves)
            }
            Kind::Opening { is_brace } | Kind::Closing { is_brace } => !is_brace,
            Kind::Ending(ending) => self.take_ending(ending),
            Kind::Aside => self.aside.replace(word).is_none(),
            Kind::MovesLabel => self.moves == 0,
            Kind::Gap => true,
            Kind::ToMove(_) | Kind::Unreadable => false,
        };
        fits.then_some(())
    }

    fn take_turn(&mut self) -> bool {
        if let Some((colour, _)) = self.colour.filter(|&(_, before)| before < self.moves) {
            if let Kind::Colour { has_colon: true, .. } = colour.kind {
                return false;
            }
            self.colour_of_several.get_or_insert(colour);
        }
        self.needs_move = None;
        self.moves += 1;
        self.brackets.can_hold_move()
    }

    fn take_number(&mut self, word: Word<'a>, number: Number) -> bool {
        self.first_number.get_or_insert(word);
        if number.style == Style::Bare || number.may_be_digit {
            self.needs_move = Some(word);
        }
        let follows_colour = self.colour.is_some_and(|(_, before)| before == self.moves);
        follows_colour && self.numbering.is_repeated(number, self.moves)
            || self.numbering.take(number, self.moves)
    }

    fn take_ending(&mut self, ending: Ending) -> bool {
        // Such a word stands in place of a move.
        if matches!(ending, Ending::OfSideToMove(_)) && self.numbering.is_bare() {
            self.needs_move = None;
        }
        self.ending = self.ending.map_or(Some(ending), |earlier| earlier.followed_by(ending));
        self.ending.is_some() && self.moves > 0
    }
}

/// Brackets may hold each move, each pair, or all the moves. Any others mark a variation, a remark or a list of stones.
#[derive(Default)]
struct Brackets {
    depth: usize,
    depth_of_moves: Option<usize>,
    /// How many moves there have been since the last opening bracket.
    held: usize,
    is_list_closed: bool,
}

impl Brackets {
    fn take(&mut self, kind: Kind) {
        match kind {
            Kind::Opening { .. } => {
                self.depth += 1;
                self.held = 0;
            }
            Kind::Closing { .. } if self.depth > 0 => {
                self.depth -= 1;
                self.is_list_closed |= self.held > PAIR;
            }
            Kind::Turn(_) => {
                self.depth_of_moves.get_or_insert(self.depth);
                self.held += 1;
            }
            _ => {}
        }
    }

    fn can_hold_move(&self) -> bool {
        self.depth_of_moves == Some(self.depth) && !self.is_list_closed
    }
}

/// Dashes and dots are mere separators where they part all the moves that nothing else parts.
#[derive(Default)]
struct Gaps<'a> {
    first: Option<Word<'a>>,
    /// One that no move has followed yet.
    open: Option<Word<'a>>,
    /// The line of the latest move, unless a number or a gap has come since.
    line_of_move: Option<usize>,
    is_irregular: bool,
}

impl<'a> Gaps<'a> {
    fn take(&mut self, word: Word<'a>) {
        let line = word.line.number;
        match word.kind {
            Kind::Gap => {
                self.first.get_or_insert(word);
                self.open = Some(word);
                self.line_of_move = None;
            }
            Kind::Number(_) => self.line_of_move = None,
            Kind::Turn(_) => {
                self.is_irregular |= self.line_of_move.replace(line) == Some(line);
                self.is_irregular |= self.open.take().is_some_and(|gap| gap.line.number != line);
            }
            _ => {}
        }
    }

    fn irregular(&self) -> Option<Word<'a>> {
        self.open.or(self.first.filter(|_| self.is_irregular))
    }
}
