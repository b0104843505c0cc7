//! Times the offline page in Chromium, against the native engine and `inarow-web`. Run `.ci/package page` first.

#[path = "../tests/web/browser/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod browser;
#[path = "../tests/web/server.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod inarow_web;
#[path = "../tests/offline/server.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod server;
#[path = "../tests/offline/thinker.rs"]
mod thinker;

use std::{
    env, fs,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use ai::Stop;
use app::{Found, Job};
use board_core::{Game, MoveList, Rules};
use serde_json::json;
use tempfile::tempdir;

use crate::{
    browser::Browser,
    server::{Server, packaged},
    thinker::Thinker,
};

const POSITIONS: &str = include_str!("../../arena/data/bench.txt");
const REVIEWED_GAME: &str = "h7e7k5g9k7g8k6k8i8j7i5g10g7f8h10d6c5g11g12d8k3k4h6j4h8h9h5h4j5l5g5";
const OPENINGS: usize = 7;

/// `when` gives the time at which an element is there, and `time` how long that takes after a click.
const TIMERS: &str = "
    window.when = (selector) => new Promise((resolve) => {
        const look = () => document.querySelector(selector) && (observer.disconnect(), resolve(performance.now()));
        const observer = new MutationObserver(look);
        observer.observe(document, { subtree: true, childList: true, attributes: true });
        look();
    });
    window.time = async (id, selector) => {
        const started = performance.now();
        document.getElementById(id).click();
        return (await when(selector)) - started;
    };";

/// Plays as soon as it can, and notes when its stone is on the board and when the computer's is.
const FIRST_MOVES: &str = "window.firstMoves = (async () => {
    await when('#quick-computer');
    await time('quick-computer', '#h8.open');
    await time('h8', '#move-1');
    return [performance.now(), await when('#move-2')];
})()";

/// Lets the processes that it is given run for a quarter of the time.
const THROTTLE: &str = r#"trap 'kill -CONT "$@"; exit' TERM
    while :; do kill -STOP "$@"; sleep 0.033; kill -CONT "$@"; sleep 0.01; done 2> /dev/null"#;

fn positions() -> impl Iterator<Item = &'static str> {
    POSITIONS.lines().filter(|line| !line.starts_with('#')).take(8)
}

fn nodes_a_second(moves: &str, run: impl FnOnce(&Job) -> Found) -> f64 {
    let game = Game::from_moves(Rules::GOMOKU, moves.parse::<MoveList>().unwrap()).unwrap();
    let started = Instant::now();
    let Found::Lines(lines) = run(&Job::Analyse { game, time: Duration::from_secs(1) }) else {
        unreachable!("an analysis finds lines")
    };
    lines[0].nodes.unwrap() as f64 / started.elapsed().as_secs_f64()
}

/// They take turns, since a shared machine's speed drifts.
fn compare_engines() {
    let (mut simd, mut plain) = (Thinker::load("simd"), Thinker::load("plain"));
    let mut sums = [0.0; 3];
    for moves in positions() {
        sums[0] += nodes_a_second(moves, |job| job.run(1, &Stop::new(), &|_| {}));
        sums[1] += nodes_a_second(moves, |job| simd.run(job));
        sums[2] += nodes_a_second(moves, |job| plain.run(job));
    }
    for (name, sum) in ["native", "simd", "plain"].into_iter().zip(sums) {
        let speed = sum / positions().count() as f64;
        println!("Nodes a second, {name}: {speed:.0}, which is {:.0}%", 100.0 * sum / sums[0]);
    }
}

fn weigh_first_visit() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    Browser::open(&format!("http://{}/", server.address)).has("#quick-computer").see("with no network");
    let sent = server.sent.lock().unwrap();
    // The engine is asked for once the first screen is there.
    let engine = sent.iter().position(|(name, _)| name.starts_with("thinker")).unwrap();
    let bytes = |count: usize| sent[..count].iter().map(|(_, bytes)| bytes).sum::<usize>();
    println!("Bytes before a game can start: {}; with the engine: {}", bytes(engine), bytes(engine + 1));
}

/// What runs at a quarter of its speed.
#[derive(Clone, Copy, Debug)]
enum Slowed {
    /// By Chromium's own throttle.
    MainThread,
    WholeBrowser,
}

/// `neighbour` is loaded first, so that the tab has its process before that is slowed.
fn time_opening(url: &str, neighbour: &str, slowed: Slowed) -> [f64; 2] {
    let mut page = Browser::open(neighbour);
    page.until("location.href !== 'about:blank' && document.readyState === 'complete'");
    // The browser's own start is no part of it.
    thread::sleep(Duration::from_secs(2));
    page.prepare(TIMERS).prepare(FIRST_MOVES);
    let throttle = match slowed {
        Slowed::MainThread => {
            page.call("Emulation.setCPUThrottlingRate", json!({"rate": 4}));
            None
        }
        Slowed::WholeBrowser => {
            Some(Command::new("sh").args(["-c", THROTTLE, "sh"]).args(page.processes()).spawn().unwrap())
        }
    };
    let times = page.go_to(url).until("window.firstMoves");
    if let Some(mut throttle) = throttle {
        Command::new("kill").arg(throttle.id().to_string()).status().unwrap();
        throttle.wait().unwrap();
    }
    [0, 1].map(|index| times[index].as_f64().unwrap())
}

fn time_openings(name: &str, url: &str, neighbour: &str) {
    for slowed in [Slowed::MainThread, Slowed::WholeBrowser] {
        let mut times = Vec::from_iter((0..OPENINGS).map(|_| time_opening(url, neighbour, slowed)));
        times.sort_by(|one, other| one[0].total_cmp(&other[0]));
        let [own, reply] = times[OPENINGS / 2];
        println!(
            "{name}, {slowed:?} slowed: the first move after {own:.0} ms, the reply after {reply:.0} ms"
        );
    }
}

impl Browser {
    fn study(&mut self, moves: &str) -> &mut Browser {
        // The link to the home page would draw it anew under the next click.
        self.run("if (location.hash) location.hash = ''");
        self.click("#quick-study").set("#position", moves).click("#set-position");
        self.has("#study-undo[aria-disabled=false]")
    }

    fn time(&mut self, button: &str, selector: &str) -> f64 {
        self.eval(&format!("time({button:?}, {selector:?})")).as_f64().unwrap()
    }

    /// The milliseconds of level 8's move, of the first analysis, and of a review.
    fn time_thinking(&mut self) -> [f64; 3] {
        let (mut moving, mut analysing) = (0.0, 0.0);
        for moves in positions() {
            analysing += self.study(moves).time("analysing", ".chance.best");
            self.click("#analysing").click("#play-on");
            self.set("#setup-opponent", "minimax:8").set("#setup-starter", "opponent");
            self.eval("document.getElementById('moves').replaceChildren()");
            // A stopped analysis takes a moment to end.
            thread::sleep(Duration::from_millis(500));
            moving +=
                self.time("setup-start", &format!("#move-{}", moves.parse::<MoveList>().unwrap().len() + 1));
        }
        let count = positions().count() as f64;
        let reviewing = self.study(REVIEWED_GAME).time("ask-review", "#play-better:not([hidden])");
        [moving / count, analysing / count, reviewing]
    }

    /// The most memory that the tab's process holds for itself during `time`, in MB. Its workers are part of it.
    fn peak_memory(&mut self, time: Duration) -> u64 {
        let held = |process: &String| {
            let is_tab =
                fs::read_to_string(format!("/proc/{process}/cmdline")).ok()?.contains("--type=renderer");
            let status = fs::read_to_string(format!("/proc/{process}/status")).ok().filter(|_| is_tab)?;
            let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:"))?;
            line.trim().strip_suffix(" kB")?.parse::<u64>().ok()
        };
        let (processes, started, mut peak) = (self.processes(), Instant::now(), 0);
        while started.elapsed() < time {
            peak = processes.iter().filter_map(held).fold(peak, u64::max);
            thread::sleep(Duration::from_millis(20));
        }
        peak * 1024 / 1_000_000
    }
}

fn timed_page(url: &str) -> Browser {
    let mut page = Browser::open("about:blank");
    page.prepare(TIMERS).go_to(url).has("#quick-study");
    // The offline page fetches its engine and stores its files.
    thread::sleep(Duration::from_secs(2));
    page
}

fn compare_pages(site: &str) {
    let home = tempdir().unwrap();
    let server = inarow_web::Server::start(home.path(), &[]);
    let served = timed_page(&format!("http://{}/#owner={}", server.address, server.owner)).time_thinking();
    let offline = timed_page(site).time_thinking();
    let names = ["Level 8's move", "The first analysis", "A review"];
    for (name, (offline, served)) in names.iter().zip(offline.into_iter().zip(served)) {
        println!("{name}: {offline:.0} ms against {served:.0} ms, which is {:.2} times", offline / served);
    }
}

fn measure_memory(name: &str, url: &str) {
    let mut page = timed_page(url);
    page.click("#new-game").set("#setup-opponent", "minimax:8").click("#setup-start");
    let mut in_game = 0;
    for point in ["h8", "a1", "o15", "a15"] {
        in_game = page.click(&format!("#{point}.open")).peak_memory(Duration::from_secs(1)).max(in_game);
    }
    let in_analysis = page.study("h8i9").click("#analysing").peak_memory(Duration::from_secs(27));
    println!("{name}, memory: {in_game} MB in a game at level 8, and {in_analysis} MB in a long analysis");
    page.click("#analysing").study(REVIEWED_GAME).click("#ask-review");
    let in_review = page.peak_memory(Duration::from_secs(15));
    page.has("#play-better");
    thread::sleep(Duration::from_secs(3));
    println!("{in_review} MB in a review, and {} MB after it", page.peak_memory(Duration::from_secs(1)));
}

fn main() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let site = format!("http://{}/", server.address);
    let file = |path: &str| format!("file://{}", packaged(path).display());
    let only = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |part: &str| only.as_ref().is_none_or(|only| only == part);
    if is_wanted("engine") {
        compare_engines();
    }
    if is_wanted("opening") {
        weigh_first_visit();
        time_openings("The site", &site, &format!("{site}service-worker.js"));
        time_openings("The file", &file("dist/inarow.html"), &file("dist/site/icon-180.png"));
    }
    if is_wanted("thinking") {
        compare_pages(&site);
    }
    if is_wanted("memory") {
        measure_memory("The site", &site);
        measure_memory("The file", &file("dist/inarow.html"));
    }
}
