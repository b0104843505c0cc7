//! The program, through pipes.

mod club;
mod files;
mod first_hour;
mod menus;
mod openings;
#[path = "../../../study/tests/study/pasted_texts.rs"]
mod pasted_texts;
mod pasting;
#[expect(dead_code, reason = "only the browser's tests need every kind of weather")]
#[path = "../../../web/tests/web/relay.rs"]
mod relay;
mod release;
mod scenarios;
mod study_board;
mod wishes;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    time::Duration,
};

/// A user's folder, which is also where programs run.
struct Home(Box<dyn AsRef<Path>>);

struct Run {
    status: i32,
    out: String,
    err: String,
}

/// A program that is still running.
struct Live(Child, BufReader<ChildStdout>);

const HUMANS: &str = "--x human --o human";

impl Home {
    fn new() -> Home {
        Home(Box::new(tempfile::tempdir().unwrap()))
    }

    fn path(&self) -> &Path {
        (*self.0).as_ref()
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cli-text"));
        command
            .args(args.split_whitespace())
            .current_dir(self.path())
            .env("INAROW_HOME", self.path())
            .env("LC_ALL", "C");
        command
    }

    fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Run {
        finish(self.command(args), input)
    }

    fn start(&self, args: &str) -> Live {
        let mut child = self.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Live(child, output)
    }

    fn stored_games(&self) -> usize {
        let entries = fs::read_dir(self.path().join("games")).into_iter().flatten();
        entries
            .filter(|entry| {
                entry.as_ref().unwrap().path().extension().is_some_and(|extension| extension == "json")
            })
            .count()
    }
}

fn finish(command: Command, input: impl Into<Vec<u8>>) -> Run {
    let output = assert_cmd::Command::from_std(command)
        .write_stdin(input)
        .timeout(Duration::from_secs(120))
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!out.contains('\x1b') && !err.contains('\x1b'));
    Run { status: output.status.code().unwrap(), out, err }
}

impl Live {
    fn say(&mut self, line: &str) -> &mut Live {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        self
    }

    /// What follows `text` on the next line that has it.
    fn after(&mut self, text: &str) -> String {
        (&mut self.1).lines().find_map(|line| Some(line.unwrap().split_once(text)?.1.to_owned())).expect(text)
    }

    fn see(&mut self, text: &str) -> &mut Live {
        self.after(text);
        self
    }

    fn play(&mut self, point: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{point}").unwrap();
        assert!((&mut self.1).lines().any(|line| line.unwrap().contains(&format!("plays {point}"))));
    }

    fn kill(mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn a_game_with_every_kind_of_mistake() {
    let input =
        b"2 2\nb2\n4 1\nwhat\x1b[2J\xff\n\nredo\n1,1\nundo\nredo\n(1, 2)\nC1\nhint\n3 2\nnever read\n";
    let run = Home::new().run(HUMANS, input);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    insta::assert_snapshot!(run.out);
}

#[test]
fn the_menu_asks_again_and_returns_after_a_game() {
    let run = Home::new().run("--seed 1", "99\nx\n4\n1\n5\n2\n1\nresign\n0\n");
    assert_eq!(run.status, 0);
    let without_board: Vec<_> =
        run.out.lines().filter(|line| !line.contains('|') && !line.starts_with("X plays")).collect();
    insta::assert_snapshot!(without_board.join("\n"));
}

#[test]
fn chinese_comes_from_the_locale_or_the_option() {
    let home = Home::new();
    let mut command = home.command("--game renju --x human --o human --moves f8a1g8a3h6a5h7a7");
    command.env("LC_ALL", "zh_CN.UTF-8");
    insta::assert_snapshot!(finish(command, "８，８\n认输\n").out);
    assert!(home.run("--lang zh --size 3 --k 5", "").err.contains("K 必须在 2 到 3 之间"));
    assert!(home.run("--lang=zh --wrong", "").err.contains("无法识别参数"));
}

#[test]
fn the_end_of_input_exits_cleanly_everywhere() {
    for (args, input) in [("", ""), ("", "1\n"), ("", "2\n7\n9"), ("", "3\n"), ("--game gomoku", "h8")] {
        assert_eq!(Home::new().run(args, input).status, 0);
    }
}

#[test]
fn computers_play_out_repeatably_and_are_not_stored() {
    let home = Home::new();
    assert!(home.run("--x minimax --o minimax:8", "").out.ends_with("Draw after 9 moves.\n"));
    let game = |seed: &str| home.run(&format!("--size 7x6 --k 4 --x win-block --o minimax:2 {seed}"), "").out;
    assert_eq!(game("--seed 5"), game("--seed 5"));
    assert!((0..5).any(|_| game("") != game("")));
    assert_eq!(home.stored_games(), 0);
}

#[test]
fn the_grid_stays_aligned_with_wide_marks_on_the_largest_board() {
    let out = Home::new().run("--size 26 --marks 黑白 --rows down --o human --moves a1z1z26", "").out;
    let rows: Vec<_> = out.lines().filter(|line| line.contains(" . ")).collect();
    let last_cell = |row: &&str| row.replace(['黑', '白'], "#_").rfind(['.', '#']);
    assert!(
        rows.len() == 26
            && rows[0].starts_with(" 1  黑")
            && rows.iter().all(|row| last_cell(row) == Some(104)),
        "{out}"
    );
    assert!(out.contains("O (白) to move"));
}

#[test]
fn impossible_options_name_the_limit() {
    for (args, message) in [
        ("--size 3 --k 5", "K must be 2 to 3"),
        ("--game renju --k 4", "renju needs K = 5"),
        ("--size 1000", "must be 3 to 26"),
        ("--size -3", "3 to 26"),
        ("--o minimax:9", "minimax:1 to minimax:8"),
        ("--time 5", "such as 500ms"),
        ("--marks XX", "two different"),
        ("--moves h8h8", "move 2: h8 is already occupied"),
        ("--resume --size 9", "cannot be used with"),
        ("--o pbrain:x", "only five in a row"),
    ] {
        let run = Home::new().run(args, "");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(message), "{args}: {}", run.err);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Home::new().command("--x random --o random").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_resumed_game_can_redo_unless_it_has_other_players() {
    let home = Home::new();
    home.run(HUMANS, "b2\na1\nc3\nundo\nundo\n");
    let redone = home.run("--resume --plain", "redo\nredo\nundo\n").out;
    assert!(redone.contains(" 3  .  . [X]"), "{redone}");

    let other = home.run("--resume --plain --o win-block", "redo\n");
    assert!(other.out.contains("nothing to redo"), "{}{}", other.out, other.err);
}

#[test]
fn a_killed_game_resumes_with_its_rules_and_players_but_a_live_one_is_skipped() {
    let home = Home::new();
    let mut killed = home.start("--size 11x7 --rule caro --o win-block");
    killed.play("k7");
    killed.kill();
    let mut live = home.start(HUMANS);
    live.play("b2");

    let resumed = home.run("--resume", "resign\n").out;
    assert!(
        ["11x7, 5 in a row, caro", "O: computer (win-block)", "The computer wins after 2 moves"]
            .iter()
            .all(|part| resumed.contains(part)),
        "{resumed}"
    );
    assert_eq!(home.run("--resume", "").status, 1);
    live.play("a1");
    live.kill();
    assert!(home.run("--resume --plain", "").out.contains(" 1 [O] .  .\n 2  .  X  ."));
    assert_eq!(home.stored_games(), 2);
}

#[test]
fn no_save_stores_nothing_and_a_broken_folder_warns_once() {
    let home = Home::new();
    home.run("--no-save --o human", "a1\n");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    fs::write(home.path().join("games"), "").unwrap();
    let run = home.run(HUMANS, "a1\na2\nb1\nb2\nc1\n");
    assert!(run.status == 0 && run.out.contains("X wins after 5 moves."));
    assert_eq!(run.err.matches("cannot be saved").count(), 1);
}

#[test]
fn games_are_saved_loaded_and_played_on_without_changing_the_original() {
    let home = Home::new();
    let out = home.run(HUMANS, "b2\nsave My Game.SGF\na1\nsave My Game.SGF\nsave x.psq\nload nothing.sgf\nload My Game.SGF\nc3\nhistory\n").out;
    for part in [
        "Saved My Game.SGF.",
        "My Game.SGF exists",
        "only five in a row",
        "nothing.sgf: no such file",
        "O plays c3",
        "  2  20",
    ] {
        assert!(out.contains(part), "{part}: {out}");
    }
    assert!(fs::read_to_string(home.path().join("My Game.SGF")).unwrap().ends_with(";B[bb])\n"));

    fs::write(home.path().join("two.sgf"), "(;SZ[9];B[aa])(;SZ[9];B[ee])").unwrap();
    assert!(home.run("--load two.sgf", "").err.contains("holds 2 games"));
    let second = home.run("--load two.sgf --index 2 --o human", "");
    assert!(
        second.err.contains("freestyle is assumed")
            && second.out.contains("9\n 9    |")
            && second.out.contains("[X]")
    );
}

#[cfg(unix)]
#[test]
fn outside_engines_fail_safely_and_neither_outlive_us_nor_start_from_a_file() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let engine = |name: &str, on_move: &str| {
        let path = home.path().join(name);
        fs::write(&path, format!("#!/bin/sh\ntouch started\nwhile read line; do case $line in START*) echo OK;; DONE*) {on_move};; esac; done")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    };
    engine("cheat", "echo 7,7");
    engine("hang", "trap '' TERM HUP; sleep 600 > alive");
    assert!(Command::new("mkfifo").arg(home.path().join("alive")).status().unwrap().success());

    let run = home.run("--game gomoku --o pbrain:cheat", "h8\nretry\n");
    assert_eq!((run.status, run.err.matches("illegal move, h8 is already occupied").count()), (1, 2));
    fs::remove_file(home.path().join("started")).unwrap();
    assert!(home.run("--resume", "").err.contains("give --o pbrain:PATH again"));
    assert!(!home.path().join("started").exists());

    // The engine's own child holds the pipe open for as long as it lives.
    let waiting = home.start("--resume --o pbrain:hang --time 10m");
    let (pipe, (sender, steps)) = (home.path().join("alive"), std::sync::mpsc::channel());
    std::thread::spawn(move || {
        let mut alive = fs::File::open(pipe).unwrap();
        sender.send("opened").unwrap();
        std::io::copy(&mut alive, &mut std::io::sink()).unwrap();
        sender.send("closed").unwrap();
    });
    assert_eq!(steps.recv_timeout(Duration::from_secs(60)), Ok("opened"));
    waiting.kill();
    assert_eq!(steps.recv_timeout(Duration::from_secs(60)), Ok("closed"));

    fs::remove_file(home.path().join("started")).unwrap();
    assert!(home.run("", "7\n1\n").out.contains("O: computer"));
    assert!(!home.path().join("started").exists());
}

#[test]
fn analyse_review_and_hint_explain_the_game() {
    let out =
        Home::new().run(&format!("--game tictactoe {HUMANS}"), "b2\nb1\nanalyse\na1\nhint\nreview\n").out;
    for text in ["X wins by force.", "c3 (row 3, column 3) blocks X's win.", "O lost the game at move 2, b1."]
    {
        assert!(out.contains(text), "{text} in {out}");
    }
}
