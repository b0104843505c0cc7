//! What a person does and then sees, written once for every front-end. Only tests use this crate: a front-end
//! implements [`FrontEnd`] on its real program, and [`tests!`] makes a test of each scenario.

mod files;
mod front_end;
mod learning;
mod network;
mod puzzles;
mod studying;
mod texts;

pub use front_end::{Act, Advice, FrontEnd, Start};

/// A test of each scenario on this [`FrontEnd`], with any attributes that stand before its name.
#[macro_export]
macro_rules! tests {
    ($($front_end:tt)*) => {
        ::scenarios::tests_without_host!($($front_end)*);
        ::scenarios::tests_with_host!($($front_end)*);
    };
}

/// One list both exports the scenarios and makes their tests, so a scenario that is left out is dead code. `$d` is a
/// dollar sign for the inner macro.
macro_rules! scenarios {
    ($d:tt $(#[$doc:meta])* $tests:ident: $($module:ident::{$($name:ident,)*})*) => {
        $($(pub use $module::$name;)*)*

        $(#[$doc])*
        #[macro_export]
        macro_rules! $tests {
            ($d(#[$d attribute:meta])* $d front_end:ident) => {
                $($(
                    #[test]
                    $d(#[$d attribute])*
                    fn $name() {
                        ::scenarios::$name::<$d front_end>();
                    }
                )*)*
            };
        }
    };
}

scenarios! { $
    /// Those of the [`tests!`] that the offline page can do too.
    tests_without_host:
    puzzles::{
        a_puzzle_is_refuted_hinted_at_solved_and_remembered,
    }
    learning::{
        the_coach_warns_of_a_threat_and_of_the_mistake_that_ignores_it,
        a_retry_goes_back_to_the_losing_move,
        three_losses_suggest_the_level_below_and_a_retried_game_does_not_count,
    }
    studying::{
        a_proof_adds_the_winning_line,
        the_defence_map_counts_the_moves_that_lose,
        the_explorer_follows_the_position_through_a_collection,
        a_review_opens_on_the_losing_move,
        the_next_run_finds_an_edit,
        a_studied_position_is_played_on,
        a_file_that_names_no_rule_is_read_under_the_users,
    }
}

scenarios! { $
    /// Those of the [`tests!`] that need a command line or a network.
    tests_with_host:
    puzzles::{
        a_run_that_saves_nothing_reads_progress_and_adds_none,
    }
    network::{
        analysis_waits_for_the_end_of_a_network_game,
        a_review_waits_for_the_end_of_a_network_game,
        a_proof_waits_for_the_end_of_a_network_game,
        the_defence_map_waits_for_the_end_of_a_network_game,
        the_explorer_waits_for_the_end_of_a_network_game,
        playing_on_from_a_study_does_not_end_a_shared_table,
    }
}
