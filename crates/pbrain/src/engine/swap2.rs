//! Swap2, as GomocupJudge and as Yixin-Board ask for it.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use ai::{Minimax, Player, Request};
use board_core::{Act, Decision, Game, Opening, OpeningRule, Point, Side};

use super::{Answer, Session, points_of, random_seed};

enum Decided {
    Black,
    White,
    Stones(Vec<Point>),
}

impl<W: Write + Send> Session<W> {
    /// Answers with stones, `SWAP` to take black, or a move to take white.
    pub(super) fn swap2_board(&mut self) -> Answer {
        let lines = self.input.lines_until_done()?;
        let started = Instant::now();
        if !matches!(lines.len(), 0 | 3 | 5) {
            return Err("SWAP2BOARD needs 0, 3 or 5 stones".to_owned());
        }
        self.stones()?.replace_with_moves(&lines)?;
        let answer = match self.decide_swap2(started)? {
            Decided::White => return self.think_since(started),
            Decided::Black => "SWAP".to_owned(),
            Decided::Stones(stones) => self.play(&stones)?,
        };
        self.settings.spend(started.elapsed());
        Ok(answer)
    }

    /// Answers the step that comes after this many stones. `YXBOARD` has given them.
    pub(super) fn swap2_step(&mut self, stones: usize) -> Answer {
        if stones == 0 {
            self.stones()?.clear();
        } else if self.stones()?.count() != stones {
            return Err(format!("this step of Swap2 needs {stones} stones"));
        }
        let swap = if stones == 3 { "MESSAGE SWAP2 SWAP1" } else { "MESSAGE SWAP2 SWAP2" };
        match self.decide_swap2(Instant::now())? {
            Decided::Black => Ok(format!("{swap} YES")),
            Decided::White => Ok(format!("{swap} NO")),
            Decided::Stones(added) => self.place_in_opening("SWAP2", &added),
        }
    }

    fn decide_swap2(&mut self, started: Instant) -> Result<Decided, String> {
        let rules = self.game()?.rules();
        let moves = self.stones()?.in_turns().ok_or("in Swap2 black has one stone more than white")?;
        let game = Game::from_moves(rules, moves).map_err(|error| error.to_string())?;
        let mut player = Minimax::new(random_seed()).with_hash_bytes(0);
        let mut ask = |limits, earlier: Option<Decision>| {
            let opening =
                Opening::with_decisions(OpeningRule::Swap2, earlier).expect("two stones may be added");
            let request = Request::new(&game).with_limits(limits).with_stop(self.input.stop_signal());
            player.open(&request, &opening).map_err(|error| error.to_string())
        };

        // The choice has half of the time, and what follows from it the rest.
        let mut half = self.settings.limits(rules, Duration::ZERO);
        half.time = half.time.map(|time| time / 2);
        let mut acts = ask(half, (game.move_count() == 5).then_some(Decision::AddTwo))?;
        if acts == [Act::Decide(Decision::AddTwo)] {
            acts = ask(self.settings.limits(rules, started.elapsed()), Some(Decision::AddTwo))?;
        }
        Ok(match acts[..] {
            [Act::Decide(Decision::Take(Side::X))] => Decided::Black,
            [Act::Decide(Decision::Take(Side::O))] => Decided::White,
            _ => Decided::Stones(points_of(&acts)),
        })
    }
}
