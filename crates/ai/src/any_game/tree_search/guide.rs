use crate::any_game::{Dice, playable::Playable};

/// What you know about a game that helps a [`TreeThinker`](super::TreeThinker). Both parts are optional,
/// and neither affects what it proves.
///
/// ```
/// use ai::Limits;
/// use ai::any_game::{Guide, Player, Request, TreeSearch};
/// use board_core::{Point, Position, Rules};
///
/// struct CentreFirst;
///
/// impl Guide<Position> for CentreFirst {
///     fn priors(&self, _: &Position, moves: &[Point]) -> Option<Vec<f32>> {
///         Some(moves.iter().map(|&point| if point == Point::new(8, 8) { 1_000.0 } else { 1.0 }).collect())
///     }
/// }
///
/// let start = Position::new(Rules::GOMOKU);
/// let request = Request::new(&start).with_limits(Limits::NONE.with_nodes(10_000));
/// let mut player = TreeSearch::new(0).thinker().with_guide(CentreFirst);
/// assert_eq!(player.choose(&request)?.chosen, Point::new(8, 8));
/// # Ok::<(), ai::PlayerError>(())
/// ```
pub trait Guide<S: Playable>: Send + Sync {
    /// Stands in for a random game from an unfinished position. It gives the points of the side to move,
    /// from 0 for a loss to 1 for a win, by a faster or wiser game or by an evaluation. A call counts as 32
    /// nodes. `None` leaves the game to the search.
    fn play_out(&self, state: &S, dice: &mut Dice) -> Option<f32> {
        _ = (state, dice);
        None
    }

    /// A weight for each of `moves`, in their order. A move is tried sooner and more often the larger its
    /// share of the weight is. With `None`, the weights follow the order of the game's priorities.
    fn priors(&self, state: &S, moves: &[S::Move]) -> Option<Vec<f32>> {
        _ = (state, moves);
        None
    }
}

pub struct Unguided;

impl<S: Playable> Guide<S> for Unguided {}
