//! The `analyse` and `review` commands.

use std::{io, time::Duration};

use ai::Stop;
use frontend::{Lang, Record, tr};
use launch::Launcher;
use study::{GameReview, REVIEW_TIME, analyst};

use crate::dialogue::say;

const LINES: usize = 3;
const ANALYSIS_TIME: Duration = Duration::from_secs(2);

pub fn analyse(record: &Record, launcher: &Launcher) -> io::Result<()> {
    let time = launcher.options.time.unwrap_or(ANALYSIS_TIME);
    say(match study::best_lines(&record.game, &mut analyst(0), LINES, Some(time), &Stop::new(), &|_| {}) {
        Some(lines) => launcher.lang.analysis(record.game.position(), &lines),
        None => tr!(launcher.lang, "refused-game-over"),
    })
}

pub fn review(record: &Record, lang: Lang) -> io::Result<GameReview> {
    say(tr!(lang, "text-reviewing"))?;
    let review = quiet_review(record);
    say(lang.review(&review))?;
    Ok(review)
}

pub fn quiet_review(record: &Record) -> GameReview {
    GameReview::of(record, &mut analyst(0), REVIEW_TIME, &Stop::new(), &|_| {})
}
