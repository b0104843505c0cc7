//! A study belongs to its game, wherever that lies.

use super::*;

const OTHER: &str = "(;GM[4]SZ[15];B[aa];W[bb])";
/// Names and a comment in GBK: 小林 and 天元.
const IN_GBK: &[u8] = b"(;GM[4]PB[\xd0\xa1\xc1\xd6];B[hh]C[\xcc\xec\xd4\xaa];W[ig])";

#[test]
fn notes_come_back_after_a_save_a_new_name_and_a_new_neighbour() {
    let desk = Desk::with("a.sgf", G);
    let mut study = desk.open("a.sgf", 1);
    assert_eq!(tidings(&study), "");
    run(&mut study, "=first");
    desk.save(&mut study, "a.sgf");
    run(&mut study, "back =second");
    drop(study);
    assert_eq!(notes(&desk.open("a.sgf", 1)), "i8:second j10:first");

    desk.rename("a.sgf", "b.sgf");
    desk.write("b.sgf", format!("{OTHER}{}{G}", desk.read("b.sgf")));
    for number in [3, 2] {
        let again = desk.open("b.sgf", number);
        assert_eq!(notes(&again), "i8:second j10:first");
        assert!(tidings(&again).contains("study is back") && tidings(&again).contains("afresh"));
    }
    let other = desk.open("b.sgf", 1);
    assert_eq!([notes(&other), tidings(&other)], ["", ""]);
    let [only] = desk.shelf().list().unwrap().try_into().unwrap();
    assert_eq!(Lang::EN.study_title(&only.heading.unwrap()), "b.sgf, game 2 of 3");
}

#[test]
fn every_format_that_a_study_is_saved_in_leads_back_to_it() {
    let desk = Desk::with("a.sgf", "(;RU[standard]PB[Li];B[hh];W[ih];B[jf])");
    let mut study = desk.open("a.sgf", 1);
    desk.save(&mut study, "unedited.txt");
    assert!(desk.shelf().list().unwrap().is_empty());
    run(&mut study, "k4 =note");
    let names = ["b.sgf", "b.json", "b.lib", "b.psq", "b.txt"];
    names.iter().for_each(|name| drop(desk.save(&mut study, name)));
    run(&mut study, "=later");
    for name in names.into_iter().chain(["unedited.txt"]) {
        let again = desk.open(name, 1);
        assert_eq!([notes(&again), rule(&again)], ["k4:later", "standard"], "{name}");
    }
}

#[test]
fn a_study_keeps_its_rule_until_the_user_names_another() {
    let desk = Desk::with("a.sgf", G);
    run(&mut desk.open_with("a.sgf", 1, "standard"), "=note");
    let again = desk.open("a.sgf", 1);
    assert_eq!([notes(&again), rule(&again)], ["j10:note", "standard"]);
    assert!(again.notes[0].words(Lang::EN).contains("keeps its own rules"), "{:?}", again.notes);
    let mut told = desk.open_with("a.sgf", 1, "caro");
    assert_eq!([notes(&told), rule(&told), rule(&desk.open("a.sgf", 1))], ["j10:note", "caro", "caro"]);
    desk.save(&mut told, "a.sgf");
    assert!(desk.read("a.sgf").contains("RU[caro]"));

    // The same moves under a rule of their own are another game.
    desk.write("b.sgf", G.replace("renju", "freestyle"));
    let other = desk.open("b.sgf", 1);
    assert!(notes(&other).is_empty() && other.has_earlier());
}

#[test]
fn a_game_that_cannot_be_read_without_its_rule_finds_the_study_that_remembers_it() {
    let desk = Desk::with("a.sgf", "(;GM[1]SZ[19]KM[6.5];B[jj];W[kk])");
    run(&mut desk.open_with("a.sgf", 1, "standard"), "=note");
    let mut again = desk.open("a.sgf", 1);
    assert_eq!([notes(&again), rule(&again)], ["k9:note", "standard"]);
    desk.save(&mut again, "a.sgf");
    assert_eq!(desk.file("a.sgf", "").count(), 1);
}

#[test]
fn an_assumed_rule_stays_assumed_in_a_stored_study() {
    let desk = Desk::with("a.sgf", OTHER);
    run(&mut desk.open("a.sgf", 1), "=note");
    desk.save(&mut desk.open("a.sgf", 1), "b.sgf");
    assert!(desk.read("b.sgf").contains("C[note]") && !desk.read("b.sgf").contains("RU["));
}

#[test]
fn naming_the_encoding_mends_the_text_and_keeps_the_notes() {
    let desk = Desk::with("a.sgf", IN_GBK);
    let mut garbled = desk.open("a.sgf", 1);
    run(&mut garbled, "=mine");
    assert_eq!(notes(&desk.open_with("a.sgf", 1, "gbk")), "h8:天元 i9:mine");
    let again = desk.open("a.sgf", 1);
    assert_eq!(notes(&again), "h8:天元 i9:mine");
    assert!(!Lang::EN.each(&again.notes).concat().contains("garbled"), "{:?}", again.notes);

    run(&mut garbled, "undo =again");
    desk.save(&mut garbled, "a.sgf");
    assert_eq!(notes(&garbled), "h8:天元 i9:again");
    assert!(desk.read("a.sgf").contains("PB[小林]"));
    assert_eq!(desk.shelf().list().unwrap().len(), 1);
}

#[test]
fn the_study_of_a_game_that_has_changed_is_offered() {
    let (longer, commented) = (G.replace(")", ";W[aa])"), G.replace(")", "C[theirs])"));
    for (name, changed) in [("a.sgf", "(;B[cc])"), ("b.sgf", &longer), ("b.sgf", &commented)] {
        let desk = Desk::with("a.sgf", G);
        run(&mut desk.open("a.sgf", 1), "=mine");
        desk.write(name, changed);
        let study = desk.open(name, 1);
        assert!(!notes(&study).contains("mine") && tidings(&study).contains("another study"), "{changed}");
        assert_eq!(notes(&study.earlier().unwrap()), "j10:mine");
    }
}

#[test]
fn a_neighbour_with_the_same_opening_is_not_offered_the_study() {
    let desk = Desk::with("a.sgf", format!("{G}{}", G.replace(")", ";W[aa])")));
    run(&mut desk.open("a.sgf", 1), "=mine");
    assert_eq!(tidings(&desk.open("a.sgf", 2)), "");
}

#[test]
fn starting_afresh_lasts_and_keeps_the_earlier_study() {
    let desk = Desk::with("a.sgf", G);
    assert!(desk.open("a.sgf", 1).afresh().is_err());
    run(&mut desk.open("a.sgf", 1), "=old");
    assert_eq!(notes(&desk.open("a.sgf", 1).afresh().unwrap()), "");
    let again = desk.open("a.sgf", 1);
    assert!(notes(&again).is_empty() && !tidings(&again).contains("is back"));
    run(&mut again.earlier().unwrap(), "back =older");
    assert_eq!(notes(&desk.open("a.sgf", 1)), "i8:older j10:old");
}

#[test]
fn a_stored_study_that_is_opened_as_a_file_is_that_study() {
    let desk = Desk::with("a.sgf", G);
    let mut study = desk.open("a.sgf", 1);
    run(&mut study, "=one");
    let stored = format!("studies/{}.study", study.name());
    desk.write("copy.study", desk.read(&stored));
    run(&mut desk.open(&stored, 1), "back =two");
    run(&mut desk.open("copy.study", 1), "first forward =three");
    assert_eq!(notes(&desk.open("a.sgf", 1)), "h8:three i8:two j10:one");
    assert_eq!(desk.shelf().list().unwrap().len(), 1);

    // A copy that has gone its own way on another machine loses neither side's notes.
    let elsewhere = Desk::with("copy.study", desk.read("copy.study"));
    run(&mut elsewhere.open("copy.study", 1), "=abroad");
    desk.write("back.study", elsewhere.read(&stored));
    for _ in 0..2 {
        assert_eq!(notes(&desk.open("back.study", 1)), "j10:abroad");
    }
    assert_eq!(desk.shelf().list().unwrap().len(), 2);
    assert_eq!(notes(&desk.open(&stored, 1)), "h8:three i8:two j10:one");
}

#[test]
fn the_cache_may_be_damaged_or_deleted() {
    let desk = Desk::with("a.sgf", G);
    let mut study = desk.open("a.sgf", 1);
    run(&mut study, "=one");
    desk.save(&mut study, "a.sgf");
    run(&mut study, "=two");
    desk.write("cache/studies.json", "{\"cut");
    assert_eq!(notes(&desk.open("a.sgf", 1)), "j10:two");
    drop(study);
    fs::remove_dir_all(desk.path("cache")).unwrap();
    assert_eq!(notes(&desk.open("a.sgf", 1)), "j10:two");
}
