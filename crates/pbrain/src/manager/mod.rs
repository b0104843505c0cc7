//! The manager's end: another program as a [`Player`].

mod process;

use std::{
    io,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use ai::{Choice, Limits, Player, PlayerError, Request};
use board_core::{Game, Point, Rules, Side};

use self::process::Process;
use crate::wire;

const START_TIME: Duration = Duration::from_secs(10);
/// How far an engine may overrun its time before it counts as hung.
const GRACE: Duration = Duration::from_secs(3);
/// The time for a move that is limited only by nodes or depth.
const UNTIMED_MOVE: Duration = Duration::from_secs(300);
/// Gomocup's memory limit.
const DEFAULT_MEMORY: usize = 350 << 20;
/// How often the stop signal is looked at while the engine thinks.
const POLL: Duration = Duration::from_millis(5);

/// A Gomocup engine in a process of its own. After a fault or a stop the process is killed, and
/// the next request starts it afresh. It never outlives this program.
pub struct OutsideEngine {
    path: PathBuf,
    memory: usize,
    threads: usize,
    process: Option<Process>,
    /// The game as the running engine knows it, once it has a board.
    known: Option<Game>,
}

impl OutsideEngine {
    /// Whether the protocol can express `rules`: it knows only five in a row.
    pub fn can_play(rules: Rules) -> bool {
        rules.k() == wire::K && wire::number_of(rules.rule()).is_some()
    }

    /// Starts the program at `path`, in its own folder, where engines look for their data.
    ///
    /// # Errors
    /// The program cannot be run.
    pub fn start(path: &Path) -> io::Result<OutsideEngine> {
        let process = Some(Process::spawn(path)?);
        Ok(OutsideEngine { path: path.to_owned(), memory: DEFAULT_MEMORY, threads: 1, process, known: None })
    }

    /// Sets the memory and the threads that the engine is told it may use.
    #[must_use]
    pub fn with_resources(self, memory: usize, threads: usize) -> OutsideEngine {
        OutsideEngine { memory, threads, ..self }
    }

    /// Gets the engine ready for a game, so that its first move's time is only thinking.
    ///
    /// # Errors
    /// As [`Player::choose`].
    pub fn new_game(&mut self, rules: Rules) -> Result<(), PlayerError> {
        let result = self.set_up(rules, &|| false);
        self.keep_if_ok(result)
    }

    /// Waits out the pause that the engine gets after each answer, so that a referee can keep it off
    /// the engine's time.
    pub fn settle(&self) {
        self.process.iter().for_each(Process::settle);
    }

    fn keep_if_ok<T>(&mut self, result: Result<T, PlayerError>) -> Result<T, PlayerError> {
        if result.is_err() {
            (self.process, self.known) = (None, None);
        }
        result
    }

    fn set_up(&mut self, rules: Rules, is_stopped: &dyn Fn() -> bool) -> Result<(), PlayerError> {
        let rule = wire::number_of(rules.rule()).filter(|_| OutsideEngine::can_play(rules));
        let rule =
            rule.ok_or_else(|| PlayerError::Failed("Gomocup engines play only five in a row".to_owned()))?;
        let ok = |line: &str| line.eq_ignore_ascii_case("OK").then_some(());
        let known = self.known.take();
        let can_restart = known.as_ref().is_some_and(|known| known.rules() == rules);
        if !(can_restart && self.ask("RESTART\r\n", GRACE, is_stopped, ok).is_ok()) {
            // RESTART is optional, and not every engine takes a second START.
            self.process.take_if(|_| known.is_some());
            let start = match (rules.width(), rules.height()) {
                (width, height) if width == height => format!("START {width}\r\n"),
                (width, height) => format!("RECTSTART {width},{height}\r\n"),
            };
            self.ask(&start, START_TIME, is_stopped, ok)?;
        }
        let info = format!(
            "INFO rule {rule}\r\nINFO max_memory {}\r\nINFO thread_num {}\r\n",
            self.memory, self.threads
        );
        self.process()?.send(info);
        self.known = Some(Game::new(rules));
        Ok(())
    }

    fn process(&mut self) -> Result<&mut Process, PlayerError> {
        let process = self.process.take().map_or_else(|| Process::spawn(&self.path), Ok);
        Ok(self.process.insert(process.map_err(|error| PlayerError::Failed(error.to_string()))?))
    }

    /// Sends `lines` and waits for a line that `read` accepts. Chatter is skipped.
    fn ask<T>(
        &mut self,
        lines: &str,
        time: Duration,
        is_stopped: &dyn Fn() -> bool,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, PlayerError> {
        let (process, asked) = (self.process()?, Instant::now());
        process.send(lines.to_owned());
        while asked.elapsed() < time && !is_stopped() {
            let Some(line) = process.receive(POLL)? else { continue };
            if let Some(answer) = read(&line) {
                return Ok(answer);
            }
            if matches!(wire::split_word(&line).0.as_str(), "ERROR" | "UNKNOWN") {
                return Err(PlayerError::Failed(wire::quote(&line)));
            }
        }
        Err(PlayerError::Timeout)
    }

    fn request_move(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        let (game, is_stopped) = (request.game(), || request.is_stopped());
        let follows_known = |known: &Game| {
            known.start() == game.start()
                && game.moves().split_last().is_some_and(|(_, earlier)| earlier == known.moves())
        };
        let height = game.rules().height();
        let position = match game.last_move() {
            Some(last) if self.known.as_ref().is_some_and(follows_known) => {
                format!("TURN {}\r\n", wire::point_text(last, height))
            }
            _ => {
                if self.known != Some(Game::new(game.rules())) {
                    self.set_up(game.rules(), &is_stopped)?;
                }
                whole_position(game)
            }
        };
        let (info, time) = limit_lines(request.limits());
        let mut nodes = None;
        let read_move = |line: &str| {
            nodes = reported_nodes(line).or(nodes);
            wire::numbers(line).map(|[x, y]| wire::point_at(x, y, height))
        };
        let point = self.ask(&(info + &position), time.saturating_add(GRACE), &is_stopped, read_move)?;
        let mut known = game.clone();
        known.play(point)?;
        self.known = Some(known);
        let mut choice = Choice::new(point);
        choice.nodes = nodes;
        Ok(choice)
    }
}

impl Player for OutsideEngine {
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        if request.moves()?.len() < request.game().position().legal_moves().count() {
            return Err(PlayerError::Failed("Gomocup engines cannot be held to candidates".to_owned()));
        }
        let result = self.request_move(request);
        self.keep_if_ok(result)
    }
}

/// The count in a message such as `nodes 220000` or `Node 220K`. The protocol has no fixed form.
fn reported_nodes(line: &str) -> Option<u64> {
    let is_label = |word: &&str| word.eq_ignore_ascii_case("node") || word.eq_ignore_ascii_case("nodes");
    let count = line.split_whitespace().skip_while(|word| !is_label(word)).nth(1)?;
    count.replace('M', "000K").replace('K', "000").parse().ok()
}

/// The `INFO` lines for `limits`, and the longest time that they allow.
fn limit_lines(limits: Limits) -> (String, Duration) {
    let milliseconds = |time: Duration| time.as_millis().min(i32::MAX as u128);
    let remaining = limits.clock.map(|clock| clock.remaining);
    let time = limits.time.into_iter().chain(remaining).min().unwrap_or(UNTIMED_MOVE);
    let values = [
        ("timeout_turn", Some(milliseconds(time))),
        ("timeout_match", Some(remaining.map_or(0, |remaining| milliseconds(remaining).max(1)))),
        ("time_left", Some(milliseconds(remaining.unwrap_or(Duration::MAX)))),
        ("max_node", limits.nodes.map(u128::from)),
        ("max_depth", limits.depth.map(u128::from)),
    ];
    (values.iter().filter_map(|(key, value)| Some(format!("INFO {key} {}\r\n", (*value)?))).collect(), time)
}

fn whole_position(game: &Game) -> String {
    let (start, board) = (game.start().board(), game.position().board());
    if board.stone_count() == 0 && game.to_move() == Side::X {
        return "BEGIN\r\n".to_owned();
    }
    // Some engines read the list as moves, so set-up stones alternate as far as they can.
    let mut set_up: Vec<(usize, Side, Point)> = Side::ALL
        .iter()
        .flat_map(|&side| start.stones(side).enumerate().map(move |(turn, point)| (turn, side, point)))
        .collect();
    set_up.sort_unstable();
    let points = set_up.iter().map(|&(_, _, point)| point).chain(game.moves().iter().copied());
    let line = |point| {
        let owner = if board.get(point) == Some(game.to_move()) { 1 } else { 2 };
        format!("{},{owner}\r\n", wire::point_text(point, board.height()))
    };
    format!("BOARD\r\n{}DONE\r\n", points.map(line).collect::<String>())
}
