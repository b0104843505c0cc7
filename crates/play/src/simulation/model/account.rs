//! The time that one seat has earned, in milliseconds.

use records::TimeControl;

/// An undo leaves a clock this much.
const GRACE: i64 = 5000;

#[derive(Clone, Copy)]
pub struct Account {
    base: i64,
    increment: i64,
    /// The base and the increments of the deeds that stand, less the time spent.
    pub earned: i64,
    /// What the clock shows. It is more than has been earned only by what an undo has had to leave.
    pub shown: i64,
}

impl Account {
    pub fn new(control: TimeControl) -> Account {
        let base = control.base.as_millis() as i64;
        Account { base, increment: control.increment.as_millis() as i64, earned: base, shown: base }
    }

    pub fn refill(&mut self) {
        self.earned = self.base;
        self.shown = self.base;
    }

    pub fn spend(&mut self, time: i64) {
        let spent = time.min(self.shown);
        self.earned -= spent;
        self.shown -= spent;
    }

    pub fn add_increment(&mut self) {
        self.earned += self.increment;
        self.shown = self.shown.max(self.earned);
    }

    pub fn take_increment_back(&mut self) {
        let least = GRACE.min(self.base).min(self.shown);
        self.earned -= self.increment;
        self.shown = least.max(self.shown - self.increment);
    }
}
