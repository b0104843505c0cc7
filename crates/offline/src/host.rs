//! The browser as the host of one request.

use std::sync::{Mutex, MutexGuard, PoisonError};

use app::{Home, Host, Order};
use board_core::Position;

pub struct RequestHost {
    home: Home,
    /// It waits here while a thinker does its job.
    order: Mutex<Option<Order>>,
}

impl RequestHost {
    pub fn new(home: Home) -> RequestHost {
        RequestHost { home, order: Mutex::default() }
    }

    pub fn order(&self) -> MutexGuard<'_, Option<Order>> {
        self.order.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host for RequestHost {
    fn home(&self) -> &Home {
        &self.home
    }

    fn start(&self, order: Order) {
        *self.order() = Some(order);
    }

    /// No one plays apart here.
    fn is_contested(&self, _: &Position) -> bool {
        false
    }
}
