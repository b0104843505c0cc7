//! The manager's lines, read on a thread of their own so that they can stop a search.

use std::{
    io::{BufReader, Read},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
};

use ai::Stop;

use super::{ignored, lock};
use crate::wire;

/// More stones than any board holds.
const MAX_BOARD_LINES: usize = 1_000;
/// Lines read ahead of the one being obeyed. One `blockpath except` in Yixin-Board sends the game
/// 483 times, and a `YXSTOP` behind that must still be seen.
const READ_AHEAD: usize = 32_768;

pub struct Input {
    /// Each line comes with the signal that a later line raises to stop a search that it starts.
    lines: Receiver<(String, Stop)>,
    stop: Stop,
    ending: Arc<Ending>,
}

#[derive(Default)]
struct Ending {
    is_interrupted: AtomicBool,
    is_closed: AtomicBool,
    /// The signal of a search that only a line could end.
    endless_search: Mutex<Stop>,
}

impl Input {
    pub fn start(input: impl Read + Send + 'static) -> Input {
        let (sender, lines) = mpsc::sync_channel(READ_AHEAD);
        let ending = Arc::new(Ending::default());
        let shared = ending.clone();
        thread::spawn(move || {
            pass_on_lines(BufReader::new(input), &sender, &shared.is_interrupted);
            shared.is_closed.store(true, Relaxed);
            lock(&shared.endless_search).raise();
        });
        Input { lines, stop: Stop::new(), ending }
    }

    /// The next line that is not empty, or `None` after `END` or the end of input.
    pub fn next_line(&mut self) -> Option<String> {
        let (line, stop) = self.lines.recv().ok()?;
        self.stop = stop;
        Some(line)
    }

    pub fn lines_until_done(&mut self) -> Result<Vec<String>, String> {
        let mut lines = Vec::new();
        loop {
            let line = self.next_line().ok_or("the list of stones has no DONE")?;
            if line.eq_ignore_ascii_case("DONE") {
                return Ok(lines);
            }
            // A longer list repeats a point within these lines, and is refused for that.
            if lines.len() < MAX_BOARD_LINES {
                lines.push(line);
            }
        }
    }

    pub fn stop_signal(&self) -> Stop {
        self.stop.clone()
    }

    /// Has the end of input raise the stop signal too, so that a search without limits does not
    /// outlive its manager.
    pub fn stop_when_closed(&self) {
        *lock(&self.ending.endless_search) = self.stop_signal();
        if self.ending.is_closed.load(Relaxed) {
            self.stop.raise();
        }
    }

    /// Whether the manager has interrupted with `END`, after which nothing may be printed.
    pub fn has_ended(&self) -> bool {
        self.ending.is_interrupted.load(Relaxed)
    }
}

fn pass_on_lines(
    mut input: BufReader<impl Read>,
    sender: &SyncSender<(String, Stop)>,
    is_interrupted: &AtomicBool,
) {
    let mut stop = Stop::new();
    // A line that arrived together with the one before is from a script, which means its
    // lines to be obeyed in order. Only a line sent later interrupts.
    let mut is_scripted = false;
    while let Some(line) = wire::read_line(&mut input) {
        let words: Vec<String> = line.split_whitespace().map(str::to_ascii_uppercase).collect();
        let is_end = words == ["END"];
        is_interrupted.store(is_end && !is_scripted, Relaxed);
        if words == ["YXSTOP"] || !is_scripted && (is_end || words == ["INFO", "TIMEOUT_TURN", "0"]) {
            std::mem::take(&mut stop).raise();
        }
        let is_wanted = !line.is_empty() && !ignored::swallow(&line, &mut input);
        is_scripted = !input.buffer().is_empty();
        if is_end || is_wanted && sender.send((line, stop.clone())).is_err() {
            break;
        }
    }
}
