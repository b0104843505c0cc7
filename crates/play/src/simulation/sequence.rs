//! One sequence: each step goes to the table and to the model, and the two are compared.

use rand::{RngExt, SeedableRng};

use super::{
    Rng,
    archive::Archive,
    checks::{self, duration},
    computers::Letter,
    disk::{Disk, Memory},
    host::{Heard, Host, Ticket},
    journal::{Entry, Journal},
    model::{Expected, Model},
    scenario,
    steps::{self, Step},
    tally::{Reach, Tally},
};
use crate::{Command, Event, Input, Progress, Role, Seating, Update};

const STEPS: std::ops::Range<usize> = 10..90;
/// One sequence in this many uses real files.
const REAL_DISK_EVERY: u64 = 250;
/// One snapshot in this many is seen through its JSON, as over the network.
const WIRE_EVERY: u32 = 8;

struct Sequence<'a> {
    rng: Rng,
    host: Host,
    model: Model,
    archive: Archive,
    latest: Option<Update>,
    journal: Journal,
    tally: &'a mut Tally,
}

pub fn run(seed: u64, tally: &mut Tally) {
    let mut sequence = Sequence::open(seed, tally);
    for _ in 0..sequence.rng.random_range(STEPS) {
        let Sequence { model, host, rng, .. } = &mut sequence;
        let step = steps::random(model, &host.computers, host.disk.is_broken(), rng);
        sequence.take(step);
    }
}

impl Sequence<'_> {
    fn open(seed: u64, tally: &mut Tally) -> Sequence<'_> {
        let mut rng = Rng::seed_from_u64(seed);
        let (record, model) = scenario::random(&mut rng);
        tally.count_start(&record, &model);
        let disk = if seed.is_multiple_of(REAL_DISK_EVERY) {
            Disk::Real(tempfile::tempdir().unwrap())
        } else {
            Disk::Memory(Memory::default())
        };
        let seating = Seating { open_seat: model.new_guest, ..Seating::default() };
        let mut sequence = Sequence {
            rng,
            host: Host::new(disk, model.company),
            archive: Archive::new(Ticket { seating: seating.clone(), unstored: None }, model.clone()),
            latest: None,
            journal: Journal { seed, company: model.company, start: record.clone(), entries: Vec::new() },
            model,
            tally,
        };
        let started = sequence.host.start(record, sequence.host.disk.storage(), seating);
        let expected = sequence.model.open();
        sequence.compare(vec![started], vec![expected]);
        sequence
    }

    fn take(&mut self, step: Step) {
        self.journal.entries.push(Entry::Step(step));
        self.tally.count(Reach::Steps);
        match step {
            Step::Command(role, command) => self.command(role, command),
            Step::Arrive(role, name) => {
                self.put(Input::Arrival(role, name.map(str::to_owned)), |model| model.arrive(role, name));
            }
            Step::Drop(role) => self.put(Input::Departure(role), |model| model.depart(role)),
            Step::Wait { milliseconds, wakes } => {
                self.host.wait(duration(milliseconds));
                self.model.wait(milliseconds);
                if wakes {
                    self.put(Input::Tick, |_| None);
                }
            }
            Step::Think { reply, seed } => self.host.computers.think(reply, seed),
            Step::Deliver => self.deliver(),
            Step::SetThreadsBusy(is_busy) => {
                self.host.computers.0.lock().unwrap().is_busy = is_busy;
                self.model.are_threads_busy = is_busy;
            }
            Step::SetDiskBroken(is_broken) => self.host.disk.set_broken(is_broken),
            Step::Restart { is_ticket_late } => self.restart(is_ticket_late),
        }
        let time_to_flag = self.model.running().map(|(_, left)| duration(left));
        assert_eq!(self.host.time_to_flag(), time_to_flag, "clocks: when the table will wake");
    }

    /// Any input first makes the table notice a fallen flag.
    fn put<E: IntoIterator<Item = Expected>>(&mut self, input: Input, follow: impl FnOnce(&mut Model) -> E) {
        let heard = self.host.take(input);
        let mut expected = Vec::from_iter(self.model.notice_flag());
        expected.extend(follow(&mut self.model));
        self.compare(heard, expected);
    }

    fn command(&mut self, role: Role, command: Command) {
        let mut heard = self.host.take(Input::Command(role, command));
        let answer = heard.pop().expect("actions: a command has no answer");
        let flag = self.model.notice_flag();
        if flag.is_some() {
            self.tally.count(Reach::CommandAfterFlag);
        }
        self.compare(heard, Vec::from_iter(flag));

        let event = &answer.update.event;
        self.journal.entries.push(Entry::Event(event.clone()));
        self.tally.count_command(role, command, event);
        assert_eq!(answer.update.asker, Some(role), "seats: who is answered");
        if event.is_act() {
            checks::actor(role, &self.model);
        }
        // A vacant seat has no screen to offer anything on.
        if !self.model.is_vacant(role) {
            let latest = Update { event: Event::Started, ..self.latest.take().unwrap() };
            let mut seen = latest.seen_by(role).unwrap().snapshot;
            if self.rng.random_ratio(1, WIRE_EVERY) {
                seen = serde_json::from_str(&serde_json::to_string(&seen).unwrap()).unwrap();
            }
            checks::offered(&seen, role, command, event, &self.model);
        }
        let expected = self.model.obey(role, command);
        self.check(answer, &expected);
    }

    fn deliver(&mut self) {
        let mut backlog = self.host.computers.0.lock().unwrap();
        let Letter { report, job, asked } = backlog.letters.pop_front().unwrap();
        let is_latest = job == backlog.latest_job;
        drop(backlog);
        let is_awaited = |model: &Model| is_latest && model.awaits_answer();
        let Progress::Answered(answer) = &report.progress else {
            let follow = |model: &mut Model| is_awaited(model).then(|| model.begin_thinking()).flatten();
            return self.put(Input::Thought(report), follow);
        };
        let acts = answer.clone().unwrap_or_default();
        let is_stale = !is_awaited(&self.model);
        self.tally.count_answer(answer, is_stale, &self.model);
        self.journal.entries.push(Entry::Answer { acts: acts.clone(), is_stale });
        self.put(Input::Thought(report), |model| {
            if !is_awaited(model) {
                return Vec::new();
            }
            checks::answerer(&asked.unwrap(), model);
            model.hear(&acts)
        });
    }

    fn restart(&mut self, is_ticket_late: bool) {
        let Some(back) = self.archive.restart(&self.model, is_ticket_late) else { return };
        self.tally.count_restart(&back, &self.model, &self.host.disk);
        self.model = back.model;
        let started = self.host.open(&back.ticket);
        let expected = self.model.open();
        self.compare(vec![started], vec![expected]);
    }

    fn compare(&mut self, heard: Vec<Heard>, expected: Vec<Expected>) {
        self.journal.entries.extend(heard.iter().map(|heard| Entry::Event(heard.update.event.clone())));
        let events = Vec::from_iter(expected.iter().map(|expected| &expected.event));
        assert_eq!(heard.len(), events.len(), "actions: the updates should be {events:?}");
        for (heard, expected) in heard.into_iter().zip(&expected) {
            self.check(heard, expected);
        }
    }

    fn check(&mut self, heard: Heard, expected: &Expected) {
        checks::update(&heard.update, expected);
        self.archive.note(&heard, &expected.model, self.host.disk.is_broken());
        self.tally.count_update(&heard.update, &expected.model);
        self.latest = Some(heard.update);
    }
}
