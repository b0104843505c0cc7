//! The offline page in Chromium, as `.ci/package page` has written it: the page's own tests, and those of this back end.

mod answers;
#[path = "../web/browser/mod.rs"]
mod browser;
mod files;
#[path = "../web/server.rs"]
#[expect(dead_code, reason = "the server's own tests use the rest")]
mod inarow_web;
#[path = "../web/pages/mod.rs"]
mod pages;
mod resting;
mod server;
mod storage;
mod thinker;

use std::path::Path;

use crate::browser::Browser;

/// The same profile each time, since it has what a person has stored.
fn browser_for(home: &Path, url: &str) -> Browser {
    Browser::open_in(&home.join("profile"), url)
}
