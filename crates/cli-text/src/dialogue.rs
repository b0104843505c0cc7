//! Lines out and lines in. Input is read on a thread of its own, so that a table can be heard while
//! the user types.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use app::{Failure, GameFile, OutsideChange, Update};
use words::{Lang, Worded};

use crate::waiting::Waiter;

/// A longer line is cut here: no move or path is this long.
pub const MAX_LINE_BYTES: u64 = 8192;

pub enum Heard {
    /// `None` once input has ended.
    Line(Option<String>),
    Update(Box<Update>),
}

enum Message {
    Line(io::Result<Option<String>>),
    /// From the table with this number.
    Update(u64, Box<Update>),
}

pub struct Dialogue {
    sender: Sender<Message>,
    messages: Receiver<Message>,
    is_reading: bool,
    /// A line that came before it was wanted.
    early: Option<Option<String>>,
    has_input_ended: bool,
    /// The table whose updates count.
    table_number: u64,
    /// What it has said during a question that was not about its game.
    pub missed: Vec<Update>,
    pub waiter: Waiter,
    /// Someone else's change to a file that the user has been told of, which `--force` may then override.
    pub told: Option<OutsideChange>,
    /// The text that was pasted last.
    pub pasted: Option<Arc<GameFile>>,
}

pub fn say(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

/// Tells of a failed command, after which the dialogue goes on.
pub fn tell_failure(result: Result<(), Failure>, lang: Lang) -> io::Result<()> {
    match result {
        Ok(()) => Ok(()),
        Err(Failure::Io(error)) => Err(error),
        Err(failure) => say(failure.words(lang)),
    }
}

fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&bytes).trim().to_owned()))
}

impl Dialogue {
    pub fn new() -> Dialogue {
        let (sender, messages) = mpsc::channel();
        Dialogue {
            sender,
            messages,
            is_reading: false,
            early: None,
            has_input_ended: false,
            table_number: 0,
            missed: Vec::new(),
            waiter: Waiter::new(),
            told: None,
            pasted: None,
        }
    }

    pub fn has_input_ended(&self) -> bool {
        self.has_input_ended
    }

    /// Input has ended in a pasted text. At a terminal that was Ctrl-D, and the user goes on typing.
    pub fn note_end_of_paste(&mut self) {
        self.has_input_ended = !io::stdin().is_terminal();
    }

    /// Calls `open` with the way for a table to report. If that succeeds, earlier tables are ignored.
    pub fn listen_to<T, E>(
        &mut self,
        open: impl FnOnce(Box<dyn Fn(Update) + Send>) -> Result<T, E>,
    ) -> Result<T, E> {
        let (sender, number) = (self.sender.clone(), self.table_number + 1);
        open(Box::new(move |update| drop(sender.send(Message::Update(number, Box::new(update))))))
            .inspect(|_| self.leave_table())
    }

    /// Ignores what the table still has to say.
    pub fn leave_table(&mut self) {
        self.table_number += 1;
        self.missed.clear();
    }

    /// The answer, or `None` once input has ended.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            match self.ask_or_hear(prompt)? {
                Heard::Line(line) => return Ok(line),
                Heard::Update(update) => self.missed.push(*update),
            }
        }
    }

    /// The answer, unless the table speaks first.
    pub fn ask_or_hear(&mut self, prompt: &str) -> io::Result<Heard> {
        if self.has_input_ended {
            return Ok(Heard::Line(None));
        }
        let mut output = io::stdout();
        write!(output, "{prompt} ")?;
        output.flush()?;
        if self.early.is_none() && !std::mem::replace(&mut self.is_reading, true) {
            let sender = self.sender.clone();
            thread::spawn(move || sender.send(Message::Line(read_line())).is_ok());
        }
        let heard = self.early.take().map_or_else(|| self.receive(), |line| Ok(Heard::Line(line)))?;
        self.has_input_ended = matches!(heard, Heard::Line(None));
        // A terminal echoes the line's end; a pipe does not.
        if !(matches!(heard, Heard::Line(Some(_))) && io::stdin().is_terminal() && output.is_terminal()) {
            writeln!(output)?;
        }
        Ok(heard)
    }

    /// The table's next update. A line that comes meanwhile waits for the next question.
    pub fn hear(&mut self) -> io::Result<Box<Update>> {
        loop {
            match self.receive()? {
                Heard::Update(update) => return Ok(update),
                Heard::Line(line) => self.early = Some(line),
            }
        }
    }

    /// Has `line` answer the next question.
    pub fn keep_for_later(&mut self, line: String) {
        self.early = Some(Some(line));
    }

    fn receive(&mut self) -> io::Result<Heard> {
        loop {
            match self.messages.recv().map_err(io::Error::other)? {
                Message::Line(line) => {
                    self.is_reading = false;
                    return line.map(Heard::Line);
                }
                Message::Update(number, update) if number == self.table_number => {
                    return Ok(Heard::Update(update));
                }
                Message::Update(..) => {}
            }
        }
    }
}
