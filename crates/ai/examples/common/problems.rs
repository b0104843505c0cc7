//! `--solve`: a position a line in, and an answer a line out.

use std::{
    error::Error,
    io::{BufRead, Write},
};

use crate::common::dialogue::lines;

/// `answer` gives `None` for a line with nothing on it. A bad line is reported to `complaints`, and the
/// rest are still answered.
pub fn answer_lines(
    input: impl BufRead,
    mut out: impl Write,
    mut complaints: impl Write,
    mut answer: impl FnMut(&str) -> Result<Option<String>, Box<dyn Error>>,
) -> Result<(), Box<dyn Error>> {
    let mut bad_lines = 0;
    for (line, number) in lines(input).zip(1..) {
        match answer(&line?) {
            Ok(None) => {}
            Ok(Some(answer)) => writeln!(out, "{answer}")?,
            Err(cause) => {
                writeln!(complaints, "line {number}: {cause}")?;
                bad_lines += 1;
            }
        }
    }
    if bad_lines == 0 { Ok(()) } else { Err(format!("lines that are not positions: {bad_lines}").into()) }
}
