//! From a game's raw nodes to its tree.

use board_core::{Point, Side};

use super::{
    SHAPES, bears_on_play,
    header::Header,
    other_games,
    scanner::{Allowance, RawGame, Value},
    values, without_early_end,
};
use crate::{
    Action, Cause, Edit, GameTree, Label, Mark, NodeId, Property, ReadError, ReadOptions,
    decoder::Decoder,
    grid::Grid,
    limits,
    tree::{CommentParts, Extras},
};

pub fn tree_of(
    game: &RawGame,
    options: ReadOptions,
    allowance: &mut Allowance,
) -> Result<GameTree, ReadError> {
    let header = Header::of(game);
    let mut decoder = Decoder::new(header.encoding(options));
    let mut tree = header.tree(options, &mut decoder)?;
    tree.reserve(game.nodes.len().saturating_sub(1));
    let grid = Grid::new(tree.rules(), tree.info.rows_up);
    let mut builder = Builder {
        header: &header,
        tree,
        decoder,
        grid,
        allowance,
        comment_parts: CommentParts::default(),
        main_end: NodeId::ROOT,
        moves: Vec::new(),
        comments: Vec::new(),
        extras: Extras::default(),
    };
    // For each raw node, the last node that it became.
    let mut built: Vec<NodeId> = Vec::with_capacity(game.nodes.len());
    for (index, node) in game.nodes.iter().enumerate() {
        let parent = node.parent.map_or(NodeId::ROOT, |parent| built[parent as usize]);
        built.push(builder.add(index, parent)?);
    }

    let Builder { mut tree, decoder, comment_parts, .. } = builder;
    comment_parts.finish(&mut tree);
    tree.sort_extras();
    tree.info.notes.extend(decoder.note());
    if other_games::is_go(&header, &tree) { Err(Cause::Go.into()) } else { Ok(tree) }
}

struct Builder<'a> {
    header: &'a Header<'a>,
    tree: GameTree,
    decoder: Decoder,
    grid: Grid,
    allowance: &'a mut Allowance,
    comment_parts: CommentParts,
    /// The main line's last node so far.
    main_end: NodeId,
    // What the raw node in hand holds. The lists are used again for the next.
    /// Gomoku Quest does not say whose its moves are.
    moves: Vec<(Option<Side>, Option<Point>)>,
    comments: Vec<Value>,
    extras: Extras,
}

impl Builder<'_> {
    /// A node of the tree does one thing, so a raw node that does several becomes a row of nodes. Returns
    /// the last of them, which gets the notes.
    fn add(&mut self, index: usize, parent: NodeId) -> Result<NodeId, ReadError> {
        let is_main = parent == self.main_end;
        let [edit, later_edit] = self.read_values(index, is_main)?;
        let (is_root, mut at) = (index == 0, parent);
        if is_root {
            self.tree.extras_mut(at).properties.append(&mut self.extras.properties);
        }
        match edit {
            Some(edit) if is_root => self.tree.set_start(edit),
            Some(edit) => at = self.push(at, Action::SetUp(edit))?,
            None if !is_root && self.moves.is_empty() => at = self.push(at, Action::Nothing)?,
            None => {}
        }
        for index in 0..self.moves.len() {
            let (side, point) = self.moves[index];
            let in_turn = || self.tree.action(at).mover().map_or(Side::X, Side::opponent);
            at = self.push(at, Action::turn_of(side.unwrap_or_else(in_turn), point))?;
        }
        let names_only_the_turn = |edit: &Edit| {
            edit.changes().is_empty() && edit.to_move().map(Side::opponent) == self.tree.action(at).mover()
        };
        if let Some(edit) = later_edit.filter(|edit| !names_only_the_turn(edit)) {
            at = self.push(at, Action::SetUp(edit))?;
        }
        for value in self.comments.drain(..) {
            let part = values::text(self.header.game.bytes(value), &mut self.decoder);
            self.comment_parts.add(&mut self.tree, at, &part);
        }
        if !self.extras.is_empty() {
            self.tree.extras_mut(at).append(&mut self.extras);
        }
        if is_main {
            self.main_end = at;
        }
        Ok(at)
    }

    fn push(&mut self, at: NodeId, action: Action) -> Result<NodeId, Cause> {
        if self.tree.node_count() == limits::TREE_NODES {
            return Err(Cause::TreesTooLarge);
        }
        self.allowance.spend(1, 0)?;
        Ok(self.tree.push(at, action))
    }

    /// Returns the node's set-up before its first move, and that after it.
    fn read_values(&mut self, index: usize, is_main: bool) -> Result<[Option<Edit>; 2], ReadError> {
        let (game, mut edits) = (self.header.game, [None, None]);
        self.moves.clear();
        for place in game.values_of(index) {
            let value = game.values[place];
            let edit = &mut edits[usize::from(!self.moves.is_empty())];
            if self.read_value(value, edit)? || self.header.takes(place, value) {
                continue;
            }
            // A variation that cannot be read does not cost the game.
            if is_main && bears_on_play(value.short_name()) {
                return Err(game.unreadable(value));
            }
            let name = game.whole_name(value);
            let value = without_early_end(&name, values::kept(game.bytes(value), &mut self.decoder));
            self.extras.properties.push(Property { name, value });
        }
        Ok(edits)
    }

    /// Returns whether the value was understood.
    fn read_value(&mut self, value: Value, edit: &mut Option<Edit>) -> Result<bool, Cause> {
        if value.short_name() == b"C" {
            self.comments.push(value);
            return Ok(true);
        }
        let plain = values::plain(self.header.game.bytes(value));
        let bytes = plain.trim_ascii();
        Ok(match value.short_name() {
            name @ (b"B" | b"W") => self.read_move(values::side_of(name), bytes),
            b"AB" | b"AW" | b"AE" | b"PL" if bytes.is_empty() => true,
            name @ (b"AB" | b"AW" | b"AE") => {
                let Some(points) = self.points(bytes)? else { return Ok(false) };
                points.for_each(|point| edit.get_or_insert_default().set(point, values::side_of(&name[1..])));
                true
            }
            b"PL" => {
                let side = values::side_of(bytes);
                side.inspect(|_| edit.get_or_insert_default().set_to_move(side)).is_some()
            }
            b"LB" => self.label(value).map(|label| self.extras.labels.push(label)).is_some(),
            b"QPR" | b"QSLB" | b"QSLW" => self.read_quest_opening(bytes),
            name => {
                let Some(&(shape, _)) = SHAPES.iter().find(|(_, known)| known.as_bytes() == name) else {
                    return Ok(false);
                };
                let Some(points) = self.points(bytes)? else { return Ok(false) };
                self.extras.marks.extend(points.map(|point| Mark::new(point, shape)));
                true
            }
        })
    }

    fn point(&self, word: &[u8]) -> Option<Point> {
        values::coordinates(word).map(|(x, y)| self.grid.point(x, y))
    }

    fn read_move(&mut self, side: Option<Side>, word: &[u8]) -> bool {
        let place = values::coordinates(word);
        let is_pass = word.is_empty() || place.is_some_and(|place| values::is_pass(place, self.tree.rules()));
        let point = place.filter(|_| !is_pass).map(|(x, y)| self.grid.point(x, y));
        let is_read = is_pass || point.is_some();
        self.moves.extend(is_read.then_some((side, point)));
        is_read
    }

    /// Gomoku Quest lists the stones of an opening rule, which are moves in turn.
    fn read_quest_opening(&mut self, list: &[u8]) -> bool {
        let points: Option<Vec<Point>> =
            list.split(|&byte| byte == b',').map(|word| self.point(word)).collect();
        self.moves.extend(points.iter().flatten().map(|&point| (None, Some(point))));
        points.is_some()
    }

    fn points(&mut self, word: &[u8]) -> Result<Option<impl Iterator<Item = Point> + use<>>, Cause> {
        let Some(rectangle) = str::from_utf8(word).ok().and_then(values::rectangle) else { return Ok(None) };
        self.allowance.spend(0, rectangle.clone().count() - 1)?;
        let grid = self.grid;
        Ok(Some(rectangle.map(move |(x, y)| grid.point(x, y))))
    }

    fn label(&mut self, value: Value) -> Option<Label> {
        let bytes = self.header.game.bytes(value);
        let colon = bytes.iter().position(|&byte| byte == b':')?;
        let point = self.point(&values::plain(&bytes[..colon]))?;
        Some(Label::new(point, values::text(&bytes[colon + 1..], &mut self.decoder)))
    }
}
