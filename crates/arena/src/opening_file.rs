//! Lists of openings: one a line, as a move string or as Gomocup's offsets from the centre.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, bail, ensure};
use board_core::{Game, Point, Rules};
use records::Encoding;

const MAX_BYTES: u64 = 4 << 20;

pub fn read(path: &Path, encoding: Encoding, rules: Rules) -> Result<Vec<Game>> {
    let load = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, "the file is over the limit of {} MiB", MAX_BYTES >> 20);
        parse(&records::text::decode(&bytes, encoding), rules)
    };
    load().with_context(|| path.display().to_string())
}

/// Blank lines, comments from `#` and a title above the openings are skipped.
pub fn parse(text: &str, rules: Rules) -> Result<Vec<Game>> {
    let mut openings = Vec::new();
    for (number, line) in records::text::lines(text) {
        let line = words::fold(line.split('#').next().unwrap_or_default()).replace('"', " ");
        let has_content = line.contains(char::is_alphanumeric);
        if has_content && !(openings.is_empty() && is_title(&line)) {
            openings.push(opening(&line, rules).with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(!openings.is_empty(), "no opening found");
    Ok(openings)
}

/// A title starts with a word, or has one and no commas; a mistyped opening does not.
fn is_title(line: &str) -> bool {
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    has_word
        && records::text::is_title(line)
        && (line.starts_with(char::is_alphabetic) || !line.contains(','))
}

fn opening(line: &str, rules: Rules) -> Result<Game> {
    let is_move_string = line
        .split(|c: char| !c.is_ascii_alphanumeric())
        .any(|word| word.parse::<board_core::MoveList>().is_ok_and(|moves| !moves.is_empty()));
    let moves = if is_move_string { words::parse_moves(line)?.to_vec() } else { offsets(line, rules)? };
    let game = Game::from_moves(rules, moves)?;
    ensure!(game.outcome().is_none(), "the game is already over");
    Ok(game)
}

fn offsets(line: &str, rules: Rules) -> Result<Vec<Point>> {
    let fields = line
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|'))
        .filter(|field| !field.is_empty());
    let number = |field: &str| {
        field.replace('−', "-").parse::<i16>().with_context(|| format!("{field:?} is not an offset"))
    };
    let numbers = fields.map(number).collect::<Result<Vec<i16>>>()?;
    let (pairs, []) = numbers.as_chunks() else {
        bail!("offsets come in pairs, but there are {}", numbers.len())
    };
    let (width, height) = (i32::from(rules.width()), i32::from(rules.height()));
    let point = |&[across, down]: &[i16; 2]| {
        let (x, y) = (width / 2 + i32::from(across), height / 2 + i32::from(down));
        ensure!(
            (0..width).contains(&x) && (0..height).contains(&y),
            "the offset {across},{down} is off the {width}x{height} board"
        );
        Ok(Point::new(x as u8 + 1, (height - y) as u8))
    };
    pairs.iter().map(point).collect()
}

#[cfg(test)]
mod tests {
    use board_core::{MoveList, Rule};

    use super::*;

    fn strings(text: &str, rules: Rules) -> Result<Vec<String>, String> {
        let games = parse(text, rules).map_err(|error| format!("{error:#}"))?;
        Ok(games.iter().map(|game| MoveList::from(game.moves()).to_string()).collect())
    }

    #[test]
    fn offsets_count_from_the_centre_with_y_downwards() {
        assert_eq!(strings("2,0, 1,-1\r\n0,0,-7,7", Rules::GOMOKU).unwrap(), ["j8i9", "h8a1"]);
        assert_eq!(
            strings("-10,-10, 9,9", Rules::new(20, 20, 5, Rule::Freestyle).unwrap()).unwrap(),
            ["a20t1"]
        );
    }

    #[test]
    fn the_way_a_list_was_saved_changes_nothing() {
        for text in [
            "Openings 2026\n\nH8 I9\n",
            "# mine\nh8,i9 # level\n,,\n",
            "0;0;1;-1",
            "\"0,0\",\"1,-1\"\r",
            "0\t0\t1\t-1",
        ] {
            assert_eq!(strings(text, Rules::GOMOKU).unwrap(), ["h8i9"], "{text:?}");
        }
    }

    #[test]
    fn a_bad_line_is_named() {
        let error = |text| strings(text, Rules::GOMOKU).unwrap_err();
        assert_eq!(error("h8\n\nh8h8"), "line 3: move 2: h8 is occupied");
        assert_eq!(error("0,0, 1"), "line 1: offsets come in pairs, but there are 3");
        assert_eq!(error("0,8"), "line 1: the offset 0,8 is off the 15x15 board");
        assert!(error("0,0, one,1\n1,1").starts_with("line 1: \"one\" is not an offset"));
        assert_eq!(error("title\n"), "no opening found");
    }

    #[test]
    #[ignore = "needs ../shared/games"]
    fn the_official_lists_open() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games/openings");
        for (name, rules) in [
            ("gomocup2024_caro_15x15.txt", Rules::CARO),
            ("gomocup2024_renju_15x15.txt", Rules::RENJU),
            ("gomocup2025_standard_15x15.txt", Rules::STANDARD),
            ("gomocup2025_freestyle_20x20.txt", Rules::new(20, 20, 5, Rule::Freestyle).unwrap()),
        ] {
            assert_eq!(read(&folder.join(name), Encoding::UTF_8, rules).unwrap().len(), 12, "{name}");
        }
    }
}
