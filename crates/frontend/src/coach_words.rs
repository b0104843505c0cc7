//! The coach, in a player's words.

use board_core::{Position, Side};
use records::Record;
use study::{Advice, GameReview, Threat, ThreatKind};

use crate::{Lang, analysis::vocabulary, key, spaced, tr};

impl Lang {
    /// A sentence for each threat against the side to move in `position`.
    pub fn threats(self, advice: &Advice, position: &Position) -> Vec<String> {
        let rules = position.rules();
        let sentence = |threat: &Threat| {
            let key = match threat.kind {
                ThreatKind::Four => key!("coach-four"),
                ThreatKind::OpenFour => key!("coach-open-four"),
                ThreatKind::OpenThree => key!("coach-open-three"),
                ThreatKind::Fork => key!("coach-fork"),
            };
            let points = threat.points.iter().map(ToString::to_string);
            let points = points.reduce(|list, next| tr!(self, "either", list = list, next = next));
            tr!(
                self.on(rules),
                key,
                k = vocabulary(rules),
                other = position.to_move().opponent(),
                stones = spaced(&threat.stones),
                points = points.unwrap_or_default()
            )
        };
        advice.threats.iter().map(sentence).collect()
    }

    /// What was wrong with the last move, if anything was.
    pub fn mistake(self, advice: &Advice) -> Option<String> {
        self.comment(advice.mistake.as_ref()?)
    }

    /// Why the player of `side` is back before the move at `index`. It does not give the better move away.
    pub fn retry_notice(self, record: &Record, review: &GameReview, side: Side, index: usize) -> String {
        let point = record.moves().nth(index).map(|point| point.to_string()).unwrap_or_default();
        let remark = review.remarks.get(index).filter(|remark| remark.side == side);
        let Some(remark) = remark.filter(|_| review.losing_move == Some(index)) else {
            return tr!(self, "retry-last-move", point = point);
        };
        let mut sentences = vec![tr!(self, "retry-losing-move", number = index + 1)];
        sentences.extend(self.punishment(remark));
        sentences.push(tr!(self, "retry-another"));
        self.paragraph(&sentences)
    }
}
