//! What helps a person to learn: the rules, the coach, the way back to a losing move, and the level to try next.

use axum::Json;
use board_core::{Rules, Side};
use frontend::{
    BoardOptions, Failure, OpeningChoice, Passage, Record, Sketch, key, parse_number, parse_size, tr,
};
use native::Effort;
use native::Run;
use serde::Deserialize;
use serde_json::{Value, json};
use study::{Advice, Retry};

use crate::{
    call::{Answer, Call, field},
    picture::BoardPicture,
    review,
};

/// A game, and the side of the person who asks.
#[derive(Deserialize)]
struct OwnGame {
    record: Record,
    side: Side,
}

pub fn rules(call: &Call) -> Answer {
    let (lang, wanted) = (call.lang, &call.parameters);
    let board = BoardOptions {
        game: None,
        size: field("size", &wanted.size, parse_size, key!("expects-size"), lang)?,
        k: field("k", &wanted.k, parse_number, key!("expects-k"), lang)?,
        rule: wanted.rule,
    };
    let rules = board.rules(Rules::GOMOKU, lang)?;
    let opening =
        field("opening", &wanted.opening, str::parse::<OpeningChoice>, key!("expects-opening"), lang)?;
    let sketch = |sketch: &Sketch| json!({ "caption": sketch.caption, "rows": sketch.rows });
    let passage = |passage: &Passage| json!({ "text": passage.text, "sketches": Vec::from_iter(passage.sketches.iter().map(sketch)) });
    Ok(Json(json!({
        "title": lang.rules(rules),
        "has_cells": BoardPicture::has_cells(rules),
        "passages": Vec::from_iter(lang.guide(rules, opening.unwrap_or_default()).iter().map(passage)),
    })))
}

pub async fn coach(call: Call) -> Answer {
    let (OwnGame { record, side }, lang) = (call.json()?, call.lang);
    // The coach judges the person's last move too, and so the two positions before this one.
    for taken_back in 0..=2 {
        call.check_uncontested(&record.after(record.game.move_count().saturating_sub(taken_back)))?;
    }
    let position = *record.game.position();
    let advice =
        call.think(&call.person(), Effort::Long, move |stop| Advice::of(&record, side, stop)).await?;
    Ok(Json(json!({
        "threats": lang.threats(&advice, &position),
        "stones": advice.threatening_stones(),
        "mistake": lang.mistake(&advice),
        "line": advice.line().map(|line| BoardPicture::of(&line, lang)),
    })))
}

/// The answer's `table` is what `/api/tables` takes to play again from before the losing move.
pub async fn retry(call: Call) -> Answer {
    let (OwnGame { record, side }, lang) = (call.json()?, call.lang);
    let review = review::of(record.clone(), &call).await?;
    let retry =
        Retry::of(&record, &review, side).ok_or_else(|| Failure::Failed(tr!(lang, "refused-undo")))?;
    let [x, o] = record.after(retry.index).players.map(|player| player.kind);
    Ok(Json(json!({
        "notice": lang.retry_notice(&record, &retry),
        "table": { "record": record, "after": retry.index, "x": x, "o": o },
    })))
}

/// The body is a person's latest finished games, the oldest first.
pub fn level(call: &Call) -> Answer {
    let records: Vec<Record> = call.json()?;
    let suggestion = records.iter().fold(None, Run::after).and_then(|run| run.suggestion(call.lang));
    let in_words = |suggestion: native::Suggestion| -> Value {
        let opponent = frontend::Occupant::Minimax(suggestion.strength).to_string();
        json!({ "opponent": opponent, "text": suggestion.text, "label": suggestion.label })
    };
    Ok(Json(json!({ "suggestion": suggestion.map(in_words) })))
}
