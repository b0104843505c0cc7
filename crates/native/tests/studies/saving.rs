//! A save changes only its own game.

use app::Document;
use board_core::Point;

use super::*;

/// A sound game, one that breaks the rules, one of Go, and another sound one.
const MIXED: [&str; 4] = [
    "(;GM[4]SZ[15];B[hh];W[ii])",
    "(;GM[4]SZ[15]PB[Ann];B[hh];W[hh];B[aa]C[my long analysis])",
    "(;GM[1]SZ[19]KM[6.5];B[pd];W[dd])",
    "(;GM[4]SZ[15];B[aa];W[bb])",
];

#[test]
fn the_other_games_keep_their_bytes_whatever_the_options_say() {
    let (title, others) = ("Club night\r\n", format!("\r\n{}\r\n", MIXED[1..].join("\r\n")));
    let desk = Desk::with("a.sgf", format!("{title}{}{others}", MIXED[0]));
    let mut study = desk.open_with("a.sgf", 1, "renju");
    run(&mut study, "=note");
    assert_eq!(desk.question(&mut study, "a.sgf", Consent::default()), (String::new(), FORCE));
    assert_eq!(desk.save(&mut study, "a.sgf"), "");
    let saved = desk.read("a.sgf");
    let own = saved.strip_prefix(title).unwrap().strip_suffix(&others).unwrap();
    assert!(own.contains("RU[renju]") && own.ends_with(";B[hh];W[ii]C[note])"), "{own}");
}

#[test]
fn the_game_is_found_after_the_file_is_reordered_edited_and_renamed() {
    let desk = Desk::with("a.sgf", MIXED.concat());
    let mut study = desk.open("a.sgf", 1);
    run(&mut study, "=note");
    let others = [&MIXED[3].replace(")", ";B[cc])"), MIXED[2], MIXED[1]].concat();
    desk.write("a.sgf", format!("{others}{}", MIXED[0]));
    desk.rename("a.sgf", "b.sgf");
    desk.save(&mut study, "b.sgf");
    assert!(desk.read("b.sgf").strip_prefix(&others).unwrap().ends_with("C[note])"));
    assert_eq!(desk.file("b.sgf", "").count(), 4);
}

#[test]
fn of_two_equal_games_the_one_that_was_opened_is_saved() {
    let desk = Desk::with("a.sgf", [G, G].concat());
    let mut study = desk.open("a.sgf", 2);
    for note in ["=one", "=two"] {
        run(&mut study, note);
        desk.save(&mut study, "a.sgf");
        assert!(desk.read("a.sgf").strip_prefix(G).unwrap().ends_with(&format!("C[{}])", &note[1..])));
    }
}

#[test]
fn a_change_to_its_own_game_is_told_before_anything_is_written() {
    let desk = Desk::with("a.sgf", MIXED.concat());
    let mut study = desk.open("a.sgf", 1);
    run(&mut study, "=note");
    let change = |more: &str| desk.write("a.sgf", MIXED.concat().replacen(")", more, 1));
    change(";B[jj];W[kk]C[theirs])");
    let (words, first) = desk.question(&mut study, "a.sgf", FORCE);
    assert!(words.contains("has changed") && words.ends_with("would lose: comments, 2 moves"), "{words}");

    change(";B[jj])");
    let (words, second) = desk.question(&mut study, "a.sgf", first);
    assert!(words.ends_with("would lose: 1 move"), "{words}");
    assert!(matches!(desk.try_to_save(&mut study, "a.sgf", second), Ok(SaveOutcome::Written(_))));
    assert!(desk.read("a.sgf").ends_with(&format!("C[note]){}", MIXED[1..].concat())));
}

#[test]
fn a_game_that_is_gone_is_added_and_takes_no_look_alikes_place() {
    let look_alike = G.replace(")", ";W[aa])");
    let desk = Desk::with("a.sgf", [G, &look_alike].concat());
    let mut study = desk.open("a.sgf", 1);
    run(&mut study, "=note");
    desk.write("a.sgf", &look_alike);
    let (words, consent) = desk.question(&mut study, "a.sgf", FORCE);
    assert!(words.contains("no longer found"), "{words}");
    desk.try_to_save(&mut study, "a.sgf", consent).unwrap();
    assert!(desk.read("a.sgf").strip_prefix(&look_alike).unwrap().contains("C[note]"));
}

#[test]
fn a_file_of_one_game_in_another_format_is_checked_too() {
    let desk = Desk::with("a.sgf", G);
    let mut study = desk.open("a.sgf", 1);
    desk.save(&mut study, "a.txt");
    desk.write("a.txt", "h8i8j10a1");
    assert!(desk.question(&mut study, "a.txt", FORCE).0.contains("has changed"));
}

#[test]
fn a_file_whose_other_games_would_be_lost_is_refused() {
    let too_deep = format!("{G}(;GM[4]{}", "(;B[]".repeat(10_001));
    for (name, before, after) in
        [("a.txt", "h8i9\n---\na1b2\n", "h8i9\n---\na1b2\n"), ("a.sgf", G, &too_deep)]
    {
        let desk = Desk::with(name, before);
        let mut study = desk.open(name, 1);
        desk.write(name, after);
        assert!(desk.try_to_save(&mut study, name, FORCE).unwrap_err().contains("save under a new name"));
        assert_eq!(desk.read(name), after);
    }
}

#[test]
fn what_another_file_would_lose_is_counted_by_what_it_holds() {
    let desk = Desk::with("a.sgf", G);
    desk.write("b.sgf", "(;B[hh];W[aa];B[bb]C[theirs])");
    let mut study = desk.open("a.sgf", 1);
    run(&mut study, "=mine");
    assert!(
        desk.question(&mut study, "b.sgf", Consent::default()).0.ends_with("would lose: comments, 2 moves")
    );
}

#[test]
fn a_read_only_file_is_refused() {
    let desk = Desk::with("a.sgf", G);
    let mut permissions = fs::metadata(desk.path("a.sgf")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("a.sgf"), permissions).unwrap();
    assert!(desk.try_to_save(&mut desk.open("a.sgf", 1), "a.sgf", FORCE).unwrap_err().contains("read-only"));
    assert!(records::write_file(&desk.path("a.sgf"), "", records::Overwrite::Allowed).is_err());
    assert_eq!(desk.read("a.sgf"), G);
}

#[test]
fn an_undecodable_comment_is_named_and_blocks_only_its_own_game() {
    let garbled: &[u8] = b"(;GM[4];B[aa]C[fine];W[bb]C[caf\xe9])";
    let desk = Desk::with("a.sgf", [G.as_bytes(), garbled].concat());
    desk.save(&mut desk.open("a.sgf", 1), "a.sgf");
    assert!(fs::read(desk.path("a.sgf")).unwrap().ends_with(garbled));

    let mut study = desk.open("a.sgf", 2);
    let refusal = desk.try_to_save(&mut study, "a.sgf", FORCE).unwrap_err();
    assert!(refusal.contains("at move 2 (a15 b14)"), "{refusal}");
    run(&mut study, "=café");
    desk.save(&mut study, "a.sgf");
    assert!(desk.read("a.sgf").ends_with("C[café])"));
}

#[test]
fn a_game_that_is_played_on_replaces_only_the_one_that_it_began_from() {
    let desk = Desk::with("a.sgf", MIXED.concat());
    let opened = Document::of_file(desk.file("a.sgf", ""), 4).unwrap();
    let mut record = opened.record.clone();
    for point in [Point::new(3, 3), Point::new(4, 4)] {
        record.game.play(point).unwrap();
        let outcome = Document::at_table(Some(&opened), &record).save(&desk.path("a.sgf"), FORCE, &UserFiles);
        assert!(matches!(outcome, Ok(SaveOutcome::Written(_))), "{outcome:?}");
    }
    assert!(desk.read("a.sgf").strip_prefix(&MIXED[..3].concat()).unwrap().ends_with(";B[cm];W[dl])"));
}

#[test]
#[cfg(unix)]
fn programs_that_save_at_the_same_moment_take_turns() {
    let games = Vec::from_iter(('a'..='h').map(|column| format!("(;GM[4];B[{column}a])")));
    let desk = Desk::with("a.sgf", games.concat());
    std::thread::scope(|scope| {
        for number in 1..=games.len() {
            let (desk, mut study) = (&desk, desk.open("a.sgf", number));
            scope.spawn(move || {
                run(&mut study, &format!("=note{number}"));
                desk.save(&mut study, "a.sgf");
            });
        }
    });
    assert_eq!(desk.read("a.sgf").matches("C[note").count(), games.len());
}

#[test]
fn a_result_stays_with_its_line_in_the_study_and_in_the_file() {
    let desk = Desk::with("a.sgf", "(;GM[4]SZ[15]RU[renju]RE[W+R];B[hh];W[ii];B[jj];W[kk];B[aa])");
    let standing = |study: &mut Study, words| {
        run(study, words);
        Lang::EN.study_standing(&study.session().view())
    };
    let (mut study, resigned) = (desk.open("a.sgf", 1), "O wins after 5 moves. X resigned.");
    assert_eq!(standing(&mut study, "first forward c3 promote"), "X to move");
    assert_eq!(standing(&mut study, "back i7 last"), resigned);
    desk.save(&mut study, "a.sgf");
    assert!(!desk.read("a.sgf").contains("RE["));

    let mut copy = Desk::with("a.sgf", desk.read("a.sgf")).open("a.sgf", 1);
    assert_eq!(standing(&mut copy, "first forward i7 last"), resigned);
    assert_eq!(standing(&mut study, "undo first last"), resigned);
    assert_eq!(standing(&mut study, "delete"), "X to move");
    assert_eq!(standing(&mut study, "undo"), resigned);
    assert_eq!(standing(&mut study, "o1 promote"), "X to move");
}
