//! A tree's rule, which may be a fact or only an assumption.

use board_core::Rules;

use super::{GameTree, NodeId, TreeError};
use crate::{Note, replay::Replay, words};

impl GameTree {
    /// An empty tree to read a game into.
    pub(crate) fn under(replay: Replay) -> GameTree {
        let mut tree = GameTree::new(replay.rules);
        tree.info.notes.extend(replay.is_rule_assumed.then_some(Note::RuleAssumed));
        tree
    }

    /// Whether the game's file named no rule, and nor did the user.
    pub fn is_rule_assumed(&self) -> bool {
        self.info.notes.contains(&Note::RuleAssumed)
    }

    /// Puts the same moves under another rule or K.
    ///
    /// ```
    /// use board_core::Rules;
    /// use records::GameTree;
    ///
    /// let mut tree = GameTree::new(Rules::GOMOKU);
    /// tree.set_rules(Rules::RENJU, false)?;
    /// assert_eq!(tree.rules(), Rules::RENJU);
    /// assert!(tree.set_rules(Rules::TIC_TAC_TOE, false).is_err());
    /// # Ok::<(), records::TreeError>(())
    /// ```
    ///
    /// # Errors
    /// `rules` are for another board.
    pub fn set_rules(&mut self, rules: Rules, is_assumed: bool) -> Result<(), TreeError> {
        if (rules.width(), rules.height()) != (self.rules.width(), self.rules.height()) {
            return Err(TreeError::OtherBoard);
        }
        self.rules = rules;
        self.info.notes.retain(|&note| note != Note::RuleAssumed);
        self.info.notes.extend(is_assumed.then_some(Note::RuleAssumed));
        // The file's own spelling of a rule would be written in place of the new one.
        let fitting = (!is_assumed).then_some(rules.rule());
        let properties = &mut self.extras_mut(NodeId::ROOT).properties;
        properties.retain(|property| property.name != "RU" || words::rule(&property.value) == fitting);
        Ok(())
    }
}
