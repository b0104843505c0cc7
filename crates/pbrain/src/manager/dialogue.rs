//! One question to an engine, and the wait for its answer.

use std::time::{Duration, Instant};

use ai::PlayerError;

use super::{process::Process, replies};
use crate::wire;

/// How to wait for an answer.
#[derive(Clone, Copy)]
pub struct Wait<'a> {
    pub time: Duration,
    /// A complaint may be only a warning. It is a refusal once the engine has been silent for this long.
    pub after_complaint: Duration,
    pub is_stopped: &'a dyn Fn() -> bool,
}

/// Sends `lines` and waits for a line that `read` accepts. Chatter is skipped.
pub fn ask<T>(
    process: &mut Process,
    lines: &[String],
    wait: Wait,
    read: impl FnMut(&str) -> Option<T>,
) -> Result<T, PlayerError> {
    process.send(lines);
    listen(process, wait, read)?.ok_or_else(|| process.abandon())
}

/// `None` if the time runs out or the stop signal comes.
pub fn listen<T>(
    process: &mut Process,
    wait: Wait,
    mut read: impl FnMut(&str) -> Option<T>,
) -> Result<Option<T>, PlayerError> {
    let asked = Instant::now();
    let mut heard = asked;
    let mut complaint = None;
    while asked.elapsed() < wait.time && !(wait.is_stopped)() {
        let line = process.receive().map_err(|error| with_last_words(error, complaint.as_deref()))?;
        if let Some(line) = line {
            heard = Instant::now();
            if replies::refuses_rule(&line) {
                return Err(refusal(&line));
            } else if let Some(answer) = read(&line) {
                return Ok(Some(answer));
            } else if let Some(acceptance) = replies::acceptance(&line) {
                process.send(&[acceptance]);
            } else if replies::is_complaint(&line) {
                complaint = Some(line);
            }
        }
        if let Some(line) = complaint.as_ref().filter(|_| heard.elapsed() >= wait.after_complaint) {
            return Err(refusal(line));
        }
    }
    let is_unanswered = wait.after_complaint <= wait.time && !(wait.is_stopped)();
    complaint.filter(|_| is_unanswered).map_or(Ok(None), |line| Err(refusal(&line)))
}

/// An engine may say why it exits in a complaint, and nothing on stderr.
fn with_last_words(mut error: PlayerError, complaint: Option<&str>) -> PlayerError {
    if let PlayerError::Died { last_words: last_words @ None, .. } = &mut error {
        *last_words = complaint.map(wire::quote);
    }
    error
}

fn refusal(line: &str) -> PlayerError {
    PlayerError::Failed(wire::quote(line))
}
