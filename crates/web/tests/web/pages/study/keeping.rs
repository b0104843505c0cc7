//! Finding a study again, and sharing it between tabs.

use super::*;

const G: &str = "(;GM[4]SZ[15]RU[renju];B[hh];W[ih];B[jf])";

impl Browser {
    pub fn open_named(&mut self, home: &TempDir, name: &str, content: impl AsRef<[u8]>) -> &mut Browser {
        self.click("#open").upload("#file", &write(home, name, content)).see(name)
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_download_leads_back_to_its_study_and_a_changed_game_is_offered_it() {
    for is_owner in [true, false] {
        let (home, server) = serve();
        let mut page = if is_owner { owners_home(&server) } else { visit(&server) };
        page.open_file(&home, G).type_in("#comment", "one").click("#download");
        let saved = page.downloaded("club.sgf");
        page.play("a1").lists("1.h8 2.i8 3.j10* 4.a1");
        drop(server);

        let _server = Server::start(home.path(), &[]);
        page.open_named(&home, "renamed.sgf", &saved).see("earlier notes").lists("1.h8 2.i8 3.j10* 4.a1");
        page.resize(390, 844, true).screenshot("study-found").resize(1280, 800, false);
        page.click("#start-afresh").lists("1.h8 2.i8 3.j10*").reload().lists("1.h8 2.i8 3.j10*");
        page.open_named(&home, "again.sgf", &saved).has("#earlier-study").lists("1.h8 2.i8 3.j10*");
        page.click("#earlier-study").lists("1.h8 2.i8 3.j10* 4.a1").play("b2");

        page.open_named(&home, "changed.sgf", G.replace(")", "C[theirs])")).see("another study");
        page.screenshot("study-offered").click("#earlier-study").lists("1.h8 2.i8 3.j10* 4.a1 5.b2");
    }
}

#[test]
#[ignore = "needs a browser"]
fn each_tab_undoes_its_own_edits() {
    let (home, server) = serve();
    let mut page = visit(&server);
    let address = page.open_file(&home, G).play("a1").address();
    let first_tab = page.new_tab(&address);
    page.lists("1.h8 2.i8 3.j10 4.a1").has("#study-undo[aria-disabled=true]").press("Home").play("b2");
    let second_tab = page.switch_to(first_tab);
    page.see("1.b2").click("#study-undo").lists("1.h8 | .1.b2 | 2.i8 3.j10").switch_to(second_tab);
    page.reload().see("1.b2").click("#study-undo").lists("1.h8 2.i8 3.j10");
}

#[test]
#[ignore = "needs a browser"]
fn a_study_that_is_deleted_in_one_tab_goes_from_the_other_and_stays_gone() {
    for is_owner in [true, false] {
        let (home, server) = serve();
        let mut page = if is_owner { owners_home(&server) } else { visit(&server) };
        page.open_file(&home, G).play("a1").click("#to-home").click("#studies a").has("#a1.o");
        let address = page.address();
        let first_tab = page.new_tab(&address);
        // This tab asks for the study without a pause, so some request meets the deletion.
        page.has("#a1.o").run("setInterval(() => dispatchEvent(new Event('focus')), 10)");
        let second_tab = page.switch_to(first_tab);
        page.click("#delete-study").click("#really-delete").has("#quick-study").switch_to(second_tab);
        page.has("#quick-study").reload().has("#home-puzzle-board svg").lacks("#study-list");
        page.open_file(&home, G).lists("1.h8 2.i8 3.j10");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_study_keeps_its_collection_after_many_other_files() {
    let (home, server) = serve();
    let mut page = visit(&server);
    page.open_file(&home, &G.repeat(2)).click("#listed-2").play("a1").click("#to-home").has("#studies a");
    page.run(
        "const opening = indexedDB.open('inarow');
         await new Promise((resolve) => (opening.onsuccess = resolve));
         const store = opening.result.transaction('uploads', 'readwrite').objectStore('uploads');
         for (let count = 0; count < 25; count++) store.put({ id: (Date.now() + count).toString(36) });
         opening.result.close();",
    );
    page.open_named(&home, "other.sgf", "(;GM[4];B[aa])").click("#to-home").reload();
    page.click("#studies a").has("#a1.o").click("#all-games").has("#listed-2");
}
