//! A child process that cannot block us and cannot outlive us.

use std::{
    io::{self, BufReader, Read, Write},
    iter,
    path::{self, Path},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use ai::PlayerError;

use super::tether::{self, Tether};
use crate::wire;

/// Lines read ahead. An engine that floods its output then has to wait.
const READ_AHEAD: usize = 256;
/// How often a wait looks at anything but the engine's output.
const POLL: Duration = Duration::from_millis(5);
/// How long an engine gets to obey `END` while it is starting or owes an answer. Most read nothing then,
/// and whoever stopped it is waiting.
const BUSY_EXIT_TIME: Duration = Duration::from_millis(100);
const LAST_WORDS_CHARS: usize = 200;

/// Some engines, Rapfi among them, drop a command that comes in the instant after their move. On
/// a busy machine that instant lasts several of the scheduler's time slices.
const SETTLING_TIME: Duration = Duration::from_millis(20);

pub struct Process {
    child: Child,
    /// `None` once the engine's input is closed.
    input: Option<Sender<String>>,
    output: Receiver<String>,
    last_words: LastLine,
    last_heard: Option<Instant>,
    /// How long it gets to obey `END`.
    pub exit_time: Duration,
    _tether: Tether,
}

impl Process {
    pub fn spawn(path: &Path) -> io::Result<Process> {
        // A bare name that is no file here is looked for on the search path.
        let file = path.is_file().then(|| path::absolute(path)).transpose()?;
        let mut command = Command::new(file.as_deref().unwrap_or(path));
        if let Some(folder) = file.as_deref().and_then(Path::parent) {
            command.current_dir(folder);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, tether) = tether::spawn(&mut command)?;
        let mut stdin = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stdout = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stderr = child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;

        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.iter().try_for_each(|lines| stdin.write_all(lines.as_bytes())));
        let (read, output) = mpsc::sync_channel(READ_AHEAD);
        thread::spawn(move || lines_of(stdout).try_for_each(|line| read.send(line)));
        Ok(Process {
            child,
            input: Some(input),
            output,
            last_words: LastLine::of(stderr),
            last_heard: None,
            exit_time: BUSY_EXIT_TIME,
            _tether: tether,
        })
    }

    /// An engine that has stopped reading shows itself by not answering.
    pub fn send(&self, lines: &[String]) {
        self.settle();
        if let Some(input) = &self.input {
            let _ = input.send(lines.iter().map(|line| format!("{line}\r\n")).collect());
        }
    }

    pub fn settle(&self) {
        if let Some(heard) = self.last_heard {
            thread::sleep(SETTLING_TIME.saturating_sub(heard.elapsed()));
        }
    }

    /// The next line, if one comes within a moment.
    pub fn receive(&mut self) -> Result<Option<String>, PlayerError> {
        match self.output.recv_timeout(POLL) {
            Ok(line) => {
                self.last_heard = Some(Instant::now());
                Ok(Some(line))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                let status = self.wait_for_exit();
                Err(status.map_or(PlayerError::Exited, |status| self.death(status)))
            }
        }
    }

    /// Gives up on an answer, and says why none came.
    pub fn abandon(&mut self) -> PlayerError {
        self.exit_time = self.exit_time.min(BUSY_EXIT_TIME);
        // A dead engine's output stays open for as long as a child of its own lives.
        let status = self.child.try_wait().ok().flatten();
        status.map_or(PlayerError::Timeout, |status| self.death(status))
    }

    fn death(&self, status: ExitStatus) -> PlayerError {
        PlayerError::Died { status, last_words: self.last_words.take(self.exit_time) }
    }

    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        wait_until(self.exit_time, || {
            // A full pipe must not hold the engine up.
            self.output.try_iter().take(READ_AHEAD).for_each(drop);
            !matches!(self.child.try_wait(), Ok(None))
        });
        self.child.try_wait().ok().flatten()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(&["END".to_owned()]);
        self.input = None;
        self.wait_for_exit();
        // Both fail only if the process has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Reads a stream as fast as it is written, and keeps only its latest line.
struct LastLine {
    line: Arc<Mutex<Option<String>>>,
    reader: JoinHandle<()>,
}

impl LastLine {
    fn of(stream: impl Read + Send + 'static) -> LastLine {
        let line = Arc::new(Mutex::new(None));
        let latest = line.clone();
        let reader = thread::spawn(move || {
            for text in lines_of(stream) {
                *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(text);
            }
        });
        LastLine { line, reader }
    }

    /// The line as plain text, once the stream has ended or `time` has passed.
    fn take(&self, time: Duration) -> Option<String> {
        wait_until(time, || self.reader.is_finished());
        let line = self.line.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        Some(records::printable(&line).chars().take(LAST_WORDS_CHARS).collect())
    }
}

/// Those that are not blank.
fn lines_of(stream: impl Read) -> impl Iterator<Item = String> {
    let mut stream = BufReader::new(stream);
    iter::from_fn(move || wire::read_line(&mut stream)).filter(|line| !line.is_empty())
}

fn wait_until(time: Duration, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < time {
        thread::sleep(POLL);
    }
}
