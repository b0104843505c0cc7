//! Plays one game.

use ai::PlayerError;
use anyhow::Result;
use board_core::{Game, MoveError, MoveList, Opening, Side};
use pbrain::OutsideEngine;
use records::Record;

use super::{
    conditions::Conditions,
    entrant::Entrant,
    results::Played,
    seat::{Fault, Seat},
};

pub struct Referee<'a> {
    pub conditions: &'a Conditions,
    pub entrants: &'a [Entrant],
    pub openings: &'a [Game],
}

/// A game in progress. Seat 0 is A's, and seat 1 is B's.
struct Contest<'a> {
    number: usize,
    record: Record,
    seats: [Seat<'a>; 2],
}

impl Referee<'_> {
    /// `engines` holds this thread's outside engines from game to game, by player.
    pub fn play(&self, number: usize, engines: &mut [Option<OutsideEngine>]) -> Result<Played> {
        let seed = |seat: usize| (self.conditions.seed << 32).wrapping_add((2 * number + seat) as u64);
        let [a, b] = self.conditions.pairing(number);
        let [engine_a, engine_b] = engines.get_disjoint_mut([a, b])?;
        let game = &self.openings[self.conditions.round(number) % self.openings.len()];
        let mut record = Record::new(game.clone());
        record.set_opening(self.conditions.opening_rule.map(Opening::new));
        let seats = [self.entrants[a].sit(engine_a, seed(0))?, self.entrants[b].sit(engine_b, seed(1))?];
        let mut contest = Contest { number, record, seats };
        let fault = contest.play_out(self.conditions.draw_after).err();
        Ok(contest.result(fault))
    }
}

impl Contest<'_> {
    /// A begins as X in games 0, 2, 4 and so on. An opening may then swap the sides.
    fn side_of_a(&self) -> Side {
        let opener = self.record.opener();
        if self.number.is_multiple_of(2) { opener } else { opener.opponent() }
    }

    fn seat_of(&self, side: Side) -> usize {
        usize::from(side != self.side_of_a())
    }

    fn seat_to_act(&self) -> usize {
        self.seat_of(self.record.turn())
    }

    /// The error has the seat at fault.
    fn play_out(&mut self, draw_after: Option<usize>) -> Result<(), (usize, Fault)> {
        for seat in 0..2 {
            self.seats[seat].new_game(self.record.game.rules()).map_err(|fault| (seat, fault))?;
        }
        while self.record.game.outcome().is_none()
            && draw_after.is_none_or(|limit| self.record.game.move_count() < limit)
        {
            let seat = self.seat_to_act();
            self.take_step(seat).map_err(|fault| (seat, fault))?;
            if self.seat_to_act() != seat {
                self.seats[seat].end_turn();
            }
        }
        Ok(())
    }

    fn take_step(&mut self, seat: usize) -> Result<(), Fault> {
        for act in self.seats[seat].act(&self.record.game, self.record.opening().as_ref())? {
            self.record.apply(act)?;
        }
        Ok(())
    }

    fn result(&self, fault: Option<(usize, Fault)>) -> Played {
        let by_board =
            self.record.game.outcome().and_then(|outcome| outcome.winner()).map(|side| self.seat_of(side));
        let winner = fault.as_ref().map(|(loser, _)| 1 - loser).or(by_board);
        // In renju a foul is a way to lose the game, not a fault of the program.
        let (foul, fault) = match fault.map(|(_, fault)| fault) {
            Some(Fault::Player(PlayerError::Illegal(MoveError::Forbidden(point, _)))) => (Some(point), None),
            other => (None, other),
        };
        Played {
            number: self.number,
            points: winner.map_or(1, |winner| if winner == 0 { 2 } else { 0 }),
            moves: self.record.game.moves().iter().copied().chain(foul).collect::<MoveList>().to_string(),
            opening: self.record.opening(),
            side: self.record.opening().map(|_| self.side_of_a()),
            ending: fault.as_ref().map(Fault::reason),
            fault: fault.map(|fault| fault.to_string()),
            thinking: self.seats.each_ref().map(|seat| seat.thinking),
        }
    }
}
