//! Whether the numbers in a game count its moves. If they do not, a move is missing or one too many.

use super::tokens::{Number, Style};

#[derive(Default)]
pub struct Numbering {
    /// The number before the first move.
    first: Option<Number>,
    /// The latest number, and how many moves came before it.
    latest: Option<(Number, usize)>,
    /// Whether single moves are numbered, or else pairs, once that shows.
    counts_singly: Option<bool>,
}

impl Numbering {
    /// Returns whether `number` can stand after so many `moves`.
    pub fn take(&mut self, number: Number, moves: usize) -> bool {
        let latest = self.latest.replace((number, moves));
        if latest.is_some_and(|(_, before)| before == moves) {
            return false;
        }
        if moves == 0 {
            self.first = Some(number);
            return number.style != Style::Bare || number.value <= 1;
        }
        let first_style = self.first.map(|first| first.style);
        if first_style == Some(Style::Compound) || number.style == Style::Compound {
            return first_style == Some(number.style);
        }
        // Such a number may be a part of a move.
        let is_stray = number.style == Style::Bare && first_style.is_none();
        if is_stray || number.may_be_digit && first_style != Some(number.style) {
            return false;
        }
        let counted = (number.value as usize).checked_sub(self.start());
        // The second move of a pair may repeat the pair's number.
        let repeats =
            latest.is_some_and(|(latest, _)| (latest.value, latest.style) == (number.value, number.style));
        let starts_pair = moves.is_multiple_of(2) || repeats;
        let fits = |&singly: &bool| {
            if singly { counted == Some(moves) } else { counted == Some(moves / 2) && starts_pair }
        };
        let mut ways =
            [true, false].into_iter().filter(|&way| self.counts_singly.is_none_or(|known| known == way));
        self.counts_singly = ways.find(fits);
        self.counts_singly.is_some()
    }

    /// Whether `number` says again, in another style, what the latest has said.
    pub fn is_repeated(&self, number: Number, moves: usize) -> bool {
        let is_same = |latest: Number| latest.value == number.value && latest.style != number.style;
        self.latest.is_some_and(|(latest, before)| before == moves && is_same(latest))
    }

    /// Whether the only number is a bare one, which may as well be a part of a move.
    pub fn is_unconfirmed(&self) -> bool {
        self.is_bare() && self.counts_singly.is_none()
    }

    pub fn is_bare(&self) -> bool {
        self.first.is_some_and(|first| first.style == Style::Bare)
    }

    fn start(&self) -> usize {
        self.first.map_or(1, |first| first.value as usize)
    }

    /// The first number, if it counts moves and some seem to be missing before it.
    pub fn late_start(&self) -> Option<usize> {
        Some(self.start()).filter(|&start| start > 1 && self.counts_singly.is_some())
    }
}
