//! From options or a menu's choices to an open table.

use board_core::{Game, Rules, Side};
use frontend::{BoardOptions, Club, Failure, GameFile, Lang, Occupant, OpeningRule, View, after_moves, tr};
use net::{Links, StoredHost};
use play::{Company, Storage, Table, Update};
use records::{History, Record};

use crate::{
    Entry, GameOptions, Opened, Plan, Seater, Start,
    network::{self, Caller, Hosting},
};

/// A front-end's options and language, with its own default opponent.
pub struct Launcher {
    /// The user's language.
    pub lang: Lang,
    /// The command line.
    pub options: GameOptions,
    default_opponent: Occupant,
    seater: Seater,
}

impl Launcher {
    /// `default_opponent` plays O against a person when the options do not say who does.
    pub fn new(options: GameOptions, lang: Lang, default_opponent: Occupant) -> Launcher {
        Launcher { lang, seater: Seater::new(options.seed, options.time), options, default_opponent }
    }

    /// What the options ask for. Warnings go to `warn`.
    pub fn start(&self, default_rules: Rules, warn: impl FnMut(String)) -> Result<Start, Failure> {
        let (options, lang) = (&self.options, self.lang);
        let plan = if let Some(link) = &options.join {
            return Ok(Start::Enter(Entry::Join(link.clone())));
        } else if options.resume {
            self.resume(warn)?
        } else if let Some(path) = &options.load {
            return Ok(Start::File(GameFile::open(path, options.board.read_options(), lang)?));
        } else if let Some(moves) = &options.moves {
            self.arrange(Plan::play_on(&Record::new(options.board.game(moves, lang)?), self.seats(None)))?
        } else if self.says_how_to_play() || options.board != BoardOptions::default() {
            let default =
                if options.club.opening == OpeningRule::Swap2 { Rules::STANDARD } else { default_rules };
            self.arrange(Plan::new(options.board.rules(default, lang)?, self.seats(None)))?
        } else {
            return Ok(Start::Menu);
        };
        Ok(Start::Enter(plan.into()))
    }

    /// Whether the options name a player, a clock, an opening or a host.
    pub fn says_how_to_play(&self) -> bool {
        let GameOptions { x, o, club, host, .. } = &self.options;
        x.is_some() || o.is_some() || *club != Club::default() || host.is_some()
    }

    /// The plan for the game of `--load` that `--index` picks, after any `--moves`.
    pub fn play_loaded(&self, record: &Record) -> Result<Plan, Failure> {
        let seats = self.seats(Some(record));
        let Some(moves) = &self.options.moves else { return self.arrange(Plan::play_on(record, seats)) };
        let game: Game = after_moves(record.game.clone(), moves, self.lang)?;
        let mut longer = Record::new(game);
        longer.rows_up = record.rows_up;
        self.arrange(Plan::play_on(&longer, seats))
    }

    /// Adds what `--clock`, `--opening` and `--host` ask for.
    fn arrange(&self, mut plan: Plan) -> Result<Plan, Failure> {
        self.options.club.apply(&mut plan.record, self.lang)?;
        Ok(self.with_host(plan))
    }

    /// The guest takes a side that the options do not name, or else a person's; O if there is a choice.
    fn with_host(&self, mut plan: Plan) -> Plan {
        if let Some(address) = self.options.host.as_ref().filter(|_| plan.hosting.is_none()) {
            let sides = [Side::O, Side::X].into_iter();
            let unnamed = sides.clone().find(|&side| self.named_seat(side).is_none());
            let guest =
                unnamed.or(sides.into_iter().find(|side| plan.seats[side.index()] == Occupant::Human));
            guest.into_iter().for_each(|side| plan.seats[side.index()] = Occupant::Remote);
            plan.hosting = Some(Hosting::At(address.clone()));
        }
        plan
    }

    /// The players: those of the options, else the built-in ones that `record` names, else the
    /// defaults.
    pub fn seats(&self, record: Option<&Record>) -> [Occupant; 2] {
        let [x, o] = Side::ALL
            .map(|side| self.named_seat(side).or_else(|| Occupant::recorded(&record?.players[side.index()])));
        let x = x.unwrap_or(Occupant::Human);
        let o =
            o.unwrap_or(if x == Occupant::Human { self.default_opponent.clone() } else { Occupant::Human });
        [x, o]
    }

    fn named_seat(&self, side: Side) -> Option<Occupant> {
        [&self.options.x, &self.options.o][side.index()].clone()
    }

    /// The latest unfinished game that no other program is playing. One that was hosted is hosted
    /// again, and a guest's copy is passed over. Warnings go to `warn`.
    pub fn resume(&self, mut warn: impl FnMut(String)) -> Result<Plan, Failure> {
        let (lang, hosts) =
            (self.lang, network::hosts_folder().map(|folder| StoredHost::all(&folder)).unwrap_or_default());
        let is_ours = |path: &_, record: &Record| {
            !record.players.iter().any(|player| Occupant::hosted(player) == Some(Occupant::Remote))
                || network::find_host(&hosts, path).is_some()
        };
        let found = History::of_user().and_then(|history| {
            history.resume_where(is_ours, |path, error| warn(lang.skipped_file(path, error)))
        });
        let (live, record) = found
            .map_err(|error| Failure::Failed(tr!(lang, "history-unreadable", cause = lang.io_error(&error))))?
            .ok_or_else(|| Failure::Failed(tr!(lang, "nothing-to-resume")))?;
        let (hosting, mut seats) = (network::find_host(&hosts, live.path()), self.seats(Some(&record)));
        for side in Side::ALL {
            let (player, named) = (&record.players[side.index()], self.named_seat(side));
            match (Occupant::hosted(player), &player.kind) {
                // A hosted table's people keep their seats, whatever the options say.
                (Some(seat), _) if hosting.is_some() && (seat.is_person() || named.is_none()) => {
                    seats[side.index()] = seat
                }
                (None, Some(kind)) if named.is_none() => {
                    let option = format!("--{}", side.to_string().to_lowercase());
                    return Err(Failure::Usage(tr!(
                        lang,
                        "resume-needs-engine",
                        side = side,
                        engine = kind,
                        option = option
                    )));
                }
                _ => {}
            }
        }
        Ok(self.with_host(Plan { seats, record, resumed: Some(live), hosting }))
    }

    /// Opens or joins the table. `report` is called, on another thread, with each update after the first.
    pub fn open(
        &mut self,
        entry: Entry,
        report: impl Fn(Update) + Send + 'static,
    ) -> Result<Opened, Failure> {
        let caller =
            Caller { name: self.options.name.clone(), saves: !self.options.no_save, lang: self.lang };
        let Plan { record, seats, resumed, hosting } = match entry {
            Entry::Join(link) => return caller.join(&link, report),
            Entry::Own(plan) => *plan,
        };
        let storage =
            if caller.saves { Storage::in_history(History::of_user(), resumed) } else { Storage::off() };
        let company = if hosting.is_some() { Company::Apart } else { Company::Here };
        let setup = self.seater.setup(record, &seats, storage, company, self.lang)?;
        let Some(hosting) = hosting else {
            let (table, first) = Table::open(setup, report);
            return Ok(Opened { table: Box::new(table), first, links: Links::default() });
        };
        caller.host(hosting, setup, &seats, report)
    }

    /// How to draw `record`.
    pub fn view(&self, record: &Record) -> View {
        View::new(self.options.view, record)
    }
}
