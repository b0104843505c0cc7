//! The computer's work on a study. Each request is one job in the shared pool, and stops when its page goes
//! away. Long work comes in rounds, so that others get their turns between them.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use ai::{Choice, Minimax, Score};
use axum::Json;
use board_core::Game;
use frontend::{Lang, Record, short_score, spaced};
use native::Effort;
use records::NodeId;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use study::{DefenceMap, GameReview, Proof, ReviewPlan, Session, StudyError};

use super::Place;
use crate::{
    call::{Answer, ApiError, Call, off_thread},
    picture::BoardPicture,
    review,
};

const LINES: usize = 3;
/// The first is brief. The last is the owner's alone.
const ROUNDS_MS: [u64; 5] = [40, 250, 1_000, 5_000, 20_000];
const MAP_ROUND: Duration = Duration::from_millis(500);
const VISITOR_PROOF_TIME: Duration = Duration::from_secs(5);
const OWNER_PROOF_TIME: Duration = Duration::from_secs(20);

/// What a request has beside its place.
#[derive(Deserialize)]
struct Round {
    #[serde(default)]
    round: usize,
    #[serde(default)]
    map: DefenceMap,
}

/// What a request for a review has beside its place.
#[derive(Deserialize)]
struct ReviewWish {
    /// Whether a provisional result will do.
    #[serde(default)]
    is_first_look: bool,
    /// An earlier answer's provisional review, to add as it is.
    found: Option<Found>,
}

#[derive(Serialize, Deserialize)]
struct Found {
    /// The last node of the reviewed line.
    end: NodeId,
    review: GameReview,
}

/// A study may be locked or on disk, so it is used off the sockets' thread.
async fn with_session<T: Send + 'static>(
    call: &Arc<Call>,
    work: impl FnOnce(&mut Session) -> Result<T, StudyError> + Send + 'static,
) -> Result<T, ApiError> {
    let call = call.clone();
    off_thread(move || call.with_session(&call.json::<Place>()?, work)).await
}

/// The game at the cursor, if the computer may give its opinion of it.
async fn game_of(call: &Arc<Call>) -> Result<Game, ApiError> {
    let game = with_session(call, |session| session.open_game()).await?;
    call.check_uncontested(&Record::new(game.clone()))?;
    Ok(game)
}

pub async fn analyse(call: Call) -> Answer {
    let call = Arc::new(call);
    let (game, Round { round, .. }) = (game_of(&call).await?, call.json()?);
    let last_round = ROUNDS_MS.len() - if call.is_owner { 1 } else { 2 };
    let (time, position) = (Duration::from_millis(ROUNDS_MS[round.min(last_round)]), *game.position());
    let effort = if round == 0 { Effort::Brief } else { Effort::Long };
    let search =
        move |stop: &_| study::best_lines(&game, &mut Minimax::new(0), LINES, Some(time), stop, &|_| {});
    let lines = call.think(&call.person(), effort, search).await?.unwrap_or_default();
    Ok(Json(json!({
        "depth": lines.first().and_then(|best| best.depth).unwrap_or(0),
        "is_last": round >= last_round || round > 0 && lines.iter().all(is_forced),
        "lines": Vec::from_iter(lines.iter().map(|choice| line_of(choice, &position, call.lang))),
    })))
}

fn is_forced(choice: &Choice) -> bool {
    matches!(choice.score, Some(Score::Win(_) | Score::Loss(_)))
}

fn line_of(choice: &Choice, position: &board_core::Position, lang: Lang) -> Value {
    let moves = if choice.line.is_empty() { &[choice.point][..] } else { &choice.line };
    json!({
        "point": choice.point,
        "score": lang.score(choice.score),
        "short_score": short_score(choice.score),
        "is_lost": choice.score.is_some_and(Score::is_loss),
        "is_forced": is_forced(choice),
        "moves": moves,
        "rest": spaced(&moves[1..]),
        "board": BoardPicture::of(&study::preview(position, moves), lang),
    })
}

/// The page passes each answer's `map` back, until it is finished.
pub async fn defences(call: Call) -> Answer {
    let call = Arc::new(call);
    let (game, Round { mut map, .. }) = (game_of(&call).await?, call.json()?);
    let advance = move |stop: &_| {
        let (started, mut engine) = (Instant::now(), Minimax::new(0));
        while map.advance(&game, &mut engine, stop) && started.elapsed() < MAP_ROUND {}
        map
    };
    let map = call.think(&call.person(), Effort::Long, advance).await?;
    Ok(Json(json!({
        "moves": Vec::from_iter(map.moves()),
        "summary": call.lang.defences(&map),
        "is_last": map.is_finished(),
        "map": map,
    })))
}

pub async fn prove(call: Call) -> Answer {
    let call = Arc::new(call);
    let game = game_of(&call).await?;
    let lang = call.lang.on(game.rules());
    let time = if call.is_owner { OWNER_PROOF_TIME } else { VISITOR_PROOF_TIME };
    let proof = call.think(&call.person(), Effort::Long, move |stop| Proof::of(&game, time, stop)).await?;
    let message = lang.proof(&proof);
    let add = move |session: &mut Session| {
        if proof.value.is_some() {
            session.add_proof(session.cursor().node, &proof, &lang.proof(&proof))?;
        }
        Ok(session.cursor())
    };
    Ok(Json(json!({ "cursor": with_session(&call, add).await?, "message": message })))
}

/// A first look that is provisional is only shown. The page passes its `found` back if the review is stopped.
pub async fn review(call: Call) -> Answer {
    let (lang, call) = (call.lang, Arc::new(call));
    let ReviewWish { is_first_look, found } = call.json()?;
    let found = match found {
        Some(found) => found,
        None => {
            let (end, record) = with_session(&call, |session| session.line_to_review()).await?;
            let plan = if is_first_look { ReviewPlan::FIRST_LOOK } else { ReviewPlan::WHOLE };
            Found { end, review: review::by_plan(record, plan, &call).await? }
        }
    };
    let answer = move |session: &mut Session| {
        if is_first_look && found.review.is_provisional {
            let mut shown = review::in_words(&found.review, lang);
            shown["nodes"] = json!(session.reviewed_nodes(found.end, &found.review)?);
            return Ok(json!({ "provisional": shown, "found": found }));
        }
        session.add_review(found.end, found.review, &lang)?;
        Ok(json!({ "cursor": session.cursor(), "message": "" }))
    };
    Ok(Json(with_session(&call, answer).await?))
}
