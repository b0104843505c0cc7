//! Finding the best moves without the blocked ones.
//!
//! The engine can leave out moves only at its root. So a move through which a blocked line runs is
//! judged by a search of the position after it, and all such searches deepen together.

use std::{cmp::Reverse, time::Instant};

use ai::{Choice, Limits, Minimax, Player, PlayerError, Request, Score, Stop};
use board_core::{Game, Point};

use super::{blocks::Blocks, report::Report, score};

/// An answer that takes many searches gets this part of a game clock.
const CLOCK_PARTS: u32 = 20;

/// The work on one command, which may take many searches within one set of limits.
pub struct Search<'a> {
    player: &'a mut Minimax,
    blocks: &'a Blocks,
    pub report: &'a Report<'a>,
    limits: Limits,
    stop: Stop,
    started: Instant,
    nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        player: &'a mut Minimax,
        blocks: &'a Blocks,
        report: &'a Report<'a>,
        limits: Limits,
        stop: Stop,
    ) -> Search<'a> {
        Search { player, blocks, report, limits, stop, started: Instant::now(), nodes: 0 }
    }

    /// The moves that may be the answer. An answer is due even if all are blocked.
    pub fn open_answers(&self, game: &Game) -> Vec<Point> {
        let open = self.blocks.open_answers(game);
        if open.is_empty() && game.outcome().is_none() {
            self.report.message("every move is blocked, so the blocks are ignored");
        }
        or_legal_moves(open, game)
    }

    /// The best `count` moves, best first. There is at least one.
    pub fn best_lines(&mut self, game: &Game, count: usize) -> Result<Vec<Choice>, PlayerError> {
        let moves = self.open_answers(game);
        if moves.iter().any(|&point| self.blocks.lie_beyond(game, point)) {
            return self.deepen_around_blocks(game, &moves, count);
        }
        let report = self.report;
        let watcher = |event| report.mark(event);
        let request = self.request(game, &moves, self.limits).with_watcher(&watcher);
        if count > 1 {
            return self.player.analyse(&request, count, &|lines| report.progress(lines));
        }
        let progress = |best: &Choice| report.progress(std::slice::from_ref(best));
        Ok(vec![self.player.choose(&request.with_progress(&progress))?])
    }

    /// The likeliest of `moves`, for when there is no time to search any.
    pub fn guess(&mut self, game: &Game, moves: &[Point]) -> Result<Choice, PlayerError> {
        self.player.choose(&self.request(game, moves, Limits::NONE.with_nodes(0)))
    }

    /// The deepest that a search of `game` may go.
    pub fn most_depth(&self, game: &Game) -> u32 {
        vacancies(game).min(self.limits.depth.unwrap_or(u32::MAX))
    }

    /// The line that begins with the legal move at `point`, or `None` once the limits have run out.
    pub fn line_through(&mut self, game: &Game, point: Point, depth: u32) -> Option<Choice> {
        let next = game.clone().with_moves([point]).ok()?;
        let mut line = match next.outcome() {
            Some(outcome) => {
                let mut last = Choice::new(point);
                last.score = Some(outcome.winner().map_or(Score::Estimate(0), |_| Score::Win(1)));
                last.line = vec![point];
                last
            }
            None => {
                let replies = or_legal_moves(self.blocks.open_moves(&next), &next);
                let best = self.lines_around_blocks(&next, &replies, 1, depth.max(2) - 1)?.swap_remove(0);
                score::answered_by(point, best)
            }
        };
        line.depth = Some(depth);
        line.nodes = Some(self.nodes);
        Some(line)
    }

    fn deepen_around_blocks(
        &mut self,
        game: &Game,
        moves: &[Point],
        count: usize,
    ) -> Result<Vec<Choice>, PlayerError> {
        let mut best = vec![self.guess(game, moves)?];
        for depth in 1..=self.most_depth(game) {
            let Some(lines) = self.lines_around_blocks(game, moves, count, depth) else { break };
            best = lines;
            self.report.progress(&best);
            if best[0].is_forced() {
                break;
            }
        }
        Ok(best)
    }

    fn lines_around_blocks(
        &mut self,
        game: &Game,
        moves: &[Point],
        count: usize,
        depth: u32,
    ) -> Option<Vec<Choice>> {
        let (towards_blocks, free): (Vec<Point>, Vec<Point>) =
            moves.iter().partition(|&&point| self.blocks.lie_beyond(game, point));
        let mut lines =
            if free.is_empty() { Vec::new() } else { self.lines_to_depth(game, &free, count, depth)? };
        for point in towards_blocks {
            lines.push(self.line_through(game, point, depth)?);
        }
        lines.sort_by_key(|line| Reverse(line.score.map(score::number)));
        lines.truncate(count);
        lines.iter_mut().for_each(|line| line.nodes = Some(self.nodes));
        Some(lines)
    }

    /// One search, or `None` if what is left of the limits cuts it short.
    fn lines_to_depth(
        &mut self,
        game: &Game,
        moves: &[Point],
        count: usize,
        depth: u32,
    ) -> Option<Vec<Choice>> {
        let request = self.request(game, moves, self.limits_left().with_depth(depth));
        let lines = self.player.analyse(&request, count, &|_| {}).ok()?;
        self.nodes += lines[0].nodes.unwrap_or(0);
        let is_whole = lines[0].depth >= Some(depth.min(vacancies(game))) || lines[0].is_forced();
        is_whole.then_some(lines)
    }

    fn limits_left(&self) -> Limits {
        let from_clock = self.limits.clock.map(|clock| clock.remaining / CLOCK_PARTS);
        let time = self.limits.time.into_iter().chain(from_clock).min();
        let mut left = Limits::NONE;
        left.time = time.map(|time| time.saturating_sub(self.started.elapsed()));
        left.nodes = self.limits.nodes.map(|nodes| nodes.saturating_sub(self.nodes));
        left
    }

    fn request<'b>(&self, game: &'b Game, moves: &[Point], limits: Limits) -> Request<'b> {
        let request = Request::new(game).with_limits(limits).with_stop(self.stop.clone());
        // Given candidates, the engine searches even those that it would pass over.
        let is_restricted = moves.len() < game.position().legal_moves().count();
        if is_restricted { request.with_candidates(moves.iter().copied()) } else { request }
    }
}

fn or_legal_moves(open: Vec<Point>, game: &Game) -> Vec<Point> {
    if open.is_empty() { game.position().legal_moves().collect() } else { open }
}

fn vacancies(game: &Game) -> u32 {
    game.position().board().vacant_points().count() as u32
}
