//! How a file keeps an opening.

use board_core::{Decision, Opening, OpeningRule, Swap2Choice};
use serde::{Deserialize, Serialize};

use crate::Cause;

#[derive(Serialize, Deserialize)]
pub struct StoredOpening {
    rule: OpeningRule,
    /// Swap2's decisions have a spelling of their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<Swap2Choice>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    decisions: Option<Vec<Decision>>,
}

impl StoredOpening {
    pub fn of(opening: Opening) -> StoredOpening {
        let (rule, decisions) = (opening.rule(), opening.decisions());
        if rule == OpeningRule::Swap2 {
            let choices = decisions.iter().copied().filter_map(Swap2Choice::of).collect();
            StoredOpening { rule, choices: Some(choices), decisions: None }
        } else {
            StoredOpening { rule, choices: None, decisions: Some(decisions.to_vec()) }
        }
    }

    pub fn opening(&self) -> Result<Opening, Cause> {
        let choices = self.choices.iter().flatten().map(|choice| choice.decision());
        let decisions = self.decisions.iter().flatten().copied();
        Opening::with_decisions(self.rule, choices.chain(decisions)).map_err(|_| Cause::WrongOpening)
    }
}
