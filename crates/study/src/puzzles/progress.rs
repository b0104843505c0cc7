//! Which puzzles have been done, and which should come next.

use std::{collections::HashMap, fmt};

use board_core::Rule;

use super::{Attempt, Lesson, Puzzle};

/// After the course, play begins at this grade.
const FIRST_GRADE: usize = 2;
/// This many solved without help lead to the next grade.
const SOLVED_FOR_A_GRADE: usize = 3;

/// How a go at a puzzle ended. A later one is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleResult {
    /// It was left unsolved.
    Skipped,
    /// It was solved after a hint or a wrong move.
    Helped,
    /// It was solved at the first try.
    Solved,
}

impl PuzzleResult {
    const ALL: [PuzzleResult; 3] = [PuzzleResult::Skipped, PuzzleResult::Helped, PuzzleResult::Solved];

    fn name(self) -> &'static str {
        match self {
            PuzzleResult::Skipped => "skipped",
            PuzzleResult::Helped => "helped",
            PuzzleResult::Solved => "solved",
        }
    }
}

/// A puzzle's number, and how a go at it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try(usize, PuzzleResult);

impl Try {
    /// How `attempt` counts if it is left now.
    pub fn of(attempt: &Attempt) -> Try {
        Try(attempt.number(), attempt.result().unwrap_or(PuzzleResult::Skipped))
    }

    fn read(line: &str) -> Option<Try> {
        let line = line.to_lowercase();
        let mut words = line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let number = words.next()?.parse().ok().filter(|&number| Puzzle::numbered(number).is_some())?;
        let name = words.next()?;
        Some(Try(number, PuzzleResult::ALL.into_iter().find(|result| result.name() == name)?))
    }
}

/// A line of the stored progress, such as `13 solved`.
impl fmt::Display for Try {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, self.1.name())
    }
}

/// Every go so far, in order. The grade follows from them, so nothing else is stored.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    tries: Vec<Try>,
}

impl Progress {
    /// From a line for each go. A damaged line costs only itself.
    pub fn of_text(text: &str) -> Progress {
        Progress { tries: text.split(['\n', '\r']).filter_map(Try::read).collect() }
    }

    /// Every go, the oldest first.
    pub fn tries(&self) -> &[Try] {
        &self.tries
    }

    /// Adds a go.
    pub fn add(&mut self, latest: Try) {
        self.tries.push(latest);
    }

    /// Each puzzle's best result.
    fn results(&self) -> HashMap<usize, PuzzleResult> {
        let mut results = HashMap::new();
        for &Try(number, result) in &self.tries {
            let best = results.entry(number).or_insert(result);
            *best = result.max(*best);
        }
        results
    }

    /// How many puzzles have been solved, with help or without.
    pub fn solved_count(&self) -> usize {
        self.results().values().filter(|&&result| result > PuzzleResult::Skipped).count()
    }

    /// The grade that fits. Only the first go at each puzzle after the course counts. A skip undoes a grade's
    /// worth of solving, and help undoes one puzzle's.
    pub fn grade(&self) -> usize {
        let most = Puzzle::GRADES * SOLVED_FOR_A_GRADE - 1;
        let mut points = (FIRST_GRADE - 1) * SOLVED_FOR_A_GRADE;
        let mut is_tried = vec![false; Puzzle::all().len() + 1];
        for &Try(number, result) in self.tries.iter().filter(|Try(number, _)| Lesson::of(*number).is_none()) {
            let is_too_easy = Puzzle::all()[number - 1].grade() <= points / SOLVED_FOR_A_GRADE;
            points = match result {
                _ if is_tried[number] => points,
                PuzzleResult::Solved if is_too_easy => points,
                PuzzleResult::Solved => most.min(points + 1),
                PuzzleResult::Helped => points.saturating_sub(1),
                PuzzleResult::Skipped => points.saturating_sub(SOLVED_FOR_A_GRADE),
            };
            is_tried[number] = true;
        }
        points / SOLVED_FOR_A_GRADE + 1
    }

    /// The first lesson that has not been tried, or else a new puzzle of the nearest grade, under the rule that
    /// was not played last. Once all have been tried, the unsolved come again, the oldest first.
    pub fn next(&self) -> Attempt {
        let results = self.results();
        let latest: HashMap<usize, usize> =
            self.tries.iter().zip(1..).map(|(go, time)| (go.0, time)).collect();
        let grade = self.grade();
        let last_rule: Option<Rule> = self.tries.last().map(|go| Puzzle::all()[go.0 - 1].rules().rule());
        let unfitness = |&(number, puzzle): &(usize, &Puzzle)| {
            let is_repeated_rule = Some(puzzle.rules().rule()) == last_rule;
            // The next grade up comes before the one below, which might never lead back up.
            let distance = 2 * puzzle.grade().abs_diff(grade) + usize::from(puzzle.grade() < grade);
            let misfit = Lesson::of(number).is_none().then_some((distance, is_repeated_rule));
            (results.get(&number), latest.get(&number), misfit)
        };
        let fittest = (1..).zip(Puzzle::all()).min_by_key(unfitness);
        fittest.and_then(|(number, _)| Attempt::new(number)).expect("there are shipped puzzles")
    }
}
