use std::{collections::BTreeSet, sync::Mutex, time::Duration};

use ai::{Choice, Clock, Level, Limits, Player, Random, Request, Score, Stop, Value, WinBlock};
use board_core::{Game, MoveList, Position, Rule, Rules, Side};

use crate::{ask, duel, game, minimax, side_in, solver::value_of_move, square};

/// Each game, with the listed winning move and the win's length.
fn forced_wins() -> Vec<(Game, &'static str, u16)> {
    let rows = include_str!("../data/forced-wins.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>());
    rows.map(|row| (game(square(15, 5, row[0].parse().unwrap()), row[1]), row[2], row[3].parse().unwrap()))
        .collect()
}

#[test]
fn it_finds_every_listed_win_of_up_to_nine_plies_and_wins() {
    let short: Vec<_> = forced_wins().into_iter().filter(|&(_, _, plies)| plies <= 9).collect();
    assert_eq!(short.len(), 6);
    for (game, _, plies) in short {
        let choice = ask(&mut minimax(0), &game, 400_000);
        // The listed lengths come from a search that prunes, and may leave out a delaying four.
        assert!(
            matches!(choice.score, Some(Score::Win(found)) if found <= plies + 2),
            "{:?} in {:?}",
            choice.score,
            game.moves()
        );
        assert_eq!(value_of_move(&game, choice.point), Some(Value::Win), "{:?}", game.moves());
        assert_eq!(
            duel(game.clone(), game.to_move(), (&mut minimax(1), 200_000), (&mut minimax(2), 50_000)),
            1
        );
    }
}

/// A renju position in which O wins by a line that the evaluation does not expect.
fn quiet_win(x_stones: &str, to_move: Side) -> Game {
    let stones =
        [(x_stones, Side::X), ("g11 j7 i8 i7 h7 l4", Side::O)].into_iter().flat_map(|(points, side)| {
            points.parse::<MoveList>().unwrap().into_iter().map(move |point| (point, side))
        });
    Game::from_position(Position::set_up(Rules::RENJU, stones, to_move).unwrap())
}

#[test]
fn it_finds_a_quiet_win_in_a_position_that_it_does_not_think_won() {
    let game = quiet_win("k8 k7 j8 i6 h9 h8 m11", Side::O);
    let choice = ask(&mut minimax(0), &game, 100_000);
    assert!(matches!(choice.score, Some(Score::Win(_))), "{choice:?}");
    assert_eq!(value_of_move(&game, choice.point), Some(Value::Win));
}

#[test]
fn it_sees_that_a_move_allows_the_opponent_a_quiet_win() {
    let game = quiet_win("k8 k7 j8 i6 h9 h8", Side::X);
    let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(100_000));
    let choice = minimax(0).choose(&request.with_candidates(["m11".parse().unwrap()])).unwrap();
    assert!(matches!(choice.score, Some(Score::Loss(_))), "{choice:?}");
}

#[test]
fn it_claims_no_win_for_the_loser_and_no_result_longer_than_the_board() {
    for (mut game, winning_move, _) in forced_wins() {
        game.play(winning_move.parse().unwrap()).unwrap();
        let choice = ask(&mut minimax(0), &game, 20_000);
        match choice.score.unwrap() {
            Score::Win(_) => panic!("{:?}", game.moves()),
            Score::Loss(plies) => assert!(usize::from(plies) <= 225 - game.move_count()),
            _ => {}
        }
        assert_eq!(choice.line[0], choice.point);
        game.with_moves(choice.line).unwrap();
    }
}

#[test]
fn it_never_loses_to_win_block_on_any_board() {
    let usual = [
        (Rules::GOMOKU_9, 100),
        (Rules::GOMOKU, 100),
        (Rules::STANDARD, 10),
        (Rules::RENJU, 10),
        (Rules::CARO, 10),
    ];
    let others = [
        (7, 4, Rule::Caro),
        (15, 5, Rule::CaroOverline),
        (19, 6, Rule::Standard),
        (26, 8, Rule::Freestyle),
        (16, 16, Rule::Caro),
        (26, 26, Rule::Standard),
    ];
    for (rules, games) in usual.into_iter().chain(others.map(|(side, k, rule)| (square(side, k, rule), 2))) {
        for round in 0..games {
            let nodes = if rules.k() > 6 { 100 } else { 2_000 };
            let result = duel(
                Game::new(rules),
                side_in(round),
                (&mut minimax(round), nodes),
                (&mut WinBlock::new(round), 0),
            );
            assert!(result >= i32::from(rules.k() == 5 && rules.width() == 15), "{rules}, round {round}");
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let openings =
        ["d10f12h14f13", "i14i10i11", "k13j6f11", "c4e4g6", "g14j12i13", "d9f9j8e10", "c5j7k7g8", "b4b10c8"];
    // The higher levels take longer, and are further apart.
    for (levels, games) in Level::ALL.windows(2).zip([48, 48, 48, 24, 16, 8, 4]) {
        let result = |round: u64| {
            let opening = game(Rules::GOMOKU, openings[round as usize / 2 % openings.len()]);
            let [mut lower, mut higher] = [0, 1].map(|index| minimax(round).with_level(levels[index]));
            duel(opening, side_in(round), (&mut higher, u64::MAX), (&mut lower, u64::MAX))
        };
        let lead: i32 = (0..games).map(result).sum();
        assert!(lead > 0, "level {} leads by {lead}", levels[1]);
    }
}

#[test]
fn level_1_can_be_beaten() {
    let level_1 = |seed| minimax(seed).with_level(Level::ALL[0]);
    let result = |round| {
        duel(
            Game::new(Rules::TIC_TAC_TOE),
            side_in(round),
            (&mut level_1(round), u64::MAX),
            (&mut Random::new(round), 0),
        )
    };
    let losses = (0..400).filter(|&round| result(round) < 0).count();
    assert!((6..80).contains(&losses), "{losses}");

    let open_three = game(Rules::GOMOKU, "h8 h9 i8 g10 j8");
    let replies: Vec<_> = (0..100).map(|seed| ask(&mut level_1(seed), &open_three, u64::MAX).point).collect();
    let missed = replies.iter().filter(|point| point.row() != 8).count();
    assert!((10..60).contains(&missed), "{missed}");
    assert!(
        replies.iter().all(|point| point.row().abs_diff(9) <= 4 && point.column().abs_diff(8) <= 4),
        "{replies:?}"
    );
}

#[test]
fn a_lost_side_blocks_and_resists() {
    let lost = game(Rules::GOMOKU, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10");
    assert_eq!(ask(&mut minimax(0), &lost, 100_000).point.to_string(), "e7");
}

#[test]
fn a_forbidden_block_still_leaves_a_legal_move() {
    let lost = game(Rules::RENJU, "h8g6f6g5f7g4h7g3g2a1");
    let mut players: Vec<Box<dyn Player>> = vec![Box::new(minimax(0)), Box::new(WinBlock::new(0))];
    players.extend(Level::ALL.map(|level| Box::new(minimax(0).with_level(level)) as _));
    for mut player in players {
        let choice = player.choose(&Request::new(&lost).with_limits(Limits::NONE)).unwrap();
        assert_eq!(lost.position().check(choice.point), Ok(()));
    }
}

#[test]
fn it_wins_at_once_when_it_can() {
    let stones = [
        ("a1", Side::X),
        ("b1", Side::X),
        ("c1", Side::O),
        ("a2", Side::O),
        ("b2", Side::X),
        ("a3", Side::O),
    ];
    let start = Position::set_up(
        Rules::TIC_TAC_TOE,
        stones.map(|(point, side)| (point.parse().unwrap(), side)),
        Side::X,
    )
    .unwrap();
    let choice = ask(&mut minimax(0), &Game::from_position(start), 1_000);
    assert!(start.would_win(choice.point, Side::X));
    assert_eq!(choice.score, Some(Score::Win(1)));
}

#[test]
fn a_seed_repeats_a_search_and_other_seeds_vary_play() {
    let position = game(Rules::GOMOKU, "h8");
    assert_eq!(ask(&mut minimax(3), &position, 30_000), ask(&mut minimax(3), &position, 30_000));
    assert!(
        (0..12).map(|seed| ask(&mut minimax(seed), &position, 3_000).point).collect::<BTreeSet<_>>().len()
            > 2
    );
}

#[test]
fn with_nothing_to_spend_it_still_wins_or_blocks() {
    let no_time = [
        Limits::NONE.with_time(Duration::ZERO),
        Limits::NONE.with_clock(Clock::new(Duration::ZERO, Duration::ZERO)),
    ];
    for limits in no_time.into_iter().chain([Limits::NONE.with_nodes(0), Limits::NONE.with_depth(0)]) {
        for moves in ["h8 g8 i8 a1 j8 a3 k8", "h8 g8 i8 a1 j8 a3 k8 a5"] {
            let choice =
                minimax(0).choose(&Request::new(&game(Rules::GOMOKU, moves)).with_limits(limits)).unwrap();
            assert_eq!(choice.point.to_string(), "l8");
        }
    }
}

#[test]
fn it_keeps_to_its_nodes_and_depth() {
    let position = game(Rules::GOMOKU, "h7e7k5");
    assert_eq!(ask(&mut minimax(0), &position, 12_345).nodes, Some(12_345));
    assert!(ask(&mut minimax(0).with_threads(3), &position, 12_345).nodes <= Some(12_345));
    assert_eq!(ask(&mut minimax(0).with_level(Level::ALL[7]), &position, u64::MAX).nodes, Some(50_000));
    assert_eq!(
        minimax(0).choose(&Request::new(&position).with_limits(Limits::NONE.with_depth(5))).unwrap().depth,
        Some(5)
    );
}

#[test]
fn a_stop_ends_an_unlimited_search_within_a_few_nodes() {
    let (position, stop, nodes_at_stop) = (game(Rules::GOMOKU, "h7e7k5"), Stop::new(), Mutex::new(0));
    let progress = |choice: &Choice| {
        if choice.depth == Some(8) {
            *nodes_at_stop.lock().unwrap() = choice.nodes.unwrap();
            stop.raise();
        }
    };
    let request =
        Request::new(&position).with_limits(Limits::NONE).with_stop(stop.clone()).with_progress(&progress);
    assert!(minimax(0).choose(&request).unwrap().nodes.unwrap() <= *nodes_at_stop.lock().unwrap() + 64);
    assert!(position.position().check(minimax(0).with_threads(2).choose(&request).unwrap().point).is_ok());
}

#[test]
fn one_player_can_serve_several_rules() {
    let (overline, mut player) = ("e8 a1 f8 a3 g8 a5 i8 a7 j8 a9", minimax(0));
    for rules in [Rules::GOMOKU, Rules::STANDARD, Rules::GOMOKU] {
        assert_eq!(
            ask(&mut player, &game(rules, overline), 1_000).score == Some(Score::Win(1)),
            rules == Rules::GOMOKU
        );
    }
}
