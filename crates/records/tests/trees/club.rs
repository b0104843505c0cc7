//! RenLib, `.pos`, `.sav`, `.rec` and `.psq`, on files written for the purpose.

use board_core::{Game, Rules, Side};
use records::{Label, Note, Reason, Record, Verdict, WriteError, limits};

use super::*;

fn library(minor_version: u8, nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff".as_slice(), &[3, minor_version], &[0xff; 10], nodes].concat()
}

fn read_as(name: &str, bytes: impl AsRef<[u8]>) -> GameTree {
    read_named(name, bytes, ReadOptions::default()).remove(0).unwrap()
}

#[test]
fn a_library_is_written_as_renlib_writes_it() {
    let plain = read("(;RU[renju];B[hh]C[Title\nBody\nmore](;W[hg]TR[hg])(;W[ig]))");
    assert_eq!(
        write(&plain, Format::RenLib),
        (library(0, b"\x78\x08Title\x08Body\r\nmore\0\0\x68\xd0\x69\x40"), vec![])
    );
    let labelled = read("(;RU[renju]LB[aa:b][hh:a];B[hh];W[])");
    let nodes = b"\0\0\x01\xc3\0\x01b\0\x78\x01\0\x01a\0\0\x40";
    assert_eq!(write(&labelled, Format::RenLib), (library(4, nodes), vec![]));
    assert_eq!(read(library(4, nodes)), labelled);
}

#[test]
fn untidy_libraries_open() {
    let repeated = read(library(0, b"\x78\x00\x68\x80\x69\x40\x68\x01\0\x01c\0\x67\x00\n"));
    assert_eq!(lines(&repeated), ["h8 h9 i9", "h8 h9 g9"]);
    assert_eq!(repeated.labels(node(&repeated, "h8")), [Label::new("h9".parse().unwrap(), "c")]);
    let old = read_as("a.lib", b"\x78\x60p}\xa1\0");
    assert_eq!(old.comment(node(&old, "h8")), "på!");
    assert!(read(library(0, b"\x78\x00\x68\x80")).info.notes.contains(&Note::MayBeCutOff));
}

#[test]
fn broken_libraries_get_their_cause() {
    assert_eq!(error("a.lib", library(0, b"\x78\x08no end")), "the file is cut off");
    assert_eq!(error("a.lib", &library(0, b"")[..12]), "the file is cut off");
    assert_eq!(error("a.lib", library(0, b"\x78\x00\x70\x00")), "the file is damaged at byte 23");
    assert_eq!(error("a.lib", library(5, b"")), "cannot read \"RenLib 3.5\"");
    let too_many = library(4, &vec![0; 2 * limits::TREE_NODES + 4]);
    assert_eq!(error("a.lib", too_many), "a game is over the limit of 5000000 nodes");
}

#[test]
fn a_library_says_what_it_cannot_hold() {
    let dropped = |sgf: &str| {
        let written =
            records::write_trees([&read(format!("(;{sgf})"))], Format::RenLib, WriteOptions::default());
        written.map(|written| written.dropped)
    };
    assert_eq!(dropped("RU[renju]PB[Li]"), Ok(vec![Dropped::Players]));
    assert_eq!(dropped("RU[freestyle]"), Ok(vec![Dropped::Rules(Rules::GOMOKU)]));
    assert_eq!(
        dropped("RU[renju]EV[x];B[hh]SQ[aa];B[aa]"),
        Ok(vec![Dropped::Lines, Dropped::Marks, Dropped::Details])
    );
    assert_eq!(dropped("SZ[19]"), Err(WriteError::OnlyFifteen));
    assert_eq!(dropped("AB[aa]"), Err(WriteError::NoSetUp));

    let (chinese, mut options) = (read("(;RU[renju];B[hh]C[寒星])"), WriteOptions::default());
    options.encoding = Encoding::of_label("gbk").unwrap();
    let gbk = records::write_trees([&chinese], Format::RenLib, options).unwrap().bytes;
    assert_eq!(gbk, library(0, b"\x78\x48\xba\xae\xd0\xc7\0\0"));
    options.encoding = Encoding::of_label("latin1").unwrap();
    assert_eq!(
        records::write_trees([&chinese], Format::RenLib, options).unwrap().dropped,
        [Dropped::Characters]
    );
}

#[test]
fn plain_lists_count_as_their_programs_do() {
    assert_eq!(lines(&read_as("a.pos", [4, 112, 1, 0xf0, 224])), ["h8 b15 pass o1"]);
    assert_eq!(error("a.pos", [4, 112]), "the file is cut off");
    assert_eq!(moves(&read_as("a.pos", "h8i9")), "h8i9");

    let sav = read_as("a.sav", "13\r\n15\r\n2\r\n0 1\r\n12 14\r\n");
    assert_eq!((sav.rules().width(), moves(&sav).as_str()), (15, "b13o1"));
    assert_eq!(error("a.sav", "15\n15\n2\n7 7\n"), "the file is cut off");
    assert_eq!(error("a.sav", "15\n15\n1\n7 7\n8 8\n"), "line 5: cannot read \"8 8\"");

    let rec = read_as("a.rec", "homo-Ann\r\nbrain.exe\r\n0,0,120\r\n19,19,0\r\n-1\r\n");
    assert_eq!(moves(&rec), "a20t1");
    assert_eq!(rec.info.players.map(|player| player.name.unwrap()), ["Ann", "brain.exe"]);
}

#[test]
fn piskvork_gets_two_names_and_loads_no_person_as_an_engine() {
    let mut record = Record::new(Game::from_moves(Rules::RENJU, ["h8".parse().unwrap()]).unwrap());
    record.declared = Some(Verdict::new(Some(Side::O), Reason::Resignation));
    let (bytes, dropped) = write(&GameTree::from(&record), Format::Psq);
    assert_eq!(bytes, b"Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nhomo-1\r\nhomo-2\r\n-1\r\n2,Renju\r\n");
    assert_eq!(dropped, [Dropped::Reason]);
    let again = read(bytes);
    assert_eq!((again.verdict().unwrap().winner, again.info.players), (Some(Side::O), Default::default()));

    record.players[0].name = Some("2,Renju".to_owned());
    record.players[1].name = Some("pbrain-x.exe".to_owned());
    let psq = text(&GameTree::from(&record), Format::Psq);
    assert!(psq.contains("\r\nhomo-2,Renju\r\npbrain-x.exe\r\n"), "{psq}");
    assert_eq!(read(psq).info.players, record.players);
}

#[test]
fn a_piskvork_file_without_its_end_code_may_be_cut_off() {
    for (end, is_doubted) in [("", true), ("9,", true), ("9,1", true), ("-1", false), ("A\nB\n15,,", false)] {
        let tree = read(format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{end}"));
        assert_eq!(tree.info.notes.contains(&Note::MayBeCutOff), is_doubted, "{end}");
    }
}

#[test]
fn a_small_board_has_its_top_row_first() {
    let corner =
        GameTree::from(&Record::new(Game::from_moves(Rules::GOMOKU_9, ["a1".parse().unwrap()]).unwrap()));
    assert!(text(&corner, Format::Sgf).contains(";B[aa]") && text(&corner, Format::Psq).contains("\n1,1,0"));
    for foreign in ["(;SZ[9];B[aa])", "Piskvorky 9x9, 0:0, 0\n1,1,0\n-1"] {
        assert_eq!((moves(&read(foreign)).as_str(), read(foreign).is_drawn_rows_up()), ("a9", true));
    }
}
