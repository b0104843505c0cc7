//! Lines with no plain division between them, and the games that they hold.

use super::{
    ending::Ending,
    games,
    line::Line,
    set_up::{self, Signs},
    tokens::{Kind, MOST_TOKENS},
};
use crate::{Cause, GameTree, Note, Quote, ReadError, Trees, limits, replay::Replay};

type Game = Result<GameTree, ReadError>;

/// So many doubtful titles of one game are quoted. A text with more is some other document.
const MOST_DOUBTFUL_TITLES: usize = 10;

/// A line of words.
#[derive(Clone, Copy)]
pub struct Title<'a> {
    pub number: usize,
    pub text: &'a str,
    /// Whether it may be a mistyped move, or a result.
    pub is_doubtful: bool,
}

#[derive(Default)]
pub struct Section<'a> {
    pub titles: Vec<Title<'a>>,
    pub lines: Vec<Line<'a>>,
    pub turns: usize,
    pub ending: Option<Ending>,
    pub signs: Signs,
    pub fault: Option<ReadError>,
    tokens: usize,
}

impl<'a> Section<'a> {
    /// An error is a passed limit.
    pub fn push(&mut self, line: Line<'a>) -> Result<(), Cause> {
        // Before the first move, a number on a line of its own numbers the game.
        if self.turns == 0 && line.leading_number().is_some() {
            self.lines.pop_if(|above| {
                above.kinds().all(|kind| matches!(kind, Kind::Number(_) | Kind::Closing { .. }))
            });
        }
        self.turns += line.turns().count();
        self.tokens += line.tokens.len();
        self.ending = line.ending().or(self.ending);
        self.signs.take(&line);
        let is_overlong = line.tokens.len() > MOST_TOKENS;
        self.lines.push(line);
        if is_overlong || self.lines.len() > limits::TREE_NODES {
            Err(Cause::TreesTooLarge)
        } else if self.turns > limits::FILE_NODES || self.tokens > 2 * limits::FILE_NODES {
            Err(Cause::GamesTooLarge)
        } else {
            Ok(())
        }
    }

    pub fn has_game(&self) -> bool {
        self.turns > 0 || self.fault.is_some() || self.signs.show_set_up()
    }

    /// At least the `wanted` first ones, if there are so many.
    pub fn games(&mut self, replay: Replay, wanted: usize) -> Trees {
        if let Some(fault) = self.fault.take() {
            return vec![Err(fault)];
        }
        if self.signs.show_set_up() {
            let captions = Vec::from_iter(self.titles.iter().map(|title| title.text));
            return vec![self.with_doubts(set_up::read(&self.lines, &captions, replay))];
        }
        let mut trees = games::read(&self.lines, replay, wanted);
        let first = self.with_titles(trees.remove(0));
        trees.insert(0, first);
        trees
    }

    /// Says that the game's titles are not kept.
    pub fn with_titles(&self, game: Game) -> Game {
        let mut tree = self.with_doubts(game)?;
        tree.info.notes.extend((!self.titles.is_empty()).then_some(Note::DetailsDropped));
        Ok(tree)
    }

    fn with_doubts(&self, game: Game) -> Game {
        let (mut tree, mut doubtful) = (game?, self.titles.iter().filter(|title| title.is_doubtful));
        let quoted = doubtful.by_ref().take(MOST_DOUBTFUL_TITLES);
        tree.info.notes.extend(quoted.map(|title| Note::LineSkipped(title.number, Quote::of(title.text))));
        doubtful.next().map_or(Ok(tree), |title| Err(Cause::unreadable_in_line(title.text, title.number)))
    }
}
