//! What the browser keeps.

use super::*;

#[test]
#[ignore = "needs a browser"]
fn a_browser_that_cannot_store_games_says_so_and_still_plays() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.has("#quick-shared").eval("IDBObjectStore.prototype.put = () => { throw new Error('full') }");
    page.click("#quick-shared").play("h8").click("#resign").click("#resign-yes").see("resigned");
    page.see("cannot store your games").screenshot("games-unkept").click("#to-home").has("#finished .card");
    page.reload().see("X wins after 1 move");
}

#[test]
#[ignore = "needs a browser"]
fn two_tabs_keep_each_others_settings_and_games() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.has("#quick-games");
    let first = page.new_tab(&format!("http://{}/", server.address));
    page.start(&[("opponent", "minimax:3"), ("clock", "5m+3s")]).click("#coaching");
    page.click("#resign").click("#resign-yes").see("You resigned.");
    page.switch_to(first);
    page.see("You resigned").click("#game-caro").click("#theme").reload().click("#new-game");
    let chosen = ["game", "opponent", "clock"].map(|name| page.read(&format!("#setup-{name}")));
    assert_eq!(chosen, ["caro", "minimax:3", "5m+3s"]);
    page.click("#setup-start").has("#coaching:checked");
}

#[test]
#[ignore = "needs a browser"]
fn all_outlasts_a_browser_that_is_killed_at_once() {
    let (home, server) = serve();
    let (profile, url) = (home.path().join("profile"), format!("http://{}/", server.address));
    let mut page = Browser::open_in(&profile, &url);
    // The journal's transactions end in order, so this one comes after the last change.
    page.do_some_work(&home).eval(
        "new Promise((resolve) => indexedDB.open('inarow-journal').onsuccess = ({ target }) =>
            target.result.transaction('changes', 'readwrite').oncomplete = resolve)",
    );
    page.kill();
    Browser::open_in(&profile, &url).has_the_work();
}

#[test]
#[ignore = "needs a browser"]
fn with_plain_storage_switched_off_the_page_says_so_and_works() {
    let (home, server) = serve();
    let mut page = Browser::open("about:blank");
    page.prepare(
        "for (const name of ['localStorage', 'sessionStorage'])
            Object.defineProperty(window, name, { get() { throw new Error('refused') } })",
    );
    page.go_to(&format!("http://{}/", server.address)).see("cannot store your games").click("#unkept-close");
    page.do_some_work(&home).has_the_work();
}
