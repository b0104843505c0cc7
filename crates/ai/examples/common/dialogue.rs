//! A game against the computer by typed lines.

use std::{
    error::Error,
    io::{self, BufRead, Write},
};

use ai::{
    Value,
    any_game::{Dice, Request},
};
use board_core::Side;

use super::{Example, Options};

/// A refusal lists the legal moves if there are no more than this.
const LISTED_MOVES: usize = 16;

/// Plays until the game or the input ends, or the person types `quit`.
pub fn play<S: Example>(
    person: Side,
    options: &Options,
    seed: u64,
    input: impl BufRead,
    mut out: impl Write,
) -> Result<(), Box<dyn Error>> {
    writeln!(out, "{}\nYou are {person}. Type quit to leave.", S::HELP)?;
    let mut lines = lines(input);
    let mut computer = options.computer::<S>(seed);
    let mut dice = Dice::new(!seed);
    let mut state = S::default();
    loop {
        if let Some(ending) = state.result() {
            return Ok(writeln!(out, "\n{state}\n{ending}")?);
        }
        let mover = state.to_move();
        if let Some(rolled) = dice.roll(&mut state) {
            writeln!(out, "{mover} rolls {rolled}")?;
            continue;
        }
        if mover == person {
            writeln!(out, "\n{state}")?;
            let Some(next) = ask(&state, &mut lines, &mut out)? else { return Ok(()) };
            state = next;
            continue;
        }
        let choice = computer.choose(&Request::new(&state).with_limits(options.limits()))?;
        let remark = match choice.value() {
            Some(Value::Win) => ", and sees a win",
            Some(Value::Loss) => ", and sees that you can win",
            Some(Value::Draw) => ", and sees a draw",
            None => "",
        };
        writeln!(out, "{mover} plays {}{remark}", choice.chosen)?;
        state.play(choice.chosen);
    }
}

/// The lines of `input`, however they end, without the spaces or a byte-order mark around them.
pub fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    input.split(b'\n').flat_map(|bytes| match bytes {
        Ok(bytes) => {
            let text = String::from_utf8_lossy(&bytes);
            let text = text.trim_start_matches('\u{feff}').trim_end();
            text.split('\r').map(|line| Ok(line.trim().to_owned())).collect()
        }
        Err(error) => vec![Err(error)],
    })
}

/// The position after the person's next legal line, unless they leave first.
fn ask<S: Example>(
    state: &S,
    lines: &mut impl Iterator<Item = io::Result<String>>,
    out: &mut impl Write,
) -> io::Result<Option<S>> {
    loop {
        write!(out, "Your move: ")?;
        out.flush()?;
        let Some(line) = lines.next().transpose()? else { return writeln!(out).map(|()| None) };
        if line.eq_ignore_ascii_case("quit") {
            return Ok(None);
        }
        match after_line(state, &line) {
            _ if line.is_empty() => {}
            Ok(next) => return Ok(Some(next)),
            Err(refusal) => writeln!(out, "{refusal}")?,
        }
    }
}

/// A line holds one move, or several of the same turn. Either all are played or none is.
fn after_line<S: Example>(state: &S, line: &str) -> Result<S, String> {
    let words = match line.parse::<S::Move>() {
        Ok(_) => vec![line],
        Err(_) => line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect(),
    };
    let mut next = state.clone();
    for word in words {
        let legal = Request::new(&next).moves().unwrap_or_default();
        if legal.is_empty() || next.to_move() != state.to_move() {
            return Err(format!("Your turn would be over before {word:?}."));
        }
        match word.parse() {
            Ok(chosen) if legal.contains(&chosen) => next.play(chosen),
            _ if legal.len() > LISTED_MOVES => return Err(format!("{word:?} is not a legal move.")),
            _ => {
                let legal: Vec<String> = legal.iter().map(ToString::to_string).collect();
                return Err(format!("{word:?} is not a legal move. You can play: {}", legal.join(" ")));
            }
        }
    }
    Ok(next)
}

/// What is printed when X types `typed` against a quick computer.
#[cfg(test)]
pub fn transcript<S: Example>(typed: &str) -> String {
    let mut out = Vec::new();
    play::<S>(Side::X, &Options::with_nodes(5_000), 0, typed.as_bytes(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}
