//! Two menus that are open at once.

use crate::{Home, Live};

fn two_menus(home: &Home) -> [Live; 2] {
    [(); 2].map(|()| {
        let mut menu = home.start("");
        menu.see("Exit");
        menu
    })
}

#[test]
fn each_stores_only_what_it_has_changed() {
    let home = Home::new();
    let [mut first, mut second] = two_menus(&home);
    first.say("2\n6\n4\n5").see("Level: hard");
    second.say("8\n3\n9\n2").see("Opening: Swap2");
    first.say("13").see("Coach: on");
    second.say("1").see("X: ");
    [first, second].into_iter().for_each(Live::kill);
    let menu = home.run("", "").out;
    for setting in ["Game: caro", "Level: hard", "Clock: 3m+2s", "Opening: Swap2", "Coach: on"] {
        assert!(menu.contains(setting), "no {setting:?} in:\n{menu}");
    }
}

#[test]
fn the_games_of_both_make_one_run() {
    let home = Home::new();
    let [mut first, mut second] = two_menus(&home);
    first.say("1").see("X: ");
    second.say("1\nresign").see("You resigned.").see("Exit");
    first.say("resign").see("You resigned.").see("Exit");
    [first, second].into_iter().for_each(Live::kill);
    assert!(home.run("", "1\nresign\n").out.contains("lost 3 games running"));
}
