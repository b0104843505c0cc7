//! Knowing a game by what it holds, wherever it lies. Stored studies hold these hashes, so what goes into them
//! must stay.

use board_core::{Point, Rules, Side};
use records::{Action, GameTree, NodeId, Participant};
use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};

/// No more of a main line is compared.
const LONGEST_LINE: usize = 200;
/// Fewer moves in common do not make two games without names the same.
const TELLING_MOVES: usize = 3;
/// SGF's properties for a game's name, its event and its round.
const TELLING_DETAILS: [&str; 3] = ["GN", "EV", "RO"];

/// One version of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// What the game holds, and which rules its file states.
    pub print: Print,
    /// What it is recognised by once it has changed.
    pub likeness: Likeness,
    /// The sum of the contents of its file's other games that resemble it. While they stay as they are, the one that
    /// is left over is this game.
    pub look_alikes: u64,
}

/// A game's content, and the rules that its file states. What the user says of the rules is no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Print {
    /// As [`content_of`].
    pub content: u64,
    /// `None` where the file names no rule.
    pub stated: Option<Rules>,
}

/// A game's board, header and main line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Likeness {
    board: (u8, u8),
    /// A hash of the names, the date and the event, if it has any.
    header: Option<u64>,
    line: Vec<u16>,
}

impl Identity {
    /// For a game that is alone in its file, or in none.
    pub fn of(tree: &GameTree, stated: Option<Rules>) -> Identity {
        Identity {
            print: Print { content: content_of(tree), stated },
            likeness: Likeness::of(tree),
            look_alikes: 0,
        }
    }
}

impl Likeness {
    /// That of `tree`.
    pub fn of(tree: &GameTree) -> Likeness {
        let details =
            tree.properties(NodeId::ROOT).iter().filter(|detail| TELLING_DETAILS.contains(&&*detail.name));
        let header =
            Vec::from_iter(header_of(tree).into_iter().chain(details.map(|detail| Some(&*detail.value))));
        let mut hasher = Hasher::default();
        header.iter().for_each(|field| hasher.text(field.unwrap_or_default()));
        let actions =
            tree.main_line().map(|node| tree.action(node)).filter(|&action| *action != Action::Nothing);
        Likeness {
            board: (tree.rules().width(), tree.rules().height()),
            header: header.iter().any(Option::is_some).then(|| hasher.finish()),
            line: actions.take(LONGEST_LINE).map(code_of).collect(),
        }
    }

    /// Whether `other` may be this game after an edit, where there is reason to expect it.
    pub fn resembles(&self, other: &Likeness) -> bool {
        let (common, shorter) = self.overlap(other);
        let has_same_header = self.header == other.header;
        let is_akin = has_same_header && (self.header.is_some() || 2 * common >= shorter);
        let goes_on = common == shorter && (common >= TELLING_MOVES || self.line == other.line);
        self.board == other.board && (is_akin || goes_on)
    }

    /// Whether `other` has the same header. Where one has none, the main lines may differ only in length.
    pub fn continues(&self, other: &Likeness) -> bool {
        let (common, shorter) = self.overlap(other);
        match (self.header, other.header) {
            (Some(own), Some(others)) => own == others,
            _ => common == shorter,
        }
    }

    /// Whether `other` is likely to be this game, wherever it is met.
    pub fn is_close_to(&self, other: &Likeness) -> bool {
        let (common, shorter) = self.overlap(other);
        let is_telling = self.header == other.header && (self.header.is_some() || common >= TELLING_MOVES);
        let has_same_line = self.line == other.line && common > 0 && self.continues(other);
        self.board == other.board && (has_same_line || common == shorter && is_telling)
    }

    /// How many moves both lines begin with, and how many the shorter has.
    fn overlap(&self, other: &Likeness) -> (usize, usize) {
        let common = self.line.iter().zip(&other.line).take_while(|(own, others)| own == others).count();
        (common, self.line.len().min(other.line.len()))
    }
}

/// A hash of the board, the header, the recorded result and every node. It leaves out the rule.
pub fn content_of(tree: &GameTree) -> u64 {
    let mut hasher = Hasher::default();
    hasher.bytes(&[tree.rules().width(), tree.rules().height()]);
    header_of(tree).iter().for_each(|field| hasher.text(field.unwrap_or_default()));
    hasher.json(&tree.info.declared);
    tree.nodes().for_each(|node| hasher.node(tree, node));
    hasher.finish()
}

/// A hash that no compiler will change, as the standard library's may.
pub fn hash_of(value: &impl Serialize) -> u64 {
    let mut hasher = Hasher::default();
    hasher.json(value);
    hasher.finish()
}

fn header_of(tree: &GameTree) -> [Option<&str>; 3] {
    let [x, o] = tree.info.players.each_ref().map(Participant::label);
    [x, o, tree.info.date.as_deref()]
}

fn code_of(action: &Action) -> u16 {
    let of_move = |side: Side, point: Point| {
        let (column, row) = (u16::from(point.column() % 32), u16::from(point.row() % 32));
        side.index() as u16 * 1024 + column * 32 + row
    };
    match *action {
        Action::Place(side, point) => of_move(side, point),
        _ => hash_of(action) as u16,
    }
}

#[derive(Default)]
struct Hasher(Sha1);

impl Hasher {
    fn bytes(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    /// No text holds the byte that ends it.
    fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
        self.bytes(&[0xff]);
    }

    fn json(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.0, value).expect("these types always serialise");
    }

    fn node(&mut self, tree: &GameTree, node: NodeId) {
        self.bytes(&(tree.children(node).count() as u32).to_le_bytes());
        match *tree.action(node) {
            Action::Place(side, point) => self.bytes(&[side.index() as u8, point.column(), point.row()]),
            ref other => self.json(other),
        }
        self.text(tree.comment(node));
        for label in tree.labels(node) {
            self.bytes(&[b'L', label.point.column(), label.point.row()]);
            self.text(&label.text);
        }
        tree.marks(node).iter().for_each(|mark| self.json(mark));
        for property in tree.properties(node).iter().filter(|property| property.name != "RU") {
            self.text(&property.name);
            self.text(&property.value);
        }
    }

    fn finish(self) -> u64 {
        self.0.finalize().iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
    }
}
