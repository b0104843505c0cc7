//! What `cli-study show` says of a game's variations and comments.

use std::io::{self, Write};

use records::{GameTree, NodeId, printable};
use words::{Lang, MoveLine, Worded, tr};

/// More would bury the game. The count tells of the rest.
const LISTED_FROM_VARIATIONS: usize = 1_000;
const LISTED_BREACHES: usize = 20;

pub fn describe(
    tree: &GameTree,
    has_more_than_a_line: bool,
    lang: Lang,
    out: &mut impl Write,
) -> io::Result<()> {
    let contents = tree.contents();
    if contents.variations > 0 {
        writeln!(
            out,
            "{}",
            tr!(lang, "study-variations", count = contents.variations, nodes = contents.nodes)
        )?;
    }
    if has_more_than_a_line {
        write_breaches(tree, lang, out)?;
    }
    if contents.marks > 0 {
        writeln!(out, "{}", tr!(lang, "study-marks", count = contents.marks))?;
    }
    if contents.comments > 0 {
        writeln!(out, "{}", tr!(lang, "study-comments"))?;
        write_main_comments(tree, lang, out)?;
        write_other_comments(tree, contents.comments, lang, out)?;
    }
    Ok(())
}

fn write_breaches(tree: &GameTree, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let breaches = tree.breaches();
    if !breaches.is_empty() {
        writeln!(out, "{}", tr!(lang, "study-breaches", count = breaches.len()))?;
    }
    for &breach in breaches.iter().take(LISTED_BREACHES) {
        writeln!(out, "  {}", words::breach(tree, breach).words(lang))?;
    }
    write_rest(breaches.len().saturating_sub(LISTED_BREACHES), lang, out)
}

fn write_main_comments(tree: &GameTree, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let mut number = 0;
    for at in tree.main_line() {
        let action = tree.action(at);
        number += usize::from(action.mover().is_some());
        if tree.comment(at).is_empty() {
            continue;
        }
        match action.point() {
            Some(point) => write!(out, "  {number}. {point}: ")?,
            None if action.mover().is_some() => write!(out, "  {number}. {}: ", tr!(lang, "line-pass"))?,
            None => write!(out, "  ")?,
        }
        write_comment(tree.comment(at), out)?;
    }
    Ok(())
}

/// Each is headed by the whole line that leads to it. `total` counts the main line's too.
fn write_other_comments(tree: &GameTree, total: usize, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let has_comment = |&at: &NodeId| !tree.comment(at).is_empty();
    let others = total - tree.main_line().filter(has_comment).count();
    let commented = tree.nodes().filter(has_comment).skip(total - others);
    for at in commented.take(others.min(LISTED_FROM_VARIATIONS)) {
        write!(out, "  ({}): ", MoveLine::to(tree, at).words(lang))?;
        write_comment(tree.comment(at), out)?;
    }
    write_rest(others.saturating_sub(LISTED_FROM_VARIATIONS), lang, out)
}

fn write_comment(comment: &str, out: &mut impl Write) -> io::Result<()> {
    for (index, line) in comment.trim().split('\n').enumerate() {
        let indent = if index == 0 || line.is_empty() { "" } else { "      " };
        writeln!(out, "{indent}{}", printable(line))?;
    }
    Ok(())
}

fn write_rest(count: usize, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    if count == 0 { Ok(()) } else { writeln!(out, "  {}", tr!(lang, "study-more", count = count)) }
}
