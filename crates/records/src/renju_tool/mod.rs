//! The Renju tool of lfz084: its links and its problem sets. The code that it copies is a [move string](crate::move_string).

pub mod link;
pub mod problems;

use std::ops::RangeInclusive;

use board_core::{MoveError, Point, Rule, Side};

use crate::{Cause, GameTree, ReadOptions, points, replay::Replay};

const LARGEST: u8 = 15;
pub const PASS: Point = Point::new(1, 0);
const SIZES: RangeInclusive<u8> = 5..=LARGEST;

/// A board, which lies in the top left corner of 15×15 and keeps the names that its points have there.
#[derive(Clone, Copy)]
pub struct Corner {
    size: u8,
}

impl Corner {
    pub fn new(size: u8) -> Option<Corner> {
        SIZES.contains(&size).then_some(Corner { size })
    }

    fn tree(self, rule: Option<Rule>, options: ReadOptions) -> Result<GameTree, Cause> {
        let mut tree = GameTree::under(Replay::new((self.size, self.size), Some(5), rule, options)?);
        tree.info.rows_up = true;
        Ok(tree)
    }

    /// Our name for a point of theirs.
    fn point(self, theirs: Point) -> Result<Point, Cause> {
        let ours = Point::new(theirs.column(), theirs.row().saturating_sub(LARGEST - self.size));
        let is_inside = ours.column() <= self.size && (1..=self.size).contains(&ours.row());
        if is_inside { Ok(ours) } else { Err(MoveError::OutOfBounds(theirs).into()) }
    }

    /// Points, among which there may be passes.
    fn turns(self, code: &str) -> Result<Vec<Option<Point>>, Cause> {
        points::all(code)?.into_iter().map(|theirs| self.turn(theirs)).collect()
    }

    pub fn turn(self, theirs: Point) -> Result<Option<Point>, Cause> {
        (theirs != PASS).then(|| self.point(theirs)).transpose()
    }

    fn stones(self, code: &str, side: Side) -> Result<impl Iterator<Item = (Point, Side)> + use<>, Cause> {
        Ok(self.turns(code)?.into_iter().flatten().map(move |point| (point, side)))
    }
}
