//! EinStein würfelt nicht, Ingo Althöfer's race with a die.
//!
//! `cargo run --release -p ai --example einstein`

mod common;
#[path = "common/squares.rs"]
mod squares;

use std::{fmt, process::ExitCode, str::FromStr};

use ai::any_game::{DiceState, Ending, WithDice};
use board_core::{BySide, MoveList, Point, Side};
use clap::Parser;

use self::common::{Example, Options, Search};

const SIZE: u8 = 5;
const GOALS: BySide<Point> = BySide::new(Point::new(SIZE, SIZE), Point::new(1, 1));

#[derive(Clone, PartialEq)]
struct Einstein {
    /// Where the cubes numbered 1 to 6 stand, unless they have been taken.
    cubes: BySide<[Option<Point>; 6]>,
    to_move: Side,
    /// `None` until the side to move has rolled.
    die: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    from: Point,
    to: Point,
}

impl Default for Einstein {
    fn default() -> Einstein {
        let places = [(3, 1), (2, 1), (1, 1), (2, 2), (1, 2), (1, 3)];
        let x = places.map(|(column, row)| Some(Point::new(column, row)));
        let o = places.map(|(column, row)| Some(Point::new(SIZE + 1 - column, SIZE + 1 - row)));
        Einstein { cubes: BySide::new(x, o), to_move: Side::X, die: None }
    }
}

impl Einstein {
    /// The cube with the die's number, or else the next below it and the next above it.
    fn movable(&self, side: Side, die: usize) -> impl Iterator<Item = Point> {
        let below = self.cubes[side][..die].iter().rev().find_map(|&cube| cube);
        let above = self.cubes[side][die - 1..].iter().find_map(|&cube| cube);
        below.into_iter().chain(above.filter(|_| above != below))
    }

    /// How fast `side` can hope to arrive. A cube counts for three times as much with each step it gains.
    fn pace(&self, side: Side) -> f32 {
        let goal = GOALS[side];
        let steps = |cube: Point| cube.column().abs_diff(goal.column()).max(cube.row().abs_diff(goal.row()));
        let nearest = (1..=6).filter_map(|die| self.movable(side, die).map(steps).min());
        nearest.map(|steps| [81.0, 27.0, 9.0, 3.0, 1.0][usize::from(steps)]).sum()
    }
}

impl DiceState for Einstein {
    type Move = Step;
    type Roll = usize;

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn rolls(&self, out: &mut Vec<(usize, u32)>) {
        if self.die.is_none() {
            out.extend((1..=6).map(|die| (die, 1)));
        }
    }

    fn roll(&mut self, die: usize) {
        self.die = Some(die);
    }

    fn moves(&self, out: &mut Vec<Step>) {
        let goal = GOALS[self.to_move];
        let nearer = |own: u8, goal: u8| goal.clamp(own - 1, own + 1);
        for from in self.die.into_iter().flat_map(|die| self.movable(self.to_move, die)) {
            let (column, row) = (nearer(from.column(), goal.column()), nearer(from.row(), goal.row()));
            for to in
                [Point::new(column, row), Point::new(column, from.row()), Point::new(from.column(), row)]
            {
                if to != from && !out.contains(&Step { from, to }) {
                    out.push(Step { from, to });
                }
            }
        }
    }

    fn play(&mut self, Step { from, to }: Step) {
        for cube in self.cubes.x.iter_mut().chain(&mut self.cubes.o) {
            *cube = if *cube == Some(from) { Some(to) } else { cube.filter(|&place| place != to) };
        }
        self.to_move = self.to_move.opponent();
        self.die = None;
    }

    fn result(&self) -> Option<Ending> {
        let last = self.to_move.opponent();
        let has_won = self.cubes[last].contains(&Some(GOALS[last])) || self.cubes[self.to_move] == [None; 6];
        has_won.then_some(Ending::Win(last))
    }

    /// Having the move is worth half a step.
    fn winning_chance(&self) -> f32 {
        let own = 1.7 * self.pace(self.to_move);
        own / (own + self.pace(self.to_move.opponent()))
    }

    /// Five bits for each cube, and three for the die.
    fn key(&self) -> Option<u64> {
        let square = |cube: &Option<Point>| cube.map_or(0, |cube| SIZE * (cube.row() - 1) + cube.column());
        let cubes = self.cubes.x.iter().chain(&self.cubes.o);
        Some(cubes.fold(self.die.unwrap_or(0) as u64, |key, cube| key << 5 | u64::from(square(cube))))
    }
}

impl fmt::Display for Einstein {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        squares::draw(f, SIZE, 2, |point| {
            let cube_of = |side| {
                Some(format!("{side}{}", self.cubes[side].iter().position(|&cube| cube == Some(point))? + 1))
            };
            Side::ALL.into_iter().find_map(cube_of).unwrap_or(" .".to_owned())
        })?;
        let Some(die) = self.die else { return Ok(()) };
        let movable: Vec<String> = self.movable(self.to_move, die).map(|cube| cube.to_string()).collect();
        write!(f, "\nThe die shows {die}, so {} moves the cube on {}.", self.to_move, movable.join(" or "))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Step {
    type Err = ();

    fn from_str(text: &str) -> Result<Step, ()> {
        let points: MoveList = text.parse().map_err(drop)?;
        let [from, to] = points[..] else { return Err(()) };
        Ok(Step { from, to })
    }
}

impl Example for WithDice<Einstein> {
    const HELP: &str = "EinStein würfelt nicht: move the cube that the die names one square towards the far corner, straight or\n\
                        diagonally. If that cube is gone, move the next higher or the next lower. A cube takes any that it lands on,\n\
                        even your own. Reach the corner, or take all the other side's cubes, to win. Type two squares: b2-c3.";
    const SEARCH: Search = Search::Minimax;
}

fn main() -> ExitCode {
    common::exit(Options::parse().run::<WithDice<Einstein>>())
}

#[cfg(test)]
mod tests {
    use ai::{
        Limits, Score,
        any_game::{self, Minimax, Player, Request},
    };

    use super::*;
    use crate::common::{contest, dialogue::transcript};

    /// X is to move with the die. Each side has the cubes named, in the form `3c4`.
    fn position(x: &[&str], o: &[&str], die: usize) -> WithDice<Einstein> {
        let cubes = |named: &[&str]| {
            [1, 2, 3, 4, 5, 6].map(|number| {
                named.iter().find_map(|cube| cube.strip_prefix(&number.to_string())?.parse().ok())
            })
        };
        WithDice(Einstein { cubes: BySide::new(cubes(x), cubes(o)), to_move: Side::X, die: Some(die) })
    }

    #[test]
    fn a_missing_number_lets_either_neighbour_move() {
        let game = position(&["1a1", "2e2", "5c5"], &["1d4"], 3);
        let moves: Vec<String> = Request::new(&game).moves().unwrap().iter().map(Step::to_string).collect();
        assert_eq!(moves, ["e2-e3", "c5-d5"]);
    }

    #[test]
    fn a_race_has_its_exact_chance() {
        // X needs two moves. O gets one between them, and arrives only if it rolls a 1.
        let game = position(&["1e3"], &["1a2", "2a5"], 4);
        let choice = Minimax::new(0).choose(&Request::new(&game).with_limits(Limits::NONE)).unwrap();
        assert_eq!((choice.score, choice.is_exact), (Some(Score::Chance(833_333)), true));
    }

    #[test]
    fn both_sides_roll() {
        let every_first_step = "c1-d2\nb1-c2\na1-b2\nb2-c3\na2-b3\na3-b4\n";
        let printed = transcript::<WithDice<Einstein>>(every_first_step);
        assert!(
            ["X rolls", "The die shows", "O rolls", "O plays"].iter().all(|part| printed.contains(part)),
            "{printed}"
        );
    }

    #[test]
    fn the_rules_pass_the_check() {
        any_game::check(&WithDice(Einstein::default()), 200).unwrap();
    }

    #[test]
    fn the_computer_beats_win_block() {
        assert!(contest::wins_in_100::<WithDice<Einstein>>(5_000) >= 75);
    }
}
