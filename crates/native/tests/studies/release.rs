//! The studies that release fb77ddf stored, beside the files as that release left them.

use board_core::{Game, MoveList, Rules};
use records::Record;

use super::*;

fn desk() -> Desk {
    let desk = Desk::new();
    fs::create_dir(desk.path("studies")).unwrap();
    for (samples, folder) in [("files", ""), ("studies", "studies")] {
        for sample in released::entries(&released::path(&format!("../fb77ddf/studies/{samples}"))) {
            fs::write(desk.path(folder).join(sample.file_name().unwrap()), fs::read(&sample).unwrap())
                .unwrap();
        }
    }
    desk
}

#[test]
fn each_opens_whole_and_is_not_changed_by_a_search() {
    let desk = desk();
    desk.write("a.sgf", "(;B[cc])");
    assert_eq!(tidings(&desk.open("a.sgf", 1)), "");
    for sample in released::entries(&released::path("../fb77ddf/studies/studies")) {
        let (name, text) =
            (sample.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(&sample).unwrap());
        assert_eq!(desk.read(&format!("studies/{name}.study")), text);
        assert_eq!(desk.shelf().read(name).unwrap().event_count(), text.lines().count() - 2);
        assert_eq!(Study::first_name(text.as_bytes()), name);
    }
}

#[test]
fn one_is_found_by_its_game_as_it_was_opened_and_as_it_was_saved() {
    let desk = desk();
    desk.write("opened.sgf", G);
    for name in ["saved.sgf", "opened.sgf"] {
        assert_eq!(notes(&desk.open(name, 1)), "c3:second j10:first");
    }
    let mut study = desk.open("saved.sgf", 1);
    run(&mut study, "undo =third");
    desk.save(&mut study, "saved.sgf");
    assert!(desk.read(&format!("studies/{}.study", study.name())).starts_with("{\"study\":2,"));
    assert_eq!(notes(&desk.open("saved.sgf", 1)), "c3:third j10:first");
}

#[test]
fn one_remembers_its_rule_its_encoding_and_what_was_undone() {
    let desk = desk();
    let mut study = desk.open("gbk.sgf", 1);
    assert_eq!([notes(&study), rule(&study)], ["h8:天元 i9:斜指", "standard"]);
    run(&mut study, "redo");
    assert_eq!(study.session().view().move_string, "h8i9j10");
}

#[test]
fn one_of_a_library_is_found_and_is_renju() {
    let study = desk().open("library.lib", 1);
    assert_eq!([notes(&study), rule(&study)], ["k8:in a library", "renju"]);
    assert_eq!(study.session().tree().node_count(), 5);
}

#[test]
fn one_has_its_result_back_on_the_line_that_it_ended() {
    let mut study = desk().open("resigned.sgf", 1);
    assert_eq!(
        (study.session().view().move_string.as_str(), study.session().tree().verdict()),
        ("h8c3", None)
    );
    run(&mut study, "undo");
    assert!(study.session().tree().verdict().is_some());
}

#[test]
fn one_of_a_played_game_is_found_under_its_own_rule_alone() {
    let desk = desk();
    for (rules, is_found) in [(Rules::GOMOKU, true), (Rules::RENJU, false)] {
        let game = Game::from_moves(rules, "h8h9i8i9j8a1k8g8l8".parse::<MoveList>().unwrap()).unwrap();
        let study = OpenStudy::of(Record::new(game).into(), &desk.home()).unwrap();
        assert_eq!(study.session().view().review.is_some(), is_found);
    }
}
