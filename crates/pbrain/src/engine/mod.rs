//! The engine's end: commands in, moves out.

mod balance;
mod blocks;
mod ignored;
mod input;
mod report;
mod score;
mod search;
mod settings;
mod soosyrv;
mod stones;
mod swap2;
mod thinking;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Read, Write},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

use ai::Minimax;
use board_core::{Act, Decision, Game, Point, Rule};

use self::{blocks::Blocks, input::Input, settings::Settings, stones::Stones};
use crate::wire;

/// Yixin-Board waits for a move line whatever else it is told. One off the board ends its game.
const NO_MOVE: &str = "-1,-1";
/// The largest hash table that Yixin-Board may offer is 2 to this power, in KiB.
const MAX_HASH_POWER: u32 = 24;

/// The lines of a reply, or the text of an `ERROR`.
type Answer = Result<String, String>;
/// The same for a command that may have no reply.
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
        blocks: Blocks::default(),
        player: None,
    };
    while let Some(line) = session.input.next_line() {
        if let Some(reply) = session.reply_to(&line).filter(|_| !session.input.has_ended()) {
            send(&session.output, &reply)?;
        }
    }
    Ok(())
}

fn send(output: &Mutex<impl Write>, lines: &str) -> io::Result<()> {
    let mut output = lock(output);
    output.write_all(format!("{lines}\n").as_bytes())?;
    output.flush()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

struct Session<W> {
    input: Input,
    output: Mutex<W>,
    settings: Settings,
    /// `None` until a board is started.
    stones: Option<Stones>,
    blocks: Blocks,
    /// With the hash bytes and threads that it was built for.
    player: Option<(Minimax, (usize, usize))>,
}

impl<W: Write + Send> Session<W> {
    fn reply_to(&mut self, line: &str) -> Option<String> {
        let (command, rest) = wire::split_word(line);
        let reply = match self.obey_by_thinking(&command, rest) {
            Some(Err(error)) if self.settings.is_yixin_board => Err(format!("{error}\n{NO_MOVE}")),
            Some(answer) => answer.map(Some),
            None => self.obey(&command, rest, line),
        };
        reply.unwrap_or_else(|error| Some(format!("ERROR {error}")))
    }

    /// The answer, if `command` is one of those that the manager waits on.
    fn obey_by_thinking(&mut self, command: &str, rest: &str) -> Option<Answer> {
        Some(match command {
            "BEGIN" => self.begin(),
            "TURN" => self.stones().and_then(|stones| stones.add_at(rest)).and_then(|_| self.think()),
            "BOARD" => self.read_board().and_then(|()| self.think()),
            "YXNBEST" => self.find_best(rest),
            "YXSEARCHDEFEND" => self.find_defences(),
            "YXBALANCEONE" => self.balance(1, rest),
            "YXBALANCETWO" => self.balance(2, rest),
            "SWAP2BOARD" => self.swap2_board(),
            "YXSWAP2STEP1" => self.swap2_step(0),
            "YXSWAP2STEP2" => self.swap2_step(3),
            "YXSWAP2STEP3" => self.swap2_step(5),
            _ => {
                let step = command.strip_prefix("YXSOOSORVSTEP")?.parse().ok();
                self.soosyrv_step(step.filter(|step| (1..=6).contains(step))?, rest)
            }
        })
    }

    fn obey(&mut self, command: &str, rest: &str, line: &str) -> Reply {
        let ok = |()| Some("OK".to_owned());
        match command {
            "START" | "RECTSTART" => self.start(command, rest).map(ok),
            "RESTART" => self.stones().map(Stones::clear).map(ok),
            "TAKEBACK" => self.stones()?.take_back(rest).map(ok),
            "PLAY" => self.stones()?.add_at(rest).map(Some),
            "ABOUT" => Ok(Some(format!(
                r#"name="inarow", version="{}", author="the inarow project""#,
                env!("CARGO_PKG_VERSION")
            ))),
            "YXSHOWINFO" => Ok(Some(self.greet_yixin_board())),
            "YXSHOWFORBID" => self.forbidden_points().map(Some),
            "YXSHOWHASHUSAGE" => Ok(Some(self.hash_usage())),
            _ => {
                let is_known = self.obey_silently(command, rest)?;
                Ok((!is_known).then(|| format!("UNKNOWN command {}", wire::quote(line))))
            }
        }
    }

    /// Whether `command` is one of those that have no reply.
    fn obey_silently(&mut self, command: &str, rest: &str) -> Result<bool, String> {
        match command {
            "INFO" => self.settings.set(rest),
            "YXBOARD" => self.read_board()?,
            "YXHASHCLEAR" => self.player = None,
            "YXSTOP" => {}
            "YXBLOCK" => {
                let points = self.read_points()?;
                self.blocks.points.extend(points);
            }
            "YXBLOCKUNDO" => {
                let points = self.read_points()?;
                self.blocks.points.retain(|point| !points.contains(point));
            }
            "YXBLOCKRESET" => self.blocks.points.clear(),
            "YXBLOCKPATH" => {
                let path = self.read_points()?;
                self.blocks.add_path(path)?;
            }
            "YXBLOCKPATHUNDO" => {
                let path = self.read_points()?;
                self.blocks.paths.remove(&path);
            }
            "YXBLOCKPATHRESET" => self.blocks.paths.clear(),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Sends a line ahead of the reply. A failed write shows again when that is sent.
    fn say(&self, line: &str) {
        if !self.input.has_ended() {
            drop(send(&self.output, line));
        }
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().ok_or_else(|| "no board: send START first".to_owned())
    }

    /// The game to think about. A bad setting is reported now.
    fn game(&mut self) -> Result<Game, String> {
        match self.settings.take_complaint() {
            // Yixin-Board would not ask again, so the earlier value serves.
            Some(complaint) if self.settings.is_yixin_board => self.say(&format!("ERROR {complaint}")),
            Some(complaint) => return Err(complaint),
            None => {}
        }
        let rule = self.settings.rule()?;
        self.stones()?.game(rule)
    }

    /// Puts the engine's own stones on the board, and gives their move line.
    fn play(&mut self, points: &[Point]) -> Answer {
        let stones = self.stones()?;
        points.iter().for_each(|&point| stones.add(point));
        Ok(wire::points_text(points, stones.height()))
    }

    /// As `play`, with the messages by which Yixin-Board hears of the stones of an opening.
    fn place_in_opening(&mut self, opening: &str, points: &[Point]) -> Answer {
        let stones = self.stones()?;
        let place = |&point: &Point| {
            stones.add(point);
            format!(
                "MESSAGE {opening} MOVE{} {}",
                stones.count(),
                wire::spaced_point_text(point, stones.height())
            )
        };
        Ok(Vec::from_iter(points.iter().map(place)).join("\n"))
    }

    fn greet_yixin_board(&mut self) -> String {
        self.settings.is_yixin_board = true;
        let threads = thread::available_parallelism().map_or(1, usize::from);
        format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {MAX_HASH_POWER}")
    }

    fn start(&mut self, command: &str, size: &str) -> Result<(), String> {
        // After a refused size, moves must not go on on the earlier board.
        self.stones = None;
        let (width, height) = match (command, wire::numbers(size), wire::numbers(size)) {
            ("START", Some([side]), _) => (side, side),
            // Only the old Yixin-Board sends this, and it writes the row of a point first.
            ("START", _, Some([width, height])) if !size.contains(',') => {
                self.settings.has_had_two_sides = true;
                (height, width)
            }
            (_, _, Some([width, height])) => (width, height),
            _ => return Err(format!("cannot read the size {}", wire::quote(size))),
        };
        self.stones = Some(Stones::new(width, height)?);
        Ok(())
    }

    fn begin(&mut self) -> Answer {
        if self.stones()?.count() > 0 {
            return Err("BEGIN needs an empty board".to_owned());
        }
        self.think()
    }

    fn read_board(&mut self) -> Result<(), String> {
        let lines = self.input.lines_until_done()?;
        let is_renju = self.settings.rule() == Ok(Rule::Renju);
        let result = self.stones()?.replace(&lines, is_renju);
        if result.is_err() && self.settings.is_yixin_board {
            // It goes on to ask for a search, and would play a move that was meant for other stones.
            self.stones = None;
        }
        result
    }

    fn read_points(&mut self) -> Result<Vec<Point>, String> {
        let lines = self.input.lines_until_done()?;
        self.stones()?.read_points(&lines)
    }

    fn forbidden_points(&mut self) -> Answer {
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
}

/// The stones that `acts` place or offer.
fn points_of(acts: &[Act]) -> Vec<Point> {
    let point_of = |act: &Act| match *act {
        Act::Place(point) | Act::Decide(Decision::Offer(point)) => Some(point),
        Act::Decide(_) => None,
    };
    acts.iter().filter_map(point_of).collect()
}
