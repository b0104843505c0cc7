//! `--solve`: endings in, exact margins out.

use std::{
    error::Error,
    io::{BufRead, Write},
};

use ai::{
    Limits,
    any_game::{Minimax, Request, State},
};
use board_core::{BySide, Side};

use crate::{game::Reversi, problems::answer_lines};

type Squares = Vec<Option<Side>>;

/// Prints each position with a best move, and then the margin for the side to move.
pub fn run(input: impl BufRead, out: impl Write, complaints: impl Write) -> Result<(), Box<dyn Error>> {
    let mut solver = Minimax::new(0);
    answer_lines(input, out, complaints, |line| {
        let Some((squares, side)) = read(line)? else { return Ok(None) };
        let mut discs: BySide<u64> = BySide::default();
        let mut text = String::new();
        for (square, owner) in squares.into_iter().enumerate() {
            text += &owner.map_or("-".to_owned(), |owner| owner.to_string());
            if let Some(owner) = owner {
                discs[owner] |= 1 << square;
            }
        }
        let game = Reversi::new(discs[side], discs[side.opponent()], side);
        let (best, margin) = solve(&mut solver, &game)?;
        // The game has passed for a side that has no move.
        let (best, margin) =
            if game.to_move() == side { (best, margin) } else { ("pass".to_owned(), -margin) };
        Ok(Some(format!("{text} {side} {best} {margin}")))
    })
}

/// The squares and the side to move. Spaces and commas are passed over, and so is all after a semicolon.
fn read(line: &str) -> Result<Option<(Squares, Side)>, String> {
    let position = line.split(';').next().unwrap_or_default();
    let letters = position.chars().filter(|&letter| !letter.is_whitespace() && !matches!(letter, ',' | '"'));
    let owner = |letter: char| match letter.to_ascii_uppercase() {
        'X' | 'B' | '*' => Ok(Some(Side::X)),
        'O' | 'W' => Ok(Some(Side::O)),
        '-' | '.' | '_' => Ok(None),
        _ => Err(format!("{letter:?} is not X, O or -")),
    };
    let mut squares = letters.map(owner).collect::<Result<Vec<_>, _>>()?;
    match squares.pop() {
        None => Ok(None),
        Some(Some(side)) if squares.len() == 64 => Ok(Some((squares, side))),
        _ => Err(format!("there must be 64 squares and then X or O, not {} letters", squares.len() + 1)),
    }
}

fn solve(solver: &mut Minimax<Reversi>, game: &Reversi) -> Result<(String, i32), Box<dyn Error>> {
    if game.result().is_some() {
        return Ok(("pass".to_owned(), game.lead()));
    }
    let choice = solver.solve(&Request::new(game).with_limits(Limits::NONE))?;
    let margin = choice.margin().ok_or("the search has ended without an exact margin")?;
    Ok((choice.chosen.to_string(), margin))
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    /// The last two words of each answer, and the complaints.
    fn solved(input: &str) -> (Vec<String>, String) {
        let (mut out, mut complaints) = (Vec::new(), Vec::new());
        let result = run(input.as_bytes(), &mut out, &mut complaints);
        assert_eq!(result.is_ok(), complaints.is_empty());
        let answers = String::from_utf8(out).unwrap().lines().map(|line| line[67..].to_owned()).collect();
        (answers, String::from_utf8(complaints).unwrap())
    }

    /// X can play c1, and then has every disc. O has no move.
    fn two_discs() -> String {
        format!("XO{}", "-".repeat(62))
    }

    #[test]
    fn the_margin_is_for_the_side_to_move_even_if_it_must_pass() {
        let finished = format!("XXX-O{}", "-".repeat(59));
        let input = format!("{0} X\n{0} O\n{finished} X\n{finished} O", two_discs());
        assert_eq!(solved(&input).0, ["c1 64", "pass -64", "pass 62", "pass -62"]);
    }

    #[test]
    fn a_position_reads_the_same_however_it_is_saved() {
        let squares = two_discs();
        for input in [
            format!("\u{feff}{squares} X;\r\n"),
            format!("\n {squares}\tx; C1:+0; 第一题\n\n"),
            format!("\"{squares}\",X"),
            format!("{} {}X", squares[..8].to_lowercase(), squares[8..].replace('-', ".")),
        ] {
            assert_eq!(solved(&input), (vec!["c1 64".to_owned()], String::new()), "{input:?}");
        }
    }

    #[test]
    fn a_bad_line_is_named_and_the_rest_are_solved() {
        let (answers, complaints) = solved(&format!("Endings\n{0}\n{0} X\n", two_discs()));
        assert_eq!(answers, ["c1 64"]);
        assert_eq!(
            complaints,
            "line 1: 'E' is not X, O or -\nline 2: there must be 64 squares and then X or O, not 64 letters\n"
        );
    }

    #[test]
    #[ignore = "needs ../shared/games"]
    fn all_18_published_margins_are_right() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games/reversi/endgames.obf");
        let published = fs::read_to_string(path).unwrap();
        let (answers, _) = solved(&published);
        assert_eq!(answers.len(), 18);
        for (answer, line) in answers.iter().zip(published.lines()) {
            let (best, margin) = answer.split_once(' ').unwrap();
            let margin = format!(":{:+}", margin.parse::<i32>().unwrap());
            assert!(line.split(';').nth(1).unwrap().ends_with(&margin), "{answer} in {line}");
            assert!(line.contains(&format!("{}{margin};", best.to_uppercase())), "{answer} in {line}");
        }
    }
}
