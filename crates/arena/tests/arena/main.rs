//! The program, on short matches limited by nodes.

mod openings_and_clocks;
mod release;
mod tournaments;
mod training;

use std::{fs, path::Path};

use assert_cmd::Command;
use tempfile::TempDir;

/// The status, stdout and stderr.
fn arena(folder: impl AsRef<Path>, args: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_arena"))
        .args(args.split(' '))
        .current_dir(&folder)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn succeed(folder: impl AsRef<Path>, args: &str) -> String {
    let (status, out, err) = arena(folder, args);
    assert_eq!(status, 0, "{args}: {err}");
    out
}

/// A report without its move times, which vary.
fn scores(report: &str) -> Vec<&str> {
    report.lines().filter(|line| !line.contains("move time")).collect()
}

fn records_in(path: &Path) -> Vec<records::Record> {
    records::read_file(path, Default::default()).unwrap().into_iter().map(Result::unwrap).collect()
}

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("openings.txt"), "h7e7k5\nj2h4g7h6\n0,0, 1,-1, 3,3\n").unwrap();
    folder
}

/// Plays `games`, cuts the file's last line short, and finishes. Returns the report and the file's number of lines.
fn resume_after_a_kill(folder: &TempDir, call: &str, games: usize) -> (String, usize) {
    succeed(folder, &format!("{call} --games {games} --out killed.jsonl"));
    let killed = folder.path().join("killed.jsonl");
    let text = fs::read_to_string(&killed).unwrap();
    fs::write(&killed, &text[..text.len() - 30]).unwrap();
    let report = succeed(folder, &format!("{call} --out killed.jsonl"));
    (report, fs::read_to_string(&killed).unwrap().lines().count())
}

const MATCH: &str = "match minimax minimax:3 --nodes 40,- --memory 1 --openings openings.txt";

#[test]
fn a_match_gives_the_same_result_in_parallel_resumed_or_in_shards() {
    let folder = folder();
    let whole = succeed(&folder, MATCH);
    assert!(whole.contains("6 games") && whole.contains("95% interval"), "{whole}");
    assert_eq!(scores(&succeed(&folder, &format!("{MATCH} --jobs 2"))), scores(&whole));

    let (resumed, lines) = resume_after_a_kill(&folder, MATCH, 4);
    assert_eq!(scores(&resumed), scores(&whole));
    assert_eq!(lines, 7);

    assert!(succeed(&folder, &format!("{MATCH} --shard 1/2 --out 1.jsonl")).contains("4 games"));
    succeed(&folder, &format!("{MATCH} --shard 2/2 --out 2.jsonl"));
    assert_eq!(scores(&succeed(&folder, "report 2.jsonl 1.jsonl 2.jsonl --sgf all.sgf")), scores(&whole));
    let games = records_in(&folder.path().join("all.sgf"));
    assert_eq!(
        games.iter().map(|game| game.game.moves()[0].to_string()).collect::<Vec<_>>(),
        ["h7", "h7", "j2", "j2", "h8", "h8"]
    );
    assert_eq!(
        [0, 1].map(|game| games[game].players[0].label()),
        [Some("minimax, 40 nodes, 1 MiB"), Some("minimax:3, 1 MiB")]
    );
}

#[test]
fn the_sequential_test_stops_a_one_sided_match() {
    let out =
        succeed(folder(), "match random minimax:4 --openings openings.txt --games 1000 --sprt -100,100");
    assert!(out.contains("H0 accepted") && out.contains("0 won, 0 drawn, 12 lost"), "{out}");
}

#[test]
fn wrong_calls_are_refused_and_leave_files_alone() {
    let folder = folder();
    succeed(&folder, &format!("{MATCH} --games 2 --out results.jsonl"));
    for (args, status, message) in [
        ("match random win-block --out results.jsonl", 1, "another match"),
        ("match random win-block --out openings.txt", 1, "openings.txt: line 1"),
        ("match random win-block --sgf openings.txt", 2, "add --force"),
        ("match random win-block --size 9 --openings openings.txt", 1, "line 1: move 3: k5 is off the board"),
        ("match random random --opening swap3", 2, "use free, swap2"),
        ("match random random --opening rif --size 14", 2, "a board with a centre"),
        ("match random random --opening swap --openings openings.txt", 2, "takes no --openings"),
        ("match random random --opening free --random-opening", 2, "needs an --opening rule"),
        ("match random random --clock 5m+", 2, "such as 5m+3s"),
        ("match random random --time 18446744073709551615s1000ms", 2, "too large"),
        ("wins --time 18446744073709551615s1000ms", 2, "too large"),
        ("tournament random", 2, "at least two players"),
        ("tournament random random random --nodes 1,2", 2, "one for each of the 3 players"),
        ("tournament random random --out results.jsonl", 1, "other pairings"),
        ("match human random", 2, "no seat for a human"),
        ("match minimax random --nodes 10,000", 2, "thousands"),
        ("match minimax random --set nothing=1", 2, "aspiration"),
        ("match minimax pbrain:missing", 1, "cannot start"),
    ] {
        let (actual, _, err) = arena(&folder, args);
        assert!(actual == status && err.contains(message), "{args}: {actual} {err}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("openings.txt")).unwrap().lines().count(), 3);
}

#[cfg(unix)]
#[test]
fn games_lost_by_a_fault_are_counted_apart() {
    let out = succeed(folder(), "match random pbrain:false");
    assert!(out.contains("fault: 0\nB:") && out.contains("fault: 2\nScore of A: 2 won"), "{out}");
}

#[test]
fn generated_openings_are_distinct_and_playable() {
    let folder = folder();
    let openings = succeed(&folder, "openings --size 11 --k 6 --rule caro --count 8 --nodes 600");
    assert_eq!(openings.lines().collect::<std::collections::BTreeSet<_>>().len(), 8);
    fs::write(folder.path().join("made.txt"), openings).unwrap();
    assert!(
        succeed(&folder, "match random random --size 11 --k 6 --rule caro --openings made.txt")
            .contains("16 games")
    );
}

#[test]
fn the_bench_total_repeats() {
    let total =
        |depth| succeed(folder(), &format!("bench --depth {depth}")).lines().next().unwrap().to_owned();
    assert_eq!(total(7), total(7));
    assert_ne!(total(7), total(6));
}

#[test]
fn an_opening_with_a_forced_result_is_named() {
    let folder = folder();
    fs::write(folder.path().join("level.txt"), "h7e7k5\nh8a1i8a3j8a5\n").unwrap();
    let (status, out, err) = arena(&folder, "wins --nodes 50 --level level.txt");
    assert!(out.contains("1 forced results reported in 2 level openings"), "{out}");
    assert_eq!(status, 1);
    assert!(err.ends_with("not level: h8a1i8a3j8a5\n"), "{err}");
}

#[test]
fn puzzles_are_mined_alike_on_any_number_of_threads_and_never_twice() {
    let folder = folder();
    succeed(&folder, "selfplay --games 6 --nodes 500 --careless 10 --out games.jsonl");
    let mined = succeed(&folder, "puzzles games.jsonl --nodes 5000");
    assert!(
        mined.lines().count() >= 2 && mined.lines().all(|line| line.starts_with("freestyle\t")),
        "{mined}"
    );
    assert_eq!(succeed(&folder, "puzzles games.jsonl --nodes 5000 --jobs 2"), mined);

    // Twelve games on, the same length is looked for, so the mirrored game gives the mirrored puzzle.
    let game = fs::read_to_string(folder.path().join("games.jsonl")).unwrap();
    let won = game.lines().filter(|line| !line.contains("\"winner\":null")).cycle().take(12);
    let games: Vec<serde_json::Value> = won.map(|line| serde_json::from_str(line).unwrap()).collect();
    let mirrored = games.iter().cloned().map(|mut game| {
        let flip = |letter: char| {
            if letter.is_ascii_lowercase() { (b'a' + (b'o' - letter as u8)) as char } else { letter }
        };
        game["moves"] = String::from_iter(game["moves"].as_str().unwrap().chars().map(flip)).into();
        game
    });
    let lines =
        |games: Vec<serde_json::Value>| String::from_iter(games.iter().map(|game| format!("{game}\n")));
    fs::write(folder.path().join("a.jsonl"), lines(games.clone())).unwrap();
    fs::write(folder.path().join("b.jsonl"), lines(mirrored.collect())).unwrap();
    let count = |files: &str| succeed(&folder, &format!("puzzles {files} --nodes 5000")).lines().count();
    assert!(count("a.jsonl b.jsonl") < count("a.jsonl") + count("b.jsonl"));
}

#[test]
fn a_novice_wins_about_half_at_easy_and_a_careless_player_fewer() {
    for game in ["tictactoe", "gomoku9", "gomoku"] {
        let [novice, careless] = ["", " --careless"].map(|option| {
            let table = succeed(folder(), &format!("novice --game {game} --up-to 2 --games 100{option}"));
            let row = table.lines().last().unwrap().split_whitespace();
            row.map(|number| number.parse().unwrap()).collect::<Vec<u32>>()
        });
        assert!(novice[0] == 2 && (35..=65).contains(&novice[1]), "{game}: {novice:?}");
        assert!(careless[3] + careless[6] > careless[1] + careless[4], "{game}: {careless:?}");
    }
}
