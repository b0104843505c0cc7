//! The computer's work on a study. Long work comes in rounds, so that others get their turns between them.

use std::time::Duration;

use ai::{Choice, Score};
use board_core::{Game, Point, Position};
use records::NodeId;
use serde::{Deserialize, Serialize};
use study::{Cursor, Defence, DefenceMap, GameReview, ReviewPlan};
use words::{Lang, short_score, spaced};

use super::view::StudyReview;
use crate::{
    Failure, Job, advice,
    page::{Answer, Call, picture::BoardPicture, reply, review::ReviewView},
};

/// The first is brief. The last is the owner's alone.
const ROUNDS_MS: [u64; 5] = [40, 250, 1_000, 5_000, 20_000];
/// About half a second.
const MAP_ROUND_NODES: u64 = 500_000;
const VISITOR_PROOF_TIME: Duration = Duration::from_secs(5);
const OWNER_PROOF_TIME: Duration = Duration::from_secs(20);

/// What a request has beside its place.
#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct Round {
    #[serde(default)]
    round: usize,
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(type = "Opaque"))]
    map: DefenceMap,
}

/// What a request for a review has beside its place.
#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct ReviewWish {
    /// Whether a provisional result will do.
    #[serde(default)]
    is_first_look: bool,
    /// An earlier answer's provisional review, to add as it is.
    #[cfg_attr(feature = "ts", ts(type = "Opaque | null"))]
    found: Option<FoundReview>,
}

#[derive(Serialize, Deserialize)]
struct FoundReview {
    /// The last node of the reviewed line.
    end: NodeId,
    review: GameReview,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct Analysis {
    depth: u32,
    is_last: bool,
    lines: Vec<AnalysisLine>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct AnalysisLine {
    #[cfg_attr(feature = "ts", ts(type = "Point"))]
    point: Point,
    score: String,
    short_score: String,
    is_lost: bool,
    is_forced: bool,
    #[cfg_attr(feature = "ts", ts(type = "Point[]"))]
    moves: Vec<Point>,
    rest: String,
    board: BoardPicture,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct Defences {
    #[cfg_attr(feature = "ts", ts(as = "Vec<(String, Defence)>"))]
    moves: Vec<(Point, Defence)>,
    summary: String,
    is_last: bool,
    /// The page passes it back, until it is finished.
    #[cfg_attr(feature = "ts", ts(type = "Opaque"))]
    map: DefenceMap,
}

/// What has gone into the tree.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct Finding {
    cursor: Cursor,
    message: String,
}

/// It is only shown. The page passes `found` back if the review is stopped.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct FirstLook {
    provisional: StudyReview,
    #[cfg_attr(feature = "ts", ts(type = "Opaque"))]
    found: FoundReview,
}

fn game_at_cursor(call: &Call) -> Result<Game, Failure> {
    call.with_session(&call.json()?, |session| session.open_game())
}

pub fn analyse(call: &Call) -> Answer {
    let (game, Round { round, .. }) = (game_at_cursor(call)?, call.json()?);
    let last_round = ROUNDS_MS.len() - if call.caller.is_owner { 1 } else { 2 };
    let (time, position) = (Duration::from_millis(ROUNDS_MS[round.min(last_round)]), *game.position());
    call.think(Job::Analyse { game, time }, move |call, errand| {
        let lines = errand.lines();
        reply(Analysis {
            depth: lines.first().and_then(|best| best.depth).unwrap_or(0),
            is_last: round >= last_round || round > 0 && lines.iter().all(is_forced),
            lines: lines.iter().map(|choice| line_of(choice, &position, call.lang)).collect(),
        })
    })
}

fn is_forced(choice: &Choice) -> bool {
    matches!(choice.score, Some(Score::Win(_) | Score::Loss(_)))
}

fn line_of(choice: &Choice, position: &Position, lang: Lang) -> AnalysisLine {
    let moves = advice::expected_moves(choice);
    AnalysisLine {
        point: choice.point,
        score: lang.score(choice.score),
        short_score: short_score(choice.score),
        is_lost: choice.score.is_some_and(Score::is_loss),
        is_forced: is_forced(choice),
        rest: spaced(&moves[1..]),
        board: BoardPicture::of(&study::preview(position, &moves), lang),
        moves,
    }
}

pub fn defences(call: &Call) -> Answer {
    let (game, Round { map, .. }) = (game_at_cursor(call)?, call.json()?);
    call.think(Job::Defences { game, map, nodes: MAP_ROUND_NODES }, |call, errand| {
        let map = errand.map();
        reply(Defences {
            moves: map.moves().collect(),
            summary: call.lang.defences(&map),
            is_last: map.is_finished(),
            map,
        })
    })
}

pub fn prove(call: &Call) -> Answer {
    let game = game_at_cursor(call)?;
    let lang = call.lang.on(game.rules());
    let time = if call.caller.is_owner { OWNER_PROOF_TIME } else { VISITOR_PROOF_TIME };
    call.think(Job::Prove { game, time }, move |call, errand| {
        let proof = errand.proof()?;
        let cursor = call.with_session(&call.json()?, |session| {
            advice::add_proof(session, session.cursor().node, &proof, lang)?;
            Ok(session.cursor())
        })?;
        reply(Finding { cursor, message: lang.proof(&proof) })
    })
}

pub fn review(call: &Call) -> Answer {
    let ReviewWish { is_first_look, found } = call.json()?;
    if let Some(found) = found {
        return take_review(found, is_first_look, call);
    }
    let (end, record) = call.with_session(&call.json()?, |session| session.line_to_review())?;
    let plan = if is_first_look { ReviewPlan::FIRST_LOOK } else { ReviewPlan::WHOLE };
    call.think(Job::Review { record, plan }, move |call, errand| {
        take_review(FoundReview { end, review: errand.review()? }, is_first_look, call)
    })
}

fn take_review(found: FoundReview, is_first_look: bool, call: &Call) -> Answer {
    let place = call.json()?;
    if is_first_look && found.review.is_provisional {
        let nodes = call.with_session(&place, |session| session.reviewed_nodes(found.end, &found.review))?;
        let provisional =
            StudyReview { review: ReviewView::of(&found.review, call.lang), nodes, shown: None };
        return reply(FirstLook { provisional, found });
    }
    let cursor = call.with_session(&place, |session| {
        session.add_review(found.end, found.review, &call.lang)?;
        Ok(session.cursor())
    })?;
    reply(Finding { cursor, message: String::new() })
}
