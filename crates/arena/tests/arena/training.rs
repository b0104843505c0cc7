//! Self-play, tuning and calibration.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use ai::tuning::Network;

use crate::{arena, folder, succeed};

const SELFPLAY: &str = "selfplay --size 11 --nodes 200";

#[test]
fn tuning_on_self_play_lowers_the_loss_and_gives_a_network_that_plays() {
    let folder = folder();
    succeed(&folder, "selfplay --size 11 --games 60 --nodes 200 --out games.jsonl");
    let log = succeed(&folder, "tune games.jsonl --epochs 10 --rate 0.03 --out net.bin");
    let losses = |line: &str| {
        line.split([' ', ',']).filter_map(|word| word.parse().ok()).take(2).collect::<Vec<f64>>()
    };
    let (first, last) = (losses(log.lines().next().unwrap()), losses(log.lines().last().unwrap()));
    assert!(last[0] < first[0] && last[1] < first[1], "{log}");
    assert!(succeed(&folder, "match minimax win-block --nodes 500 --network net.bin,-").contains("2 won"));
}

#[test]
fn calibration_recovers_the_scale_of_made_up_games() {
    // An estimate of 330 wins three games in four: ln 3 is 330 / 300.
    let rules = serde_json::to_string(&board_core::Rules::GOMOKU).unwrap();
    let line = |winner| format!(r#"{{"rules":{rules},"moves":"h8","scores":[330],"winner":"{winner}"}}"#);
    let folder = folder();
    fs::write(folder.path().join("games.jsonl"), ["x", "x", "x", "o"].map(line).join("\n")).unwrap();
    let report = succeed(&folder, "calibrate games.jsonl");
    assert!(report.contains("the best fit is 300 a logit") && report.ends_with(" 75%\n"), "{report}");
}

#[test]
fn a_compact_file_holds_the_same_games_and_goes_on_after_a_kill() {
    let folder = folder();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    succeed(&folder, &format!("{SELFPLAY} --games 6 --out lines.jsonl"));
    succeed(&folder, &format!("{SELFPLAY} --games 6 --compact --out whole.games"));
    assert_eq!(succeed(&folder, "calibrate whole.games"), succeed(&folder, "calibrate lines.jsonl"));
    let whole = read("whole.games");
    assert!(whole.len() < read("lines.jsonl").len() * 2 / 3);

    for kept in [0, 19, 25, whole.len() / 2, whole.len() - 1, whole.len()] {
        fs::write(folder.path().join("killed.games"), &whole[..kept]).unwrap();
        succeed(&folder, &format!("{SELFPLAY} --games 6 --compact --out killed.games"));
        assert!(read("killed.games") == whole, "{kept} bytes kept");
    }

    for (args, message) in
        [("--compact --out lines.jsonl", "not a compact"), ("--out whole.games", "add --compact")]
    {
        let (status, _, err) = arena(&folder, &format!("{SELFPLAY} --games 1 {args}"));
        assert!(status == 1 && err.contains(message), "{err}");
    }
    assert!(read("whole.games") == whole);
}

#[test]
fn tuning_gives_one_network_on_any_number_of_threads_and_after_a_kill() {
    let folder = folder();
    succeed(&folder, &format!("{SELFPLAY} --games 40 --compact --out round.games"));
    let tune = "tune round.games --epochs 6 --batch 20";
    succeed(&folder, &format!("{tune} --jobs 1 --out whole.bin"));

    let mut killed = Command::new(env!("CARGO_BIN_EXE_arena"))
        .args(format!("{tune} --out resumed.bin").split(' '))
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    // With nobody to read its second line, the run ends there even if the kill is late.
    BufReader::new(killed.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    killed.kill().unwrap();
    killed.wait().unwrap();

    let (status, _, err) = arena(&folder, &format!("{tune} --jobs 3 --out resumed.bin"));
    assert!(status == 0 && err.contains("going on from step"), "{err}");
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(read("resumed.bin") == read("whole.bin"));
    assert!(!folder.path().join("resumed.bin.checkpoint").exists());
}

#[test]
fn every_shape_plays_and_is_kept_whole_by_a_run_of_no_epochs() {
    let folder = folder();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    succeed(&folder, &format!("{SELFPLAY} --games 8 --out games.jsonl"));
    for shape in ["--channels 128 --hidden 32", "--channels 192 --hidden 96"] {
        succeed(&folder, &format!("tune games.jsonl --epochs 1 {shape} --out first.bin"));
        succeed(&folder, "tune games.jsonl --epochs 0 --from first.bin --out second.bin");
        assert!(read("first.bin") == read("second.bin"), "{shape}");
        assert!(
            succeed(&folder, "match minimax random --nodes 500 --network second.bin,-").contains("2 won")
        );
    }
    assert_eq!(arena(&folder, "tune games.jsonl --channels 100 --out never.bin").0, 2);
}

#[test]
fn a_damaged_network_is_refused_with_the_cause() {
    let folder = folder();
    let whole = Network::embedded(board_core::Rules::GOMOKU).unwrap().to_bytes();
    let changed = |place: usize, byte: u8| [&whole[..place], &[byte], &whole[place + 1..]].concat();
    for (bytes, cause) in [
        (Vec::new(), "not a network"),
        (whole[..whole.len() - 1].to_vec(), "by its header"),
        ([&whole[..], &[0]].concat(), "by its header"),
        (changed(16, 9), "version 9"),
        (changed(20, 65), "shape"),
    ] {
        fs::write(folder.path().join("bad.bin"), bytes).unwrap();
        let (status, _, err) = arena(&folder, "match minimax random --network bad.bin,-");
        assert!(status == 1 && err.contains("bad.bin") && err.contains(cause), "{err}");
    }
}
