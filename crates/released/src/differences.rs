//! Every way in which today's answers are meant to differ from the release's. A *place* is the path of a value, in
//! which `[]` stands for any entry of a list. For a command line it begins with the subcommand.

use std::path::Path;

use regex::Regex;
use serde_json::Value;

/// These lists may gain entries at their ends.
pub const GROWING_MENUS: [&str; 2] = [".rules", ".openings"];

/// A place, the release's words there, and today's.
const REWORDED: &[(&str, &str, &str)] = &[
    (".error", "棋盘每边必须在 3 到 26 之间", "“大小”：棋盘每边必须在 3 到 26 之间"),
    (
        ".games[].summary",
        "                 renju       unfinished 2 moves   ? - ?",
        "                 renju       unfinished 2 moves   First player - Second player",
    ),
    (
        ".games[].summary",
        "2026-12-26 16:47 gomoku      X won      9 moves   human - human",
        "2026-12-26 16:47 gomoku      X won      9 moves   First player - Second player",
    ),
    (
        ".message",
        "this host speaks version 1 of the protocol",
        "this host speaks version 1 of the protocol, and a client must understand the table's rule and opening",
    ),
    (
        ".notes[]",
        "a.txt: the choices of the Swap2 opening are not kept",
        "a.txt: the opening's choices are not kept",
    ),
    (
        ".notes[]",
        "a.txt: the rules (15x15, 5 in a row, standard) are not kept; give them as options when reading it",
        "a.txt: the rules (15x15, 5 in a row, standard) are not kept; choose them when you open the file",
    ),
    (".view.message", "e5 是 X 的禁手：三三（c5-e5, e3-e5）。", "e5 是黑的禁手：三三（c5-e5, e3-e5）。"),
    (
        ".view.picture.forbidden[].reason",
        "e5 是 X 的禁手：三三（c5-e5, e3-e5）。",
        "e5 是黑的禁手：三三（c5-e5, e3-e5）。",
    ),
    (".view.picture.result", "O wins after 6 moves.", "The computer wins after 6 moves."),
    (".view.picture.rules", "3x3, 3 in a row, freestyle", "tic-tac-toe, 3x3, 3 in a row"),
    (".view.status", "O wins after 6 moves.", "The computer wins after 6 moves."),
    (".view.status", "X to move (human)", "Your move (X)"),
    (".view.status", "轮到 X（玩家）", "轮到黑（先手方）"),
    (
        ".words.fault-seat-taken",
        "this invitation has been used; ask for the spectators' link",
        "this link has been used, or is too old. If the seat is yours, open the game where you played it, such as in \
         your chat app, and choose “Carry on in another browser”. To watch, ask for the spectators' link",
    ),
    (
        ".words.fault-too-many-tables",
        "too many tables are open; try again later",
        "too many tables are open; finish or close one of yours on the home page, or try again later",
    ),
    (
        ".words.fault-version",
        "the host runs a version of inarow with another protocol",
        "the host runs another version of inarow, whose protocol or game this one does not know",
    ),
    (".words.key-replay", "replay", "study"),
    (".words.menu-resume", "Resume the last unfinished game", "Resume a game"),
    (".words.web-away", "not connected", "away"),
    (".words.web-file", "Game file", "Game file (.sgf, .lib, .psq, .rif, .xml, .json, .txt and others)"),
    (".words.web-history", "History", "All stored games"),
    (".words.web-spectators", "Link for spectators", "This table's address, for spectators"),
];

const TOKEN: &str = "^[0-9a-f]{32}$";
const LINK: &str = r"^http://127\.0\.0\.1:\d+/#[0-9a-f]{32}$";
const MOMENT: &str = r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(Z|[+-]\d\d:\d\d)$";
/// The clocks of a table run while a test talks to it. They start at an hour.
const CLOCK_SLACK_MS: u64 = 60_000;

/// What today's programs give at `place`, where the release gave `released`.
pub fn intended(place: &str, released: &Value) -> Value {
    // Version 1 of the native format is read, and no longer written.
    if place.ends_with(".record.version") {
        return 2.into();
    }
    let reworded = REWORDED.iter().find(|&&(at, then, _)| at == place && released == then);
    reworded.map_or_else(|| released.clone(), |&(_, _, today)| today.into())
}

/// Whether the value at `place` differs by run or by system, and `today` is like the release's.
pub fn is_alike(place: &str, released: &Value, today: &Value) -> bool {
    let both_match = |pattern| {
        let pattern = Regex::new(pattern).expect("a valid pattern");
        [released, today].iter().all(|value| value.as_str().is_some_and(|text| pattern.is_match(text)))
    };
    match place {
        ".token" => both_match(TOKEN),
        ".links.invitation" | ".links.spectators" => both_match(LINK),
        ".table.record.date" => both_match(MOMENT),
        ".table.record.clock.x_ms" | ".table.record.clock.o_ms" => {
            let times = released.as_u64().zip(today.as_u64());
            times.is_some_and(|(released, today)| released.abs_diff(today) < CLOCK_SLACK_MS)
        }
        // The solver's threads race.
        ".solve[].nodes" => today.as_u64().is_some_and(|nodes| nodes > 0),
        ".solve[].seconds" => today.as_f64().is_some_and(|seconds| seconds >= 0.0),
        // Windows has another separator.
        ".history[].file" => released.as_str().map(Path::new) == today.as_str().map(Path::new),
        _ => false,
    }
}
