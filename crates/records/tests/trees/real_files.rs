//! Other programs' trees. They are not ours to copy, so they lie beside the checkout.

use std::{fs, path::PathBuf};

use super::*;

/// The rows of a folder's index, each with its file's bytes.
fn indexed(folder: &str) -> Vec<(Vec<String>, Vec<u8>)> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games").join(folder);
    let index = fs::read_to_string(folder.join("INDEX.tsv")).expect("../shared/games beside the checkout");
    let rows = index.lines().skip(1).map(|row| row.split('\t').map(String::from).collect::<Vec<_>>());
    rows.map(|row| (row.clone(), fs::read(folder.join(&row[0])).unwrap())).collect()
}

#[test]
#[ignore = "needs ../shared/games"]
fn every_club_file_opens_as_indexed_and_survives_every_tree_format() {
    let files = indexed("club");
    assert_eq!(files.len(), 15);
    for (row, bytes) in files {
        let tree = read_named(&row[0], bytes, with_encoding("gbk")).remove(0).unwrap();
        let depth = tree.nodes().map(|at| tree.path(at).len() - 1).max().unwrap();
        let labels: usize = tree.nodes().map(|at| tree.labels(at).len()).sum();
        let counts =
            [tree.node_count(), depth, tree.contents().comments, labels].map(|count| count.to_string());
        assert_eq!(counts, [5, 6, 8, 9].map(|column| row[column].clone()), "{}", row[0]);
        assert_eq!(line(&tree, tree.main_line().last().unwrap()), row[10], "{}", row[0]);
        for format in [Format::Sgf, Format::Native, Format::RenLib] {
            let ((bytes, dropped), mut options) = (write(&tree, format), ReadOptions::default());
            options.rule = dropped.contains(&Dropped::Rules(tree.rules())).then_some(tree.rules().rule());
            assert!(read_named("-", bytes, options).remove(0).unwrap() == tree, "{} as {format:?}", row[0]);
        }
    }
}

#[test]
#[ignore = "needs ../shared/games"]
fn every_sgf_file_reads_back_as_the_same_tree() {
    let files = indexed("sgf");
    assert!(files.len() >= 22);
    for (row, bytes) in files {
        let mut tree = read_named(&row[0], bytes, ReadOptions::default())
            .remove(row[1].parse::<usize>().unwrap() - 1)
            .unwrap();
        let back = read(write(&tree, Format::Sgf).0);
        // Only the spelling of a date may change.
        let digits = |tree: &GameTree| {
            tree.info.date.as_ref().map(|date| date.replace(|c: char| !c.is_ascii_digit(), ""))
        };
        assert_eq!(digits(&back), digits(&tree), "{}", row[0]);
        tree.info.date = back.info.date.clone();
        assert!(back == tree, "{}", row[0]);
        assert!(tree.breaches().len() == 1 || !row[6].contains("illegal"), "{}", row[0]);
    }
}

fn problems(name: &str, options: ReadOptions) -> Vec<GameTree> {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games/problems").join(name);
    let bytes = fs::read(path).expect("../shared/games beside the checkout");
    read_named(name, bytes, options).into_iter().map(Result::unwrap).collect()
}

#[test]
#[ignore = "needs ../shared/games"]
fn published_diagrams_and_problem_sets_open_whole() {
    let diagrams = problems("dgomok-diagrams-big5.txt", with_encoding("big5"));
    assert_eq!(diagrams.len(), 100);
    assert_eq!(summary(&diagrams[0]).unwrap(), "X g7g9h6h7h8i8 O g10h5i5i10j7j8, X:");
    for (number, tree) in (1..).zip(&diagrams) {
        assert!(tree.title().unwrap().contains(&format!("{number:03}")));
        assert_eq!(tree.record().unwrap().game.to_move(), Side::X);
    }
    let set = problems("six-by-six-1.json", ReadOptions::default());
    assert_eq!(set.len(), 44);
    assert_eq!(summary(&set[2]).unwrap(), "X b2c3c4c6e3 O b3f2, X:");
    for tree in set {
        assert!(tree.rules().width() == 6 && tree.record().is_ok() && tree.goal().is_some());
        assert_eq!(read(write(&tree, Format::Sgf).0), tree);
    }
}
