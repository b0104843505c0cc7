//! Which study belongs to a game, and what is to be said of it.

mod open_study;
mod subject;

use board_core::Game;
use records::Record;
use study::Study;
use words::{Message, message};

pub use self::{open_study::OpenStudy, subject::Subject};

/// What the reader was unsure of in a position that has just been pasted into `study`. It is told once.
pub(crate) fn paste_doubts(study: &mut Study) -> Vec<Message> {
    let mut record = Record::new(Game::new(study.session().tree().rules()));
    record.notes = study.take_doubts();
    let about_paste = |note| message!("in-file", file = message!("pasted-text"), cause = note);
    words::converting_notes(&record).into_iter().map(about_paste).collect()
}
