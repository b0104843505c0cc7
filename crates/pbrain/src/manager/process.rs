//! A child process that cannot block us and cannot outlive us.

use std::{
    io::{self, BufReader, Write},
    path::{self, Path},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use ai::PlayerError;

use crate::wire;

/// Lines read ahead. An engine that floods its output then has to wait.
const READ_AHEAD: usize = 256;
/// How long an engine gets to obey `END`.
const EXIT_TIME: Duration = Duration::from_millis(100);

/// Some engines, Rapfi among them, drop a command that comes in the instant after their move. On
/// a busy machine that instant lasts several of the scheduler's time slices.
const SETTLING_TIME: Duration = Duration::from_millis(20);

pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
    last_heard: Option<Instant>,
    _tether: tether::Tether,
}

impl Process {
    pub fn spawn(path: &Path) -> io::Result<Process> {
        // A bare name that is no file here is looked for on the search path.
        let file = path.is_file().then(|| path::absolute(path)).transpose()?;
        let mut command = Command::new(file.as_deref().unwrap_or(path));
        if let Some(folder) = file.as_deref().and_then(Path::parent) {
            command.current_dir(folder);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut child, tether) = tether::spawn(&mut command)?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;

        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.iter().try_for_each(|lines| stdin.write_all(lines.as_bytes())));
        let (read, output) = mpsc::sync_channel(READ_AHEAD);
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            std::iter::from_fn(|| wire::read_line(&mut stdout)).try_for_each(|line| read.send(line))
        });
        Ok(Process { child, input, output, last_heard: None, _tether: tether })
    }

    /// An engine that has stopped reading shows itself by not answering.
    pub fn send(&self, lines: String) {
        self.settle();
        let _ = self.input.send(lines);
    }

    pub fn settle(&self) {
        thread::sleep(
            self.last_heard.map_or(Duration::ZERO, |heard| SETTLING_TIME.saturating_sub(heard.elapsed())),
        );
    }

    /// The next line, if one comes within `time`.
    pub fn receive(&mut self, time: Duration) -> Result<Option<String>, PlayerError> {
        match self.output.recv_timeout(time) {
            Ok(line) => {
                self.last_heard = Some(Instant::now());
                Ok(Some(line))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(PlayerError::Exited),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END\r\n".to_owned());
        let asked = Instant::now();
        while self.receive(EXIT_TIME.saturating_sub(asked.elapsed())).is_ok() && asked.elapsed() < EXIT_TIME {
        }
        // Both fail only if the process has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The child joins the process group of a shell that waits on a pipe from us. However we end,
/// the pipe closes and the shell kills the group, the child's own children included.
#[cfg(unix)]
mod tether {
    use std::{io, os::unix::process::CommandExt};

    use super::{Child, Command, Stdio};

    pub struct Tether(Child);

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Tether)> {
        let mut watcher = Command::new("/bin/sh");
        watcher.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
        let tether =
            Tether(watcher.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
        Ok((command.process_group(tether.0.id() as i32).spawn()?, tether))
    }

    impl Drop for Tether {
        fn drop(&mut self) {
            // Waiting closes the pipe first.
            let _ = self.0.wait();
        }
    }
}

/// The child joins a job that Windows ends when our handle to it closes, however we end.
#[cfg(windows)]
mod tether {
    use std::{io, os::windows::io::AsRawHandle};

    use win32job::{ExtendedLimitInfo, Job};

    use super::{Child, Command};

    pub type Tether = Job;

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Tether)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            child.kill()?;
            return Err(error.into());
        }
        Ok((child, job))
    }
}
