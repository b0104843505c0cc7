//! What a file says of its own board and rules, as against what the options say.

use std::num::NonZeroUsize;

use board_core::Rules;
use records::{Format, GameTree, ReadOptions};
use study::Shelf;
use words::{Message, message};

use super::{GameFile, game_file::read_trees};

fn stated_rules_of<E>(tree: &Result<GameTree, E>) -> Option<Rules> {
    tree.as_ref().ok().filter(|tree| !tree.is_rule_assumed()).map(GameTree::rules)
}

impl GameFile {
    /// The rules that the game with this number names for itself, whatever the options say.
    pub fn stated_rules(&self, number: usize) -> Option<Rules> {
        let mut unaided = self.options;
        if (unaided.rule.take(), unaided.k.take()) == (None, None) {
            return stated_rules_of(self.trees.get(number.wrapping_sub(1))?);
        }
        let stated = self.stated_rules.get_or_init(|| self.read_stated_rules(unaided));
        *stated.get(number.wrapping_sub(1))?
    }

    /// One game at a time, so that a large collection is not held twice.
    fn read_stated_rules(&self, unaided: ReadOptions) -> Vec<Option<Rules>> {
        match self.format() {
            // The options do not reach a study's own tree.
            _ if Shelf::holds_study(&self.path) => self.trees.iter().map(stated_rules_of).collect(),
            // These have no place for a rule.
            Format::RenLib | Format::Pos | Format::Sav | Format::Rec | Format::Contest => Vec::new(),
            format => {
                let trees = records::each_tree(&self.bytes, format, unaided).into_iter().flatten();
                trees.map(|tree| stated_rules_of(&tree)).collect()
            }
        }
    }

    /// That the game with this number is read under rules that are not its own.
    pub fn override_note(&self, number: usize) -> Option<Message> {
        let own = self
            .stated_rules(number)
            .filter(|&own| self.tree(number).is_ok_and(|tree| tree.rules() != own))?;
        Some(message!("note-overridden", rules = own))
    }

    /// Whether the first game keeps its board whatever size is asked for, as that of a link does.
    pub fn states_size(&self) -> bool {
        let size_if_asked = |side: u8| {
            let mut options = ReadOptions::default();
            options.size = Some((side, side));
            options.encoding = self.options.encoding;
            options.most_games = Some(NonZeroUsize::MIN);
            let first = read_trees(&self.path, &self.bytes, options).ok()?.into_iter().next()?.ok()?;
            Some((first.rules().width(), first.rules().height()))
        };
        let size = size_if_asked(Rules::MAX_SIDE);
        size.is_some() && size == size_if_asked(Rules::MAX_SIDE - 1)
    }
}
