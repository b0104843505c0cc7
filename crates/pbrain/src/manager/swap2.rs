//! `SWAP2BOARD`: an engine's own decisions in the Swap2 opening.

use std::time::Duration;

use ai::{Limits, Minimax, PlayerError, Request};
use board_core::{Act, Decision, Game, Point, Position, Side, Task};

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
    /// The engine's own answer to a step of Swap2, if it gives one.
    pub(super) fn own_swap2_acts(
        &mut self,
        request: &Request,
        task: Task,
    ) -> Result<Option<Vec<Act>>, PlayerError> {
        if let Task::Place { last, .. } = task {
            let stones = self.swap2_stones(request, last - request.game().move_count())?;
            return Ok(stones.map(|stones| stones.into_iter().map(Act::Place).collect()));
        }
        Ok(self.swap2_choice(request)?.map(|choice| vec![Act::Decide(choice)]))
    }

    fn swap2_stones(&mut self, request: &Request, count: usize) -> Result<Option<Vec<Point>>, PlayerError> {
        match self.promised(request.game(), count) {
            None if count == 3 => self.ask_swap2(request, &[3]),
            promised => Ok(promised),
        }
    }

    fn swap2_choice(&mut self, request: &Request) -> Result<Option<Decision>, PlayerError> {
        let answer = match request.game().move_count() {
            3 => self.ask_swap2(request, &[0, 1, 2])?,
            5 => self.ask_swap2(request, &[0, 1])?,
            _ => None,
        };
        let Some(stones) = answer else { return Ok(None) };
        let choice = [Decision::Take(Side::X), Decision::Take(Side::O), Decision::AddTwo][stones.len()];
        self.promise = Some(Promise { game: request.game().clone(), stones });
        Ok(Some(choice))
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
pub fn after<'a>(request: &Request<'a>, spent: Duration) -> Request<'a> {
    let mut limits = request.limits();
    if let Some(clock) = &mut limits.clock {
        clock.remaining = clock.remaining.saturating_sub(spent);
    }
    request.clone().with_limits(limits)
}
