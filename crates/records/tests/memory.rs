//! Memory stays in proportion to the file. This is a test program of its own, because it replaces the allocator.

use records::{Cause, Format, GameTree, ReadError, ReadOptions, WriteOptions, limits};

const PARTS: usize = 10_000;

fn first_game(file: &[u8]) -> Result<GameTree, ReadError> {
    records::read_trees(file, Format::of_content(file), ReadOptions::default())?.remove(0)
}

/// All that is ever allocated counts, so that copying the same text again and again shows too.
#[track_caller]
fn assert_in_proportion(file: &[u8], work: impl FnOnce()) {
    let per_byte = allocation_counter::measure(work).bytes_total / file.len() as u64;
    assert!(per_byte < 200, "{per_byte} bytes for each of the file");
}

#[test]
fn a_long_name_is_not_kept_with_each_of_its_values() {
    let file = |letters: usize| format!("(;{}{})", "A".repeat(letters), "[1]".repeat(PARTS)).into_bytes();
    let (longest, too_long) = (file(64), file(PARTS));
    assert_in_proportion(&longest, || assert_eq!(first_game(&longest).unwrap().contents().details, PARTS));
    assert_in_proportion(&too_long, || {
        assert!(matches!(first_game(&too_long).unwrap_err().cause, Cause::Unreadable(_)));
    });
}

#[test]
fn a_comment_in_many_parts_is_joined_once() {
    let whole = vec!["a"; PARTS].join("\n");
    let sgf = format!("(;C{})", "[a]".repeat(PARTS)).into_bytes();
    let library = [b"\x78\x00".to_vec(), b"\x00\x0aa\x00".repeat(PARTS), b"\x00\x42".to_vec()].concat();
    for (file, format) in [(sgf, Format::Sgf), (library, Format::RenLib)] {
        assert_in_proportion(&file, || {
            let tree = records::read_trees(&file, format, ReadOptions::default()).unwrap().remove(0).unwrap();
            assert_eq!(tree.comment(tree.nodes().last().unwrap()), whole);
        });
    }
}

#[test]
fn the_comments_of_many_empty_nodes_are_joined_once_in_a_library() {
    let file = format!("({})", ";C[a]".repeat(PARTS)).into_bytes();
    let tree = first_game(&file).unwrap();
    assert_in_proportion(&file, || {
        let written = records::write_trees([&tree], Format::RenLib, WriteOptions::default()).unwrap();
        assert_eq!(first_game(&written.bytes).unwrap().comment(records::NodeId::ROOT).lines().count(), PARTS);
    });
}

#[test]
fn what_many_games_share_is_not_copied_without_bound() {
    let long = "a".repeat(PARTS);
    let set = format!(
        r#"{{"defaultSettings": {{"comment": "{long}", "mode": 32}}, "puzzles": [{}{{}}]}}"#,
        "{},".repeat(PARTS)
    );
    assert_in_proportion(set.as_bytes(), || {
        assert!(matches!(first_game(set.as_bytes()).unwrap_err().cause, Cause::TooLarge));
    });
    let database =
        format!(r#"<database><player id="1" name="{long}"/>{}"#, r#"<game black="1"/>"#.repeat(PARTS));
    assert_in_proportion(database.as_bytes(), || assert!(first_game(database.as_bytes()).is_ok()));
}

#[test]
fn a_database_that_is_read_game_by_game_takes_the_memory_of_one() {
    let database = format!("<database>{}", "<game><move>h8 i9 j10</move></game>".repeat(PARTS));
    let read = || {
        let trees = records::each_tree(database.as_bytes(), Format::RenjuNet, ReadOptions::default());
        assert_eq!(trees.unwrap().flatten().count(), PARTS);
    };
    assert!(allocation_counter::measure(read).bytes_max < 10_000);
}

#[test]
fn a_text_of_too_many_games_is_refused_before_they_are_all_built() {
    let peak = |games: usize| {
        let file = "a1a2\n".repeat(games).into_bytes();
        let refuse = || assert!(matches!(first_game(&file).unwrap_err().cause, Cause::TooManyGames));
        allocation_counter::measure(refuse).bytes_max
    };
    assert!(peak(3 * limits::GAMES) < 2 * peak(limits::GAMES + 1));
}
