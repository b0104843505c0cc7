//! Searches that are no longer wanted, and tabs that no one looks at.

use std::{thread, time::Duration};

use serde_json::json;

use crate::{
    browser::Browser,
    pages::{serve, start},
    server::Server,
};

/// Counts the messages to workers, and the workers that have one to answer.
const WATCH_WORKERS: &str = "window.messages = 0; window.busy = new Set();
    window.Worker = class extends Worker {
        constructor(...given) { super(...given); this.addEventListener('message', () => busy.delete(this)) }
        postMessage(message) { messages += 1; if (message.job) busy.add(this); super.postMessage(message) }
        terminate() { busy.delete(this); super.terminate() }
    }";

fn watched(server: &Server) -> Browser {
    let mut page = Browser::open("about:blank");
    page.prepare(WATCH_WORKERS).go_to(&format!("http://{}/", server.address));
    page
}

impl Browser {
    fn set_hidden(&mut self, is_hidden: bool) -> &mut Browser {
        self.eval(&format!(
            "Object.defineProperty(document, 'hidden', {{ value: {is_hidden}, configurable: true }});
             document.dispatchEvent(new Event('visibilitychange'))"
        ));
        self
    }

    fn is_searching(&mut self) -> &mut Browser {
        self.until("busy.size > 0");
        self
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_search_is_stopped_as_soon_as_it_is_no_longer_wanted() {
    let (_home, server) = serve();
    let mut page = watched(&server);
    page.click("#quick-study").set_position("h8 i9").see("Move 2 of 2");
    page.click("#prove").is_searching().click("#stop-task").lacks("#task");
    assert_eq!(page.eval("busy.size"), 0);
    page.click("#analysing").has(".chance.best").is_searching().click("#to-home").has("#quick-study");
    assert_eq!(page.eval("busy.size"), 0);

    page.start(&[("opponent", "minimax"), ("clock", "15m+10s")]).play("h8").has("#move-2").play("a1");
    page.is_searching().click("#to-home").has("#in-play a");
    assert_eq!(page.eval("busy.size"), 0);
    page.replace_tab(&format!("http://{}/", server.address)).click("#in-play a").has("#move-4");
}

#[test]
#[ignore = "needs a browser"]
fn a_hidden_tab_does_nothing_and_its_clock_stands() {
    let (_home, server) = serve();
    let mut page = watched(&server);
    let assert_rests = |page: &mut Browser| {
        // What was under way may end.
        thread::sleep(Duration::from_secs(2));
        let messages = page.eval("messages");
        thread::sleep(Duration::from_secs(4));
        assert_eq!([page.eval("messages"), page.eval("busy.size")], [messages, json!(0)]);
    };
    page.click("#quick-study").set_position("h8 i9").click("#analysing").has(".chance.best");
    assert_rests(page.set_hidden(true));
    page.set_hidden(false).is_searching();

    page.start(&[("opponent", "human"), ("clock", "5m+3s")]).play("h8");
    let deadline = "Number(document.querySelector('#players [data-deadline]').dataset.deadline)";
    let before = page.eval(deadline).as_f64().unwrap();
    assert_rests(page.set_hidden(true));
    page.set_hidden(false).until(&format!("{deadline} > {before} + 5000"));
}

#[test]
#[ignore = "needs a browser"]
fn a_flag_falls_by_itself() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("opponent", "human")]);
    page.fill_in(&[]).eval("document.getElementById('setup-clock').add(new Option('', '2s+0s', true, true))");
    page.click("#setup-start").see("X ran out of time.").reload().see("X ran out of time.").has("#rematch");
}
