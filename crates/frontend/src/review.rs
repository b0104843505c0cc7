//! A game's review, in a player's words.

use ai::Motive;
use study::{Conclusion, GameReview, Punishment, Remark};

use crate::{
    Chart, Lang,
    analysis::{spaced, vocabulary},
    key, tr,
};

const CHART_COLUMNS: usize = 70;

impl Lang {
    /// What was wrong with a move, if anything.
    pub fn comment(self, remark: &Remark) -> Option<String> {
        let (point, other) = (remark.point, remark.side.opponent());
        let mut sentences = Vec::new();
        sentences.extend(remark.missed_win.as_ref().map(|line| match line.len() {
            1 => tr!(self, "review-misses-five", point = point, line = spaced(line)),
            _ => tr!(self, "review-misses-win", point = point, line = spaced(line)),
        }));
        sentences.extend(self.punishment(remark));
        let allowed = remark.allowed_win.as_ref().filter(|line| !line.is_empty());
        sentences
            .extend(allowed.map(|line| tr!(self, "review-winning-line", other = other, line = spaced(line))));
        let better = remark.better.filter(|_| remark.missed_win.is_none());
        sentences.extend(better.map(|better| tr!(self, "review-better", point = better)));
        remark.is_mistake().then(|| self.paragraph(&sentences))
    }

    fn punishment(self, remark: &Remark) -> Option<String> {
        let key = match remark.punishment()? {
            Punishment::Foul(foul) => return Some(tr!(self, "sentence", text = self.move_error(foul))),
            Punishment::Reply(Some(Motive::Wins)) => key!("review-leaves-four"),
            Punishment::Reply(Some(Motive::OpenFour)) => key!("review-leaves-three"),
            Punishment::Reply(Some(Motive::DoubleFour)) => key!("review-allows-double-four"),
            Punishment::Reply(Some(Motive::FourThree)) => key!("review-allows-four-three"),
            Punishment::Reply(Some(Motive::DoubleThree)) => key!("review-allows-double-three"),
            Punishment::Reply(_) => key!("review-allows-win"),
        };
        Some(tr!(
            self,
            key,
            point = remark.point,
            other = remark.side.opponent(),
            k = vocabulary(remark.rules())
        ))
    }

    /// Where the game was lost, or that it was not.
    pub fn conclusion(self, review: &GameReview) -> String {
        match review.conclusion() {
            Conclusion::LostAt(index) => {
                let Remark { side, point, .. } = review.remarks[index];
                tr!(self, "review-lost-at", side = side, number = index + 1, point = point)
            }
            Conclusion::Unjudged(count) => tr!(self, "review-stopped", count = count),
            Conclusion::WonThroughout(side) => tr!(self, "review-won-throughout", side = side),
            Conclusion::NotLost => tr!(self, "review-not-lost"),
        }
    }

    /// The chart, every mistake and the conclusion, as lines of text.
    pub fn review(self, review: &GameReview) -> String {
        let mut lines = Vec::new();
        if !review.remarks.is_empty() {
            lines.push(tr!(self, "review-chart"));
            lines.extend(Chart::of(&review.remarks, CHART_COLUMNS).lines());
            lines.push(String::new());
        }
        for (number, remark) in (1..).zip(&review.remarks) {
            lines.extend(
                self.comment(remark).map(|comment| format!("{number:>3}. {}  {comment}", remark.side)),
            );
        }
        lines.push(self.conclusion(review));
        lines.join("\n")
    }
}
