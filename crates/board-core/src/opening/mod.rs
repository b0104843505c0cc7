//! Tournament openings.

mod choice;
mod error;
mod named;
mod rule;
mod shape;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod walk;

use std::{collections::BTreeSet, fmt};

pub use self::{
    choice::Swap2Choice,
    error::OpeningError,
    named::NamedOpening,
    rule::{OpeningRule, UnknownOpeningRule, Unsuitable},
    step::{Act, Decision, Step, Task, Zone},
};
use self::{
    shape::Shape,
    walk::{Reached, walk},
};
use crate::{Game, Point, Position, Side};

/// Yamaguchi's number, swap and offers. No rule has more.
const MOST_DECISIONS: usize = 2 + rule::MOST_OFFERS as usize;
/// Fills the places of decisions that have not been made.
const UNMADE: Decision = Decision::AddTwo;

/// An [`OpeningRule`] and the decisions made under it so far. The stones are ordinary moves of a [`Game`].
///
/// The opener begins as X and the other player as O. A swap exchanges their sides, and the stones stay.
///
/// ```
/// use board_core::{Act, Decision, Game, Opening, OpeningError, OpeningRule, Rules, Side, Task};
///
/// let mut game = Game::new(Rules::RENJU);
/// let mut opening = Opening::new(OpeningRule::Rif);
/// for point in ["h8", "h9", "h6"] {
///     opening.apply(&mut game, Act::Place(point.parse()?))?;
/// }
/// opening.decide(&game, Decision::Take(Side::X))?;
/// assert_eq!(opening.opener(), Side::O);
///
/// opening.apply(&mut game, Act::Place("h10".parse()?))?;
/// assert_eq!(opening.step(&game).map(|step| step.task), Some(Task::Offer { count: 2 }));
/// let [g7, i7] = ["g7".parse()?, "i7".parse()?];
/// opening.decide(&game, Decision::Offer(g7))?;
/// assert_eq!(opening.decide(&game, Decision::Offer(i7)), Err(OpeningError::SameShape(i7, g7)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Opening {
    rule: OpeningRule,
    decisions: [Decision; MOST_DECISIONS],
    made: usize,
}

impl Opening {
    /// The opening before any decision. [`OpeningRule::check_rules`] says which games it suits.
    pub const fn new(rule: OpeningRule) -> Opening {
        Opening { rule, decisions: [UNMADE; MOST_DECISIONS], made: 0 }
    }

    /// The opening after `decisions`, whatever its stones are. [`check_game`](Self::check_game) holds it
    /// to a game.
    ///
    /// ```
    /// use board_core::{Decision, Opening, OpeningRule, Side};
    ///
    /// let swapped = Opening::with_decisions(OpeningRule::Swap, [Decision::Take(Side::X)])?;
    /// assert_eq!(swapped.opener(), Side::O);
    /// assert!(Opening::with_decisions(OpeningRule::Swap, [Decision::AddTwo]).is_err());
    /// # Ok::<(), board_core::OpeningError>(())
    /// ```
    ///
    /// # Errors
    /// The rule does not ask for these decisions in this order.
    pub fn with_decisions(
        rule: OpeningRule,
        decisions: impl IntoIterator<Item = Decision>,
    ) -> Result<Opening, OpeningError> {
        let mut opening = Opening::new(rule);
        for decision in decisions {
            opening.check_open(usize::MAX, decision)?;
            opening.push(decision);
        }
        Ok(opening)
    }

    /// The rule.
    pub const fn rule(&self) -> OpeningRule {
        self.rule
    }

    /// The decisions made, in order.
    pub fn decisions(&self) -> &[Decision] {
        &self.decisions[..self.made]
    }

    /// The fifth moves that have been offered, in order.
    pub fn offers(&self) -> impl Iterator<Item = Point> + Clone {
        self.decisions().iter().filter_map(|&decision| match decision {
            Decision::Offer(point) => Some(point),
            _ => None,
        })
    }

    /// The number of fifth moves that has been named, if one has.
    pub fn declared(&self) -> Option<u8> {
        self.decisions().iter().find_map(|&decision| match decision {
            Decision::Declare(count) => Some(count),
            _ => None,
        })
    }

    /// The side that the opener has now.
    pub fn opener(&self) -> Side {
        self.reach(usize::MAX).opener
    }

    /// How many stones were on the board at the last decision.
    pub fn settled_stones(&self) -> usize {
        self.reach(usize::MAX).settled_stones
    }

    /// How many of the game's moves belong to the opening.
    pub fn stones(&self, game: &Game) -> usize {
        self.reach(game.move_count()).placed
    }

    /// Who must act, and how. It is `None` once ordinary play has begun.
    pub fn step(&self, game: &Game) -> Option<Step> {
        self.reach(game.move_count()).step
    }

    /// The opening without the decisions that came after more than `stones` stones.
    ///
    /// ```
    /// use board_core::{Decision, Opening, OpeningRule, Side};
    ///
    /// let opening = Opening::with_decisions(OpeningRule::Swap2, [Decision::AddTwo, Decision::Take(Side::O)])?;
    /// assert_eq!(opening.after(4).decisions(), [Decision::AddTwo]);
    /// # Ok::<(), board_core::OpeningError>(())
    /// ```
    #[must_use]
    pub fn after(mut self, stones: usize) -> Opening {
        self.truncate(self.reach(stones).decided);
        self
    }

    /// Checks that the next stone may go on `point`, by the opening and by the game's rules.
    ///
    /// # Errors
    /// A decision is due, the game refuses the point, or it is outside the zone or the offers.
    pub fn check(&self, game: &Game, point: Point) -> Result<(), OpeningError> {
        let task = self.step(game).map(|step| step.task);
        if !matches!(task, None | Some(Task::Place { .. } | Task::Pick)) {
            return Err(OpeningError::DecisionDue);
        }
        game.position().check(point)?;
        match task {
            Some(Task::Place { zone, .. }) if !zone.allows(game.rules(), point) => {
                Err(OpeningError::OutOfZone(point, zone))
            }
            Some(Task::Pick) if self.offers().all(|offer| offer != point) => {
                Err(OpeningError::NotOffered(point))
            }
            _ => Ok(()),
        }
    }

    /// Makes the next decision.
    ///
    /// # Errors
    /// The present step does not offer it, or an offered point is illegal or repeats an earlier offer.
    pub fn decide(&mut self, game: &Game, decision: Decision) -> Result<(), OpeningError> {
        self.check_open(game.move_count(), decision)?;
        if let Decision::Offer(point) = decision {
            self.check_offer(game, point)?;
        }
        self.push(decision);
        Ok(())
    }

    /// Places a stone in `game` or makes a decision. After the opening it plays ordinary moves.
    ///
    /// # Errors
    /// As [`check`](Self::check) and [`decide`](Self::decide).
    pub fn apply(&mut self, game: &mut Game, act: Act) -> Result<(), OpeningError> {
        match act {
            Act::Place(point) => {
                self.check(game, point)?;
                game.play(point)?;
                Ok(())
            }
            Act::Decide(decision) => self.decide(game, decision),
        }
    }

    /// Takes back the latest stone or decision, and returns it.
    ///
    /// ```
    /// use board_core::{Act, Decision, Game, MoveList, Opening, OpeningRule, Rules, Side};
    ///
    /// let mut game = Game::from_moves(Rules::GOMOKU, "c3".parse::<MoveList>()?)?;
    /// let mut opening = Opening::with_decisions(OpeningRule::SwapFirst, [Decision::Take(Side::X)])?;
    /// assert_eq!(opening.undo(&mut game), Some(Act::Decide(Decision::Take(Side::X))));
    /// assert_eq!(opening.undo(&mut game), Some(Act::Place("c3".parse()?)));
    /// assert_eq!(opening.undo(&mut game), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self, game: &mut Game) -> Option<Act> {
        if game.move_count() > self.settled_stones() {
            return game.undo().map(Act::Place);
        }
        let latest = *self.decisions().last()?;
        self.truncate(self.made - 1);
        Some(Act::Decide(latest))
    }

    /// Everything that [`apply`](Self::apply) would accept now.
    ///
    /// ```
    /// use board_core::{Act, Game, Opening, OpeningRule, Rules};
    ///
    /// let acts = Opening::new(OpeningRule::Pro).acts(&Game::new(Rules::STANDARD));
    /// assert_eq!(acts, [Act::Place("h8".parse()?)]);
    /// # Ok::<(), board_core::ParseError>(())
    /// ```
    pub fn acts(&self, game: &Game) -> Vec<Act> {
        let points = game.position().legal_moves();
        match self.step(game) {
            Some(Step { task: Task::Offer { .. }, .. }) => points
                .filter(|&point| self.check_offer(game, point).is_ok())
                .map(|point| Act::Decide(Decision::Offer(point)))
                .collect(),
            Some(step) if !step.choices().is_empty() => step.choices().into_iter().map(Act::Decide).collect(),
            _ => points.filter(|&point| self.check(game, point).is_ok()).map(Act::Place).collect(),
        }
    }

    /// The legal moves among `points`, without any that makes the same shape as an earlier one. Two shapes are
    /// the same if a rotation or a reflection, with a shift, maps one onto the other.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Opening, Rules};
    ///
    /// let game = Game::from_moves(Rules::RENJU, "h8".parse::<MoveList>()?)?;
    /// let different = Opening::different_moves(&game, "h9 i8 g7 i9".parse::<MoveList>()?);
    /// assert_eq!(different, ["h9".parse()?, "g7".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn different_moves(game: &Game, points: impl IntoIterator<Item = Point>) -> Vec<Point> {
        let mut seen = BTreeSet::new();
        let legal = points.into_iter().filter(|&point| game.position().check(point).is_ok());
        legal.filter(|&point| seen.insert(Shape::after(game, point))).collect()
    }

    /// The side of the player who acts next, in the opening or after it.
    pub fn turn(&self, game: &Game) -> Side {
        self.step(game).map_or(game.to_move(), |step| step.side)
    }

    /// Checks that `game` and these decisions could have come about together, step by step.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Opening, OpeningRule, Rules};
    ///
    /// let game = Game::from_moves(Rules::STANDARD, "h8 i9 k8 j9".parse::<MoveList>()?)?;
    /// assert!(Opening::new(OpeningRule::Pro).check_game(&game).is_ok());
    /// assert!(Opening::new(OpeningRule::LongPro).check_game(&game).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first thing that does not fit.
    pub fn check_game(&self, game: &Game) -> Result<(), OpeningError> {
        if *game.start() != Position::new(game.rules()) || game.move_count() < self.settled_stones() {
            return Err(OpeningError::OtherGame);
        }
        let mut again = Opening::new(self.rule);
        let mut replayed = Game::new(game.rules());
        while again.step(&replayed).is_some() {
            let stones = replayed.move_count();
            let act = if again.made < self.reach(stones).decided {
                Act::Decide(self.decisions[again.made])
            } else if let Some(&point) = game.moves().get(stones) {
                Act::Place(point)
            } else {
                break;
            };
            again.apply(&mut replayed, act)?;
        }
        Ok(())
    }

    fn reach(&self, stones: usize) -> Reached {
        walk(self.rule, self.decisions(), stones)
    }

    fn check_open(&self, stones: usize, decision: Decision) -> Result<(), OpeningError> {
        let is_open = self.reach(stones).step.is_some_and(|step| match (step.task, decision) {
            (Task::Offer { .. }, Decision::Offer(_)) => true,
            _ => step.choices().contains(&decision),
        });
        if is_open { Ok(()) } else { Err(OpeningError::NotOpen(decision)) }
    }

    fn check_offer(&self, game: &Game, point: Point) -> Result<(), OpeningError> {
        game.position().check(point)?;
        let shape = Shape::after(game, point);
        let mut on_board = self.offers().filter(|&offer| game.position().board().contains(offer));
        match on_board.find(|&offer| Shape::after(game, offer) == shape) {
            Some(offer) if offer == point => Err(OpeningError::OfferedTwice(point)),
            Some(offer) => Err(OpeningError::SameShape(point, offer)),
            None => Ok(()),
        }
    }

    /// The decision must be open, so there is room for it.
    fn push(&mut self, decision: Decision) {
        self.decisions[self.made] = decision;
        self.made += 1;
    }

    fn truncate(&mut self, made: usize) {
        self.decisions[made..].fill(UNMADE);
        self.made = made;
    }
}

impl fmt::Debug for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Opening").field("rule", &self.rule).field("decisions", &self.decisions()).finish()
    }
}
