//! Lines out and lines in.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
};

/// A longer line is cut here: no move or path is this long.
const MAX_LINE_BYTES: u64 = 8192;

pub struct Dialogue {
    has_input_ended: bool,
}

pub fn say(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

impl Dialogue {
    pub fn new() -> Dialogue {
        Dialogue { has_input_ended: false }
    }

    pub fn has_input_ended(&self) -> bool {
        self.has_input_ended
    }

    /// The answer, or `None` once input has ended.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if self.has_input_ended {
            return Ok(None);
        }
        let (mut input, mut output, mut bytes) = (io::stdin().lock(), io::stdout(), Vec::new());
        write!(output, "{prompt} ")?;
        output.flush()?;
        let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        self.has_input_ended = length == 0;
        // A terminal echoes the line's end; a pipe does not.
        if self.has_input_ended || !(input.is_terminal() && output.is_terminal()) {
            writeln!(output)?;
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&bytes).trim().to_owned()))
    }
}
