use std::fmt;

/// One of the two players. X moves first, and is what other programs call Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Side {
    /// The first player.
    X,
    /// The second player.
    O,
}

impl Side {
    /// Both sides, in order of play.
    pub const ALL: [Side; 2] = [Side::X, Side::O];

    /// The other side.
    ///
    /// ```
    /// use board_core::Side;
    ///
    /// assert_eq!(Side::X.opponent(), Side::O);
    /// assert_eq!(Side::O.opponent(), Side::X);
    /// ```
    #[must_use]
    pub const fn opponent(self) -> Side {
        match self {
            Side::X => Side::O,
            Side::O => Side::X,
        }
    }

    /// 0 for X and 1 for O, for arrays that hold a value for each side. [`BySide`](crate::BySide) is
    /// such an array, and takes the side itself as its index.
    ///
    /// ```
    /// use board_core::Side;
    ///
    /// let colours = ["black", "white"];
    /// assert_eq!(colours[Side::O.index()], "white");
    /// ```
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::X => "X",
            Side::O => "O",
        })
    }
}
