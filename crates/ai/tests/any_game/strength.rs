//! That the simple players do their part, and that levels and each option of the trait do theirs.

use std::{cell::Cell, collections::HashMap};

use ai::{
    Level, Limits,
    any_game::{Ending, Player, Random, State, TreeSearch, WinBlock},
};
use board_core::{Game, Point, Position, Rule, Rules, Side};

use crate::{ask, minimax, nodes, points, position};

thread_local! {
    static CLONES: Cell<u64> = const { Cell::new(0) };
}

/// K-in-a-row with only some of the trait's options.
struct Given<const UNDOES: bool = false> {
    game: Game,
    options: &'static [&'static str],
}

impl<const UNDOES: bool> Clone for Given<UNDOES> {
    fn clone(&self) -> Self {
        CLONES.set(CLONES.get() + 1);
        Given { game: self.game.clone(), options: self.options }
    }
}

impl<const UNDOES: bool> State for Given<UNDOES> {
    type Move = Point;

    const UNDO: Option<fn(&mut Self, Point)> =
        if UNDOES { Some(|given, _| _ = given.game.undo()) } else { None };

    fn to_move(&self) -> Side {
        self.game.to_move()
    }

    fn moves(&self, out: &mut Vec<Point>) {
        self.game.position().moves(out);
    }

    fn play(&mut self, point: Point) {
        self.game.play(point).unwrap();
    }

    fn result(&self) -> Option<Ending> {
        self.game.position().result()
    }

    fn estimate(&self) -> i32 {
        if self.options.contains(&"estimate") { self.game.position().estimate() } else { 0 }
    }

    fn key(&self) -> Option<u64> {
        self.game.position().key().filter(|_| self.options.contains(&"key"))
    }

    fn priority(&self, point: Point) -> Option<i32> {
        if self.options.contains(&"priority") { self.game.position().priority(point) } else { Some(0) }
    }
}

fn rules(width: u8, height: u8, k: u8) -> Rules {
    Rules::new(width, height, k, Rule::Freestyle).unwrap()
}

/// Wins less losses of `first` in 40 games of 6×6 four-in-a-row. Each is given a seed and a game.
fn margin(first: impl Fn(u64, &Game) -> Point, second: impl Fn(u64, &Game) -> Point) -> i32 {
    let one_game = |round: u64| {
        let side = Side::ALL[round as usize % 2];
        let mut game = Game::new(rules(6, 6, 4));
        while game.outcome().is_none() {
            let seed = 100 * round + game.move_count() as u64;
            let point = if game.to_move() == side { first(seed, &game) } else { second(seed, &game) };
            game.play(point).unwrap();
        }
        points(game.position().result().unwrap(), side)
    };
    (0..40).map(one_game).sum()
}

#[test]
fn random_is_uniform_over_legal_moves() {
    let position = position(Rules::TIC_TAC_TOE, "b2");
    let mut player = Random::new(1);
    let mut counts = HashMap::new();
    for _ in 0..8_000 {
        *counts.entry(ask(&mut player, &position, Limits::NONE).chosen).or_insert(0) += 1;
    }
    assert!(counts.len() == 8 && counts.values().all(|count| (880..1_120).contains(count)), "{counts:?}");
}

#[test]
fn win_block_wins_before_it_blocks_and_blocks_one_of_two() {
    for seed in 0..20 {
        let reply = |moves| {
            ask(&mut WinBlock::new(seed), &position(Rules::TIC_TAC_TOE, moves), nodes(0)).chosen.to_string()
        };
        assert_eq!([reply("a1 a2 b1 b2"), reply("a1 a2 b1")], ["c1", "c1"]);
        assert!(["c1", "b3", "c3"].contains(&reply("a1 a2 b1 c2 b2").as_str()));
    }
}

#[test]
fn a_key_and_priorities_each_save_nodes() {
    let nodes_with = |options| {
        let given: Given = Given { game: Game::new(rules(4, 3, 3)), options };
        ask(&mut minimax(0), &given, Limits::NONE).nodes.unwrap()
    };
    let [plain, keyed, ordered] = [&[][..], &["key"], &["priority"]].map(nodes_with);
    assert!(3 * keyed < 2 * plain && 3 * ordered < 2 * plain, "{plain} {keyed} {ordered}");
}

#[test]
fn undo_saves_the_clones_and_changes_nothing_else() {
    let game = Game::new(Rules::TIC_TAC_TOE);
    let cloning = ask(&mut minimax(0), &Given::<false> { game: game.clone(), options: &[] }, Limits::NONE);
    assert!(CLONES.replace(0) >= cloning.nodes.unwrap());
    let undoing = ask(&mut minimax(0), &Given::<true> { game, options: &[] }, Limits::NONE);
    assert!(CLONES.get() < 10);
    assert_eq!(undoing, cloning);
}

#[test]
fn an_estimate_wins_games() {
    let player = |options| {
        move |seed, game: &Game| {
            ask(&mut minimax(seed), &Given::<true> { game: game.clone(), options }, nodes(1_000)).chosen
        }
    };
    let margin = margin(player(&["estimate"]), player(&[]));
    assert!(margin >= 20, "{margin}");
}

#[test]
fn higher_levels_beat_lower_ones() {
    let player = |level: usize| {
        move |seed, game: &Game| {
            ask(&mut minimax(seed).with_level(Level::ALL[level - 1]), game.position(), Limits::NONE).chosen
        }
    };
    let margins = [margin(player(3), player(1)), margin(player(5), player(3))];
    assert!(margins.iter().all(|&margin| margin >= 10), "{margins:?}");
}

#[test]
fn higher_levels_of_the_tree_search_beat_lower_ones() {
    let player = |level: usize| {
        move |seed, game: &Game| {
            ask(&mut TreeSearch::new(seed).with_level(Level::ALL[level - 1]), game.position(), Limits::NONE)
                .chosen
        }
    };
    let margins = [margin(player(3), player(1)), margin(player(6), player(3))];
    assert!(margins.iter().all(|&margin| margin >= 10), "{margins:?}");
}

#[test]
fn no_level_overlooks_a_win_at_once() {
    let position = position(Rules::GOMOKU, "h8 a1 i8 a2 j8 a3 g8 f8");
    for level in Level::ALL {
        for seed in 0..20 {
            let player: &mut dyn Player<Position> = &mut minimax(seed).with_level(level);
            assert_eq!(ask(player, &position, Limits::NONE).chosen.to_string(), "k8");
        }
    }
}
