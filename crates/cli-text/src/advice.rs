//! Telling what the computer finds: an analysis, a review, the defences and the coach's remarks.

use std::{io, time::Duration};

use app::{Coach, Defence, Errand, Failure, ReviewProgress};
use board_core::Position;
use native::Launcher;
use words::{Lang, key, spaced, tr};

use crate::dialogue::{Dialogue, say};

const ANALYSIS_TIME: Duration = Duration::from_secs(2);

pub fn analysis_time(launcher: &Launcher) -> Duration {
    launcher.options.time.unwrap_or(ANALYSIS_TIME)
}

pub fn tell_analysis(
    analysis: &Errand,
    position: &Position,
    dialogue: &Dialogue,
    lang: Lang,
) -> io::Result<()> {
    dialogue.waiter.wait_for(analysis);
    let lines = analysis.lines();
    say(if lines.is_empty() {
        tr!(lang, "refused-game-over")
    } else {
        terminal::analysis_text(position, &lines, lang)
    })
}

pub fn tell_review(review: &Errand, dialogue: &Dialogue, lang: Lang) -> Result<(), Failure> {
    say(tr!(lang, "text-reviewing"))?;
    let mut is_first_look_told = false;
    dialogue.waiter.watch(review, || {
        if let Some(progress @ ReviewProgress::Checking(_)) =
            review.review_progress().filter(|_| !is_first_look_told)
        {
            is_first_look_told = true;
            // If the output has failed, the whole review reports that.
            let _ = say(format!("{}\n", terminal::progress_text(&progress, lang)));
        }
    });
    Ok(say(terminal::review_text(&review.review()?, lang))?)
}

/// The moves are listed only if some lose.
pub fn tell_defences(mapping: &Errand, dialogue: &Dialogue, lang: Lang) -> io::Result<()> {
    say(tr!(lang, "text-mapping"))?;
    dialogue.waiter.watch(mapping, || {});
    let map = mapping.map();
    let points = |wanted| {
        Vec::from_iter(map.moves().filter(|&(_, defence)| defence == wanted).map(|(point, _)| point))
    };
    say(lang.defence_counts(&map))?;
    for (defence, heading) in
        [(Defence::Holds, key!("text-unrefuted")), (Defence::Unsure, key!("text-unsettled"))]
    {
        if !points(defence).is_empty() && !points(Defence::Loses).is_empty() {
            say(tr!(lang, heading, list = spaced(&points(defence))))?;
        }
    }
    Ok(())
}

pub fn tell_remarks(coach: &Coach, dialogue: &Dialogue, lang: Lang) -> io::Result<()> {
    dialogue.waiter.wait_for(coach.errand());
    let mistake = coach.mistake(lang);
    for text in mistake.iter().chain(&coach.threats(lang)) {
        say(tr!(lang, "coach-says", text = text))?;
    }
    mistake.iter().try_for_each(|_| say(tr!(lang, "text-take-back")))
}
