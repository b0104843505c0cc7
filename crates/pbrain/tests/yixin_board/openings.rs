//! The steps of Swap2 and Soosyrv, which end without a move line.

use std::collections::BTreeSet;

use crate::{BOTH, Version, list};

const NODES: u32 = 30_000;

/// Black has far the better of these three stones, and white of those.
const GOOD_FOR_BLACK: &str = "7,7 0,0 8,8";
const GOOD_FOR_WHITE: &str = "0,0 7,7 14,14";
/// The Flower Moon, and a fourth stone that leaves it won for black.
const FLOWER_MOON: &str = "7,7 6,7 6,8";
const POOR_FOURTH: &str = "7,7 6,7 6,8 0,0";

/// The replies to a step, without their first two words.
fn soosyrv(version: Version, step: &str, points: &str) -> Vec<String> {
    let step = if points.is_empty() { step.to_owned() } else { list(step, points) };
    let replies = version.run(NODES, &format!("INFO rule 2|yxsoosorvstep{step}"));
    replies.0.iter().map(|line| line.trim_start_matches("MESSAGE SOOSORV ").to_owned()).collect()
}

fn numbers(line: &str) -> Vec<u8> {
    line.split(' ').skip(1).map(|number| number.parse().unwrap()).collect()
}

#[test]
fn it_opens_swap2_on_a_fresh_board_and_keeps_its_stones() {
    for version in BOTH {
        let replies = version.ask(NODES, GOOD_FOR_BLACK, "yxswap2step1");
        let stones = replies.after("MESSAGE SWAP2 MOVE");
        assert_eq!(Vec::from_iter(stones.iter().map(|stone| &stone[..1])), ["1", "2", "3"]);
        assert_eq!(BTreeSet::from_iter(stones.into_iter().map(numbers)).len(), 3);

        let replies = version.run(NODES, "yxswap2step1|yxswap2step2");
        assert!(replies.0.len() > 3 && replies.0.iter().all(|line| line.starts_with("MESSAGE SWAP2 ")));
    }
}

#[test]
fn it_takes_the_better_side_in_swap2() {
    for version in BOTH {
        for (moves, step, reply) in [
            (GOOD_FOR_BLACK, "yxswap2step2", "MESSAGE SWAP2 SWAP1 YES"),
            (GOOD_FOR_WHITE, "yxswap2step2", "MESSAGE SWAP2 SWAP1 NO"),
            (&format!("{GOOD_FOR_BLACK} 14,0 6,8"), "yxswap2step3", "MESSAGE SWAP2 SWAP2 YES"),
            (&format!("{GOOD_FOR_WHITE} 8,8 0,14"), "yxswap2step3", "MESSAGE SWAP2 SWAP2 NO"),
        ] {
            assert_eq!(version.ask(NODES, moves, &format!("INFO rule 1|{step}")).0, [reply]);
        }
    }
}

#[test]
fn the_stones_of_swap2_may_come_in_any_order_but_not_in_any_colours() {
    let ask = |stones| Version::New.run(NODES, &format!("yxboard|{stones}|done|yxswap2step2")).0;
    assert_eq!(ask("7,7,2|8,6,2|0,14,1"), ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(ask("7,7,2|8,6,2|0,14,2"), ["ERROR in Swap2 black has one stone more than white", "-1,-1"]);
}

#[test]
fn it_adds_two_stones_to_a_level_position() {
    // Five in a row on 5×5 is a draw.
    let replies = Version::New.run(NODES, "start 5|yxboard|0,0,2|2,2,1|4,3,2|done|yxswap2step2");
    let words = Vec::from_iter(replies.after("MESSAGE SWAP2 ").into_iter().map(|line| &line[..5]));
    assert_eq!(words, ["MOVE4", "MOVE5"]);
}

#[test]
fn it_opens_soosyrv_with_one_of_the_26_openings() {
    for version in BOTH {
        let replies = soosyrv(version, "1", "");
        assert_eq!(replies.len(), 3);
        for (reach, reply) in (0..).zip(replies) {
            assert!(reply.starts_with(&format!("MOVE{} ", reach + 1)));
            assert!(numbers(&reply).iter().all(|place| place.abs_diff(7) <= reach), "{reply}");
        }
    }
}

#[test]
fn it_answers_each_choice_of_soosyrv() {
    for version in BOTH {
        let swap = soosyrv(version, "2", FLOWER_MOON);
        assert!(swap == ["SWAP1 YES"] || swap == ["SWAP1 NO"], "{swap:?}");

        let [fourth] = &soosyrv(version, "3", FLOWER_MOON)[..] else { panic!("not one line") };
        assert!(fourth.starts_with("MOVE4 ") && matches!(numbers(fourth)[..], [0..15, 0..15, 1..=8]));

        assert_eq!(soosyrv(version, "4 1", POOR_FOURTH), ["SWAP2 NO"]);
    }
}

#[test]
fn it_offers_as_many_fifth_moves_as_were_named() {
    for (version, count) in BOTH.into_iter().zip([1, 8]) {
        let replies = soosyrv(version, &format!("5 {count}"), POOR_FOURTH);
        let [first, offers @ .., last] = &replies[..] else { panic!("{replies:?}") };
        assert_eq!([first, last], ["MOVE5 REFRESH", "MOVE5 DONE"]);
        assert_eq!(BTreeSet::from_iter(offers.iter().map(|offer| numbers(offer))).len(), count);
    }
}

#[test]
fn it_keeps_the_worst_fifth_move_even_among_mirror_images() {
    assert_eq!(soosyrv(Version::New, "6", "7,7 6,7 6,8 8,6 7,8 14,14 7,9"), ["MOVE5C 14 14"]);
    assert_eq!(soosyrv(Version::Old, "6", "7,7 6,7 8,7 9,7 7,6 7,8 0,0"), ["MOVE5C 0 0"]);
}

#[test]
fn a_step_that_does_not_fit_is_refused() {
    for (step, points) in [
        ("2", "7,7 6,7"),
        ("2", "0,0 6,7 6,8"),
        ("4 9", POOR_FOURTH),
        ("5", POOR_FOURTH),
        ("6", POOR_FOURTH),
        ("6", "7,7 6,7 6,8 0,0 7,7"),
    ] {
        let replies = soosyrv(Version::New, step, points);
        assert!(replies[0].starts_with("ERROR") && replies[1..] == ["-1,-1"], "{step} {points}: {replies:?}");
    }
}
