//! A game keeps its winner through other formats and through edits.

use board_core::{Rule, Side};
use records::{Note, Reason, Verdict};

use super::*;

/// X's last move makes six in a row.
const OVERLINE: &str = "(;RU[renju];B[aa];W[ao];B[ba];W[co];B[ca];W[eo];B[ea];W[go];B[fa];W[io];B[da])";

#[test]
fn renlibs_files_are_renju_unless_the_user_says_otherwise() {
    let (library, dropped) = write(&read(OVERLINE), Format::RenLib);
    assert_eq!(dropped, []);
    assert_eq!(read(&library).verdict(), Some(Verdict::new(Some(Side::O), Reason::Foul)));
    let mut options = ReadOptions::default();
    assert_eq!(read_named("a.pos", [1, 112], options).remove(0).unwrap().rules().rule(), Rule::Renju);
    options.rule = Some(Rule::Freestyle);
    let told = read_named("a.lib", &library, options).remove(0).unwrap();
    assert_eq!((told.verdict().unwrap().winner, told.is_rule_assumed()), (Some(Side::X), false));

    let played_on = write(&read(OVERLINE.replace(")", ";W[hh])")), Format::RenLib).0;
    assert!(read(played_on).record().unwrap_err().to_string().contains("names no other rule"));
}

#[test]
fn an_assumed_rule_is_still_assumed_in_every_format() {
    let library = read(write(&read(OVERLINE), Format::RenLib).0);
    let unruled = read("(;RE[W+];B[hh])");
    for (tree, format) in [
        (&library, Format::Sgf),
        (&library, Format::Native),
        (&unruled, Format::Sgf),
        (&unruled, Format::Native),
        (&unruled, Format::Psq),
        (&read("(;;B[hh]C[a tree])"), Format::Native),
        (&read("h8 i9"), Format::Sgf),
    ] {
        let written = text(tree, format);
        let back = read(&written);
        assert!(back.is_rule_assumed() && !written.contains("RU["), "{written}");
        assert_eq!((back.rules(), back.verdict()), (tree.rules(), tree.verdict()), "{written}");
    }
    assert!(text(&unruled, Format::Svg).contains("(assumed)"));
    assert!(!read(text(&read(OVERLINE), Format::Native)).info.notes.contains(&Note::RuleAssumed));
}

#[test]
fn a_result_stays_with_the_line_that_it_ended() {
    for result in ["RE[W+Resign]", "RE[B+T]", "RE[W+F]", "RE[B+]", "RE[0]", "RE[0]XA[1]"] {
        let played = read(format!("(;{result};B[hh](;W[ii];B[jj];C[a last word])(;W[cc]))"));
        let (end, variation) = (node(&played, "h8 i7 j6"), node(&played, "h8 c13"));
        let mut tree = played.clone();
        tree.reorder(variation, 0).unwrap();
        for format in [Format::Sgf, Format::Native] {
            let mut back = read(text(&tree, format));
            assert_eq!(back.verdict(), None);
            assert_eq!(back.record_at(node(&back, "h8 i7 j6")).unwrap().verdict(), played.verdict());
            back.remove(node(&back, "h8 c13")).unwrap();
            assert_eq!(back.verdict(), played.verdict());
        }
        tree.reorder(variation, 1).unwrap();
        assert_eq!(tree, played);

        tree.remove(played.main_line().last().unwrap()).unwrap();
        assert_eq!(tree.verdict(), played.verdict());
        tree.remove(end).unwrap();
        assert!(tree.verdict().is_none() && !text(&tree, Format::Sgf).contains("RE["));
        tree.restore(end, node(&played, "h8 i7"), 0).unwrap();
        assert_eq!(tree.verdict(), played.verdict());
    }
}
