//! What a table should do, written from the manual. It goes by seats where the table goes by sides, and calls
//! nothing of the table's logic.

mod account;
mod commands;
mod course;

use board_core::{Act, Decision, Side, Swap2Choice};
use records::{Reason, Verdict};

pub use self::{account::Account, course::Course};
use crate::{Company, Event, Proposal, Role, Status};

/// What has been asked of a computer.
#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    None,
    QueuedMove,
    Move,
    Hint,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Seat {
    pub is_person: bool,
    pub name: Option<&'static str>,
    pub is_present: bool,
    /// Whether this player has been at the table since it opened, or since the invitation.
    pub has_come: bool,
    pub account: Option<Account>,
}

#[derive(Clone)]
pub struct Model {
    pub company: Company,
    pub seats: [Seat; 2],
    pub course: Course,
    /// The seat of a guest who has not moved.
    pub new_guest: Option<usize>,
    /// With the seat that made it.
    pub offer: Option<(usize, Proposal)>,
    /// Whether the clocks have stopped waiting for the players to be present together.
    pub have_met: bool,
    pub search: Search,
    pub are_threads_busy: bool,
}

/// An update that the table must give. An event of `None` is a refusal, for any reason.
pub struct Expected {
    pub event: Option<Event>,
    pub model: Model,
}

impl Model {
    pub fn expect(&self, event: Event) -> Expected {
        Expected { event: Some(event), model: self.clone() }
    }

    pub fn people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_person).count()
    }

    pub fn are_all_present(&self) -> bool {
        self.seats.iter().all(|seat| seat.is_present)
    }

    pub fn seats_of(&self, role: Role) -> Vec<usize> {
        let holds = |seat: usize| role == Role::Everyone || role == Role::Seat(seat);
        (0..2).filter(|&seat| self.seats[seat].is_person && holds(seat)).collect()
    }

    pub fn status(&self) -> Status {
        match self.search {
            Search::None if self.course.is_over() => Status::Over,
            Search::None => Status::Person,
            Search::QueuedMove | Search::Move => Status::Thinking,
            Search::Hint => Status::Hinting,
            Search::Failed => Status::Stalled,
        }
    }

    pub fn awaits_answer(&self) -> bool {
        !matches!(self.search, Search::None | Search::Failed)
    }

    /// The seat whose clock runs, and what it shows.
    pub fn running(&self) -> Option<(usize, i64)> {
        let seat = self.course.seat_to_act();
        let is_paused = self.course.is_over() || matches!(self.search, Search::QueuedMove | Search::Failed);
        let is_running = !is_paused && self.have_met;
        self.seats[seat].account.filter(|_| is_running).map(|account| (seat, account.shown))
    }

    /// The table opens, for the first time or again.
    pub fn open(&mut self) -> Expected {
        for seat in &mut self.seats {
            seat.is_present = !seat.is_person || self.company == Company::Here;
            seat.has_come = seat.is_present;
        }
        self.have_met = self.are_all_present();
        self.begin_turn();
        self.expect(Event::Started)
    }

    pub fn wait(&mut self, time: i64) {
        if let Some((seat, _)) = self.running() {
            self.change_account(seat, |account| account.spend(time));
        }
    }

    pub fn notice_flag(&mut self) -> Option<Expected> {
        let (loser, _) = self.running().filter(|&(_, shown)| shown == 0)?;
        self.course.has_flag_fallen = true;
        let event = self.end(Some(1 - loser), Reason::Time);
        Some(self.expect(event))
    }

    pub fn arrive(&mut self, role: Role, name: Option<&'static str>) -> Option<Expected> {
        let side = self.first_side_of(role)?;
        for seat in self.seats_of(role) {
            self.seats[seat].is_present = true;
            self.seats[seat].has_come = true;
        }
        self.have_met |= self.are_all_present();
        if let (Role::Seat(seat), Some(name)) = (role, name) {
            self.seats[seat].name = Some(name).filter(|name| !name.is_empty());
        }
        Some(self.expect(Event::Joined { side }))
    }

    pub fn depart(&mut self, role: Role) -> Option<Expected> {
        let side = self.first_side_of(role)?;
        for seat in self.seats_of(role) {
            self.seats[seat].is_present = false;
        }
        Some(self.expect(Event::Left { side }))
    }

    fn first_side_of(&self, role: Role) -> Option<Side> {
        let seats = self.seats_of(role);
        Side::ALL.into_iter().find(|&side| seats.contains(&self.course.seat_of(side)))
    }

    pub fn begin_thinking(&mut self) -> Option<Expected> {
        if self.search != Search::QueuedMove {
            return None;
        }
        self.search = Search::Move;
        self.seats[0].account.map(|_| self.expect(Event::Asked))
    }

    /// Takes the answer to the latest question. A failure has no acts.
    pub fn hear(&mut self, acts: &[Act]) -> Vec<Expected> {
        let is_hint = self.search == Search::Hint;
        let expected = if is_hint { self.take_hint(acts) } else { self.take_move(acts) };
        expected.unwrap_or_else(|| {
            self.search = if is_hint { Search::None } else { Search::Failed };
            let side = self.course.side_of(self.course.seat_to_act());
            vec![self.expect(Event::Failed { side, cause: None })]
        })
    }

    fn take_hint(&mut self, acts: &[Act]) -> Option<Vec<Expected>> {
        let first = acts.first().filter(|&&act| self.course.allows(act))?;
        let (&Act::Place(point) | &Act::Decide(Decision::Offer(point))) = first else { return None };
        self.search = Search::None;
        Some(vec![self.expect(Event::Hint { point })])
    }

    /// An answer counts whole or not at all.
    fn take_move(&mut self, acts: &[Act]) -> Option<Vec<Expected>> {
        let mut later = self.clone();
        let mut expected = Vec::new();
        for &act in acts {
            if later.course.seat_to_act() != self.course.seat_to_act() {
                return None;
            }
            let event = later.act(act)?;
            expected.push(later.expect(event));
        }
        *self = later;
        Some(expected).filter(|expected| !expected.is_empty())
    }

    fn act(&mut self, act: Act) -> Option<Event> {
        if !self.course.allows(act) {
            return None;
        }
        let side = self.course.game.to_move();
        let by_opener = self.course.seat_to_act() == self.course.openers_seat;
        if matches!(act, Act::Place(_)) {
            self.course.undone.clear();
        }
        self.add(act, true);
        self.after_change();
        Some(match act {
            Act::Place(point) => Event::Moved { side, point },
            Act::Decide(Decision::Offer(point)) => Event::FifthOffered { point },
            Act::Decide(Decision::Declare(count)) => Event::Declared { by_opener, count },
            Act::Decide(decision) => Event::Chose { by_opener, choice: Swap2Choice::of(decision).unwrap() },
        })
    }

    fn add(&mut self, act: Act, is_timed: bool) {
        let deed = self.course.add(act, is_timed);
        if deed.has_earned {
            self.change_account(deed.seat, Account::add_increment);
        }
    }

    fn change_account(&mut self, seat: usize, change: impl FnOnce(&mut Account)) {
        self.seats[seat].account.as_mut().map(change);
    }

    fn end(&mut self, winner: Option<usize>, reason: Reason) -> Event {
        self.course.declared = Some(Verdict::new(winner.map(|seat| self.course.side_of(seat)), reason));
        self.after_change();
        Event::Ended
    }

    fn after_change(&mut self) {
        self.offer = None;
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        self.search = if self.course.is_over() || self.seats[self.course.seat_to_act()].is_person {
            Search::None
        } else if self.are_threads_busy {
            Search::QueuedMove
        } else {
            Search::Move
        };
    }
}
