//! A match between two players.

use std::{fmt, ops::RangeInclusive};

use board_core::Side;

use super::{
    Choice, Dice, Ending, Player, Ply, Request,
    playable::Playable,
    walk::{self, ENDLESS_PLIES},
};
use crate::{
    Limits, PlayerError,
    elo::{self, Pairs},
};

/// A random opening that ends the game is drawn again, this many times at most.
const OPENING_TRIES: usize = 100;

/// A match over paired openings. Each opening is played twice, with the sides exchanged and with the same
/// dice, so that its luck cancels out.
///
/// ```
/// use ai::Limits;
/// use ai::any_game::{Match, Minimax, Random};
/// use board_core::{Position, Rules};
///
/// let start = Position::new(Rules::TIC_TAC_TOE);
/// let contest = Match::with_random_openings(&start, 20, 1).with_limits(Limits::NONE.with_nodes(5_000));
/// let results = contest.play(&mut Minimax::new(1), &mut Random::new(2))?;
/// assert_eq!(results.lost, 0);
/// assert!(results.elo_interval().is_some_and(|interval| *interval.start() > 0.0));
/// # Ok::<(), ai::PlayerError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match<S> {
    openings: Vec<S>,
    limits: Limits,
}

/// How a [`Match`] went for its first player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// The games that it won.
    pub won: u32,
    /// The games that were drawn.
    pub drawn: u32,
    /// The games that it lost.
    pub lost: u32,
    /// Its points in each pair of games.
    pub pairs: Pairs,
}

impl<S: Playable> Match<S> {
    /// A pair of games from each of `openings`, at one second a move.
    pub fn new(openings: impl IntoIterator<Item = S>) -> Self {
        Match { openings: openings.into_iter().collect(), limits: Limits::default() }
    }

    /// `pairs` pairs of games, each after `moves` random moves and rolls from `start`. The openings are the
    /// same on every run. Allow enough moves that most of them differ, since players may repeat a game.
    pub fn with_random_openings(start: &S, pairs: usize, moves: usize) -> Self {
        let mut dice = Dice::new(0);
        let mut opening = || (0..OPENING_TRIES).find_map(|_| random_opening(start, moves, &mut dice));
        Match::new((0..pairs).map(|_| opening().unwrap_or_else(|| start.clone())))
    }

    /// Replaces the limits for each move.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Match { limits, ..self }
    }

    /// Plays all the games. Both players [forget](Player::forget) before each one.
    ///
    /// # Errors
    /// A player fails or gives a move that is not legal, or a game lasts 100,000 moves.
    pub fn play(
        &self,
        first: &mut dyn Player<S>,
        second: &mut dyn Player<S>,
    ) -> Result<Results, PlayerError> {
        let mut results = Results::default();
        for (opening, number) in self.openings.iter().zip(1..) {
            let mut half_points = 0;
            for side in Side::ALL {
                first.forget();
                second.forget();
                let ending = self.play_game(opening.clone(), Dice::new(number), |request| {
                    if request.state().to_move() == side {
                        first.choose(request)
                    } else {
                        second.choose(request)
                    }
                })?;
                half_points += results.add(ending, side);
            }
            results.pairs.0[half_points] += 1;
        }
        Ok(results)
    }

    fn play_game(
        &self,
        mut state: S,
        mut dice: Dice,
        mut choose: impl FnMut(&Request<S>) -> Result<Choice<S::Move>, PlayerError>,
    ) -> Result<Ending, PlayerError> {
        for _ in 0..ENDLESS_PLIES {
            if let Some(ending) = state.result() {
                return Ok(ending);
            }
            if dice.roll(&mut state).is_some() {
                continue;
            }
            let chosen = choose(&Request::new(&state).with_limits(self.limits))?.chosen;
            if !walk::plies(&state).contains(&Ply::Move(chosen)) {
                return Err(PlayerError::Failed(format!(
                    "{} chose a move that is not legal",
                    state.to_move()
                )));
            }
            state.play(chosen);
        }
        Err(PlayerError::Endless)
    }
}

fn random_opening<S: Playable>(start: &S, moves: usize, dice: &mut Dice) -> Option<S> {
    let mut state = start.clone();
    for _ in 0..moves {
        if state.result().is_some() {
            return None;
        }
        walk::random_ply(&state, dice)?.apply(&mut state);
    }
    state.result().is_none().then_some(state)
}

impl Results {
    /// Returns the half points that the game gives `side`.
    fn add(&mut self, ending: Ending, side: Side) -> usize {
        let (games, half_points) = match ending {
            Ending::Win(winner) if winner == side => (&mut self.won, 2),
            Ending::Draw => (&mut self.drawn, 1),
            Ending::Win(_) => (&mut self.lost, 0),
        };
        *games += 1;
        half_points
    }

    /// The share of the points, from 0 to 1, with a draw as half a win. It is a half if no game was played.
    pub fn share(&self) -> f64 {
        let games = self.won + self.drawn + self.lost;
        if games == 0 { 0.5 } else { f64::from(2 * self.won + self.drawn) / f64::from(2 * games) }
    }

    /// The lead in Elo. It is infinite if one player took every point.
    pub fn elo(&self) -> f64 {
        elo::of_share(self.share())
    }

    /// The 95% interval of that lead, if any game was played.
    pub fn elo_interval(&self) -> Option<RangeInclusive<f64>> {
        self.pairs.interval(self.share())
    }
}

/// `60 won, 10 drawn, 30 lost: 65.0%, +108 Elo (95% interval +45 to +177)`
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Results { won, drawn, lost, .. } = self;
        write!(f, "{won} won, {drawn} drawn, {lost} lost")?;
        let Some(interval) = self.elo_interval() else { return Ok(()) };
        write!(f, ": {:.1}%, {:+.0} Elo", 100.0 * self.share(), self.elo())?;
        write!(f, " (95% interval {:+.0} to {:+.0})", interval.start(), interval.end())
    }
}
