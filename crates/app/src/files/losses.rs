//! What a save would take from the file that it replaces.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use records::{Action, GameTree, NodeId, Note, Participant};
use words::{Message, key, message};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Move,
    Comment,
    Mark,
    Detail,
}

/// What some games hold, each thing by where it stands.
#[derive(Default)]
pub struct Inventory {
    games: usize,
    variations: usize,
    /// In order.
    things: Vec<(Part, u64)>,
}

impl Inventory {
    /// `count` includes the games that cannot be read. Text outside the games counts only `with_surroundings`.
    pub fn of<'a>(
        trees: impl IntoIterator<Item = &'a GameTree>,
        count: usize,
        with_surroundings: bool,
    ) -> Inventory {
        let mut inventory = Inventory { games: count, ..Inventory::default() };
        for tree in trees {
            inventory.add(tree);
            let has_unread_text = with_surroundings && tree.info.notes.contains(&Note::DetailsDropped);
            inventory.things.extend(has_unread_text.then_some((Part::Detail, 0)));
        }
        inventory.things.sort_unstable();
        inventory.things.dedup();
        inventory
    }

    fn add(&mut self, tree: &GameTree) {
        self.variations += tree.contents().variations;
        let [x, o] = tree.info.players.each_ref().map(Participant::label);
        let header = [x, o, tree.info.date.as_deref()].into_iter().enumerate();
        self.things
            .extend(header.filter(|(_, field)| field.is_some()).map(|field| (Part::Detail, hash(field))));
        // The nodes on the way to the present one, each with a hash of the moves that lead to it.
        let mut way: Vec<(NodeId, u64)> = Vec::new();
        for node in tree.nodes() {
            while way.pop_if(|&mut (above, _)| Some(above) != tree.parent(node)).is_some() {}
            let before = way.last().map_or(0, |&(_, line)| line);
            let line = match tree.action(node) {
                Action::Nothing => before,
                Action::SetUp(edit) => hash((before, edit.changes())),
                action => hash((before, action.mover(), action.point())),
            };
            way.push((node, line));
            self.things.extend((line != before).then_some((Part::Move, line)));
            self.add_notes(tree, node, line);
        }
    }

    fn add_notes(&mut self, tree: &GameTree, node: NodeId, line: u64) {
        let things = &mut self.things;
        things.extend(tree.comment(node).lines().map(|text| (Part::Comment, hash((line, text)))));
        things.extend(
            tree.labels(node).iter().map(|label| (Part::Mark, hash((line, label.point, &label.text)))),
        );
        things.extend(
            tree.marks(node).iter().map(|mark| (Part::Mark, hash((line, mark.point, mark.shape as u8)))),
        );
        let details = tree.properties(node).iter().filter(|property| property.is_detail());
        things.extend(details.map(|property| (Part::Detail, hash((line, &property.name, &property.value)))));
    }

    /// A list of what this has and `new` lacks.
    pub fn lost_to(&self, new: &Inventory) -> Option<Message> {
        let lost = Vec::from_iter(
            self.things
                .iter()
                .filter(|thing| new.things.binary_search(thing).is_err())
                .map(|&(part, _)| part),
        );
        let moves = lost.iter().filter(|&&part| part == Part::Move).count();
        let parts = [
            (self.games > new.games, key!("part-games")),
            (self.variations > new.variations, key!("part-variations")),
            (lost.contains(&Part::Comment), key!("part-comments")),
            (lost.contains(&Part::Mark), key!("part-marks")),
            (lost.contains(&Part::Detail), key!("part-details")),
            (moves > 0, key!("part-moves")),
        ];
        let names =
            parts.into_iter().filter(|&(is_lost, _)| is_lost).map(|(_, part)| message!(part, count = moves));
        names.reduce(|list, part| message!("list", list = list, next = part))
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
