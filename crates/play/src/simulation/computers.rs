//! Computers that make their answers up, on threads that run only when a step says so.

use std::{
    collections::VecDeque,
    panic,
    sync::{Arc, Mutex},
};

use ai::{Choice, Player, PlayerError, Request};
use board_core::{Act, Game, Opening};
use rand::{RngExt, SeedableRng};

use super::{
    Rng,
    acts::{any_act, any_point, legal_act},
};
use crate::{Players, Question, Report};

/// What records call the computers of seats 0 and 1.
pub const KINDS: [&str; 2] = ["first computer", "second computer"];
pub const ADVISER: &str = "adviser";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// Legal, and in the opening perhaps several acts.
    Sound,
    /// It goes on into the opponent's turn.
    Overlong,
    /// It ends in an act that is drawn without a look at the game.
    Wild,
    Empty,
    Failure,
    Panic,
}

/// Who was asked, and about what.
#[derive(Debug, PartialEq)]
pub struct Asked {
    pub kind: &'static str,
    pub game: Game,
    pub opening: Option<Opening>,
}

/// A report on its way to the table.
pub struct Letter {
    pub report: Report,
    pub job: usize,
    /// Only with an answer.
    pub asked: Option<Asked>,
}

/// Jobs are numbered from 1.
#[derive(Default)]
pub struct Backlog {
    pub is_busy: bool,
    pub latest_job: usize,
    pub jobs: VecDeque<(usize, Question)>,
    pub players: Option<Players>,
    pub letters: VecDeque<Letter>,
    /// The job that is running, with how it must reply and the seed for that.
    running: Option<(usize, Reply, u64)>,
    asked: Option<Asked>,
}

#[derive(Clone, Default)]
pub struct Computers(pub Arc<Mutex<Backlog>>);

impl crate::Computers for Computers {
    fn ask(&mut self, job: Question) -> bool {
        let mut backlog = self.0.lock().unwrap();
        backlog.latest_job += 1;
        let number = backlog.latest_job;
        backlog.jobs.push_back((number, job));
        !backlog.is_busy
    }
}

impl Computers {
    pub fn player(&self, kind: &'static str) -> Box<dyn Player> {
        Box::new(StandIn { kind, computers: self.clone() })
    }

    /// Runs the waiting jobs. What they report stays among the letters until a step delivers it.
    pub fn think(&self, reply: Reply, seed: u64) {
        let jobs = std::mem::take(&mut self.0.lock().unwrap().jobs);
        let mut players = self.0.lock().unwrap().players.take().unwrap();
        for (number, job) in jobs {
            self.0.lock().unwrap().running = Some((number, reply, seed));
            players.answer(&job, |report| self.post(report));
        }
        self.0.lock().unwrap().players = Some(players);
    }

    fn post(&self, report: Report) {
        let mut backlog = self.0.lock().unwrap();
        let letter = Letter { report, job: backlog.running.unwrap().0, asked: backlog.asked.take() };
        backlog.letters.push_back(letter);
    }

    /// The players hold the backlog.
    pub fn clear(&self) {
        let mut backlog = self.0.lock().unwrap();
        backlog.players = None;
        backlog.jobs.clear();
        backlog.letters.clear();
    }
}

struct StandIn {
    kind: &'static str,
    computers: Computers,
}

impl StandIn {
    fn begin(&self, game: &Game, opening: Option<Opening>) -> Result<(Reply, Rng), PlayerError> {
        let mut backlog = self.computers.0.lock().unwrap();
        backlog.asked = Some(Asked { kind: self.kind, game: game.clone(), opening });
        let (_, reply, seed) = backlog.running.unwrap();
        drop(backlog);
        match reply {
            Reply::Failure => Err(PlayerError::Timeout),
            // Unlike `panic!`, this prints nothing.
            Reply::Panic => panic::resume_unwind(Box::new("a made-up panic")),
            _ => Ok((reply, Rng::seed_from_u64(seed))),
        }
    }
}

impl Player for StandIn {
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        let (reply, mut rng) = self.begin(request.game(), None)?;
        match legal_act(request.game(), None, &mut rng) {
            Some(Act::Place(point)) if reply == Reply::Sound => Ok(Choice::new(point)),
            _ => Ok(Choice::new(any_point(request.game().rules(), &mut rng))),
        }
    }

    fn open(&mut self, request: &Request, opening: &Opening) -> Result<Vec<Act>, PlayerError> {
        let (reply, mut rng) = self.begin(request.game(), Some(*opening))?;
        let (mut game, mut opening) = (request.game().clone(), *opening);
        let is_openers_turn = |opening: &Opening, game: &Game| opening.turn(game) == opening.opener();
        let is_opener = is_openers_turn(&opening, &game);
        let mut acts = Vec::new();
        while is_openers_turn(&opening, &game) == is_opener {
            let has_enough = match reply {
                Reply::Sound => !acts.is_empty() && rng.random_bool(0.2),
                Reply::Wild => rng.random(),
                _ => reply == Reply::Empty,
            };
            let Some(act) = legal_act(&game, Some(opening), &mut rng).filter(|_| !has_enough) else { break };
            opening.apply(&mut game, act).unwrap();
            acts.push(act);
        }
        match reply {
            Reply::Overlong => acts.extend(legal_act(&game, Some(opening), &mut rng)),
            Reply::Wild => acts.push(any_act(game.rules(), &mut rng)),
            _ => {}
        }
        Ok(acts)
    }
}
