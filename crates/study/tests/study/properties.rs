//! Any sequence of edits can be undone, redone and stored.

use board_core::Side;
use proptest::{prelude::*, test_runner::RngSeed};
use records::Shape;
use study::{Arrangement, Heading, Study};

use super::*;

const START: &str =
    "(;SZ[5]KR[3]RU[freestyle]RE[B+R]C[start];B[cc](;W[bb]LB[aa:a];B[dd])(;W[cb]TR[cb])(;W[]))";

/// Some are off the board.
fn any_point() -> impl Strategy<Value = Point> {
    (1..=6u8, 1..=5u8).prop_map(|(column, row)| Point::new(column, row))
}

fn any_arrangement() -> impl Strategy<Value = Arrangement> {
    let side = || prop::sample::select(Side::ALL.to_vec());
    let whole =
        [Arrangement::Clear, Arrangement::Rotate, Arrangement::MirrorColumns, Arrangement::MirrorRows];
    prop_oneof![
        (any_point(), side()).prop_map(|(point, side)| Arrangement::Toggle(point, side)),
        any_point().prop_map(Arrangement::Remove),
        side().prop_map(Arrangement::Turn),
        (-1..=1i8, -1..=1i8).prop_map(|(columns, rows)| Arrangement::Shift(columns, rows)),
        prop::sample::select(whole.to_vec()),
    ]
}

fn any_command() -> impl Strategy<Value = StudyCommand> {
    use StudyCommand::*;
    let plain = [First, Back, Back, Forward, Last, Up, Down, Pass, Promote, Delete, Undo, Redo];
    let (text, moves) = ("[a黑\\]\n\r ]{0,3}", || prop::collection::vec(any_point(), 0..6));
    prop_oneof![
        6 => prop::sample::select(plain.to_vec()),
        4 => any_point().prop_map(|point| Play { point }),
        2 => any_arrangement().prop_map(|how| Arrange { how }),
        1 => moves().prop_map(|moves| AddLine { moves }),
        1 => moves().prop_map(|moves| Paste { text: MoveList::from_iter(moves).to_string() }),
        2 => (text, any::<bool>()).prop_map(|(text, is_continued)| Comment { text, replaces: None, is_continued }),
        1 => (any_point(), text).prop_map(|(point, text)| Label { point, text }),
        1 => any_point().prop_map(|point| Mark { point, shape: Shape::Cross }),
        1 => any_point().prop_map(|point| NextMark { point }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_undone_give_the_tree_that_they_started_from(commands in prop::collection::vec(any_command(), 0..40)) {
        let mut session = Session::new(read(START));
        for command in commands {
            let before = session.tree().clone();
            if session.apply(command).is_err() {
                prop_assert_eq!(session.tree(), &before);
            }
            let view = session.view();
            prop_assert!(session.tree().contains(view.cursor.node) && view.number <= view.length);
            prop_assert_eq!(view.outline.iter().filter(|entry| entry.is_current).count(), usize::from(view.can_step[0]));
        }
        let edited = session.tree().clone();
        let undone = (0..).take_while(|_| session.apply(StudyCommand::Undo).is_ok()).count();
        prop_assert_eq!(session.tree(), &read(START));
        prop_assert_eq!(session.tree().node_count(), read(START).node_count());
        (0..undone).for_each(|_| session.apply(StudyCommand::Redo).unwrap());
        prop_assert_eq!(session.tree(), &edited);
    }

    #[test]
    fn a_study_read_from_its_text_is_the_same_and_can_still_be_undone(commands in prop::collection::vec(any_command(), 0..40)) {
        let mut study = Study::new(&read(START), Heading::of(&read(START), None));
        for command in commands {
            let _ = study.with_session(|session| session.apply(command));
        }
        let mut back = Study::read("a", study.text().as_bytes()).unwrap();
        prop_assert_eq!(back.text(), study.text());
        loop {
            prop_assert_eq!(back.session().tree(), study.session().tree());
            prop_assert!(back.session().tree().nodes().eq(study.session().tree().nodes()));
            let undone = [&mut study, &mut back].map(|study| study.with_session(|session| try_to(session, "undo").is_ok()));
            prop_assert_eq!(undone[0], undone[1]);
            if !undone[0] {
                break;
            }
        }
    }

    #[test]
    fn a_copied_position_is_pasted_as_the_same(commands in prop::collection::vec(any_command(), 0..20)) {
        let mut session = Session::new(read(START));
        commands.into_iter().for_each(|command| drop(session.apply(command)));
        let (copied, mut other) = (session.view(), Session::new(GameTree::new(session.tree().rules())));
        prop_assume!(!copied.diagram.stones().is_empty());
        other.apply(StudyCommand::Paste { text: copied.move_string }).unwrap();
        let [before, after] = [copied.diagram, other.view().diagram].map(|diagram| {
            let mut stones = Vec::from_iter(diagram.stones().iter().map(|stone| (stone.point, stone.side.index())));
            stones.sort();
            (stones, diagram.to_move())
        });
        prop_assert_eq!(before, after);
    }
}
