//! Sets of problems.

use board_core::Rule;
use records::Goal;

use super::*;

fn set(defaults: &str, problems: &str) -> String {
    format!(r#"{{"link": "", "defaultSettings": {{{defaults}}}, "puzzles": [{problems}]}}"#)
}

#[test]
fn a_problem_falls_back_on_the_defaults_and_a_cover_is_none() {
    let problems = r#"{"mode": 0, "image": "data:"}, {"blackStones": "A15", "whiteStones": "F10B14", "//": 1},
        {"size": 15, "rule": 0, "side": "1", "stones": "H8A0I8", "labels": ["G7,A"]}"#;
    let text = set(r#""size": 6, "side": 2, "mode": 64"#, problems);
    assert_eq!(summaries(&text), ["X a6 O b5f1, O:", "X h8i8 O , X:"]);
    let [small, large] = read_named("a.json", &text, ReadOptions::default()).try_into().unwrap();
    let (small, large) = (small.unwrap(), large.unwrap());
    assert_eq!(
        (small.rules().width(), small.rules().rule(), small.is_drawn_rows_up()),
        (6, Rule::Renju, true)
    );
    assert_eq!((large.rules().rule(), large.labels(NodeId::ROOT)[0].text.as_str()), (Rule::Freestyle, "A"));
}

#[test]
fn what_a_problem_asks_survives_sgf() {
    for (mode, goal) in [
        (32, Goal::Fours),
        (64, Goal::Threats),
        (67, Goal::WinInThreats(3)),
        (96, Goal::Win),
        (164, Goal::WinWithStones(4)),
        (199, Goal::Quiz),
    ] {
        let tree = read(set("", &format!(r#"{{"mode": {mode}, "stones": "H8"}}"#)));
        assert_eq!([tree.goal(), read(write(&tree, Format::Sgf).0).goal()], [Some(goal); 2]);
    }
}

#[test]
fn titles_and_comments_are_plain_text() {
    let problem =
        r#"{"stones": "H8", "comment": "<a href='x'>Club</a><br/>3 < 4 &amp;&nbsp;&#x80dc; &odd;"}"#;
    let tree = read(write(&read(set(r#""title": "<b>No\\1</b>: [a]""#, problem)), Format::Sgf).0);
    assert_eq!(tree.title().as_deref(), Some("No\\1: [a]"));
    assert_eq!(tree.comment(NodeId::ROOT), "No\\1: [a]\nClub\n3 < 4 & 胜 &odd;");
}

#[test]
fn a_broken_problem_costs_only_itself() {
    let problems =
        r#"{"stones": "H8H8"}, {"stones": "H8", "side": 3}, 7, {"stones": "H8?"}, {"stones": "H8"}"#;
    let expected = [
        "h8 is occupied",
        "cannot read \"side: 3\"",
        "cannot read \"7\"",
        "cannot read \"?\"",
        "X h8 O , O:",
    ];
    assert_eq!(summaries(set("", problems)), expected);
    assert_eq!(
        summaries(r#"[["H8,1"], ["H8,3"], ["h8, 2"]]"#),
        ["X h8 O , O:", "cannot read \"H8,3\"", "X  O h8, X:"]
    );
    assert_eq!(summaries(r#"["H8,1", "I8,1"]"#), ["X h8i8 O , O:"]);
    assert_eq!(summaries(r#"[["H8,1"], ["H8"#), ["line 1: the file is cut off"]);
}

#[test]
fn a_set_may_have_a_title_or_a_fence_around_it() {
    for name in ["problems-kaibao.json", "problems-renjutool.json"] {
        let text = sample_text(name);
        for variant in
            [format!("```json\n{text}\n```\n"), format!("For Friday:\n\n{text}"), text.replace("15", "15.0")]
        {
            assert_eq!(summaries(&variant), summaries(&text), "{variant}");
        }
    }
}
