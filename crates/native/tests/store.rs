//! Both forms of the store keep the same promises, and two programs share a home.

use std::{fs, io::ErrorKind, path::Path, sync::Arc};

use app::{Home, Host, Order, PuzzleCommand, Solving};
use board_core::Position;
use native::Disk;
use store::{Dating, Memory, Store};

fn in_both_forms(check: impl Fn(&dyn Store)) {
    check(&Memory::default());
    check(&Disk::at(tempfile::tempdir().unwrap().path().join("not yet made")));
}

fn names(store: &dyn Store) -> Vec<String> {
    let items = store.list("shelf".as_ref()).unwrap();
    items.iter().map(|item| item.name.file_name().unwrap().to_str().unwrap().to_owned()).collect()
}

#[test]
fn an_item_is_made_added_to_cut_and_removed() {
    in_both_forms(|store| {
        let name = Path::new("shelf/a");
        assert_eq!(store.load(name).unwrap_err().kind(), ErrorKind::NotFound);
        assert_eq!(store.take_turn(name).unwrap().length().unwrap(), None);
        assert!(!store.has(name) && names(store).is_empty());
        store.take_turn(name).unwrap().write(0, b"one\ntor", Dating::Renew).unwrap();

        let mut turn = store.take_turn(name).unwrap();
        assert_eq!(turn.load().unwrap(), b"one\ntor");
        turn.cut(4).unwrap();
        turn.write(4, b"two\n", Dating::Renew).unwrap();
        turn.write(0, b"O", Dating::Keep).unwrap();
        assert_eq!(turn.length().unwrap(), Some(8));
        drop(turn);
        assert_eq!(store.load(name).unwrap(), b"One\ntwo\n");

        store.remove(name).unwrap();
        assert_eq!(store.remove(name).unwrap_err().kind(), ErrorKind::NotFound);
    });
}

#[test]
fn a_list_has_the_item_that_was_renewed_last_first() {
    in_both_forms(|store| {
        let write =
            |name: &str, dating| store.take_turn(name.as_ref()).unwrap().write(0, b"x", dating).unwrap();
        ["shelf/b", "shelf/a", "other/c"].into_iter().for_each(|name| write(name, Dating::Renew));
        write("shelf/b", Dating::Keep);
        assert_eq!(names(store), ["a", "b"]);
        write("shelf/b", Dating::Renew);
        assert_eq!(names(store), ["b", "a"]);
    });
}

#[test]
fn adopting_never_replaces_an_item() {
    in_both_forms(|store| {
        let [draft, taken, free] = ["shelf/draft", "shelf/taken", "shelf/free"].map(Path::new);
        store.replace(draft, b"new").unwrap();
        store.replace(taken, b"old").unwrap();
        assert_eq!(
            store.take_turn(taken).unwrap().adopt(draft).unwrap_err().kind(),
            ErrorKind::AlreadyExists
        );
        store.take_turn(free).unwrap().adopt(draft).unwrap();
        assert_eq!([taken, free].map(|name| store.load(name).unwrap()), [b"old", b"new"]);
        assert!(!store.has(draft));
    });
}

#[test]
fn a_claim_is_held_by_one_at_a_time_and_leaves_nothing() {
    in_both_forms(|store| {
        let name = Path::new("shelf/author");
        let claim = store.claim(name).unwrap();
        assert!(store.has(name) && store.claim(name).is_none());
        drop(claim);
        assert!(!store.has(name) && store.claim(name).is_some());
    });
}

struct Program(Home);

impl Host for Program {
    fn home(&self) -> &Home {
        &self.0
    }

    fn start(&self, order: Order) {
        order.run(1, &|| {});
    }

    fn is_contested(&self, _: &Position) -> bool {
        false
    }
}

#[test]
fn two_programs_share_the_progress_and_a_damaged_line_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("puzzles.txt"), b"\xef\xbb\xbf1\tSOLVED\r\n\r\n\xff\n99999 solved\n2 sol")
        .unwrap();
    let open =
        |number| Solving::open(number, Arc::new(Program(Home::new(Disk::at(folder.path()), true)))).unwrap();
    let [mut one, mut other] = [None, Some(3)].map(open);
    assert_eq!((one.progress().solved_count(), one.attempt().number()), (1, 2));
    for solving in [&mut one, &mut other] {
        solving.obey(PuzzleCommand::Play { point: solving.attempt().puzzle().solution()[0] }).unwrap();
        assert!(solving.catch_up().unwrap() && solving.take_warning().is_none());
    }
    assert_eq!((other.progress().solved_count(), open(None).attempt().number()), (3, 4));
}

/// Hands over what `from` has not saved, as a browser does between its tabs.
fn pass_on(from: &Memory, to: &Memory) -> Vec<(usize, Option<Vec<u8>>)> {
    let changes = from.unsaved();
    from.note_saved();
    changes.iter().cloned().for_each(|change| to.apply(change));
    changes.into_iter().map(|change| (change.start, change.bytes)).collect()
}

#[test]
fn a_memory_hands_over_only_what_has_changed_and_everything_after_a_loss() {
    let (one, other, name) = (Memory::default(), Memory::default(), Path::new("shelf/a"));
    let _claim = one.claim("shelf/author".as_ref());
    one.replace(name, b"one\ntor").unwrap();
    assert_eq!(pass_on(&one, &other), [(0, Some(b"one\ntor".to_vec()))]);

    let mut turn = other.take_turn(name).unwrap();
    turn.cut(4).unwrap();
    turn.write(4, b"two\n", Dating::Renew).unwrap();
    assert_eq!(pass_on(&other, &one), [(4, Some(b"two\n".to_vec()))]);
    assert_eq!(pass_on(&one, &other), []);

    one.note_lost();
    assert_eq!(pass_on(&one, &other), [(0, Some(b"one\ntwo\n".to_vec()))]);
    one.remove(name).unwrap();
    assert_eq!(pass_on(&one, &other), [(0, None)]);
    assert!(names(&other).is_empty());
}
