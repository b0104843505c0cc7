//! What each command does to the game, and who may give it.

use std::time::Duration;

use board_core::{Game, Point, Side, Swap2, Swap2Choice};
use records::{Clocks, Reason, Verdict};

use super::{Flow, increments};
use crate::{Command, Event, Offer, Proposal, Refusal, Role, Status, Update};

type Outcome = Result<Event, Refusal>;

impl Flow {
    pub fn obey(&mut self, role: Role, command: Command) -> Update {
        let event = self.try_to_obey(role, command).unwrap_or_else(|reason| Event::Refused { reason });
        Update { asker: Some(role), ..self.conclude(event) }
    }

    fn try_to_obey(&mut self, role: Role, command: Command) -> Outcome {
        let sides = self.sides_of(role);
        if role != Role::Everyone && sides.is_empty() {
            return Err(Refusal::Spectating);
        }
        match command {
            Command::Play { point } => self.check_turn(&sides).and_then(|()| self.play(point)),
            Command::Choose { choice } => self.check_turn(&sides).and_then(|()| self.choose(choice)),
            Command::Hint if self.state.needs_consent => Err(Refusal::NoAdvice),
            Command::Hint => {
                self.check_turn(&sides)?;
                self.check_no_choice().map(|()| self.ask(Status::Hinting))
            }
            Command::Undo => self.propose(Proposal::Undo, &sides),
            Command::Draw => self.propose(Proposal::Draw, &sides),
            Command::Rematch => self.propose(Proposal::Rematch, &sides),
            Command::Accept { proposal } => {
                let offer = self
                    .offer_to(&sides)
                    .filter(|offer| offer.proposal == proposal)
                    .ok_or(Refusal::NoOffer)?;
                self.grant(proposal, &[offer.by])
            }
            Command::Decline => {
                self.offer_to(&sides).ok_or(Refusal::NoOffer)?;
                self.state.offer = None;
                Ok(Event::Declined)
            }
            Command::Redo => self.redo(),
            Command::Resign => self.resign(&sides),
            Command::Retry if self.state.status == Status::Stalled => Ok(self.ask(Status::Thinking)),
            Command::Retry => Err(Refusal::NothingToRetry),
        }
    }

    fn check_unfinished(&self) -> Result<(), Refusal> {
        if self.state.status == Status::Over { Err(Refusal::GameOver) } else { Ok(()) }
    }

    fn check_turn(&self, sides: &[Side]) -> Result<(), Refusal> {
        self.check_unfinished()?;
        if sides.contains(&self.state.record.turn()) { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    fn check_no_choice(&self) -> Result<(), Refusal> {
        let must_choose = self.state.record.opening_step().is_some_and(|step| !step.choices().is_empty());
        if must_choose { Err(Refusal::MustChoose) } else { Ok(()) }
    }

    pub(super) fn play(&mut self, point: Point) -> Outcome {
        self.check_no_choice()?;
        let (side, index) = (self.game().to_move(), self.game().move_count());
        self.state.record.game.play(point).map_err(Refusal::Move)?;
        increments::earn(&mut self.state.record, index);
        Ok(Event::Moved { side, point })
    }

    pub(super) fn choose(&mut self, choice: Swap2Choice) -> Outcome {
        let (player, stones) = (self.state.record.turn(), self.game().move_count());
        let swap2 = self.state.record.swap2.as_mut().ok_or(Refusal::NoSuchChoice)?;
        swap2.choose(stones, choice).map_err(|_| Refusal::NoSuchChoice)?;
        let opener = swap2.opener();
        increments::add(&mut self.state.record, player);
        if opener == Side::O {
            self.swap_sides();
        }
        Ok(Event::Chose { by_opener: player == Side::X, choice })
    }

    fn swap_sides(&mut self) {
        let state = &mut self.state;
        state.record.players.reverse();
        state.record.clocks.iter_mut().for_each(|clocks| clocks.left.reverse());
        [&mut state.is_person, &mut state.is_present, &mut state.is_yours]
            .into_iter()
            .for_each(|flags| flags.reverse());
    }

    fn offer_to(&self, sides: &[Side]) -> Option<Offer> {
        self.state.offer.filter(|offer| sides.contains(&offer.by.opponent()))
    }

    /// Does it at once where no consent is needed, or both want the same.
    fn propose(&mut self, proposal: Proposal, sides: &[Side]) -> Outcome {
        let is_mutual = proposal != Proposal::Undo
            && self.offer_to(sides).is_some_and(|offer| offer.proposal == proposal);
        let (&[by], true, false) = (sides, self.state.needs_consent, is_mutual) else {
            return self.grant(proposal, sides);
        };
        if self.state.offer.is_some() {
            return Err(Refusal::OfferPending);
        }
        match proposal {
            Proposal::Undo => drop(self.moves_kept_by_undo(sides)?),
            Proposal::Draw => self.check_unfinished()?,
            Proposal::Rematch => {}
        }
        self.state.offer = Some(Offer { by, proposal });
        Ok(Event::Offered)
    }

    fn grant(&mut self, proposal: Proposal, proposers: &[Side]) -> Outcome {
        match proposal {
            Proposal::Undo => {
                let (played, kept) = (self.game().move_count(), self.moves_kept_by_undo(proposers)?);
                let record = &mut self.state.record;
                (record.declared, record.foul) = (None, None);
                record.game.seek(kept);
                (kept..played).for_each(|index| increments::take_back(record, index));
                Ok(Event::Undone { count: played - kept })
            }
            Proposal::Draw if self.state.is_person != [true; 2] => {
                self.check_unfinished().and(Err(Refusal::NoDraw))
            }
            Proposal::Draw => self.end(Verdict::new(None, Reason::Agreement)),
            Proposal::Rematch => Ok(self.rematch()),
        }
    }

    /// Neither a fallen flag nor a choice in the opening can be undone.
    fn moves_kept_by_undo(&self, sides: &[Side]) -> Result<usize, Refusal> {
        let (record, played) = (&self.state.record, self.game().move_count());
        // A game that is played on from a file has full clocks, however it ended.
        let has_flag_fallen = record.clocks.is_some_and(|clocks| clocks.left.contains(&Duration::ZERO));
        if has_flag_fallen && record.declared.is_some_and(|verdict| verdict.reason == Reason::Time) {
            return Err(Refusal::GameOver);
        } else if record.declared.is_some() || record.foul.is_some() {
            return Ok(played);
        }
        let settled = record.swap2.map_or(0, Swap2::settled_stones);
        (settled..played)
            .rfind(|&index| sides.contains(&increments::player_of_move(record, index)))
            .ok_or(Refusal::NothingToUndo)
    }

    fn redo(&mut self) -> Outcome {
        let played = self.game().move_count();
        let is_open =
            !self.state.needs_consent && self.check_unfinished().and(self.check_no_choice()).is_ok();
        if !is_open || self.state.record.game.redo().is_none() {
            return Err(Refusal::NothingToRedo);
        }
        if !self.state.is_person[self.state.record.turn().index()] && self.check_no_choice().is_ok() {
            self.state.record.game.redo();
        }
        let redone = played..self.game().move_count();
        redone.clone().for_each(|index| increments::give_back(&mut self.state.record, index));
        Ok(Event::Redone { count: redone.len() })
    }

    /// At a shared screen it is the person to move who resigns.
    fn resign(&mut self, sides: &[Side]) -> Outcome {
        self.check_unfinished()?;
        let turn = self.state.record.turn();
        let loser = [turn, turn.opponent()]
            .into_iter()
            .find(|side| sides.contains(side))
            .ok_or(Refusal::NotYourTurn)?;
        self.end(Verdict::new(Some(loser.opponent()), Reason::Resignation))
    }

    fn end(&mut self, verdict: Verdict) -> Outcome {
        self.check_unfinished()?;
        self.state.record.declared = Some(verdict);
        Ok(Event::Ended)
    }

    /// Two people who play apart take turns to open; otherwise the same player opens again.
    fn rematch(&mut self) -> Event {
        let has_swapped = self.state.record.swap2.is_some_and(|swap2| swap2.opener() == Side::O);
        if has_swapped != self.state.needs_consent {
            self.swap_sides();
        }
        self.seating.first_seat ^= usize::from(self.state.needs_consent);
        let old = &self.state.record;
        let mut record = self.time.dated(Game::new(old.game.rules()));
        record.players = old.players.clone();
        record.rows_up = old.rows_up;
        record.clocks = old.clocks.map(|clocks| Clocks::new(clocks.control));
        record.swap2 = old.swap2.map(|_| Swap2::new());
        self.state.record = record;
        self.storage.start_new_game();
        Event::Started
    }
}
