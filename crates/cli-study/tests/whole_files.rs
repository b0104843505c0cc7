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
        folder.expect("convert gbk-names.sgf new.sgf --force", 0, &["were not decoded are not kept"]);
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

#[test]
fn a_review_is_written_into_the_game_and_leaves_the_others_beside_it() {
    let folder = Folder::with(&[]);
    let games = "(;SZ[3]RU[0]RE[B+R];B[aa];W[cc]C[mine])(;SZ[3]RU[0];B[bb])";
    fs::write(folder.0.path().join("a.sgf"), games).unwrap();
    folder.expect("review a.sgf --index 1 --out a.sgf", 1, &["add --force"]);
    folder.expect("review a.sgf --index 1 --out a.doc", 2, &["must end in"]);
    assert_eq!(folder.read("a.sgf"), games.as_bytes());
    folder.expect("review a.sgf --index 1 --out a.sgf --force", 0, &["O lost the game at move 2"]);
    folder.expect(
        "show a.sgf",
        0,
        &["Game 2 of 2", "2. c1: mine\n      c1 lets X", "(a3 b2): Better than c1."],
    );
    let facts = folder.facts("a.sgf");
    assert_eq!((&facts["moves"], &facts["variations"]), (&serde_json::json!(["a3", "c1"]), &2.into()));
}

#[test]
fn the_explorer_reads_folders_skips_what_is_damaged_and_says_what_it_left_out() {
    let folder = Folder::with(&[]);
    fs::create_dir_all(folder.0.path().join("club/old")).unwrap();
    for (name, content) in [
        (
            "club/a.SGF",
            "(;RU[renju]RE[B+R];B[hh];W[hg];B[ig])(;RU[renju]RE[0];B[hh];W[gh];B[gg])(;RU[renju];B[hh];W[hh])",
        ),
        ("club/freestyle.sgf", "(;RU[0]RE[W+R];B[hh];W[hg];B[aa])(;SZ[9];B[ee])"),
        ("club/old/no-rule.sgf", "(;RE[W+R];B[hh];W[hi];B[hj])"),
        ("club/old/b.txt", "H8, H9, H10\r\n"),
        ("club/damaged.json", "{\"version\": 1, \"rules\": {\"width\""),
        ("club/notes.md", "Not a game"),
    ] {
        fs::write(folder.0.path().join(name), content).unwrap();
    }
    let (status, said) = folder.run("explore club --game renju --moves h8i8 --json");
    let expected = serde_json::json!({"games": 4, "x": 1, "o": 1, "draws": 1, "left_out": 2, "next": [
        {"move": "i7", "games": 2, "x": 1, "o": 0, "draws": 1},
        {"move": "j8", "games": 2, "x": 0, "o": 1, "draws": 0},
    ]});
    assert_eq!((status, serde_json::from_str::<Value>(said.lines().next().unwrap()).unwrap()), (0, expected));
    for part in ["damaged.json: line 1", "a.SGF: game 3: move 2: h8 is already", "counted as renju: 1"] {
        assert!(said.contains(part) && !said.contains("notes.md"), "{said}");
    }
    folder.expect(
        "explore club --moves h8",
        0,
        &["3 games reach", "another board or rule: 4", "h9       3     0     2     0"],
    );
    folder.expect("explore club/a.SGF", 0, &["No game reaches", "Choose the board"]);
    folder.expect("explore club missing", 1, &["missing: no such file"]);
}

#[test]
fn the_files_of_convert_may_stand_anywhere_among_its_options() {
    let folder = Folder::with(&["annotated.sgf"]);
    folder.expect("convert annotated.sgf --index 1 one.sgf", 0, &[]);
    assert_eq!(folder.facts("one.sgf")["x"], "Li");
    for args in ["one.sgf --moves k4 out.sgf", "one.sgf --force one.sgf out.sgf"] {
        folder.expect(&format!("convert {args}"), 2, &[]);
    }
    assert!(!folder.0.path().join("out.sgf").exists());
}

#[test]
fn one_game_that_is_written_over_its_collection_leaves_the_others() {
    let folder = Folder::with(&["annotated.sgf"]);
    let before = String::from_utf8(folder.read("annotated.sgf")).unwrap();
    let first = before.lines().next().unwrap();
    for command in
        ["convert annotated.sgf annotated.sgf --rule caro", "review annotated.sgf --out annotated.sgf"]
    {
        folder.expect(&format!("{command} --index 2 --force"), 0, &[]);
        let after = String::from_utf8(folder.read("annotated.sgf")).unwrap();
        assert!(after.strip_prefix(first).unwrap().contains("RU[caro]"), "{after}");
    }
}

#[test]
fn a_renju_game_keeps_its_winner_through_a_library_and_another_rule_is_told() {
    let folder = Folder::with(&[]);
    let overline = "(;RU[renju];B[aa];W[ao];B[ba];W[co];B[ca];W[eo];B[ea];W[go];B[fa];W[io];B[da])";
    fs::write(folder.0.path().join("a.sgf"), overline).unwrap();
    assert_eq!(folder.run("convert a.sgf a.lib"), (0, String::new()));
    folder.expect("convert a.lib b.sgf", 0, &["renju is assumed"]);
    for name in ["a.lib", "b.sgf"] {
        assert_eq!([&folder.facts(name)["result"], &folder.facts(name)["reason"]], ["o", "foul"]);
    }
    folder.expect("explore a.lib --json", 0, &["\"games\":0", "\"left_out\":1"]);
    folder.expect("explore a.lib --json --game renju", 0, &["\"x\":0,\"o\":1"]);
    folder.expect("explore a.lib --json --rule freestyle", 0, &["\"x\":1,\"o\":0"]);
    folder.expect("convert --moves h8 --rule standard c.lib", 0, &["standard) are not kept"]);
}
