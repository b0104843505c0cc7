//! Matches under an opening rule, or on a clock.

use std::{collections::BTreeSet, fs, path::Path};

use board_core::{Opening, OpeningRule, Rule, Side};
use serde_json::Value;

use crate::{arena, folder, records_in, scores, succeed};

fn result_lines(path: &Path) -> Vec<Value> {
    released::json_values(path)[1..].iter().map(|line| line["game"].clone()).collect()
}

#[test]
fn every_opening_rule_is_played_and_its_sides_are_recorded() {
    let folder = folder();
    let mut swaps = 0;
    for rule in OpeningRule::ALL {
        let call = "match minimax random --nodes 300 --memory 1 --games 4 --random-opening";
        let report = succeed(&folder, &format!("{call} --opening {rule} --out {rule}.jsonl"));
        assert_eq!(
            scores(&succeed(&folder, &format!("report {rule}.jsonl --sgf {rule}.sgf"))),
            scores(&report)
        );
        assert!(
            report.contains("Score of A: 4 won") && report.contains("opener: 2 won, 0 drawn, 2"),
            "{report}"
        );

        let sgf = folder.path().join(format!("{rule}.sgf"));
        assert!(fs::read_to_string(&sgf).unwrap().contains(&format!(", {rule}]")));
        let lines = result_lines(&folder.path().join(format!("{rule}.jsonl")));
        for (number, (line, record)) in lines.iter().zip(records_in(&sgf)).enumerate() {
            let opening: Opening = serde_json::from_value(line["opening"].clone()).unwrap();
            assert_eq!((opening.check_game(&record.game), opening.step(&record.game)), (Ok(()), None));
            assert_eq!(record.game.rules().rule() == Rule::Renju, rule.is_for_renju());
            let winner = record.verdict().unwrap().winner.unwrap();
            assert!(record.players[winner.index()].label().unwrap().starts_with("minimax"));
            assert_eq!(line["side"], serde_json::to_value(winner).unwrap());
            assert_eq!(opening.opener() == winner, number % 2 == 0);
            swaps += usize::from(opening.opener() == Side::O);
        }
    }
    assert!(swaps > 0);
}

#[test]
fn an_opening_rule_implies_the_same_game_as_in_the_terminals() {
    for (options, rules) in [
        ("swap2", "15x15, 5 in a row, standard"),
        ("swap-first", "15x15, 5 in a row, freestyle"),
        ("RIF --size 11", "11x11, 5 in a row, renju"),
        ("rif --game caro", "15x15, 5 in a row, caro"),
    ] {
        let report = succeed(folder(), &format!("match random random --nodes 1 --opening {options}"));
        assert!(report.starts_with(rules), "{report}");
    }
}

#[test]
fn games_under_an_opening_rule_differ_and_repeat_by_their_seed() {
    let folder = folder();
    let games = |name: &str, options: &str| {
        let call = "match minimax minimax --nodes 300 --memory 1 --opening swap2 --draw-after 6 --games 4";
        succeed(&folder, &format!("{call} --out {name} {options}"));
        let lines = result_lines(&folder.path().join(name));
        BTreeSet::from_iter(lines.iter().map(|line| line["moves"].to_string()))
    };
    let first = games("first", "--seed 1");
    assert_eq!(first.len(), 4);
    assert_eq!(games("again", "--seed 1 --jobs 2"), first);
    assert!(games("other", "--seed 2").is_disjoint(&first));
    assert_eq!(
        games("random", "--seed 1 --random-opening"),
        games("random-again", "--random-opening --seed 1")
    );
}

#[test]
fn a_match_does_not_resume_under_another_opening_rule() {
    let folder = folder();
    succeed(&folder, "match random random --nodes 100 --opening swap --out results.jsonl");
    let (status, _, err) =
        arena(&folder, "match random random --nodes 100 --opening pro --out results.jsonl");
    assert!(status == 1 && err.contains("other openings"), "{err}");
}

#[test]
fn a_player_whose_clock_runs_out_loses_on_time() {
    let folder = folder();
    let report = succeed(&folder, "match random minimax --clock 1h+1s,1ns+1h --memory 1 --sgf games.sgf");
    assert!(report.contains("B: minimax, clock 1ns+1h, 1 MiB\n"), "{report}");
    assert!(report.contains("fault: 2\nScore of A: 2 won"), "{report}");
    for record in records_in(&folder.path().join("games.sgf")) {
        assert_eq!(record.verdict().unwrap().reason, records::Reason::Time);
    }
}
