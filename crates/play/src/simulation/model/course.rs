//! One game as the model knows it: who did what, and who has which side. Only the rules come from `board-core`.

use board_core::{Act, Decision, Game, Opening, OpeningRule, Outcome, Point, Position, Side, Task};
use records::{Reason, Verdict};

/// An acknowledged stone or decision.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deed {
    pub seat: usize,
    pub act: Act,
    pub has_earned: bool,
}

#[derive(Clone)]
pub struct Course {
    pub game: Game,
    pub opening: Option<Opening>,
    pub deeds: Vec<Deed>,
    /// The stones that can be redone, the next one last, each with whether it earns an increment.
    pub undone: Vec<(Point, bool)>,
    /// A result that the board does not show.
    pub declared: Option<Verdict>,
    pub has_flag_fallen: bool,
    pub openers_seat: usize,
    seat_of_x: usize,
}

impl Course {
    pub fn new(start: Position, rule: Option<OpeningRule>, openers_seat: usize) -> Course {
        Course {
            game: Game::from_position(start),
            opening: rule.map(Opening::new),
            deeds: Vec::new(),
            undone: Vec::new(),
            declared: None,
            has_flag_fallen: false,
            openers_seat,
            seat_of_x: openers_seat,
        }
    }

    pub fn rule(&self) -> Option<OpeningRule> {
        self.opening.map(|opening| opening.rule())
    }

    pub fn seat_of(&self, side: Side) -> usize {
        self.seat_of_x ^ side.index()
    }

    pub fn side_of(&self, seat: usize) -> Side {
        Side::ALL[self.seat_of_x ^ seat]
    }

    pub fn by_side<T>(&self, of_seat: impl Fn(usize) -> T) -> [T; 2] {
        Side::ALL.map(|side| of_seat(self.seat_of(side)))
    }

    pub fn seat_to_act(&self) -> usize {
        self.seat_of(self.opening.map_or(self.game.to_move(), |opening| opening.turn(&self.game)))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.game.outcome() {
            Some(Outcome::Win { side, .. }) => Some(Verdict::new(Some(side), Reason::Line)),
            Some(Outcome::Draw) => Some(Verdict::new(None, Reason::NoMoves)),
            None => self.declared,
        }
    }

    pub fn is_over(&self) -> bool {
        self.verdict().is_some()
    }

    pub fn task(&self) -> Option<Task> {
        self.opening?.step(&self.game).filter(|_| !self.is_over()).map(|step| step.task)
    }

    pub fn is_offering(&self) -> bool {
        matches!(self.task(), Some(Task::Offer { .. }))
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.task(), Some(Task::Choose { .. } | Task::Declare { .. }))
    }

    pub fn is_same_game(&self, other: &Course) -> bool {
        let acts = |course: &Course| Vec::from_iter(course.deeds.iter().map(|deed| deed.act));
        acts(self) == acts(other) && self.verdict() == other.verdict()
    }

    pub fn allows(&self, act: Act) -> bool {
        let fits = match (self.opening, act) {
            (Some(opening), Act::Place(point)) => opening.check(&self.game, point).is_ok(),
            (Some(mut opening), Act::Decide(decision)) => opening.decide(&self.game, decision).is_ok(),
            (None, Act::Place(point)) => self.game.position().check(point).is_ok(),
            (None, Act::Decide(_)) => false,
        };
        fits && !self.is_over()
    }

    /// The act must be allowed. Of the fifth moves, only the last earns an increment.
    pub fn add(&mut self, act: Act, is_timed: bool) -> Deed {
        let seat = self.seat_to_act();
        match (act, &mut self.opening) {
            (Act::Place(point), _) => drop(self.game.play(point).unwrap()),
            (Act::Decide(decision), opening) => {
                opening.as_mut().unwrap().decide(&self.game, decision).unwrap()
            }
        }
        if let Act::Decide(Decision::Take(side)) = act {
            self.seat_of_x = seat ^ side.index();
        }
        let has_more_to_offer = matches!(act, Act::Decide(Decision::Offer(_))) && self.is_offering();
        let deed = Deed { seat, act, has_earned: is_timed && !has_more_to_offer };
        self.deeds.push(deed);
        deed
    }

    /// How many deeds an undo by `seats` leaves, if it can be done.
    pub fn kept_by_undo(&self, seats: &[usize]) -> Option<usize> {
        if self.declared.is_some() {
            return (!self.has_flag_fallen).then_some(self.deeds.len());
        }
        let is_choice = |deed: &Deed| !matches!(deed.act, Act::Place(_) | Act::Decide(Decision::Offer(_)));
        let last = self.deeds.iter().rposition(|deed| is_choice(deed) || seats.contains(&deed.seat))?;
        (!is_choice(&self.deeds[last])).then_some(last)
    }

    /// Plays the first `kept` deeds again from the start. Returns the others, the latest first.
    pub fn go_back(&mut self, kept: usize) -> Vec<Deed> {
        let mut earlier = Course::new(*self.game.start(), self.rule(), self.openers_seat);
        for deed in &self.deeds[..kept] {
            earlier.add(deed.act, deed.has_earned);
        }
        let taken_back = Vec::from_iter(self.deeds.drain(kept..).rev());
        earlier.undone = std::mem::take(&mut self.undone);
        for deed in &taken_back {
            if let Act::Place(point) = deed.act {
                earlier.undone.push((point, deed.has_earned));
            }
        }
        *self = earlier;
        taken_back
    }

    pub fn can_redo(&self) -> bool {
        self.undone.last().is_some_and(|&(point, _)| self.allows(Act::Place(point)))
    }
}
