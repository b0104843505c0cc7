//! RenjuNet's database: XML with lists of rules, players, tournaments and games.

mod elements;
mod lists;

use board_core::{Point, Side};

use self::{
    elements::{Element, Pieces},
    lists::Lists,
};
use crate::{
    Cause, Encoding, GameTree, NodeId, Note, Place, Quote, ReadError, ReadOptions, Reason, Verdict,
    collected::Stream, points, replay::Replay, text,
};

const SIZE: (u8, u8) = (15, 15);
const PASSES: [&str; 3] = ["pass", "--", "-"];
/// These have no property of their own in SGF.
const REMARKS: [&str; 5] = ["id", "swap", "alt", "btime", "wtime"];

pub fn is_database(start: &str) -> bool {
    let start = start.trim_start().to_ascii_lowercase();
    start.starts_with('<') && ["<database", "<games>", "<game "].iter().any(|tag| start.contains(tag))
}

/// The encoding that the file's first line declares.
pub fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    elements::declared_encoding(bytes).filter(|declared| declared.extends_ascii())
}

/// The games of a database that are still to be read.
pub struct Database {
    lists: Lists,
    pieces: Pieces,
}

impl Database {
    pub fn of(text: &str) -> Database {
        let (mut lists, mut pieces) = (Lists::default(), Pieces::default());
        lists.read(pieces.next(text).map_or("", |(_, head)| head));
        // The lists come first in RenjuNet's own file, but may follow the games.
        lists.read(text.rfind("</games>").map_or("", |end| &text[end..]));
        Database { lists, pieces }
    }

    fn tree(&self, game: &Element, options: ReadOptions) -> Result<GameTree, Cause> {
        let tournament = self.lists.tournament(&game.attribute("tournament"));
        let rule_id = game.attribute("rule");
        let rule = self.lists.rule(&rule_id).or_else(|| self.lists.rule(&tournament?.rule)).cloned();
        let rule = rule.unwrap_or_default();
        let mut tree =
            GameTree::under(Replay::new(SIZE, Some(5), rule.stated, options)?.assuming(rule.likely));
        for (player, colour) in tree.info.players.iter_mut().zip(["black", "white"]) {
            player.name = self.lists.player(&game.attribute(colour));
        }
        if let Some(tournament) = tournament {
            tree.info.date = tournament.start.clone();
            tree.keep_detail("EV", &tournament.name);
        }
        tree.keep_detail("RO", &text::field(&game.attribute("round")).unwrap_or_default());
        let remarks = REMARKS.map(|name| (name, game.attribute(name)));
        let remarks = remarks.iter().map(|(name, value)| (*name, value.as_ref()));
        tree.keep_remarks(remarks.chain([("rule", rule.name.as_str())]));
        tree.add_comment(NodeId::ROOT, game.info.trim());
        take_result(&mut tree, game.attribute("bresult").trim());
        tree.push_turns(turns(&game.moves)?);
        // This is free text, and often holds no points.
        tree.label_offers(points::all(&game.attribute("alt")).unwrap_or_default());
        Ok(tree)
    }
}

impl Stream for Database {
    fn next_game(&mut self, text: &str, options: ReadOptions) -> Option<Result<GameTree, ReadError>> {
        let (line, piece) = self.pieces.next(text)?;
        let tree = elements::with_game(piece, |game| self.tree(game, options));
        Some(tree.map_err(|cause| cause.at(Place::Line(line))))
    }
}

fn turns(moves: &str) -> Result<Vec<Option<Point>>, Cause> {
    let mut turns = Vec::new();
    for word in moves.split_whitespace() {
        match points::one(word) {
            Some(point) => turns.push(Some(point)),
            None if PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(word)) => turns.push(None),
            None if word.contains("--") => return Err(Cause::unreadable(word)),
            None => turns.extend(points::all(word)?.into_iter().map(Some)),
        }
    }
    Ok(turns)
}

/// `score` is Black's.
fn take_result(tree: &mut GameTree, score: &str) {
    let winner = match score.replace(',', ".").parse::<f32>() {
        Ok(1.0) => Some(Side::X),
        Ok(0.5) => None,
        Ok(0.0) => Some(Side::O),
        _ if score.is_empty() => return,
        _ => return tree.info.notes.push(Note::ResultUnknown(Quote::of(score))),
    };
    tree.info.declared = Some(Verdict::new(winner, Reason::Unstated));
}
