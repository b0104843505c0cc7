use std::ops::{Index, IndexMut};

use crate::Side;

/// A value for each side, indexed by [`Side`].
///
/// ```
/// use board_core::{BySide, Side};
///
/// let mut captures = BySide::new(0, 0);
/// captures[Side::O] += 2;
/// assert_eq!((captures.x, captures.o), (0, 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BySide<T> {
    /// The first player's value.
    pub x: T,
    /// The second player's value.
    pub o: T,
}

impl<T> BySide<T> {
    /// X's value, then O's.
    ///
    /// ```
    /// use board_core::{BySide, Side};
    ///
    /// let names = BySide::new("Ann", "Ben");
    /// assert_eq!(names[Side::X], "Ann");
    /// assert_eq!(names[Side::O], "Ben");
    /// ```
    pub const fn new(x: T, o: T) -> BySide<T> {
        BySide { x, o }
    }

    /// What `value` gives for X, and then for O.
    ///
    /// ```
    /// use board_core::{BySide, Side};
    ///
    /// let names = BySide::from_fn(|side| format!("Player {side}"));
    /// assert_eq!(names[Side::O], "Player O");
    /// ```
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> BySide<T> {
        BySide { x: value(Side::X), o: value(Side::O) }
    }

    /// Converts both values.
    ///
    /// ```
    /// use board_core::BySide;
    ///
    /// let pairs = BySide::new(4, 10).map(|stones| stones / 2);
    /// assert_eq!(pairs, BySide::new(2, 5));
    /// ```
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> BySide<U> {
        BySide { x: convert(self.x), o: convert(self.o) }
    }

    /// Each side with its value, X first.
    ///
    /// ```
    /// use board_core::{BySide, Side};
    ///
    /// let pairs = BySide::new(2, 5);
    /// let winner = pairs.iter().find(|&(_, &pairs)| pairs >= 5);
    /// assert_eq!(winner, Some((Side::O, &5)));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Side, &T)> + Clone {
        [(Side::X, &self.x), (Side::O, &self.o)].into_iter()
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::X => &self.x,
            Side::O => &self.o,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::X => &mut self.x,
            Side::O => &mut self.o,
        }
    }
}
