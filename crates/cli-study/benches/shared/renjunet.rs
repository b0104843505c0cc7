//! A made-up database in the form of RenjuNet's.

use std::fmt::Write;

use board_core::{Game, Rules};
use records::GameTree;

use crate::generator::Result;

const PLAYERS: usize = 7_000;
const TOURNAMENTS: usize = 3_000;

/// Each game has the moves of a tree, without those that renju forbids.
pub fn database(trees: &[GameTree]) -> Result<String> {
    let mut xml = "<?xml version=\"1.0\"?>\n<database version=\"1.0\">\n".to_owned();
    xml += "<rules>\n<rule id=\"1\" name=\"Yamaguchi\" category=\"1\" />\n</rules>\n<players>\n";
    for id in 0..PLAYERS {
        writeln!(xml, r#"<player id="{id}" name="Player" surname="No. {id}" country="1" city="1" />"#)?;
    }
    xml += "</players>\n<tournaments>\n";
    for id in 0..TOURNAMENTS {
        writeln!(xml, r#"<tournament id="{id}" name="Open {id}" start="2025-03-08" rule="1" rated="1" />"#)?;
    }
    xml += "</tournaments>\n<games>\n";
    for (id, tree) in trees.iter().enumerate() {
        let mut game = Game::new(Rules::RENJU);
        let points = tree.main_line().filter_map(|node| tree.action(node).point());
        let moves =
            Vec::from_iter(points.filter(|&point| game.play(point).is_ok()).map(|point| point.to_string()));
        let (tournament, black, white) = (id % TOURNAMENTS, id % PLAYERS, (id + 1) % PLAYERS);
        write!(xml, r#"<game id="{id}" publisher="1" tournament="{tournament}" round="1" rule="1" "#)?;
        write!(xml, r#"black="{black}" white="{white}" bresult="{}" btime="20" wtime="25" "#, id % 2)?;
        writeln!(xml, "opening=\"4\" alt=\"g9\" swap=\"R\">\n<move>{}</move>\n</game>", moves.join(" "))?;
    }
    Ok(xml + "</games>\n</database>\n")
}
