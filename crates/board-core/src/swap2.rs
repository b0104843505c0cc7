use thiserror::Error;

use crate::{
    Decision, Opening, OpeningRule, Side, Step, Task,
    opening::{Reached, walk},
};

/// The Swap2 opening, which takes away the first player's advantage.
///
/// The opener places X, O and X. The second player takes a side, or adds an O and an X and leaves the
/// choice to the opener. O then moves. The stones are ordinary moves of a [`Game`](crate::Game); this
/// holds the choices, and its methods take the number of stones placed so far. It converts to and from an
/// [`Opening`], which serves every opening rule.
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
    ///
    /// ```
    /// use board_core::{Side, Swap2Step};
    ///
    /// // The opener places all of the first three stones, though one of them is an O.
    /// assert_eq!(Swap2Step::PlaceThree.side(), Side::X);
    /// assert_eq!(Swap2Step::ChooseOrAdd.side(), Side::O);
    /// ```
    pub const fn side(self) -> Side {
        match self {
            Swap2Step::PlaceThree | Swap2Step::Choose => Side::X,
            Swap2Step::ChooseOrAdd | Swap2Step::PlaceTwo => Side::O,
        }
    }

    /// The choices that are open: none while stones are being placed.
    ///
    /// ```
    /// use board_core::{Swap2Choice, Swap2Step};
    ///
    /// assert_eq!(Swap2Step::Choose.choices(), [Swap2Choice::TakeX, Swap2Choice::TakeO]);
    /// assert!(Swap2Step::PlaceTwo.choices().is_empty());
    /// ```
    pub const fn choices(self) -> &'static [Swap2Choice] {
        match self {
            Swap2Step::PlaceThree | Swap2Step::PlaceTwo => &[],
            Swap2Step::ChooseOrAdd => &[Swap2Choice::TakeX, Swap2Choice::TakeO, Swap2Choice::AddTwo],
            Swap2Step::Choose => &[Swap2Choice::TakeX, Swap2Choice::TakeO],
        }
    }

    /// How many stones are on the board when the step is done.
    ///
    /// ```
    /// use board_core::Swap2Step;
    ///
    /// assert_eq!(Swap2Step::PlaceThree.stones(), 3);
    /// assert_eq!(Swap2Step::PlaceTwo.stones(), 5);
    /// ```
    pub const fn stones(self) -> usize {
        match self {
            Swap2Step::PlaceThree | Swap2Step::ChooseOrAdd => 3,
            Swap2Step::PlaceTwo | Swap2Step::Choose => 5,
        }
    }
}

impl Swap2 {
    /// The opening before any choice.
    ///
    /// ```
    /// use board_core::{Swap2, Swap2Step};
    ///
    /// let opening = Swap2::new();
    /// assert_eq!(opening.step(0), Some(Swap2Step::PlaceThree));
    /// ```
    pub const fn new() -> Swap2 {
        Swap2 { second_player: None, opener: None }
    }

    /// What comes next, or `None` once sides have been taken.
    ///
    /// ```
    /// use board_core::{Swap2, Swap2Choice, Swap2Step};
    ///
    /// let mut opening = Swap2::new();
    /// assert_eq!(opening.step(2), Some(Swap2Step::PlaceThree));
    /// assert_eq!(opening.step(3), Some(Swap2Step::ChooseOrAdd));
    /// opening.choose(3, Swap2Choice::TakeO)?;
    /// assert_eq!(opening.step(3), None);
    /// # Ok::<(), board_core::Swap2Error>(())
    /// ```
    pub const fn step(self, stones: usize) -> Option<Swap2Step> {
        match self.reach(stones).step {
            Some(Step { side: Side::X, task: Task::Place { .. } }) => Some(Swap2Step::PlaceThree),
            Some(Step { side: Side::O, task: Task::Place { .. } }) => Some(Swap2Step::PlaceTwo),
            Some(Step { side: Side::O, .. }) => Some(Swap2Step::ChooseOrAdd),
            Some(Step { side: Side::X, .. }) => Some(Swap2Step::Choose),
            None => None,
        }
    }

    /// Makes the next choice.
    ///
    /// ```
    /// use board_core::{Swap2, Swap2Choice, Swap2Step};
    ///
    /// let mut opening = Swap2::new();
    /// // No choice is open until three stones are on the board.
    /// assert!(opening.choose(2, Swap2Choice::AddTwo).is_err());
    /// opening.choose(3, Swap2Choice::AddTwo)?;
    /// assert_eq!(opening.step(3), Some(Swap2Step::PlaceTwo));
    /// # Ok::<(), board_core::Swap2Error>(())
    /// ```
    ///
    /// # Errors
    /// The present step does not offer it. Nothing has then changed.
    pub fn choose(&mut self, stones: usize, choice: Swap2Choice) -> Result<(), Swap2Error> {
        let step = self.step(stones).filter(|step| step.choices().contains(&choice)).ok_or(Swap2Error)?;
        *if step.side() == Side::X { &mut self.opener } else { &mut self.second_player } = Some(choice);
        Ok(())
    }

    /// The choices made, in order.
    ///
    /// ```
    /// use board_core::{Swap2, Swap2Choice};
    ///
    /// let mut opening = Swap2::new();
    /// opening.choose(3, Swap2Choice::AddTwo)?;
    /// opening.choose(5, Swap2Choice::TakeO)?;
    /// let made: Vec<Swap2Choice> = opening.choices().collect();
    /// assert_eq!(made, [Swap2Choice::AddTwo, Swap2Choice::TakeO]);
    /// # Ok::<(), board_core::Swap2Error>(())
    /// ```
    pub fn choices(self) -> impl Iterator<Item = Swap2Choice> + Clone {
        self.second_player.into_iter().chain(self.opener)
    }

    /// How many stones were on the board at the last choice. Undoing one of them would unmake it.
    ///
    /// ```
    /// use board_core::{Swap2, Swap2Choice};
    ///
    /// let mut opening = Swap2::new();
    /// assert_eq!(opening.settled_stones(), 0);
    /// opening.choose(3, Swap2Choice::AddTwo)?;
    /// assert_eq!(opening.settled_stones(), 3);
    /// opening.choose(5, Swap2Choice::TakeX)?;
    /// assert_eq!(opening.settled_stones(), 5);
    /// # Ok::<(), board_core::Swap2Error>(())
    /// ```
    pub fn settled_stones(self) -> usize {
        self.reach(usize::MAX).settled_stones
    }

    /// The opener's side: X until a choice says otherwise.
    ///
    /// ```
    /// use board_core::{Side, Swap2, Swap2Choice};
    ///
    /// let mut opening = Swap2::new();
    /// assert_eq!(opening.opener(), Side::X);
    /// // The second player takes X, which leaves O to the opener.
    /// opening.choose(3, Swap2Choice::TakeX)?;
    /// assert_eq!(opening.opener(), Side::O);
    /// # Ok::<(), board_core::Swap2Error>(())
    /// ```
    pub const fn opener(self) -> Side {
        self.reach(usize::MAX).opener
    }

    const fn reach(self, stones: usize) -> Reached {
        let decisions: &[Decision] = match (self.second_player, self.opener) {
            (None, _) => &[],
            (Some(first), None) => &[first.decision()],
            (Some(first), Some(second)) => &[first.decision(), second.decision()],
        };
        walk(OpeningRule::Swap2, decisions, stones)
    }
}

impl Swap2Choice {
    /// The same choice, as an [`Opening`] takes it.
    pub const fn decision(self) -> Decision {
        match self {
            Swap2Choice::TakeX => Decision::Take(Side::X),
            Swap2Choice::TakeO => Decision::Take(Side::O),
            Swap2Choice::AddTwo => Decision::AddTwo,
        }
    }

    /// The choice that `decision` is, if Swap2 has it.
    ///
    /// ```
    /// use board_core::{Decision, Side, Swap2Choice};
    ///
    /// assert_eq!(Swap2Choice::of(Decision::Take(Side::O)), Some(Swap2Choice::TakeO));
    /// assert_eq!(Swap2Choice::of(Decision::Declare(3)), None);
    /// ```
    pub fn of(decision: Decision) -> Option<Swap2Choice> {
        Swap2Step::ChooseOrAdd.choices().iter().copied().find(|choice| choice.decision() == decision)
    }
}

impl From<Swap2> for Opening {
    fn from(swap2: Swap2) -> Opening {
        let mut opening = Opening::new(OpeningRule::Swap2);
        swap2.choices().for_each(|choice| opening.push(choice.decision()));
        opening
    }
}

/// It fails for any other opening rule.
impl TryFrom<Opening> for Swap2 {
    type Error = Swap2Error;

    fn try_from(opening: Opening) -> Result<Swap2, Swap2Error> {
        if opening.rule() != OpeningRule::Swap2 {
            return Err(Swap2Error);
        }
        let choice = |index: usize| Swap2Choice::of(*opening.decisions().get(index)?);
        Ok(Swap2 { second_player: choice(0), opener: choice(1) })
    }
}
