//! Who gets a thread. Jobs end only when a test lets them.

use std::{
    sync::mpsc::{self, Sender},
    time::Duration,
};

use native::{Effort, Pool};

/// A long job that runs until the sender is dropped, and whether it has started.
fn hold(pool: &Pool) -> (Sender<()>, bool) {
    let (release, held) = mpsc::channel();
    (release, pool.run(Effort::Long, move || while held.recv().is_ok() {}))
}

#[test]
fn a_pool_outlives_any_job_that_panics() {
    let (pool, (done, heard)) = (Pool::new(1), mpsc::channel());
    pool.run(Effort::Long, || panic!("on purpose"));
    pool.run(Effort::Long, move || done.send(()).unwrap());
    assert_eq!(heard.recv(), Ok(()));
}

#[test]
fn one_person_cannot_hold_every_thread_and_a_brief_job_waits_for_no_long_one() {
    let pool = Pool::shared(2);
    let greedy: Vec<_> = (0..8).map(|_| hold(&pool.for_person("greedy"))).collect();
    assert_eq!(greedy.iter().filter(|(_, has_started)| *has_started).count(), 1);
    let (second, third) = (hold(&pool.for_person("second")), hold(&pool.for_person("third")));
    assert_eq!((second.1, third.1), (true, false));
    assert!(pool.for_person("greedy").run(Effort::Brief, || {}));
}

#[test]
fn people_take_turns() {
    let (pool, (started, order)) = (Pool::new(1), mpsc::channel());
    let first = hold(&pool.for_person("a"));
    for person in ["a", "a", "a", "b", "b", "c"] {
        let started = started.clone();
        pool.for_person(person).run(Effort::Long, move || started.send(person).unwrap());
    }
    drop(first);
    let order: String = (0..6).map(|_| order.recv_timeout(Duration::from_secs(60)).unwrap()).collect();
    assert_eq!(order, "bcabaa");
}
