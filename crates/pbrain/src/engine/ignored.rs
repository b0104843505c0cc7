//! Yixin-Board's commands for what this engine lacks, above all a database. They get no reply.

use std::io::BufRead;

use crate::wire;

/// The beginnings of the commands that a list of points follows.
const WITH_LIST: [&str; 5] =
    ["YXQUERYDATABASE", "YXDELETEDATABASE", "YXEDIT", "YXSETBESTMOVEDATABASE", "YXCLEARBESTMOVEDATABASE"];
const WITH_PATH: [&str; 10] = [
    "YXSETDATABASE",
    "YXHASHDUMP",
    "YXHASHLOAD",
    "YXDBTOPOS",
    "YXDBTOTXT",
    "YXDBTOTXTALL",
    "YXTXTTODB",
    "YXLIBTODB",
    "YXDBMERGE",
    "YXDBSPLIT",
];
const ALONE: [&str; 7] =
    ["YXFORBID", "YXDRAW", "YXRESIGN", "YXDBCHECK", "YXDBFIX", "YXSAVEDATABASE", "YXPRINTFEATURE"];

/// Whether `line` is such a command. If so, the lines that belong to it are taken from `input`.
pub fn swallow(line: &str, input: &mut impl BufRead) -> bool {
    let (command, rest) = wire::split_word(line);
    if WITH_LIST.iter().any(|beginning| command.starts_with(beginning)) {
        let after_comment = if command == "YXEDITTEXTDATABASE" { skip_comment(rest, input) } else { None };
        let mut list = after_comment.into_iter().chain(std::iter::from_fn(|| wire::read_line(input)));
        list.find(|line| line.eq_ignore_ascii_case("DONE"));
        true
    } else if WITH_PATH.contains(&command.as_str()) {
        wire::read_line(input);
        true
    } else {
        ALONE.contains(&command.as_str())
    }
}

/// A comment is in quotes and may run over several lines. The list begins straight after it, on the
/// same line, and that much of the list is returned.
fn skip_comment(start: &str, input: &mut impl BufRead) -> Option<String> {
    let mut line = start.strip_prefix('"')?.to_owned();
    // A line that was too long to read may have lost the closing quote.
    while line.len() < wire::MAX_LINE_BYTES / 2 {
        let unescaped = line.replace(r"\\", "").replace(r#"\""#, "");
        if let Some((_, list)) = unescaped.split_once('"') {
            return Some(list.to_owned());
        }
        line = wire::read_line(input)?;
    }
    line.rsplit_once('"').map(|(_, list)| list.to_owned())
}
