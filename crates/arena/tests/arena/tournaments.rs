//! Round robins and gauntlets.

use crate::{arena, folder, records_in, resume_after_a_kill, scores, succeed};

const TOURNAMENT: &str = "tournament random minimax:4 win-block random --memory 1 --openings openings.txt";

/// The cross-table's rows below its heading, as words.
fn table(report: &str) -> Vec<Vec<&str>> {
    let rows = report.lines().skip_while(|line| !line.starts_with("Player")).skip(1);
    rows.map(|row| row.split_whitespace().collect()).collect()
}

#[test]
fn a_round_robin_ranks_its_players_and_gives_each_pairing_every_opening_from_both_sides() {
    let folder = folder();
    let report = succeed(&folder, &format!("{TOURNAMENT} --sgf games.sgf"));
    assert!(report.contains("round robin; 36 games"), "{report}");
    let table = table(&report);
    assert_eq!([table[0][0], table[1][0]], ["2", "3"], "{report}");
    assert_eq!(table[0][5..], ["100.0%", "-", "6/6", "6/6", "6/6"]);
    assert_eq!(table[1][6], "0/6");
    let ratings = Vec::from_iter(table.iter().map(|row| row[1].parse::<i32>().unwrap()));
    assert!(ratings.iter().rev().is_sorted() && ratings.iter().sum::<i32>().abs() <= 2, "{report}");

    let mut starts = Vec::new();
    for record in records_in(&folder.path().join("games.sgf")) {
        let [x, o] = record.players.each_ref().map(|player| player.label().unwrap());
        if !x.starts_with("random") && !o.starts_with("random") {
            starts.push(format!("{} {}", &x[..3], record.game.moves()[0]));
        }
    }
    assert_eq!(starts, ["min h7", "win h7", "min j2", "win j2", "min h8", "win h8"]);
}

#[test]
fn a_gauntlet_has_only_the_first_players_games_and_limits_for_each() {
    let report = succeed(folder(), "tournament minimax random random --gauntlet --nodes 50,-,7 --games 3");
    assert!(report.contains("gauntlet; 6 games\n1: minimax, 50 nodes\n"), "{report}");
    assert!(report.contains("\n2: random\n") && report.contains("\n3: random, 7 nodes\n"), "{report}");
    let cells = Vec::from_iter(table(&report).iter().map(|row| row[6..].join(" ")));
    assert_eq!(cells, ["- 3/3 3/3", "0/3 - -", "0/3 - -"]);
}

#[test]
fn a_tournament_gives_the_same_result_in_parallel_resumed_or_in_shards() {
    let folder = folder();
    let whole = succeed(&folder, TOURNAMENT);
    assert_eq!(scores(&succeed(&folder, &format!("{TOURNAMENT} --jobs 2"))), scores(&whole));

    let (resumed, lines) = resume_after_a_kill(&folder, TOURNAMENT, 3);
    assert_eq!(scores(&resumed), scores(&whole));
    assert_eq!(lines, 37);

    for shard in 1..=2 {
        assert!(
            succeed(&folder, &format!("{TOURNAMENT} --shard {shard}/2 --out {shard}.jsonl"))
                .contains("18 games")
        );
    }
    assert_eq!(scores(&succeed(&folder, "report 2.jsonl 1.jsonl 2.jsonl")), scores(&whole));
    assert_eq!(arena(&folder, "report 1.jsonl --sprt 0,10").0, 2);
    let (status, _, err) = arena(&folder, &format!("{TOURNAMENT} --gauntlet --out 1.jsonl"));
    assert!(status == 1 && err.contains("another tournament, with other pairings"), "{err}");
}

#[cfg(unix)]
#[test]
fn a_fault_is_laid_on_the_player_that_made_it() {
    let (_, out, err) = arena(folder(), "tournament random random pbrain:false");
    let faults = Vec::from_iter(out.lines().filter_map(|line| Some(line.split_once("fault: ")?.1)));
    assert_eq!(faults, ["0", "0", "4"]);
    assert!(
        err.contains("pbrain:false, 200ms lost by a fault: the program has exited (exit status: 1)"),
        "{err}"
    );
}
