//! The scenarios that every front-end shares, by clicks in the page.

use std::path::{Path, PathBuf};

use ::scenarios::{Act, Advice, FrontEnd, Start};

use crate::{browser::Browser, server::Server};

::scenarios::tests_without_host!(
    #[ignore = "needs a browser"]
    Page
);

pub struct Page {
    browser: Browser,
    /// A guest has none of its own.
    _server: Option<Server>,
    home: PathBuf,
    /// What the open dialog is told.
    rule: String,
    /// The shared table's address.
    table: Option<String>,
}

impl Page {
    fn open(&mut self, file: &str) -> &mut Browser {
        self.browser.click("#open").set("#file-rule", &self.rule).upload("#file", &self.home.join(file))
    }

    /// The dialog closes by itself, unless the rule is still in doubt.
    fn open_only_game(&mut self, file: &str) -> &mut Browser {
        let question = "#library[open] #library-question:not(:empty)";
        self.open(file).until(&format!("!!document.querySelector('{question}, #library:not([open])')"));
        if self.rule.is_empty() && self.browser.count(question) == 1 {
            self.browser.click("#library-open");
        }
        &mut self.browser
    }

    /// A switch stays on from one study to the next.
    fn switch_on(&mut self, switch: &str) -> &mut Browser {
        if self.browser.count(&format!("{switch}:checked")) == 0 {
            self.browser.click(switch);
        }
        &mut self.browser
    }
}

impl FrontEnd for Page {
    fn launch(home: &Path, start: Start) -> Page {
        let serve = |options| {
            let server = Server::start(home, options);
            let url = format!("http://{}/#owner={}", server.address, server.owner);
            (crate::browser_for(home, &url), Some(server))
        };
        let (mut browser, server) = match start {
            Start::Guest(invitation) => (Browser::open(invitation), None),
            Start::WithoutSaving => serve(&["--no-save"]),
            Start::Menu | Start::WithRule(_) | Start::Host => serve(&[]),
        };
        if let Start::Host = start {
            browser.start(&[("game", "tictactoe"), ("opponent", "remote")]);
        }
        let table = matches!(start, Start::Host | Start::Guest(_))
            .then(|| browser.has("#board").address().split_once('#').unwrap().1.to_owned());
        let rule = if let Start::WithRule(rule) = start { rule } else { "" };
        Page { browser, _server: server, home: home.to_owned(), rule: rule.to_owned(), table }
    }

    fn act(&mut self, act: Act) -> &mut Page {
        let browser = &mut self.browser;
        match act {
            Act::Play(point) => browser.click(&format!("#{point}.open")),
            Act::PlayComputer => browser.click("#quick-computer"),
            Act::Coach => browser.click("#coaching"),
            Act::TakeBack => browser.click("#take-back"),
            Act::Resign => browser.click("#resign").click("#resign-yes"),
            Act::Retry => browser.click("#losing-move"),
            Act::PlayAgain => browser.click("#rematch"),
            Act::ChangeLevel(label) => browser.see(label).click("#other-level"),
            Act::Puzzles => browser.click("#quick-puzzles").has("#puzzle"),
            Act::TryAgain => browser.click("#puzzle-hide-line"),
            Act::Hint => browser.click("#puzzle-hint"),
            Act::Open(file) => self.open_only_game(file),
            Act::OpenFirstOf(file) => self.open(file).click("#listed-1"),
            Act::Back => browser.click("#earlier"),
            Act::Last => browser.click("#last"),
            Act::Ask(Advice::Analysis) => self.switch_on("#analysing"),
            Act::Ask(Advice::Review) => browser.click("#ask-review"),
            Act::Ask(Advice::Proof) => browser.click("#prove"),
            Act::Ask(Advice::Defences) => self.switch_on("#mapping"),
            // One that is on follows the position.
            Act::Ask(Advice::Explorer) if browser.read("#explorer-source") == "file" => browser,
            Act::Ask(Advice::Explorer) => browser.set("#explorer-source", "file"),
            Act::PlayOn => {
                browser.click("#play-on").set("#setup-opponent", "minimax:6").click("#setup-start")
            }
            Act::BackToTable => {
                browser.click("#to-home").click(&format!("#table-{} a", self.table.as_ref().unwrap()))
            }
        };
        self
    }

    /// A study's comment is in a field, which the page's text leaves out.
    fn see(&mut self, text: &str) -> &mut Page {
        let comment = "((it) => it?.checkVisibility() ? it.value : '')(document.querySelector('#comment'))";
        self.browser.until(&format!("(document.body.innerText + {comment}).includes({text:?})"));
        self
    }

    fn see_moves(&mut self, count: usize) -> &mut Page {
        let is_at_table = "document.querySelector('#sound')?.checkVisibility()";
        self.browser.until(&format!(
            "{is_at_table} && document.querySelectorAll('#moves button').length === {count}"
        ));
        self
    }

    fn invitation(&mut self) -> String {
        self.browser.read("#invitation")
    }

    /// The new game begins, and the seat at the shared table stays on the home page.
    fn keep_shared_table(&mut self) -> &mut Page {
        self.browser.has("#coaching");
        self.act(Act::BackToTable)
    }
}
