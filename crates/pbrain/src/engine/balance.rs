//! The move, or the two moves, that bring the score nearest to a target.
//!
//! Every way is searched a little. Then the nearest third is searched deeper, until one way is left.

use ai::{Choice, PlayerError, SearchEvent};
use board_core::{Game, Point};

use super::{score, search::Search};

const FIRST_DEPTH: u32 = 2;
const DEPTH_STEP: usize = 3;
const KEPT_PART: usize = 3;
/// The first moves that are tried with every second move.
const FIRST_MOVES: usize = 6;

/// One move or two.
type Way = Vec<Point>;

/// The line that begins with the `stones` moves, 1 or 2. `target` is a score for the side to move.
pub fn nearest(search: &mut Search, game: &Game, stones: usize, target: i64) -> Result<Choice, PlayerError> {
    let moves = search.open_answers(game);
    let guess = search.guess(game, &moves)?;
    let mut ways: Vec<Way> = nearest_first(moves, guess.point).map(|point| vec![point]).collect();
    let mut best = guess;
    if stones == 2 {
        let (firsts, _) = rank(search, game, &ways, FIRST_DEPTH, target);
        best = firsts.first().cloned().unwrap_or(best);
        ways = firsts.iter().take(FIRST_MOVES).flat_map(|first| with_each_reply(game, first.point)).collect();
    }
    let most_depth = search.most_depth(game);
    for (round, depth) in (FIRST_DEPTH..).step_by(DEPTH_STEP).enumerate() {
        let (lines, is_whole) = rank(search, game, &ways, depth.min(most_depth), target);
        // Part of a later round says less than the whole of the one before.
        let Some(nearest) = lines.first().filter(|_| is_whole || round == 0) else { break };
        best = nearest.clone();
        search.report.progress(&lines[..1]);
        let kept = lines.iter().take(lines.len().div_ceil(KEPT_PART));
        ways = kept.map(|line| line.line[..stones].to_vec()).collect();
        if !is_whole || ways.len() == 1 || depth >= most_depth {
            break;
        }
    }
    Ok(best)
}

/// The ways' lines, nearest first, and whether the limits allowed for all of them.
fn rank(search: &mut Search, game: &Game, ways: &[Way], depth: u32, target: i64) -> (Vec<Choice>, bool) {
    let mut lines: Vec<Choice> = ways.iter().map_while(|way| line_of(search, game, way, depth)).collect();
    let nodes = lines.last().and_then(|line| line.nodes);
    lines.iter_mut().for_each(|line| line.nodes = nodes);
    lines.sort_by_key(|line| target.abs_diff(line.score.map_or(0, score::number).into()));
    let is_whole = lines.len() == ways.len();
    (lines, is_whole)
}

fn line_of(search: &mut Search, game: &Game, way: &[Point], depth: u32) -> Option<Choice> {
    let first = way[0];
    search.report.mark(SearchEvent::Began(first));
    let line = match way.get(1) {
        None => search.line_through(game, first, depth),
        Some(&second) => {
            let next = game.clone().with_moves([first]).ok()?;
            search.line_through(&next, second, depth).map(|reply| score::answered_by(first, reply))
        }
    };
    search.report.mark(SearchEvent::Left(first));
    line
}

fn with_each_reply(game: &Game, first: Point) -> Vec<Way> {
    let Ok(next) = game.clone().with_moves([first]) else { return Vec::new() };
    let replies = next.position().legal_moves().collect();
    nearest_first(replies, first).map(|second| vec![first, second]).collect()
}

/// In this order, a search that is cut short has seen the moves that matter.
fn nearest_first(mut points: Vec<Point>, centre: Point) -> impl Iterator<Item = Point> {
    points.sort_by_key(|point| {
        point.column().abs_diff(centre.column()).max(point.row().abs_diff(centre.row()))
    });
    points.into_iter()
}
