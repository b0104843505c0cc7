//! What each command does to the game.

use std::time::Duration;

use board_core::{Act, Decision, Game, Opening, Point, Side};
use records::{Clocks, Reason, Verdict};

use super::Flow;
use crate::{Command, Event, Fate, Proposal, Refusal, Role, Status, Update, time::distinct_date};

type Outcome = Result<Event, Refusal>;

impl Flow {
    pub(super) fn obey(&mut self, role: Role, command: Command) -> Update {
        let event = self.try_to_obey(role, command).unwrap_or_else(|reason| Event::Refused { reason });
        if event.is_act() {
            self.seating.open_seat.take_if(|&mut seat| role == Role::Seat(seat));
            self.seating.settled_offer.take_if(|settled| role == Role::Seat(settled.by));
        }
        Update { asker: Some(role), ..self.conclude(event) }
    }

    fn try_to_obey(&mut self, role: Role, command: Command) -> Outcome {
        let sides = self.sides_of(role);
        // A guest who has been replaced may have had a command on its way.
        let is_replaced =
            self.seating.open_seat.is_some_and(|seat| role == Role::Seat(seat) && self.is_awaited[seat]);
        if is_replaced || (role != Role::Everyone && sides.is_empty()) {
            return Err(Refusal::Spectating);
        }
        self.state.check(command, &sides)?;
        match command {
            Command::Play { point } => self.play(point),
            Command::Choose { choice } => self.act(Act::Decide(choice.decision())),
            Command::Declare { count } => self.act(Act::Decide(Decision::Declare(count))),
            Command::Hint => Ok(self.ask(Status::Hinting)),
            Command::Undo => self.propose(Proposal::Undo, &sides),
            Command::Draw => self.propose(Proposal::Draw, &sides),
            Command::Rematch => self.propose(Proposal::Rematch, &sides),
            Command::Accept { proposal } => {
                let offer = self.state.offer.ok_or(Refusal::NoOffer)?;
                self.settle_offer(Fate::Accepted);
                self.grant(proposal, &[offer.by])
            }
            Command::Decline => {
                self.settle_offer(Fate::Declined);
                Ok(Event::Declined)
            }
            Command::Withdraw => {
                self.settle_offer(Fate::Withdrawn);
                Ok(Event::Withdrawn)
            }
            Command::Invite => self.free_guests_seat(),
            Command::Redo => Ok(self.redo()),
            Command::Resign => Ok(self.resign(&sides)),
            Command::Retry => Ok(self.ask(Status::Thinking)),
        }
    }

    fn play(&mut self, point: Point) -> Outcome {
        let is_offer = self.state.record.is_offering();
        self.act(if is_offer { Act::Decide(Decision::Offer(point)) } else { Act::Place(point) })
    }

    pub(super) fn act(&mut self, act: Act) -> Outcome {
        let record = &mut self.state.record;
        let (side, openers_side) = (record.game.to_move(), record.opener());
        let by_opener = record.turn() == openers_side;
        record.apply(act)?;
        if record.opener() != openers_side {
            self.swap_seats();
        }
        Ok(match act {
            Act::Place(point) => Event::Moved { side, point },
            Act::Decide(decision) => Event::of_decision(decision, by_opener),
        })
    }

    fn swap_seats(&mut self) {
        let state = &mut self.state;
        state.offer.iter_mut().for_each(|offer| offer.by = offer.by.opponent());
        [&mut state.is_person, &mut state.is_present, &mut state.is_yours]
            .into_iter()
            .for_each(|flags| flags.reverse());
    }

    /// Both clocks are full again, and wait for the next guest.
    fn free_guests_seat(&mut self) -> Outcome {
        let side = self.state.replaceable_guest.ok_or(Refusal::NoFreeSeat)?;
        self.is_awaited[self.seating.seat_of(side, &self.state.record)] = true;
        self.state.is_present[side.index()] = false;
        self.state.offer = None;
        self.seating.settled_offer = None;
        self.state.record.players[side.index()].name = None;
        if let Some(clocks) = &mut self.state.record.clocks {
            clocks.left = [clocks.control.base; 2];
            clocks.lent = [Duration::ZERO; 2];
        }
        Ok(Event::Invited { link: None })
    }

    fn propose(&mut self, proposal: Proposal, sides: &[Side]) -> Outcome {
        self.seating.settled_offer = None;
        let Some(offer) = self.state.offer_for(proposal, sides) else {
            let is_mutual = self.state.offer.is_some_and(|offer| offer.proposal == proposal);
            if is_mutual && proposal != Proposal::Undo {
                self.settle_offer(Fate::Accepted);
            }
            return self.grant(proposal, sides);
        };
        self.state.offer = Some(offer);
        Ok(Event::Offered)
    }

    fn grant(&mut self, proposal: Proposal, proposers: &[Side]) -> Outcome {
        match proposal {
            Proposal::Undo => self.undo(proposers),
            Proposal::Draw => Ok(self.end(Verdict::new(None, Reason::Agreement))),
            Proposal::Rematch => Ok(self.rematch()),
        }
    }

    fn undo(&mut self, sides: &[Side]) -> Outcome {
        let earlier = self.state.after_undo(sides)?;
        let count = self.game().move_count() - earlier.game.move_count();
        let withdrawn = self.state.record.offers().nth(earlier.offers().count());
        self.state.record = earlier;
        Ok(match withdrawn {
            Some(point) if count == 0 => Event::FifthWithdrawn { point },
            _ => Event::Undone { count },
        })
    }

    /// The computer's reply is redone with the person's move.
    fn redo(&mut self) -> Event {
        let played = self.game().move_count();
        self.state.record.redo();
        if !self.state.is_person[self.state.record.turn().index()] {
            self.state.record.redo();
        }
        Event::Redone { count: self.game().move_count() - played }
    }

    /// At a shared screen it is the person to move who resigns.
    fn resign(&mut self, sides: &[Side]) -> Event {
        let turn = self.state.record.turn();
        let loser = if sides.contains(&turn) { turn } else { turn.opponent() };
        self.end(Verdict::new(Some(loser.opponent()), Reason::Resignation))
    }

    fn end(&mut self, verdict: Verdict) -> Event {
        self.state.record.declared = Some(verdict);
        Event::Ended
    }

    /// Two people who play apart take turns to open; otherwise the same player opens again.
    fn rematch(&mut self) -> Event {
        let has_swapped = self.state.record.opener() == Side::O;
        if has_swapped != self.state.needs_consent {
            self.state.record.players.reverse();
            self.swap_seats();
        }
        self.seating.first_seat ^= usize::from(self.state.needs_consent);
        self.seating.is_rematch = true;
        self.state.offer = None;
        let old = &self.state.record;
        let mut record = self.time.dated(Game::new(old.game.rules()));
        record.date = distinct_date(&record, old).or(record.date);
        record.players = old.players.clone();
        record.rows_up = old.rows_up;
        record.clocks = old.clocks.map(|clocks| Clocks::new(clocks.control));
        record.set_opening(old.opening().map(|opening| Opening::new(opening.rule())));
        self.state.record = record;
        self.storage.start_new_game();
        Event::Started
    }
}
