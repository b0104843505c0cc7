//! From a terminal's options to a table, a study board or the puzzles.

mod entry;
mod guest;
mod hosting;
mod machine;
mod opening_files;
mod resume;

use std::{io, sync::Arc};

use app::{
    Defaults, Desk, Document, Failure, GameSpec, Home, Host, Opening, Plan, PlayOn, Preferences, Seater,
    Settings, Sitting, Solving, Subject, across_swap,
};
use play::{Company, Links, Seating, Storage, SystemClock, Update};
use records::{Diagram, History, LiveGame, Record};
use terminal::{GameOptions, View};
use words::{Lang, Message, Occupant, OpeningChoice};

pub use self::entry::{Entry, Start};
use self::{
    entry::Way,
    hosting::{Caller, Hosting, Opened},
    machine::{Contest, Machine},
};
use crate::{Pool, UserFiles, lay_table, random_seed, user_home};

/// A terminal's options, its user's preferences, and the machine that it runs on.
pub struct Launcher {
    /// The command line.
    pub options: GameOptions,
    /// The settings and the language.
    pub preferences: Preferences,
    defaults: Defaults,
    seater: Seater,
    pool: Pool,
    machine: Arc<Machine>,
}

impl Launcher {
    /// An analysis leaves `spare_cores` free. `wake` is called, on another thread, whenever a job has news.
    pub fn new(
        options: GameOptions,
        lang: Lang,
        defaults: Defaults,
        spare_cores: usize,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Launcher {
        let home = user_home(!options.no_save);
        let mut settings = Settings::new(defaults);
        settings.has_coach = options.coach;
        Launcher {
            preferences: Preferences::new(settings, lang, home.clone()),
            seater: Seater {
                time: options.time,
                shared_limit: None,
                seed: options.seed.unwrap_or_else(random_seed),
            },
            options,
            defaults,
            pool: Pool::new(1),
            machine: Arc::new(Machine::new(home, spare_cores, wake)),
        }
    }

    /// The language to speak.
    pub fn lang(&self) -> Lang {
        self.preferences.lang()
    }

    /// The menu's settings.
    pub fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    /// Takes up the stored settings, where the options do not say otherwise.
    pub fn recall(&mut self) {
        self.preferences.recall(terminal::requested_lang());
    }

    /// This machine.
    pub fn host(&self) -> &dyn Host {
        &*self.machine
    }

    /// The user's stored things.
    pub fn home(&self) -> &Home {
        self.machine.home()
    }

    /// How to draw `diagram`.
    pub fn view(&self, diagram: &Diagram) -> View {
        View::of_diagram(self.options.view, diagram, self.lang())
    }

    /// How to draw the board of `record`.
    pub fn view_of_game(&self, record: &Record) -> View {
        View::new(self.options.view, record, self.lang())
    }

    /// What the options ask for. Warnings go to `warn`.
    pub fn start(&mut self, warn: impl FnMut(Message)) -> Result<Start, Failure> {
        let options = &self.options;
        Ok(if let Some(link) = &options.join {
            Start::Enter(Entry(Way::Join(link.clone())))
        } else if let Some(number) = options.puzzle {
            let solving = self.open_puzzles(number)?;
            self.recall();
            Start::Puzzles(Box::new(solving))
        } else if options.resume {
            Start::Enter(self.resume(warn)?)
        } else if let Some(file) = self.file_of_options()? {
            Start::File(Arc::new(file))
        } else if options.study {
            Start::Study(self.subject_of_options()?)
        } else if self.says_how_to_play() || !options.board.wish().is_empty() {
            Start::Enter(self.with_host(self.spec().plan(&SystemClock)?, None, None))
        } else {
            Start::Menu
        })
    }

    fn subject_of_options(&self) -> Result<Subject, Failure> {
        let game = self.options.board.wish().game(&self.plain_moves().unwrap_or_default())?;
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
        spec.board = self.options.board.wish();
        spec.moves = self.plain_moves();
        spec.opening = self.options.opening;
        spec.clock = self.options.clock;
        spec.occupants = self.named_occupants();
        spec.strength = self.preferences.strength();
        spec
    }

    /// By seat.
    fn named_occupants(&self) -> [Option<Occupant>; 2] {
        [self.options.x.clone(), self.options.o.clone()]
    }

    /// The way to a table here for the game that `spec` asks for.
    pub fn play(&self, spec: &GameSpec) -> Result<Entry, Failure> {
        Ok(Entry(Way::Own { plan: Box::new(spec.plan(&SystemClock)?), resumed: None, hosting: None }))
    }

    /// The same for a game that the user has picked since the start.
    pub fn play_on(&self, wish: impl Into<PlayOn>) -> Result<Entry, Failure> {
        self.play(&self.spec().playing_on(wish.into()))
    }

    /// The way to a table for the game of `--load` or `--moves` that `--index` picks.
    pub fn play_loaded(&self, origin: Document) -> Result<Entry, Failure> {
        let mut spec = self.spec();
        spec.origin = Some(origin);
        Ok(self.with_host(spec.plan(&SystemClock)?, None, None))
    }

    /// With `--host`, the guest takes a seat that the options do not name, or else a person's; the second if there is a
    /// choice.
    fn with_host(&self, mut plan: Plan, resumed: Option<LiveGame>, mut hosting: Option<Hosting>) -> Entry {
        if let (Some(address), None) = (&self.options.host, &hosting) {
            let mut by_seat = across_swap(plan.occupants, &plan.record);
            let unnamed = self.named_occupants().iter().rposition(Option::is_none);
            if let Some(seat) = unnamed.or(by_seat.iter().rposition(|occupant| *occupant == Occupant::Human))
            {
                by_seat[seat] = Occupant::Remote;
            }
            plan.occupants = across_swap(by_seat, &plan.record);
            hosting = Some(Hosting::At(address.clone()));
        }
        Entry(Way::Own { plan: Box::new(plan), resumed, hosting })
    }

    /// Opens or joins the table, and returns it with its first update. `report` is called, on another thread, with
    /// each later one.
    pub fn open(
        &mut self,
        entry: Entry,
        report: impl Fn(Update) + Send + 'static,
    ) -> Result<(Sitting, Update), Failure> {
        let contest = Arc::<Contest>::default();
        let noted = Arc::downgrade(&contest);
        let report = move |update: Update| {
            noted.upgrade().inspect(|contest| contest.note(&update.snapshot));
            report(update);
        };
        let origin = if let Way::Own { plan, .. } = &entry.0 { plan.origin.clone() } else { None };
        let Opened { table, first, links } = self.reach(entry.0, report)?;
        let table = self.machine.watch(table, contest, &first.snapshot);
        Ok((Sitting::new(table, first.snapshot.clone(), links, origin, self.machine.clone()), first))
    }

    fn reach(&mut self, way: Way, report: impl Fn(Update) + Send + 'static) -> Result<Opened, Failure> {
        let caller = Caller { name: self.options.name.clone(), home: self.home().clone() };
        let (plan, resumed, hosting) = match way {
            Way::Join(link) => return caller.join(&link, report),
            Way::Own { plan, resumed, hosting } => (plan, resumed, hosting),
        };
        let storage = if self.home().saves() {
            Storage::in_history(history(self.home()), resumed)
        } else {
            Storage::off()
        };
        let company = if hosting.is_some() { Company::Apart } else { Company::Here };
        let table =
            lay_table(&mut self.seater, self.pool.clone(), plan.record, &plan.occupants, storage, company)?;
        let Some(hosting) = hosting else {
            let (table, first) = table.open(Seating::default(), report);
            return Ok(Opened { table: Box::new(table), first, links: Links::default() });
        };
        caller.host(hosting, table, &plan.occupants, report)
    }

    /// A study board.
    pub fn open_desk(&self, opening: &Opening) -> Result<Desk, Failure> {
        Desk::open(opening, self.machine.clone(), Some(&UserFiles))
    }

    /// The puzzles, from the one with this number or else the one that fits.
    pub fn open_puzzles(&self, number: Option<usize>) -> Result<Solving, Failure> {
        Solving::open(number, self.machine.clone())
    }
}

fn history(home: &Home) -> io::Result<History> {
    home.games_folder().map(History::at)
}
