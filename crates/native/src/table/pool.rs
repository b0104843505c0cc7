//! The threads on which computers think, and whose turn it is to have one.

use std::{
    collections::VecDeque,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
};

const THREAD_NAME: &str = "thinker";

/// Runs a limited number of jobs at once, and survives one that panics. Each person's jobs start in order,
/// and people take turns.
#[derive(Clone)]
pub struct Pool {
    queue: Arc<Mutex<Queue>>,
    person: Arc<str>,
}

/// How long a job takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A small part of a second.
    Brief,
    /// Up to many seconds.
    Long,
}

/// How many jobs may run at once.
#[derive(Clone, Copy)]
struct Room {
    jobs: usize,
    long_jobs: usize,
    long_jobs_of_a_person: usize,
}

#[derive(Clone, PartialEq)]
struct Claim {
    person: Arc<str>,
    effort: Effort,
}

struct Job {
    claim: Claim,
    number: u64,
    work: Box<dyn FnOnce() + Send>,
}

struct Queue {
    room: Room,
    running: Vec<Claim>,
    waiting: VecDeque<Job>,
    count: u64,
}

impl Pool {
    /// For one person.
    pub fn new(threads: usize) -> Pool {
        Pool::with(Room { jobs: threads, long_jobs: threads, long_jobs_of_a_person: threads })
    }

    /// For many people. No one's long jobs take all of the `threads`, and one more is kept for brief jobs.
    pub fn shared(threads: usize) -> Pool {
        let long_jobs_of_a_person = threads.saturating_sub(1).max(1);
        Pool::with(Room { jobs: threads + 1, long_jobs: threads, long_jobs_of_a_person })
    }

    fn with(room: Room) -> Pool {
        let queue = Queue { room, running: Vec::new(), waiting: VecDeque::new(), count: 0 };
        Pool { queue: Arc::new(Mutex::new(queue)), person: "".into() }
    }

    /// The same pool, for the jobs of the person who goes by this name.
    pub fn for_person(&self, person: &str) -> Pool {
        Pool { queue: self.queue.clone(), person: person.into() }
    }

    /// Whether the caller is on a pool's thread, where the program survives a panic.
    pub fn is_this_thread() -> bool {
        thread::current().name() == Some(THREAD_NAME)
    }

    /// Queues a job. Returns whether it has started at once.
    pub fn run(&self, effort: Effort, work: impl FnOnce() + Send + 'static) -> bool {
        let mut queue = self.lock();
        queue.count += 1;
        let number = queue.count;
        let claim = Claim { person: self.person.clone(), effort };
        queue.waiting.push_back(Job { claim, number, work: Box::new(work) });
        self.start_jobs(&mut queue);
        queue.waiting.iter().all(|job| job.number != number)
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start_jobs(&self, queue: &mut Queue) {
        while let Some(Job { claim, work, .. }) = queue.take_next() {
            let pool = self.clone();
            let think = move || {
                let _ = panic::catch_unwind(AssertUnwindSafe(work));
                let mut queue = pool.lock();
                queue.finish(&claim);
                pool.start_jobs(&mut queue);
            };
            thread::Builder::new()
                .name(THREAD_NAME.to_owned())
                .spawn(think)
                .expect("the system gives a thread");
        }
    }
}

impl Queue {
    fn has_room_for(&self, claim: &Claim) -> bool {
        let long_jobs = self.running.iter().filter(|other| other.effort == Effort::Long).count();
        let own_jobs = self.running.iter().filter(|&other| other == claim).count();
        let has_long_room = long_jobs < self.room.long_jobs && own_jobs < self.room.long_jobs_of_a_person;
        self.running.len() < self.room.jobs && (claim.effort == Effort::Brief || has_long_room)
    }

    fn take_next(&mut self) -> Option<Job> {
        let place = self.waiting.iter().position(|job| self.has_room_for(&job.claim))?;
        let job = self.waiting.remove(place)?;
        self.running.push(job.claim.clone());
        self.send_to_back(&job.claim);
        Some(job)
    }

    fn finish(&mut self, claim: &Claim) {
        if let Some(place) = self.running.iter().position(|other| other == claim) {
            self.running.swap_remove(place);
        }
        self.send_to_back(claim);
    }

    /// Whoever has just been served waits behind everyone else. The sort is stable.
    fn send_to_back(&mut self, claim: &Claim) {
        self.waiting.make_contiguous().sort_by_key(|job| job.claim.person == claim.person);
    }
}
