//! Runs numbered jobs on several threads, with a progress bar.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

/// A bar on stderr, hidden when that is no terminal.
pub fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} eta {eta} {msg}");
    ProgressBar::new(length as u64).with_style(style.expect("a valid template").progress_chars("=> "))
}

/// Each thread makes one worker, which then does jobs from `0..count`. `collect` gets the
/// results as they finish, and can stop the rest.
pub fn run<T: Send, W: FnMut(usize) -> Result<T>>(
    count: usize,
    threads: usize,
    make_worker: impl Fn() -> W + Sync,
    mut collect: impl FnMut(T, &ProgressBar) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let (next, bar) = (&AtomicUsize::new(0), progress_bar(count));
    let make_worker = &make_worker;
    let outcome = thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; threads.clamp(1, count.max(1))] {
            scope.spawn(move || {
                let mut work = make_worker();
                let jobs = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                jobs.take_while(|&job| job < count).try_for_each(|job| sender.send(work(job)).ok())
            });
        }
        for result in results {
            bar.inc(1);
            if collect(result?, &bar)?.is_break() {
                break;
            }
        }
        Ok(())
    });
    bar.finish_and_clear();
    outcome
}

/// The results of the jobs `0..count`, in that order.
pub fn map<T: Send>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let mut results = BTreeMap::new();
    let numbered = |job| Ok((job, work(job)?));
    let keep = |(job, result), _: &_| {
        results.insert(job, result);
        Ok(ControlFlow::Continue(()))
    };
    run(count, threads, || numbered, keep)?;
    Ok(results.into_values().collect())
}
