//! Ties a child's life to ours.

pub use self::system::{Tether, spawn};

/// The child joins the process group of a shell that waits on a pipe from us. However we end,
/// the pipe closes and the shell kills the group, the child's own children included.
#[cfg(unix)]
mod system {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
    };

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
mod system {
    use std::{
        io,
        os::windows::io::AsRawHandle,
        process::{Child, Command},
    };

    use win32job::{ExtendedLimitInfo, Job};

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
