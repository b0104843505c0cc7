//! `SWAP2BOARD`: an engine's own decisions in the Swap2 opening.

use std::time::{Duration, Instant};

use ai::{Limits, Minimax, Player, PlayerError, Request};
use board_core::{Game, Point, Position, Swap2Choice};

use super::{OutsideEngine, briefing, dialogue::Wait, is_restricted};

/// An engine that lacks the command may answer nothing, so the first question gives it at most this long.
const TRIAL_TIME: Duration = Duration::from_secs(5);
/// That question gives it at most one in this many parts of its clock.
const TRIAL_THINKING_PARTS: u32 = 16;
/// The wait for the answer takes at most one in this many.
const TRIAL_WAITING_PARTS: u32 = 4;

/// Whether an engine has the command.
#[derive(Clone, Copy, PartialEq)]
pub enum Support {
    Untried,
    Present,
    Absent,
}

/// Stones that came with a choice, and are asked for next.
pub struct Promise {
    game: Game,
    stones: Vec<Point>,
}

impl OutsideEngine {
    pub(super) fn swap2_stones(
        &mut self,
        request: &Request,
        count: usize,
    ) -> Result<Vec<Point>, PlayerError> {
        if let Some(stones) = self.promised(request.game(), count) {
            return Ok(stones);
        }
        let asked = Instant::now();
        let is_first_step = request.game().move_count() == 0 && count == 3;
        if is_first_step && let Some(stones) = self.ask_swap2(request, &[3])? {
            return Ok(stones);
        }
        self.stand_in().place_stones(&after(request, asked.elapsed()), count)
    }

    pub(super) fn swap2_choice(
        &mut self,
        request: &Request,
        may_add: bool,
    ) -> Result<Swap2Choice, PlayerError> {
        let asked = Instant::now();
        let answer = match (request.game().move_count(), may_add) {
            (3, true) => self.ask_swap2(request, &[0, 1, 2])?,
            (5, false) => self.ask_swap2(request, &[0, 1])?,
            _ => None,
        };
        let Some(stones) = answer else {
            return self.stand_in().choose_side(&after(request, asked.elapsed()), may_add);
        };
        let choice = [Swap2Choice::TakeX, Swap2Choice::TakeO, Swap2Choice::AddTwo][stones.len()];
        self.promise = Some(Promise { game: request.game().clone(), stones });
        Ok(choice)
    }

    /// The `count` stones that the engine has already named for this game, if it has.
    pub(super) fn promised(&mut self, game: &Game, count: usize) -> Option<Vec<Point>> {
        let Promise { game: then, stones } = self.promise.take()?;
        (then.position() == game.position() && stones.len() == count).then_some(stones)
    }

    /// Our own engine, for the decisions that this one cannot make.
    pub(super) fn stand_in(&mut self) -> Minimax {
        self.seed = self.seed.wrapping_add(1 << 16);
        Minimax::new(self.seed)
    }

    /// The stones of the answer, which are as many as one of `counts`; `SWAP` has none. `None` if the engine
    /// cannot be asked.
    fn ask_swap2(&mut self, request: &Request, counts: &[usize]) -> Result<Option<Vec<Point>>, PlayerError> {
        let is_set_up = *request.game().start() != Position::new(request.game().rules());
        if self.swap2 == Support::Absent || is_set_up || is_restricted(request)? {
            return Ok(None);
        }
        let is_trial = self.swap2 == Support::Untried;
        let (mut session, spent) = self.session_for(request)?;
        let is_stopped = || request.is_stopped();
        let limits = if is_trial { trial_limits(request.limits(), spent) } else { request.limits() };
        let mut wait = session.wait_within(limits, spent, &is_stopped);
        // An engine may think once about its choice, and once more about its stones.
        wait.time = wait.time.saturating_add(briefing::thinking_time(limits, spent));
        if is_trial {
            wait = trial_wait(wait, limits, spent);
        }
        match session.ask_swap2(request.game(), limits, spent, wait, counts) {
            Ok(stones) => {
                self.swap2 = Support::Present;
                self.session = Some(session);
                Ok(Some(stones))
            }
            // The process ends, because it may yet answer each line of the list.
            Err(_) if is_trial && !is_stopped() => {
                self.swap2 = Support::Absent;
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}

fn trial_limits(limits: Limits, spent: Duration) -> Limits {
    let of_clock = briefing::time_left(limits, spent).map(|left| left / TRIAL_THINKING_PARTS);
    limits.with_time(limits.time.into_iter().chain(of_clock).fold(TRIAL_TIME, Duration::min))
}

fn trial_wait(wait: Wait, limits: Limits, spent: Duration) -> Wait {
    let of_clock = briefing::time_left(limits, spent).map(|left| left / TRIAL_WAITING_PARTS);
    Wait { time: wait.time.min(of_clock.unwrap_or(Duration::MAX)), after_complaint: Duration::ZERO, ..wait }
}

/// The request with `spent` gone from its clock.
fn after<'a>(request: &Request<'a>, spent: Duration) -> Request<'a> {
    let mut limits = request.limits();
    if let Some(clock) = &mut limits.clock {
        clock.remaining = clock.remaining.saturating_sub(spent);
    }
    request.clone().with_limits(limits)
}
