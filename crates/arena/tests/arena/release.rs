//! What the latest release promised.

use std::fs;

use released::Home;

use crate::succeed;

#[test]
fn its_command_lines_work() {
    released::assert_calls_work(env!("CARGO_BIN_EXE_arena"));
}

#[test]
fn its_results_are_reported_whole_and_their_match_goes_on() {
    let home = Home::copy_of("arena");
    let report = succeed(home.path(), "report results.jsonl --sgf games.sgf");
    assert!(report.contains("4 won, 0 drawn, 0 lost"), "{report}");
    assert!(succeed(home.path(), "report faults.jsonl").contains("games lost by a fault: 2"));

    let lines = released::json_values(&home.path().join("results.jsonl"));
    let games = records::read_file(&home.path().join("games.sgf"), Default::default()).unwrap();
    assert_eq!(games.len(), 4);
    for (line, game) in lines[1..].iter().zip(games) {
        assert_eq!(
            line["game"]["moves"],
            game.unwrap().moves().collect::<board_core::MoveList>().to_string()
        );
    }

    let same_match = "match minimax:2 win-block --openings openings.txt --draw-after 60 --seed 3";
    assert!(succeed(home.path(), &format!("{same_match} --games 6 --out results.jsonl")).contains("6 games"));
    assert_eq!(released::json_values(&home.path().join("results.jsonl"))[..5], lines);
}

#[test]
fn every_scored_position_of_its_self_play_is_read() {
    let report = succeed(released::path("arena"), "calibrate selfplay.jsonl");
    assert!(report.starts_with("328 positions; the best fit is 190 a logit"), "{report}");
}

#[test]
fn its_network_opens_whole() {
    let bytes = fs::read(released::path("arena/network.bin")).unwrap();
    assert!(ai::tuning::Network::from_bytes(&bytes).unwrap().to_bytes() == bytes);
}
