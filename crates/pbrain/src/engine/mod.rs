//! The engine's end: commands in, moves out.

mod input;
mod settings;
mod stones;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Read, Write},
    sync::Mutex,
    time::{Duration, Instant},
};

use ai::{Choice, Minimax, Player, Request};
use board_core::{Rule, Swap2Choice};

use self::{input::Input, settings::Settings, stones::Stones};
use crate::wire;

/// Searches shorter than this report only their final line, to spare the manager.
const QUIET_TIME: Duration = Duration::from_millis(250);

/// A reply, none, or the text of an `ERROR`.
type Reply = Result<Option<String>, String>;

/// Plays as a Gomocup engine until `END` or the end of `input`.
///
/// # Errors
/// `output` cannot be written to.
pub fn serve(input: impl Read + Send + 'static, output: impl Write + Send) -> io::Result<()> {
    let mut session = Session {
        input: Input::start(input),
        output: Mutex::new(output),
        settings: Settings::default(),
        stones: None,
        player: None,
    };
    while let Some(line) = session.input.next_line() {
        let reply = session.obey(&line).unwrap_or_else(|error| Some(format!("ERROR {error}")));
        if let Some(reply) = reply.filter(|_| !session.input.has_ended()) {
            send(&session.output, &reply)?;
        }
    }
    Ok(())
}

fn send(output: &Mutex<impl Write>, line: &str) -> io::Result<()> {
    let mut output = output.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    output.write_all(format!("{line}\n").as_bytes())?;
    output.flush()
}

struct Session<W> {
    input: Input,
    output: Mutex<W>,
    settings: Settings,
    /// `None` until a board is started.
    stones: Option<Stones>,
    /// With the hash bytes and threads that it was built for.
    player: Option<(Minimax, (usize, usize))>,
}

impl<W: Write + Send> Session<W> {
    fn obey(&mut self, line: &str) -> Reply {
        let (command, rest) = wire::split_word(line);
        let ok = |()| Some("OK".to_owned());
        match command.as_str() {
            "START" | "RECTSTART" => self.start(&command, rest).map(ok),
            "RESTART" => self.stones().map(Stones::clear).map(ok),
            "TAKEBACK" => self.stones()?.take_back(rest).map(ok),
            "BEGIN" if self.stones()?.is_empty() => self.think(),
            "BEGIN" => Err("BEGIN needs an empty board".to_owned()),
            "TURN" => {
                self.stones()?.add_at(rest)?;
                self.think()
            }
            "PLAY" => self.stones()?.add_at(rest).map(Some),
            "BOARD" => self.read_board().and_then(|()| self.think()),
            "YXBOARD" => self.read_board().map(|()| None),
            "YXSHOWFORBID" => self.forbidden_points().map(Some),
            "ABOUT" => Ok(Some(format!(
                r#"name="inarow", version="{}", author="the inarow project""#,
                env!("CARGO_PKG_VERSION")
            ))),
            "SWAP2BOARD" => self.open_swap2(),
            _ => Ok((!self.obey_silently(&command, rest))
                .then(|| format!("UNKNOWN command {}", wire::quote(line)))),
        }
    }

    /// Whether `command` is one of those that have no reply.
    fn obey_silently(&mut self, command: &str, rest: &str) -> bool {
        match command {
            "INFO" => self.settings.set(rest),
            "YXSHOWINFO" => self.settings.is_yixin_board = true,
            "YXHASHCLEAR" => self.player = None,
            "YXSTOP" => {}
            _ => return false,
        }
        true
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().ok_or_else(|| "no board: send START first".to_owned())
    }

    fn start(&mut self, command: &str, size: &str) -> Result<(), String> {
        // After a refused size, moves must not go on on the earlier board.
        self.stones = None;
        let (width, height) = match (command, wire::numbers(size), wire::numbers(size)) {
            ("START", Some([side]), _) => (side, side),
            // Only Yixin-Board sends this, and it writes the row of a point first.
            ("START", _, Some([width, height])) if !size.contains(',') => (height, width),
            (_, _, Some([width, height])) => (width, height),
            _ => return Err(format!("cannot read the size {}", wire::quote(size))),
        };
        self.stones = Some(Stones::new(width, height)?);
        Ok(())
    }

    fn read_board(&mut self) -> Result<(), String> {
        let lines = self.input.lines_until_done()?;
        let is_renju = self.settings.rule() == Ok(Rule::Renju);
        self.stones()?.replace(&lines, is_renju)
    }

    fn forbidden_points(&mut self) -> Result<String, String> {
        let rule = self.settings.rule()?;
        let stones = self.stones()?;
        // A finished game has no forbidden points, whatever else is odd about it.
        let points = stones.game(rule).ok().filter(|game| game.outcome().is_none()).map(|game| {
            let position = game.position();
            let forbidden = position.board().points().filter(|&point| position.foul_at(point).is_some());
            let digits = forbidden
                .map(|point| wire::coordinates(point, stones.height()))
                .map(|(x, y)| format!("{x:02}{y:02}"));
            digits.collect::<String>()
        });
        Ok(format!("FORBID {}.", points.unwrap_or_default()))
    }

    /// Answers with stones, `SWAP` to take black, or a move to take white.
    fn open_swap2(&mut self) -> Reply {
        let (lines, started) = (self.input.lines_until_done()?, Instant::now());
        if !matches!(lines.len(), 0 | 3 | 5) {
            return Err("SWAP2BOARD needs 0, 3 or 5 stones".to_owned());
        }
        let rule = self.settings.check()?;
        self.stones()?.replace_with_moves(&lines)?;
        let (game, mut player) =
            (self.stones()?.game(rule)?, Minimax::new(RandomState::new().hash_one(())).with_hash_bytes(0));
        // The choice has half of the time, and what follows from it the rest.
        let mut half = self.settings.limits(Duration::ZERO);
        half.time = half.time.map(|time| time / 2);
        let request = Request::new(&game).with_limits(half).with_stop(self.input.stop_signal());
        let choice = (!lines.is_empty()).then(|| player.choose_side(&request, lines.len() == 3)).transpose();
        let stones = match choice.map_err(|error| error.to_string())? {
            Some(Swap2Choice::TakeO) => return self.think_since(started),
            Some(Swap2Choice::TakeX) => Ok(Vec::new()),
            Some(Swap2Choice::AddTwo) => {
                player.place_stones(&request.with_limits(self.settings.limits(started.elapsed())), 2)
            }
            None => player.place_stones(&request, 3),
        };
        let (stones, board) = (stones.map_err(|error| error.to_string())?, self.stones()?);
        stones.iter().for_each(|&point| board.add(point));
        let points: Vec<String> =
            stones.iter().map(|&point| wire::point_text(point, board.height())).collect();
        self.settings.spend(started.elapsed());
        Ok(Some(if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") }))
    }

    fn think(&mut self) -> Reply {
        self.think_since(Instant::now())
    }

    fn think_since(&mut self, started: Instant) -> Reply {
        let rule = self.settings.check()?;
        let game = self.stones()?.game(rule)?;
        let height = game.rules().height();
        let resources = self.settings.resources();
        self.player.take_if(|(_, built_for)| *built_for != resources);
        let (player, _) = self.player.get_or_insert_with(|| {
            let seed = RandomState::new().hash_one(());
            (Minimax::new(seed).with_hash_bytes(resources.0).with_threads(resources.1), resources)
        });
        let output = &self.output;
        // A failed write shows again when the move is sent.
        let tell = |choice: &Choice| drop(send(output, &message(choice, started.elapsed(), height)));
        let progress = |choice: &Choice| {
            if started.elapsed() >= QUIET_TIME {
                tell(choice);
            }
        };
        let request =
            Request::new(&game).with_limits(self.settings.limits(started.elapsed())).with_progress(&progress);
        let choice =
            player.choose(&request.with_stop(self.input.stop_signal())).map_err(|error| error.to_string())?;
        if !self.input.has_ended() {
            tell(&choice);
        }
        self.settings.spend(started.elapsed());
        self.stones()?.add(choice.point);
        Ok(Some(wire::point_text(choice.point, height)))
    }
}

fn message(choice: &Choice, elapsed: Duration, height: u8) -> String {
    let line: Vec<String> = choice.line.iter().map(|&point| wire::point_text(point, height)).collect();
    format!(
        "MESSAGE depth {} score {} nodes {} time {} line {}",
        choice.depth.unwrap_or(0),
        choice.score.map_or("?".to_owned(), |score| score.to_string()),
        choice.nodes.unwrap_or(0),
        elapsed.as_millis(),
        line.join(" ")
    )
}
