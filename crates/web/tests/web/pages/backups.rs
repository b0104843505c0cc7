//! Backing up and restoring.

use std::path::PathBuf;

use ::study::Puzzle;

use super::{
    files::write,
    study::{TREE, owners_home},
    *,
};

impl Browser {
    /// Leaves a finished game, one in play, a study, a solved puzzle and a setting.
    pub fn do_some_work(&mut self, home: &TempDir) -> &mut Browser {
        self.start(&[("game", "tictactoe"), ("opponent", "human")]).play("b2");
        self.click("#resign").click("#resign-yes").see("O resigned");
        self.start(&[("game", "renju"), ("opponent", "human")]).play("h8").play("j9");
        self.open_file(home, TREE).see("Move 3 of 3").play("a1").solve_puzzle(1);
        self.click("#theme").has("html[data-theme=dark]")
    }

    pub fn has_the_work(&mut self) -> &mut Browser {
        self.has("html[data-theme=dark]").click("#to-home").see("X wins after 1 move");
        self.click("#in-play a").has("#j9.o").play("k10");
        self.click("#to-home").has("#in-play .close").click("#studies a").see("4.a1");
        self.click("#to-home")
            .click("#quick-puzzles")
            .has("#puzzle")
            .see("Lesson 2 of 12")
            .click("#to-home")
            .has("#studies a")
    }

    fn solve_puzzle(&mut self, number: usize) -> &mut Browser {
        self.eval(&format!("location.hash = 'puzzle/{number}'"));
        let answer = Puzzle::all()[number - 1].solution()[0];
        self.has("#puzzle")
            .see(&format!("Lesson {number} of"))
            .click(&format!("#{answer}.open"))
            .see("Solved!")
    }

    /// Moves the download into `home`.
    pub fn backup_in(&mut self, home: &TempDir) -> PathBuf {
        let file = write(home, "backup.json", self.downloaded(".json"));
        let downloads = self.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        for path in downloads.filter(|path| path.extension() == Some("json".as_ref())) {
            std::fs::remove_file(path).unwrap();
        }
        file
    }

    pub fn back_up(&mut self, home: &TempDir) -> PathBuf {
        self.click("#to-home").has("#finished .card").click("#back-up").backup_in(home)
    }

    pub fn restore(&mut self, file: &std::path::Path) -> &mut Browser {
        self.has("#restore").choose_file("#backup-file", file)
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_backup_is_merged_without_losing_what_is_there_and_only_once() {
    for open in [visit, owners_home] {
        let (home, server) = serve();
        let mut first = open(&server);
        let backup = first.do_some_work(&home).back_up(&home);
        let text = std::fs::read_to_string(&backup).unwrap();
        let secret = first.eval("localStorage.getItem('person')");
        assert!(!text.contains(secret.as_str().unwrap()) && !text.contains(&server.owner));

        let (other_home, other) = serve();
        let mut second = open(&other);
        second.open_file(&other_home, TREE).see("Move 3 of 3").play("o15").solve_puzzle(3).click("#to-home");
        second.restore(&backup).see("Games: 2. Studies: 1. Tries at puzzles: 1.").has("#in-play .card");
        second.screenshot("restored").restore(&backup).see("are here already");
        second.reload().has("#studies .card:nth-child(2)").has_the_work();
        assert_eq!([second.count("#studies .card"), second.count("#in-play .card")], [2, 1]);
        second.click("#studies .card:nth-child(2) a").see("4.o15").click("#to-home");
        second.click("#quick-puzzles").has("#puzzle").see("2 of 1200 solved");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_file_that_is_no_whole_backup_is_refused_with_its_cause() {
    let (home, server) = serve();
    let mut page = visit(&server);
    let cases = [
        (TREE, "not a backup"),
        (r#"{"inarow_backup": 1, "games": [{"ver"#, "cut off or damaged"),
        (r#"{"inarow_backup": 2}"#, "A later release"),
        (r#"{"inarow_backup": 1, "games": [],}"#, "cut off or damaged"),
        ("\u{feff}{\r\n\"inarow_backup\": 1, \"games\": [7]}", "were left out: 1"),
    ];
    for (content, cause) in cases {
        page.restore(&write(&home, "backup.json", content)).see(cause);
    }
}
