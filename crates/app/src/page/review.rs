//! The review of a game.

use std::collections::BTreeMap;

use board_core::Point;
use serde::Serialize;
use study::{GameReview, Remark};
use words::Lang;

use super::{Answer, Call, call::later, reply};

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ReviewView {
    moves: Vec<RemarkView>,
    /// From 1.
    losing_move: Option<usize>,
    conclusion: String,
    provisional: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct RemarkView {
    /// X's.
    chance: Option<f64>,
    #[cfg_attr(feature = "ts", ts(type = "Point | null"))]
    better: Option<Point>,
    comment: Option<String>,
}

/// A review takes seconds, so the caller gets it in every language at once.
#[derive(Serialize)]
struct TranslatedReview {
    #[serde(flatten)]
    review: ReviewView,
    translations: BTreeMap<&'static str, ReviewView>,
}

pub fn answer(call: &Call) -> Answer {
    let errand = crate::review(call.json()?, &*call.host)?;
    later(move |call| {
        let review = errand.review()?;
        let translations =
            [Lang::EN, Lang::ZH].map(|lang| (lang.code(), ReviewView::of(&review, lang.for_page())));
        reply(TranslatedReview {
            review: ReviewView::of(&review, call.lang),
            translations: translations.into(),
        })
    })
}

impl ReviewView {
    pub fn of(review: &GameReview, lang: Lang) -> ReviewView {
        let remark = |remark: &Remark| RemarkView {
            chance: remark.chance_of_x().map(f64::from),
            better: remark.better,
            comment: lang.comment(remark),
        };
        ReviewView {
            moves: review.remarks.iter().map(remark).collect(),
            losing_move: review.losing_move.map(|index| index + 1),
            conclusion: lang.conclusion(review),
            provisional: review.is_provisional,
        }
    }
}
