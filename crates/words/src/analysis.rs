//! The engine's view of a position, in a player's words.

use ai::{Choice, Motive, Score};
use board_core::{Point, Position, Rules};

use crate::{Lang, key, tr};

/// How many moves of an expected line are shown. A forced line is shown whole.
const SHOWN_MOVES: usize = 10;

/// Points with spaces between them.
pub fn spaced(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

/// Threes and fours have their names only where five win.
pub(crate) fn vocabulary(rules: Rules) -> &'static str {
    if rules.k() == 5 { "five" } else { "other" }
}

/// A score in at most three columns, for a point of the board: `62%`, or `W4` and `L4` for forced results.
pub fn short_score(score: Option<Score>) -> String {
    match score {
        Some(Score::Win(plies)) => format!("W{}", plies.div_ceil(2).min(99)),
        Some(Score::Loss(plies)) => format!("L{}", plies.div_ceil(2).min(99)),
        _ => Lang::EN.score(score),
    }
}

impl Lang {
    /// What the side to move does by playing `point`, such as `blocks O's open three`.
    pub fn motive(self, position: &Position, point: Point) -> Option<String> {
        Some(self.named_motive(Motive::of(position, point)?, position))
    }

    pub(crate) fn named_motive(self, motive: Motive, position: &Position) -> String {
        let key = match motive {
            Motive::Wins => key!("motive-wins"),
            Motive::BlocksFour => key!("motive-blocks-four"),
            Motive::OpenFour => key!("motive-open-four"),
            Motive::DoubleFour => key!("motive-double-four"),
            Motive::FourThree => key!("motive-four-three"),
            Motive::BlocksThree => key!("motive-blocks-three"),
            Motive::DoubleThree => key!("motive-double-three"),
            Motive::Four => key!("motive-four"),
            _ => key!("motive-three"),
        };
        let rules = position.rules();
        tr!(self.on(rules), key, k = vocabulary(rules), other = position.to_move().opponent())
    }

    /// A chance, or a forced result in the winner's own moves.
    pub fn score(self, score: Option<Score>) -> String {
        match score {
            Some(Score::Win(plies)) => tr!(self, "score-win", count = plies.div_ceil(2)),
            Some(Score::Loss(plies)) => tr!(self, "score-loss", count = plies.div_ceil(2)),
            Some(score) => format!("{:.0}%", 100.0 * score.winning_chance()),
            None => "?".to_owned(),
        }
    }

    /// One line of an analysis: the move, its chance and the expected play.
    pub fn analysis_line(self, choice: &Choice) -> String {
        let shown = if matches!(choice.score, Some(Score::Estimate(_))) { SHOWN_MOVES } else { usize::MAX };
        let rest = choice.line.get(1..choice.line.len().min(shown)).unwrap_or_default();
        format!("{:<3} {:>3}  {}", choice.point, self.score(choice.score), spaced(rest)).trim_end().to_owned()
    }
}
