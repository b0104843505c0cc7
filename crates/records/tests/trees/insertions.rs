//! Whatever is put into a valid text, it never becomes another game in silence.

use std::ops::RangeInclusive;

use board_core::Point;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::*;

const WORDS: [&str; 9] = ["foo", "Swap", "hello there", "or", "好棋", "妙", "ход", "é", "🙂"];
const SIGNS: &str = "()[]{}<>（）【】!?#$%&*+-/\\:;,.=@^_|~'\"`→…—●△";
const TITLES: [&str; 3] = ["", "Club night\n", "第一局\n\n"];
const RESULTS: [&str; 6] = ["", " 1-0", "\n0-1", " resign", " White wins", "\n黑胜"];
const SHAPES: usize = 18;

/// No five of these lie in a row.
fn any_points() -> impl Strategy<Value = Vec<Point>> {
    let all = (1..=15).flat_map(|column| (1..=15).map(move |row| Point::new(column, row)));
    let apart = Vec::from_iter(all.filter(|point| (point.column() + 2 * point.row()) % 5 != 0));
    prop::sample::subsequence(apart, 7..14).prop_shuffle()
}

fn spelled(points: &[Point], shape: usize, title: &str, result: &str) -> String {
    let words = Vec::from_iter(points.iter().map(Point::to_string));
    let each = |size: usize, spell: &dyn Fn(usize, String) -> String| {
        String::from_iter((1..).zip(words.chunks(size)).map(|(number, part)| spell(number, part.join(" "))))
    };
    let colour = |number: usize| ["白", "黑"][number % 2];
    let [first, second, rest] = [&words[..3], &words[3..5], &words[5..]];
    let [first_code, second_code, rest_code] = [first, second, rest].map(|part| part.concat().to_uppercase());
    let moves = match shape {
        0 => words.concat(),
        1 => words.join(" "),
        2 => words.join(", ").to_uppercase(),
        3 => words.join("\n"),
        4 => words.join("-"),
        5 => each(1, &|number, point| format!("{number}. {point} ")),
        6 => each(1, &|number, point| format!("{number},{point}\n")),
        7 => each(2, &|number, pair| format!("{number}. {pair}\n")),
        8 => each(1, &|number, point| format!("({number}){point}")),
        9 => each(1, &|number, point| format!("{}{number} {point}，", colour(number))),
        10 => format!("{words:?}"),
        11 => format!("{} -- {}", first.join(" "), rest.join(" ")),
        12 => return format!("{title}https://gomocalc.com/#/{}", words.concat()),
        13 => return format!("{title}Black: {}\nWhite: {}", first.join(" "), rest.join(" ")),
        14 => return format!("{title}{rest_code}\n{{{first_code}}}{{{second_code}}}"),
        15 => return format!("{title}https://www.playok.com/p/?g=gm+{}#3", words.concat()),
        16 => return format!("{title}https://renju.pages.dev/#{rest_code}&{first_code}&{second_code}&15&0"),
        _ => {
            let pairs = each(2, &|number, pair| format!("{number}. {pair} "));
            return format!("{title}[Site \"PlayOK\"]\n[GameType \"61,15\"]\n\n{pairs}1-0");
        }
    };
    format!("{title}{}{result}", moves.trim_end())
}

fn any_insertion() -> impl Strategy<Value = String> {
    let word = prop::sample::select(&WORDS).prop_map(String::from);
    let sign = prop::sample::select(Vec::from_iter(SIGNS.chars())).prop_map(String::from);
    prop_oneof![word, sign]
}

/// Whether a note quotes one of these lines, or a word in it.
fn has_note_on(tree: &GameTree, lines: &RangeInclusive<usize>) -> bool {
    tree.info.notes.iter().any(|note| match note {
        Note::WordSkipped(line, _)
        | Note::LineSkipped(line, _)
        | Note::LineStartsGame(line, _)
        | Note::LineTakenAsStones(line, _)
        | Note::LineTakenAsMove(line, _) => lines.contains(line),
        _ => false,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_insertion_gives_the_same_game_a_refusal_or_a_note(
        points in any_points(),
        shape in 0..SHAPES,
        (title, result) in (prop::sample::select(&TITLES), prop::sample::select(&RESULTS)),
        inserted in any_insertion(),
        gap in prop::sample::select(&["", " ", "\n"]),
        place in any::<Index>(),
    ) {
        let valid = spelled(&points, shape, title, result);
        let game = summary(&read(&valid)).unwrap();
        prop_assert_eq!(summaries(&valid).len(), 1, "{}", valid);
        prop_assert_eq!(doubts(&valid), [], "{}", valid);

        let places = Vec::from_iter((0..=valid.len()).filter(|&at| valid.is_char_boundary(at)));
        let (before, after) = valid.split_at(*place.get(&places));
        let text = [before, gap, &inserted, gap, after].concat();
        let trees = read_named("-", &text, ReadOptions::default());
        let is_refused = trees.iter().any(|tree| tree.as_ref().map_or(true, |tree| tree.record().is_err()));
        let first_line = 1 + before.matches('\n').count();
        let changed_lines = first_line..=first_line + 2 * gap.matches('\n').count();
        let is_a_pass = |tree: &GameTree| inserted == "—" && tree.record().unwrap().notes.iter().any(|note| note.early_end().is_some());
        let is_noted = !is_refused && trees.iter().flatten().any(|tree| has_note_on(tree, &changed_lines) || is_a_pass(tree));
        prop_assert!(summaries(&text) == [game] || is_refused || is_noted, "{text:?} gives {:?}", summaries(&text));
    }
}
