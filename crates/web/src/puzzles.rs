//! Puzzles. The page keeps its attempt between requests, and a visitor's page keeps the progress too.

use ai::Stop;
use axum::Json;
use board_core::{MoveError, Point};
use frontend::{Diagram, Failure, Lang, Record, tr};
use native::Effort;
use serde::Deserialize;
use serde_json::{Value, json};
use study::{Attempt, Progress, Puzzle, Try};

use crate::{
    call::{Answer, ApiError, Call, off_thread},
    picture::BoardPicture,
};

#[derive(Deserialize)]
struct Wish {
    /// The lines of progress that the page keeps.
    #[serde(default)]
    progress: String,
    attempt: Option<Attempt>,
    /// The puzzle to open where there is no attempt. Without it, the one that fits is opened.
    number: Option<usize>,
    command: Option<PuzzleCommand>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum PuzzleCommand {
    Play { point: Point },
    Hint,
    HideLine,
    Restart,
    Next,
}

pub async fn answer(call: Call) -> Answer {
    let (wish, lang) = (call.json::<Wish>()?, call.lang);
    let is_stored_here = call.is_owner && call.server.saves;
    let mut progress = off_thread(move || {
        let stored = is_stored_here.then(Progress::of_user).and_then(Result::ok);
        Ok(stored.unwrap_or_else(|| Progress::of_text(&wish.progress)))
    })
    .await?;
    let before = match (wish.attempt, wish.number) {
        (Some(attempt), _) => attempt,
        (None, Some(number)) => Attempt::new(number).ok_or_else(|| Failure::Usage(lang.no_such_puzzle()))?,
        (None, None) => progress.next(),
    };
    let mut attempt = after(before.clone(), wish.command, &call).await?;
    let goes_on = wish.command == Some(PuzzleCommand::Next);
    let has_ended = before.result().is_none() && (goes_on || attempt.result().is_some());
    let ended = has_ended.then(|| Try::of(&attempt));
    let (progress, stored) = off_thread(move || {
        let stored = ended.map_or(Ok(()), |ended| progress.add(ended));
        Ok((progress, stored))
    })
    .await?;
    if goes_on {
        attempt = progress.next();
    }
    let mut view = view_of(&attempt, &progress, lang);
    view["to_keep"] = json!(ended.filter(|_| !is_stored_here).map(|ended| ended.to_string()));
    view["warning"] = json!(stored.err().map(|error| lang.progress_unstored(&error)));
    Ok(Json(view))
}

async fn after(
    mut attempt: Attempt,
    command: Option<PuzzleCommand>,
    call: &Call,
) -> Result<Attempt, ApiError> {
    match command {
        Some(PuzzleCommand::Play { point }) => {
            return searched(attempt, call, move |attempt, stop| attempt.play(point, stop)).await;
        }
        Some(PuzzleCommand::Hint) => {
            let hint = |attempt: &mut Attempt, stop: &Stop| {
                attempt.ask_hint(stop);
                Ok(())
            };
            return searched(attempt, call, hint).await;
        }
        Some(PuzzleCommand::HideLine) => attempt.hide_line(),
        Some(PuzzleCommand::Restart) => attempt.restart(),
        Some(PuzzleCommand::Next) | None => {}
    }
    Ok(attempt)
}

async fn searched(
    mut attempt: Attempt,
    call: &Call,
    work: impl FnOnce(&mut Attempt, &Stop) -> Result<(), MoveError> + Send + 'static,
) -> Result<Attempt, ApiError> {
    call.check_uncontested(&Record::new(attempt.game()))?;
    let search = move |stop: &Stop| work(&mut attempt, stop).map(|()| attempt);
    let refusal = |error| Failure::Failed(tr!(call.lang, "sentence", text = call.lang.move_error(error)));
    Ok(call.think(&call.person(), Effort::Long, search).await?.map_err(refusal)?)
}

fn view_of(attempt: &Attempt, progress: &Progress, lang: Lang) -> Value {
    let record = Record::new(attempt.game());
    let line = attempt.line_diagram();
    let mut names = [tr!(lang, "name-you"), tr!(lang, "opponent-computer")];
    names.rotate_left(attempt.puzzle().side().index());
    json!({
        "names": names,
        "attempt": attempt,
        "number": attempt.number(),
        "count": Puzzle::all().len(),
        "shows_line": line.is_some(),
        "board": BoardPicture::of(&line.unwrap_or_else(|| Diagram::of(&record)), lang),
        "title": lang.puzzle_title(attempt),
        "rules": lang.rules(record.game.rules()),
        "lesson": lang.lesson(attempt),
        "task": lang.puzzle_task(attempt),
        "news": lang.puzzle_news(attempt),
        "hint": attempt.hinted_move(),
        "is_solved": attempt.result().is_some(),
        "progress": lang.puzzle_progress(progress),
    })
}
