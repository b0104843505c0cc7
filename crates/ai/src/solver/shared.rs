//! What the threads of one solve have in common.

use super::{blocking::Memo, meter::Progress};
use crate::{
    Request,
    budget::Budget,
    engine::{claims::Claims, table::Table},
};

pub struct Shared<'a, const N: usize> {
    pub request: &'a Request<'a>,
    /// One thread's share of the request's limits.
    pub budget: Budget,
    pub progress: Progress,
    /// What is known of the real game.
    pub table: Table,
    /// What is known of the blocking game.
    pub memo: Memo<N>,
    /// `None` with one thread.
    pub claims: Option<Claims>,
}

impl<'a, const N: usize> Shared<'a, N> {
    pub fn new(request: &'a Request<'a>, bytes: usize, threads: usize) -> Shared<'a, N> {
        Shared {
            request,
            budget: Budget::start(request.limits(), u64::MAX, threads),
            progress: Progress::default(),
            table: Table::new(bytes / 2),
            memo: Memo::new(bytes / 2),
            claims: (threads > 1).then(Claims::new),
        }
    }
}
