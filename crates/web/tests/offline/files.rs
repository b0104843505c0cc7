//! The site with no network and through a new version, and the single file from disk.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    browser::Browser,
    browser_for,
    pages::{serve, visit},
    server::{Server, packaged},
};

const FIRST_VISIT_BYTES: usize = 3_000_000;

fn url_of(server: &Server) -> String {
    format!("http://{}/", server.address)
}

fn names_sent(server: &Server) -> String {
    Vec::from_iter(server.sent.lock().unwrap().iter().map(|(name, _)| name.clone())).join(" ")
}

impl Browser {
    fn plays_the_computer(&mut self) -> &mut Browser {
        self.start(&[("game", "gomoku"), ("opponent", "minimax:8")]).play("h8").has("#move-2")
    }

    fn version(&mut self) -> Value {
        self.has("#menu").eval("document.querySelector('meta[name=version]').content")
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_site_can_be_installed_and_then_works_with_no_network() {
    let (home, server) = serve();
    let url = url_of(&server);
    let mut page = browser_for(home.path(), &url);
    page.see("works with no network").see("one of you runs the program").lacks("#quick-invite");
    page.resize(390, 844, true).screenshot("offline-home");
    assert_eq!(page.call("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));
    assert_eq!(page.fill_in(&[]).count("#setup-opponent [value=remote]"), 0);
    assert!(!names_sent(&server).contains("thinker-plain"));
    drop((page, server));

    let mut page = browser_for(home.path(), &format!("{url}index.html?from=chat"));
    page.plays_the_computer().go_to(&format!("{url}#puzzle/40")).click("#puzzle-hint").see("Hint");
}

#[test]
#[ignore = "needs a browser"]
fn a_game_starts_before_the_engine_has_arrived_and_goes_on_once_it_has() {
    let (home, site) = (tempdir().unwrap(), tempdir().unwrap());
    copy_site(site.path(), |name| !name.starts_with("thinker"));
    let server = Server::of_folder(home.path(), site.path().to_owned());
    let mut page = visit(&server);
    page.has("#quick-computer");
    let bytes: usize = server.sent.lock().unwrap().iter().map(|(_, bytes)| bytes).sum();
    assert!(bytes < FIRST_VISIT_BYTES, "{bytes}");
    page.click("#quick-computer").play("h8").has("#retry").screenshot("offline-no-engine");
    copy_site(site.path(), |_| true);
    page.click("#retry").has("#move-2");
}

#[test]
#[ignore = "needs a browser"]
fn an_older_phone_plays_and_analyses_with_the_plain_engine() {
    let (_home, server) = serve();
    let mut page = Browser::open("about:blank");
    page.prepare("WebAssembly.validate = () => false; delete Navigator.prototype.userActivation");
    page.prepare("delete AbortSignal.any");
    page.prepare("delete Navigator.prototype.serviceWorker").go_to(&url_of(&server)).plays_the_computer();
    page.click("#to-home").click("#quick-study").play("h8").click("#analysing").has(".chance.best");
    let sent = names_sent(&server);
    assert!(sent.contains("thinker-plain") && !sent.contains("thinker-simd"), "{sent}");
}

fn copy_site(to: &Path, is_wanted: impl Fn(&str) -> bool) {
    for file in packaged("dist/site").read_dir().unwrap().map(Result::unwrap) {
        if is_wanted(file.file_name().to_str().unwrap()) {
            fs::copy(file.path(), to.join(file.file_name())).unwrap();
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_new_version_arrives_whole_or_not_at_all_and_the_game_goes_on() {
    const UPDATE: &str = "navigator.serviceWorker.ready.then(async (registration) => {
        const { installing } = await registration.update();
        while (!['activated', 'redundant'].includes(installing.state))
            await new Promise((resolve) => installing.onstatechange = resolve);
        return installing.state;
    })";
    let (home, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let site = folder.path();
    copy_site(site, |_| true);
    let server = Server::of_folder(home.path(), site.to_owned());
    let mut page = visit(&server);
    let old = page.see("works with no network").version();
    page.plays_the_computer().reload().has("#move-2");

    // The upload goes file by file, and every name with a checksum in it changes.
    let renamed = |text: &str| {
        let text = text.replace(old.as_str().unwrap(), "next-version");
        ["page-", "clerk-"].iter().fold(text, |text, start| text.replace(start, &format!("{start}next-")))
    };
    let upload = |name: &str| {
        fs::write(site.join(name), renamed(&fs::read_to_string(site.join(name)).unwrap())).unwrap();
    };
    for name in ["service-worker.js", "index.html"] {
        upload(name);
        assert_eq!(page.eval(UPDATE), "redundant", "after {name}");
    }
    assert_eq!(page.reload().has("#move-2").version(), old);
    for name in Vec::from_iter(site.read_dir().unwrap().map(|file| file.unwrap().file_name())) {
        fs::rename(site.join(&name), site.join(renamed(name.to_str().unwrap()))).unwrap();
    }
    assert_eq!(page.eval(UPDATE), "activated");
    drop(server);

    page.play("a1").has("#move-4").click("#to-home").see("A new version has arrived");
    assert_eq!(page.reload().version(), "next-version");
    page.click("#in-play a").play("a2").has("#move-6");
}

#[test]
#[ignore = "needs a browser"]
fn the_single_file_works_from_disk_under_any_name_and_asks_for_nothing() {
    let home = tempdir().unwrap();
    let file = home.path().join("五子棋 (1).html");
    fs::copy(packaged("dist/inarow.html"), &file).unwrap();
    let url = format!("file://{}", file.display());
    let mut page = browser_for(home.path(), &url);
    page.do_some_work(&home).lacks("#unkept");
    drop(page);

    let mut page = browser_for(home.path(), &url);
    page.has_the_work().plays_the_computer().screenshot("offline-file");
    let address = page.address();
    let first = page.new_tab(&address);
    page.play("a1").has("#move-4").switch_to(first);
    page.has("#move-4")
        .click("#resign")
        .click("#resign-yes")
        .click("#ask-review")
        .has("#conclusion")
        .lacks("#task");
    let asked = "performance.getEntriesByType('resource').map(({ name }) => name)";
    assert_eq!(page.eval(&format!("{asked}.filter((name) => !/^(data|blob):/.test(name))")), json!([]));
}
