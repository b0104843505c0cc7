use board_core::{Point, Position};

use crate::engine::{
    cell::Cell,
    moves::Pressure,
    shape::{self, ShapeTable},
    state::State,
    threat::{DOUBLE_THREE, FIVE, FOUR, FOUR_THREE, OPEN_FOUR, THREE},
};

/// What a move plainly does.
///
/// The names are gomoku's whatever K is: a four is one stone from winning, an open four can be
/// completed in two ways, and an open three is one stone from an open four.
///
/// ```
/// use ai::Motive;
/// use board_core::{Game, MoveList, Rules};
///
/// let game = Game::from_moves(Rules::GOMOKU, "h8 a1 i8 a3 j8".parse::<MoveList>()?)?;
/// assert_eq!(Motive::of(game.position(), "k8".parse()?), Some(Motive::BlocksThree));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motive {
    /// It ends the game with a win.
    Wins,
    /// It takes a point where the opponent would have won.
    BlocksFour,
    /// It makes an open four.
    OpenFour,
    /// It makes two fours.
    DoubleFour,
    /// It makes a four and an open three.
    FourThree,
    /// It keeps the opponent from making an open four or two fours.
    BlocksThree,
    /// It makes two open threes.
    DoubleThree,
    /// It makes a four.
    Four,
    /// It makes an open three.
    Three,
}

impl Motive {
    /// The first motive in the list that fits a move of the side to move. There is none for a quiet
    /// or illegal move.
    ///
    /// ```
    /// use ai::Motive;
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 a1 i8 a3".parse::<MoveList>()?)?;
    /// assert_eq!(Motive::of(game.position(), "j8".parse()?), Some(Motive::Three));
    /// assert_eq!(Motive::of(game.position(), "o15".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(position: &Position, point: Point) -> Option<Motive> {
        position.check(point).ok()?;
        let (own, cell, mut shapes) =
            (position.to_move(), Cell::of(point), ShapeTable::new(position.rules()));
        let mut state = State::new(position, &mut shapes);
        let (threats, pressure) = (state.threats(cell, own), state.pressure());
        let is_open_four = (0..4).any(|direction| state.shape(cell, direction, own) & shape::OPEN_FOUR != 0);
        if threats & FIVE != 0 {
            return Some(Motive::Wins);
        }
        let fives = state.count(own.opponent(), FIVE);
        state.make(cell);
        let motives = [
            (state.count(own.opponent(), FIVE) < fives, Motive::BlocksFour),
            (is_open_four, Motive::OpenFour),
            (threats & OPEN_FOUR != 0, Motive::DoubleFour),
            (threats & FOUR_THREE != 0, Motive::FourThree),
            (pressure == Pressure::Three && !state.can_make_open_four(own.opponent()), Motive::BlocksThree),
            (threats & DOUBLE_THREE != 0, Motive::DoubleThree),
            (threats & FOUR != 0, Motive::Four),
            (threats & THREE != 0, Motive::Three),
        ];
        motives.into_iter().find_map(|(fits, motive)| fits.then_some(motive))
    }
}
