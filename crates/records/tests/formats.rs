//! Reading and writing each format, on files written for the purpose.

use std::time::Duration;

use board_core::{Game, MoveList, Rule, Rules, Side};
use records::{Cause, Dropped, Format, Note, ReadOptions, Reason, Record, Verdict, WriteError, limits};

fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    match records::read_stream(bytes.as_ref(), ReadOptions::default()) {
        Ok(games) => games.into_iter().map(|game| game.map_err(|error| error.to_string())).collect(),
        Err(error) => vec![Err(error.to_string())],
    }
}

fn read(bytes: impl AsRef<[u8]>) -> Record {
    read_all(bytes).remove(0).unwrap()
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    read_all(bytes).remove(0).unwrap_err()
}

fn moves(record: &Record) -> String {
    record.moves().collect::<MoveList>().to_string()
}

fn record(rules: Rules, moves: &str) -> Record {
    Record::new(Game::from_moves(rules, moves.parse::<MoveList>().unwrap()).unwrap())
}

fn written(record: &Record, format: Format) -> String {
    records::write(std::slice::from_ref(record), format).unwrap().text
}

const VERSION_1: &str = include_str!("data/version-1.json");

#[test]
fn version_1_opens_whole() {
    let record = read(VERSION_1);
    assert_eq!(record.game.rules(), Rules::new(15, 13, 5, Rule::Renju).unwrap());
    assert_eq!(record.game.start().board().get("h8".parse().unwrap()), Some(Side::X));
    assert_eq!((moves(&record).as_str(), record.mover(0)), ("i9j10", Side::O));
    assert_eq!(record.players.each_ref().map(|player| player.label()), [Some("黑方"), Some("minimax:4")]);
    assert_eq!(record.players[1].move_time, Some(Duration::from_millis(500)));
    assert_eq!(record.date.as_deref(), Some("2026-12-25T09:30:00+08:00"));
    assert_eq!(record.verdict(), Some(Verdict::new(Some(Side::X), Reason::Resignation)));
    assert!(record.rows_up);
    assert_eq!(read(written(&record, Format::Native)), record);
}

#[test]
fn a_native_file_is_checked() {
    assert_eq!(
        error(r#"{"version": 3, "moves": 7}"#),
        "the file has format version 3, which needs a newer inarow"
    );
    assert_eq!(error(VERSION_1.replace("j10", "h8")), "move 2: h8 is occupied");
    assert_eq!(error(VERSION_1.replace("resignation", "line")), "the result does not match the moves");
    assert!(error(VERSION_1.replace("j10", "jj")).starts_with("line 1"));
}

#[test]
fn other_programs_count_rows_from_the_top() {
    assert_eq!(moves(&read("(;SZ[15];B[aa];W[ig])")), "a15i9");
    assert_eq!(moves(&read("(;SZ[20];B[tt])")), "t1");
    assert_eq!(moves(&read("Piskvorky 20x15, 11:11, 0\n1,1,0\n20,7\n-1\n")), "a15t9");
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    for clean in [
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\nA\nB\n-1\n0,Renju\n",
        "(;SZ[15]PB[A]\n;B[hh]\n;W[ig])\n",
        "h8\ni9\n",
    ] {
        let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(utf16), read(clean));
        for saved in [
            format!("\u{feff}{clean}"),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \n\n\t"),
            clean.replace(',', ";"),
            clean.trim_end().to_owned(),
        ] {
            assert_eq!(read(&saved), read(clean), "{saved:?}");
        }
        let mut titled = read(clean);
        titled.notes.extend((!clean.starts_with("Piskvorky")).then_some(Note::DetailsDropped));
        assert_eq!(read(format!("Club night (round 2)\n\n{clean}")), titled);
        assert_eq!(
            [clean.to_uppercase(), clean.to_lowercase()].map(|text| moves(&read(text))),
            ["h8i9", "h8i9"]
        );
    }
}

#[test]
fn a_broken_file_gets_its_place_and_cause() {
    assert_eq!(error("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n"), "line 3: cannot read \"9,x,0\"");
    assert_eq!(error("Piskvorky 15x15, 0:0, 0\n8,8,0\noops\n9,9,0\n"), "line 3: cannot read \"oops\"");
    assert_eq!(error("Piskvorky 15x15, 0:0, 0\n8,8,0\n8,8,0\n"), "move 2: h8 is occupied");
    assert_eq!(error("Piskvorky 40x40, 0:0, 0\n"), "line 1: each side of the board must be 3 to 26");
    assert_eq!(error("(;SZ[15]\n;B[h8])"), "line 2: cannot read \"B[h8]\"");
    assert_eq!(error("(;SZ[15]\n;B[hh]\n;W[i"), "line 3: a bracket is never closed");
    assert_eq!(error("h8 i9 jj10"), "line 1: cannot read \"jj10\"");
    assert_eq!(error("hh8 i9\nj10"), "line 1: cannot read \"hh8\"");
    assert_eq!(error(" \n"), "the file is empty");
}

#[test]
fn an_unnamed_rule_is_noted_and_can_be_given() {
    let overline_then_more = "a1 a3 b1 b3 c1 c3 e1 e3 f1 h8 d1 h9";
    assert_eq!(read("h8").notes, [Note::RuleAssumed]);
    assert!(error(overline_then_more).starts_with("move 12: play goes on"));
    let mut options = ReadOptions::default();
    options.rule = Some(Rule::Standard);
    let record = records::read_stream(overline_then_more.as_bytes(), options).unwrap().remove(0).unwrap();
    assert_eq!((record.game.move_count(), record.notes), (12, vec![]));
}

#[test]
fn a_pass_or_a_move_out_of_turn_ends_the_main_line() {
    for (rest, note) in [
        (";W[];B[aa]", Note::EndsAtPass(2)),
        (";W[tt];B[aa]", Note::EndsAtPass(2)),
        (";B[aa]", Note::EndsOutOfTurn(2)),
        (";AW[bb];W[aa]", Note::EndsAtSetUp(2)),
    ] {
        let record = read(format!("(;RU[0];B[hh]{rest})"));
        assert_eq!((moves(&record).as_str(), record.notes), ("h8", vec![note]));
    }
}

#[test]
fn set_up_rectangles_and_old_names_are_read() {
    let record = read("(;SZ[9:7]AddBlack[aa:bb]AE[ba]AW[cc]5A[dd];W[ee])");
    assert_eq!(record.game.start().board().stones(Side::X).collect::<MoveList>().to_string(), "a6b6a7");
    assert_eq!((record.mover(0), moves(&record).as_str()), (Side::O, "e3"));
}

#[test]
fn a_final_foul_is_a_move_and_a_loss() {
    let mut lost = record(Rules::RENJU, "f8 a1 g8 a3 h6 a5 h7 a7");
    lost.foul = "h8".parse().ok();
    for format in [Format::Native, Format::Sgf, Format::Psq] {
        let record = read(written(&lost, format));
        assert_eq!(
            (record.moves().count(), record.verdict()),
            (9, Some(Verdict::new(Some(Side::O), Reason::Foul)))
        );
    }
    let played_on = written(&lost, Format::Sgf).replace(')', ";W[oo])");
    assert_eq!(error(played_on), "move 9: h8 is forbidden to X: double three");
}

#[test]
fn recorded_results_count_only_where_the_board_is_silent() {
    let verdict = |result: &str| read(format!("(;RE[{result}];B[hh])")).verdict();
    assert_eq!(verdict("W+Time"), Some(Verdict::new(Some(Side::O), Reason::Time)));
    assert_eq!(verdict("B+Draw"), Some(Verdict::new(None, Reason::Unstated)));
    assert_eq!([verdict("Void"), verdict("?")], [None, None]);
    let overruled = read("(;SZ[3]RU[0]RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca])");
    assert_eq!(
        (overruled.verdict().unwrap().winner, overruled.notes),
        (Some(Side::X), vec![Note::ResultOverruled])
    );
}

#[test]
fn piskvork_names_follow_the_slot_that_moved_first() {
    let record = read("Piskvorky 20x20, 11:11, 1\n1,1,0\nsecond.exe\nfirst.exe\n0\n");
    assert_eq!(
        record.players.each_ref().map(|player| player.label()),
        [Some("first.exe"), Some("second.exe")]
    );
}

#[test]
fn one_broken_game_does_not_cost_the_others() {
    let good = "(;GM[4];B[hh];W[ii])";
    for broken in
        ["(;GM[4];B[hh];W[hh])", "(;GM[4];B[hh]", "(;GM[4];B[hh)", "(;GM[4]!;B[hh])", "(;GM[4]SZ[99])"]
    {
        let games = read_all(format!("{good}\n{broken}\n{good}"));
        assert_eq!(games.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true], "{broken}");
    }
}

#[test]
fn no_character_set_costs_a_move() {
    // In GBK the second bytes of these two characters are `\` and `]`.
    for name in ["五子棋", "乗", "乚", "乚五乗"] {
        let gbk = encoding_rs::GBK.encode(name).0;
        for (declared, bytes, is_right) in
            [("GBK", &*gbk, true), ("UTF-8", &*gbk, false), ("gb2312", name.as_bytes(), false)]
        {
            let record = read(
                [format!("(;CA[{declared}]PB[").as_bytes(), bytes, b"];B[hh]C[", bytes, b"];W[ig])"].concat(),
            );
            assert_eq!(moves(&record), "h8i9", "{name} as {declared}");
            assert_eq!(record.players[0].label() == Some(name), is_right);
        }
    }
}

#[test]
fn names_stay_text() {
    assert_eq!(read("(;PB[a\x1b[2Jb\u{9b}\nc])").players[0].label(), Some("a\u{fffd}[2Jb\u{fffd} c"));
    for name in ["中];B[aa", "x\\", "1,1,0", "2,Caro", "a\r\n3,3", "</text><script>"] {
        let mut named = record(Rules::GOMOKU, "h8");
        named.players[0].name = Some(name.to_owned());
        let from_sgf = read(written(&named, Format::Sgf));
        assert_eq!(
            (moves(&from_sgf), from_sgf.players[0].name.clone()),
            ("h8".to_owned(), Some(records::printable(name)))
        );
        assert_eq!(read(written(&named, Format::Psq)).game, named.game);
        assert!(!written(&named, Format::Svg).contains("<script"));
    }
}

#[test]
fn a_conversion_names_what_it_drops_or_refuses() {
    let write = |record: &Record, format| {
        records::write(std::slice::from_ref(record), format).map(|written| written.dropped)
    };
    assert_eq!(write(&record(Rules::TIC_TAC_TOE, "a1"), Format::Psq), Err(WriteError::OnlyFive));
    assert_eq!(write(&read(VERSION_1), Format::Moves), Err(WriteError::NoSetUp));
    let mut renju = record(Rules::RENJU, "h8");
    assert_eq!(write(&renju, Format::Psq), Ok(vec![Dropped::Rules(Rules::RENJU)]));
    renju.declared = Some(Verdict::new(Some(Side::X), Reason::Time));
    assert_eq!(write(&renju, Format::Psq), Ok(vec![Dropped::Reason]));
    assert_eq!(records::write(&[renju.clone(), renju], Format::Native), Err(WriteError::NotOneGame));
    let annotated = read("(;RU[0]EV[Open];B[hh]C[good](;W[aa])(;W[bb]))");
    assert_eq!(annotated.notes, [Note::VariationsDropped, Note::CommentsDropped, Note::DetailsDropped]);
}

#[test]
fn limits_refuse_the_file() {
    let cause =
        |sgf: String| records::read(sgf.as_bytes(), Format::Sgf, ReadOptions::default()).unwrap_err().cause;
    assert!(matches!(cause("(".repeat(1_000_000)), Cause::TooDeep));
    assert!(matches!(cause("(;".repeat(1_000_000)), Cause::TooDeep));
    assert!(matches!(cause(format!("({})", ";".repeat(1_000_000))), Cause::TooManyNodes));
    assert!(matches!(cause("(;!)".repeat(limits::GAMES + 1)), Cause::TooManyGames));
    let endless = records::read_stream(std::io::repeat(b' '), ReadOptions::default());
    assert!(matches!(endless.unwrap_err().cause, Cause::TooLarge));
    let deepest = "(;".repeat(limits::NESTING) + &")".repeat(limits::NESTING);
    assert_eq!(read(deepest).game.move_count(), 0);
}

#[test]
fn a_club_game_of_version_1_opens_whole() {
    let text = include_str!("data/version-1-club.json");
    let read =
        |text: &str| records::read(text.as_bytes(), Format::Native, Default::default()).unwrap().remove(0);
    let record = read(text).unwrap();
    assert_eq!(record.clocks.unwrap().left.map(|left| left.as_millis()), [291_500, 304_250]);
    assert_eq!(record.opening().unwrap().opener(), board_core::Side::O);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let record = [record];
    assert_eq!(
        json(&records::write(&record, Format::Native).unwrap().text),
        json(&text.replace(r#""version": 1"#, r#""version": 2"#))
    );
    assert_eq!(
        records::write(&record, Format::Sgf).unwrap().dropped,
        [records::Dropped::Clocks, records::Dropped::Opening]
    );
    for wrong in [r#""add-two""#, r#""take-x", "take-o""#, ""] {
        let error = read(&text.replace(r#""add-two", "take-o""#, wrong)).unwrap_err();
        assert!(matches!(error.cause, records::Cause::WrongOpening), "{wrong}");
    }
}
