//! Times the study board in a pseudo-terminal, from a key to the frame that answers it.

#[cfg(unix)]
#[path = "../tests/terminal/session.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod session;
#[cfg(unix)]
#[path = "../../cli-study/benches/shared/study_files.rs"]
mod study_files;

#[cfg(unix)]
fn main() -> study_files::Result<()> {
    study_files::trees()?.iter().try_for_each(|file| timing::tree(file))?;
    timing::explorer(&study_files::collection()?)
}

#[cfg(not(unix))]
fn main() -> Result<(), &'static str> {
    Err("this benchmark needs a Unix pseudo-terminal")
}

#[cfg(unix)]
mod timing {
    use std::{
        fs,
        path::Path,
        time::{Duration, Instant},
    };

    use crate::{
        session::Session,
        study_files::{ROUNDS, Result, STEPS, report},
    };

    const HOME: &str = "\x1b[H";

    /// Until the board is at this move, and then shows `sign`.
    fn time(session: &mut Session, key: &str, number: usize, sign: &str) -> Duration {
        let started = Instant::now();
        session.press(key).reach(&format!("Move {number} of")).reach(sign);
        started.elapsed()
    }

    /// From the start, on and back.
    fn steps(session: &mut Session, rounds: usize, sign: &str) -> Vec<Duration> {
        let round =
            (1..=STEPS).map(|number| ("l", number)).chain((0..STEPS).rev().map(|number| ("h", number)));
        round.cycle().take(2 * STEPS * rounds).map(|(key, number)| time(session, key, number, sign)).collect()
    }

    fn open(file: &Path) -> Result<(tempfile::TempDir, Session, Duration)> {
        let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let copy = Path::new("a").with_extension(file.extension().unwrap_or_default());
        fs::copy(file, home.path().join(&copy))?;
        let started = Instant::now();
        let mut session =
            Session::start(home.path(), &format!("--load {} --index 1", copy.display()), "Move ");
        let opening = started.elapsed();
        session.press(HOME).see("Move 0 of");
        Ok((home, session, opening))
    }

    pub fn tree(file: &Path) -> Result<()> {
        println!("{}", file.display());
        report("opening", (0..ROUNDS).map(|_| Ok(open(file)?.2)).collect::<Result<_>>()?);
        let (_home, mut session, _) = open(file)?;
        report("a step", steps(&mut session, ROUNDS, ""));
        session.press("l").see("Move 1 of");
        // A pass is added and undone, and then the first move is deleted with all below it, and restored.
        let edits = [("z", 2), ("u", 1), ("-", 0), ("u", 1)].repeat(ROUNDS);
        report(
            "an edit",
            edits.into_iter().map(|(key, number)| time(&mut session, key, number, "")).collect(),
        );
        session.press("ha").reach("Move 0 of").reach("Analysis, depth");
        report("the first analysis after a step", steps(&mut session, ROUNDS, "Analysis, depth"));
        Ok(())
    }

    pub fn explorer(file: &Path) -> Result<()> {
        println!("{}", file.display());
        let (_home, mut session, opening) = open(file)?;
        report("opening", vec![opening]);
        report("loading the explorer", vec![time(&mut session, "y", 0, "100000 games reach")]);
        report("a step with it", steps(&mut session, ROUNDS, "reach"));
        Ok(())
    }
}
