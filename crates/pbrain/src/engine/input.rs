//! The manager's lines, read on a thread of their own so that they can stop a search.

use std::{
    io::{BufReader, Read},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
};

use ai::Stop;

use crate::wire;

/// More stones than any board holds.
const MAX_BOARD_LINES: usize = 1_000;
/// Lines read ahead of the one being obeyed.
const READ_AHEAD: usize = 1_024;

pub struct Input {
    /// Each line comes with the signal that a later line raises to stop a search that it starts.
    lines: Receiver<(String, Stop)>,
    stop: Stop,
    has_ended: Arc<AtomicBool>,
}

impl Input {
    pub fn start(input: impl Read + Send + 'static) -> Input {
        let (sender, lines) = mpsc::sync_channel(READ_AHEAD);
        let has_ended = Arc::new(AtomicBool::new(false));
        let ending = has_ended.clone();
        thread::spawn(move || {
            let (mut input, mut stop) = (BufReader::new(input), Stop::new());
            // A line that arrived together with the one before is from a script, which means its
            // lines to be obeyed in order. Only a line sent later interrupts.
            let mut is_scripted = false;
            while let Some(line) = wire::read_line(&mut input) {
                let words: Vec<String> = line.split_whitespace().map(str::to_ascii_uppercase).collect();
                let is_end = words == ["END"];
                ending.store(is_end && !is_scripted, Relaxed);
                if words == ["YXSTOP"] || !is_scripted && (is_end || words == ["INFO", "TIMEOUT_TURN", "0"]) {
                    std::mem::take(&mut stop).raise();
                }
                is_scripted = !input.buffer().is_empty();
                if is_end || !line.is_empty() && sender.send((line, stop.clone())).is_err() {
                    break;
                }
            }
        });
        Input { lines, stop: Stop::new(), has_ended }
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

    /// Whether the manager has interrupted with `END`, after which nothing may be printed.
    pub fn has_ended(&self) -> bool {
        self.has_ended.load(Relaxed)
    }
}
