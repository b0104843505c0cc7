//! The stones that the manager has told of. They become a game only when a move is asked for,
//! because the rule may arrive after them.

use board_core::{Game, Point, Position, Rule, Rules, Side};

use crate::wire;

pub struct Stones {
    /// Freestyle; only the size counts.
    rules: Rules,
    placed: Vec<(Point, Side)>,
    to_move: Side,
}

impl Stones {
    pub fn new(width: i64, height: i64) -> Result<Stones, String> {
        let side = |number: i64| u8::try_from(number).unwrap_or(0);
        let rules = Rules::new(side(width), side(height), wire::K, Rule::Freestyle);
        let rules = rules
            .map_err(|_| format!("unsupported size: the sides can be {} to {}", wire::K, Rules::MAX_SIDE))?;
        Ok(Stones { rules, placed: Vec::new(), to_move: Side::X })
    }

    pub fn height(&self) -> u8 {
        self.rules.height()
    }

    pub fn count(&self) -> usize {
        self.placed.len()
    }

    pub fn clear(&mut self) {
        (self.placed, self.to_move) = (Vec::new(), Side::X);
    }

    pub fn add(&mut self, point: Point) {
        self.placed.push((point, self.to_move));
        self.to_move = self.to_move.opponent();
    }

    /// Adds the stone at `x,y`, and returns that text in its plain form.
    pub fn add_at(&mut self, text: &str) -> Result<String, String> {
        let [x, y] = wire::numbers(text).ok_or_else(|| unreadable(text))?;
        let point = self.vacant_point(x, y)?;
        self.add(point);
        Ok(wire::point_text(point, self.height()))
    }

    pub fn take_back(&mut self, text: &str) -> Result<(), String> {
        let [x, y] = wire::numbers(text).ok_or_else(|| unreadable(text))?;
        let index =
            self.find(wire::point_at(x, y, self.height())).ok_or_else(|| format!("no stone at {x},{y}"))?;
        self.to_move = self.placed.remove(index).1;
        Ok(())
    }

    /// Takes the `x,y,owner` lines of `BOARD`. On an error nothing changes.
    pub fn replace(&mut self, lines: &[String], is_renju: bool) -> Result<(), String> {
        // The engine counts as X until the numbers of stones tell its side.
        let mut new = Stones { rules: self.rules, placed: Vec::new(), to_move: Side::X };
        for line in lines {
            let [x, y, owner] = wire::numbers(line).ok_or_else(|| unreadable(line))?;
            let side = match owner {
                1 => Side::X,
                2 => Side::O,
                _ => return Err(format!("a stone's owner must be 1 or 2 in {}", wire::quote(line))),
            };
            new.placed.push((new.vacant_point(x, y)?, side));
        }
        let own = new.placed.iter().filter(|(_, side)| *side == Side::X).count();
        let other = new.placed.len() - own;
        if is_renju && other != own && other != own + 1 {
            return Err("the numbers of stones do not tell who is black".to_owned());
        }
        if other > own {
            new.placed.iter_mut().for_each(|(_, side)| *side = side.opponent());
            new.to_move = Side::O;
        }
        *self = new;
        Ok(())
    }

    /// Takes the `x,y` lines of `SWAP2BOARD`. On an error nothing changes.
    pub fn replace_with_moves(&mut self, lines: &[String]) -> Result<(), String> {
        let mut new = Stones { rules: self.rules, placed: Vec::new(), to_move: Side::X };
        lines.iter().try_for_each(|line| new.add_at(line).map(drop))?;
        *self = new;
        Ok(())
    }

    /// The points of `x,y` lines. They need be neither vacant nor on the board.
    pub fn read_points(&self, lines: &[String]) -> Result<Vec<Point>, String> {
        let read = |line: &String| {
            let [x, y] = wire::numbers(line).ok_or_else(|| unreadable(line))?;
            Ok(wire::point_at(x, y, self.height()))
        };
        lines.iter().map(read).collect()
    }

    /// The stones as moves where they can be, since the last moves guide the search, and
    /// otherwise as a set-up position.
    pub fn game(&self, rule: Rule) -> Result<Game, String> {
        let rules = self.rules.with_rule(rule).map_err(|error| error.to_string())?;
        let position = Position::set_up(rules, self.placed.iter().copied(), self.to_move)
            .map_err(|error| error.to_string())?;
        let replayed = Game::from_moves(rules, self.placed.iter().map(|&(point, _)| point)).ok();
        Ok(replayed.filter(|game| *game.position() == position).unwrap_or(Game::from_position(position)))
    }

    /// The stones in an order in which the sides take turns, X first, if there is one.
    pub fn in_turns(&self) -> Option<Vec<Point>> {
        let mut of_side = Side::ALL.map(|side| self.placed.iter().filter(move |stone| stone.1 == side));
        (0..self.count()).map(|turn| of_side[turn % 2].next().map(|&(point, _)| point)).collect()
    }

    fn find(&self, point: Point) -> Option<usize> {
        self.placed.iter().position(|&(placed, _)| placed == point)
    }

    fn vacant_point(&self, x: i64, y: i64) -> Result<Point, String> {
        let point = wire::point_at(x, y, self.height());
        if !Position::new(self.rules).board().contains(point) {
            Err(format!("{x},{y} is off the board"))
        } else if self.find(point).is_some() {
            Err(format!("{x},{y} is occupied"))
        } else {
            Ok(point)
        }
    }
}

fn unreadable(text: &str) -> String {
    format!("cannot read the point {}", wire::quote(text))
}
