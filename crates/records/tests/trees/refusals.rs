//! Which games a format may refuse, so that no round trip passes because nothing was written.

use records::{Action, Format, GameTree, WriteError};

/// Why `format` cannot hold `tree`, if it cannot.
pub fn refusal(tree: &GameTree, format: Format) -> Option<WriteError> {
    let rules = tree.rules();
    match format {
        Format::RenLib if (rules.width(), rules.height()) != (15, 15) => Some(WriteError::OnlyFifteen),
        Format::RenLib if rules.k() != 5 => Some(WriteError::OnlyFive),
        Format::RenLib => begins_with_a_set_up(tree).then_some(WriteError::NoSetUp),
        Format::Psq | Format::Moves => match tree.legal_record() {
            Err(_) => Some(WriteError::NoPosition),
            Ok(_) if format == Format::Psq && rules.k() != 5 => Some(WriteError::OnlyFive),
            Ok(line) if line.is_set_up() => Some(WriteError::NoSetUp),
            Ok(line) if format == Format::Moves && line.moves().count() == 0 => Some(WriteError::NoMoves),
            Ok(_) => None,
        },
        _ => None,
    }
}

fn begins_with_a_set_up(tree: &GameTree) -> bool {
    let actions = tree.main_line().map(|at| tree.action(at));
    let mut before_play = actions.take_while(|action| action.mover().is_none());
    before_play.any(|action| matches!(action, Action::SetUp(_)))
}
