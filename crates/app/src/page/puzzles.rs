//! Puzzles. The page keeps its attempt between requests, and the progress too where the home does not.

use board_core::Point;
use serde::{Deserialize, Serialize};
use study::{Attempt, Puzzle};
use words::{Lang, Worded, tr};

use super::{Answer, Call, call::later, picture::BoardPicture, reply};
use crate::{PuzzleCommand, Solving};

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, optional_fields = nullable))]
struct PuzzleWish {
    /// The lines of progress that the page keeps.
    #[serde(default)]
    progress: String,
    #[cfg_attr(feature = "ts", ts(type = "Opaque | null", optional))]
    attempt: Option<Attempt>,
    /// The puzzle to open where there is no attempt. Without it, the one that fits is opened.
    number: Option<usize>,
    command: Option<PuzzleCommand>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct PuzzleView {
    names: [String; 2],
    #[cfg_attr(feature = "ts", ts(type = "Opaque"))]
    attempt: Attempt,
    number: usize,
    count: usize,
    shows_line: bool,
    board: BoardPicture,
    title: String,
    rules: String,
    lesson: Option<String>,
    task: String,
    news: Option<String>,
    #[cfg_attr(feature = "ts", ts(type = "Point | null"))]
    hint: Option<Point>,
    is_solved: bool,
    progress: String,
    /// How many puzzles are solved.
    solved: usize,
    /// A line of progress for the page to keep.
    to_keep: Option<String>,
    warning: Option<String>,
}

pub fn answer(call: &Call) -> Answer {
    let PuzzleWish { progress, attempt, number, command } = call.json()?;
    let mut solving = Solving::resume(attempt, number, &progress, call.host.clone())?;
    if let Some(command) = command {
        solving.obey(command)?;
    }
    if solving.errand().is_none() {
        return reply(view_of(solving, call.lang));
    }
    later(move |call| {
        solving.catch_up()?;
        reply(view_of(solving, call.lang))
    })
}

fn view_of(mut solving: Solving, lang: Lang) -> PuzzleView {
    let warning = solving.take_warning().map(|warning| warning.words(lang));
    let attempt = solving.attempt();
    let line = attempt.line_diagram();
    let mut names = [tr!(lang, "name-you"), tr!(lang, "opponent-computer")];
    names.rotate_left(attempt.puzzle().side().index());
    PuzzleView {
        names,
        attempt: attempt.clone(),
        number: attempt.number(),
        count: Puzzle::all().len(),
        shows_line: line.is_some(),
        board: BoardPicture::of(&line.unwrap_or_else(|| solving.diagram()), lang),
        title: lang.puzzle_title(attempt),
        rules: lang.rules(attempt.puzzle().rules()),
        lesson: lang.lesson(attempt),
        task: lang.puzzle_task(attempt),
        news: lang.puzzle_news(attempt),
        hint: attempt.hinted_move(),
        is_solved: solving.is_solved(),
        progress: lang.puzzle_progress(solving.progress()),
        solved: solving.progress().solved_count(),
        to_keep: solving.line_to_keep(),
        warning,
    }
}
