//! `pbrain-inarow`, spoken to as both versions of Yixin-Board speak.

mod analysis;
mod openings;
mod waiting;

use std::io::Cursor;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Version {
    Old,
    New,
}

const BOTH: [Version; 2] = [Version::Old, Version::New];

/// Black has an open three on row 7, and white is to move.
const OPEN_THREE: &str = "7,6 0,0 7,7 0,14 7,8";
/// Black, to move, wins on 7,4 or 7,9.
const OPEN_FOUR: &str = "7,5 0,0 7,6 0,14 7,7 14,0 7,8 14,14";
const QUIET: &str = "7,7 6,8 9,9";

impl Version {
    /// What it sends at launch, for a level that is limited only by `nodes`.
    fn launch(self, nodes: Option<u32>) -> String {
        let (detail, unit) = if self == Version::Old { (1, 1_000) } else { (3, 1) };
        let nodes = nodes.map_or(-1, |nodes| i64::from(nodes / unit));
        format!(
            "info show_detail {detail}|yxshowinfo|{}|INFO max_node {nodes}|INFO timeout_match 100000000|\
             INFO time_left 100000000|INFO timeout_turn 2000000|INFO max_depth 225|INFO time_increment 0|\
             INFO caution_factor 1|INFO thread_num 1|INFO hash_size 4096|INFO pondering 0|INFO vcthread 0|\
             INFO rule 0",
            self.start()
        )
    }

    fn start(self) -> &'static str {
        if self == Version::Old { "start 15 15" } else { "start 15" }
    }

    /// Sets the position after `moves` silently.
    fn position(self, moves: &str) -> String {
        let count = moves.split_whitespace().count();
        let stone = |(index, point)| format!("{point},{}|", 1 + (count - index) % 2);
        let stones: String = moves.split_whitespace().enumerate().map(stone).collect();
        format!("{}|yxboard|{stones}done", self.start())
    }

    /// The replies to `script` after launch, `OK` aside. `|` stands for a line's end.
    fn run(self, nodes: u32, script: &str) -> Replies {
        let replies = serve(&format!("{}|{script}", self.launch(Some(nodes))));
        let is_known = |line: &&String| self == Version::New || !line.starts_with("INFO");
        assert_eq!(replies.0.iter().find(|line| !is_known(line)), None, "it would be taken for a move");
        Replies(replies.0.into_iter().skip(2).filter(|line| line != "OK").collect())
    }

    fn ask(self, nodes: u32, moves: &str, commands: &str) -> Replies {
        self.run(nodes, &format!("{}|{commands}", self.position(moves)))
    }
}

fn list(command: &str, points: &str) -> String {
    format!("{command}|{}|done", points.replace(' ', "|"))
}

fn serve(script: &str) -> Replies {
    let mut output = Vec::new();
    pbrain::serve(Cursor::new(script.replace('|', "\n")), &mut output).unwrap();
    Replies(String::from_utf8(output).unwrap().lines().map(String::from).collect())
}

#[derive(Debug)]
struct Replies(Vec<String>);

fn is_move_line(line: &str) -> bool {
    !line.starts_with(char::is_alphabetic)
}

impl Replies {
    /// The rest of each line that begins with `start`.
    fn after(&self, start: &str) -> Vec<&str> {
        self.0.iter().filter_map(|line| line.strip_prefix(start)).collect()
    }

    /// The same, for the last `count` of them, since a slow search reports more often.
    fn last(&self, count: usize, start: &str) -> Vec<&str> {
        let all = self.after(start);
        all[all.len() - count..].to_vec()
    }

    fn moves(&self) -> Vec<&str> {
        self.0.iter().map(String::as_str).filter(|line| is_move_line(line)).collect()
    }

    fn only_move(&self) -> &str {
        assert_eq!(self.moves(), [self.0.last().unwrap()], "{self:?}");
        self.moves()[0]
    }

    /// The number that follows `word` in the last line of the log.
    fn logged(&self, word: &str) -> i64 {
        let words = self.last(1, "MESSAGE depth")[0].split(' ');
        words.skip_while(|&earlier| earlier != word).nth(1).unwrap().parse().unwrap()
    }
}

#[test]
fn the_launch_is_answered_with_the_engines_limits() {
    for version in BOTH {
        let replies = serve(&version.launch(None));
        assert!(replies.after("MESSAGE INFO MAX_THREAD_NUM ")[0].parse::<u32>().unwrap() >= 1);
        assert_eq!(replies.0[1..], ["MESSAGE INFO MAX_HASH_SIZE 24", "OK"]);
    }
}

#[test]
fn each_version_counts_nodes_its_own_way_and_start_keeps_the_limit() {
    for version in BOTH {
        assert_eq!(version.ask(3_000, QUIET, "yxnbest 1").logged("nodes"), 3_000);
    }
}

#[test]
fn the_hash_table_lasts_over_start_until_it_is_cleared() {
    for version in BOTH {
        let commands = format!("yxnbest 1|{}|yxshowhashusage|yxhashclear|yxshowhashusage", version.start());
        let replies = version.ask(20_000, QUIET, &commands);
        let usage = replies.after("MESSAGE hash ");
        assert!(!usage[0].starts_with("0%"), "{usage:?}");
        assert_eq!(usage[1], "0% full: 0 of 4096 KiB");
    }
}

#[test]
fn forbidden_points_are_told_under_every_rule() {
    let position = Version::Old.position("5,8 0,0 6,8 0,2 7,9 0,4 7,10 0,6");
    for (rule, reply) in [(0, "FORBID ."), (1, "FORBID ."), (2, "FORBID 0708.")] {
        assert_eq!(Version::Old.run(1_000, &format!("INFO rule {rule}|{position}|yxshowforbid")).0, [reply]);
    }
}

#[test]
fn database_commands_are_swallowed_with_what_belongs_to_them() {
    for command in [
        "yxquerydatabaseall|7,7|8,8|done",
        "yxquerydatabaseallt|done",
        "yxdeletedatabaseall wlinstep 30|7,7|done",
        "yxeditlabeldatabase 7,8 a|7,7|done",
        "yxsetbestmovedatabase|7,7|done",
        r#"yxedittextdatabase "on the empty board"done"#,
        r#"yxedittextdatabase "a \"quote\"|done|end|and a \\"7,7|8,8|done"#,
        &format!(r#"yxedittextdatabase "{}"7,7|done"#, "long ".repeat(900)),
        "yxsetdatabase|begin",
        r"yxhashdump|C:\my files\hash",
        "yxdbtotxtall|out.csv",
        "yxforbid add 7 7 0|yxdraw|yxresign|yxdbcheck|yxdbfix|yxsavedatabase",
        "info usedatabase 1|info nbestsym 0|info start_depth 5",
    ] {
        let replies = Version::New.run(1_000, &format!("{command}|yxshowforbid"));
        assert_eq!(replies.0, ["FORBID ."], "{command:.60}");
    }
}
