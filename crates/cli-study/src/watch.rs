//! Long work: its progress goes to stderr, and Ctrl-C ends it with what it has.

use std::{
    io::{self, IsTerminal, Write},
    panic,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use ai::Stop;
use words::pad;

/// How often a terminal's status line is redrawn, and how often a log gets a line.
const REDRAW: Duration = Duration::from_millis(200);
const LOG: Duration = Duration::from_millis(500);
const COLUMNS: usize = 72;

/// Runs `work` with the signal that Ctrl-C raises, and a way to say how far it has got. On a
/// terminal the next report replaces one of a single line, and a longer one stays.
pub fn watch<T: Send>(work: impl FnOnce(&Stop, &(dyn Fn(String) + Sync)) -> T + Send) -> io::Result<T> {
    let (stop, status) = (Stop::new(), Mutex::new(None));
    let interrupt = stop.clone();
    ctrlc::set_handler(move || interrupt.raise()).map_err(io::Error::other)?;
    let (is_terminal, (working, ended)) = (io::stderr().is_terminal(), mpsc::channel::<()>());
    // Progress is not worth failing for, so errors in writing it are ignored.
    let redraw = |text: &str| drop(write!(io::stderr(), "\r{}\r", pad(text, COLUMNS)));
    let show = |text: &str| match is_terminal {
        true if text.contains('\n') => {
            redraw("");
            terminal::warn(format!("{text}\n"));
        }
        true => redraw(text),
        false => terminal::warn(text),
    };
    thread::scope(|scope| {
        let worker = scope.spawn(|| {
            let _working = working;
            work(&stop, &|text| status.lock().into_iter().for_each(|mut status| *status = Some(text.clone())))
        });
        while ended.recv_timeout(if is_terminal { REDRAW } else { LOG })
            == Err(mpsc::RecvTimeoutError::Timeout)
        {
            status.lock().ok().and_then(|mut status| status.take()).inspect(|text| show(text));
        }
        if is_terminal {
            show("");
        }
        Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
    })
}
