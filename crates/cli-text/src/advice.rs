//! The `analyse` and `review` commands.

use std::{
    io, process,
    sync::{Mutex, Once, PoisonError},
    time::Duration,
};

use ai::Stop;
use frontend::{Lang, Record, tr};
use native::Launcher;
use study::{GameReview, ReviewPlan, ReviewProgress, analyst};

use crate::dialogue::say;

const LINES: usize = 3;
const ANALYSIS_TIME: Duration = Duration::from_secs(2);
/// What a shell reports of a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

pub fn analyse(record: &Record, launcher: &Launcher) -> io::Result<()> {
    let time = launcher.options.time.unwrap_or(ANALYSIS_TIME);
    say(match study::best_lines(&record.game, &mut analyst(0), LINES, Some(time), &Stop::new(), &|_| {}) {
        Some(lines) => launcher.lang.analysis(record.game.position(), &lines),
        None => tr!(launcher.lang, "refused-game-over"),
    })
}

pub fn review(record: &Record, lang: Lang) -> io::Result<GameReview> {
    say(tr!(lang, "text-reviewing"))?;
    let report = |progress| {
        if matches!(progress, ReviewProgress::Checking(_)) {
            // If the output has failed, the whole review reports that.
            let _ = say(format!("{}\n", lang.review_progress(&progress)));
        }
    };
    let review = until_interrupted(|stop| GameReview::of(record, ReviewPlan::WHOLE, stop, &report));
    say(lang.review(&review))?;
    Ok(review)
}

/// As much of a review as trying again needs.
pub fn quiet_review(record: &Record) -> GameReview {
    GameReview::of(record, ReviewPlan::LOSING_MOVE, &Stop::new(), &|_| {})
}

/// Ctrl-C stops `work`. At any other time it ends the program.
fn until_interrupted<T>(work: impl FnOnce(&Stop) -> T) -> T {
    static RUNNING: Mutex<Option<Stop>> = Mutex::new(None);
    static HANDLER: Once = Once::new();
    let running = || RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    let interrupt = move || match running().take() {
        Some(stop) => stop.raise(),
        None => process::exit(INTERRUPTED),
    };
    HANDLER.call_once(|| ctrlc::set_handler(interrupt).unwrap_or_else(frontend::warn));
    let stop = Stop::new();
    *running() = Some(stop.clone());
    let result = work(&stop);
    *running() = None;
    result
}
