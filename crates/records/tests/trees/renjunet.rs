//! RenjuNet's database.

use board_core::Rule;

use super::*;

fn database(lists: &str, games: &str) -> String {
    format!("<?xml version=\"1.0\"?>\n<database>\n{lists}\n<games>\n{games}\n</games>\n</database>\n")
}

#[test]
fn a_game_keeps_its_tournament_round_and_remarks() {
    let trees = read_named("a.xml", sample_bytes("renjunet.rif"), ReadOptions::default());
    let [first, second, _] = Vec::from_iter(trees.into_iter().flatten()).try_into().unwrap();
    assert_eq!([detail(&first, "EV"), detail(&first, "RO")], [Some("Club Open"), Some("1")]);
    assert_eq!(detail(&first, "GC"), Some("id: 1; swap: R; alt: g9; btime: 20; wtime: 25; rule: Yamaguchi"));
    assert_eq!(first.labels(node(&first, "h8 h9 i9 g7"))[0].point.to_string(), "g9");
    assert_eq!(second.comment(NodeId::ROOT), "Agreed");
}

#[test]
fn the_rule_comes_from_the_list_of_rules() {
    for (listed, rule, is_assumed) in [
        (r#"name="Classic" category="1""#, Rule::Renju, false),
        (r#"name="Gomoku - Swap2" category="2""#, Rule::Standard, false),
        (r#"name="Gomoku - Pro" category="1""#, Rule::Standard, true),
        (r#"name="Freestyle gomoku" category="2""#, Rule::Freestyle, false),
        (r#"name="Pro" category="2""#, Rule::Standard, true),
        (r#"name="Soosyrv-8""#, Rule::Renju, false),
    ] {
        let tree = read(database(&format!("<rule id=\"3\" {listed}/>"), r#"<game rule="3" alt="51"/>"#));
        assert_eq!((tree.rules().rule(), tree.is_rule_assumed()), (rule, is_assumed), "{listed}");
    }
}

#[test]
fn one_bad_game_is_named_and_the_others_are_read() {
    for (bad, fault) in [
        ("<game><move>h8 h9 ?? i9</move></game>", "line 6: cannot read \"??\""),
        ("<game><move>h8 h8</move></game>", "move 2: h8 is occupied"),
        ("<game><move>h8 h9", "line 6: the file is cut off"),
        ("<game id=\"2><move>h8</move></game>", "line 6: a bracket is never closed"),
        ("<game>h8 h9</game>", "line 6: cannot read \"h8 h9\""),
    ] {
        let games = format!("<game><move>h8 i9</move></game>\n{bad}\n<game><move>h8\ng7</move></game>");
        assert_eq!(summaries(database("", &games)), ["h8 i9", fault, "h8 g7"]);
    }
}

#[test]
fn the_markup_may_be_spelled_in_any_way_that_xml_allows() {
    let games = "<!-- <game><move>a1</move></game> -->
        <game black='1' white = '2' bresult='0.5'><move><![CDATA[h8]]> &#104;9 -- i9</move><info>1 &lt; 2 & 3</info></game>";
    let players =
        "<players><player id='1' name='O&apos;Neil &amp; S&#246;n'/><player id='2' name='A & B'/></players>";
    let text = database("", games) + players;
    let tree = read(&text);
    assert_eq!(summaries(&text), ["h8 h9 pass i9, drawn"]);
    assert_eq!(
        (names(&tree), tree.comment(NodeId::ROOT)),
        ([Some("O'Neil & Sön"), Some("A & B")], "1 < 2 & 3")
    );
}

#[test]
fn no_entity_is_fetched_or_expanded() {
    let nested =
        String::from_iter((1..30).map(|level| format!("<!ENTITY e{level} \"&e{0};&e{0};\">", level - 1)));
    let doctype =
        format!("<!DOCTYPE database [<!ENTITY e0 \"ha\"><!ENTITY far SYSTEM \"Cargo.toml\">{nested}]>");
    let body = database("<player id=\"1\" name=\"&e29;\"/>", "<game black=\"1\"><info>&far;</info></game>");
    let tree = read(doctype + &body);
    assert_eq!((names(&tree)[0], tree.comment(NodeId::ROOT)), (Some("&e29;"), "&far;"));
}

#[test]
fn a_declared_encoding_is_used_and_a_garbled_name_marks_only_its_games() {
    let text = database("<player id=\"1\" name=\"Иван\"/>", "<game black=\"1\"/><game/>");
    let declared = text.replace("?>", " encoding=\"windows-1251\"?>");
    assert_eq!(names(&read(encoding_rs::WINDOWS_1251.encode(&declared).0))[0], Some("Иван"));
    let trees = read_named("-", encoding_rs::WINDOWS_1251.encode(&text).0, ReadOptions::default());
    let doubts = Vec::from_iter(trees.iter().flatten().map(doubts_of));
    assert_eq!(doubts, [vec![Note::Undecoded(Encoding::UTF_8)], vec![]]);
}

#[test]
fn other_xml_is_no_game() {
    assert_eq!(error("a.xml", "<?xml version=\"1.0\"?><project><name>h8</name></project>"), "no game found");
}
