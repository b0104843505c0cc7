//! Boards that are drawn with characters.

use board_core::Rule;
use records::Goal;

use super::*;

/// A box diagram of 5×5 with this middle row.
fn boxed(middle: &str) -> String {
    format!("05┌┬┬┬┐\n04├┼○┼┤\n03{middle}\n02├●┼＋┤\n01└┴┴┴┘\n　ＡＢＣＤＥ\n")
}

#[test]
fn the_title_says_who_moves_or_else_the_heading_or_else_the_count() {
    let board = boxed("├┼┼┼┤");
    let text = format!(
        "白先勝\n{board}\n2\n{board}\n白先，共兩題\n\n1\n{board}\n2 黑先衝四勝\n{board}\n3\n{board}解答\n1 B4"
    );
    let trees = Vec::from_iter(read_named("-", text, ReadOptions::default()).into_iter().map(Result::unwrap));
    let sides = trees.iter().map(|tree| tree.record().unwrap().game.to_move().to_string());
    assert_eq!(String::from_iter(sides), "OXOXO");
    let goals = Vec::from_iter(trees.iter().map(GameTree::goal));
    assert_eq!(goals, [Some(Goal::Win), None, None, Some(Goal::Fours), None]);
    assert_eq!(trees[2].comment(NodeId::ROOT), "白先，共兩題\n1");
    assert_eq!((trees[4].title().as_deref(), trees[4].comment(NodeId::ROOT)), (Some("3"), "3\n解答\n1 B4"));
    assert_eq!(summaries(format!("{board}White to move")), ["X b2 O c4, O:"]);
}

#[test]
fn an_answer_gives_moves_labels_and_remarks() {
    let tree = read(format!("白先\n{}", boxed("③⑵①Ｘａ黑２於ａ，白Ｘ")));
    assert_eq!(summary(&tree).unwrap(), "X b2 O c4, O: c3 b3 a3");
    let end = tree.main_line().last().unwrap();
    let labels =
        Vec::from_iter(tree.labels(end).iter().map(|label| format!("{}{}", label.point, label.text)));
    assert_eq!((labels.join(" ").as_str(), tree.comment(end)), ("d3Ｘ e3ａ", "黑２於ａ，白Ｘ"));
    assert_eq!(summaries(boxed("③┼①┼┤")), ["X b2 O c4, X: c3 pass a3"]);
}

#[test]
fn a_diagram_in_another_encoding_asks_for_it() {
    let text = sample_text("diagram-box.txt").replace("練習一", "四手五連001");
    for (label, encoding) in [("big5", encoding_rs::BIG5), ("gbk", encoding_rs::GBK)] {
        let bytes = encoding.encode(&text).0;
        assert_eq!(read_named("a.txt", &bytes, with_encoding(label)).remove(0).unwrap(), read(&text));
        assert_eq!(error("a.txt", &bytes), "the file is not a game file");
    }
}

#[test]
fn an_ascii_diagram_may_lack_its_letters_or_its_spaces() {
    let text = sample_text("diagram-ascii.txt");
    let without_letters = String::from_iter(text.split_inclusive('\n').filter(|line| !line.contains('A')));
    let round = text.replace(" X ", " ● ").replace(" X ", " ● ").replace(" O ", " ○ ").replace('.', "+");
    for variant in [without_letters, text.replace(' ', ""), round, format!("```\n{text}```")] {
        assert_eq!(read(&variant), read(&text), "{variant}");
    }
    let marked = read(text.replace(" 4 . . .", " 4 3 4 6"));
    assert_eq!((summary(&marked), marked.rules().rule()), (summary(&read(&text)), Rule::Renju));
    assert_eq!(summaries(format!("{text}{text}")).len(), 2);
}

#[test]
fn a_diagram_that_is_damaged_is_refused() {
    let (ascii, boxes) = (sample_text("diagram-ascii.txt"), sample_text("diagram-box.txt"));
    let without = |text: &str, start: &str| {
        String::from_iter(text.split_inclusive('\n').filter(|line| !line.starts_with(start)))
    };
    for (text, line) in [
        (without(&ascii, " 8"), 9),
        (without(&ascii, " 1 "), 15),
        (without(&boxes, "15"), 2),
        (ascii.replace(" 6 . .", " 6 ."), 11),
        (ascii.replace(" 6 . .", " 6 . . ."), 11),
        (ascii.replace(" 6 . .", " 6 . △"), 11),
        (boxes.replace("07├", "07├┼"), 10),
        (boxes.replace("07├┼", "07├"), 10),
        (boxes.replace("07├┼┼", "07├①①"), 10),
    ] {
        let [fault] = summaries(&text).try_into().unwrap();
        assert!(fault.starts_with(&format!("line {line}: ")), "{fault}\n{text}");
    }
    let coloured = "    1  2  3\n 3  ┌──┬──┐\n 2  ● ─┼─ ●\n 1  └──┴──┘\n    a  b  c";
    assert_eq!(error("-", coloured), "line 2: the stones of both sides look alike in this diagram");
    let (_, without_numbers) = coloured.split_once('\n').unwrap();
    assert_eq!(error("-", without_numbers), "line 1: the stones of both sides look alike in this diagram");
}

#[test]
fn a_table_of_moves_is_no_diagram() {
    for text in ["1....h8\n2....i9\n3....j10", "1 | h8 | \n2 | i9 | \n3 | j10 |", "1 X h8\n2 O i9\n3 X j10"] {
        assert_eq!(summaries(text), ["h8 i9 j10"], "{text}");
    }
}
