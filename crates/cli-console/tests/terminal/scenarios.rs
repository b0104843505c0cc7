//! The scenarios that every front-end shares, by keys and clicks.

use std::path::Path;

use ::scenarios::{Act, Advice, FrontEnd, Start};
use board_core::Point;
use words::{Lang, tr};

use crate::session::Session;

::scenarios::tests!(Console);

/// Every board has its grid in this window, and no expected text is broken across lines.
const WINDOW: (u16, u16) = (200, 50);
const ESC: &str = "\x1b";

struct Console(Session);

impl Console {
    /// Finds it by the column's letter and the row's number, as a person does.
    fn place_of(&self, point: Point) -> (u16, u16) {
        let screen = self.0.text();
        let letters = screen.lines().find(|line| line.trim_start().starts_with("a   b   c")).expect(&screen);
        let x = letters.find(&point.to_string()[..1]).unwrap();
        let y = screen.lines().position(|line| line.starts_with(&format!("{:>2} |", point.row()))).unwrap();
        (x as u16, y as u16)
    }
}

impl FrontEnd for Console {
    fn launch(home: &Path, start: Start) -> Console {
        let first = format!("q {}", tr!(Lang::EN, "key-quit"));
        Console(Session::start_in(WINDOW, home, &start.terminal_options(), &first, &[]))
    }

    fn act(&mut self, act: Act) -> &mut Console {
        let keys = match act {
            Act::Play(point) => {
                self.0.click(self.place_of(point.parse().unwrap()));
                return self;
            }
            Act::PlayComputer | Act::TryAgain => "\r",
            Act::Coach => "c",
            Act::TakeBack => "u",
            Act::Resign => "gy",
            Act::Retry | Act::Hint => "t",
            Act::PlayAgain => "n",
            Act::ChangeLevel(_) => "+",
            Act::Puzzles => "p",
            Act::Open(file) => &format!("o{file}\r"),
            Act::OpenFirstOf(file) => &format!("o{file}\r\r"),
            Act::Back => "\x1b[D",
            Act::Last => "\x1b[F",
            Act::Ask(Advice::Analysis) => "a",
            Act::Ask(Advice::Review) => "w",
            Act::Ask(Advice::Proof) => "v",
            Act::Ask(Advice::Defences) => "d",
            // One that is on follows the position.
            Act::Ask(Advice::Explorer) if self.0.text().contains(&tr!(Lang::EN, "explore-in-file")) => "",
            Act::Ask(Advice::Explorer) => "y",
            Act::PlayOn => "x",
            // The list of the collection's games lies between the two.
            Act::BackToTable => {
                self.0.press(ESC).see(&format!("Enter {}", tr!(Lang::EN, "key-choose")));
                ESC
            }
        };
        self.0.press(keys);
        self
    }

    fn see(&mut self, text: &str) -> &mut Console {
        self.0.see(text);
        self
    }

    fn see_moves(&mut self, count: usize) -> &mut Console {
        self.see(&tr!(Lang::EN, "console-move-count", count = count))
    }

    fn invitation(&mut self) -> String {
        let heading = tr!(Lang::EN, "link-invitation", link = "");
        let screen = self.0.see(&heading).text();
        screen.split_once(&heading).unwrap().1.split_whitespace().next().unwrap().to_owned()
    }

    fn keep_shared_table(&mut self) -> &mut Console {
        self.0.see(&tr!(Lang::EN, "console-ask-leave-table")).press("n");
        self.act(Act::BackToTable)
    }
}
