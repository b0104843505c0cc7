//! What a reader tells the user about a file that it could read.

use std::fmt;

use board_core::Side;

use crate::{
    Encoding,
    text::{self, QUOTED_CHARS},
};

/// Something that a reader assumed or left out, which the user should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The file names no rule that we know, so one was assumed: freestyle, unless the format suggests another.
    /// Writers do not state it as a fact.
    RuleAssumed,
    /// The file has variations.
    VariationsDropped,
    /// The file has comments or marks on the board.
    CommentsDropped,
    /// The file has other details of the game, such as the event or thinking times.
    DetailsDropped,
    /// The main line ends before the move with this number, which is a pass.
    EndsAtPass(usize),
    /// The main line ends before the move with this number, which is out of turn.
    EndsOutOfTurn(usize),
    /// The main line ends before the move with this number, where stones are added or removed.
    EndsAtSetUp(usize),
    /// The file records a result other than the one that the moves give.
    ResultOverruled,
    /// The file records a win, but not for which side.
    WinnerUnknown,
    /// The main line ends before the move with this number, which breaks the rules.
    EndsAtIllegal(usize),
    /// Some text is not in this encoding, which it was read with, and holds U+FFFD.
    Undecoded(Encoding),
    /// So many characters are damaged, and have become U+FFFD. The rest of the text fits its encoding.
    DamagedCharacters(usize),
    /// The file names this rule, which we do not know.
    RuleUnknown(Quote),
    /// The file gives this result, which we do not understand.
    ResultUnknown(Quote),
    /// The line with this number was skipped as a title, though it may be a mistyped move.
    LineSkipped(usize, Quote),
    /// The line with this number was read as a move, though it may be a title.
    LineTakenAsMove(usize, Quote),
    /// This many lines were read as one game, though each may be a game of its own.
    LinesJoined(usize),
    /// Each line was read as a game of its own, because together they break the rules.
    LinesSplit,
    /// The file lacks its end code, or variations that it announces. It may have been cut off.
    MayBeCutOff,
    /// This word in the line with this number was skipped, though it may bear on the moves.
    WordSkipped(usize, Quote),
    /// The line with this number was taken as the start of a new game, though the game above could go on there.
    LineStartsGame(usize, Quote),
    /// The line with this number was read as more set-up stones, though it may hold moves.
    LineTakenAsStones(usize, Quote),
    /// The first move has this number, so earlier ones may be missing.
    NumberingStartsLate(usize),
    /// In a diagram, this sign was taken for the stones of this side.
    SignAssumed(Side, Quote),
}

impl Note {
    /// Whether the note matters only when the game is written to another file.
    ///
    /// ```
    /// use records::Note;
    ///
    /// assert!(Note::CommentsDropped.is_about_annotation());
    /// assert!(!Note::VariationsDropped.is_about_annotation());
    /// ```
    pub const fn is_about_annotation(self) -> bool {
        matches!(self, Note::CommentsDropped | Note::DetailsDropped)
    }

    /// Whether the note says that the game has moves which its main line lacks.
    ///
    /// ```
    /// use records::Note;
    ///
    /// assert!(Note::VariationsDropped.is_about_other_moves());
    /// assert!(Note::EndsAtPass(4).is_about_other_moves());
    /// assert!(!Note::CommentsDropped.is_about_other_moves());
    /// ```
    pub const fn is_about_other_moves(self) -> bool {
        matches!(self, Note::VariationsDropped) || self.early_end().is_some()
    }

    /// The number of the move that the main line ends before, if the note says that it ends early.
    ///
    /// ```
    /// use records::Note;
    ///
    /// assert_eq!(Note::EndsAtPass(4).early_end(), Some(4));
    /// assert_eq!(Note::RuleAssumed.early_end(), None);
    /// ```
    pub const fn early_end(self) -> Option<usize> {
        match self {
            Note::EndsAtPass(number)
            | Note::EndsOutOfTurn(number)
            | Note::EndsAtSetUp(number)
            | Note::EndsAtIllegal(number) => Some(number),
            _ => None,
        }
    }
}

/// The start of some text from a file, [`printable`](crate::printable).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Quote {
    /// Not a `String`, because a note is `Copy`. Zeros fill the rest.
    bytes: [u8; 4 * QUOTED_CHARS],
}

impl Quote {
    pub(crate) fn of(text: &str) -> Quote {
        let (text, mut bytes) = (text::quote(text), [0; 4 * QUOTED_CHARS]);
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Quote { bytes }
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap_or_default().trim_end_matches('\0')
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
