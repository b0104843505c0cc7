//! What people type at a study.

use app::{Explored, Seats};
use board_core::{Point, Side};
use play::Command;
use records::Shape;
use study::{Arrangement, StudyCommand};
use words::fold;

use crate::{Typed, input};

/// A line typed at a study.
#[derive(Debug)]
pub enum StudyWish {
    /// A step or an edit.
    Command(StudyCommand),
    /// Follow the next move with this number, from 1.
    Branch(usize),
    /// Replace the comment.
    Comment(String),
    /// Move every stone by so many points to the right and up, as the board is drawn.
    Shift(i8, i8),
    /// List the moves.
    Tree,
    /// Give the position as a move string.
    Moves,
    /// Show the analysis's line with this number, from 1.
    Line(usize),
    /// Add it as a variation.
    AddLine(usize),
    /// Solve the position.
    Prove,
    /// Find the moves that do not lose by force.
    Defences,
    /// Ask the opening explorer.
    Explore(Explored),
    /// Open the explorer's game with this number, from 1.
    ExploredGame(usize),
    /// Play on from the position.
    Play(Seats),
    /// Go to the file's earlier game for -1, and its later one for 1.
    Game(isize),
    /// Read the game under the next rule.
    NextRule,
    /// Give the study this title.
    Title(String),
    /// Begin a new study of the game.
    Afresh,
    /// Open the other study of the game.
    Earlier,
    /// What a game understands too.
    Other(Typed),
}

impl StudyWish {
    /// Commands are understood in both languages, whichever is in use.
    pub fn read(line: &str) -> StudyWish {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = first_word(line);
        let command = step(&word, &fold(rest)).or_else(|| edit(&word, rest));
        command.map(StudyWish::Command).or_else(|| request(&word, rest)).unwrap_or_else(|| as_at_table(line))
    }
}

/// It is folded, and the rest is as it was typed.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (fold(word), rest.trim())
}

fn step(word: &str, rest: &str) -> Option<StudyCommand> {
    Some(match (word, rest) {
        ("next" | "n" | "前进", "") => StudyCommand::Forward,
        ("back" | "b" | "后退", "") => StudyCommand::Back,
        ("first" | "start" | "开头", "") => StudyCommand::First,
        ("last" | "end" | "末尾", "") => StudyCommand::Last,
        ("mistake" | "失误", "" | "next" | "前进") => StudyCommand::NextMistake,
        ("mistake" | "失误", "back" | "后退") => StudyCommand::PreviousMistake,
        ("better" | "改走", "") => StudyCommand::PlayBetter,
        _ => return None,
    })
}

fn edit(word: &str, rest: &str) -> Option<StudyCommand> {
    let (second, text) = first_word(rest);
    let arrange = |how| StudyCommand::Arrange { how };
    Some(match (word, rest) {
        ("promote" | "主线", "") => StudyCommand::Promote,
        ("delete" | "删除", "") => StudyCommand::Delete,
        ("pass" | "停着", "") => StudyCommand::Pass,
        ("label" | "标注", _) => StudyCommand::Label { point: point(&second)?, text: text.to_owned() },
        ("mark" | "标记", _) if text.is_empty() => StudyCommand::NextMark { point: point(&second)? },
        ("mark" | "标记", _) => StudyCommand::Mark { point: point(&second)?, shape: shape(text)? },
        ("put" | "摆子", _) => arrange(Arrangement::Toggle(point(text)?, side(&second)?)),
        ("remove" | "提子", _) => arrange(Arrangement::Remove(point(rest)?)),
        ("turn" | "轮到", _) => arrange(Arrangement::Turn(side(rest)?)),
        ("clear" | "清空", "") => arrange(Arrangement::Clear),
        ("rotate" | "旋转", "") => arrange(Arrangement::Rotate),
        ("mirror" | "左右翻转", "") => arrange(Arrangement::MirrorColumns),
        ("flip" | "上下翻转", "") => arrange(Arrangement::MirrorRows),
        _ => return None,
    })
}

fn request(word: &str, rest: &str) -> Option<StudyWish> {
    let option = fold(rest);
    let number = || if option.is_empty() { Some(1) } else { option.parse().ok() };
    Some(match (word, option.as_str()) {
        ("comment" | "注释", text) if !text.is_empty() => StudyWish::Comment(rest.to_owned()),
        ("uncomment" | "删除注释", "") => StudyWish::Comment(String::new()),
        ("shift" | "平移", "left" | "左") => StudyWish::Shift(-1, 0),
        ("shift" | "平移", "right" | "右") => StudyWish::Shift(1, 0),
        ("shift" | "平移", "up" | "上") => StudyWish::Shift(0, 1),
        ("shift" | "平移", "down" | "下") => StudyWish::Shift(0, -1),
        ("tree" | "变化", "") => StudyWish::Tree,
        ("moves" | "着法", "") => StudyWish::Moves,
        ("line" | "演示", _) => StudyWish::Line(number()?),
        ("add" | "加入", _) => StudyWish::AddLine(number()?),
        ("prove" | "solve" | "求证", "") => StudyWish::Prove,
        ("defences" | "defenses" | "防点", "") => StudyWish::Defences,
        ("explore" | "开局库", "") => StudyWish::Explore(Explored::File),
        ("explore" | "开局库", "stored" | "历史") => StudyWish::Explore(Explored::Stored),
        ("explore" | "开局库", _) => StudyWish::ExploredGame(number()?),
        ("play" | "对局", "") => StudyWish::Play(Seats::Kept),
        ("play" | "对局", "both" | "双人") => StudyWish::Play(Seats::TwoPeople),
        ("play" | "对局", _) => StudyWish::Play(Seats::PersonAs(side(rest)?)),
        ("game", "next") | ("下一局", "") => StudyWish::Game(1),
        ("game", "back") | ("上一局", "") => StudyWish::Game(-1),
        ("rule", "next") | ("换规则", "") => StudyWish::NextRule,
        ("name" | "title" | "命名", _) => StudyWish::Title(rest.to_owned()),
        ("afresh" | "fresh" | "重新开始", "") => StudyWish::Afresh,
        ("earlier" | "旧研究", "") => StudyWish::Earlier,
        (_, "") => StudyWish::Branch(word.parse().ok()?),
        _ => return None,
    })
}

fn as_at_table(line: &str) -> StudyWish {
    StudyWish::Command(match Typed::read(line) {
        Typed::Table(Command::Play { point }) => StudyCommand::Play { point },
        Typed::Table(Command::Undo) => StudyCommand::Undo,
        Typed::Table(Command::Redo) => StudyCommand::Redo,
        other => return StudyWish::Other(other),
    })
}

fn point(text: &str) -> Option<Point> {
    input::point(&fold(text))
}

fn side(text: &str) -> Option<Side> {
    match fold(text).as_str() {
        "x" | "black" | "黑" => Some(Side::X),
        "o" | "white" | "白" => Some(Side::O),
        _ => None,
    }
}

fn shape(text: &str) -> Option<Shape> {
    match fold(text).as_str() {
        "circle" | "圆" | "圆圈" => Some(Shape::Circle),
        "cross" | "叉" => Some(Shape::Cross),
        "square" | "方" | "方框" => Some(Shape::Square),
        "triangle" | "三角" => Some(Shape::Triangle),
        _ => None,
    }
}
