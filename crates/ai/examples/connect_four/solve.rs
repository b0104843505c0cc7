//! `--solve`: positions in, exact scores out, in the notation of Pascal Pons's benchmarks.

use std::{
    error::Error,
    io::{BufRead, Write},
};

use ai::{
    Limits, Score,
    any_game::{Ending, Minimax, Request, State},
};

use crate::{
    game::{COLUMNS, ConnectFour, ROWS},
    problems::answer_lines,
};

pub fn run(input: impl BufRead, out: impl Write, complaints: impl Write) -> Result<(), Box<dyn Error>> {
    let mut solver = Minimax::new(0);
    answer_lines(input, out, complaints, |line| {
        let columns = columns_in(line)?;
        let game = replay(&columns)?;
        if columns.is_empty() {
            return Ok(None);
        }
        Ok(Some(format!("{columns} {}", score(&mut solver, &game)?)))
    })
}

/// The columns may be set apart from each other, or else be followed by a score, which is ignored.
fn columns_in(line: &str) -> Result<String, String> {
    let is_separator = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';' | '"');
    let fields: Vec<&str> = line.split(is_separator).filter(|field| !field.is_empty()).collect();
    let is_column = |field: &str| matches!(field.as_bytes(), [b'1'..=b'7']);
    match fields[..] {
        [first, second] if is_column(first) && is_column(second) => {
            Err(format!("{second} could be a move or a score: write {first}{second} or {first}"))
        }
        [columns, score] if score.parse::<i8>().is_ok_and(|score| (-18..=18).contains(&score)) => {
            Ok(columns.to_owned())
        }
        _ => Ok(fields.concat()),
    }
}

fn replay(columns: &str) -> Result<ConnectFour, String> {
    let mut game = ConnectFour::default();
    for (letter, number) in columns.chars().zip(1..) {
        let Some(column @ 1..=COLUMNS) = letter.to_digit(10).map(|digit| digit as u8) else {
            return Err(format!("move {number}: {letter:?} is not a column from 1 to {COLUMNS}"));
        };
        let legal = Request::new(&game).moves().map_err(|error| format!("move {number}: {error}"))?;
        if !legal.contains(&column) {
            return Err(format!("move {number}: column {column} is full"));
        }
        game.play(column);
    }
    Ok(game)
}

/// 0 for a draw. Otherwise 22 less the winner's stones at the end, and negative if the side to move loses.
fn score(solver: &mut Minimax<ConnectFour>, game: &ConnectFour) -> Result<i32, Box<dyn Error>> {
    let win_after = |plies: u16| {
        let winners_stones = (u16::from(game.stone_count) + plies).div_ceil(2);
        i32::from(COLUMNS * ROWS / 2 + 1) - i32::from(winners_stones)
    };
    if let Some(ending) = game.result() {
        return Ok(if ending == Ending::Draw { 0 } else { -win_after(0) });
    }
    let choice = solver.solve(&Request::new(game).with_limits(Limits::NONE))?;
    match choice.score.filter(|_| choice.is_exact) {
        Some(Score::Win(plies)) => Ok(win_after(plies)),
        Some(Score::Loss(plies)) => Ok(-win_after(plies)),
        Some(_) => Ok(0),
        None => Err("the search has ended without an exact score".into()),
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    /// What is printed, and the complaints.
    fn solved(input: &str) -> (String, String) {
        let (mut out, mut complaints) = (Vec::new(), Vec::new());
        let result = run(input.as_bytes(), &mut out, &mut complaints);
        assert_eq!(result.is_ok(), complaints.is_empty());
        (String::from_utf8(out).unwrap(), String::from_utf8(complaints).unwrap())
    }

    #[test]
    fn scores_count_the_winners_stones() {
        let full_board = "757341132773575647262416323134652254654611";
        let positions =
            ["112233 18", "44335 -18", "4455 18", "1122334 -18", "7112233 18", &format!("{full_board} 0")];
        for line in positions {
            assert_eq!(solved(line.split(' ').next().unwrap()), (format!("{line}\n"), String::new()));
        }
    }

    #[test]
    fn a_position_reads_the_same_however_it_is_saved() {
        for input in [
            "\u{feff}4455\r\n",
            "\n 4455 \n\n",
            "4455 -3",
            "4455\t18",
            "\"4455\";0",
            "4 4 5 5",
            "4,4,5,5",
            "44 55",
        ] {
            assert_eq!(solved(input), ("4455 18\n".to_owned(), String::new()), "{input:?}");
        }
        assert_eq!(solved("4455\r112233\r").0, "4455 18\n112233 18\n");
    }

    #[test]
    fn a_bad_line_is_named_and_the_rest_are_solved() {
        let (out, complaints) = solved("Moves\n448\n1111111\n11223344\n4 5\n4455\n");
        assert_eq!(out, "4455 18\n");
        assert_eq!(
            complaints.lines().collect::<Vec<_>>(),
            [
                "line 1: move 1: 'M' is not a column from 1 to 7",
                "line 2: move 3: '8' is not a column from 1 to 7",
                "line 3: move 7: column 1 is full",
                "line 4: move 8: the game is over",
                "line 5: 5 could be a move or a score: write 45 or 4",
            ]
        );
    }

    #[test]
    #[ignore = "needs ../shared/games"]
    fn all_4000_benchmark_scores_are_right() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games/connect-four");
        for set in ["Test_L3_R1", "Test_L2_R1", "Test_L1_R1", "Test_L2_R2"] {
            let expected = fs::read_to_string(folder.join(set)).unwrap();
            let positions: Vec<&str> = expected.lines().map(|line| line.split(' ').next().unwrap()).collect();
            assert_eq!(positions.len(), 1_000);
            let (out, _) = solved(&positions.join("\n"));
            assert_eq!(out.lines().collect::<Vec<_>>(), expected.lines().collect::<Vec<_>>(), "{set}");
        }
    }
}
