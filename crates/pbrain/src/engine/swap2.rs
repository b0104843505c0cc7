//! Swap2, as GomocupJudge and as Yixin-Board ask for it.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use ai::{Minimax, Player, PlayerError, Request};
use board_core::{Point, Swap2Choice};

use super::{Answer, Session, random_seed};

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
        let game = self.game()?;
        let stones = self.stones()?.count();
        let mut player = Minimax::new(random_seed()).with_hash_bytes(0);
        // The choice has half of the time, and what follows from it the rest.
        let mut half = self.settings.limits(game.rules(), Duration::ZERO);
        half.time = half.time.map(|time| time / 2);
        let request = Request::new(&game).with_limits(half).with_stop(self.input.stop_signal());
        let decide = || -> Result<Decided, PlayerError> {
            if stones == 0 {
                return Ok(Decided::Stones(player.place_stones(&request, 3)?));
            }
            Ok(match player.choose_side(&request, stones == 3)? {
                Swap2Choice::TakeX => Decided::Black,
                Swap2Choice::TakeO => Decided::White,
                Swap2Choice::AddTwo => {
                    let rest = self.settings.limits(game.rules(), started.elapsed());
                    Decided::Stones(player.place_stones(&request.with_limits(rest), 2)?)
                }
            })
        };
        decide().map_err(|error| error.to_string())
    }
}
