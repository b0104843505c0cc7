//! What people type at a table or in a menu.

use std::path::PathBuf;

use app::is_link;
use board_core::{Point, Swap2Choice};
use play::Command;
use records::Overwrite;
use words::{fold, parse_moves, parse_number, typed_path};

/// A line typed during a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// Nothing but white space.
    Nothing,
    /// A move, or another command for the table.
    Table(Command),
    /// In the opening, take the other side or else keep one's own.
    Swap(bool),
    /// A number alone, which in an opening is that of the fifth moves.
    Count(u8),
    /// Several points, which in an opening are fifth moves to offer.
    Points(Vec<Point>),
    /// Agree to the opponent's offer.
    Accept,
    /// Show the commands.
    Help,
    /// Show the board again.
    Board,
    /// Show it with the number of each move.
    Numbers,
    /// Show the table's links.
    Links,
    /// Show the best moves.
    Analyse,
    /// Go through the game so far.
    Review,
    /// Explain the game.
    Rules,
    /// Switch the coach on or off; with neither word, the other way than it is.
    Coach(Option<bool>),
    /// Show the coach's line on the board.
    Line,
    /// Leave the game.
    Quit,
    /// Write the game to a file.
    Save(PathBuf, Overwrite),
    /// Go somewhere else.
    Detour(Detour),
    /// `save` or `load` with no file.
    MissingFile,
    /// None of these.
    Unreadable,
}

/// A command that needs no game, and so works in a menu too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detour {
    /// Solve puzzles, from the one with this number or else the one that fits.
    Puzzle(Option<usize>),
    /// Delete the stored study with this number.
    Delete(usize),
    /// Open a file, and the game with this number if it holds several.
    Load(PathBuf, Option<usize>),
    /// List the stored games, or open the one with this number.
    History(Option<usize>),
    /// Step through a file, and the game with this number if it holds several; or else through the present game.
    Study(Option<(PathBuf, Option<usize>)>),
    /// Open a text that begins with this line. Unless that is a link, more lines follow.
    Paste(String),
}

impl Typed {
    /// The number in `s1`, by which a list calls the first stored study, and so on.
    pub fn stored_study(text: &str) -> Option<usize> {
        fold(text).strip_prefix('s')?.parse().ok()
    }

    /// Commands are understood in both languages, whichever is in use.
    pub fn read(line: &str) -> Typed {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        // The last word, where there are several, may be an option of the command.
        let (file, last) = rest
            .rsplit_once(char::is_whitespace)
            .map_or((rest, String::new()), |(file, last)| (file, fold(last)));
        let numbered_file = match last.parse() {
            Ok(number) => (typed_path(file), Some(number)),
            Err(_) => (typed_path(rest), None),
        };
        match (fold(word).as_str(), rest) {
            ("", _) => Typed::Nothing,
            ("undo" | "u" | "悔棋", "") => Typed::Table(Command::Undo),
            ("redo" | "r" | "重做", "") => Typed::Table(Command::Redo),
            ("hint" | "提示", "") => Typed::Table(Command::Hint),
            ("resign" | "认输", "") => Typed::Table(Command::Resign),
            ("draw" | "和棋" | "提和", "") => Typed::Table(Command::Draw),
            ("accept" | "yes" | "y" | "同意", "") => Typed::Accept,
            ("decline" | "no" | "n" | "拒绝", "") => Typed::Table(Command::Decline),
            ("withdraw" | "撤回", "") => Typed::Table(Command::Withdraw),
            ("invite" | "邀请", "") => Typed::Table(Command::Invite),
            ("x" | "black" | "黑" | "执黑", "") => {
                Typed::Table(Command::Choose { choice: Swap2Choice::TakeX })
            }
            ("o" | "white" | "白" | "执白", "") => {
                Typed::Table(Command::Choose { choice: Swap2Choice::TakeO })
            }
            ("add" | "two" | "加两子", "") => {
                Typed::Table(Command::Choose { choice: Swap2Choice::AddTwo })
            }
            ("swap" | "交换", "") => Typed::Swap(true),
            ("keep" | "stay" | "不交换" | "不换", "") => Typed::Swap(false),
            ("ten" | "十打", "") => Typed::Count(10),
            (number, "") if let Ok(count) = parse_number(number.trim_end_matches('打')) => {
                Typed::Count(count)
            }
            ("new" | "again" | "rematch" | "新局" | "再来一局", "") => Typed::Table(Command::Rematch),
            ("retry" | "重试" | "重下", "") => Typed::Table(Command::Retry),
            ("help" | "?" | "帮助", "") => Typed::Help,
            ("analyse" | "analyze" | "分析", "") => Typed::Analyse,
            ("review" | "点评" | "复盘", "") => Typed::Review,
            ("rules" | "rule" | "规则", "") => Typed::Rules,
            ("coach" | "教练", _) => match fold(rest).as_str() {
                "" => Typed::Coach(None),
                "on" | "开" => Typed::Coach(Some(true)),
                "off" | "关" => Typed::Coach(Some(false)),
                _ => Typed::Unreadable,
            },
            ("line" | "演示", "") => Typed::Line,
            ("puzzle" | "puzzles" | "习题", "") => Typed::Detour(Detour::Puzzle(None)),
            ("puzzle" | "puzzles" | "习题", _) => fold(rest)
                .parse()
                .map_or(Typed::Unreadable, |number| Typed::Detour(Detour::Puzzle(Some(number)))),
            ("board" | "棋盘", "") => Typed::Board,
            ("numbers" | "手数", "") => Typed::Numbers,
            ("links" | "链接", "") => Typed::Links,
            ("delete" | "删除", _) if let Some(number) = Typed::stored_study(rest) => {
                Typed::Detour(Detour::Delete(number))
            }
            ("quit" | "q" | "exit" | "退出", "") => Typed::Quit,
            ("save" | "保存" | "load" | "打开", "") => Typed::MissingFile,
            ("save" | "保存", _) if last == "--force" => Typed::Save(typed_path(file), Overwrite::Allowed),
            ("save" | "保存", _) => Typed::Save(typed_path(rest), Overwrite::Never),
            ("load" | "打开", _) => Typed::Detour(Detour::Load(numbered_file.0, numbered_file.1)),
            ("study" | "研究", _) => {
                Typed::Detour(Detour::Study((!rest.is_empty()).then_some(numbered_file)))
            }
            ("paste" | "粘贴", _) => Typed::Detour(Detour::Paste(rest.to_owned())),
            _ if is_link(line) || is_tag(line) => Typed::Detour(Detour::Paste(line.to_owned())),
            ("history" | "历史", "") => Typed::Detour(Detour::History(None)),
            ("history" | "历史", _) => fold(rest)
                .parse()
                .map_or(Typed::Unreadable, |number| Typed::Detour(Detour::History(Some(number)))),
            _ => match (point(&fold(line)), parse_moves(line)) {
                (Some(point), _) => Typed::Table(Command::Play { point }),
                (None, Ok(points)) if points.len() > 1 => Typed::Points(points.to_vec()),
                _ => Typed::Unreadable,
            },
        }
    }
}

/// Whether `line` is like `[Event "?"]`, with which PlayOK's text begins.
fn is_tag(line: &str) -> bool {
    line.starts_with('[') && line.contains(" \"") && line.ends_with("\"]")
}

/// `c2`, or the row and then the column. A number that no board has gives a point off the board.
pub(crate) fn point(text: &str) -> Option<Point> {
    let bare = text.trim_start_matches(['(', '[']).trim_end_matches([')', ']', '.']).trim();
    let number = |text: &str| match text.strip_prefix('-') {
        Some(digits) => parse_number(digits).ok().map(|_| 0),
        None => parse_number(text).ok(),
    };
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let letter = bare.bytes().next().filter(u8::is_ascii_lowercase);
    let fields: Vec<&str> =
        bare[usize::from(letter.is_some())..].split(is_separator).filter(|field| !field.is_empty()).collect();
    match (letter, fields.as_slice()) {
        (Some(letter), [row]) if !row.starts_with('-') => Some(Point::new(letter - b'a' + 1, number(row)?)),
        (None, [row, column]) => Some(Point::new(number(column)?, number(row)?)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(column: u8, row: u8) -> Typed {
        Typed::Table(Command::Play { point: Point::new(column, row) })
    }

    #[test]
    fn every_way_to_write_a_point_gives_the_same_point() {
        for line in [
            "2 3",
            "2,3",
            "(2, 3)",
            "c2",
            "C2",
            " 2\t3\r\n",
            "c 2",
            "2;3",
            "\u{feff}2 3",
            "２，３",
            "ｃ２",
            "Ｃ２",
            "２\u{3000}３",
            "2、3",
            "（２，３）",
        ] {
            assert_eq!(Typed::read(line), play(3, 2), "{line:?}");
        }
    }

    #[test]
    fn wild_numbers_are_off_the_board_and_the_rest_is_unreadable() {
        assert_eq!(Typed::read("-1 2"), play(2, 0));
        assert_eq!(Typed::read("99999999999999999999 1"), play(1, 255));
        for line in ["1 2 3", "c", "cc2", "2c", "undo 2", "八", "1.5 2"] {
            assert_eq!(Typed::read(line), Typed::Unreadable, "{line:?}");
        }
    }

    #[test]
    fn an_opening_takes_a_number_alone_and_several_points() {
        assert_eq!(["3", "３", "3打", "TEN"].map(Typed::read), [3, 3, 3, 10].map(Typed::Count));
        for line in ["c2 d3", "C2,D3", "c2d3", "c2、d3"] {
            assert_eq!(
                Typed::read(line),
                Typed::Points(vec![Point::new(3, 2), Point::new(4, 3)]),
                "{line:?}"
            );
        }
    }

    #[test]
    fn commands_fold_but_file_names_do_not() {
        assert_eq!(Typed::read("ＵＮＤＯ"), Typed::read("悔棋"));
        assert_eq!(
            Typed::read("Save \"My Game（１）.sgf\" --force"),
            Typed::Save("My Game（１）.sgf".into(), Overwrite::Allowed)
        );
        assert_eq!(
            Typed::read("load round 2.sgf 3"),
            Typed::Detour(Detour::Load("round 2.sgf".into(), Some(3)))
        );
    }
}
