//! The manager's end: another program as a [`Player`].

mod briefing;
mod dialogue;
mod process;
#[doc(hidden)]
pub mod replies;
mod session;
mod swap2;
mod tether;

use std::{
    io,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use ai::{Choice, Player, PlayerError, Request};
use board_core::{Act, Opening, OpeningRule, Rules};

use self::{
    process::Process,
    session::Session,
    swap2::{Promise, Support, after},
};
use crate::wire;

/// Gomocup's memory limit.
const DEFAULT_MEMORY: usize = 350 << 20;

/// How long an engine is waited for.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// To answer `START`. Some engines load a large network first.
    pub start: Duration,
    /// To answer `ABOUT`, which it need not know.
    pub about: Duration,
    /// To answer once its time is up, or once it has complained.
    pub grace: Duration,
    /// To exit after `END`. Some engines save what they have learnt.
    pub exit: Duration,
}

impl Default for Patience {
    fn default() -> Patience {
        Patience {
            start: Duration::from_secs(60),
            about: Duration::from_millis(250),
            grace: Duration::from_secs(3),
            exit: Duration::from_secs(1),
        }
    }
}

/// What is the same for every game and every process of an engine.
#[derive(Clone, Copy)]
struct Terms {
    memory: usize,
    threads: usize,
    patience: Patience,
}

/// A Gomocup engine in a process of its own. After a fault or a stop the process is killed, and
/// the next request starts it afresh. It never outlives this program.
pub struct OutsideEngine {
    path: PathBuf,
    terms: Terms,
    /// A process that has not been sent `START` yet.
    unused: Option<Process>,
    session: Option<Session>,
    swap2: Support,
    promise: Option<Promise>,
    seed: u64,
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
        Ok(OutsideEngine {
            path: path.to_owned(),
            terms: Terms { memory: DEFAULT_MEMORY, threads: 1, patience: Patience::default() },
            unused: Some(Process::spawn(path)?),
            session: None,
            swap2: Support::Untried,
            promise: None,
            seed: 0,
        })
    }

    /// Sets the memory and the threads that the engine is told it may use.
    #[must_use]
    pub fn with_resources(mut self, memory: usize, threads: usize) -> OutsideEngine {
        self.terms.memory = memory;
        self.terms.threads = threads;
        self
    }

    /// Sets how long the engine is waited for.
    #[must_use]
    pub fn with_patience(mut self, patience: Patience) -> OutsideEngine {
        self.terms.patience = patience;
        self
    }

    /// Varies the opening decisions that our own engine makes for this one.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> OutsideEngine {
        OutsideEngine { seed, ..self }
    }

    /// Gets the engine ready for a game, so that its first move's time is only thinking.
    ///
    /// # Errors
    /// As [`Player::choose`].
    pub fn new_game(&mut self, rules: Rules) -> Result<(), PlayerError> {
        self.promise = None;
        self.session = Some(self.new_session(rules, &|| false)?);
        Ok(())
    }

    /// Whether the next request can do without starting the engine.
    pub fn is_running(&self) -> bool {
        self.session.is_some()
    }

    /// Waits out the pause that the engine gets after each answer, so that a referee can keep it off
    /// the engine's time.
    pub fn settle(&self) {
        self.session.iter().for_each(Session::settle);
    }

    fn new_session(&mut self, rules: Rules, is_stopped: &dyn Fn() -> bool) -> Result<Session, PlayerError> {
        if !OutsideEngine::can_play(rules) {
            return Err(PlayerError::Failed("Gomocup engines play only five in a row".to_owned()));
        }
        // RESTART is optional, and not every engine takes a second START.
        let earlier = self.session.take().filter(|session| session.rules() == rules);
        if let Some(restarted) = earlier.and_then(|session| session.restart(is_stopped).ok()) {
            return Ok(restarted);
        }
        let process = self.unused.take().map_or_else(|| Process::spawn(&self.path), Ok);
        let process = process.map_err(|error| PlayerError::Failed(error.to_string()))?;
        Session::start(process, rules, self.terms, is_stopped)
    }

    /// Takes out a session that is ready for the request, and gives the time that this took. The caller puts
    /// it back unless it fails.
    fn session_for(&mut self, request: &Request) -> Result<(Session, Duration), PlayerError> {
        let asked = Instant::now();
        let session = match self.session.take_if(|session| session.can_go_on_to(request.game())) {
            Some(session) => session,
            None => self.new_session(request.game().rules(), &|| request.is_stopped())?,
        };
        session.settle();
        Ok((session, asked.elapsed()))
    }
}

impl Player for OutsideEngine {
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        if is_restricted(request)? {
            return Err(PlayerError::Failed("Gomocup engines cannot be held to candidates".to_owned()));
        }
        if let Some(stones) = self.promised(request.game(), 1) {
            return Ok(Choice::new(stones[0]));
        }
        let (mut session, spent) = self.session_for(request)?;
        let choice = session.ask_move(request, spent)?;
        self.session = Some(session);
        Ok(choice)
    }

    fn open(&mut self, request: &Request, opening: &Opening) -> Result<Vec<Act>, PlayerError> {
        let Some(step) = opening.step(request.game()) else {
            return Ok(vec![Act::Place(self.choose(request)?.point)]);
        };
        let asked = Instant::now();
        // The protocol has no words for the other rules.
        if opening.rule() == OpeningRule::Swap2
            && let Some(acts) = self.own_swap2_acts(request, step.task)?
        {
            return Ok(acts);
        }
        self.stand_in().open(&after(request, asked.elapsed()), opening)
    }
}

fn is_restricted(request: &Request) -> Result<bool, PlayerError> {
    Ok(request.moves()?.len() < request.game().position().legal_moves().count())
}
