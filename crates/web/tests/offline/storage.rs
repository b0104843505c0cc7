//! Storage that is refused, full or evicted, and work that moves to `inarow-web` and back.

use serde_json::json;
use tempfile::tempdir;

use crate::{
    browser::Browser,
    inarow_web,
    pages::{serve, study::TREE, visit},
};

impl Browser {
    /// Without `bytes` the quota is the usual one again.
    fn set_quota(&mut self, bytes: Option<u32>) -> &mut Browser {
        let mut quota = json!({"origin": self.eval("location.origin")});
        bytes.into_iter().for_each(|bytes| quota["quotaSize"] = bytes.into());
        self.call("Storage.overrideQuotaForOrigin", quota);
        self
    }
}

#[test]
#[ignore = "needs a browser"]
fn persistent_storage_is_asked_for_once_there_is_something_to_keep() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.has("#quick-shared").eval("navigator.storage.persist = async () => (window.hasAsked = true)");
    page.click("#quick-shared").until("window.hasAsked");
}

#[test]
#[ignore = "needs a browser"]
fn full_storage_is_told_at_once_and_its_backup_has_what_was_refused() {
    let (home, server) = serve();
    let mut page = Browser::open(&format!("http://{}/service-worker.js", server.address));
    page.until("location.pathname.endsWith('js')");
    page.set_quota(Some(1)).go_to(&format!("http://{}/", server.address)).see("cannot store your games");
    page.do_some_work(&home).resize(390, 844, true).screenshot("offline-full");
    let backup = page.click("#back-up-now").backup_in(&home);
    visit(&server).restore(&backup).see("Games: 2. Studies: 1.").has_the_work();

    // Once there is room, all that was refused is stored.
    page.resize(1180, 780, false).set_quota(None).click("#to-home").lacks("#unkept").reload().has_the_work();
}

#[test]
#[ignore = "needs a browser"]
fn an_open_tab_stores_again_what_the_browser_has_deleted() {
    let (home, server) = serve();
    let mut page = visit(&server);
    page.open_file(&home, TREE).play("a1").play("b2");
    let origin = page.eval("location.origin");
    page.call("Storage.clearDataForOrigin", json!({"origin": origin, "storageTypes": "indexeddb"}));
    page.play("c3").click("#to-home").reload().click("#studies a").see("6.c3");
}

#[test]
#[ignore = "needs a browser"]
fn work_moves_to_inarow_web_and_back() {
    let (home, site) = serve();
    let mut phone = visit(&site);
    let backup = phone.do_some_work(&home).back_up(&home);

    let data_folder = tempdir().unwrap();
    let server = inarow_web::Server::start(data_folder.path(), &[]);
    let mut laptop = Browser::open(&format!("http://{}/#owner={}", server.address, server.owner));
    laptop.restore(&backup).see("Games: 2. Studies: 1. Tries at puzzles: 1.").has_the_work();
    assert_eq!(std::fs::read_to_string(data_folder.path().join("puzzles.txt")).unwrap(), "1 solved\n");
    // The same game leads to the same study on both.
    laptop.open_file(&home, TREE).see("with your edits").play("b2");

    phone.restore(&laptop.back_up(&home)).see("Games: 1. Studies: 1. Tries at puzzles: 0.");
    phone.click("#studies a").see("5.b2").click("#to-home").has("#studies .card");
    assert_eq!(phone.count("#studies .card"), 1);
}
