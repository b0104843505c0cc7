//! What the computer has found in a study, in a player's words.

use ai::Value;
use study::{Defence, DefenceMap, GameReview, Proof, Remark, ReviewWords};

use crate::{Lang, key, tr};

impl Lang {
    /// What the solver has found.
    pub fn proof(self, proof: &Proof) -> String {
        match proof.value {
            Some(Value::Win) => tr!(self, "board-proven-win", side = proof.side),
            Some(Value::Loss) => tr!(self, "board-proven-win", side = proof.side.opponent()),
            Some(Value::Draw) => tr!(self, "board-proven-draw"),
            None => tr!(self, "board-not-proven"),
        }
    }

    /// How many moves were found to lose and how many were not, and that the search goes on if it does.
    pub fn defences(self, map: &DefenceMap) -> String {
        let has_begun = map.moves().any(|(_, defence)| defence != Defence::Unsure);
        let deepening = (!map.is_finished()).then(|| tr!(self, "board-deepening"));
        if !has_begun {
            return tr!(self, "board-mapping");
        }
        self.paragraph(&Vec::from_iter([self.defence_counts(map)].into_iter().chain(deepening)))
    }

    /// The counts alone.
    pub fn defence_counts(self, map: &DefenceMap) -> String {
        let count_of = |wanted| map.moves().filter(|&(_, defence)| defence == wanted).count();
        let [unrefuted, unsure, losing] = [Defence::Holds, Defence::Unsure, Defence::Loses].map(count_of);
        let mut sentences = vec![match (unrefuted, unsure, losing) {
            (0, 0, 1..) => tr!(self, "board-no-defence"),
            (1.., 0, 0) => tr!(self, "board-none-lose"),
            _ => tr!(self, "board-defences", count = unrefuted, losing = losing),
        }];
        sentences.extend((unsure > 0).then(|| tr!(self, "board-unsure", count = unsure)));
        self.paragraph(&sentences)
    }
}

impl ReviewWords for Lang {
    fn on_mistake(&self, remark: &Remark) -> Option<String> {
        self.comment(remark)
    }

    fn on_better_move(&self, remark: &Remark) -> String {
        let key =
            if remark.missed_win.is_some() { key!("review-wins-instead") } else { key!("review-instead") };
        tr!(self, key, point = remark.point)
    }

    fn on_winning_line(&self, remark: &Remark) -> String {
        tr!(self.on(remark.rules()), "review-punishes", other = remark.side.opponent(), point = remark.point)
    }

    fn on_game(&self, review: &GameReview) -> String {
        self.conclusion(review)
    }
}
