//! Who may give which command, and what it then does.

use board_core::{Act, Decision, Position, Side};
use records::Reason;

use super::{Account, Course, Expected, Model, Search};
use crate::{Command, Company, Event, Proposal, Role};

impl Model {
    fn needs_consent(&self) -> bool {
        self.company == Company::Apart && self.people() == 2
    }

    /// Whether `role` is that of a guest who has been replaced, or has yet to come.
    pub fn is_vacant(&self, role: Role) -> bool {
        self.new_guest.is_some_and(|seat| role == Role::Seat(seat) && !self.seats[seat].has_come)
    }

    /// For a move, whether any may be made: the rules have yet to judge its point.
    pub fn allows(&self, role: Role, command: Command) -> bool {
        let seats = self.seats_of(role);
        let course = &self.course;
        let is_in_play = !course.is_over();
        let is_contest = is_in_play && self.new_guest.is_none_or(|guest| self.seats[guest].has_come);
        let has_turn = is_in_play && seats.contains(&course.seat_to_act());
        let may_propose = |proposal| self.offer.is_none() || !self.must_ask(&seats, proposal);
        let is_allowed = match command {
            Command::Play { .. } => has_turn && !course.is_choosing(),
            Command::Choose { choice } => has_turn && course.allows(Act::Decide(choice.decision())),
            Command::Declare { count } => has_turn && course.allows(Act::Decide(Decision::Declare(count))),
            Command::Hint => has_turn && !course.is_choosing() && !self.needs_consent(),
            Command::Redo => has_turn && course.can_redo() && !self.needs_consent(),
            Command::Undo => may_propose(Proposal::Undo) && course.kept_by_undo(&seats).is_some(),
            Command::Draw => may_propose(Proposal::Draw) && is_contest && self.people() == 2,
            Command::Rematch => may_propose(Proposal::Rematch),
            Command::Resign => is_contest && !seats.is_empty(),
            Command::Accept { proposal } => self.offer_to(&seats) == Some(proposal),
            Command::Decline => self.offer_to(&seats).is_some(),
            Command::Withdraw => self.offer.is_some_and(|(by, _)| seats.contains(&by)),
            Command::Retry => self.search == Search::Failed,
            Command::Invite => is_in_play && self.new_guest.is_some_and(|guest| seats == [1 - guest]),
        };
        // Whoever has the screen of two computers has no seat, but still runs their table.
        is_allowed && (role == Role::Everyone || !seats.is_empty()) && !self.is_vacant(role)
    }

    fn offer_to(&self, seats: &[usize]) -> Option<Proposal> {
        self.offer.filter(|(by, _)| seats.contains(&(1 - by))).map(|(_, proposal)| proposal)
    }

    fn must_ask(&self, seats: &[usize], proposal: Proposal) -> bool {
        let is_free = match proposal {
            Proposal::Undo => self.course.is_offering() && seats == [self.course.seat_of(Side::X)],
            Proposal::Draw | Proposal::Rematch => self.offer_to(seats) == Some(proposal),
        };
        self.needs_consent() && seats.len() == 1 && !is_free
    }

    pub fn obey(&mut self, role: Role, command: Command) -> Expected {
        let event = if self.allows(role, command) { self.carry_out(role, command) } else { None };
        Expected { event, model: self.clone() }
    }

    fn carry_out(&mut self, role: Role, command: Command) -> Option<Event> {
        let seats = self.seats_of(role);
        Some(match command {
            Command::Play { point } if self.course.is_offering() => {
                self.act_as(role, Act::Decide(Decision::Offer(point)))?
            }
            Command::Play { point } => self.act_as(role, Act::Place(point))?,
            Command::Choose { choice } => self.act_as(role, Act::Decide(choice.decision()))?,
            Command::Declare { count } => self.act_as(role, Act::Decide(Decision::Declare(count)))?,
            Command::Hint => {
                self.search = Search::Hint;
                Event::Asked
            }
            Command::Retry => {
                self.begin_turn();
                Event::Asked
            }
            Command::Redo => self.redo(),
            Command::Undo => self.propose(&seats, Proposal::Undo),
            Command::Draw => self.propose(&seats, Proposal::Draw),
            Command::Rematch => self.propose(&seats, Proposal::Rematch),
            Command::Resign => {
                let loser = if let [seat] = seats[..] { seat } else { self.course.seat_to_act() };
                self.end(Some(1 - loser), Reason::Resignation)
            }
            Command::Accept { proposal } => self.grant(&[self.offer.unwrap().0], proposal),
            Command::Decline => {
                self.offer = None;
                Event::Declined
            }
            Command::Withdraw => {
                self.offer = None;
                Event::Withdrawn
            }
            Command::Invite => self.free_seat(1 - seats[0]),
        })
    }

    fn act_as(&mut self, role: Role, act: Act) -> Option<Event> {
        let event = self.act(act)?;
        self.new_guest.take_if(|&mut seat| role == Role::Seat(seat));
        Some(event)
    }

    fn propose(&mut self, seats: &[usize], proposal: Proposal) -> Event {
        if !self.must_ask(seats, proposal) {
            return self.grant(seats, proposal);
        }
        self.offer = Some((seats[0], proposal));
        Event::Offered
    }

    fn grant(&mut self, proposers: &[usize], proposal: Proposal) -> Event {
        match proposal {
            Proposal::Undo => self.undo(proposers),
            Proposal::Draw => self.end(None, Reason::Agreement),
            Proposal::Rematch => self.rematch(),
        }
    }

    fn undo(&mut self, seats: &[usize]) -> Event {
        if self.course.is_over() {
            self.have_met = self.are_all_present();
        }
        let taken_back = self.course.go_back(self.course.kept_by_undo(seats).unwrap());
        for deed in taken_back.iter().filter(|deed| deed.has_earned) {
            self.change_account(deed.seat, Account::take_increment_back);
        }
        self.after_change();
        let count = taken_back.iter().filter(|deed| matches!(deed.act, Act::Place(_))).count();
        match taken_back.last().map(|deed| deed.act) {
            Some(Act::Decide(Decision::Offer(point))) if count == 0 => Event::FifthWithdrawn { point },
            _ => Event::Undone { count },
        }
    }

    fn redo(&mut self) -> Event {
        self.redo_stone();
        let has_reply = !self.seats[self.course.seat_to_act()].is_person && self.course.can_redo();
        if has_reply {
            self.redo_stone();
        }
        self.after_change();
        Event::Redone { count: 1 + usize::from(has_reply) }
    }

    fn redo_stone(&mut self) {
        let (point, is_timed) = self.course.undone.pop().unwrap();
        self.add(Act::Place(point), is_timed);
    }

    fn rematch(&mut self) -> Event {
        let opener = self.course.openers_seat ^ usize::from(self.needs_consent());
        self.course = Course::new(Position::new(self.course.game.rules()), self.course.rule(), opener);
        for seat in 0..2 {
            self.change_account(seat, Account::refill);
        }
        self.have_met = self.are_all_present();
        self.after_change();
        Event::Started
    }

    fn free_seat(&mut self, guest: usize) -> Event {
        self.seats[guest].name = None;
        self.seats[guest].is_present = false;
        self.seats[guest].has_come = false;
        self.have_met = false;
        for seat in 0..2 {
            self.change_account(seat, Account::refill);
        }
        self.offer = None;
        Event::Invited { link: None }
    }
}
