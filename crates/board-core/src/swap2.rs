use thiserror::Error;

use crate::Side;

/// The Swap2 opening, which takes away the first player's advantage.
///
/// The opener places X, O and X. The second player takes a side, or adds an O and an X and leaves the
/// choice to the opener. O then moves. The stones are ordinary moves of a [`Game`](crate::Game); this
/// holds the choices, and its methods take the number of stones placed so far.
///
/// ```
/// use board_core::{Side, Swap2, Swap2Choice, Swap2Step};
///
/// let mut opening = Swap2::new();
/// assert_eq!(opening.step(3), Some(Swap2Step::ChooseOrAdd));
/// opening.choose(3, Swap2Choice::TakeX)?;
/// assert_eq!((opening.step(3), opening.opener()), (None, Side::O));
/// # Ok::<(), board_core::Swap2Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Swap2 {
    second_player: Option<Swap2Choice>,
    opener: Option<Swap2Choice>,
}

/// A decision in the [`Swap2`] opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Swap2Choice {
    /// Play X.
    TakeX,
    /// Play O, which moves next.
    TakeO,
    /// Place two more stones, and let the opener choose.
    AddTwo,
}

/// What the [`Swap2`] opening is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Swap2Step {
    /// The opener places the first three stones.
    PlaceThree,
    /// The second player takes a side, or chooses to add two stones.
    ChooseOrAdd,
    /// The second player places the fourth and fifth stones.
    PlaceTwo,
    /// The opener takes a side.
    Choose,
}

/// A [`Swap2Choice`] that is not open at this step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("that choice is not open at this step of Swap2")]
#[non_exhaustive]
pub struct Swap2Error;

impl Swap2Step {
    /// Whose step it is. Until sides are taken, the opener counts as X.
    pub const fn side(self) -> Side {
        match self {
            Swap2Step::PlaceThree | Swap2Step::Choose => Side::X,
            Swap2Step::ChooseOrAdd | Swap2Step::PlaceTwo => Side::O,
        }
    }

    /// The choices that are open: none while stones are being placed.
    pub const fn choices(self) -> &'static [Swap2Choice] {
        match self {
            Swap2Step::PlaceThree | Swap2Step::PlaceTwo => &[],
            Swap2Step::ChooseOrAdd => &[Swap2Choice::TakeX, Swap2Choice::TakeO, Swap2Choice::AddTwo],
            Swap2Step::Choose => &[Swap2Choice::TakeX, Swap2Choice::TakeO],
        }
    }

    /// How many stones are on the board when the step is done.
    pub const fn stones(self) -> usize {
        match self {
            Swap2Step::PlaceThree | Swap2Step::ChooseOrAdd => 3,
            Swap2Step::PlaceTwo | Swap2Step::Choose => 5,
        }
    }
}

impl Swap2 {
    /// The opening before any choice.
    pub const fn new() -> Swap2 {
        Swap2 { second_player: None, opener: None }
    }

    /// What comes next, or `None` once sides have been taken.
    pub const fn step(self, stones: usize) -> Option<Swap2Step> {
        match (self.second_player, self.opener, stones) {
            (None, _, ..3) => Some(Swap2Step::PlaceThree),
            (None, _, _) => Some(Swap2Step::ChooseOrAdd),
            (Some(Swap2Choice::AddTwo), None, ..5) => Some(Swap2Step::PlaceTwo),
            (Some(Swap2Choice::AddTwo), None, _) => Some(Swap2Step::Choose),
            _ => None,
        }
    }

    /// Makes the next choice.
    ///
    /// # Errors
    /// The present step does not offer it. Nothing has then changed.
    pub fn choose(&mut self, stones: usize, choice: Swap2Choice) -> Result<(), Swap2Error> {
        let step = self.step(stones).filter(|step| step.choices().contains(&choice)).ok_or(Swap2Error)?;
        *if step.side() == Side::X { &mut self.opener } else { &mut self.second_player } = Some(choice);
        Ok(())
    }

    /// The choices made, in order.
    pub fn choices(self) -> impl Iterator<Item = Swap2Choice> + Clone {
        self.second_player.into_iter().chain(self.opener)
    }

    /// How many stones were on the board at the last choice. Undoing one of them would unmake it.
    pub fn settled_stones(self) -> usize {
        [0, Swap2Step::ChooseOrAdd.stones(), Swap2Step::Choose.stones()][self.choices().count()]
    }

    /// The opener's side: X until a choice says otherwise.
    pub const fn opener(self) -> Side {
        match (self.second_player, self.opener) {
            (Some(Swap2Choice::TakeX), _) | (_, Some(Swap2Choice::TakeO)) => Side::O,
            _ => Side::X,
        }
    }
}
