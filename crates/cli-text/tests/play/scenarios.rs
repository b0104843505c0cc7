//! The scenarios that every front-end shares, by typed lines.

use std::{
    io::{BufRead, Write},
    path::Path,
    process::Child,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use ::scenarios::{Act, Advice, FrontEnd, Start};
use words::{Lang, tr};

use crate::{Home, Live};

::scenarios::tests!(Typist);

/// Only a broken program takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

struct Typist {
    program: Child,
    output: Receiver<String>,
    /// What has been read since the last act.
    lines: Vec<String>,
}

impl Typist {
    /// Reads on until `find` finds something.
    fn wait_for<T>(&mut self, wanted: &str, find: impl Fn(&[String]) -> Option<T>) -> T {
        loop {
            if let Some(found) = find(&self.lines) {
                return found;
            }
            let line = self.output.recv_timeout(PATIENCE);
            self.lines.push(line.unwrap_or_else(|_| panic!("no {wanted:?} in:\n{}", self.lines.join("\n"))));
        }
    }

    fn line_with(&mut self, text: &str) -> String {
        self.wait_for(text, |lines| lines.iter().find(|line| line.contains(text)).cloned())
    }

    fn number_in_menu(&mut self, label: &str) -> String {
        self.line_with(label).split_whitespace().next().unwrap().to_owned()
    }
}

/// A board has a line of the columns' letters, and an empty line on each side.
fn stones_on_last_board(lines: &[String]) -> Option<usize> {
    let has_letters = |line: &String| line.split_whitespace().take(3).eq(["a", "b", "c"]);
    let board = lines.rsplit(String::is_empty).skip(1).find(|paragraph| paragraph.iter().any(has_letters))?;
    Some(board.iter().map(|row| row.matches(['X', 'O']).count()).sum())
}

impl FrontEnd for Typist {
    fn launch(home: &Path, start: Start) -> Typist {
        let Live(program, reader) = Home(Box::new(home.to_owned())).start(&start.terminal_options());
        let (sender, output) = mpsc::channel();
        thread::spawn(move || reader.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Typist { program, output, lines: Vec::new() }
    }

    fn act(&mut self, act: Act) -> &mut Typist {
        let typed = match act {
            Act::Play(point) => point,
            Act::PlayComputer => &self.number_in_menu(&tr!(Lang::EN, "means-play")),
            Act::Coach => "coach",
            Act::TakeBack => "undo",
            Act::Resign => "resign",
            Act::Retry => "retry",
            Act::PlayAgain => "new",
            Act::ChangeLevel(label) => &self.number_in_menu(label),
            Act::Puzzles => "puzzle",
            // The position follows a refutation unasked.
            Act::TryAgain => return self.see(&tr!(Lang::EN, "text-try-again")),
            Act::Hint => "hint",
            // Lines are read from the top, so a study opens at its start.
            Act::Open(file) => &format!("study {file}\nlast"),
            Act::OpenFirstOf(file) => &format!("study {file} 1\nlast"),
            Act::Back => "back",
            Act::Last => "last",
            Act::Ask(Advice::Analysis) => "analyse",
            Act::Ask(Advice::Review) => "review",
            Act::Ask(Advice::Proof) => "prove",
            Act::Ask(Advice::Defences) => "defences",
            Act::Ask(Advice::Explorer) => "explore",
            Act::PlayOn => "play x",
            Act::BackToTable => "quit",
        };
        writeln!(self.program.stdin.as_mut().unwrap(), "{typed}").unwrap();
        self.lines.clear();
        self
    }

    fn see(&mut self, text: &str) -> &mut Typist {
        self.line_with(text);
        self
    }

    fn see_moves(&mut self, count: usize) -> &mut Typist {
        let wanted = format!("board with {count} stones");
        self.wait_for(&wanted, |lines| stones_on_last_board(lines).filter(|&stones| stones == count));
        self
    }

    fn invitation(&mut self) -> String {
        let heading = tr!(Lang::EN, "link-invitation", link = "");
        self.line_with(&heading).replace(&heading, "")
    }

    fn keep_shared_table(&mut self) -> &mut Typist {
        self.see(&tr!(Lang::EN, "text-stay-at-table")).act(Act::BackToTable)
    }
}

impl Drop for Typist {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}
