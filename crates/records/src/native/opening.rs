//! How a file keeps an opening.

use board_core::{Decision, Opening, OpeningRule, Swap2, Swap2Choice};
use serde::{Deserialize, Serialize};

use crate::Cause;

#[derive(Serialize, Deserialize)]
pub struct StoredOpening {
    rule: OpeningRule,
    /// Swap2's decisions, as version 1 has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<Swap2Choice>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    decisions: Option<Vec<Decision>>,
}

impl StoredOpening {
    pub fn of(opening: Opening) -> StoredOpening {
        let swap2 = Swap2::try_from(opening).ok();
        StoredOpening {
            rule: opening.rule(),
            choices: swap2.map(|swap2| swap2.choices().collect()),
            decisions: swap2.is_none().then(|| opening.decisions().to_vec()),
        }
    }

    pub fn opening(&self) -> Result<Opening, Cause> {
        let choices = self.choices.iter().flatten().map(|choice| choice.decision());
        let decisions = self.decisions.iter().flatten().copied();
        Opening::with_decisions(self.rule, choices.chain(decisions)).map_err(|_| Cause::WrongOpening)
    }
}
