//! Counts and verdicts that other programs computed.

use std::collections::{BTreeSet, HashMap, HashSet};

use board_core::{Foul, Game, MoveList, Position, Rule, Rules, Side};

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().map(|point| {
        let mut child = *position;
        child.play(point).unwrap();
        child
    })
}

/// Adds to `counts[n]` the sequences of n + 1 moves from `position`.
fn perft(position: &Position, counts: &mut [u64], memo: &mut HashMap<u64, Vec<u64>>) {
    if let [last] = counts {
        *last += position.legal_moves().count() as u64;
        return;
    }
    let key = position.hash_key();
    if !memo.contains_key(&key) {
        let mut own = vec![0; counts.len()];
        for child in children(position) {
            own[0] += 1;
            perft(&child, &mut own[1..], memo);
        }
        memo.insert(key, own);
    }
    counts.iter_mut().zip(&memo[&key]).for_each(|(count, more)| *count += more);
}

#[test]
fn perft_matches_openspiel() {
    let table = rows(include_str!("data/perft.tsv"));
    assert_eq!(table.len(), 7);
    for row in table {
        let (width, height) = row[0].split_once('x').unwrap();
        let [width, height, k] = [width, height, row[1]].map(|text| text.parse().unwrap());
        let rules = Rules::new(width, height, k, Rule::Freestyle).unwrap();
        let expected: Vec<u64> = row[2].split(' ').map(|count| count.parse().unwrap()).collect();
        let mut counts = vec![0; expected.len()];
        perft(&Position::new(rules), &mut counts, &mut HashMap::new());
        assert_eq!(counts, expected, "{rules}");
    }
}

#[test]
fn forbidden_points_match_two_referees() {
    let table = rows(include_str!("data/renju-forbidden.tsv"));
    assert_eq!(table.len(), 1000);
    for row in table {
        let game = Game::from_moves(Rules::RENJU, row[0].parse::<MoveList>().unwrap()).unwrap();
        let position = game.position();
        let describe = |point| {
            let kind = match position.foul_at(point)? {
                Foul::Overline => "6",
                Foul::DoubleFour => "44",
                Foul::DoubleThree => "33",
            };
            Some(format!("{point}:{kind}"))
        };
        let found: BTreeSet<String> = position.board().points().filter_map(describe).collect();
        let expected: BTreeSet<String> =
            row[1].split(' ').filter(|&entry| entry != "-").map(String::from).collect();
        assert_eq!(found, expected, "{}", row[0]);
        assert_eq!(position.legal_moves().count(), 225 - game.move_count() - expected.len());
    }
}

#[test]
fn tic_tac_toe_has_its_known_games_and_positions() {
    let mut games = HashMap::new();
    let mut positions = HashMap::new();
    let mut pending = vec![Position::new(Rules::TIC_TAC_TOE)];
    while let Some(position) = pending.pop() {
        positions.entry(position.hash_key()).or_insert(position);
        match position.outcome() {
            Some(outcome) => *games.entry(outcome.winner()).or_insert(0) += 1,
            None => pending.extend(children(&position)),
        }
    }
    assert_eq!(games.values().sum::<u32>(), 255_168);
    assert_eq!([games[&Some(Side::X)], games[&Some(Side::O)], games[&None]], [131_184, 77_904, 46_080]);
    assert_eq!(positions.len(), 5_478);

    let least_image = |position: &Position| {
        let symmetries = position.board().symmetries().iter();
        symmetries.map(|&symmetry| position.transformed(symmetry).unwrap().hash_key()).min()
    };
    assert_eq!(positions.values().map(least_image).collect::<HashSet<_>>().len(), 765);
}
