//! A small sliding game against retrograde analysis, with one player kept between moves.

use std::collections::HashMap;

use ai::{
    Limits, Score, Value,
    any_game::{Ending, Fault, Player, Random, Repeats, Request, State, WithHistory, check},
};
use board_core::{BySide, Side};

use crate::{ask, exact::score_of, graph::WIN, minimax, points};

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// Each side slides its three stones along the rows and columns of a 3×3 board. Three in a line win, and
/// a side that cannot move loses. `QUIET_MOVES` is 0 if only a third occurrence draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Sliding<const QUIET_MOVES: u32> {
    stones: BySide<u16>,
    to_move: Side,
}

impl<const Q: u32> Sliding<Q> {
    fn slides(&self) -> Vec<(u8, u8)> {
        let is_free = |cell: u8| (self.stones.x | self.stones.o) >> cell & 1 == 0;
        let touches = |from: u8, to: u8| (from / 3).abs_diff(to / 3) + (from % 3).abs_diff(to % 3) == 1;
        let own = (0..9).filter(|from| self.stones[self.to_move] >> from & 1 == 1);
        own.flat_map(|from| {
            (0..9).filter(move |&to| is_free(to) && touches(from, to)).map(move |to| (from, to))
        })
        .collect()
    }

    fn after(mut self, slide: (u8, u8)) -> Self {
        self.play(slide);
        self
    }

    fn all() -> Vec<Self> {
        let triples = || (0..512u16).filter(|stones| stones.count_ones() == 3);
        let boards =
            triples().flat_map(|x| triples().filter(move |o| o & x == 0).map(move |o| BySide::new(x, o)));
        let positions = boards.flat_map(|stones| Side::ALL.map(|to_move| Sliding { stones, to_move }));
        positions.filter(|position| !LINES.contains(&position.stones[position.to_move])).collect()
    }
}

impl<const Q: u32> State for Sliding<Q> {
    type Move = (u8, u8);

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn moves(&self, out: &mut Vec<(u8, u8)>) {
        out.extend(self.slides());
    }

    fn play(&mut self, (from, to): (u8, u8)) {
        self.stones[self.to_move] ^= 1 << from | 1 << to;
        self.to_move = self.to_move.opponent();
    }

    fn result(&self) -> Option<Ending> {
        let last = self.to_move.opponent();
        (LINES.contains(&self.stones[last]) || self.slides().is_empty()).then_some(Ending::Win(last))
    }

    /// The same for a board and its half turn.
    fn key(&self) -> Option<u64> {
        let turned = Sliding::<Q> { stones: self.stones.map(|stones| stones.reverse_bits() >> 7), ..*self };
        Some(self.identity().min(turned.identity()))
    }
}

impl<const Q: u32> Repeats for Sliding<Q> {
    const REPETITIONS: Option<u32> = Some(3);
    const QUIET_MOVES: Option<u32> = if Q > 0 { Some(Q) } else { None };

    fn identity(&self) -> u64 {
        u64::from(self.stones.x) << 9 | u64::from(self.stones.o)
    }
}

/// What a move to each position is worth. It works back from the endings for `rounds` moves, or until
/// nothing changes. A move into `spent` draws.
fn retrograde<const Q: u32>(spent: &[Sliding<Q>], rounds: u32) -> impl Fn(Sliding<Q>) -> i32 {
    let all = Sliding::<Q>::all();
    let places: HashMap<_, _> = all.iter().copied().zip(0usize..).collect();
    let open = all.iter().filter(|position| position.result().is_none() && !spent.contains(position));
    let moves: Vec<(usize, Vec<usize>)> = open
        .map(|position| {
            (
                places[position],
                position.slides().into_iter().map(|slide| places[&position.after(slide)]).collect(),
            )
        })
        .collect();
    let mut values: Vec<i32> = all
        .iter()
        .map(|position| position.result().map_or(0, |ending| WIN * points(ending, position.to_move)))
        .collect();
    for _ in 0..rounds {
        let earlier = values.clone();
        for (place, targets) in &moves {
            values[*place] =
                targets.iter().map(|&target| earlier[target].signum() - earlier[target]).max().unwrap();
        }
        if values == earlier {
            break;
        }
    }
    move |position| values[places[&position]].signum() - values[places[&position]]
}

/// Returns how many positions were won, drawn and lost, and how many had a spent position behind them.
fn check_games<const Q: u32>(games: usize) -> [usize; 4] {
    let mut counts = [0; 4];
    let mut player = minimax(0).with_hash_bytes(0);
    let mut random = Random::new(0);
    let all = Sliding::<Q>::all();
    for &start in all.iter().step_by(all.len() / games) {
        let mut game = WithHistory::new(start);
        let mut seen = vec![start];
        let mut slides = Vec::new();
        while game.result().is_none() && slides.len() < 16 {
            let twice = |position: &Sliding<Q>| seen.iter().filter(|&other| other == position).count() == 2;
            let spent: Vec<_> = seen.iter().copied().filter(twice).collect();
            let value_of = retrograde(&spent, if Q > 0 { Q - seen.len() as u32 } else { u32::MAX });
            let value = game.slides().into_iter().map(|slide| value_of(game.after(slide))).max().unwrap();
            let choice = ask(&mut player, &game, Limits::NONE);
            assert_eq!((choice.score, choice.is_exact), (Some(score_of(value)), true), "{seen:?}");
            assert_eq!(value_of(game.after(choice.chosen)), value);
            counts[(1 - value.signum()) as usize] += 1;
            counts[3] += usize::from(!spent.is_empty());

            // Sliding back and forth makes the history matter.
            let back =
                slides.iter().rev().nth(1).map(|&(from, to)| (to, from)).filter(|_| seen.len() % 7 != 0);
            let request = Request::new(&game);
            let slide = random
                .choose(&request.clone().with_candidates(back))
                .or_else(|_| random.choose(&request))
                .unwrap()
                .chosen;
            game.play(slide);
            slides.push(slide);
            seen.push(*game);
        }
    }
    counts
}

#[test]
fn values_are_exact_when_a_third_occurrence_draws() {
    let counts = check_games::<0>(40);
    assert!(counts.iter().all(|&count| count >= 20), "{counts:?}");
}

#[test]
fn values_are_exact_when_move_12_draws_too() {
    let counts = check_games::<12>(80);
    assert!(counts.iter().all(|&count| count >= 20), "{counts:?}");
}

#[test]
fn the_check_asks_for_the_history() {
    let start = Sliding::<12> { stones: BySide::new(0o025, 0o502), to_move: Side::X };
    assert_eq!(check(&start, 20).unwrap_err().fault, Fault::Endless);
    check(&WithHistory::new(start), 200).unwrap();
}

#[test]
fn a_win_that_is_in_the_table_is_not_claimed_once_its_moves_have_run_out() {
    let mut player = minimax(0);
    let value_of = retrograde::<12>(&[], u32::MAX);
    let start = Sliding::<12>::all().into_iter().find(|&position| value_of(position) == 6 - WIN).unwrap();
    let mut game = WithHistory::new(start);
    assert_eq!(ask(&mut player, &game, Limits::NONE).score, Some(Score::Win(5)));
    // Both sides lose eight moves, and come back to the start.
    let mut random = Random::new(0);
    while *game != start || game == WithHistory::new(start) {
        game = WithHistory::new(start);
        for _ in 0..8 {
            if let Ok(choice) = random.choose(&Request::new(&game)) {
                game.play(choice.chosen);
            }
        }
        if game.result().is_some() {
            game = WithHistory::new(start);
        }
    }
    assert_eq!(ask(&mut player, &game, Limits::NONE).value(), Some(Value::Draw));
}
