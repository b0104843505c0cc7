//! The record of the Chinese computer games contest:
//! `{[C5][first team][second team][result][date and place][event];B(H,8);W(H,9)}`.

use board_core::{Point, Side};

use crate::{
    Action, Cause, GameTree, NodeId, Note, Place, Quote, ReadError, ReadOptions, Trees, collected::Collected,
    replay::Replay, text, words,
};

const SIZE: (u8, u8) = (15, 15);
const OUR_GAME: &str = "c5";
/// More moves than the board holds; replaying finds the first bad one among them.
const MAX_MOVES: usize = 1_000;

/// What follows each `{` that opens a record.
fn records(text: &str) -> impl Iterator<Item = &str> {
    text.split(['{', '｛'])
        .skip(1)
        .map(str::trim_start)
        .filter(|record| record.starts_with(['[', '【', '［']))
}

pub fn has_record(text: &str) -> bool {
    let names_a_game = |record: &str| record.chars().nth(1).is_some_and(char::is_alphabetic);
    records(text).any(names_a_game)
        && !text.trim_start().trim_start_matches('{').trim_start().starts_with('"')
}

pub fn read(text: &str, options: ReadOptions) -> Result<Trees, ReadError> {
    Collected::all(records(text).map(|record| read_game(record, options)), options)
}

fn read_game(record: &str, options: ReadOptions) -> Result<GameTree, ReadError> {
    let (record, _) = record.split_once(['}', '｝']).ok_or(Cause::CutOff)?;
    let (fields, moves) = header(record);
    let field = |index: usize| fields.get(index).and_then(|field| text::field(field));
    let game = field(0).unwrap_or_default();
    if text::fold(&game) != OUR_GAME {
        return Err(Cause::OtherGame(text::quote(&game)).into());
    }
    let mut tree = GameTree::under(Replay::new(SIZE, Some(5), None, options)?);
    tree.info.players[0].name = field(1);
    tree.info.players[1].name = field(2);
    if let Some(result) = field(3) {
        tree.info.declared = words::result(&result);
        tree.info.notes.extend(tree.info.declared.is_none().then(|| Note::ResultUnknown(Quote::of(&result))));
    }
    let (date, place) = field(4).as_deref().map(date_and_place).unwrap_or_default();
    tree.info.date = date;
    for (name, text) in [("EV", field(5)), ("PC", place)] {
        tree.keep_detail(name, &text.unwrap_or_default());
    }
    read_moves(&text::fold(moves), &mut tree)?;
    Ok(tree)
}

/// The fields in brackets, and the rest of the record.
fn header(mut record: &str) -> (Vec<&str>, &str) {
    let mut fields = Vec::new();
    while let Some(opened) = record.trim_start().strip_prefix(['[', '【', '［'])
        && let Some((field, rest)) = opened.split_once([']', '】', '］'])
    {
        fields.push(field);
        record = rest;
    }
    (fields, record)
}

/// The date is the words up to the first without a digit.
fn date_and_place(field: &str) -> (Option<String>, Option<String>) {
    let words: Vec<&str> = field.split_whitespace().collect();
    let dated = words.iter().take_while(|word| word.contains(|c: char| c.is_ascii_digit())).count();
    (text::field(&words[..dated].join(" ")), text::field(&words[dated..].join(" ")))
}

fn read_moves(moves: &str, tree: &mut GameTree) -> Result<(), ReadError> {
    let (mut at, mut rest) = (NodeId::ROOT, moves);
    for number in 1..=MAX_MOVES {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ';' | ','));
        if rest.is_empty() {
            break;
        }
        let unreadable = || {
            let word = rest.split(';').next().unwrap_or_default();
            Cause::unreadable(&word.to_uppercase()).at(Place::Move(number))
        };
        let (action, after) = first_move(rest).ok_or_else(unreadable)?;
        at = tree.push(at, action);
        rest = after;
        // A judgement of the move, such as MARK[1].
        if let Some((mark, after)) =
            after.trim_start().strip_prefix("mark[").and_then(|mark| mark.split_once(']'))
        {
            tree.add_comment(at, &format!("MARK[{}]", text::quote(mark)));
            rest = after;
        }
    }
    Ok(())
}

/// `b(h,8)`, whose row counts from the bottom as ours does.
fn first_move(text: &str) -> Option<(Action, &str)> {
    let (colour, rest) = text.split_once('(')?;
    let (point, rest) = rest.split_once(')')?;
    let side = match colour.trim() {
        "b" => Side::X,
        "w" => Side::O,
        _ => return None,
    };
    let lettered: String = point.chars().filter(|c| c.is_alphanumeric()).collect();
    Some((Action::Place(side, lettered.parse::<Point>().ok()?), rest))
}
