//! PlayOK's seats, tags and links.

use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD},
};
use board_core::Rule;

use super::*;

fn game(body: &str) -> String {
    format!("[Black \"alder\"]\n[White \"birch\"]\n[BlackElo \"1310\"]\n[WhiteElo \"1288\"]\n\n{body}\n")
}

#[test]
fn names_ratings_and_the_result_follow_the_seats_to_their_colours() {
    for (body, expected, x_player) in [
        ("1. h8 i9 2. j8 white 3. -- g7 4. f6 1-0", "h8 i9 j8 g7 f6, X won", "alder"),
        ("1. h8 i9 2. j8 black 3. g7 f6 1-0", "h8 i9 j8 g7 f6, O won", "birch"),
        ("1. h8 i9 2. j8 black 0-1", "h8 i9 j8, X won", "birch"),
        ("1. h8 i9 2. j8 g7 3. -- f6 4. white -- 5. e5 1-0", "h8 i9 j8 g7 f6 e5, O won", "birch"),
        (
            "1. h8 -- 2. i9 -- 3. j8 black 4. i8 g9 5. -- i7 6. g9 -- 7. h6 0-1",
            "h8 i9 j8 i8 g9 h6, X won",
            "birch",
        ),
        ("1. h8 -- 2. i9 -- 3. j8 white 4. -- i8 5. g9 -- 6. i7 i7 1-0", "h8 i9 j8 i8 i7, X won", "alder"),
        ("1. h8 -- 2. i9 -- 3. j8 white 4. -- i8 5. g9 -- 6. i7 1-0", "h8 i9 j8 i8, X won", "alder"),
        ("1. h8 -- 2. i9 1/2-1/2", "h8 i9, drawn", "alder"),
        ("1. h8 i9 2. j8 g7 3. f6 e5 4. -- a1 5. b1 *", "h8 i9 j8 g7 f6 e5 pass a1 b1", "alder"),
    ] {
        let tree = read(game(body));
        let rating = if x_player == "alder" { "1310" } else { "1288" };
        assert_eq!(summary(&tree).unwrap(), expected, "{body}");
        assert_eq!((names(&tree)[0], detail(&tree, "BR")), (Some(x_player), Some(rating)), "{body}");
    }
    assert_eq!(summaries("1. h8 i9 2. j8 black 3. g7 f6 1-0"), ["h8 i9 j8 g7 f6, O won"]);
}

#[test]
fn tags_may_stand_above_moves_that_are_not_in_pairs() {
    for body in ["h8 i9 j10 1-0", "1. h8 2. i9 3. j10 resign", "H8I9J10\nBlack wins"] {
        assert_eq!(summaries(game(body)), ["h8 i9 j10, X won"], "{body}");
        assert_eq!(names(&read(game(body))), [Some("alder"), Some("birch")]);
    }
    assert_eq!(summaries(game("h8 -- i9 -- j8")), ["line 6: cannot read \"h8\""]);
}

#[test]
fn the_offer_that_was_not_kept_is_a_label() {
    let tree = read(sample_bytes("playok-renju.txt"));
    let labels = tree.labels(node(&tree, "h8 i9 j8 i8"));
    assert_eq!(
        Vec::from_iter(labels.iter().map(|label| format!("{} {}", label.point, label.text))),
        ["g9 5"]
    );
}

#[test]
fn lines_may_wrap_anywhere_or_not_at_all() {
    let text = sample_text("playok-renju.txt");
    for variant in
        [text.replace(' ', "\n"), text.replace("\r\n", " "), text.replace(". ", "."), text.replace("--", "—")]
    {
        assert_eq!(read(&variant), read(&text), "{variant}");
    }
}

#[test]
fn many_games_follow_each_other_and_a_broken_one_costs_only_itself() {
    let bodies = [
        "1. h8 i9 0-1",
        "1. h8 i9 3. j10 1-0",
        "",
        "1. h8 -- 2. i9 -- 3. j8 white 4. -- i8 5. g9 -- 6. i7 a1",
        "1. h8 g7",
    ];
    let text = format!("My games\n{}", bodies.map(game).concat());
    let faults = ["line 13: cannot read \"3.\"", "line 25: cannot read \"a1\""];
    assert_eq!(summaries(text), ["h8 i9, O won", faults[0], "", faults[1], "h8 g7"]);
    assert_eq!(summaries("[Black\n\"alder"), ["line 1: cannot read \"[Black\""]);
    assert_eq!(summaries("[Result \"1-0\"]\n1. h8 0-1"), ["line 2: cannot read \"0-1\""]);
    assert_eq!(
        summaries("[Result \"0-1\"]\n[Black \"a]\n[White \"b\"]\n1. h8"),
        ["line 2: cannot read \"[Black \"a]\""]
    );
}

#[test]
fn the_game_type_gives_the_board_and_tells_the_sites_other_games() {
    assert_eq!(read("[GameType \"60,19\"] 1. j10 s19").rules().width(), 19);
    for other in
        ["[GameType \"20,W,10,10,N2,0\"] 1. 32-28", "[White \"a\"] 1. e4 e5 1-0", "[Black \"a\"] 1. f5 d6"]
    {
        assert!(error("-", other).starts_with("line 1: this is another game"), "{other}");
    }
}

#[test]
fn a_game_that_goes_on_after_six_in_a_row_needs_exactly_five() {
    let tree = read(game("1. h8 a1 2. i8 a3 3. j8 a5 4. l8 a7 5. m8 a9 6. k8 a11 0-1"));
    assert_eq!((tree.rules().rule(), tree.is_rule_assumed()), (Rule::Standard, true));
    assert_eq!(tree.verdict().unwrap().winner, Some(Side::O));
}

#[test]
fn a_link_may_hold_the_whole_text() {
    let text = sample_text("playok-swap.txt").replace("\"?\"", "\"??>>??\"");
    let standard = BASE64_STANDARD.encode(&text);
    let escaped = standard.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    let wrapped = format!("{}\n{}\n{}", &standard[..40], &standard[40..116], &standard[116..]);
    for code in [&standard, &BASE64_URL_SAFE_NO_PAD.encode(&text), &escaped, &wrapped] {
        assert_eq!(read(format!("https://www.playok.com/p/?g=gm.{code}")), read(&text), "{code}");
    }
    let cut = format!("https://www.playok.com/p/?g=gm.{}", &standard[..standard.len() - 24]);
    assert_eq!(summaries(cut), ["line 1: the file is cut off"]);
}

#[test]
fn a_link_with_only_a_number_says_what_to_copy() {
    for link in [
        "playok.com/p/?g=gm123456",
        "https://www.playok.com/p/?g=gm123456.txt",
        "https://www.renju.net/game/98765/",
    ] {
        assert!(error("-", link).contains("copy the game's text or moves"), "{link}");
    }
    assert!(error("-", "https://www.playok.com/p/?g=rv+f5d6").contains("another game"));
}
