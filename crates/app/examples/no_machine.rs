//! The smallest host: it has no thread, clock or file, and so runs as WebAssembly too. Through it a person plays a game
//! with the coach, tries it again, reviews it, proves a position and solves a puzzle.

use std::sync::{
    Arc, Mutex,
    mpsc::{self, Receiver, Sender},
};

use app::{
    Command, Defaults, Desk, Failure, Home, Host, Opening, Order, Plan, Preferences, PuzzleCommand, Record,
    Seater, Settings, Sitting, Solving, Status, StudyCommand,
    page::{self, Call, Caller, Reply},
};
use board_core::{Position, Rules, Side};
use play::{
    Company, Computers, Connection, Flow, Input, Links, Moment, Players, Question, Role, Seating, Setup,
    Storage,
};
use store::Memory;
use words::{Lang, Occupant, Strength};

/// Does each job as soon as it is given.
struct Prompt(Home);

impl Host for Prompt {
    fn home(&self) -> &Home {
        &self.0
    }

    fn start(&self, order: Order) {
        order.run(1, &|| {});
    }

    fn is_contested(&self, _: &Position) -> bool {
        false
    }
}

/// The way to a table's inputs, for its person and for its computers.
struct Post(Sender<Input>);

impl Connection for Post {
    fn send(&self, command: Command) {
        self.0.send(Input::Command(Role::Everyone, command)).expect("the table is open");
    }
}

struct Thinker(Players, Post);

impl Computers for Thinker {
    fn ask(&mut self, question: Question) -> bool {
        let Thinker(players, Post(table)) = self;
        players.answer(&question, |report| table.send(Input::Thought(report)).expect("the table is open"));
        true
    }
}

fn open_table(mut plan: Plan, host: Arc<dyn Host>) -> Result<(Sitting, Flow, Receiver<Input>), Failure> {
    let mut seater = Seater { time: None, shared_limit: None, seed: 1 };
    let players =
        seater.seat(&mut plan.record, &plan.occupants, |_| unreachable!("no outside engine plays"))?;
    let is_person = plan.occupants.each_ref().map(Occupant::is_person);
    let setup = Setup { record: plan.record, is_person, storage: Storage::off(), company: Company::Here };
    let (post, inputs) = mpsc::channel();
    let thinker = Box::new(Thinker(players, Post(post.clone())));
    let (flow, first) = Flow::start(setup, Seating::default(), thinker, Box::new(still_time()));
    Ok((
        Sitting::new(Box::new(Post(post)), first.snapshot, Links::default(), plan.origin, host),
        flow,
        inputs,
    ))
}

fn still_time() -> Arc<Mutex<Moment>> {
    Arc::default()
}

/// The person takes the first vacant point each time, and loses.
fn play_a_game(host: &Arc<dyn Host>) -> Result<Record, Failure> {
    let mut settings = Settings::new(Defaults::TEXT);
    settings.has_coach = true;
    let mut preferences = Preferences::new(settings, Lang::EN, host.home().clone());
    let plan = preferences.choose_game(Some(Strength(None))).plan(&still_time())?;
    let (mut sitting, mut flow, inputs) = open_table(plan, host.clone())?;
    let mut remarks = Vec::new();
    while sitting.snapshot().status != Status::Over {
        let point = sitting.snapshot().record.game.position().legal_moves().next().expect("the game goes on");
        sitting.send(Command::Play { point });
        let (report, updates) = mpsc::channel();
        inputs.try_iter().for_each(|input| flow.take(input, &|update| _ = report.send(update)));
        updates.try_iter().for_each(|update| sitting.hear(&update, &mut preferences));
        sitting.follow(&preferences, true);
        remarks.extend(sitting.coach().and_then(|(_, coach)| coach.mistake(Lang::EN)));
    }
    let record = sitting.snapshot().record.clone();
    assert_eq!(
        (record.game.rules(), record.verdict().and_then(|verdict| verdict.winner)),
        (Rules::TIC_TAC_TOE, Some(Side::O))
    );
    assert!(!remarks.is_empty(), "the coach has missed the losing move");

    sitting.seek_losing_move()?;
    let second_go = sitting.take_second_go()?.expect("the search has ended");
    assert!(second_go.record.game.move_count() < record.game.move_count());
    Ok(record)
}

fn study_it(record: Record, host: &Arc<dyn Host>) -> Result<(), Failure> {
    let mut desk = Desk::open(&Opening::of(record.clone()).with_review(), host.clone(), None)?;
    desk.collect(Lang::EN)?;
    let losing_move =
        desk.view().review.as_ref().and_then(|line| line.review.losing_move).expect("a move has lost");
    desk.apply(StudyCommand::AfterMoves { count: losing_move + 1 })?;
    desk.prove()?;
    desk.collect(Lang::EN)?;
    assert_eq!(Lang::EN.each(&desk.take_notes()), ["Proven: O wins by force."]);

    let again = Desk::open(&Opening::of(record), host.clone(), None)?;
    assert!(again.view().review.is_some(), "the study is not stored");
    Ok(())
}

fn solve_a_puzzle(host: &Arc<dyn Host>) -> Result<(), Failure> {
    let mut solving = Solving::open(Some(9), host.clone())?;
    for &point in solving.attempt().puzzle().solution().iter().step_by(2) {
        solving.obey(PuzzleCommand::Play { point })?;
        solving.catch_up()?;
    }
    assert!(solving.is_solved());
    Ok(())
}

/// The page finds the progress that has been stored.
fn ask_as_the_page(host: &Arc<dyn Host>) -> Result<(), Failure> {
    let call = Call {
        host: host.clone(),
        holdings: Arc::default(),
        caller: Caller { is_owner: true, secret: None, share: String::new() },
        lang: Lang::ZH,
        parameters: page::Parameters::default(),
        body: Arc::new(b"{}".to_vec()),
    };
    let route = page::ROUTES.iter().find(|route| route.path == "/api/puzzle").expect("there is such a route");
    let Reply::Json(answer) = (route.answer)(&call)? else { panic!("opening a puzzle takes no thought") };
    assert!(answer.contains(&Lang::ZH.puzzle_progress(&study::Progress::of_text("9 solved"))), "{answer}");
    Ok(())
}

fn main() -> Result<(), Failure> {
    let host: Arc<dyn Host> = Arc::new(Prompt(Home::new(Memory::default(), true)));
    let record = play_a_game(&host)?;
    study_it(record, &host)?;
    solve_a_puzzle(&host)?;
    ask_as_the_page(&host)
}

#[test]
fn every_use_case_runs() {
    main().unwrap();
}
