//! What the side that has just moved threatens, by the rules alone.

use board_core::{Direction, Point, Position, Side};
use serde::{Deserialize, Serialize};

/// A shape that must be answered. The names are gomoku's whatever K is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThreatKind {
    /// One more stone wins.
    Four,
    /// The same, at either of two points.
    OpenFour,
    /// One more stone makes an open four.
    OpenThree,
    /// One more stone makes fours on two lines.
    Fork,
}

/// One of the opponent's threats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    /// Its shape.
    pub kind: ThreatKind,
    /// The stones that make it.
    pub stones: Vec<Point>,
    /// Where the opponent would carry it out.
    pub points: Vec<Point>,
}

/// The same stones with the other side to move.
pub(crate) fn with_turn_given_away(position: &Position) -> Option<Position> {
    let board = position.board();
    let stones = Side::ALL.into_iter().flat_map(|side| board.stones(side).map(move |point| (point, side)));
    Position::set_up(position.rules(), stones, position.to_move().opponent()).ok()
}

pub(crate) fn winning_points(position: &Position, side: Side) -> Vec<Point> {
    position.board().vacant_points().filter(|&point| position.would_win(point, side)).collect()
}

/// The threats against the side to move, the most urgent first.
pub fn threats(position: &Position) -> Vec<Threat> {
    let Some(passed) = with_turn_given_away(position).filter(|_| position.outcome().is_none()) else {
        return Vec::new();
    };
    let side = passed.to_move();
    let wins = winning_points(&passed, side);
    let mut found = Vec::new();
    for &point in &wins {
        add(&mut found, ThreatKind::Four, line_of(&passed, point, side), point);
    }
    for four in found.iter_mut().filter(|four| four.points.len() > 1) {
        four.kind = ThreatKind::OpenFour;
    }
    for point in passed.legal_moves().filter(|point| !wins.contains(point)) {
        add_double_threat(&mut found, &passed, point, &wins);
    }
    found.sort_by_key(|threat| {
        [ThreatKind::OpenThree, ThreatKind::Fork].iter().position(|&kind| kind == threat.kind)
    });
    found
}

/// Adds what the side to move would make by `point`, if that gives it two more ways to win than its `wins`.
fn add_double_threat(found: &mut Vec<Threat>, position: &Position, point: Point, wins: &[Point]) {
    let side = position.to_move();
    let mut after = *position;
    if after.play(point) != Ok(None) {
        return;
    }
    let new_wins = winning_points(&after, side).into_iter().filter(|win| !wins.contains(win));
    let mut fours: Vec<Vec<Point>> = new_wins.map(|win| line_of(&after, win, side)).collect();
    fours.iter_mut().for_each(|four| four.retain(|&stone| stone != point));
    let open = fours.iter().find(|four| fours.iter().filter(|other| other == four).count() > 1);
    if let Some(three) = open {
        add(found, ThreatKind::OpenThree, three.clone(), point);
    } else if fours.len() > 1 {
        let mut stones = fours.concat();
        stones.sort();
        stones.dedup();
        add(found, ThreatKind::Fork, stones, point);
    }
}

/// The same stones are one threat, however many ways it can be carried out.
fn add(found: &mut Vec<Threat>, kind: ThreatKind, stones: Vec<Point>, point: Point) {
    match found.iter_mut().find(|threat| threat.kind == kind && threat.stones == stones) {
        Some(threat) => threat.points.push(point),
        None => found.push(Threat { kind, stones, points: vec![point] }),
    }
}

/// The stones that `side` would join into a winning line by the vacant `point`.
fn line_of(position: &Position, point: Point, side: Side) -> Vec<Point> {
    let mut board = *position.board();
    let run = board.place(point, side).ok().and_then(|()| {
        let runs = Direction::ALL.into_iter().filter_map(|direction| board.run(point, direction));
        // Under the exact rules a longer line does not win.
        runs.filter(|run| run.length() >= position.rules().k()).min_by_key(|run| run.length())
    });
    run.into_iter().flat_map(|run| run.points()).filter(|&stone| stone != point).collect()
}
