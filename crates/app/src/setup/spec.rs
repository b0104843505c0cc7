//! What game to start. Options, menus and requests all say it in this one form, so that they cannot
//! disagree about what was left unsaid.

use board_core::{Game, MoveList, Opening, OpeningError, Rules, Side};
use play::Time;
use records::{Clocks, Record};
use words::{Message, Occupant, OpeningChoice, Strength, Timing, message};

use super::{BoardWish, Defaults, across_swap, board::after_moves};
use crate::{Document, Failure};

/// A wish for a game. What it leaves open comes from its `origin`, and failing that from its defaults.
#[derive(Clone, Debug)]
pub struct GameSpec {
    defaults: Defaults,
    /// The board, unless there is an `origin`.
    pub board: BoardWish,
    /// A game to play on from. Its own file stays as it is.
    pub origin: Option<Document>,
    /// Moves to make before play begins.
    pub moves: Option<MoveList>,
    /// How the game opens.
    pub opening: Option<OpeningChoice>,
    /// Each player's time.
    pub clock: Option<Timing>,
    /// By seat: whoever began the game as X comes first, whichever sides the opening has given since.
    pub occupants: [Option<Occupant>; 2],
    /// That of a computer which nothing else names.
    pub strength: Strength,
}

/// A game and its players, ready for a table.
#[derive(Debug)]
pub struct Plan {
    /// The game so far.
    pub record: Record,
    /// X and O.
    pub occupants: [Occupant; 2],
    /// The game that this plays on from, as it was opened.
    pub origin: Option<Document>,
}

/// A wish to play on from a game that the user has picked.
#[derive(Debug)]
pub struct PlayOn {
    /// The game.
    pub origin: Document,
    /// Who is to play it.
    pub seats: Seats,
}

/// Who plays a game on.
#[derive(Debug)]
pub enum Seats {
    /// Those who have played it.
    Kept,
    /// Those who play this other game.
    AsIn(Box<Record>),
    /// The person takes this side, against the game's own computer or else the usual one.
    PersonAs(Side),
    /// Two people at one screen.
    TwoPeople,
}

impl From<Document> for PlayOn {
    fn from(origin: Document) -> PlayOn {
        PlayOn { origin, seats: Seats::Kept }
    }
}

impl From<Record> for PlayOn {
    fn from(record: Record) -> PlayOn {
        Document::from(record).into()
    }
}

impl GameSpec {
    /// A wish that leaves everything open.
    pub fn new(defaults: Defaults) -> GameSpec {
        GameSpec {
            defaults,
            board: BoardWish::default(),
            origin: None,
            moves: None,
            opening: None,
            clock: None,
            occupants: [None, None],
            strength: Strength::default(),
        }
    }

    /// The same wish for another game. What could not fit just any game does not apply.
    #[must_use]
    pub fn playing_on(mut self, PlayOn { origin, seats }: PlayOn) -> GameSpec {
        let own_computer =
            self.occupants_of(&origin.record).into_iter().find(|occupant| !occupant.is_person());
        self.origin = Some(origin);
        self.moves = None;
        self.opening = self.opening.filter(|&opening| opening == OpeningChoice::FREE);
        match seats {
            Seats::Kept => {}
            Seats::AsIn(other) => self.occupants = self.occupants_of(&other).map(Some),
            Seats::PersonAs(side) => {
                let mut occupants =
                    [Occupant::Human, own_computer.unwrap_or(Occupant::Minimax(self.strength))];
                occupants.rotate_left(side.index());
                self.seat_by_side(occupants);
            }
            Seats::TwoPeople => self.seat_by_side([Occupant::Human, Occupant::Human]),
        }
        self
    }

    /// Names the players by the sides that they are to play now: X and then O.
    pub fn seat_by_side(&mut self, occupants: [Occupant; 2]) {
        let by_side = occupants.map(Some);
        self.occupants = match &self.origin {
            Some(origin) => across_swap(by_side, &origin.record),
            None => by_side,
        };
    }

    /// By seat: those named here, else the built-in ones that `record` names, else the defaults.
    pub fn occupants_of(&self, record: &Record) -> [Occupant; 2] {
        let [first, second] = self.occupants.clone();
        let [recorded_first, recorded_second] =
            across_swap(record.players.each_ref().map(Occupant::recorded), record);
        let first = first.or(recorded_first).unwrap_or(Occupant::Human);
        let faces_computer = first == Occupant::Human && !self.defaults.opponent().is_person();
        let usual = if faces_computer { Occupant::Minimax(self.strength) } else { Occupant::Human };
        [first, second.or(recorded_second).unwrap_or(usual)]
    }

    /// The game and its players.
    pub fn plan(&self, time: &dyn Time) -> Result<Plan, Failure> {
        let source = match &self.origin {
            Some(origin) => origin.record.clone(),
            None => Record::new(Game::new(self.rules()?)),
        };
        let mut record = time.dated(source.game.clone());
        record.rows_up = source.rows_up;
        if let Some(moves) = &self.moves {
            record.game = after_moves(record.game, moves)?;
        } else {
            record.declared = source.declared;
            record.foul = source.foul;
        }
        let control = self.clock.map_or(source.clocks.map(|clocks| clocks.control), |timing| timing.0);
        record.clocks = control.map(|control| Clocks::starting_after(control, record.game.move_count()));
        self.give_opening(&mut record, source.opening())?;
        let occupants = across_swap(self.occupants_of(&source), &source);
        Ok(Plan { record, occupants, origin: self.origin.clone() })
    }

    fn rules(&self) -> Result<Rules, Failure> {
        let opening = self.opening.unwrap_or_default();
        // A move string is written for 15×15, whichever front-end reads it.
        let default = if self.moves.is_some() { Rules::GOMOKU } else { self.defaults.rules(opening) };
        self.board.rules_under(opening, default)
    }

    /// An opening that is `under_way` goes on, unless another is asked for.
    fn give_opening(&self, record: &mut Record, under_way: Option<Opening>) -> Result<(), Failure> {
        let wanted = self.opening.map_or(under_way.map(|opening| opening.rule()), |choice| choice.0);
        let Some(rule) = wanted else { return Ok(()) };
        let rules = record.game.rules();
        let continued = under_way.filter(|opening| opening.rule() == rule);
        if continued.is_none() {
            rule.check_rules(rules).map_err(|cause| Failure::Usage(Message::of((rule, cause))))?;
        }
        let opening = continued.unwrap_or(Opening::new(rule));
        record.set_opening(Some(opening));
        let Err(error) = opening.check_game(&record.game) else { return Ok(()) };
        let name = OpeningChoice(Some(rule));
        Err(Failure::Usage(match error {
            OpeningError::OtherGame => message!("opening-needs-empty-board", rule = name),
            OpeningError::DecisionDue if continued.is_some() => {
                message!("opening-choice-passed", rule = name)
            }
            OpeningError::DecisionDue => {
                message!("opening-too-late", rule = name, count = opening.stones(&record.game))
            }
            _ => message!("opening-broken", rule = name, cause = (error, rules)),
        }))
    }
}
