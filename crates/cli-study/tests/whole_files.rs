//! Showing and converting whole files, and what is said before anything is lost.

use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

const INPUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../records/tests/data/inputs");

struct Folder(TempDir);

impl Folder {
    fn with(names: &[&str]) -> Folder {
        let folder = tempfile::tempdir().unwrap();
        for name in names {
            fs::copy(format!("{INPUTS}/{name}"), folder.path().join(name)).unwrap();
        }
        Folder(folder)
    }

    /// The status, and stdout followed by stderr.
    fn run(&self, args: &str) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cli-study"));
        let output = command.args(args.split(' ')).current_dir(&self.0).env("LC_ALL", "C").output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    #[track_caller]
    fn expect(&self, args: &str, status: i32, parts: &[&str]) {
        let (actual, said) = self.run(args);
        assert!(actual == status && parts.iter().all(|part| said.contains(part)), "{actual}: {said}");
    }

    fn facts(&self, args: &str) -> Value {
        serde_json::from_str(self.run(&format!("show --json {args}")).1.lines().next().unwrap()).unwrap()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_tree_is_counted_whole_in_every_format_that_holds_it() {
    let folder = Folder::with(&["annotated.sgf"]);
    for name in ["a.sgf", "a.json", "a.lib"] {
        folder.expect(&format!("convert annotated.sgf {name} --index 1"), 0, &[]);
        let facts = folder.facts(name);
        assert_eq!(["nodes", "comments", "variations"].map(|key| facts[key].as_u64().unwrap()), [3, 2, 1]);
    }
    folder.expect("show a.lib", 0, &["Variations: 1", "  1. h8: my note\n  2. h9: best\n"]);
    folder.expect("show a.lib --lang zh", 0, &["变化图：1 个", "注释："]);
}

#[test]
fn comments_stay_text_and_bad_lines_are_flagged() {
    let folder = Folder::with(&[]);
    fs::write(folder.0.path().join("a.sgf"), "(;B[hh](;W[hh])(;W[ig]C[a\x1b[2J\nb];W[aa]))").unwrap();
    let flags = [
        "move 2, which breaks the rules",
        "  h8 h8: h8 is already occupied",
        "  h8 i9 a15: O moves out of turn",
    ];
    folder.expect("show a.sgf", 0, &flags);
    folder.expect("show a.sgf", 0, &["  (h8 i9): a\u{fffd}[2J\n      b\n"]);
}

#[test]
fn replacing_a_file_that_holds_more_is_said_first() {
    let folder = Folder::with(&["annotated.sgf"]);
    let (before, parts) =
        (folder.read("annotated.sgf"), "other games, variations, comments, labels and marks");
    folder.expect("convert --moves h8 annotated.sgf", 1, &["would lose", parts, "--force"]);
    assert_eq!(folder.read("annotated.sgf"), before);
    assert!(!folder.run("convert annotated.sgf annotated.sgf --force").1.contains("lost"));
    folder.expect("convert --moves h8 annotated.sgf --force", 0, &["has lost", parts]);
}

#[test]
fn garbled_text_is_never_written_over_good_text() {
    let folder = Folder::with(&["gbk-names.sgf"]);
    let before = folder.read("gbk-names.sgf");
    folder.expect("convert gbk-names.sgf good.sgf --encoding GB2312", 0, &[]);
    for target in ["gbk-names.sgf", "good.sgf"] {
        folder.expect(&format!("convert gbk-names.sgf {target} --force"), 1, &["not replaced", "--encoding"]);
    }
    assert_eq!(folder.read("gbk-names.sgf"), before);
    assert_eq!(folder.facts("good.sgf")["x"], "林伟");
    for _ in 0..2 {
        folder.expect("convert gbk-names.sgf new.sgf --force", 0, &["not kept whole"]);
    }
    folder.expect("show good.sgf --encoding klingon", 2, &["--encoding cannot be"]);
}

#[test]
fn a_library_is_written_in_the_encoding_that_is_named() {
    let folder = Folder::with(&[]);
    fs::write(folder.0.path().join("a.sgf"), "(;B[hh]C[寒星])").unwrap();
    folder.expect("convert a.sgf utf8.lib", 0, &["--output-encoding"]);
    folder.expect("convert a.sgf gbk.lib --output-encoding gbk", 0, &[]);
    folder.expect("convert gbk.lib copy.lib --encoding gbk", 0, &[]);
    assert_eq!(folder.read("copy.lib"), folder.read("gbk.lib"));
    folder.expect("show gbk.lib --encoding gbk", 0, &["寒星"]);
    folder.expect("show gbk.lib", 0, &["not valid UTF-8", "--encoding", "Moves: h8"]);
}

#[test]
fn what_is_no_game_gets_a_plain_message() {
    let folder = Folder::with(&["foreign.json", "empty.json", "go.sgf"]);
    fs::write(folder.0.path().join("a.json"), r#"{"version": 1, "rules": {"width": 15}, "moves": 7}"#)
        .unwrap();
    folder.expect("show foreign.json", 1, &["not a game file", "SGF", ".lib", ".psq"]);
    folder.expect("show empty.json", 1, &["is empty"]);
    folder.expect("show go.sgf", 1, &["game of Go", "--rule"]);
    assert_eq!(
        folder.run("show a.json"),
        (1, "a.json: line 1: the file is damaged, or has been edited wrongly\n".to_owned())
    );
    folder.expect("convert --moves 1)h8_i9 a.txt", 0, &[]);
    assert_eq!(folder.read("a.txt"), b"h8i9\n");
    folder.expect("convert --moves= b.txt", 1, &["without moves"]);
}
