//! What helps a person to learn: the rules, the coach, the way back to a losing move, and the level to try next.

use std::collections::BTreeMap;

use board_core::{Point, Rules, Side};
use records::Record;
use serde::{Deserialize, Serialize};
use words::{Lang, Occupant, OpeningChoice, Passage, Worded, key};

use super::{
    Answer, Call,
    call::{field, later},
    picture::BoardPicture,
    reply,
};
use crate::{Coach, SecondGo, Suggestion, retry::Seeking, settings::Run};

/// A game, and the side of the person who asks.
#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct OwnGame {
    #[cfg_attr(feature = "ts", ts(type = "GameRecord"))]
    record: Record,
    #[cfg_attr(feature = "ts", ts(type = "Side"))]
    side: Side,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct Guide {
    title: String,
    has_cells: bool,
    passages: Vec<Passage>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct CoachView {
    threats: Vec<String>,
    #[cfg_attr(feature = "ts", ts(type = "Point[]"))]
    stones: Vec<Point>,
    #[cfg_attr(feature = "ts", ts(type = "Point[]"))]
    threatened: Vec<Point>,
    mistake: Option<String>,
    #[cfg_attr(feature = "ts", ts(type = "Point | null"))]
    mistaken: Option<Point>,
    #[cfg_attr(feature = "ts", ts(type = "Point | null"))]
    better: Option<Point>,
    line: Option<BoardPicture>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct RetryView {
    notice: String,
    /// The notice by language, since the page shows it until the next move.
    translations: BTreeMap<&'static str, String>,
    table: RetryTable,
}

/// What `/api/tables` takes to play again from before the losing move.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct RetryTable {
    #[cfg_attr(feature = "ts", ts(type = "GameRecord"))]
    record: Record,
    after: usize,
    x: String,
    o: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct LevelAdvice {
    suggestion: Option<SuggestionView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct SuggestionView {
    opponent: String,
    text: String,
    label: String,
}

pub fn rules(call: &Call) -> Answer {
    let (lang, wanted) = (call.lang, &call.parameters);
    let rules = wanted.board()?.rules(Rules::GOMOKU)?;
    let opening = field("opening", &wanted.opening, str::parse::<OpeningChoice>, key!("expects-opening"))?;
    let passages = lang.guide(rules, opening.unwrap_or_default());
    reply(Guide { title: lang.heading_of(rules), has_cells: BoardPicture::has_cells(rules), passages })
}

pub fn coach(call: &Call) -> Answer {
    let OwnGame { record, side } = call.json()?;
    let coach = Coach::start(record, side, &*call.host)?;
    later(move |&Call { lang, .. }| {
        coach.errand().check()?;
        reply(CoachView {
            threats: coach.threats(lang),
            stones: coach.threatening_stones(),
            threatened: coach.threatened_points(),
            mistake: coach.mistake(lang),
            mistaken: coach.mistaken_move(),
            better: coach.better_move(),
            line: coach.line().map(|line| BoardPicture::of(&line, lang)),
        })
    })
}

pub fn retry(call: &Call) -> Answer {
    let OwnGame { record, side } = call.json()?;
    let seeking = Seeking::start(record.clone(), side, &*call.host)?;
    later(move |call| {
        let SecondGo { record: earlier, notice } = seeking.second_go()?;
        let after = earlier.game.move_count();
        let [x, o] = earlier.players.map(|player| player.kind.unwrap_or_else(|| play::HUMAN.to_owned()));
        let translations =
            [Lang::EN, Lang::ZH].map(|lang| (lang.code(), notice.words(lang.for_page()))).into();
        reply(RetryView {
            notice: notice.words(call.lang),
            translations,
            table: RetryTable { record, after, x, o },
        })
    })
}

/// The body is a person's latest finished games, the oldest first.
pub fn level(call: &Call) -> Answer {
    let records: Vec<Record> = call.json()?;
    let view = |Suggestion { strength, text, label }| SuggestionView {
        opponent: Occupant::Minimax(strength).to_string(),
        text: text.words(call.lang),
        label: label.words(call.lang),
    };
    reply(LevelAdvice {
        suggestion: records.iter().fold(None, Run::after).and_then(Run::suggestion).map(view),
    })
}
