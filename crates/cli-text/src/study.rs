//! The `analyse` and `review` commands.

use std::{io, time::Duration};

use ai::{Limits, Request, Stop};
use frontend::{GameReview, Lang, Launcher, REVIEW_TIME, Record, analyst, tr};

use crate::dialogue::say;

const LINES: usize = 3;
const ANALYSIS_TIME: Duration = Duration::from_secs(2);

pub fn analyse(record: &Record, launcher: &Launcher) -> io::Result<()> {
    let (lang, limits) =
        (launcher.lang, Limits::NONE.with_time(launcher.options.time.unwrap_or(ANALYSIS_TIME)));
    say(match analyst(0).analyse(&Request::new(&record.game).with_limits(limits), LINES, &|_| {}) {
        Ok(lines) => lang.analysis(record.game.position(), &lines),
        Err(_) => tr!(lang, "refused-game-over"),
    })
}

pub fn review(record: &Record, lang: Lang) -> io::Result<()> {
    say(tr!(lang, "text-reviewing"))?;
    say(GameReview::of(record, &mut analyst(0), REVIEW_TIME, &Stop::new(), &|_| {}).text(lang))
}
