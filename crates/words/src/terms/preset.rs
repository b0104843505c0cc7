use std::str::FromStr;

use board_core::Rules;

use crate::{MessageKey, key};

/// A game that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name for `--game`.
    pub name: &'static str,
    pub(crate) label: MessageKey,
    /// Its rules.
    pub rules: Rules,
}

impl Preset {
    /// Every preset, in the order that menus list them.
    pub const ALL: [Preset; 6] = [
        Preset { name: "tictactoe", label: key!("game-tictactoe"), rules: Rules::TIC_TAC_TOE },
        Preset { name: "gomoku9", label: key!("game-gomoku9"), rules: Rules::GOMOKU_9 },
        Preset { name: "gomoku", label: key!("game-gomoku"), rules: Rules::GOMOKU },
        Preset { name: "standard", label: key!("game-standard"), rules: Rules::STANDARD },
        Preset { name: "renju", label: key!("game-renju"), rules: Rules::RENJU },
        Preset { name: "caro", label: key!("game-caro"), rules: Rules::CARO },
    ];

    /// The preset with exactly these rules.
    pub fn of(rules: Rules) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.rules == rules)
    }
}

impl FromStr for Preset {
    type Err = String;

    fn from_str(text: &str) -> Result<Preset, String> {
        let name = crate::fold(text).replace('-', "");
        let found = Preset::ALL.into_iter().find(|preset| preset.name == name);
        found.ok_or_else(|| format!("use {}", Preset::ALL.map(|preset| preset.name).join(", ")))
    }
}
