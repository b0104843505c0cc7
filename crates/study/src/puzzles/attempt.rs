//! One go at a puzzle.

use ai::{Motive, Stop};
use board_core::{Game, MoveError, Point};
use records::{Diagram, Record};
use serde::{Deserialize, Serialize};

use super::{
    Lesson, Puzzle, PuzzleResult, Refutation,
    judge::{answer, winning_line},
};
use crate::preview;

/// The hints that name the idea, the row and the move. The next shows the whole line.
const HINTS_BEFORE_LINE: usize = 3;

/// How a puzzle stands. A page keeps this between its requests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Attempt {
    number: usize,
    /// The right moves so far, with their answers.
    moves: Vec<Point>,
    /// The most moves that the win still needs, if that is known.
    moves_left: Option<usize>,
    feedback: Option<Feedback>,
    /// How many hints have been given for this move.
    hints: usize,
    /// The win that they give away.
    hinted_line: Vec<Point>,
    /// Whether a hint or a wrong move has been part of it.
    is_helped: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    number: usize,
    moves: Vec<Point>,
    moves_left: Option<usize>,
    feedback: Option<Feedback>,
    hints: usize,
    hinted_line: Vec<Point>,
    is_helped: bool,
}

impl TryFrom<Unchecked> for Attempt {
    type Error = &'static str;

    fn try_from(unchecked: Unchecked) -> Result<Attempt, Self::Error> {
        let Unchecked { number, moves, moves_left, feedback, hints, hinted_line, is_helped } = unchecked;
        let puzzle = Puzzle::numbered(number).ok_or("no such puzzle")?;
        let game = puzzle.game().with_moves(moves.iter().copied()).map_err(|_| "an illegal move")?;
        if game.outcome().is_none() && game.to_move() != puzzle.side() {
            return Err("the defender is to move");
        }
        Ok(Attempt { number, moves, moves_left, feedback, hints, hinted_line, is_helped })
    }
}

/// What became of the latest move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feedback {
    /// It keeps a proven win, and has been answered.
    Right {
        /// The longest defence.
        answer: Point,
        /// Whether a quicker win was there.
        is_slower: bool,
    },
    /// It fails the task, and has not been played.
    Wrong(Refutation),
    /// It does not make five, in a lesson that asks for just that. It has not been played.
    NoFive(Point),
    /// The searches have neither proven its win nor ruled it out. It has not been played, and costs nothing. The
    /// line is the move, its answer and what might follow.
    Unproven(Vec<Point>),
}

/// A step towards the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// What the move does. A quiet one has no motive.
    Idea(Option<Motive>),
    /// The row that it is in.
    Row(u8),
    /// The move.
    Move(Point),
    /// The whole win.
    Line(Vec<Point>),
}

impl Attempt {
    /// A first look at the shipped puzzle with this number.
    pub fn new(number: usize) -> Option<Attempt> {
        Some(Attempt {
            number,
            moves: Vec::new(),
            moves_left: Some(Puzzle::numbered(number)?.length()),
            feedback: None,
            hints: 0,
            hinted_line: Vec::new(),
            is_helped: false,
        })
    }

    /// The puzzle's number.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &'static Puzzle {
        &Puzzle::all()[self.number - 1]
    }

    /// What it teaches, if it is in the course.
    pub fn lesson(&self) -> Option<Lesson> {
        Lesson::of(self.number)
    }

    /// The puzzle's position, and the right moves since.
    pub fn game(&self) -> Game {
        self.puzzle().game().with_moves(self.moves.iter().copied()).expect("an attempt's moves are checked")
    }

    /// That game's board. The lesson on the forbidden point shows it on O's turn too.
    pub fn diagram(&self) -> Diagram {
        let game = self.game();
        let diagram = Diagram::of(&Record::new(game.clone()));
        let shows_fouls = self.lesson() == Some(Lesson::ForbiddenBlock) && game.outcome().is_none();
        if shows_fouls { diagram.with_fouls_of(game.position()) } else { diagram }
    }

    /// The most moves that the win still needs, if that is known.
    pub fn moves_left(&self) -> Option<usize> {
        self.moves_left
    }

    /// What became of the latest move.
    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    /// How it has ended, once it is solved.
    pub fn result(&self) -> Option<PuzzleResult> {
        let result = if self.is_helped { PuzzleResult::Helped } else { PuzzleResult::Solved };
        self.game().outcome().map(|_| result)
    }

    /// The latest hint for the present move.
    pub fn hint(&self) -> Option<Hint> {
        let &point = self.hinted_line.first()?;
        Some(match self.hints {
            0 => return None,
            1 => Hint::Idea(Motive::of(self.game().position(), point)),
            2 => Hint::Row(point.row()),
            3 => Hint::Move(point),
            _ => Hint::Line(self.hinted_line.clone()),
        })
    }

    /// The move, while the latest hint names it.
    pub fn hinted_move(&self) -> Option<Point> {
        let Hint::Move(point) = self.hint()? else { return None };
        Some(point)
    }

    /// The moves that the board shows beyond the position: a refutation, or the answer.
    pub fn shown_line(&self) -> Option<Vec<Point>> {
        match (&self.feedback, self.hint()) {
            (Some(Feedback::Wrong(refutation)), _) => Some(refutation.line.clone()),
            (Some(Feedback::Unproven(line)), _) => Some(line.clone()),
            (_, Some(Hint::Line(line))) => Some(line),
            _ => None,
        }
    }

    /// The board with the [shown line](Self::shown_line) on it, as numbered stones.
    pub fn line_diagram(&self) -> Option<Diagram> {
        self.shown_line().map(|line| preview(self.game().position(), &line))
    }

    /// Takes the [shown line](Self::shown_line) off the board.
    pub fn hide_line(&mut self) {
        self.feedback.take_if(|feedback| !matches!(feedback, Feedback::Right { .. }));
        self.hints = self.hints.min(HINTS_BEFORE_LINE);
    }

    /// Goes back to the puzzle's position. Help that has been given still counts.
    pub fn restart(&mut self) {
        let is_helped = self.is_helped;
        if let Some(fresh) = Attempt::new(self.number) {
            *self = Attempt { is_helped, ..fresh };
        }
    }

    /// Gives the next hint, unless the puzzle is solved.
    pub fn ask_hint(&mut self, stop: &Stop) {
        if self.result().is_some() {
            return;
        }
        if self.hinted_line.is_empty() {
            self.hinted_line =
                self.rest_of_solution().map_or_else(|| winning_line(self.game(), stop), Vec::from);
        }
        self.feedback = None;
        self.hints = self.hints.saturating_add(1);
        self.is_helped = true;
    }

    /// Plays and answers `point` if it keeps a proven win, and otherwise says what is known against it.
    ///
    /// # Errors
    /// The rules refuse the move.
    pub fn play(&mut self, point: Point, stop: &Stop) -> Result<(), MoveError> {
        let mut game = self.game();
        game.play(point)?;
        if game.outcome().is_some_and(|outcome| outcome.winner().is_some()) {
            self.advance(&[point], Some(0), None);
            return Ok(());
        }
        let answered = match self.rest_of_solution() {
            _ if self.lesson().is_some() && self.puzzle().length() == 1 => Err(Feedback::NoFive(point)),
            Some([best, answer, rest @ ..]) if *best == point => Ok((*answer, Some(rest.len().div_ceil(2)))),
            _ => answer(&game, point, self.moves_left.map(|moves| moves.saturating_sub(1)), stop),
        };
        match answered {
            Ok((answer, moves_left)) => {
                let is_slower =
                    self.moves_left.is_some_and(|before| moves_left.is_none_or(|now| now >= before));
                self.advance(&[point, answer], moves_left, Some(Feedback::Right { answer, is_slower }));
            }
            Err(feedback) => {
                self.is_helped |= matches!(feedback, Feedback::Wrong(_) | Feedback::NoFive(_));
                self.feedback = Some(feedback);
                self.hints = self.hints.min(HINTS_BEFORE_LINE);
            }
        }
        Ok(())
    }

    fn advance(&mut self, moves: &[Point], moves_left: Option<usize>, feedback: Option<Feedback>) {
        self.moves.extend(moves);
        self.moves_left = moves_left;
        self.feedback = feedback;
        self.hints = 0;
        self.hinted_line.clear();
    }

    /// There is none once play has left it.
    fn rest_of_solution(&self) -> Option<&'static [Point]> {
        self.puzzle().solution().strip_prefix(self.moves.as_slice())
    }
}
