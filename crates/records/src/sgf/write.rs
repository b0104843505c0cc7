//! Writing a tree as one SGF game.

use board_core::{Point, Rule, Rules, Side};

use super::{
    AGREED_PROPERTY, ASSUMED_RULE_PROPERTY, DATE_PROPERTY, K_PROPERTY, ROWS_DOWN_PROPERTY, SHAPES, date,
    values::{self, escaped, letter},
};
use crate::{Action, GameTree, NodeId, Reason, grid::Grid, printable, words};

const MOVES_PER_LINE: usize = 12;

pub fn write(tree: &GameTree) -> String {
    let mut writer =
        Writer { tree, grid: Grid::new(tree.rules(), tree.is_drawn_rows_up()), sgf: String::new() };
    writer.sgf += "(;";
    writer.header();
    writer.node(NodeId::ROOT);
    let (mut previous, mut in_line) = (NodeId::ROOT, 0_usize);
    for at in tree.nodes().skip(1) {
        writer.close_branches(previous, tree.parent(at));
        if tree.is_branch(at) {
            writer.sgf += "\n(";
            in_line = 0;
        } else if in_line.is_multiple_of(MOVES_PER_LINE) {
            writer.sgf += "\n";
        }
        writer.sgf += ";";
        writer.node(at);
        in_line += 1;
        previous = at;
    }
    writer.close_branches(previous, None);
    writer.sgf + ")\n"
}

struct Writer<'a> {
    tree: &'a GameTree,
    grid: Grid,
    sgf: String,
}

impl Writer<'_> {
    /// Those that begin at `from`, or above it and below `ancestor`.
    fn close_branches(&mut self, from: NodeId, ancestor: Option<NodeId>) {
        let upwards = std::iter::successors(Some(from), |&at| self.tree.parent(at));
        let left = upwards.take_while(|&at| Some(at) != ancestor);
        self.sgf.extend(left.filter(|&at| self.tree.is_branch(at)).map(|_| ')'));
    }

    fn header(&mut self) {
        let (tree, rules) = (self.tree, self.tree.rules());
        let size = match (rules.width(), rules.height()) {
            (width, height) if width == height => width.to_string(),
            (width, height) => format!("{width}:{height}"),
        };
        let kept = |name: &str| {
            let found = tree.properties(NodeId::ROOT).iter().find(|property| property.name == name);
            found.map(|property| values::escaped_kept(&property.value))
        };
        let field = |text: &str| escaped(&printable(text));
        let [x, o] = tree.info.players.each_ref().map(|player| player.label().map(field));
        let (day, rest_of_date) = tree.info.date.as_deref().map(date::split).unwrap_or_default();
        // A recorded result is written as it was read, even where the moves overrule it.
        let result = tree.info.declared.or_else(|| tree.verdict());
        let is_agreed = result.is_some_and(|result| result.reason == Reason::Agreement);
        let is_spelling = |text: &String| {
            let as_valid = |text: &str| words::result(text).map(words::short_result);
            as_valid(text) == tree.info.declared.map(words::short_result)
        };
        let rule_names = match tree.info.opening {
            Some(opening) => format!("{}, {}", rules.rule(), opening.rule()),
            None => rules.rule().to_string(),
        };
        let suggested_rule =
            Some(rules.rule()).filter(|&rule| tree.is_rule_assumed() && rule != Rule::Freestyle);
        self.sgf += concat!("GM[4]FF[4]CA[UTF-8]AP[inarow:", env!("CARGO_PKG_VERSION"), "]");
        for (name, value) in [
            ("SZ", Some(size)),
            (K_PROPERTY, Some(rules.k().to_string())),
            (ROWS_DOWN_PROPERTY, (!tree.is_drawn_rows_up()).then(|| "down".to_owned())),
            ("RU", kept("RU").or((!tree.is_rule_assumed()).then_some(rule_names))),
            (ASSUMED_RULE_PROPERTY, suggested_rule.map(|rule| rule.to_string())),
            ("PB", x),
            ("PW", o),
            ("DT", day),
            (DATE_PROPERTY, rest_of_date.map(field)),
            ("RE", kept("RE").filter(is_spelling).or(result.map(words::short_result))),
            (AGREED_PROPERTY, is_agreed.then(|| "1".to_owned())),
        ] {
            self.sgf.extend(value.map(|value| format!("{name}[{value}]")));
        }
    }

    fn point(&self, point: Point) -> String {
        let (x, y) = self.grid.coordinates(point);
        [x, y].map(|place| char::from(b'a' + place.min(Rules::MAX_SIDE - 1))).into_iter().collect()
    }

    fn node(&mut self, at: NodeId) {
        let tree = self.tree;
        let mut values = self.action(tree.action(at));
        let notes_start = values.len();
        values
            .extend(Some(tree.comment(at)).filter(|text| !text.is_empty()).map(|text| ("C", escaped(text))));
        for label in tree.labels(at) {
            values.push((
                "LB",
                format!("{}:{}", self.point(label.point), escaped(&label.text).replace(':', "\\:")),
            ));
        }
        for (shape, name) in SHAPES {
            let marks = tree.marks(at).iter().filter(|mark| mark.shape == shape);
            values.extend(marks.map(|mark| (name, self.point(mark.point))));
        }
        let is_in_header = |name: &str| at == NodeId::ROOT && matches!(name, "RU" | "RE");
        for property in tree.properties(at).iter().filter(|property| !is_in_header(&property.name)) {
            values.push((&property.name, values::escaped_kept(&property.value)));
        }
        // A name may stand only once in a node.
        values[notes_start..].sort_by_key(|&(name, _)| name);
        for property in values.chunk_by(|first, second| first.0 == second.0) {
            self.sgf += property[0].0;
            property.iter().for_each(|(_, value)| self.sgf.extend(["[", value, "]"]));
        }
    }

    fn action(&self, action: &Action) -> Vec<(&'static str, String)> {
        match *action {
            Action::Nothing => Vec::new(),
            Action::Place(side, point) => vec![(letter(side), self.point(point))],
            Action::Pass(side) => vec![(letter(side), values::pass(self.tree.rules()).to_owned())],
            Action::SetUp(ref edit) => {
                let mut values = Vec::from_iter(edit.to_move().map(|side| ("PL", letter(side).to_owned())));
                for (name, stone) in [("AB", Some(Side::X)), ("AW", Some(Side::O)), ("AE", None)] {
                    values.extend(edit.points_with(stone).map(|point| (name, self.point(point))));
                }
                values
            }
        }
    }
}
