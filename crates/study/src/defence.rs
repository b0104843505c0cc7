//! Which moves lose by force, and which were not found to.
//!
//! Every move is searched for the opponent's win, and those that survive are searched again with four times
//! the nodes. A search of the position with the turn given away shows how deep the opponent's threat lies, and
//! so how long a move must survive before that means anything.

use ai::{Minimax, Stop};
use board_core::{Game, Point};
use serde::{Deserialize, Serialize};

use crate::{analysis::best_line, threats::with_turn_given_away};

const FIRST_NODES: u64 = 1_000;
/// Without a threat, a move is searched this many times.
const QUIET_SEARCHES: u8 = 2;
/// Against one, it gets this many more than the threat needed.
const SPARE_SEARCHES: u8 = 2;
/// The fifth search has 256,000 nodes, and the seventh four million.
const THREAT_SEARCHES: u8 = 5;
const MOST_NEEDED_SEARCHES: u8 = 6;
const MOST_SEARCHES: u8 = 7;
/// The moves that are left get more searches than they need if they are this few, or if that costs this little.
const FEW_MOVES: u64 = 12;
const CHEAP_NODES: u64 = 4_000_000;
/// The map is finished after this many nodes, whatever is still open.
const MOST_NODES: u64 = 50_000_000;

/// What is known of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Defence {
    /// A search deep enough to see the opponent's threat has found no loss. A deeper one might.
    Holds,
    /// It has not been searched so far yet.
    Unsure,
    /// The opponent then wins by force.
    Loses,
}

/// The work so far on one position. It can be put aside, and taken up with any engine.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct DefenceMap {
    /// The search with the turn given away. There is none until the work begins.
    threat: Option<Trial>,
    moves: Vec<(Point, Trial)>,
    nodes: u64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Trial {
    searches: u8,
    /// Whether the opponent wins, once that is settled.
    is_lost: Option<bool>,
}

impl Trial {
    fn next_nodes(self) -> u64 {
        FIRST_NODES * 4_u64.pow(self.searches.min(MOST_SEARCHES).into())
    }
}

/// What to search next.
enum Task {
    Threat,
    /// By its place among the moves.
    Move(usize),
}

impl DefenceMap {
    /// Does one more search of `game`. Returns `false` once the map is finished or `stop` is raised.
    pub fn advance(&mut self, game: &Game, engine: &mut Minimax, stop: &Stop) -> bool {
        if self.threat.is_none() {
            self.threat = Some(Trial::default());
            self.moves = game.position().legal_moves().map(|point| (point, Trial::default())).collect();
        }
        let (trial, after) = match self.next_task() {
            None => return false,
            Some(Task::Threat) => (
                self.threat.get_or_insert_default(),
                with_turn_given_away(game.position()).map(Game::from_position),
            ),
            Some(Task::Move(index)) => {
                let (point, trial) = &mut self.moves[index];
                (trial, game.clone().with_moves([*point]).ok())
            }
        };
        let nodes = trial.next_nodes();
        let (is_lost, used) = after.map_or((Some(false), 0), |after| judge(&after, nodes, engine, stop));
        if stop.is_raised() {
            return false;
        }
        *trial = Trial { searches: trial.searches + 1, is_lost };
        self.nodes = self.nodes.saturating_add(used);
        true
    }

    fn next_task(&self) -> Option<Task> {
        let threat = self.threat.unwrap_or_default();
        if threat.is_lost.is_none() && threat.searches < THREAT_SEARCHES {
            return Some(Task::Threat);
        }
        let open = self.moves.iter().enumerate().filter(|(_, (_, trial))| trial.is_lost.is_none());
        let (index, (_, trial)) = open.clone().min_by_key(|(_, (_, trial))| trial.searches)?;
        let count = open.count() as u64;
        let is_affordable = count <= FEW_MOVES || count * trial.next_nodes() < CHEAP_NODES;
        let is_wanted =
            trial.searches < self.needed_searches() || is_affordable && trial.searches < MOST_SEARCHES;
        (is_wanted && self.nodes < MOST_NODES).then_some(Task::Move(index))
    }

    fn needed_searches(&self) -> u8 {
        match self.threat {
            Some(Trial { searches, is_lost: Some(true) }) => {
                searches.saturating_add(SPARE_SEARCHES).min(MOST_NEEDED_SEARCHES)
            }
            _ => QUIET_SEARCHES,
        }
    }

    /// The work that has gone into it.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether there is nothing more to search.
    pub fn is_finished(&self) -> bool {
        self.next_task().is_none()
    }

    /// Every legal move, with what is known of it.
    pub fn moves(&self) -> impl Iterator<Item = (Point, Defence)> {
        self.moves.iter().map(|&(point, trial)| match trial.is_lost {
            Some(true) => (point, Defence::Loses),
            None if trial.searches < self.needed_searches() => (point, Defence::Unsure),
            _ => (point, Defence::Holds),
        })
    }
}

/// Whether the side to move wins, if that is settled, and the nodes used.
fn judge(game: &Game, nodes: u64, engine: &mut Minimax, stop: &Stop) -> (Option<bool>, u64) {
    let Some(best) = best_line(game, engine, nodes, stop) else { return (Some(false), 0) };
    (best.is_forced().then_some(best.wins()), best.nodes.unwrap_or(nodes))
}
