//! The course of a game: whose turn follows, the clocks, and what the computers answer.

mod commands;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use ai::{Clock, Limits, PlayerError, Stop};
use board_core::{Act, Decision, Game, Side};
use records::{Reason, Verdict};

use crate::{
    Command, Company, Computers, Event, Fate, Progress, Question, Refusal, Report, Role, Seating, Settled,
    Setup, Snapshot, Status, Storage, Time, Update,
};

/// Nodes make a hint repeatable; the time is a cap for slow machines.
const HINT_LIMITS: Limits = Limits::NONE.with_nodes(400_000).with_time(Duration::from_secs(1));
/// What a computer leaves on its clock for the table's own work.
const CLOCK_RESERVE: Duration = Duration::from_millis(50);

/// All that can happen to a table.
pub enum Input {
    /// A command from someone in this role.
    Command(Role, Command),
    /// Someone in this role has connected, and perhaps given a name.
    Arrival(Role, Option<String>),
    /// Someone in this role gives a new name. An empty one removes the name.
    Rename(Role, String),
    /// The last connection in this role has ended.
    Departure(Role),
    /// News from a computer.
    Thought(Report),
    /// Only time has passed.
    Tick,
    /// The table is about to be dropped.
    Close,
}

/// A table's logic. Its host gives it the time, a place to store games, and computers to ask.
pub struct Flow {
    state: Snapshot,
    seating: Seating,
    company: Company,
    /// By seat: whether its person has yet to arrive for the first time.
    is_awaited: [bool; 2],
    /// Whether the clocks stand until both players are present together.
    are_clocks_held: bool,
    computers: Box<dyn Computers>,
    /// Cancels the latest question.
    latest_question: Stop,
    /// Whether the computer to move is waiting for a thread. Its clock stands meanwhile.
    is_queued: bool,
    storage: Storage,
    time: Box<dyn Time>,
}

impl Flow {
    /// Returns the table with its first update, [`Event::Started`].
    pub fn start(
        setup: Setup,
        seating: Seating,
        computers: Box<dyn Computers>,
        time: Box<dyn Time>,
    ) -> (Flow, Update) {
        let Setup { mut record, is_person, storage, company } = setup;
        // A new game that is played on from an earlier move must not redo the later ones: others made them.
        if storage.path().is_none() {
            record.forget_undone_moves();
        }
        let mut is_awaited = is_person.map(|is_person| is_person && company != Company::Here);
        is_awaited.rotate_left(seating.seat_of(Side::X, &record));
        let offer = seating.offer_in(&record);
        let mut flow = Flow {
            state: Snapshot {
                record,
                status: Status::Person,
                is_person,
                is_present: is_person.map(|is_person| !is_person || company == Company::Here),
                is_yours: is_person,
                is_spectator: false,
                needs_consent: company == Company::Apart && is_person == [true; 2],
                offer,
                hint: None,
                running: None,
                has_undone_moves: false,
                replaceable_guest: None,
                awaited_guest: None,
                settled_offer: None,
                taken: time.now(),
            },
            seating,
            company,
            is_awaited,
            are_clocks_held: true,
            computers,
            latest_question: Stop::new(),
            is_queued: false,
            storage: if is_person.contains(&true) { storage } else { Storage::off() },
            time,
        };
        let started = flow.conclude(Event::Started);
        (flow, started)
    }

    /// Takes up a table whose people are [here](Company::Here), just as its last update left it. A question that was
    /// open is asked again.
    pub fn resume(
        state: Snapshot,
        seating: Seating,
        storage: Storage,
        computers: Box<dyn Computers>,
        time: Box<dyn Time>,
    ) -> Flow {
        let status = state.status;
        let mut flow = Flow {
            state,
            seating,
            company: Company::Here,
            is_awaited: [false; 2],
            are_clocks_held: false,
            computers,
            latest_question: Stop::new(),
            is_queued: false,
            storage,
            time,
        };
        if matches!(status, Status::Thinking | Status::Hinting) {
            flow.ask(status);
        }
        flow
    }

    /// When the host must send a [tick](Input::Tick), if nothing else has happened by then.
    pub fn time_to_flag(&self) -> Option<Duration> {
        self.state.time_left(self.state.running?, self.time.now())
    }

    /// Calls `report` with each update that `input` leads to.
    pub fn take(&mut self, input: Input, report: &impl Fn(Update)) {
        // A move that comes after the flag has fallen is too late.
        self.check_flag().into_iter().for_each(report);
        match input {
            Input::Command(role, command) => report(self.obey(role, command)),
            Input::Arrival(role, name) => self.arrive(role, name).into_iter().for_each(report),
            Input::Rename(role, name) => self.rename(role, name).into_iter().for_each(report),
            Input::Departure(role) => self.depart(role).into_iter().for_each(report),
            Input::Thought(Report { progress, cancelled }) if !cancelled.is_raised() => match progress {
                Progress::Begun => self.begin_thinking().into_iter().for_each(report),
                Progress::Answered(answer) => self.hear(answer, report),
            },
            Input::Thought(_) | Input::Tick | Input::Close => {}
        }
    }

    /// Reads the clocks, and ends the game if one has run out.
    fn check_flag(&mut self) -> Option<Update> {
        self.state.read_clocks(self.time.now());
        let loser = self.state.running.filter(|side| {
            self.state.record.clocks.is_some_and(|clocks| clocks.left[side.index()].is_zero())
        })?;
        self.state.record.declared = Some(Verdict::new(Some(loser.opponent()), Reason::Time));
        Some(self.conclude(Event::Ended))
    }

    fn arrive(&mut self, role: Role, name: Option<String>) -> Option<Update> {
        let side = self.set_presence(role, true)?;
        if let (Role::Seat(_), Some(name)) = (role, name) {
            self.set_name(side, name);
        }
        Some(self.conclude(Event::Joined { side }))
    }

    fn rename(&mut self, role: Role, name: String) -> Option<Update> {
        let side = self.sides_of(role).first().copied()?;
        // A guest who has been replaced may have had a name on its way.
        if !self.state.is_present[side.index()] {
            return None;
        }
        if role != Role::Everyone {
            self.set_name(side, name);
        }
        Some(self.conclude(Event::Renamed { side }))
    }

    fn set_name(&mut self, side: Side, name: String) {
        self.state.record.players[side.index()].name = Some(name).filter(|name| !name.is_empty());
    }

    fn depart(&mut self, role: Role) -> Option<Update> {
        self.set_presence(role, false).map(|side| self.conclude(Event::Left { side }))
    }

    /// Returns a side that `role` plays.
    fn set_presence(&mut self, role: Role, is_present: bool) -> Option<Side> {
        let sides = self.sides_of(role);
        for &side in &sides {
            self.state.is_present[side.index()] = is_present;
            self.is_awaited[self.seating.seat_of(side, &self.state.record)] &= !is_present;
        }
        sides.first().copied()
    }

    fn sides_of(&self, role: Role) -> Vec<Side> {
        let holds = self.seating.sides_of(role, &self.state);
        Side::ALL.into_iter().filter(|side| holds[side.index()]).collect()
    }

    /// The latest question has got a thread. That is news only if a clock has waited for it.
    fn begin_thinking(&mut self) -> Option<Update> {
        let has_waited = std::mem::take(&mut self.is_queued);
        (has_waited && self.state.record.clocks.is_some()).then(|| self.conclude(Event::Asked))
    }

    /// Takes the answer to the latest question. In the opening it may hold several acts.
    fn hear(&mut self, answer: Result<Vec<Act>, PlayerError>, report: &impl Fn(Update)) {
        let is_hint = self.state.status == Status::Hinting;
        let taken = answer.and_then(|acts| {
            let taken = if is_hint { self.show_hint(&acts, report) } else { self.carry_out(&acts, report) };
            taken.map_err(|refusal| match refusal {
                Refusal::Move(error) => error.into(),
                _ => PlayerError::Failed("its answer does not fit the opening".to_owned()),
            })
        });
        let Err(cause) = taken else { return };
        self.latest_question.raise();
        self.state.status = if is_hint { Status::Person } else { Status::Stalled };
        report(self.conclude(Event::Failed { side: self.state.record.turn(), cause: Some(cause) }));
    }

    fn show_hint(&mut self, acts: &[Act], report: &impl Fn(Update)) -> Result<(), Refusal> {
        let Some(&first @ (Act::Place(point) | Act::Decide(Decision::Offer(point)))) = acts.first() else {
            return Err(Refusal::NoSuchChoice);
        };
        self.rehearse(&[first])?;
        self.state.status = Status::Person;
        self.state.hint = Some(point);
        report(self.conclude(Event::Hint { point }));
        Ok(())
    }

    fn carry_out(&mut self, acts: &[Act], report: &impl Fn(Update)) -> Result<(), Refusal> {
        self.rehearse(acts)?;
        for &act in acts {
            let event = self.act(act)?;
            report(self.conclude(event));
        }
        Ok(())
    }

    /// Checks that the player to act may do all of `acts`, so that a wrong answer changes nothing.
    fn rehearse(&self, acts: &[Act]) -> Result<(), Refusal> {
        if acts.is_empty() {
            return Err(Refusal::NoSuchChoice);
        }
        let mut record = self.state.record.clone();
        for &act in acts {
            if self.seating.seat_of(record.turn(), &record) != self.seat_to_act() {
                return Err(Refusal::NotYourTurn);
            }
            record.apply(act)?;
        }
        Ok(())
    }

    fn seat_to_act(&self) -> usize {
        self.seating.seat_of(self.state.record.turn(), &self.state.record)
    }

    fn game(&self) -> &Game {
        &self.state.record.game
    }

    /// Stores a changed game before anyone hears of the change, and starts the next turn.
    fn conclude(&mut self, event: Event) -> Update {
        let is_change = event.is_act()
            || matches!(
                event,
                Event::Undone { .. } | Event::FifthWithdrawn { .. } | Event::Redone { .. } | Event::Ended
            );
        // Players who are apart can return to a table only if its game has a file.
        let must_be_found = self.company == Company::Apart
            && matches!(
                event,
                Event::Started | Event::Joined { .. } | Event::Renamed { .. } | Event::Invited { .. }
            );
        let failure = if is_change || must_be_found {
            self.storage.save(&self.state.record, self.state.is_person)
        } else {
            None
        };
        if is_change {
            self.settle_offer(Fate::Lapsed);
        }
        self.seating.game = self.storage.path();
        self.seating.note_offer(self.state.offer, &self.state.record);
        if is_change || event == Event::Started {
            // Storing is on no one's time.
            self.state.taken = self.time.now();
            self.begin_turn();
        }
        // A rematch, or playing on after a result, may be accepted when the player who offered it has gone.
        self.are_clocks_held |= self.state.status == Status::Over;
        self.are_clocks_held |= matches!(event, Event::Started | Event::Invited { .. });
        self.are_clocks_held &= self.state.is_present.contains(&false);
        let is_timed = self.state.record.clocks.is_some() && !self.are_clocks_held;
        let is_paused = self.is_queued || matches!(self.state.status, Status::Over | Status::Stalled);
        self.state.running = (is_timed && !is_paused).then(|| self.state.record.turn());
        self.align_with_seating();
        Update {
            seating: self.seating.clone(),
            storage_failure: failure.map(Arc::new),
            ..Update::new(event, self.state.clone())
        }
    }

    /// Ends the offer that stands, if one does.
    fn settle_offer(&mut self, fate: Fate) {
        let Some(offer) = self.state.offer.take() else { return };
        let by = self.seating.seat_of(offer.by, &self.state.record);
        self.seating.settled_offer = Some(Settled { by, proposal: offer.proposal, fate });
    }

    /// The seating knows people by their seats, and the snapshot by their sides.
    fn align_with_seating(&mut self) {
        let (state, seating) = (&mut self.state, &mut self.seating);
        state.has_undone_moves = state.record.undone_move().is_some();
        let side_of = |seat| seating.side_of(seat, &state.record);
        state.replaceable_guest = seating.open_seat.map(side_of);
        state.awaited_guest = seating.open_seat.filter(|&seat| self.is_awaited[seat]).map(side_of);
        let by_side = |Settled { by, proposal, fate }| Settled { by: side_of(by), proposal, fate };
        state.settled_offer = seating.settled_offer.map(by_side);
    }

    fn begin_turn(&mut self) {
        self.latest_question.raise();
        self.is_queued = false;
        self.state.hint = None;
        self.state.status = self.state.status_of_turn();
        if self.state.status == Status::Thinking {
            self.ask(Status::Thinking);
        }
    }

    fn ask(&mut self, status: Status) -> Event {
        let (record, side) = (&self.state.record, self.state.record.turn());
        let mut limits = Limits::NONE;
        limits.time = record.players[side.index()].move_time;
        limits.clock = (record.clocks).map(|clocks| {
            Clock::new(clocks.left[side.index()].saturating_sub(CLOCK_RESERVE), clocks.control.increment)
        });
        self.latest_question.raise();
        self.latest_question = Stop::new();
        let has_begun = self.computers.ask(Question {
            seat: self.seat_to_act(),
            game: record.game.clone(),
            opening: record.step().and(record.opening()),
            limits: match status {
                Status::Hinting => HINT_LIMITS,
                _ if limits == Limits::NONE => Limits::default(),
                _ => limits,
            },
            is_hint: status == Status::Hinting,
            cancelled: self.latest_question.clone(),
        });
        self.is_queued = status == Status::Thinking && !has_begun;
        self.state.status = status;
        Event::Asked
    }
}

impl Drop for Flow {
    fn drop(&mut self) {
        self.latest_question.raise();
    }
}
