//! Waiting for the computer's work, which Ctrl-C may cut short.

use std::{
    process,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
};

use app::Errand;

/// What a shell reports of a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// Whether Ctrl-C is for the work. At any other time it ends the program.
static CAN_INTERRUPT: AtomicBool = AtomicBool::new(false);

pub struct Waiter {
    sender: Sender<()>,
    wakes: Receiver<()>,
}

impl Waiter {
    pub fn new() -> Waiter {
        let (sender, wakes) = mpsc::channel();
        Waiter { sender, wakes }
    }

    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        move || _ = sender.send(())
    }

    pub fn wait_for(&self, errand: &Errand) {
        while !errand.has_ended() && self.wakes.recv().is_ok() {}
    }

    /// Ctrl-C ends the work with what it has. `look` is called whenever that may have changed, and at the end.
    pub fn watch(&self, errand: &Errand, mut look: impl FnMut()) {
        static HANDLER: Once = Once::new();
        let wake = self.waker();
        let interrupt = move || {
            if CAN_INTERRUPT.swap(false, Ordering::SeqCst) { wake() } else { process::exit(INTERRUPTED) }
        };
        CAN_INTERRUPT.store(true, Ordering::SeqCst);
        HANDLER.call_once(|| ctrlc::set_handler(interrupt).unwrap_or_else(terminal::warn));
        while !errand.has_ended() && self.wakes.recv().is_ok() {
            if !CAN_INTERRUPT.load(Ordering::SeqCst) {
                errand.stop();
            }
            look();
        }
        CAN_INTERRUPT.store(false, Ordering::SeqCst);
        look();
    }
}
