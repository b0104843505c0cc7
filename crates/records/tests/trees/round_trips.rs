//! Whatever is written comes back the same, or the writer has said what it dropped.

use board_core::{Game, Point, Rules, Side};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use records::{
    Action, Clocks, Edit, Label, Mark, Reason, Record, Shape, TimeControl, TreeError, Verdict, WrittenBytes,
};

use super::{refusals::refusal, *};

const PRESETS: [Rules; 6] =
    [Rules::TIC_TAC_TOE, Rules::GOMOKU_9, Rules::GOMOKU, Rules::STANDARD, Rules::RENJU, Rules::CARO];
const WRITTEN: [Format; 5] = [Format::Native, Format::Sgf, Format::RenLib, Format::Psq, Format::Moves];
const READ_ONLY: [Format; 4] = [Format::Pos, Format::Sav, Format::Rec, Format::Contest];
const TEXT: &str = "[ab黑é\\]\\[\\\\:;() \n]{0,6}";

fn any_game() -> impl Strategy<Value = GameTree> {
    let results = [
        None,
        Some(Verdict::new(None, Reason::Agreement)),
        Some(Verdict::new(Some(Side::X), Reason::Time)),
        Some(Verdict::new(Some(Side::O), Reason::Resignation)),
        Some(Verdict::new(Some(Side::O), Reason::Unstated)),
    ];
    let dates = [None, Some("2026-12-26"), Some("2026-12-26T09:30:00+08:00"), Some("last spring")];
    let names = prop::array::uniform2(prop::option::of("[12林a,\\]\\\\-]{1,4}"));
    let picks = prop::collection::vec(any::<Index>(), 0..30);
    let facts =
        (prop::sample::select(results.to_vec()), prop::sample::select(dates.to_vec()), any::<[bool; 2]>());
    (prop::sample::select(&PRESETS), picks, names, facts).prop_map(|(rules, picks, names, facts)| {
        let (declared, date, [rows_up, has_clocks]) = facts;
        let mut record = Record::new(Game::new(rules));
        for pick in picks {
            let legal: Vec<_> = record.game.position().legal_moves().collect();
            if !legal.is_empty() {
                record.game.play(*pick.get(&legal)).unwrap();
            }
        }
        record.players.iter_mut().zip(names).for_each(|(player, name)| player.name = name);
        record.declared = declared;
        record.date = date.map(str::to_owned);
        record.rows_up = rows_up;
        record.clocks =
            has_clocks.then(|| Clocks::new(TimeControl::new(Default::default(), Default::default())));
        GameTree::from(&record)
    })
}

/// Half of them hold only what RenLib can.
fn any_tree() -> impl Strategy<Value = GameTree> {
    let step = (any::<Index>(), any::<[Index; 2]>(), 0..12u8, TEXT, TEXT);
    let steps = prop::collection::vec(step, 0..25);
    (prop::sample::select(&PRESETS), any::<bool>(), steps).prop_map(|(rules, is_wild, steps)| {
        let rules = if is_wild { rules } else { Rules::GOMOKU };
        let (mut tree, mut nodes) = (GameTree::new(rules), vec![NodeId::ROOT]);
        let points: Vec<Point> = Game::new(rules).position().board().points().collect();
        for (parent, picks, kind, comment, label) in steps {
            let (parent, [point, other]) = (*parent.get(&nodes), picks.map(|pick| *pick.get(&points)));
            let side = tree.action(parent).mover().map_or(Side::X, Side::opponent);
            let mut edit = Edit::default();
            edit.set(other, None);
            edit.set(point, Some(side));
            let action = match kind {
                0 => Action::Pass(side),
                1 if is_wild => Action::Nothing,
                2 if is_wild => Action::SetUp(edit),
                3 if is_wild => Action::Place(side.opponent(), point),
                _ => Action::Place(side, point),
            };
            if !is_wild && tree.children(parent).any(|child| *tree.action(child) == action) {
                continue;
            }
            let at = tree.add(parent, action).unwrap();
            nodes.push(at);
            tree.set_comment(at, &comment).unwrap();
            match kind {
                4 if is_wild => tree.set_marks(at, vec![Mark::new(other, Shape::Circle)]).unwrap(),
                5 => tree.set_marks(at, vec![Mark::new(point, Shape::Triangle)]).unwrap(),
                6..9 if !label.is_empty() => tree
                    .set_labels(parent, vec![Label::new([point, other][usize::from(kind % 2)], label)])
                    .unwrap(),
                _ => {}
            }
        }
        tree
    })
}

/// The file, unless the format cannot hold the tree. Any other refusal fails the test.
fn written(tree: &GameTree, format: Format) -> Option<WrittenBytes> {
    let written = records::write_trees([tree], format, WriteOptions::default());
    assert_eq!(written.as_ref().err().copied(), refusal(tree, format), "{format:?}");
    written.ok()
}

/// The tree that comes back, with the rules given again if they were dropped.
fn through(tree: &GameTree, format: Format) -> Option<(GameTree, Vec<Dropped>)> {
    let written = written(tree, format)?;
    let (rules, mut options) = (tree.rules(), ReadOptions::default());
    if written.dropped.contains(&Dropped::Rules(rules)) {
        options.rule = Some(rules.rule());
        options.k = Some(rules.k());
        options.size = Some((rules.width(), rules.height()));
    }
    Some((read_named("-", written.bytes, options).remove(0).unwrap(), written.dropped))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_preset_in_every_format_comes_back_or_the_loss_is_named(game in any_game()) {
        for format in WRITTEN {
            let Some((back, dropped)) = through(&game, format) else { continue };
            let winner = |tree: &GameTree| tree.verdict().map(|verdict| verdict.winner);
            prop_assert_eq!(back.record().unwrap().game, game.record().unwrap().game);
            for (part, is_lost) in [
                (Dropped::Players, back.info.players != game.info.players),
                (Dropped::Date, back.info.date != game.info.date),
                (Dropped::Clocks, back.info.clocks != game.info.clocks),
                (Dropped::Orientation, back.is_drawn_rows_up() != game.is_drawn_rows_up()),
                (Dropped::Result, winner(&back) != winner(&game)),
                (Dropped::Reason, winner(&back) == winner(&game) && back.verdict() != game.verdict()),
            ] {
                prop_assert_eq!(dropped.contains(&part), is_lost, "{:?} in {:?}", part, format);
            }
        }
    }

    #[test]
    fn a_tree_comes_back_or_the_loss_is_named(tree in any_tree()) {
        prop_assert_eq!(through(&tree, Format::Sgf), Some((tree.clone(), vec![])));
        for format in WRITTEN {
            let Some((back, dropped)) = through(&tree, format) else { continue };
            // A node that does nothing and says nothing may go, and RenLib merges equal siblings.
            let is_tidy = |at| tree.action(at).mover().is_some()
                && tree.children(tree.parent(at).unwrap()).filter(|&other| tree.action(other) == tree.action(at)).count() == 1;
            if tree.nodes().skip(1).all(is_tidy) {
                let has_only_lost_rules = dropped.iter().all(|part| matches!(part, Dropped::Rules(_)));
                prop_assert_eq!(back == tree, has_only_lost_rules, "{:?}: {:?}", format, dropped);
            }
        }
    }

    #[test]
    fn a_serialised_tree_comes_back_with_the_ids_of_its_compact_form(tree in prop_oneof![any_tree(), any_game()]) {
        let json = serde_json::to_string(&tree).unwrap();
        let back: GameTree = serde_json::from_str(&json).unwrap();
        prop_assert!(back.nodes().eq(tree.compacted().nodes()));
        prop_assert_eq!(&tree.compacted(), &tree);
        prop_assert_eq!(&back, &tree);
        prop_assert_eq!(read(json), tree);
    }

    #[test]
    fn a_removed_line_is_in_no_file_and_can_be_restored(tree in any_tree(), pick in any::<Index>()) {
        let at = *pick.get(&Vec::from_iter(tree.nodes()));
        let mut cut = tree.clone();
        let Some(parent) = tree.parent(at) else {
            prop_assert_eq!(cut.remove(at), Err(TreeError::Root));
            return Ok(());
        };
        let place = tree.children(parent).position(|child| child == at).unwrap();
        cut.remove(at).unwrap();
        let kept = tree.nodes().filter(|&node| !tree.path(node).contains(&at));
        prop_assert!(cut.nodes().eq(kept));
        prop_assert_eq!(cut.contents(), cut.compacted().contents());
        prop_assert_eq!(cut.add(at, Action::Nothing), Err(TreeError::NoSuchNode));
        for format in WRITTEN {
            prop_assert_eq!(through(&cut, format), through(&cut.compacted(), format));
        }
        cut.restore(at, parent, place).unwrap();
        prop_assert_eq!(cut.restore(at, parent, place), Err(TreeError::NotRemoved));
        prop_assert_eq!(cut.node_count(), tree.node_count());
        prop_assert_eq!(cut, tree);
    }

    #[test]
    fn readers_survive_mutated_trees_and_what_they_read_can_be_written(
        tree in any_tree(),
        format in prop::sample::select(&WRITTEN),
        edits in prop::collection::vec((any::<Index>(), any::<u8>(), any::<bool>()), 1..4),
    ) {
        let Some(written) = written(&tree, format) else { return Ok(()) };
        let mut bytes = written.bytes;
        for (place, byte, is_inserted) in edits {
            let at = place.index(bytes.len());
            if is_inserted { bytes.insert(at, byte) } else { bytes[at] = byte }
        }
        for format in READ_ONLY.into_iter().chain([format]) {
            for tree in records::read_trees(&bytes, format, ReadOptions::default()).into_iter().flatten().flatten() {
                let serialised = serde_json::to_string(&tree).unwrap();
                prop_assert_eq!(&serde_json::from_str::<GameTree>(&serialised).unwrap(), &tree);
                let back = read(write(&tree, Format::Sgf).0);
                prop_assert_eq!(back.contents().variations, tree.contents().variations);
                prop_assert_eq!(read(write(&back, Format::Sgf).0).breaches(), back.breaches());
            }
        }
    }
}
