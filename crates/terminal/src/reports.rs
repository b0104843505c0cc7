//! An analysis, a review and the explorer's counts as lines of text.

use ai::Choice;
use board_core::{Position, Side};
use study::{Exploration, GameReview, ReviewProgress, Tally, forced_winner};
use unicode_width::UnicodeWidthStr;
use words::{Lang, pad, tr};

use crate::Chart;

const CHART_COLUMNS: usize = 70;
/// Where the explorer's counts end.
const COLUMN_ENDS: [usize; 4] = [10, 16, 22, 28];

/// A whole analysis: the lines, and what the best one means. `lines` must not be empty.
pub fn analysis_text(position: &Position, lines: &[Choice], lang: Lang) -> String {
    let (side, best) = (position.to_move(), &lines[0]);
    let lang = lang.on(position.rules());
    let mut text = vec![tr!(lang, "analysis-heading", side = side)];
    text.extend((1..).zip(lines).map(|(place, line)| format!("{place:>2}. {}", lang.analysis_line(line))));
    text.push(match lang.motive(position, best.point) {
        Some(motive) => tr!(lang, "analysis-best-because", point = best.point, motive = motive),
        None => tr!(lang, "analysis-best", point = best.point),
    });
    text.extend(forced_winner(side, best.score).map(|winner| tr!(lang, "analysis-forced", side = winner)));
    text.join("\n")
}

/// How far a review has got: a count of moves, or its chart and provisional conclusion.
pub fn progress_text(progress: &ReviewProgress, lang: Lang) -> String {
    match progress {
        ReviewProgress::Looking { done, total } => tr!(lang, "review-progress", done = done, total = total),
        ReviewProgress::Checking(review) => {
            let mut lines = chart(review, lang);
            lines.extend([lang.conclusion(review), tr!(lang, "review-checking", key = "Ctrl-C")]);
            lines.join("\n")
        }
    }
}

/// The chart, every mistake and the conclusion.
pub fn review_text(review: &GameReview, lang: Lang) -> String {
    let lang = lang.on_board_of(review);
    let mut lines = chart(review, lang);
    for (number, remark) in (1..).zip(&review.remarks) {
        lines.extend(
            lang.comment(remark).map(|comment| format!("{number:>3}. {}  {comment}", lang.side(remark.side))),
        );
    }
    lines.push(lang.conclusion(review));
    lines.join("\n")
}

fn chart(review: &GameReview, lang: Lang) -> Vec<String> {
    if review.remarks.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![tr!(lang.on_board_of(review), "review-chart")];
    lines.extend(Chart::of(&review.remarks, CHART_COLUMNS).lines());
    lines.push(String::new());
    lines
}

/// A heading, and then a line for each next move. They are 28 columns wide up to 99,999 games of each result.
pub fn exploration_table(found: &Exploration, lang: Lang) -> Vec<String> {
    // A long count takes the room that its move leaves.
    let row = |first: String, cells: [String; 4]| {
        cells
            .iter()
            .zip(COLUMN_ENDS)
            .fold(first, |line, (cell, end)| pad(&(line + " "), end.saturating_sub(cell.width())) + cell)
    };
    let heads = [
        tr!(lang, "explore-head-games"),
        lang.side(Side::X),
        lang.side(Side::O),
        tr!(lang, "explore-head-draws"),
    ];
    let moves = found.next.iter().map(|next| {
        let Tally { games, x, o, draws } = next.tally;
        row(next.point.to_string(), [games, x, o, draws].map(|count| count.to_string()))
    });
    [row(tr!(lang, "explore-head-move"), heads)].into_iter().chain(moves).collect()
}

#[cfg(test)]
mod tests {
    use study::Continuation;

    use super::*;

    #[test]
    fn the_explorers_table_keeps_its_width_for_renjunets_database() {
        let tally = Tally { games: 159_240, x: 80_000, o: 70_000, draws: 9_240 };
        let next = vec![Continuation { point: "h10".parse().unwrap(), tally }];
        let found = Exploration { tally, next, left_out: 0, visits: Vec::new() };
        let table = exploration_table(&found, Lang::EN);
        assert_eq!(table, ["Move Games     X     O Draws", "h10 159240 80000 70000  9240"]);
    }
}
