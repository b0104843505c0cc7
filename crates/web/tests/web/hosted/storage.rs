//! What the browser keeps for a visitor, and the server for its owner.

use ::study::Puzzle;

use super::*;

/// Fills the browser's storage from a sample, in which a file stands as its text.
const LOAD_SAMPLE: &str = "async ({ localStorage: plain, indexedDB: databases }) => {
    const { completionOf, openStore } = await import('./core/database.js');
    for (const [key, value] of Object.entries(plain)) localStorage.setItem(key, value);
    for (const [name, stores] of Object.entries(databases)) {
        const [[storeName, things]] = Object.entries(stores);
        const store = await openStore(name, storeName);
        for (const thing of things) store.put(thing.file ? { ...thing, file: new Blob([thing.file]) } : thing);
        await completionOf(store);
    }
}";

fn kept_games(page: &mut Browser) -> Value {
    page.has("#quick-shared")
        .eval("import('./core/archive.js').then((archive) => archive.keptGames().length)")
}

#[test]
#[ignore = "needs a browser"]
fn all_that_fb77ddf_stored_in_a_browser_is_there() {
    let (_home, server) = serve();
    let sample = released::json_values(&released::path("../fb77ddf/browser/storage.json")).remove(0);
    let mut page = visit(&server);
    page.has("#quick-shared").eval(&format!("({LOAD_SAMPLE})({sample})"));
    // The second time, the games come from where the first has moved them.
    for _ in 0..2 {
        page.reload()
            .see("X wins after 5 moves.")
            .see("The computer wins after 2 moves. You resigned.")
            .see("小林");
        page.see("computer (casual)").has("html[data-theme=dark]");
        page.has("#game-renju[aria-pressed=true]");
        assert_eq!(kept_games(&mut page), 3);
    }
    page.click("#finished .card:last-child a").press("End").has("#c1.winning");
    page.click("#to-home").click("#studies a").click("#tree .indent-1 > :last-child").has("#c3.x");
    page.until("document.querySelector('#comment').value === 'My note 好'");
    let upload = sample["indexedDB"]["inarow"]["uploads"][0]["id"].as_str().unwrap();
    page.go_to(&format!("http://{}/#puzzle", server.address)).see("1 of 1200 solved");
    page.go_to(&format!("http://{}/#file/{upload}/1", server.address)).see("Ann");
}

#[test]
#[ignore = "needs a browser"]
fn more_games_are_kept_than_the_plain_storage_could_hold() {
    let (_home, server) = serve();
    let mut page = visit(&server);
    let moves = (0..60).map(|number| board_core::Point::new(1 + number % 15, 1 + number / 15));
    let game = board_core::Game::from_moves(board_core::Rules::GOMOKU, moves).unwrap();
    let record = json!(records::Record::new(game));
    // Each round takes more than half of that storage.
    for round in 0..2 {
        page.has("#quick-shared").eval(&format!(
            "for (let n = 0; n < 6000; n++) localStorage.setItem(`game-0-{round}-${{n}}`, JSON.stringify({record}))"
        ));
        page.reload();
    }
    page.click("#quick-shared").play("h8").click("#resign").click("#resign-yes").see("resigned");
    page.click("#to-home").see("X wins after 1 move").reload();
    assert_eq!(kept_games(&mut page), 12_001);
}

#[test]
#[ignore = "needs a browser"]
fn only_the_owners_progress_with_puzzles_is_in_the_data_folder() {
    let (home, server) = serve();
    let answer = Puzzle::all()[0].solution()[0];
    visit(&server).click("#quick-puzzles").click(&format!("#{answer}.open")).see("Solved!");
    assert!(!home.path().join("puzzles.txt").exists());

    let mut page = Browser::open(&format!("http://{}/#owner={}", server.address, server.owner));
    page.click("#quick-puzzles").click(&format!("#{answer}.open")).see("Solved!");
    assert_eq!(std::fs::read_to_string(home.path().join("puzzles.txt")).unwrap(), "1 solved\n");
}
