//! Times the study board in Chromium, from a key to the frame that answers it.

#[path = "../tests/web/browser/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod browser;
#[path = "../tests/web/server.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod server;
#[path = "../../cli-study/benches/shared/study_files.rs"]
mod study_files;

use std::{
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    browser::Browser,
    server::Server,
    study_files::{ROUNDS, Result, STEPS, report},
};

/// Clicks a button, and gives the milliseconds until the board is at a move, `holds` is true and a frame is drawn.
const TIMER: &str = "window.time = (id, number, holds) => new Promise((resolve) => {
    const started = performance.now();
    const observer = new MutationObserver(() => {
        if (!document.getElementById('status').textContent.startsWith(`Move ${number} of`) || !holds()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    document.getElementById(id).click();
})";

fn time(page: &mut Browser, button: &str, number: usize, condition: &str) -> Duration {
    let milliseconds = page.eval(&format!("time('{button}', {number}, () => {condition})"));
    Duration::from_secs_f64(milliseconds.as_f64().unwrap_or(f64::NAN) / 1e3)
}

/// From the start, on and back. The page can tell each position's `condition` by its `number`.
fn steps(page: &mut Browser, condition: impl Fn(usize) -> String) -> Vec<Duration> {
    let round =
        (1..=STEPS).map(|number| ("later", number)).chain((0..STEPS).rev().map(|number| ("earlier", number)));
    round
        .cycle()
        .take(2 * STEPS * ROUNDS)
        .map(|(button, number)| time(page, button, number, &condition(number)))
        .collect()
}

struct Sitting {
    page: Browser,
    opening: Duration,
    _server: Server,
    _home: tempfile::TempDir,
}

fn open(file: &Path, is_owner: bool) -> Result<Sitting> {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server = Server::start(home.path(), &[]);
    let owner = if is_owner { format!("#owner={}", server.owner) } else { String::new() };
    let mut page = Browser::open(&format!("http://{}/{owner}", server.address));
    page.click("#open").set("#file-rule", "freestyle").set("#file-encoding", "gbk");
    let started = Instant::now();
    page.upload("#file", file).until("document.querySelector('#listed-2, #tree button')");
    page.eval("document.querySelector('dialog[open] #listed-1')?.click()");
    page.has("#tree button");
    let opening = started.elapsed();
    page.press("Home").see("Move 0 of").eval(TIMER);
    Ok(Sitting { page, opening, _server: server, _home: home })
}

fn tree(file: &Path, is_owner: bool) -> Result<()> {
    println!("{}, as {}", file.display(), if is_owner { "the owner" } else { "a visitor" });
    report("opening", (0..ROUNDS).map(|_| Ok(open(file, is_owner)?.opening)).collect::<Result<_>>()?);
    let mut sitting = open(file, is_owner)?;
    let page = &mut sitting.page;
    report("a step", steps(page, |_| "true".to_owned()));
    time(page, "later", 1, "true");
    // A pass is added and undone, and then the first move is deleted with all below it, and restored.
    let edits = [("pass", 2), ("study-undo", 1), ("delete-line", 0), ("study-undo", 1)].repeat(ROUNDS);
    report("an edit", edits.into_iter().map(|(button, number)| time(page, button, number, "true")).collect());
    page.press("Home").see("Move 0 of").click("#analysing").has(".chance");
    report(
        "the first analysis after a step",
        steps(page, |_| "document.querySelector('.chance')".to_owned()),
    );
    Ok(())
}

fn explorer(file: &Path) -> Result<()> {
    println!("{}", file.display());
    let mut sitting = open(file, true)?;
    report("opening", vec![sitting.opening]);
    let (page, started) = (&mut sitting.page, Instant::now());
    page.set("#explorer-source", "file").has("#explored button");
    report("loading the explorer", vec![started.elapsed()]);
    let shown = "document.getElementById('explored').textContent";
    let mut lists = vec![page.eval(shown)];
    for _ in 0..STEPS {
        page.press("ArrowRight").until(&format!("{shown} !== {}", lists[lists.len() - 1]));
        lists.push(page.eval(shown));
    }
    page.press("Home").until(&format!("{shown} === {}", lists[0]));
    report("a step with it", steps(page, |number| format!("{shown} === {}", lists[number])));
    Ok(())
}

fn main() -> Result<()> {
    let [club, generated] = study_files::trees()?;
    tree(&club, true)?;
    tree(&club, false)?;
    tree(&generated, true)?;
    explorer(&study_files::collection()?)
}
