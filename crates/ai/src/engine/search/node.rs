//! Principal variation search of one node.

use std::collections::VecDeque;

use super::{
    Search,
    correction::Context,
    picker::{Pick, Picker},
};
use crate::{
    SearchEvent,
    engine::{
        Aim,
        cell::Cell,
        moves::Pressure,
        params::PLY,
        score::{self, FORCED, INFINITE, is_forced, win_at},
        table::{Bound, Entry},
        threat::{FIVE, FOUR, THREE},
    },
};

/// What is asked of a node.
#[derive(Clone, Copy)]
pub struct Node {
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    pub expects_cutoff: bool,
}

impl Node {
    /// Whether the node is on the principal variation.
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question from the opponent's side, at another depth.
    fn reply(self, depth: i32) -> Node {
        Node {
            depth,
            alpha: -self.beta,
            beta: -self.alpha,
            expects_cutoff: !self.expects_cutoff && !self.is_pv(),
        }
    }

    /// Asks only whether the score is above alpha.
    fn narrowed(self) -> Node {
        Node { beta: self.alpha + 1, ..self }
    }
}

/// How to go through a node's moves.
#[derive(Clone, Copy)]
struct Plan {
    pressure: Pressure,
    hash_move: Option<Cell>,
    /// Extra depth for the hash move, or `None` to leave it out.
    hash_extension: Option<i32>,
}

impl Search<'_> {
    pub(super) fn search_root(&mut self, node: Node) -> i32 {
        let hash_move = Some(self.best.map_or(self.root_moves[0], |(cell, _)| cell));
        let plan = Plan { pressure: self.state.pressure(), hash_move, hash_extension: Some(0) };
        self.search_moves(node, plan).0
    }

    fn search(&mut self, mut node: Node) -> i32 {
        let ply = self.ply();
        if let Some(score) = self.plain_result() {
            return score;
        }
        // No win here is faster than three plies, and no loss faster than two.
        node.alpha = node.alpha.max(-win_at(ply + 2));
        node.beta = node.beta.min(win_at(ply + 3));
        if node.alpha >= node.beta {
            return node.alpha.min(win_at(ply + 3));
        }
        let pressure = self.state.pressure();
        if pressure == Pressure::Four {
            return self.search_blocks(node);
        }

        let key = self.table_key(self.state.key());
        let stored = self.stored(key);
        if let Some(entry) = stored.filter(|entry| answers(entry, node)) {
            return entry.score;
        }
        let estimate = stored.map_or_else(|| self.estimate(), |entry| entry.estimate);
        let context = Context::new(self.state.to_move(), self.state.moves());
        let corrected = estimate + self.corrections.of(context, self.shared.params);
        // A score from a shallower search is a better guess than the evaluation.
        let guess = stored.filter(|entry| entry.settles(corrected)).map_or(corrected, |entry| entry.score);
        let (depth, (score, best)) = match self.shortcut(node, pressure, guess) {
            Some(result) if stored.is_some() && result.1.is_none() => return result.0,
            Some(result) => (0, result),
            None => {
                let hash_move =
                    stored.and_then(|entry| entry.best).filter(|&cell| self.state.is_vacant(cell));
                if self.is_selective && hash_move.is_none() && node.depth >= 4 * PLY {
                    node.depth -= self.shared.params.unguided_reduction;
                }
                let hash_move = hash_move.or_else(|| self.killer(pressure));
                let plan = Plan { pressure, hash_move, hash_extension: None };
                let hash_extension =
                    Some(stored.map_or(0, |entry| self.singular_extension(node, plan, entry)));
                (node.depth, self.search_moves(node, Plan { hash_extension, ..plan }))
            }
        };
        if !self.is_aborted {
            if score >= FORCED {
                self.killers[ply] = best;
            }
            let best = best.or(stored.and_then(|entry| entry.best));
            let bound = bound_of(score, node);
            let entry = Entry { score: score::seen_from(score, ply as i32), estimate, best, depth, bound };
            if depth > 0 && !is_forced(score) && entry.settles(corrected) {
                self.corrections.note(context, score - estimate, depth, self.shared.params);
            }
            self.shared.table.put(key, entry);
        }
        score
    }

    #[inline(always)]
    fn killer(&mut self, pressure: Pressure) -> Option<Cell> {
        let (killer, own) = (self.killers[self.ply()], self.state.to_move());
        killer.filter(|&cell| {
            pressure == Pressure::None && self.state.is_vacant(cell) && !self.state.is_forbidden(cell, own)
        })
    }

    /// The score of a position that needs no search.
    #[inline(always)]
    pub(super) fn plain_result(&mut self) -> Option<i32> {
        if !self.state.has_legal_move() {
            return Some(0);
        }
        self.state.plain_win().map(|win| win_at(self.ply() + win.plies))
    }

    #[inline(always)]
    pub(super) fn stored(&self, key: u64) -> Option<Entry> {
        let entry = self.shared.table.get(key)?;
        Some(Entry { score: score::seen_from(entry.score, -(self.ply() as i32)), ..entry })
    }

    /// Answers a four. That costs no depth, since there is next to no choice.
    fn search_blocks(&mut self, mut node: Node) -> i32 {
        let start = self.moves.len();
        self.state.generate(Pressure::Four, &mut self.moves);
        let mut best = -win_at(self.ply() + 2);
        for index in start..self.moves.len() {
            best = best.max(self.play(self.moves[index], |search| -search.search(node.reply(node.depth))));
            node.alpha = node.alpha.max(best);
            if node.alpha >= node.beta {
                break;
            }
        }
        self.moves.truncate(start);
        best
    }

    #[inline(always)]
    fn play(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> i32) -> i32 {
        self.shared.table.prefetch(self.table_key(self.state.key_after(cell)));
        self.after(cell, search)
    }

    /// The result of a leaf, or of a node too far outside the window to be worth its moves.
    #[inline(always)]
    fn shortcut(&mut self, node: Node, pressure: Pressure, guess: i32) -> Option<(i32, Option<Cell>)> {
        let params = self.shared.params;
        if node.depth > 0 {
            if !self.is_selective || node.is_pv() || is_forced(node.beta) || is_forced(guess) {
                return None;
            }
            let caution = if pressure == Pressure::Three { params.cutoff_under_three } else { 0 }
                + node.beta.abs() * params.cutoff_beta_percent / 100;
            if guess - params.cutoff_margin - caution - params.cutoff_per_ply * node.depth / PLY >= node.beta
            {
                return Some((guess, None));
            }
            if guess + params.razor_margin + params.razor_per_ply * node.depth / PLY > node.alpha {
                return None;
            }
        } else if guess >= node.beta {
            return Some((guess, None));
        }
        Some(self.win_by_fours().map_or((guess, None), |(cell, score)| (score, Some(cell))))
    }

    /// Extra depth for a hash move that no other move comes near.
    #[inline(always)]
    fn singular_extension(&mut self, node: Node, without_it: Plan, entry: Entry) -> i32 {
        let params = self.shared.params;
        let is_worth_testing = self.is_selective
            && node.depth >= params.singular_depth
            && without_it.hash_move.is_some()
            && entry.bound != Bound::Upper
            && entry.depth >= node.depth - 3 * PLY
            && !is_forced(entry.score)
            && (self.ply() as i32) < 2 * self.iteration;
        if !is_worth_testing {
            return 0;
        }
        let beta = entry.score - params.singular_margin_per_ply * node.depth / PLY;
        let test = Node { depth: node.depth / 2, alpha: beta - 1, beta, ..node };
        if self.search_moves(test, without_it).0 < beta { params.singular_extension } else { 0 }
    }

    /// The best score, and the move that raised alpha if one did.
    fn search_moves(&mut self, mut node: Node, plan: Plan) -> (i32, Option<Cell>) {
        let params = self.shared.params;
        let is_root = self.ply() == 0;
        let likely_gap = params.prune_gap + params.prune_gap_per_ply * node.depth / PLY;
        let likely_count = (params.prune_count + params.prune_count_per_ply * node.depth / PLY) / 16;
        // A short root list holds only moves that matter, however the policy rates them.
        let may_prune = self.is_selective
            && !(is_root && (node.depth >= params.whole_root_depth || self.state.plain_win().is_some()));
        let mut picker = Picker::new(self, plan.hash_move, plan.pressure, likely_gap);
        let (mut best_score, mut best, mut tried) = (-INFINITE, None, 0);
        let claims = self.shared.claims.as_ref().filter(|_| node.depth >= params.claim_depth);
        let mut put_off = VecDeque::new();
        let first_failure = self.moves.len();
        loop {
            // Pruning before one move is known not to lose would invent losses.
            let is_pruning = may_prune && best_score > -FORCED;
            let fresh =
                if is_pruning && tried >= likely_count { None } else { picker.next(self, is_pruning) };
            let Some((pick, order)) = fresh.map(|pick| (pick, tried)).or_else(|| put_off.pop_front()) else {
                break;
            };
            let extension = if Some(pick.cell) == plan.hash_move { plan.hash_extension } else { Some(0) };
            let Some(extension) = extension else { continue };
            tried += 1;
            let key = self.state.key_after(pick.cell);
            // The first move sets the window for the rest, so every thread needs its score.
            if fresh.is_some() && order > 0 && claims.is_some_and(|claims| claims.contains(key)) {
                put_off.push_back((pick, order));
                continue;
            }
            let _claim = claims.map(|claims| claims.claim(key));
            let depth = node.depth - self.cost(pick.cell, plan.pressure) + extension;
            let score = if is_root {
                self.search_root_move(node, pick, depth, order)
            } else {
                self.search_move(node, pick, depth, order)
            };
            best_score = best_score.max(score);
            if score > node.alpha {
                (node.alpha, best) = (score, Some(pick.cell));
            }
            if self.is_aborted {
                break;
            }
            if score >= node.beta {
                let merits = self.history.merits(self.state.to_move(), plan.pressure);
                merits.note_cutoff(pick.cell, &self.moves[first_failure..], node.depth, params);
                break;
            }
            self.moves.push(pick.cell);
        }
        self.moves.truncate(first_failure);
        picker.finish(self);
        // Under an open three, every move that was left out loses in four plies.
        let without_moves = if plan.pressure == Pressure::Three { -win_at(self.ply() + 4) } else { 0 };
        (if tried == 0 { without_moves } else { best_score }, best)
    }

    /// The depth that a move uses up.
    #[inline(always)]
    fn cost(&self, cell: Cell, pressure: Pressure) -> i32 {
        let (params, threats) = (self.shared.params, self.state.threats(cell, self.state.to_move()));
        if !self.is_selective {
            PLY
        } else if threats & FOUR != 0 {
            params.four_cost
        } else if pressure == Pressure::Three {
            params.defence_cost
        } else if threats & THREE != 0 {
            params.three_cost
        } else {
            PLY
        }
    }

    fn search_root_move(&mut self, node: Node, pick: Pick, depth: i32, tried: i32) -> i32 {
        if self.state.threats(pick.cell, self.state.to_move()) & FIVE != 0 {
            self.best = self.best.filter(|&(_, score)| score == win_at(1)).or(Some((pick.cell, win_at(1))));
            return win_at(1);
        }
        let noise = self.shared.noise.of(pick.cell);
        let window = Node {
            alpha: score::shifted(node.alpha, -noise),
            beta: score::shifted(node.beta, -noise),
            ..node
        };
        self.tell_watcher(SearchEvent::Began(pick.cell.point()));
        let score = score::shifted(self.search_move(window, pick, depth, tried), noise);
        self.tell_watcher(SearchEvent::Left(pick.cell.point()));
        // A score that reaches beta is only a lower bound.
        if score <= -FORCED && score < node.beta && !self.is_aborted {
            self.tell_watcher(SearchEvent::Refuted(pick.cell.point()));
        }
        // A shallow iteration may not see a win that an earlier one, or the table, has shown.
        let forgets_a_win = self.best.is_some_and(|(_, best)| best >= FORCED && best > score);
        if score > node.alpha && !self.is_aborted && !forgets_a_win {
            self.best = Some((pick.cell, score));
            if score >= FORCED && self.shared.aim == Aim::Verdict {
                self.end_soon();
            }
        }
        score
    }

    /// Searches the first move in full, and a later one only if a cheaper search says it is better.
    #[inline(always)]
    fn search_move(&mut self, node: Node, pick: Pick, depth: i32, tried: i32) -> i32 {
        let reduction = if tried > 0 && self.is_selective { self.reduction(node, pick, tried) } else { 0 };

        self.play(pick.cell, |search| {
            if reduction > 0 && depth > 0 {
                let reduced = Node { expects_cutoff: true, ..node.narrowed().reply(depth - reduction) };
                let score = -search.search(reduced);
                if score <= node.alpha {
                    return score;
                }
            }
            if tried > 0 && node.is_pv() {
                let score = -search.search(node.narrowed().reply(depth));
                if score <= node.alpha {
                    return score;
                }
            }
            -search.search(node.reply(depth))
        })
    }

    #[inline(always)]
    fn reduction(&self, node: Node, pick: Pick, tried: i32) -> i32 {
        let params = self.shared.params;
        let lateness = log2_in_quarters(node.depth / PLY + 1) * log2_in_quarters(tried + 1);
        pick.gap * params.reduce_per_gap / 64
            + lateness * params.reduce_late / 64
            + if node.expects_cutoff { params.reduce_at_cut } else { 0 }
            - if node.is_pv() { params.reduce_less_on_pv } else { 0 }
    }
}

/// Whether a stored result makes searching the node needless.
#[inline(always)]
fn answers(entry: &Entry, node: Node) -> bool {
    // A forced result holds at any depth, though a deeper search may shorten it.
    let is_final = is_forced(entry.score) && entry.settles(0);
    let is_outside = if entry.score >= node.beta {
        entry.bound != Bound::Upper && (entry.depth >= node.depth || (is_final && entry.score > 0))
    } else {
        entry.score <= node.alpha
            && entry.bound != Bound::Lower
            && (entry.depth >= node.depth || (is_final && entry.score < 0))
    };
    is_outside && (!node.is_pv() || is_final)
}

#[inline(always)]
fn bound_of(score: i32, node: Node) -> Bound {
    if score >= node.beta {
        Bound::Lower
    } else if score <= node.alpha {
        Bound::Upper
    } else {
        Bound::Exact
    }
}

/// Exact at powers of two, and straight in between.
#[inline(always)]
fn log2_in_quarters(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    whole * 4 + (number << 2 >> whole) - 4
}
