//! From a terminal's options to an open table.

use std::sync::Arc;

use board_core::Side;
use frontend::{BoardOptions, Document, Failure, Lang, Occupant, OpeningChoice, Subject, View, tr};
use net::{Links, StoredHost};
use play::{Company, Seating, Storage, Update};
use records::{History, Record};
use study::Attempt;

use crate::{
    Defaults, Entry, GameOptions, GameSpec, Opened, Plan, Seater, Settings, Start, guest,
    memory::{Counting, Keeping},
    network::{self, Caller, Hosting},
    seats::{across_swap, seat_of},
};

/// By seat.
const SEAT_OPTIONS: [&str; 2] = ["--x", "--o"];

/// A terminal's options, language and defaults.
pub struct Launcher {
    /// The user's language.
    pub lang: Lang,
    /// The command line.
    pub options: GameOptions,
    /// What is played where it does not say.
    pub defaults: Defaults,
    seater: Seater,
    pub(crate) settings: Settings,
    pub(crate) keeping: Keeping,
    pub(crate) counting: Counting,
}

impl Launcher {
    /// Starts the thread on which its computers think.
    pub fn new(options: GameOptions, lang: Lang, defaults: Defaults) -> Launcher {
        let mut settings = Settings::new(defaults);
        settings.has_coach = options.coach;
        Launcher {
            lang,
            seater: Seater::new(options.seed, options.time),
            options,
            defaults,
            settings,
            keeping: Keeping::default(),
            counting: Counting::Never,
        }
    }

    /// What the options ask for. Warnings go to `warn`.
    pub fn start(&self, warn: impl FnMut(String)) -> Result<Start, Failure> {
        let options = &self.options;
        Ok(if let Some(link) = &options.join {
            Start::Enter(Entry::Join(link.clone()))
        } else if let Some(number) = options.puzzle {
            let unknown = || Failure::Usage(self.lang.no_such_puzzle());
            Start::Puzzle(number.map(|number| Attempt::new(number).ok_or_else(unknown)).transpose()?)
        } else if options.resume {
            Start::Enter(self.resume(warn)?)
        } else if let Some(file) = self.file_of_options()? {
            Start::File(Arc::new(file))
        } else if options.study {
            Start::Study(self.subject_of_options()?)
        } else if self.says_how_to_play() || options.board != BoardOptions::default() {
            Start::Enter(self.with_host(self.spec().plan(self.lang)?).into())
        } else {
            Start::Menu
        })
    }

    fn subject_of_options(&self) -> Result<Subject, Failure> {
        let game = self.options.board.game(&self.plain_moves().unwrap_or_default(), self.lang)?;
        Ok(match game.move_count() {
            0 => Subject::Blank(game.rules(), None),
            _ => Record::new(game).into(),
        })
    }

    /// Whether the options name a player, moves, a clock, an opening rule or a host.
    pub fn says_how_to_play(&self) -> bool {
        let GameOptions { x, o, moves, clock, opening, host, .. } = &self.options;
        let has_opening_rule = opening.unwrap_or_default() != OpeningChoice::FREE;
        x.is_some() || o.is_some() || moves.is_some() || clock.is_some() || has_opening_rule || host.is_some()
    }

    fn spec(&self) -> GameSpec {
        let mut spec = GameSpec::new(self.defaults);
        spec.board = self.options.board.clone();
        spec.moves = self.plain_moves();
        spec.opening = self.options.opening;
        spec.clock = self.options.clock;
        spec.occupants = self.named_occupants();
        spec
    }

    /// By seat.
    fn named_occupants(&self) -> [Option<Occupant>; 2] {
        [self.options.x.clone(), self.options.o.clone()]
    }

    /// The plan for the game of `--load` or `--moves` that `--index` picks.
    pub fn play_loaded(&self, origin: Document) -> Result<Plan, Failure> {
        let mut spec = self.spec();
        spec.origin = Some(origin);
        Ok(self.with_host(spec.plan(self.lang)?))
    }

    /// Playing on from a game that the user has picked since the start. The options that could not fit
    /// just any game do not apply.
    pub fn play_on(&self, origin: Document) -> GameSpec {
        let mut spec = self.spec();
        spec.origin = Some(origin);
        spec.moves = None;
        spec.opening = spec.opening.filter(|&opening| opening == OpeningChoice::FREE);
        spec
    }

    /// Playing `record` again from before the move at `index`, with the same players.
    pub fn retry(&self, record: &Record, index: usize) -> GameSpec {
        self.play_on(record.after(index).into())
    }

    /// The guest takes a seat that the options do not name, or else a person's; the second if there is a
    /// choice.
    fn with_host(&self, mut plan: Plan) -> Plan {
        let Some(address) = self.options.host.as_ref().filter(|_| plan.hosting.is_none()) else {
            return plan;
        };
        let mut by_seat = across_swap(plan.occupants, &plan.record);
        let unnamed = self.named_occupants().iter().rposition(Option::is_none);
        if let Some(seat) = unnamed.or(by_seat.iter().rposition(|occupant| *occupant == Occupant::Human)) {
            by_seat[seat] = Occupant::Remote;
        }
        plan.occupants = across_swap(by_seat, &plan.record);
        plan.hosting = Some(Hosting::At(address.clone()));
        plan
    }

    /// The latest unfinished game that no other program is playing. One that was hosted is hosted
    /// again, and one that was joined is joined again if its host answers. Warnings go to `warn`.
    pub fn resume(&self, mut warn: impl FnMut(String)) -> Result<Entry, Failure> {
        let lang = self.lang;
        let hosts = network::hosts_folder().map(|folder| StoredHost::all(&folder)).unwrap_or_default();
        let is_ours = |path: &_, record: &Record| {
            !record.players.iter().any(|player| Occupant::hosted(player) == Some(Occupant::Remote))
                || network::find_host(&hosts, path).is_some()
        };
        let found = History::of_user().and_then(|history| {
            history.resume_where(is_ours, |path, error| warn(lang.skipped_file(path, error)))
        });
        let own = found.map_err(|error| {
            Failure::Failed(tr!(lang, "history-unreadable", cause = lang.io_error(&error)))
        })?;
        let last_played = own.as_ref().and_then(|(live, _)| live.path().metadata().ok()?.modified().ok());
        // Options that seat a player or host a table cannot apply to a table elsewhere.
        if !self.says_how_to_play()
            && let Some(link) = guest::way_back(last_played, lang, warn)
        {
            return Ok(Entry::Join(link));
        }
        let (live, record) = own.ok_or_else(|| Failure::Failed(tr!(lang, "nothing-to-resume")))?;
        let hosting = network::find_host(&hosts, live.path());
        let occupants = self.returning_occupants(&record, hosting.is_some())?;
        Ok(self.with_host(Plan { record, occupants, origin: None, resumed: Some(live), hosting }).into())
    }

    /// By side.
    fn returning_occupants(&self, record: &Record, is_hosted: bool) -> Result<[Occupant; 2], Failure> {
        let mut by_seat = self.spec().occupants_of(record);
        for side in Side::ALL {
            let (player, seat) = (&record.players[side.index()], seat_of(side, record));
            let is_named = self.named_occupants()[seat].is_some();
            match (Occupant::hosted(player), &player.kind) {
                // A hosted table's people keep their seats, whatever the options say.
                (Some(occupant), _) if is_hosted && (occupant.is_person() || !is_named) => {
                    by_seat[seat] = occupant
                }
                (None, Some(engine)) if !is_named => {
                    let option = SEAT_OPTIONS[seat];
                    let advice =
                        tr!(self.lang, "resume-needs-engine", side = side, engine = engine, option = option);
                    return Err(Failure::Usage(advice));
                }
                _ => {}
            }
        }
        Ok(across_swap(by_seat, record))
    }

    /// Opens or joins the table. `report` is called, on another thread, with each update after the first.
    pub fn open(
        &mut self,
        entry: Entry,
        report: impl Fn(Update) + Send + 'static,
    ) -> Result<Opened, Failure> {
        let caller =
            Caller { name: self.options.name.clone(), saves: !self.options.no_save, lang: self.lang };
        self.counting = if entry.origin().is_none() { Counting::WhenOver } else { Counting::Never };
        let Plan { record, occupants, resumed, hosting, .. } = match entry {
            Entry::Join(link) => return caller.join(&link, report),
            Entry::Own(plan) => *plan,
        };
        let storage =
            if caller.saves { Storage::in_history(History::of_user(), resumed) } else { Storage::off() };
        let company = if hosting.is_some() { Company::Apart } else { Company::Here };
        let setup = self.seater.setup(record, &occupants, storage, company, self.lang)?;
        let Some(hosting) = hosting else {
            let (table, first) = setup.open(Seating::default(), report);
            return Ok(Opened { table: Box::new(table), first, links: Links::default() });
        };
        caller.host(hosting, setup, &occupants, report)
    }

    /// How to draw `record`.
    pub fn view(&self, record: &Record) -> View {
        View::new(self.options.view, record, self.lang)
    }
}
