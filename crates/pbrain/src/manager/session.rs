//! One game with a running engine.

use std::time::Duration;

use ai::{Choice, Limits, PlayerError, Request};
use board_core::{Game, Point, Rules, Side};

use super::{
    Terms,
    briefing::{self, Briefing},
    dialogue::{self, Wait},
    process::Process,
    replies,
};
use crate::wire;

pub struct Session {
    process: Process,
    terms: Terms,
    briefing: Briefing,
    /// The game as the engine knows it.
    known: Game,
    /// Whether the engine has been asked for a move, and so expects `TURN` next.
    is_playing: bool,
}

impl Session {
    pub fn start(
        mut process: Process,
        rules: Rules,
        terms: Terms,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Session, PlayerError> {
        let command = match (rules.width(), rules.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        };
        process.exit_time = terms.patience.exit;
        let wait = Wait { time: terms.patience.start, after_complaint: terms.patience.grace, is_stopped };
        match ask_ok(&mut process, command, wait) {
            Ok(()) => Session::set_up(process, rules, terms, is_stopped),
            Err(PlayerError::Timeout) if !is_stopped() => Err(PlayerError::SlowStart(wait.time)),
            Err(error) => Err(error),
        }
    }

    pub fn restart(mut self, is_stopped: &dyn Fn() -> bool) -> Result<Session, PlayerError> {
        let wait = Wait { time: self.terms.patience.grace, after_complaint: Duration::ZERO, is_stopped };
        ask_ok(&mut self.process, "RESTART".to_owned(), wait)?;
        Session::set_up(self.process, self.known.rules(), self.terms, is_stopped)
    }

    fn set_up(
        mut process: Process,
        rules: Rules,
        terms: Terms,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Session, PlayerError> {
        // `INFO` has no reply. The reply to `ABOUT` shows that any warning about these settings is past, so
        // that none is taken for the refusal of a move.
        process.send(&[
            format!("INFO rule {}", wire::number_of(rules.rule()).unwrap_or_default()),
            format!("INFO max_memory {}", terms.memory.max(1)),
            format!("INFO thread_num {}", terms.threads.max(1)),
            "ABOUT".to_owned(),
        ]);
        let wait = Wait { time: terms.patience.about, after_complaint: Duration::MAX, is_stopped };
        dialogue::listen(&mut process, wait, |line| (!replies::is_remark(line)).then_some(()))?;
        Ok(Session {
            process,
            terms,
            briefing: Briefing::default(),
            known: Game::new(rules),
            is_playing: false,
        })
    }

    pub fn rules(&self) -> Rules {
        self.known.rules()
    }

    pub fn settle(&self) {
        self.process.settle();
    }

    /// Whether the engine can be given `game` without a `RESTART`.
    pub fn can_go_on_to(&self, game: &Game) -> bool {
        let Some(new_moves) = game.moves().strip_prefix(self.known.moves()) else { return false };
        if self.is_playing {
            self.known.start() == game.start() && new_moves.len() == 1
        } else {
            self.rules() == game.rules()
        }
    }

    /// `spent` has gone from the engine's clock since the request was made.
    pub fn ask_move(&mut self, request: &Request, spent: Duration) -> Result<Choice, PlayerError> {
        let game = request.game();
        let height = game.rules().height();
        let mut lines = self.briefing.lines(request.limits(), spent);
        match game.last_move() {
            Some(last) if self.is_playing => lines.push(format!("TURN {}", wire::point_text(last, height))),
            _ => lines.extend(whole_position(game)),
        }
        let is_stopped = || request.is_stopped();
        let wait = self.wait_within(request.limits(), spent, &is_stopped);
        let mut nodes = None;
        let point = dialogue::ask(&mut self.process, &lines, wait, |line| {
            nodes = replies::reported_nodes(line).or(nodes);
            replies::points(line, height).first().copied()
        })?;
        self.known = game.clone();
        self.known.play(point)?;
        self.is_playing = true;
        let mut choice = Choice::new(point);
        choice.nodes = nodes;
        Ok(choice)
    }

    /// The stones of the answer, which must be as many as one of `counts`.
    pub fn ask_swap2(
        &mut self,
        game: &Game,
        limits: Limits,
        spent: Duration,
        wait: Wait,
        counts: &[usize],
    ) -> Result<Vec<Point>, PlayerError> {
        let height = game.rules().height();
        let mut lines = self.briefing.lines(limits, spent);
        lines
            .extend(listing("SWAP2BOARD", game.moves().iter().map(|&point| wire::point_text(point, height))));
        let stones =
            dialogue::ask(&mut self.process, &lines, wait, |line| replies::swap2_stones(line, height))?;
        if !counts.contains(&stones.len()) {
            return Err(PlayerError::Failed("its answer does not fit this step of Swap2".to_owned()));
        }
        self.known = game.clone();
        for &stone in &stones {
            self.known.play(stone)?;
        }
        self.is_playing = false;
        Ok(stones)
    }

    pub fn wait_within<'a>(
        &self,
        limits: Limits,
        spent: Duration,
        is_stopped: &'a dyn Fn() -> bool,
    ) -> Wait<'a> {
        let grace = self.terms.patience.grace;
        let time = briefing::thinking_time(limits, spent).saturating_add(grace);
        Wait { time, after_complaint: grace, is_stopped }
    }
}

fn ask_ok(process: &mut Process, command: String, wait: Wait) -> Result<(), PlayerError> {
    dialogue::ask(process, &[command], wait, |line| replies::is_ok(line).then_some(()))
}

fn whole_position(game: &Game) -> Vec<String> {
    let (start, board) = (game.start().board(), game.position().board());
    if board.stone_count() == 0 && game.to_move() == Side::X {
        return vec!["BEGIN".to_owned()];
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
        format!("{},{owner}", wire::point_text(point, board.height()))
    };
    listing("BOARD", points.map(line))
}

fn listing(command: &str, items: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines = vec![command.to_owned()];
    lines.extend(items);
    lines.push("DONE".to_owned());
    lines
}
