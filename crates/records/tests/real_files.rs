//! Other programs' files. They are not ours to copy, so they lie beside the checkout.

use std::{fs, path::PathBuf};

use board_core::{Rule, Side};
use records::{ReadOptions, Record};

/// The folder, and the rows of its index.
fn index(format: &str) -> (PathBuf, Vec<Vec<String>>) {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games").join(format);
    let index = fs::read_to_string(folder.join("INDEX.tsv")).expect("../shared/games beside the checkout");
    (folder, index.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect())
}

/// The size, the number of moves, and the result as one of `words`: X, O, draw, none.
fn facts(record: &Record, words: [&str; 4]) -> [String; 3] {
    let result = record.verdict().map_or(3, |verdict| verdict.winner.map_or(2, Side::index));
    assert_eq!(record.game.rules().width(), record.game.rules().height());
    [record.game.rules().width().to_string(), record.moves().count().to_string(), words[result].to_owned()]
}

#[test]
#[ignore = "needs ../shared/games"]
fn every_psq_file_opens_as_indexed() {
    let (folder, rows) = index("psq");
    assert!(rows.len() >= 40);
    for row in rows {
        let mut options = ReadOptions::default();
        let rules = [("0", Rule::Freestyle), ("1", Rule::Standard), ("4", Rule::Renju), ("9", Rule::Caro)];
        options.rule = rules.iter().find(|(number, _)| *number == row[1]).map(|&(_, rule)| rule);
        let read = |options| records::read_file(&folder.join(&row[0]), options).unwrap().remove(0).unwrap();
        let record = read(options);
        assert_eq!(facts(&record, ["black", "white", "draw", "unfinished"]), row[2..5], "{}", row[0]);
        if row[0].contains("-202") {
            assert_eq!(read(ReadOptions::default()), record, "the league names the rule of {}", row[0]);
        }
    }
}

#[test]
#[ignore = "needs ../shared/games"]
fn every_sgf_file_opens_as_indexed() {
    let (folder, rows) = index("sgf");
    assert!(rows.len() >= 22);
    for row in &rows {
        let mut games = records::read_file(&folder.join(&row[0]), ReadOptions::default()).unwrap();
        assert_eq!(games.len(), rows.iter().filter(|other| other[0] == row[0]).count(), "{}", row[0]);
        let record = games.remove(row[1].parse::<usize>().unwrap() - 1).unwrap();
        assert_eq!(
            facts(&record, ["x", "o", "draw", "none"]),
            [2, 4, 5].map(|column| row[column].clone()),
            "{}",
            row[0]
        );
        assert_eq!(record.game.start().board().stone_count().to_string(), row[3]);
        assert_eq!(record.game.to_move() == Side::O && record.is_set_up(), row[6].contains("O to move"));
        assert_eq!(
            record.notes.contains(&records::Note::RuleAssumed),
            row[6].contains("(assumed)"),
            "{}",
            row[0]
        );
        assert_eq!(
            record.notes.contains(&records::Note::VariationsDropped),
            row[6].contains("variations dropped"),
            "{}",
            row[0]
        );
    }
}
