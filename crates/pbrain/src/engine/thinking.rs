//! The commands that are answered with a move line.

use std::{io::Write, time::Instant};

use ai::{Choice, Limits, Minimax, PlayerError};
use board_core::{Game, Point};

use super::{Answer, Session, balance, random_seed, report::Report, search::Search, send};
use crate::wire;

impl<W: Write + Send> Session<W> {
    pub(super) fn think(&mut self) -> Answer {
        self.think_since(Instant::now())
    }

    /// A move of the game, which alone is charged to the clock.
    pub(super) fn think_since(&mut self, started: Instant) -> Answer {
        let lines = self.search(started, |search, game| search.best_lines(game, 1))?;
        self.settings.spend(started.elapsed());
        self.play(&[lines[0].point])
    }

    pub(super) fn find_best(&mut self, count: &str) -> Answer {
        let [count] = wire::numbers(count).ok_or("YXNBEST needs a number of moves")?;
        let count = usize::try_from(count.max(1)).unwrap_or(usize::MAX);
        let lines = self.search(Instant::now(), |search, game| search.best_lines(game, count))?;
        self.play(&[lines[0].point])
    }

    pub(super) fn find_defences(&mut self) -> Answer {
        let lines =
            self.search(Instant::now(), |search, game| search.best_lines(game, game.rules().area()))?;
        let defences = lines.iter().filter(|line| !line.loses());
        let defences: Vec<Point> = defences.map(|line| line.point).collect();
        let names = self.settings.detail().names(&defences, self.game()?.rules());
        self.say(&format!(
            "MESSAGE {} of {} moves are not known to lose: {names}",
            defences.len(),
            lines.len()
        ));
        self.play(&[lines[0].point])
    }

    pub(super) fn balance(&mut self, stones: usize, target: &str) -> Answer {
        let [target] = wire::numbers(target).ok_or("a balance needs the score to aim for")?;
        let lines = self.search(Instant::now(), |search, game| {
            Ok(vec![balance::nearest(search, game, stones, target)?])
        })?;
        // The old Yixin-Board would play only the first of two moves.
        let stones = if self.settings.is_old_yixin_board() { 1 } else { stones };
        self.play(&Vec::from_iter(lines[0].line.iter().copied().take(stones)))
    }

    /// Reports and returns the lines that `find` gives for the present position.
    fn search(
        &mut self,
        started: Instant,
        find: impl FnOnce(&mut Search, &Game) -> Result<Vec<Choice>, PlayerError>,
    ) -> Result<Vec<Choice>, String> {
        let game = self.game()?;
        let limits = self.settings.limits(game.rules(), started.elapsed());
        if limits == Limits::NONE {
            self.input.stop_when_closed();
        }
        let resources = self.settings.resources();
        self.player.take_if(|(_, built_for)| *built_for != resources);
        let (player, _) = self.player.get_or_insert_with(|| {
            let (hash_bytes, threads) = resources;
            (Minimax::new(random_seed()).with_hash_bytes(hash_bytes).with_threads(threads), resources)
        });
        let output = &self.output;
        // A failed write shows again when the move is sent.
        let tell = |line: &str| drop(send(output, line));
        let report = Report::new(&tell, self.settings.detail(), game.rules(), started);
        let mut search = Search::new(player, &self.blocks, &report, limits, self.input.stop_signal());
        let lines = find(&mut search, &game).map_err(|error| error.to_string())?;
        if !self.input.has_ended() {
            report.conclude(&lines);
        }
        Ok(lines)
    }

    pub(super) fn hash_usage(&self) -> String {
        let used = self.player.as_ref().map_or(0, |(player, _)| player.hash_bytes_used());
        let (most, _) = self.settings.resources();
        let percent = (100 * used as u64 / most.max(1) as u64).min(100);
        format!("MESSAGE hash {percent}% full: {} of {} KiB", used >> 10, most >> 10)
    }
}
