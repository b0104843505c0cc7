//! KataGomo's `RU`, such as `basicruleRENJUvcnruleNOVCfirstpasswin0maxmoves0`.

use board_core::Rule;

const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
/// Any other setting makes a variant that is played only to train the engine.
const USUAL_SETTINGS: [&str; 3] = ["vcnrulenovc", "firstpasswin0", "maxmoves0"];

/// What such a name says.
pub struct Named {
    pub rule: Rule,
    /// The settings that make it a variant of that rule, or nothing.
    pub variant: String,
}

pub fn named(name: &str) -> Option<Named> {
    let name = name.trim().to_ascii_lowercase();
    let after_key = name.strip_prefix("basicrule")?;
    let (rule, settings) =
        RULES.into_iter().find_map(|rule| Some((rule, after_key.strip_prefix(rule.name())?)))?;
    let variant = USUAL_SETTINGS.iter().fold(settings.to_owned(), |left, usual| left.replace(usual, ""));
    Some(Named { rule, variant })
}
