//! Dividing a text where it plainly holds several games: at a title, a result, a link, a line of dashes, the end of
//! a set-up, and where the numbering starts again.

use std::mem;

use super::{
    line::Line,
    links::{self, Found, Link},
    seam::Seam,
    section::{Section, Title},
    titles,
    tokens::{self, Kind, Style},
};
use crate::{
    Cause, Note, Quote, ReadError, ReadOptions, Trees, collected::Collected, limits, problem_words,
    replay::Replay, text,
};

/// A text with more lines that hold no move is some other document.
const MOST_OTHER_LINES: usize = 3 * limits::GAMES;
/// A line of at least three of one of these divides games.
const RULE_SIGNS: [char; 4] = ['-', '=', '*', '_'];

pub fn read(text: &str, replay: Replay, options: ReadOptions) -> Result<Trees, ReadError> {
    let mut divider = Divider {
        replay,
        options,
        games: Collected::new(options),
        open: Section::default(),
        waiting: Vec::new(),
        seam: None,
        is_after_link: false,
        other_lines: 0,
    };
    let (mut lines, mut previous) = (text::lines(text), 0);
    while divider.games.room() > 0
        && let Some((number, line)) = lines.next()
    {
        let follows_empty_line = number > mem::replace(&mut previous, number) + 1;
        match links::first_in(line) {
            Some(found) => divider.take_links(number, found, &mut lines)?,
            None => divider.take(Line::new(number, line, follows_empty_line))?,
        }
        if divider.other_lines > MOST_OTHER_LINES {
            return Err(Cause::NoGame.into());
        }
    }
    divider.finish()
}

struct Divider<'a> {
    replay: Replay,
    options: ReadOptions,
    games: Collected,
    open: Section<'a>,
    /// The titles below the open section's moves. They are the next game's, if one comes.
    waiting: Vec<Title<'a>>,
    /// Where the open section began, if it might just as well go on with the game above.
    seam: Option<Seam>,
    /// Whether a link has been read, and no moves since.
    is_after_link: bool,
    other_lines: usize,
}

impl<'a> Divider<'a> {
    fn finish(mut self) -> Result<Trees, ReadError> {
        // A last line of words may be a result that was not understood.
        let is_set_up = self.open.signs.show_set_up();
        let last_titles = self.waiting.drain(..).take(if is_set_up { usize::MAX } else { 1 });
        self.open
            .titles
            .extend(last_titles.map(|title| Title { is_doubtful: title.is_doubtful || !is_set_up, ..title }));
        self.divide()?;
        // No game has followed these.
        if let (Some(Ok(last)), Some(title)) = (self.games.trees.last_mut(), self.open.titles.first()) {
            last.info
                .notes
                .extend([Note::LineSkipped(title.number, Quote::of(title.text)), Note::DetailsDropped]);
        }
        self.games.finish()
    }

    fn divide(&mut self) -> Result<(), Cause> {
        if !self.open.has_game() {
            return Ok(());
        }
        let mut trees = self.open.games(self.replay, self.games.room());
        if let (Some(seam), Some(Ok(above)), Some(Ok(below))) =
            (self.seam.take(), self.games.trees.last_mut(), trees.first_mut())
        {
            seam.mark(above, below);
        }
        self.open = Section::default();
        self.open.titles = mem::take(&mut self.waiting);
        trees.into_iter().try_for_each(|tree| self.games.push(tree))
    }

    fn take(&mut self, line: Line<'a>) -> Result<(), Cause> {
        self.other_lines += usize::from(!line.has_turn());
        if !line.has_turn() && is_rule(&text::fold(line.text)) {
            self.is_after_link = false;
            return self.divide();
        }
        if line.tokens.is_empty() && !text::is_garbled(line.text) {
            return Ok(());
        }
        if self.is_words(&line) {
            return self.take_words(line);
        }
        let is_after_link = mem::take(&mut self.is_after_link) && !line.follows_empty_line;
        if self.is_numbered_anew(&line) {
            self.divide()?;
        } else if self.is_over_before(&line) {
            let seam = Seam::between(&self.open, &self.waiting, &line);
            self.divide()?;
            self.seam = seam;
        } else if is_after_link && !self.open.has_game() {
            self.seam = Seam::between(&Section::default(), &self.open.titles, &line);
        }
        self.open.push(line)
    }

    /// Those of one line. A link that has wrapped takes the `lines` that it goes on in.
    fn take_links(
        &mut self,
        number: usize,
        mut found: Found<'a>,
        lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
    ) -> Result<(), Cause> {
        self.take_lead(Line::new(number, found.before, false))?;
        loop {
            let next = links::first_in(found.after);
            self.divide()?;
            if let Link::Gomocalc(moves) = found.link {
                let rest = next.as_ref().map_or(found.after, |next| next.before);
                self.open.push(Line::new(number, moves, false))?;
                self.open.push(Line::new(number, rest, false))?;
                self.divide()?;
            } else {
                let game = found.read(number, next.as_ref(), lines, self.options);
                self.games.push(mem::take(&mut self.open).with_titles(game))?;
            }
            self.seam = None;
            self.is_after_link = true;
            let Some(next) = next else { return Ok(()) };
            found = next;
        }
    }

    /// What stands before a link.
    fn take_lead(&mut self, line: Line<'a>) -> Result<(), Cause> {
        if !text::is_title(&text::fold(line.text)) {
            return self.take(line);
        }
        self.divide()?;
        let title = Title { number: line.number, text: line.text, is_doubtful: false };
        self.open.titles.extend(line.text.contains(char::is_alphabetic).then_some(title));
        Ok(())
    }

    /// A bare 1 counts only among numbered games, as it may be a part of a move.
    fn is_numbered_anew(&self, line: &Line) -> bool {
        let Some(number) = line.leading_number().filter(|number| number.value == 1) else { return false };
        let first_number = self.open.lines.first().and_then(Line::leading_number);
        let is_marked =
            number.style != Style::Bare || first_number.is_some_and(|first| first.style == Style::Bare);
        let is_only_result = line.ending().is_some() && !line.has_turn();
        is_marked && !is_only_result && self.open.turns > 1 && !self.open.signs.end_in_list()
    }

    fn is_over_before(&self, line: &Line) -> bool {
        let has_ended = self.open.ending.is_some() && !self.adds_to_ending(line);
        has_ended || !self.waiting.is_empty() || self.open.signs.end_before(line)
    }

    fn adds_to_ending(&self, line: &Line) -> bool {
        let joined =
            self.open.ending.zip(line.ending()).and_then(|(first, second)| first.followed_by(second));
        joined.is_some() && !line.has_turn()
    }

    /// Whether the line has no move and no part of the open game.
    fn is_words(&self, line: &Line) -> bool {
        let takes_result = self.open.turns > 0
            && self.waiting.is_empty()
            && !self.open.signs.end_in_list()
            && (self.open.ending.is_none() || self.adds_to_ending(line));
        let is_date =
            line.numbers().count() > 1 || line.numbers().any(|number| number.style == Style::Compound);
        let is_word = |kind| kind == Kind::Unreadable || matches!(kind, Kind::Ending(_)) && !takes_result;
        let is_heading = !self.open.has_game() && line.kinds().all(|kind| kind == Kind::Gap);
        !line.has_turn()
            && (is_date && !takes_result || is_heading || line.kinds().any(is_word) || line.tokens.is_empty())
    }

    fn take_words(&mut self, line: Line<'a>) -> Result<(), Cause> {
        let plain = tokens::plain(line.text);
        let is_sure = titles::is_sure(&plain) || text::is_garbled(line.text);
        let is_doubtful = !is_sure || titles::may_hide_move(&plain);
        let title = Title { number: line.number, text: line.text, is_doubtful };
        let is_title = text::is_title(&plain) && (is_sure || !titles::is_mistyped_move(&plain));
        let is_below_game = self.open.ending.is_some() || !self.waiting.is_empty();
        let is_set_up = self.open.signs.show_set_up();
        let is_set_off = line.follows_empty_line || !self.open.titles.is_empty() || is_set_up;
        let is_own_caption =
            is_set_up && !line.follows_empty_line && !is_below_game && self.lacks_side(&plain);
        if is_title && (self.open.turns == 0 && !is_set_up || is_own_caption) {
            self.open.titles.push(title);
        } else if is_title && (is_below_game || is_sure && is_set_off) {
            self.waiting.push(title);
        } else {
            if is_below_game {
                self.divide()?;
            }
            return self.refuse(line);
        }
        Ok(())
    }

    /// Whether `plain` says who moves, and nothing above has.
    fn lacks_side(&self, plain: &str) -> bool {
        let names_side = |text: &str| problem_words::side_to_move(text).is_some();
        names_side(plain)
            && !self.open.titles.iter().rev().take(3).any(|title| names_side(&text::fold(title.text)))
    }

    fn refuse(&mut self, line: Line<'a>) -> Result<(), Cause> {
        let word = line.words().find(|word| word.kind == Kind::Unreadable);
        // Among moves the grammar refuses it, after any fault above it.
        if self.open.turns > 0 && word.is_some() {
            return self.open.push(line);
        }
        self.open.fault.get_or_insert_with(|| match word {
            Some(word) if !text::is_title(&text::fold(line.text)) => word.refusal(),
            _ => Cause::unreadable_in_line(line.text, line.number),
        });
        Ok(())
    }
}

fn is_rule(line: &str) -> bool {
    !line.contains(char::is_alphanumeric) && RULE_SIGNS.iter().any(|&sign| line.matches(sign).count() >= 3)
}
