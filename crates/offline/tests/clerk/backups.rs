//! What a backup adds to a home that has work of its own.

use super::*;

struct Device(Browser, Tab);

impl Device {
    fn new() -> Device {
        Device(Browser::new(), Tab::default())
    }

    #[track_caller]
    fn ask(&mut self, route: &str, body: Value) -> Value {
        self.0.ask(&mut self.1, route, body)
    }

    fn back_up(&mut self) -> Value {
        self.ask("backup", Value::Null)["backup"].take()
    }

    fn restore(&mut self, backup: &Value) -> String {
        self.ask("restore", json!({"file": backup.to_string()}))["notes"].to_string()
    }

    fn add_move(&mut self, study: &Value, point: &str) {
        self.ask("study/command", json!({"study": study, "command": {"type": "play", "point": point}}));
    }

    /// The studies as SGF, without their properties.
    fn trees(&mut self) -> Vec<String> {
        let studies = self.back_up()["studies"].take();
        let tree = |study: &Value| {
            self.ask("study/open", json!({"study": study["name"]}));
            let file = self.ask("study/write?name=a.sgf", json!({"study": study["name"]}));
            let text = file["text"].as_str().unwrap().replace('\n', "");
            text[text.find(";B[").unwrap()..].replace(['(', ')'], "")
        };
        let mut trees = Vec::from_iter(studies.as_array().unwrap().iter().map(tree));
        trees.sort();
        trees
    }
}

fn game(day: u32, moves: &[&str]) -> Value {
    let rules = json!({"width": 15, "height": 15, "k": 5, "rule": "freestyle"});
    json!({"version": 2, "rules": rules, "date": format!("2026-03-0{day}T09:00:00Z"), "moves": moves})
}

#[test]
fn a_game_is_added_unless_it_or_a_later_stage_of_it_is_there() {
    let mut device = Device::new();
    let mut restore = |games: &[Value]| device.restore(&json!({"inarow_backup": 1, "games": games}));
    assert!(restore(&[game(1, &["h8", "i9"])]).contains("Games: 1."));
    assert!(restore(&[game(1, &["h8"]), game(1, &["h8", "i9"])]).contains("here already"));
    let others =
        [game(2, &["h8"]), game(1, &["h8", "a1"]), json!({"version": 2}), game(1, &["h8", "i9", "b2"])];
    let notes = restore(&others);
    assert!(notes.contains("Games: 3.") && notes.contains("left out: 1"), "{notes}");
    assert_eq!(device.back_up()["games"].as_array().unwrap().len(), 4);
}

#[test]
fn a_study_catches_up_and_one_that_has_gone_another_way_is_kept_beside_it() {
    let (mut phone, mut laptop) = (Device::new(), Device::new());
    let study = phone.ask("study/open", json!({"game": "gomoku", "seed": "1"}))["study"].take();
    phone.add_move(&study, "a15");
    let early = phone.back_up();
    laptop.restore(&early);
    laptop.ask("study/open", json!({"study": study}));
    phone.add_move(&study, "b15");
    laptop.restore(&phone.back_up());
    assert!(laptop.restore(&early).contains("here already"));
    assert_eq!(laptop.trees(), [";B[aa];W[ba]"]);

    phone.add_move(&study, "c15");
    laptop.add_move(&study, "b15");
    laptop.add_move(&study, "d15");
    for _ in 0..2 {
        laptop.restore(&phone.back_up());
        phone.restore(&laptop.back_up());
    }
    let both = [";B[aa];W[ba];B[ca]", ";B[aa];W[ba];B[da]"];
    assert_eq!([phone.trees(), laptop.trees()], [both; 2]);
}

#[test]
fn a_go_at_a_puzzle_counts_as_often_as_the_side_with_more_of_it_says() {
    let mut device = Device::new();
    for lines in ["1 skipped\n2 solved\n", "1 skipped\r\n1 skipped\r\n3 helped", "2 solved\n1 skipped\n"] {
        device.restore(&json!({"inarow_backup": 1, "puzzles": lines}));
    }
    assert_eq!(device.back_up()["puzzles"], "1 skipped\n2 solved\n1 skipped\n3 helped\n");
}
