//! A random table to begin with: its rules, its game so far, its clocks and its players.

use std::time::Duration;

use board_core::{Act, MoveError, OpeningRule, Point, Position, Rule, Rules, Side};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use records::{Clocks, Reason, Record, TimeControl, Verdict};

use super::{
    Rng,
    acts::{any_point, legal_act},
    computers,
    model::{Account, Course, Model, Search, Seat},
};
use crate::{Company, HUMAN};

/// In milliseconds, on both sides of the 5 seconds that an undo leaves.
const BASES: [u64; 4] = [2_000, 8_000, 60_000, 300_000];
const INCREMENTS: [u64; 4] = [0, 700, 3_000, 30_000];

/// The game as the table gets it, and the model of that table.
pub fn random(rng: &mut Rng) -> (Record, Model) {
    let course = course(rng);
    let mut record = Record::new(course.game.clone());
    let mut model = seated(course, rng);
    record.set_opening(model.course.opening);
    for (player, seat) in record.players.iter_mut().zip(model.course.by_side(|seat| seat)) {
        player.kind = Some(kind_in(seat, &model).to_owned());
    }
    if rng.random_bool(0.75) {
        let [base, increment] = [BASES, INCREMENTS].map(|times| *times.choose(rng).unwrap());
        let control = TimeControl::new(Duration::from_millis(base), Duration::from_millis(increment));
        record.clocks = Some(Clocks::starting_after(control, record.game.move_count()));
        model.seats.iter_mut().for_each(|seat| seat.account = Some(Account::new(control)));
    }
    match rng.random_range(0..10) {
        0 => add_later_moves(&mut record, &model.course, rng),
        1 => add_result(&mut record, &mut model.course, rng),
        2..6 => add_foul(&mut record, &mut model.course),
        _ => {}
    }
    (record, model)
}

/// What a record calls the occupant of `seat`.
pub fn kind_in(seat: usize, model: &Model) -> &'static str {
    if model.seats[seat].is_person { HUMAN } else { computers::KINDS[seat] }
}

fn seated(course: Course, rng: &mut Rng) -> Model {
    let company = *[Company::Here, Company::Together, Company::Apart, Company::Apart].choose(rng).unwrap();
    let is_person = match (company, rng.random_range(0..10)) {
        (Company::Apart, 2..) | (_, 7..) => [true, true],
        (Company::Here | Company::Together, 6) => [false, false],
        (_, roll) => [roll % 2 == 0, roll % 2 == 1],
    };
    let guest = (0..2).filter(|&seat| is_person[seat]).choose(rng);
    let seat = |is_person| Seat { is_person, name: None, is_present: false, has_come: false, account: None };
    Model {
        company,
        seats: is_person.map(seat),
        course,
        new_guest: guest.filter(|_| company == Company::Apart),
        offer: None,
        have_met: false,
        search: Search::None,
        are_threads_busy: false,
    }
}

fn course(rng: &mut Rng) -> Course {
    let opening = OpeningRule::ALL.choose(rng).copied().filter(|_| rng.random_bool(0.75));
    let rules = rules(opening, rng);
    let start =
        if opening.is_none() && rng.random_bool(0.4) { set_up(rules, rng) } else { Position::new(rules) };
    let mut course = Course::new(start, opening, 0);
    let earlier_acts = if rng.random() { rng.random_range(1..14) } else { 0 };
    for _ in 0..earlier_acts {
        if let Some(act) = legal_act(&course.game, course.opening, rng) {
            course.add(act, false);
        }
    }
    course
}

/// Mostly small, so that games end.
fn rules(opening: Option<OpeningRule>, rng: &mut Rng) -> Rules {
    loop {
        let mut side = || *[3, 3, 3, 4, 4, 5, 6, 9, 9, 11, 15, Rules::MAX_SIDE].choose(rng).unwrap();
        let (width, height) = (side(), side());
        let rule = *Rule::ALL.choose(rng).unwrap();
        let k = if rule == Rule::Renju { 5 } else { rng.random_range(2..=5) };
        let suits = |rules: &Rules| opening.is_none_or(|opening| opening.check_rules(*rules).is_ok());
        if let Some(rules) = Rules::new(width, height, k, rule).ok().filter(suits) {
            return rules;
        }
    }
}

fn set_up(rules: Rules, rng: &mut Rng) -> Position {
    let mut position = Position::new(rules);
    let mut stones: Vec<(Point, Side)> = Vec::new();
    let to_move = *Side::ALL.choose(rng).unwrap();
    for _ in 0..rng.random_range(0..20) {
        // More of X than of O makes forbidden points under renju.
        stones.push((any_point(rules, rng), if rng.random_bool(0.7) { Side::X } else { Side::O }));
        match Position::set_up(rules, stones.iter().copied(), to_move) {
            Ok(fuller) => position = fuller,
            Err(_) => drop(stones.pop()),
        }
    }
    position
}

/// A game that is played on from an earlier move comes with the later ones, which cannot be redone.
fn add_later_moves(record: &mut Record, course: &Course, rng: &mut Rng) {
    for _ in 0..4 {
        if let Some(Act::Place(point)) = legal_act(&record.game, None, rng) {
            record.game.play(point).unwrap();
        }
    }
    record.game.seek(course.game.move_count());
}

fn add_result(record: &mut Record, course: &mut Course, rng: &mut Rng) {
    if !course.is_over() {
        let reason = *[Reason::Resignation, Reason::Time].choose(rng).unwrap();
        course.declared = Some(Verdict::new(Side::ALL.choose(rng).copied(), reason));
        record.declared = course.declared;
    }
}

/// Only a file can end in a foul, and only if X has a forbidden point.
fn add_foul(record: &mut Record, course: &mut Course) {
    let position = course.game.position();
    let is_forbidden = |&point: &Point| matches!(position.check(point), Err(MoveError::Forbidden(..)));
    record.foul = position.board().vacant_points().find(is_forbidden).filter(|_| course.task().is_none());
    course.declared = record.foul.map(|_| Verdict::new(Some(Side::O), Reason::Foul));
}
