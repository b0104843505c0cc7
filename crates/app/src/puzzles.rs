//! Solving puzzles, one after another.

use std::sync::Arc;

use board_core::Point;
use records::Diagram;
use serde::Deserialize;
use study::{Attempt, Progress, Puzzle, Try};
use words::{Message, message};

use crate::{
    Errand, Failure, Host, Job,
    host::{Found, allow_advice},
};

/// What a person asks of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PuzzleCommand {
    /// Try a move.
    Play {
        /// Where.
        #[cfg_attr(feature = "ts", ts(type = "Point"))]
        point: Point,
    },
    /// Give the next hint.
    Hint,
    /// Take a refutation or the answer off the board.
    HideLine,
    /// Go back to the puzzle's position.
    Restart,
    /// Go on to the puzzle that fits. One that is left unsolved counts as skipped.
    Next,
    /// Go to another puzzle. The one that is left does not count.
    Open {
        /// From 1.
        number: usize,
    },
}

/// A person at the puzzles.
pub struct Solving {
    host: Arc<dyn Host>,
    attempt: Attempt,
    progress: Progress,
    /// The judging of a move, or the search for a hint.
    errand: Option<Errand>,
    is_storing: bool,
    /// The latest go that has ended, if the home does not hold it.
    unstored: Option<Try>,
    warning: Option<Message>,
}

fn numbered(number: usize) -> Result<Attempt, Failure> {
    Attempt::new(number)
        .ok_or_else(|| Failure::Usage(message!("puzzle-unknown", total = Puzzle::all().len())))
}

impl Solving {
    /// Begins with the puzzle with this number, or else the one that fits.
    pub fn open(number: Option<usize>, host: Arc<dyn Host>) -> Result<Solving, Failure> {
        let solving = Solving::resume(None, number, "", host)?;
        allow_advice(&*solving.host, solving.attempt.game().position())?;
        Ok(solving)
    }

    /// For a page, which keeps its attempt between requests. It `keeps` lines of progress if the home does not.
    pub(crate) fn resume(
        attempt: Option<Attempt>,
        number: Option<usize>,
        keeps: &str,
        host: Arc<dyn Host>,
    ) -> Result<Solving, Failure> {
        let is_storing = host.home().saves();
        let unstored = if is_storing { "" } else { keeps };
        let progress = Progress::of_text(&format!("{}\n{unstored}", host.home().progress()));
        let attempt = match (attempt, number) {
            (Some(attempt), _) => attempt,
            (None, Some(number)) => numbered(number)?,
            (None, None) => progress.next(),
        };
        Ok(Solving { host, attempt, progress, errand: None, is_storing, unstored: None, warning: None })
    }

    /// How the puzzle stands.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Every go so far.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether the puzzle is solved.
    pub fn is_solved(&self) -> bool {
        self.attempt.result().is_some()
    }

    /// The position, without any line that is being shown.
    pub fn diagram(&self) -> Diagram {
        self.attempt.diagram()
    }

    /// The thinking that a move or a hint waits for.
    pub fn errand(&self) -> Option<&Errand> {
        self.errand.as_ref()
    }

    /// A move or a hint takes effect once its [errand](Self::errand) has ended, and is ignored during another's.
    pub fn obey(&mut self, command: PuzzleCommand) -> Result<(), Failure> {
        let attempt = self.attempt.clone();
        match command {
            PuzzleCommand::Play { .. } | PuzzleCommand::Hint if self.errand.is_some() => {}
            PuzzleCommand::Play { point } => self.start(Job::Judge { attempt, point })?,
            PuzzleCommand::Hint => self.start(Job::Hint { attempt })?,
            PuzzleCommand::HideLine => self.attempt.hide_line(),
            PuzzleCommand::Restart => {
                self.errand = None;
                self.attempt.restart();
            }
            PuzzleCommand::Next => {
                if !self.is_solved() {
                    self.count_attempt();
                }
                self.turn_to(self.progress.next());
            }
            PuzzleCommand::Open { number } => self.turn_to(numbered(number)?),
        }
        Ok(())
    }

    fn start(&mut self, job: Job) -> Result<(), Failure> {
        self.errand = Some(Errand::start(job, &*self.host)?);
        Ok(())
    }

    fn turn_to(&mut self, attempt: Attempt) {
        self.errand = None;
        self.attempt = attempt;
    }

    /// Takes the result of an errand that has ended. Returns whether there was one.
    pub fn catch_up(&mut self) -> Result<bool, Failure> {
        let Some(errand) = self.errand.take_if(|errand| errand.has_ended()) else { return Ok(false) };
        let Some(Found::Attempt(judged)) = errand.latest() else { return Err(Failure::of_search()) };
        let was_solved = self.is_solved();
        self.attempt = judged.map_err(|error| Failure::Refused(message!("sentence", text = error)))?;
        if self.is_solved() && !was_solved {
            self.count_attempt();
        }
        Ok(true)
    }

    /// It counts even if it cannot be stored.
    fn count_attempt(&mut self) {
        let ended = Try::of(&self.attempt);
        self.progress.add(ended);
        if !self.is_storing {
            self.unstored = Some(ended);
            return;
        }
        match self.host.home().add_try(ended) {
            Ok(with_others) => self.progress = with_others,
            Err(error) => {
                self.is_storing = false;
                self.warning = Some(message!("puzzle-unstored", cause = error));
            }
        }
    }

    /// That progress cannot be stored. It is told once.
    pub fn take_warning(&mut self) -> Option<Message> {
        self.warning.take()
    }

    /// The line of progress for a page to keep.
    pub(crate) fn line_to_keep(&self) -> Option<String> {
        self.unstored.map(|ended| ended.to_string())
    }
}
