//! A game's review, in a player's words.

use ai::Motive;
use study::{Conclusion, GameReview, Punishment, Remark};

use crate::{
    Lang,
    analysis::{spaced, vocabulary},
    key, tr,
};

impl Lang {
    /// What was wrong with a move, if anything.
    pub fn comment(self, remark: &Remark) -> Option<String> {
        let lang = self.on(remark.rules());
        let (point, other) = (remark.point, remark.side.opponent());
        let mut sentences = Vec::new();
        sentences.extend(remark.missed_win.as_ref().map(|line| match line.len() {
            1 => tr!(self, "review-misses-five", point = point, line = spaced(line)),
            _ => tr!(self, "review-misses-win", point = point, line = spaced(line)),
        }));
        sentences.extend(self.punishment(remark));
        let allowed = remark.allowed_win.as_ref().filter(|line| !line.is_empty());
        sentences
            .extend(allowed.map(|line| tr!(lang, "review-winning-line", other = other, line = spaced(line))));
        let better = remark.better.filter(|_| remark.missed_win.is_none());
        sentences.extend(better.map(|better| tr!(self, "review-better", point = better)));
        remark.is_mistake().then(|| self.paragraph(&sentences))
    }

    /// How a move loses, without the move that was better.
    pub(crate) fn punishment(self, remark: &Remark) -> Option<String> {
        let lang = self.on(remark.rules());
        let key = match remark.punishment()? {
            Punishment::Foul(foul) => return Some(tr!(lang, "sentence", text = lang.move_error(foul))),
            Punishment::Reply(Some(Motive::Wins)) => key!("review-leaves-four"),
            Punishment::Reply(Some(Motive::OpenFour)) => key!("review-leaves-three"),
            Punishment::Reply(Some(Motive::DoubleFour)) => key!("review-allows-double-four"),
            Punishment::Reply(Some(Motive::FourThree)) => key!("review-allows-four-three"),
            Punishment::Reply(Some(Motive::DoubleThree)) => key!("review-allows-double-three"),
            Punishment::Reply(_) => key!("review-allows-win"),
        };
        Some(tr!(
            lang,
            key,
            point = remark.point,
            other = remark.side.opponent(),
            k = vocabulary(remark.rules())
        ))
    }

    /// Where the game was lost, or that it was not.
    pub fn conclusion(self, review: &GameReview) -> String {
        let lang = self.on_board_of(review);
        let text = match review.conclusion() {
            Conclusion::LostAt(index) => {
                let Remark { side, point, better, .. } = review.remarks[index];
                // Only a better move shows that the game was not lost before.
                let key = if better.is_some() { key!("review-lost-at") } else { key!("review-lost-by") };
                tr!(lang, key, side = side, number = index + 1, point = point)
            }
            Conclusion::Unjudged(count) => return tr!(self, "review-stopped", count = count),
            Conclusion::WonThroughout(side) => tr!(lang, "review-won-throughout", side = side),
            Conclusion::NotLost => tr!(self, "review-not-lost"),
        };
        if review.is_provisional { tr!(self, "review-provisional", text = text) } else { text }
    }

    /// The same language for the reviewed game's board.
    #[must_use]
    pub fn on_board_of(self, review: &GameReview) -> Lang {
        review.remarks.first().map_or(self, |remark| self.on(remark.rules()))
    }
}
