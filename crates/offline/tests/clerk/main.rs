//! Clerks as a browser drives them, with the time in the test's hands.

mod backups;
mod tables;

use ai::Stop;
use app::Job;
use offline::{Clerk, Entry};
use serde_json::{Value, json};

/// The list of changes that the tabs share, and the clock.
struct Browser {
    entries: Vec<Entry>,
    time: u64,
    requests: u32,
}

#[derive(Default)]
struct Tab {
    clerk: Clerk,
    known_entries: usize,
}

impl Browser {
    fn new() -> Browser {
        Browser { entries: Vec::new(), time: 1_800_000_000_000, requests: 0 }
    }

    fn now(&self) -> String {
        json!({"time": self.time, "offset_minutes": 480, "random": [self.requests, 0, 0, 0]}).to_string()
    }

    fn in_turn(&mut self, tab: &mut Tab, work: impl FnOnce(&mut Clerk, &str) -> String) -> Value {
        for entry in &self.entries[tab.known_entries..] {
            tab.clerk.apply(entry.name.clone(), entry.start, entry.bytes.clone(), entry.date);
        }
        let reply = work(&mut tab.clerk, &self.now());
        self.entries.extend(tab.clerk.unsaved());
        tab.clerk.note_saved();
        tab.known_entries = self.entries.len();
        serde_json::from_str(&reply).unwrap()
    }

    /// The clerk's first reply, which may be a job.
    fn begin(&mut self, tab: &mut Tab, address: &str, body: Value) -> Value {
        self.requests += 1;
        let number = self.requests;
        let (route, query) = address.split_once('?').unwrap_or((address, ""));
        self.in_turn(tab, |clerk, now| clerk.ask(number, route, query, body.to_string().into(), now))
    }

    fn finish(&mut self, tab: &mut Tab, found: Option<String>) -> Value {
        let number = self.requests;
        self.in_turn(tab, |clerk, now| clerk.finish(number, found, now))
    }

    #[track_caller]
    fn ask(&mut self, tab: &mut Tab, address: &str, body: Value) -> Value {
        let mut reply = self.begin(tab, address, body);
        while let Some(job) = reply["job"].as_str() {
            let found = serde_json::from_str::<Job>(job).unwrap().run(1, &Stop::new(), &|_| {});
            reply = self.finish(tab, Some(json!(found).to_string()));
        }
        assert_eq!(reply["message"], Value::Null, "{address}");
        reply["answer"].take()
    }

    /// Visits a table as a tab that has just come. `errand` has the visit's other keys. Returns the latest update.
    #[track_caller]
    fn visit(&mut self, tab: &mut Tab, token: &Value, mut errand: Value) -> Value {
        errand["token"] = token.clone();
        self.ask(tab, "table/visit", errand)["updates"].as_array_mut().unwrap().pop().unwrap()
    }

    fn play(&mut self, tab: &mut Tab, token: &Value, point: &str) -> Value {
        self.visit(tab, token, json!({"command": {"type": "play", "point": point}}))
    }
}
