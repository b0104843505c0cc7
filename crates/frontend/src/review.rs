//! A game's review, in a player's words.

use std::time::Duration;

use ai::{Choice, Limits, Minimax, Motive, Request, ReviewedMove, Score, Stop};
use board_core::{Point, Position, Side};
use records::Record;

use crate::{
    Chart, Lang,
    analysis::{forced_winner, spaced, vocabulary},
    tr,
};

/// For each position. With its second looks, a 60-move game then takes at most 8 s.
pub const REVIEW_TIME: Duration = Duration::from_millis(80);
const CHART_COLUMNS: usize = 70;

/// A reviewed game. A final foul counts as a move.
#[derive(Clone, Debug)]
pub struct GameReview {
    /// One for each move.
    pub remarks: Vec<Remark>,
    /// The index of the move after which the game was lost by force.
    pub losing_move: Option<usize>,
    /// The side that had a forced win from the first position to the last.
    winner_throughout: Option<Side>,
}

/// What a review says of one move.
#[derive(Clone, Debug)]
pub struct Remark {
    /// Who played it.
    pub side: Side,
    /// Where.
    pub point: Point,
    /// Its value for `side`, unless the review was stopped first.
    pub score: Option<Score>,
    /// The move to play instead, if this one is a mistake.
    pub better: Option<Point>,
    /// The forced win that it misses.
    pub missed_win: Option<Vec<Point>>,
    /// The opponent's forced win that it allows.
    pub allowed_win: Option<Vec<Point>>,
    before: Position,
}

impl Remark {
    fn of(played: ReviewedMove, before: Position) -> Remark {
        let best = played.best.as_ref().filter(|_| played.is_mistake());
        Remark {
            side: played.side,
            point: played.point,
            score: played.score,
            better: best.map(|best| best.point),
            missed_win: best.filter(|_| played.misses_win).map(|best| best.line.clone()),
            allowed_win: played.refutation.map(|refutation: Choice| refutation.line),
            before,
        }
    }

    /// Whether it misses a forced win or allows one.
    pub fn is_mistake(&self) -> bool {
        self.missed_win.is_some() || self.allowed_win.is_some()
    }

    /// X's winning chance after the move.
    pub fn chance_of_x(&self) -> Option<f32> {
        let chance = self.score?.winning_chance();
        Some(if self.side == Side::X { chance } else { 1.0 - chance })
    }
}

impl GameReview {
    /// Reviews the record's moves with `time` for each. `progress` hears how many are done.
    pub fn of(
        record: &Record,
        engine: &mut Minimax,
        time: Duration,
        stop: &Stop,
        progress: &dyn Fn(usize),
    ) -> GameReview {
        let request =
            Request::new(&record.game).with_limits(Limits::NONE.with_time(time)).with_stop(stop.clone());
        let (review, mut game) = (engine.review(&request, progress), record.game.clone());
        let first_score = review.moves.first().and_then(|first| first.best.as_ref()?.score);
        let is_flawless = !review.moves.iter().any(|played| played.refutation.is_some());
        let stays_forced =
            review.moves.iter().all(|played| forced_winner(played.side, played.score).is_some());
        let winner_throughout =
            forced_winner(record.mover(0), first_score).filter(|_| is_flawless && stays_forced);
        let mut remarks = Vec::new();
        for (index, played) in review.moves.into_iter().enumerate() {
            game.seek(index);
            remarks.push(Remark::of(played, *game.position()));
        }
        // A game can be resigned, or lost on time, by the side that stood to win.
        let lost =
            |side: Side| record.verdict().is_none_or(|verdict| verdict.winner == Some(side.opponent()));
        let mut losing_move = review.losing_move.filter(|&index| lost(remarks[index].side));
        if let Some(point) = record.foul {
            let (before, score) = (*record.game.position(), Some(Score::Loss(1)));
            let is_decisive = losing_move.is_none();
            let better = is_decisive
                .then(|| ai::Player::choose(engine, &request).ok())
                .flatten()
                .map(|best| best.point);
            let allowed_win = is_decisive.then(Vec::new);
            losing_move.get_or_insert(remarks.len());
            remarks.push(Remark {
                side: Side::X,
                point,
                score,
                better,
                missed_win: None,
                allowed_win,
                before,
            });
        }
        GameReview { remarks, losing_move, winner_throughout }
    }

    /// The course of X's winning chance, at most `columns` wide.
    pub fn chart(&self, columns: usize) -> Chart {
        Chart::of(&self.remarks, columns)
    }

    /// What was wrong with the move at `index`, if anything.
    pub fn comment(&self, index: usize, lang: Lang) -> Option<String> {
        let remark = self.remarks.get(index).filter(|remark| remark.is_mistake())?;
        let (point, other) = (remark.point, remark.side.opponent());
        let mut sentences = Vec::new();
        if let Some(line) = &remark.missed_win {
            let key = if line.len() == 1 { "review-misses-five" } else { "review-misses-win" };
            sentences.push(tr!(lang, key, point = point, line = spaced(line)));
        }
        if let Some(line) = &remark.allowed_win {
            sentences.push(describe_loss(remark, line, lang));
            sentences.extend(
                (!line.is_empty())
                    .then(|| tr!(lang, "review-winning-line", other = other, line = spaced(line))),
            );
        }
        let better = remark.better.filter(|_| remark.missed_win.is_none());
        sentences.extend(better.map(|better| tr!(lang, "review-better", point = better)));
        Some(sentences.join(if lang == Lang::Zh { "" } else { " " }))
    }

    /// Where the game was lost, or that it was not.
    pub fn conclusion(&self, lang: Lang) -> String {
        let unjudged = self.remarks.iter().filter(|remark| remark.score.is_none()).count();
        match (self.losing_move, self.winner_throughout) {
            (Some(index), _) => {
                let Remark { side, point, .. } = self.remarks[index];
                tr!(lang, "review-lost-at", side = side, number = index + 1, point = point)
            }
            _ if unjudged > 0 => tr!(lang, "review-stopped", count = unjudged),
            (_, Some(side)) => tr!(lang, "review-won-throughout", side = side),
            _ => tr!(lang, "review-not-lost"),
        }
    }

    /// The chart, every mistake and the conclusion, as lines of text.
    pub fn text(&self, lang: Lang) -> String {
        let mut lines = Vec::new();
        if !self.remarks.is_empty() {
            lines.push(tr!(lang, "review-chart"));
            lines.extend(self.chart(CHART_COLUMNS).lines());
            lines.push(String::new());
        }
        for (index, remark) in self.remarks.iter().enumerate() {
            let comment = self.comment(index, lang);
            lines.extend(comment.map(|comment| format!("{:>3}. {}  {comment}", index + 1, remark.side)));
        }
        lines.push(self.conclusion(lang));
        lines.join("\n")
    }
}

/// Names the loss after the first move of the `line` that wins.
fn describe_loss(remark: &Remark, line: &[Point], lang: Lang) -> String {
    let mut after = remark.before;
    if let Err(foul) = after.play(remark.point) {
        return tr!(lang, "sentence", text = lang.move_error(foul));
    }
    let key = match line.first().and_then(|&reply| Motive::of(&after, reply)) {
        Some(Motive::Wins) => "review-leaves-four",
        Some(Motive::OpenFour) => "review-leaves-three",
        Some(Motive::DoubleFour) => "review-allows-double-four",
        Some(Motive::FourThree) => "review-allows-four-three",
        Some(Motive::DoubleThree) => "review-allows-double-three",
        _ => "review-allows-win",
    };
    tr!(lang, key, point = remark.point, other = after.to_move(), k = vocabulary(after.rules()))
}
