//! The commands that lead away from a game or from the menu: to a file, a stored game, a study or the puzzles.

use app::{Document, Failure, Opening, PlayOn, Seats, Sitting, Subject};
use native::Launcher;
use terminal::Detour;
use words::message;

use crate::{dialogue::Dialogue, files, paste, puzzles, reading};

/// How a detour has ended.
pub enum Ending {
    /// It has only printed something.
    Told,
    /// The user is back from a study or the puzzles.
    Back,
    PlayOn(Box<PlayOn>),
}

/// `sitting` is the table that the user is at, if any. Its game waits meanwhile, but its clock does not.
pub fn take(
    detour: Detour,
    sitting: Option<&Sitting>,
    launcher: &Launcher,
    dialogue: &mut Dialogue,
) -> Result<Ending, Failure> {
    let (lang, must_stay) = (launcher.lang(), sitting.is_some_and(Sitting::is_shared));
    let check_leaving =
        || if must_stay { Err(Failure::Refused(message!("text-stay-at-table"))) } else { Ok(()) };
    let play_on = |origin: Option<Document>| {
        let seats =
            sitting.map_or(Seats::Kept, |sitting| Seats::AsIn(Box::new(sitting.snapshot().record.clone())));
        origin.map_or(Ending::Told, |origin| Ending::PlayOn(Box::new(PlayOn { origin, seats })))
    };
    Ok(match detour {
        Detour::Load(path, number) => {
            check_leaving()?;
            play_on(files::load(files::open(&path, launcher, dialogue)?, number, lang)?)
        }
        // The text is read even where it cannot be opened, so that none of it is played.
        Detour::Paste(first_line) => {
            let text = paste::read(&first_line, dialogue, lang)?;
            let file = paste::open(&text, launcher, dialogue)?;
            check_leaving()?;
            play_on(files::load(file, None, lang)?)
        }
        Detour::History(number) => {
            number.map_or(Ok(()), |_| check_leaving())?;
            play_on(files::history(number, launcher)?)
        }
        Detour::Study(file) => {
            let opening = match (file, sitting) {
                (Some((path, number)), _) => files::find_study(&path, number, launcher, dialogue)?,
                (None, Some(sitting)) => Some(Opening::of(sitting.document())),
                (None, None) => Some(Opening::of(Subject::Blank(launcher.settings().rules(), None))),
            };
            let Some(opening) = opening else { return Ok(Ending::Told) };
            reading::run(&opening, must_stay, launcher, dialogue)?
                .map_or(Ending::Back, |wish| Ending::PlayOn(Box::new(wish)))
        }
        Detour::Delete(number) => files::delete_study(number, launcher, dialogue).map(|()| Ending::Told)?,
        Detour::Puzzle(number) => {
            puzzles::run(launcher.open_puzzles(number)?, launcher, dialogue).map(|()| Ending::Back)?
        }
    })
}
