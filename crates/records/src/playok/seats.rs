//! From what the seats did to the moves of the colours.

use board_core::{Point, Side};

use super::slots::Slot;
use crate::{Cause, ReadError};

/// Either seat may place these stones, so they do not show its colour.
const OPENER_STONES: usize = 3;
/// After so many stones every opening is over, and a seat that does nothing passes.
const OPENING_STONES: usize = 6;
/// In renju two fifth moves are offered, and the one that is kept is then named again.
const STONES_BEFORE_OFFERS: usize = 4;
const OFFERS: usize = 2;

pub struct Play {
    pub is_renju: bool,
    pub turns: Vec<Option<Point>>,
    pub refused_offers: Vec<Point>,
    /// The side that the first seat has in the end.
    pub first_seat: Side,
}

impl Play {
    /// Each slot has the number of its line.
    pub fn of(slots: &[(usize, Slot)]) -> Result<Play, ReadError> {
        let is_renju = matches!(slots, [_, (_, Slot::Nothing), ..]);
        let mut play = Play { is_renju, turns: Vec::new(), refused_offers: Vec::new(), first_seat: Side::X };
        let last_act = slots.iter().rposition(|&(_, slot)| slot != Slot::Nothing);
        for (place, &(line, slot)) in slots[..last_act.map_or(0, |last| last + 1)].iter().enumerate() {
            let stones = play.turns.len();
            let own_side = match slot {
                Slot::Choice(side) if stones >= OPENING_STONES => {
                    return Err(Cause::unreadable_in_line(["black", "white"][side.index()], line));
                }
                Slot::Choice(side) => Some(side),
                Slot::Nothing if stones < OPENING_STONES => None,
                Slot::Nothing => play.turn(None),
                Slot::Stone(point) if is_renju && stones == STONES_BEFORE_OFFERS => {
                    play.offer_or_keep(point)
                        .ok_or_else(|| Cause::unreadable_in_line(&point.to_string(), line))?;
                    None
                }
                Slot::Stone(point) => play.turn(Some(point)),
            };
            if let Some(side) = own_side {
                play.first_seat = if place.is_multiple_of(2) { side } else { side.opponent() };
            }
        }
        Ok(play)
    }

    /// Returns the side of the seat that made it, if it shows that.
    fn turn(&mut self, turn: Option<Point>) -> Option<Side> {
        let side = Side::ALL[self.turns.len() % 2];
        self.turns.push(turn);
        (self.turns.len() > OPENER_STONES).then_some(side)
    }

    /// `None` for a point that is kept, but was not offered.
    fn offer_or_keep(&mut self, point: Point) -> Option<()> {
        if self.refused_offers.len() < OFFERS {
            self.refused_offers.push(point);
        } else {
            let kept = self.refused_offers.iter().position(|&offer| offer == point)?;
            self.turns.push(Some(self.refused_offers.remove(kept)));
        }
        Some(())
    }
}
