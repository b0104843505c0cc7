//! What the cells of a board stand for.

use std::collections::BTreeMap;

use board_core::{Point, Side};

use super::{
    boards::Row,
    cells::{self, Cell, Sign},
};
use crate::{Cause, Label, Note, Place, Quote, ReadError};

/// Where no stone is numbered, these mark a double three, a double four and an overline.
const FOUL_NUMBERS: [usize; 3] = [3, 4, 6];
/// Our marks for a forbidden point, and for an offered fifth move.
const FORBIDDEN: Sign = Sign::Other('!');
const OFFER_NUMBER: usize = 5;

#[derive(Default)]
pub struct Stones {
    pub set_up: Vec<(Point, Side)>,
    /// The numbered moves. A number that is missing is a pass.
    pub turns: Vec<Option<Point>>,
    pub labels: Vec<Label>,
    /// The side of the stones in brackets.
    pub last_mover: Option<Side>,
    pub has_forbidden_points: bool,
    pub doubts: Vec<Note>,
}

/// A cell that is not vacant.
#[derive(Clone, Copy)]
struct Filled {
    point: Point,
    cell: Cell,
    line: usize,
}

impl Filled {
    fn refusal(self) -> ReadError {
        let spelling = match self.cell.sign {
            Sign::Number { value, .. } => value.to_string(),
            Sign::Other(c) => c.to_string(),
            Sign::Vacant => String::new(),
        };
        Cause::unreadable_in_line(&spelling, self.line)
    }
}

impl Stones {
    pub fn of(rows: &[Row]) -> Result<Stones, ReadError> {
        let mut stones = Stones::default();
        let (mut signs, mut numbered) = (BTreeMap::<char, Vec<Filled>>::new(), Vec::new());
        for row in rows {
            for (column, &cell) in (1..).zip(&row.cells) {
                let filled = Filled { point: Point::new(column, row.number), cell, line: row.line };
                match cell.sign {
                    Sign::Vacant => {}
                    FORBIDDEN => stones.has_forbidden_points = true,
                    Sign::Number { value, is_enclosed } => numbered.push((value, is_enclosed, filled)),
                    Sign::Other(c) => signs.entry(c).or_default().push(filled),
                }
            }
        }
        // Our console draws both sides' stones with one character, on a board of lines.
        let is_console = rows.iter().any(|row| row.text.contains("──"));
        if is_console && signs.get(&'●').is_some_and(|stones| stones.len() > 1) && !signs.contains_key(&'○')
        {
            return Err(Cause::StonesAlike.at(Place::Line(rows[0].line)));
        }
        stones.take_numbers(numbered)?;
        stones.take_signs(signs)?;
        Ok(stones)
    }

    fn take_numbers(&mut self, mut numbered: Vec<(usize, bool, Filled)>) -> Result<(), ReadError> {
        let are_moves = numbered.iter().any(|&(value, is_enclosed, _)| value == 1 || is_enclosed);
        numbered.sort_by_key(|&(value, ..)| value);
        let most = 2 * numbered.len() + 1;
        for (value, _, filled) in numbered {
            if are_moves && (self.turns.len() + 1..=most).contains(&value) {
                self.turns.resize(value - 1, None);
                self.turns.push(Some(filled.point));
            } else if !are_moves && FOUL_NUMBERS.contains(&value) {
                self.has_forbidden_points = true;
            } else if !are_moves && value == OFFER_NUMBER {
                self.labels.push(Label::new(filled.point, value.to_string()));
            } else {
                return Err(filled.refusal());
            }
        }
        Ok(())
    }

    fn take_signs(&mut self, signs: BTreeMap<char, Vec<Filled>>) -> Result<(), ReadError> {
        // Beside round stones, X and O are labels like any other letter.
        let are_round = signs.keys().any(|&c| cells::round_stone(c).is_some());
        let side_of = if are_round { cells::round_stone } else { cells::letter_stone };
        let free_sides = Vec::from_iter(
            Side::ALL.into_iter().filter(|&side| signs.keys().all(|&c| side_of(c) != Some(side))),
        );
        let has_stones = free_sides.len() < Side::ALL.len() || !self.turns.is_empty();
        let mut unknown = Vec::new();
        for (c, places) in signs {
            let may_be_stones =
                places.iter().any(|place| place.cell.is_marked) || places.len() > 1 && !free_sides.is_empty();
            match side_of(c) {
                Some(side) => self.place(side, &places)?,
                None if c.is_alphabetic() && has_stones && !may_be_stones => {
                    self.labels.extend(places.iter().map(|place| Label::new(place.point, c)));
                }
                None => unknown.push((c, places)),
            }
        }
        self.take_unknown_signs(unknown, &free_sides)
    }

    /// The user may have chosen the signs. X then has more stones, or O has moved last.
    fn take_unknown_signs(
        &mut self,
        mut signs: Vec<(char, Vec<Filled>)>,
        sides: &[Side],
    ) -> Result<(), ReadError> {
        let rank = |places: &[Filled]| {
            (std::cmp::Reverse(places.len()), places.iter().any(|place| place.cell.is_marked))
        };
        signs.sort_by_key(|(_, places)| rank(places));
        let is_tied = matches!(&signs[..], [(_, first), (_, second)] if rank(first) == rank(second));
        if let Some((_, places)) = signs.last().filter(|_| signs.len() > sides.len() || is_tied) {
            return Err(places[0].refusal());
        }
        for ((c, places), &side) in signs.into_iter().zip(sides) {
            self.place(side, &places)?;
            self.doubts.push(Note::SignAssumed(side, Quote::of(&c.to_string())));
        }
        Ok(())
    }

    fn place(&mut self, side: Side, places: &[Filled]) -> Result<(), ReadError> {
        for &place in places {
            self.set_up.push((place.point, side));
            if place.cell.is_marked && self.last_mover.replace(side) == Some(side.opponent()) {
                return Err(place.refusal());
            }
        }
        Ok(())
    }
}
