//! From options or a menu's choices to an open table.

use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use ai::Minimax;
use board_core::{Game, Rules, Side};
use play::{Setup, Storage, Table, Update};
use records::{History, Participant, Record};

use crate::{
    BoardOptions, Failure, GameFile, GameOptions, Lang, Opening, Plan, Seat, View, options::after_moves, tr,
};

const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

/// A front-end's options and language, with its own default opponent.
pub struct Launcher {
    /// The user's language.
    pub lang: Lang,
    /// The command line.
    pub options: GameOptions,
    default_opponent: Seat,
    next_seed: u64,
}

impl Launcher {
    /// `default_opponent` plays O against a person when the options do not say who does.
    pub fn new(options: GameOptions, lang: Lang, default_opponent: Seat) -> Launcher {
        let next_seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        Launcher { lang, options, default_opponent, next_seed }
    }

    /// What the options ask for. Warnings go to `warn`.
    pub fn opening(&self, default_rules: Rules, warn: impl FnMut(String)) -> Result<Opening, Failure> {
        let (options, lang) = (&self.options, self.lang);
        let plan = if options.resume {
            self.resume(warn)?
        } else if let Some(path) = &options.load {
            return Ok(Opening::File(GameFile::open(path, options.board.read_options(), lang)?));
        } else if let Some(moves) = &options.moves {
            Plan::play_on(&Record::new(options.board.game(moves, lang)?), self.seats(None))
        } else if self.names_players() || options.board != BoardOptions::default() {
            Plan::new(options.board.rules(default_rules, lang)?, self.seats(None))
        } else {
            return Ok(Opening::Menu);
        };
        Ok(Opening::Play(Box::new(plan)))
    }

    /// Whether `--x` or `--o` was given.
    pub fn names_players(&self) -> bool {
        self.options.x.is_some() || self.options.o.is_some()
    }

    /// The plan for the game of `--load` that `--index` picks, after any `--moves`.
    pub fn play_loaded(&self, record: &Record) -> Result<Plan, Failure> {
        let seats = self.seats(Some(record));
        let Some(moves) = &self.options.moves else { return Ok(Plan::play_on(record, seats)) };
        let game: Game = after_moves(record.game.clone(), moves, self.lang)?;
        let mut longer = Record::new(game);
        longer.rows_up = record.rows_up;
        Ok(Plan::play_on(&longer, seats))
    }

    /// The players: those of the options, else the built-in ones that `record` names, else the
    /// defaults.
    pub fn seats(&self, record: Option<&Record>) -> [Seat; 2] {
        let [x, o] = Side::ALL
            .map(|side| self.named_seat(side).or_else(|| Seat::recorded(&record?.players[side.index()])));
        let x = x.unwrap_or(Seat::Human);
        let o = o.unwrap_or(if x == Seat::Human { self.default_opponent.clone() } else { Seat::Human });
        [x, o]
    }

    fn named_seat(&self, side: Side) -> Option<Seat> {
        [&self.options.x, &self.options.o][side.index()].clone()
    }

    /// The latest unfinished game that no other program is playing. Warnings go to `warn`.
    pub fn resume(&self, mut warn: impl FnMut(String)) -> Result<Plan, Failure> {
        let lang = self.lang;
        let found = History::of_user()
            .and_then(|history| history.resume(|path, error| warn(lang.skipped_file(path, error))));
        let (live, record) = found
            .map_err(|error| Failure::Failed(tr!(lang, "history-unreadable", cause = lang.io_error(&error))))?
            .ok_or_else(|| Failure::Failed(tr!(lang, "nothing-to-resume")))?;
        for side in Side::ALL {
            let player = &record.players[side.index()];
            if let Some(kind) =
                player.kind.as_ref().filter(|_| self.named_seat(side).or(Seat::recorded(player)).is_none())
            {
                let option = format!("--{}", side.to_string().to_lowercase());
                return Err(Failure::Usage(tr!(
                    lang,
                    "resume-needs-engine",
                    side = side,
                    engine = kind,
                    option = option
                )));
            }
        }
        Ok(Plan { seats: self.seats(Some(&record)), record, resumed: Some(live) })
    }

    /// Seats the players and opens the table, as [`Table::open`] does.
    pub fn open(
        &mut self,
        plan: Plan,
        report: impl Fn(Update) + Send + 'static,
    ) -> Result<(Table, Update), Failure> {
        let Plan { mut record, seats, resumed } = plan;
        let mut computers = [None, None];
        for (index, seat) in seats.iter().enumerate() {
            computers[index] = seat.player(record.game.rules(), self.seed(), self.lang)?;
            let player: &mut Participant = &mut record.players[index];
            let move_time = self.options.time.or(player.move_time).unwrap_or(DEFAULT_MOVE_TIME);
            (player.kind, player.move_time) =
                (Some(seat.to_string()), (*seat != Seat::Human).then_some(move_time));
        }
        let storage = if self.options.no_save {
            Storage::off()
        } else {
            Storage::in_history(History::of_user(), resumed)
        };
        Ok(Table::open(
            Setup { record, computers, adviser: Box::new(Minimax::new(self.seed())), storage },
            report,
        ))
    }

    /// How to draw `record`.
    pub fn view(&self, record: &Record) -> View {
        View::new(self.options.view, record)
    }

    fn seed(&mut self) -> u64 {
        // Stepping far keeps the players of neighbouring seeds apart.
        self.next_seed = self.next_seed.wrapping_add(1 << 32);
        self.next_seed
    }
}
