//! Plays one game of a match.

use std::time::Instant;

use ai::{Player, PlayerError, Request};
use anyhow::{Context, Result};
use board_core::{Game, MoveError, MoveList, Side};
use pbrain::OutsideEngine;
use records::Reason;

use super::{
    entrant::Entrant,
    results::{Played, Thinking, player_of},
};

pub struct Referee<'a> {
    pub entrants: &'a [Entrant; 2],
    pub openings: &'a [Game],
    pub seed: u64,
    pub draw_after: Option<usize>,
}

impl Referee<'_> {
    /// `engines` holds this thread's outside engines from game to game.
    pub fn play(&self, number: usize, engines: &mut [Option<OutsideEngine>; 2]) -> Result<Played> {
        let mut game = self.openings[number / 2 % self.openings.len()].clone();
        let mut built_in = [None, None];
        let mut fault = None;
        for (player, entrant) in self.entrants.iter().enumerate() {
            built_in[player] = entrant.built_in((self.seed << 32).wrapping_add((2 * number + player) as u64));
            if engines[player].is_none() {
                engines[player] = entrant.start_engine()?;
            }
            let readiness = engines[player].as_mut().map(|engine| engine.new_game(game.rules()));
            fault = fault.or(readiness.and_then(Result::err).map(|error| (player, error)));
        }

        let mut thinking = [Thinking::default(); 2];
        while fault.is_none()
            && game.outcome().is_none()
            && self.draw_after.is_none_or(|limit| game.move_count() < limit)
        {
            let player = player_of(number, game.to_move());
            engines[player].iter().for_each(OutsideEngine::settle);
            let outside = engines[player].as_mut().map(|engine| engine as &mut dyn Player);
            let mover = built_in[player]
                .as_mut()
                .map(|player| player as &mut dyn Player)
                .or(outside)
                .context("an empty seat")?;
            let started = Instant::now();
            let choice = mover.choose(&Request::new(&game).with_limits(self.entrants[player].limits));
            thinking[player].add(started.elapsed());
            fault = choice.and_then(|choice| Ok(game.play(choice.point)?)).err().map(|error| (player, error));
        }

        let by_board =
            game.outcome().and_then(|outcome| outcome.winner()).map(|side: Side| player_of(number, side));
        let winner = fault.as_ref().map(|(loser, _)| 1 - loser).or(by_board);
        // In renju a foul is a way to lose the game, not a fault of the program.
        let foul = match fault {
            Some((_, PlayerError::Illegal(MoveError::Forbidden(point, _)))) => fault.take().and(Some(point)),
            _ => None,
        };
        Ok(Played {
            number,
            points: winner.map_or(1, |winner| if winner == 0 { 2 } else { 0 }),
            moves: game.moves().iter().copied().chain(foul).collect::<MoveList>().to_string(),
            ending: fault.as_ref().map(|(_, error)| {
                if *error == PlayerError::Timeout { Reason::Time } else { Reason::Forfeit }
            }),
            fault: fault.map(|(_, error)| error.to_string()),
            thinking,
        })
    }
}
