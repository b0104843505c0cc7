//! Every number that shapes the search.
//!
//! Depths are in sixteenths of a ply, scores as in `score`, and a move's `gap` is how much less
//! likely the policy finds it than its favourite, in 64ths of a natural logarithm.

/// One ply of depth.
pub const PLY: i32 = 16;

macro_rules! params {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)*) => {
        #[derive(Clone, Debug)]
        pub struct Params {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Params {
            pub const DEFAULT: Params = Params { $($name: $value,)* };

            /// Each parameter with its name.
            #[cfg(feature = "unstable-tuning")]
            pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

params! {
    /// The first half-width of the root's window.
    aspiration = 40,
    /// Beyond `squash_from` an evaluation counts by `squash_percent`: among won positions its
    /// differences are mostly noise, and chasing them hides the win.
    squash_from = 600,
    squash_percent = 40,
    /// The depth that answering an open three costs. Answering a four is free.
    defence_cost = 10,
    /// The depth that making a four costs.
    four_cost = 16,
    /// The depth that making an open three costs.
    three_cost = 16,
    /// A node whose estimate is above beta by this, plus `cutoff_per_ply`, is not searched.
    cutoff_margin = 40,
    cutoff_per_ply = 55,
    /// Added to the cutoff margin when facing an open three.
    cutoff_under_three = 60,
    /// The share of beta's size that is added to the cutoff margin.
    cutoff_beta_percent = 30,
    /// A node whose estimate is below alpha by this, plus `razor_per_ply`, tries only fours.
    razor_margin = 150,
    razor_per_ply = 150,
    /// The depth taken from a node that has no hash move.
    unguided_reduction = 8,
    /// Moves with a gap above this, plus `prune_gap_per_ply`, are skipped.
    prune_gap = 110,
    prune_gap_per_ply = 36,
    /// Moves beyond this many sixteenths, plus `prune_count_per_ply`, are skipped.
    prune_count = 40,
    prune_count_per_ply = 28,
    /// From this depth, the root skips no move.
    whole_root_depth = 128,
    /// The reduction for each 64 of gap.
    reduce_per_gap = 9,
    /// The reduction for each unit of log2(depth) × log2(move number), in quarters.
    reduce_late = 10,
    /// Added to the reduction where a cutoff is expected.
    reduce_at_cut = 12,
    /// Taken from the reduction on the principal variation.
    reduce_less_on_pv = 12,
    /// From this depth, a hash move that alone reaches its score is searched deeper.
    singular_depth = 112,
    singular_margin_per_ply = 8,
    singular_extension = 16,
    /// From this depth, a thread leaves until last the moves that another is searching.
    claim_depth = 32,
    /// The most that a move's history adds to its policy value, or takes from it.
    history_bonus = 128,
    /// What a cutoff adds to a move's merit, of at most 4,096, for each ply of its depth.
    history_reward_per_ply = 64,
    /// The share of the evaluation's mean error that is made up for.
    correction_percent = 100,
    /// How far a new error moves that mean, in 1,024ths for each ply of its depth.
    correction_rate = 16,
    /// The most fours that one search for continuous fours may try.
    fours_budget = 24,
    /// From this score up, the hunt for a forced win gets `hunt_percent` as many nodes as the rest.
    hunt_from = 250,
    hunt_percent = 40,
    /// Whatever the score, each side's hunt gets `idle_hunt_percent` as many, once the search has
    /// `idle_hunt_after` nodes.
    idle_hunt_percent = 10,
    idle_hunt_after = 10_000,
    /// What a line of the hunt may cost grows by this step, up to `hunt_most_funds`.
    hunt_step = 12,
    hunt_most_funds = 1000,
    /// What the attacker pays for a move of each kind, and for each 256 of its gap.
    hunt_four_cost = 4,
    hunt_three_cost = 6,
    hunt_quiet_cost = 32,
    hunt_four_gap_cost = 8,
    hunt_three_gap_cost = 16,
    hunt_quiet_gap_cost = 32,
    /// What it pays more for a move that does not build on its last one.
    hunt_fresh_start_cost = 6,
    /// What it pays for each 256 by which its estimate is below `hunt_confident`. Any such cost hides
    /// the wins that the evaluation does not expect.
    hunt_doubt_cost = 0,
    hunt_confident = 600,
}
