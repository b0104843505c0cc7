//! The page in Chromium, and the steps that its tests share.

mod controls;
mod files;
mod games;
mod invitations;
mod learning;
mod looks;
mod network;
mod openings;
#[path = "../../../../study/tests/study/pasted_texts.rs"]
mod pasted_texts;
mod pasting;
mod places;
mod scenarios;
mod storage;
mod study;

use std::time::Duration;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{browser::Browser, client::Client, server::Server};

/// How long a person takes to press or release a button: time enough for the server to answer.
const HUMAN_PACE: Duration = Duration::from_millis(100);

fn serve() -> (TempDir, Server) {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    (home, server)
}

/// The home page, as a visitor.
fn visit(server: &Server) -> Browser {
    Browser::open(&format!("http://{}/", server.address))
}

/// The owner's page, at a new table with these settings.
fn start(server: &Server, settings: &[(&str, &str)]) -> Browser {
    let mut browser = Browser::open(&format!("http://{}/#owner={}", server.address, server.owner));
    browser.start(settings);
    browser
}

fn token_of(link: &str) -> Value {
    link.split_once('#').unwrap().1.into()
}

impl Browser {
    fn fill_in(&mut self, settings: &[(&str, &str)]) -> &mut Browser {
        self.click("#new-game");
        for (name, value) in settings {
            self.set(&format!("#setup-{name}"), value);
        }
        self
    }

    fn start(&mut self, settings: &[(&str, &str)]) -> &mut Browser {
        self.fill_in(settings).click("#setup-start").lacks("#setup").has("#board")
    }

    /// Waits until the point can be played, and then until it has its stone.
    fn play(&mut self, point: &str) -> &mut Browser {
        self.click(&format!("#{point}.open")).has(&format!("#{point}:is(.x, .o)"))
    }

    fn address(&mut self) -> String {
        self.eval("location.href").as_str().unwrap().to_owned()
    }

    /// A bare client that has taken this table's invitation.
    fn guest(&mut self, server: &Server) -> Client {
        let guest = Client::seated(server, &token_of(&self.read("#invitation")));
        self.lacks("#invitation");
        guest
    }

    fn has_title(&mut self, text: &str) -> &mut Browser {
        self.until(&format!("document.title.includes({text:?})"));
        self
    }
}
