//! The page in a browser, and the steps that its tests share. They run on both back ends: `tests/offline` has them too.

mod answers;
mod backups;
mod controls;
pub mod files;
mod games;
mod home;
mod learning;
mod links;
pub mod looks;
mod marks;
#[path = "../../../../study/tests/study/pasted_texts.rs"]
mod pasted_texts;
mod pasting;
pub mod scenarios;
mod storage;
pub mod study;

use std::time::Duration;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::{browser::Browser, server::Server};

/// How long a person takes to press or release a button: time enough for the server to answer.
pub const HUMAN_PACE: Duration = Duration::from_millis(100);

pub fn serve() -> (TempDir, Server) {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    (home, server)
}

/// The home page, as a visitor.
pub fn visit(server: &Server) -> Browser {
    Browser::open(&format!("http://{}/", server.address))
}

/// The owner's page, at a new table with these settings.
pub fn start(server: &Server, settings: &[(&str, &str)]) -> Browser {
    let mut browser = Browser::open(&format!("http://{}/#owner={}", server.address, server.owner));
    browser.start(settings);
    browser
}

impl Browser {
    pub fn fill_in(&mut self, settings: &[(&str, &str)]) -> &mut Browser {
        self.click("#new-game");
        for (name, value) in settings {
            self.set(&format!("#setup-{name}"), value);
        }
        self
    }

    pub fn start(&mut self, settings: &[(&str, &str)]) -> &mut Browser {
        self.fill_in(settings).click("#setup-start").lacks("#setup").has("#board")
    }

    /// Waits until the point can be played, and then until it has its stone.
    pub fn play(&mut self, point: &str) -> &mut Browser {
        self.click(&format!("#{point}.open")).has(&format!("#{point}:is(.x, .o)"))
    }

    pub fn address(&mut self) -> String {
        self.eval("location.href").as_str().unwrap().to_owned()
    }
}
