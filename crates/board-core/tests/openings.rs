//! The tournament opening rules, and the named openings.

use board_core::{
    Act, Decision, Game, MoveError, MoveList, NamedOpening, Opening, OpeningError, OpeningRule, Point, Rule,
    Rules, Side, Task, Unsuitable, Zone,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

/// `x`, `o` and `add` choose, a number declares, `?h8` offers, and a point is a stone.
fn act(word: &str) -> Act {
    Act::Decide(match (word, word.parse()) {
        ("x", _) => Decision::Take(Side::X),
        ("o", _) => Decision::Take(Side::O),
        ("add", _) => Decision::AddTwo,
        (_, Ok(count)) => Decision::Declare(count),
        _ => match word.strip_prefix('?') {
            Some(offer) => Decision::Offer(point(offer)),
            None => return Act::Place(point(word)),
        },
    })
}

/// Also gives who made each act: `A` is the opener and `B` the other player.
fn open(rule: OpeningRule, acts: &str) -> (Opening, Game, String) {
    let (mut opening, mut game, mut actors) = (Opening::new(rule), Game::new(Rules::RENJU), String::new());
    for word in acts.split_whitespace() {
        actors.push(if opening.turn(&game) == opening.opener() { 'A' } else { 'B' });
        opening.apply(&mut game, act(word)).unwrap_or_else(|error| panic!("{rule}, {word}: {error}"));
    }
    (opening, game, actors)
}

fn refusal(rule: OpeningRule, acts: &str, next: &str) -> OpeningError {
    let (mut opening, mut game, _) = open(rule, acts);
    let before = (opening, game.clone());
    let error = opening.apply(&mut game, act(next)).unwrap_err();
    assert_eq!((opening, game), before);
    error
}

#[test]
fn each_rule_asks_the_right_player_at_each_step() {
    use OpeningRule::*;
    let ten = "?a1 ?a2 ?a3 ?a4 ?a5 ?a6 ?a7 ?a8 ?a9 ?a10";
    // Each line ends with the first ordinary move.
    for (rule, acts, actors, opener) in [
        (Pro, "h8 a1 k8 h9", "ABAB", Side::X),
        (LongPro, "h8 h9 l8 h10", "ABAB", Side::X),
        (Swap, "a1 b5 o15 x h8", "AAABA", Side::O),
        (Swap, "a1 b5 o15 o h8", "AAABB", Side::X),
        (SwapFirst, "c3 x h8", "ABA", Side::O),
        (Swap2, "a1 b5 o15 x h8", "AAABA", Side::O),
        (Swap2, "a1 b5 o15 o h8", "AAABB", Side::X),
        (Swap2, "a1 b5 o15 add c3 d4 x h8", "AAABBBAB", Side::X),
        (Swap2, "a1 b5 o15 add c3 d4 o h8", "AAABBBAA", Side::O),
        (Rif, "h8 i9 j6 o a1 ?b1 ?c1 c1 h9", "AAABBAABB", Side::X),
        (Rif, "h8 i9 j6 x a1 ?b1 ?c1 b1 h9", "AAABABBAA", Side::O),
        (Yamaguchi, "h8 i9 j6 3 x a1 ?b1 ?c1 ?d1 d1 h9", "AAAABABBBAA", Side::O),
        (Soosyrv8, "h8 i9 j6 x a1 2 o ?b1 ?c1 b1 h9", "AAABAABAABB", Side::X),
        (Soosyrv8, "h8 i9 j6 o a1 1 x ?b1 b1 h9", "AAABBBAABB", Side::X),
        (Taraguchi10, "h8 o i9 x j6 o k5 x l4 o a1", "ABBAABBAABB", Side::X),
        (Taraguchi10, "h8 x i9 o j6 x k5 o l4 x a1", "ABABABABABA", Side::O),
        (Taraguchi10, &format!("h8 o i9 x j6 o k5 10 {ten} a3 h9"), "ABBAABBAAAAAAAAAAABB", Side::X),
    ] {
        let (mut opening, mut game, made_by) = open(rule, acts);
        assert_eq!((made_by.as_str(), opening.opener()), (actors, opener), "{rule}: {acts}");
        opening.undo(&mut game);
        assert_eq!(opening.step(&game), None, "{rule}: {acts}");
        opening.undo(&mut game);
        assert!(opening.step(&game).is_some(), "{rule}: {acts}");
    }
}

#[test]
fn zones_hold_as_many_points_as_the_rules_say() {
    use OpeningRule::*;
    for (rule, acts, open_points) in [
        (Pro, "", 1),
        (Pro, "h8", 224),
        (Pro, "h8 h9", 225 - 25),
        (LongPro, "h8 h9", 225 - 49),
        (Rif, "h8", 8),
        (Rif, "h8 h9", 23),
        (Taraguchi10, "h8 o h9 x h10 o", 49 - 3),
        (Taraguchi10, "h8 o h9 x h10 o h11 x", 81 - 4),
    ] {
        let (opening, game, _) = open(rule, acts);
        assert_eq!(opening.acts(&game).len(), open_points, "{rule}: {acts}");
    }
}

#[test]
fn a_refusal_gives_its_reason_and_changes_nothing() {
    use OpeningError::*;
    use OpeningRule::*;
    let four = "h8 h9 h6 o h10";
    for (rule, acts, next, error) in [
        (Pro, "", "h9", OutOfZone(point("h9"), Zone::Within(1))),
        (Pro, "h8 h9", "j10", OutOfZone(point("j10"), Zone::Outside(5))),
        (Rif, "h8 h9", "k8", OutOfZone(point("k8"), Zone::Within(5))),
        (Rif, "h8 h9 h6", "h10", DecisionDue),
        (Rif, "h8 h9 h6", "add", NotOpen(Decision::AddTwo)),
        (Rif, four, "g7", DecisionDue),
        (Rif, four, "?h8", Move(MoveError::Occupied(point("h8")))),
        (Rif, four, "?z30", Move(MoveError::OutOfBounds(point("z30")))),
        (Rif, &format!("{four} ?g7"), "?g7", OfferedTwice(point("g7"))),
        (Rif, &format!("{four} ?g7"), "?i7", SameShape(point("i7"), point("g7"))),
        (Rif, &format!("{four} ?g7 ?g8"), "i7", NotOffered(point("i7"))),
        (Rif, &format!("{four} ?g7 ?g8"), "?g9", NotOpen(Decision::Offer(point("g9")))),
        (Yamaguchi, "h8 h9 h6", "0", NotOpen(Decision::Declare(0))),
        (Yamaguchi, "h8 h9 h6", "13", NotOpen(Decision::Declare(13))),
        (Soosyrv8, four, "9", NotOpen(Decision::Declare(9))),
        // There is no swapping straight back, and no ten offers after a swap.
        (Taraguchi10, "h8 x", "x", NotOpen(Decision::Take(Side::X))),
        (Taraguchi10, "h8 o h9 x h10 o h11 o", "10", NotOpen(Decision::Declare(10))),
    ] {
        assert_eq!(refusal(rule, acts, next), error, "{rule}: {acts}, {next}");
    }
}

#[test]
fn offers_are_compared_as_shapes_and_not_by_the_boards_symmetries() {
    // The mirror is row 9.
    let error = refusal(OpeningRule::Rif, "h8 h9 h10 o i9 ?i8", "?i10");
    assert_eq!(error, OpeningError::SameShape(point("i10"), point("i8")));
    // A half turn about a spot between four points.
    let error = refusal(OpeningRule::Rif, "h8 h9 i9 o i8 ?g7", "?j10");
    assert_eq!(error, OpeningError::SameShape(point("j10"), point("g7")));
    // That mirror would exchange the sides.
    open(OpeningRule::Rif, "h8 h9 i8 o i9 ?g8 ?g9");
}

#[test]
fn random_openings_end_and_can_be_stored_checked_and_undone_at_every_step() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let small = Rules::new(9, 11, 5, Rule::Renju).unwrap();
    for &rule in OpeningRule::ALL {
        for rules in [Rules::RENJU, small].repeat(10) {
            let (mut opening, mut game) = (Opening::new(rule), Game::new(rules));
            let mut history = Vec::new();
            while opening.step(&game).is_some() {
                let act = *opening.acts(&game).choose(&mut rng).expect("an opening never gets stuck");
                history.push((opening, act));
                opening.apply(&mut game, act).unwrap();
                assert_eq!(opening.check_game(&game), Ok(()));
                let json = serde_json::to_string(&opening).unwrap();
                assert_eq!(serde_json::from_str::<Opening>(&json).unwrap(), opening);
            }
            for (earlier, act) in history.into_iter().rev() {
                assert_eq!(opening.undo(&mut game), Some(act));
                assert_eq!(opening, earlier);
            }
        }
    }
}

#[test]
fn a_game_that_strays_from_its_decisions_is_found_out() {
    let (opening, _, _) = open(OpeningRule::Rif, "h8 h9 h6 o h10 ?g7 ?g8");
    let checked = |moves: &str| {
        opening.check_game(&Game::from_moves(Rules::RENJU, moves.parse::<MoveList>().unwrap()).unwrap())
    };
    assert_eq!(checked("h8 h9 h6 h10 g8 a1"), Ok(()));
    assert_eq!(checked("h8 h9 h6"), Err(OpeningError::OtherGame));
    assert_eq!(checked("h8 h9 h6 h10 a1"), Err(OpeningError::NotOffered(point("a1"))));
    assert_eq!(checked("h8 h9 h6 g7"), Err(OpeningError::Move(MoveError::Occupied(point("g7")))));
    let surplus = r#"{"rule":"swap","decisions":[{"take":"x"},{"take":"x"}]}"#;
    assert!(serde_json::from_str::<Opening>(surplus).is_err());
}

#[test]
fn a_rule_needs_a_long_enough_line_and_its_zones_a_centre() {
    let board = |side, k| Rules::new(side, side, k, Rule::Freestyle).unwrap();
    assert_eq!(OpeningRule::SwapFirst.check_rules(Rules::TIC_TAC_TOE), Ok(()));
    assert_eq!(OpeningRule::Swap.check_rules(board(5, 2)), Err(Unsuitable::K(3)));
    assert_eq!(OpeningRule::Rif.check_rules(board(15, 3)), Err(Unsuitable::K(4)));
    assert_eq!(OpeningRule::Pro.check_rules(board(20, 5)), Err(Unsuitable::Board(9)));
    assert_eq!(OpeningRule::LongPro.check_rules(board(7, 5)), Err(Unsuitable::Board(9)));
    assert_eq!(OpeningRule::Swap2.check_rules(board(20, 5)), Ok(()));
}

#[test]
fn every_way_to_place_three_stones_has_one_of_the_26_names() {
    let mut names = Vec::new();
    let (opening, one, _) = open(OpeningRule::Rif, "h8");
    for second in opening.acts(&one) {
        let mut two = one.clone();
        { opening }.apply(&mut two, second).unwrap();
        for third in opening.acts(&two) {
            let mut three = two.clone();
            { opening }.apply(&mut three, third).unwrap();
            names.push(NamedOpening::of(three.position().board(), three.moves()).unwrap());
        }
    }
    for named in NamedOpening::ALL {
        let is_symmetric = ["D1", "D8", "D11", "I1", "I11", "I13"].contains(&named.code());
        assert_eq!(names.iter().filter(|&name| name == named).count(), if is_symmetric { 4 } else { 8 });
    }
    assert_eq!(NamedOpening::ALL.len(), 26);

    let name = |rules, moves: &str| {
        let game = Game::from_moves(rules, moves.parse::<MoveList>().unwrap()).unwrap();
        NamedOpening::of(game.position().board(), game.moves()).map(|named| named.to_string())
    };
    assert_eq!(name(Rules::GOMOKU, "h8 g8 g7").as_deref(), Some("D4 Kagetsu"));
    assert_eq!(name(Rules::RENJU, "h8 i7 f10 a1").as_deref(), Some("I13 Suisei"));
    assert_eq!(name(Rules::RENJU, "h8 i9"), None);
    assert_eq!(name(Rules::RENJU, "g7 h8 h6"), None);
    assert_eq!(name(Rules::new(19, 19, 5, Rule::Renju).unwrap(), "h8 i9 i7"), None);
}

#[test]
fn a_player_is_told_how_many_stones_to_place() {
    let task = |rule, acts| {
        let (opening, game, _) = open(rule, acts);
        opening.step(&game).unwrap().task
    };
    assert_eq!(task(OpeningRule::Rif, "h8 h9"), Task::Place { zone: Zone::Within(5), first: 1, last: 3 });
    assert_eq!(task(OpeningRule::Pro, "h8"), Task::Place { zone: Zone::Anywhere, first: 2, last: 2 });
    let added = task(OpeningRule::Swap2, "a1 a2 a3 add a4");
    assert_eq!(added, Task::Place { zone: Zone::Anywhere, first: 4, last: 5 });
}
