//! What game to start. Options, menus and requests all say it in this one form, so that they cannot
//! disagree about what was left unsaid.

use board_core::{Game, MoveList, Opening, OpeningError, Rules};
use frontend::{BoardOptions, Document, Failure, Lang, Occupant, OpeningChoice, Timing, after_moves, tr};
use records::{Clocks, Record};

use crate::{Defaults, Plan, seats::across_swap};

/// A wish for a game. What it leaves open comes from its `origin`, and failing that from its defaults.
#[derive(Clone, Debug)]
pub struct GameSpec {
    defaults: Defaults,
    /// The board, unless there is an `origin`.
    pub board: BoardOptions,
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
}

impl GameSpec {
    /// A wish that leaves everything open.
    pub fn new(defaults: Defaults) -> GameSpec {
        GameSpec {
            defaults,
            board: BoardOptions::default(),
            origin: None,
            moves: None,
            opening: None,
            clock: None,
            occupants: [None, None],
        }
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
        let usual = if first == Occupant::Human { self.defaults.opponent() } else { Occupant::Human };
        [first, second.or(recorded_second).unwrap_or(usual)]
    }

    /// The game and its players.
    pub fn plan(&self, lang: Lang) -> Result<Plan, Failure> {
        let source = match &self.origin {
            Some(origin) => origin.record.clone(),
            None => Record::new(Game::new(self.rules(lang)?)),
        };
        let mut record = Record::starting_now(source.game.clone());
        record.rows_up = source.rows_up;
        if let Some(moves) = &self.moves {
            record.game = after_moves(record.game, moves, lang)?;
        } else {
            record.declared = source.declared;
            record.foul = source.foul;
        }
        let control = self.clock.map_or(source.clocks.map(|clocks| clocks.control), |timing| timing.0);
        record.clocks = control.map(|control| Clocks::starting_after(control, record.game.move_count()));
        self.give_opening(&mut record, source.opening(), lang)?;
        let occupants = across_swap(self.occupants_of(&source), &source);
        Ok(Plan { origin: self.origin.clone(), ..Plan::new(record, occupants) })
    }

    fn rules(&self, lang: Lang) -> Result<Rules, Failure> {
        let opening = self.opening.unwrap_or_default();
        // A move string is written for 15×15, whichever front-end reads it.
        let default = if self.moves.is_some() { Rules::GOMOKU } else { self.defaults.rules(opening) };
        opening.rules(&self.board, default, lang)
    }

    /// An opening that is `under_way` goes on, unless another is asked for.
    fn give_opening(
        &self,
        record: &mut Record,
        under_way: Option<Opening>,
        lang: Lang,
    ) -> Result<(), Failure> {
        let wanted = self.opening.map_or(under_way.map(|opening| opening.rule()), |choice| choice.0);
        let Some(rule) = wanted else { return Ok(()) };
        let rules = record.game.rules();
        let continued = under_way.filter(|opening| opening.rule() == rule);
        if continued.is_none() {
            rule.check_rules(rules).map_err(|cause| Failure::Usage(lang.unsuitable(rule, cause)))?;
        }
        let opening = continued.unwrap_or(Opening::new(rule));
        record.set_opening(Some(opening));
        let Err(error) = opening.check_game(&record.game) else { return Ok(()) };
        let name = lang.opening_rule(OpeningChoice(Some(rule)));
        Err(Failure::Usage(match error {
            OpeningError::OtherGame => tr!(lang, "opening-needs-empty-board", rule = name),
            OpeningError::DecisionDue if continued.is_some() => {
                tr!(lang, "opening-choice-passed", rule = name)
            }
            OpeningError::DecisionDue => {
                tr!(lang, "opening-too-late", rule = name, count = opening.stones(&record.game))
            }
            _ => tr!(lang, "opening-broken", rule = name, cause = lang.opening_error(error, rules)),
        }))
    }
}
