//! The coach, in a player's words.

use board_core::Position;
use study::{Advice, Retry, RetryReason, Threat, ThreatKind};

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

    /// Why the player is back before that move. It does not give the better move away.
    pub(crate) fn retry_notice(self, retry: &Retry) -> String {
        let (lang, remark) = (self.on(retry.remark.rules()), &retry.remark);
        let key = match retry.reason {
            RetryReason::Lost => key!("retry-losing-move"),
            RetryReason::LostInOpening => key!("retry-in-opening"),
            RetryReason::WasLosing => key!("retry-was-losing"),
            RetryReason::LostFromTheStart => key!("retry-lost-already"),
            RetryReason::LastMove => key!("retry-last-move"),
        };
        let mut sentences =
            vec![tr!(lang, key, number = retry.index + 1, point = remark.point, side = remark.side)];
        if let Some(punishment) = self.punishment(remark) {
            sentences.push(punishment);
            sentences.extend(remark.better.is_none().then(|| tr!(self, "retry-maybe-earlier")));
            sentences
                .extend((retry.reason != RetryReason::LostInOpening).then(|| tr!(self, "retry-another")));
        }
        self.paragraph(&sentences)
    }
}
