//! The page in a browser, where it needs `inarow-web` for a host.

mod chat_apps;
mod games;
mod invitations;
mod network;
mod notices;
mod openings;
mod places;
mod screens;
mod storage;
mod studies;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    browser::Browser,
    client::Client,
    pages::{HUMAN_PACE, scenarios::Page, serve, start, visit},
    server::Server,
};

::scenarios::tests_with_host!(
    #[ignore = "needs a browser"]
    Page
);

fn token_of(link: &str) -> Value {
    link.split_once('#').unwrap().1.into()
}

impl Browser {
    /// A bare client that has taken this table's invitation.
    fn guest(&mut self, server: &Server) -> Client {
        let guest = Client::seated(server, &token_of(&self.read("#invitation")));
        self.lacks("#invitation");
        guest
    }

    fn has_no_game_in_play(&mut self) -> &mut Browser {
        self.has("#quick-computer").until("import('./core/seats.js').then((seats) => seats.areSeatsKnown)");
        self.lacks("#playing")
    }

    fn has_title(&mut self, text: &str) -> &mut Browser {
        self.until(&format!("document.title.includes({text:?})"));
        self
    }
}
