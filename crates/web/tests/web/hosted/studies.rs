//! Studies and files, where the server has a part of its own.

use super::*;
use crate::pages::{
    files::{MOVES, sgf, write},
    study::{TREE, owners_home},
};

#[test]
#[ignore = "needs a browser"]
fn a_study_outlasts_a_reload_and_a_kill_is_listed_and_can_be_deleted() {
    for is_owner in [true, false] {
        let (home, server) = serve();
        let mut page = if is_owner { owners_home(&server) } else { visit(&server) };
        page.open_file(&home, TREE)
            .play("a1")
            .type_in("#comment", "typed")
            .reload()
            .holds("#comment", "typed");
        page.lists("1.h8* 2.h9 | .2.i9* | 3.i9 4.a1*");
        drop(server);
        page.type_in("#comment", " unheard").see("The server does not answer.");
        let server = Server::start(home.path(), &[]);
        page.lacks("#study-message").play("b2").click("#earlier").holds("#comment", "typed unheard");
        drop(server);

        let server = Server::start(home.path(), &[]);
        page.replace_tab(&format!("http://{}/", server.address))
            .has("#studies .card")
            .screenshot("home-studies");
        page.click("#studies a").has("#b2.x").click("#study-undo").has("#b2.empty");
        assert_eq!(home.path().join("studies").exists(), is_owner);
        page.open_file(&home, TREE).see("with your edits").click("#delete-study").click("#really-delete");
        page.lists("1.h8* 2.h9 | .2.i9* | 3.i9").click("#to-home").has("#quick-study").lacks("#study-list");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_copy_that_fb77ddf_kept_is_found_by_what_it_saved() {
    let (home, server) = serve();
    let sample =
        |name: &str| std::fs::read_to_string(released::path(&format!("../fb77ddf/studies/{name}"))).unwrap();
    let (name, text) = ("614329f1371c042b", sample("studies/614329f1371c042b.study"));
    let (tree, edits) = text.split_at(text.find("{\"edit\"").unwrap());
    let things =
        json!([{"id": format!("{name} tree"), "text": tree}, {"id": name, "edits": edits, "events": 5}]);
    let mut page = visit(&server);
    page.has("#quick-shared").eval(&format!(
        "import('./core/database.js').then(async ({{ completionOf, openStore }}) => {{
            const store = await openStore('inarow-studies', 'studies');
            for (const thing of {things}) store.put(thing);
            await completionOf(store);
            const {{ board }} = await (await import('./core/ask.js')).ask('puzzle', {{}});
            const listed = {{ name: '{name}', title: 'Kept', game: 'Gomoku', board, edited: 1 }};
            localStorage.setItem('study-{name}', JSON.stringify(listed));
        }})"
    ));
    page.open_named(&home, "other.sgf", sample("files/saved.sgf")).holds("#comment", "second");
    page.play("a1").reload().has("#a1.o");
}

#[test]
#[ignore = "needs a browser"]
fn a_review_that_is_left_is_cancelled_and_the_next_one_runs() {
    let (home, server) = serve();
    let mut page = visit(&server);
    page.click("#open")
        .upload("#file", &write(&home, "long.sgf", sgf("freestyle", MOVES)))
        .see("X wins after 31");
    page.eval(
        "{ const { fetch } = window; window.signals = [];
           window.fetch = (url, options) => (url.includes('review') && signals.push(options.signal), fetch(url, options)) }",
    );
    page.click("#ask-review").see("Reviewing");
    let short = write(&home, "short.sgf", sgf("freestyle", "h8 a1 i8 c1 j8 e1 k8 g1 l8"));
    page.click("#open").upload("#file", &short).see("X wins after 9").lacks("#task");
    assert_eq!(page.eval("signals[0].aborted"), true);
    page.click("#ask-review").has("#chart circle");
    assert_eq!(page.count("#message p"), 0);
}

#[test]
#[ignore = "needs a browser"]
fn an_analysis_that_is_left_is_cancelled() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    page.has("#quick-study");
    page.eval(
        "{ const { fetch } = window; window.signals = [];
           window.fetch = (url, options) => (url.includes('analyse') && signals.push(options.signal), fetch(url, options)) }",
    );
    page.click("#quick-study")
        .set_position("h8 i9")
        .see("Move 2 of 2")
        .click("#analysing")
        .until("signals.length > 2");
    page.screenshot("study-analysis").click("#to-home").until("signals.at(-1).aborted");
}

#[test]
#[ignore = "needs a browser"]
fn a_file_over_the_limit_is_refused_in_words() {
    let (home, server) = serve();
    let large = write(&home, "large.sgf", " ".repeat(30 << 20));
    visit(&server).click("#open").upload("#file", &large).see("the file is over the limit of 1 MiB");
}
