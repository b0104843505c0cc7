//! The puzzles, in a player's words.

use study::{Attempt, Feedback, Hint, Lesson, Progress, Puzzle, PuzzleResult};

use crate::{Lang, MessageKey, key, spaced, tr};

/// Its name, and what it teaches.
fn words_of(lesson: Lesson) -> (MessageKey, MessageKey) {
    match lesson {
        Lesson::Five => (key!("lesson-five"), key!("lesson-five-text")),
        Lesson::Diagonal => (key!("lesson-diagonal"), key!("lesson-diagonal-text")),
        Lesson::BrokenFour => (key!("lesson-broken-four"), key!("lesson-broken-four-text")),
        Lesson::OpenThree => (key!("lesson-open-three"), key!("lesson-open-three-text")),
        Lesson::BrokenThree => (key!("lesson-broken-three"), key!("lesson-broken-three-text")),
        Lesson::DoubleFour => (key!("lesson-double-four"), key!("lesson-double-four-text")),
        Lesson::FourThree => (key!("lesson-four-three"), key!("lesson-four-three-text")),
        Lesson::DoubleThree => (key!("lesson-double-three"), key!("lesson-double-three-text")),
        Lesson::ChainOfFours => (key!("lesson-fours"), key!("lesson-fours-text")),
        Lesson::ChainOfThreats => (key!("lesson-threats"), key!("lesson-threats-text")),
        Lesson::ForbiddenBlock => (key!("lesson-forbidden"), key!("lesson-forbidden-text")),
        Lesson::QuietMove => (key!("lesson-quiet"), key!("lesson-quiet-text")),
    }
}

impl Lang {
    /// Its number and grade, or its place in the course and its lesson's name.
    pub fn puzzle_title(self, attempt: &Attempt) -> String {
        let number = attempt.number();
        match attempt.lesson() {
            Some(lesson) => {
                let name = tr!(self, words_of(lesson).0);
                tr!(self, "puzzle-lesson", number = number, total = Lesson::ALL.len(), name = name)
            }
            None => {
                let grade = attempt.puzzle().grade();
                tr!(self, "puzzle-title", number = number, grade = grade, total = Puzzle::GRADES)
            }
        }
    }

    /// What it teaches, if it is in the course.
    pub fn lesson(self, attempt: &Attempt) -> Option<String> {
        Some(tr!(self, words_of(attempt.lesson()?).1))
    }

    /// What is to be done now, or that it is done.
    pub fn puzzle_task(self, attempt: &Attempt) -> String {
        let side = attempt.puzzle().side();
        match (attempt.result(), attempt.moves_left()) {
            (Some(PuzzleResult::Solved), _) => tr!(self, "puzzle-solved"),
            (Some(_), _) => tr!(self, "puzzle-solved-with-help"),
            (None, Some(count)) => tr!(self, "puzzle-task", side = side, count = count),
            (None, None) => tr!(self, "puzzle-task-unbounded", side = side),
        }
    }

    /// What became of the latest move, or else the latest hint.
    pub fn puzzle_news(self, attempt: &Attempt) -> Option<String> {
        let other = attempt.puzzle().side().opponent();
        Some(match attempt.feedback() {
            Some(&Feedback::Right { answer, is_slower }) => {
                let key = if is_slower { key!("puzzle-right-but-slower") } else { key!("puzzle-right") };
                tr!(self, key, other = other, point = answer)
            }
            Some(Feedback::Wrong(refutation)) => {
                let (point, rest) = refutation.line.split_first()?;
                let key = if refutation.loses { key!("puzzle-loses") } else { key!("puzzle-wrong") };
                let count = attempt.moves_left().unwrap_or_default();
                tr!(self, key, point = point, other = other, line = spaced(rest), count = count)
            }
            Some(Feedback::NoFive(point)) => tr!(self, "puzzle-no-five", point = point),
            Some(Feedback::Unproven(line)) => {
                let (point, rest) = line.split_first()?;
                tr!(self, "puzzle-unproven", point = point, other = other, line = spaced(rest))
            }
            None => self.puzzle_hint(attempt)?,
        })
    }

    fn puzzle_hint(self, attempt: &Attempt) -> Option<String> {
        Some(match attempt.hint()? {
            Hint::Idea(Some(motive)) => {
                tr!(self, "puzzle-hint-idea", motive = self.named_motive(motive, attempt.game().position()))
            }
            Hint::Idea(None) => tr!(self, "puzzle-hint-quiet"),
            Hint::Row(row) => tr!(self, "puzzle-hint-row", row = row),
            Hint::Move(point) => tr!(self, "puzzle-hint-move", point = point),
            Hint::Line(line) => tr!(self, "puzzle-hint-line", line = spaced(&line)),
        })
    }

    /// How many are solved, and the grade that has been reached.
    pub fn puzzle_progress(self, progress: &Progress) -> String {
        let total = Puzzle::all().len();
        tr!(
            self,
            "puzzle-progress",
            solved = progress.solved_count(),
            total = total,
            grade = progress.grade()
        )
    }
}
