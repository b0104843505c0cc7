//! The properties that speak of the whole game. They may stand anywhere on the main line, but we write
//! them in the root.

use super::{
    AGREED_PROPERTY, ASSUMED_RULE_PROPERTY, DATE_PROPERTY, K_PROPERTY, RESULT_PROPERTY, ROWS_DOWN_PROPERTY,
    date, other_games,
    scanner::{RawGame, Value},
    values,
};
use crate::{
    Encoding, GameTree, Note, Quote, ReadError, ReadOptions, Reason, Verdict, decoder::Decoder, katagomo,
    replay::Replay, text, words,
};

const DEFAULT_SIZE: (u8, u8) = (15, 15);
/// These describe the file, or are written anew from the tree, so no node keeps them.
pub const OF_THE_FILE: [&str; 6] = ["GM", "FF", "CA", "AP", "SZ", K_PROPERTY];
const OF_THE_GAME: [&str; 9] =
    ["RU", ASSUMED_RULE_PROPERTY, "PB", "PW", "DT", "RE", DATE_PROPERTY, AGREED_PROPERTY, ROWS_DOWN_PROPERTY];
/// These stay on their nodes, but bear on how the game is read.
const TELLING: [&str; 3] = ["KM", "HA", RESULT_PROPERTY];

/// The first value of each such property that is not empty.
pub struct Header<'a> {
    pub game: &'a RawGame<'a>,
    is_ours: bool,
    /// Each with its place among the game's values.
    found: Vec<(usize, Value)>,
}

fn is_among(value: Value, names: &[&str]) -> bool {
    names.iter().any(|name| name.as_bytes() == value.short_name())
}

fn names_us(game: &RawGame, value: Value) -> bool {
    value.short_name() == b"AP" && game.word(value).starts_with("inarow:")
}

impl<'a> Header<'a> {
    pub fn of(game: &'a RawGame<'a>) -> Header<'a> {
        let root = &game.values[game.values_of(0)];
        // Further down in our own file, such a property is one that its node has kept.
        let is_ours = root.iter().any(|&value| names_us(game, value));
        let values = if is_ours { root } else { &game.values[..game.main_values] };
        let mut found: Vec<(usize, Value)> = Vec::new();
        for (place, &value) in values.iter().enumerate() {
            let is_wanted = value.short_name().len() == 2
                && [&OF_THE_FILE[..], &OF_THE_GAME, &TELLING].iter().any(|names| is_among(value, names))
                && !game.bytes(value).trim_ascii().is_empty();
            if is_wanted && found.iter().all(|(_, other)| other.short_name() != value.short_name()) {
                found.push((place, value));
            }
        }
        Header { game, is_ours, found }
    }

    fn find(&self, name: &str) -> Option<Value> {
        self.found.iter().map(|&(_, value)| value).find(|&value| is_among(value, &[name]))
    }

    pub fn word(&self, name: &str) -> Option<&'a str> {
        self.find(name).map(|value| self.game.word(value))
    }

    /// Whether the value at this place is the header's, and so none of its node's.
    pub fn takes(&self, place: usize, value: Value) -> bool {
        let is_first_or_empty = || {
            self.found.iter().any(|&(taken, _)| taken == place)
                || values::plain(self.game.bytes(value)).trim_ascii().is_empty()
        };
        let is_in_root = || self.game.values_of(0).contains(&place);
        is_among(value, &OF_THE_FILE)
            || is_among(value, &OF_THE_GAME) && (is_first_or_empty() || is_in_root())
    }

    fn parse<T>(&self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>, ReadError> {
        let parsed = |value| parse(self.game.word(value)).ok_or_else(|| self.game.unreadable(value));
        self.find(name).map(parsed).transpose()
    }

    /// The user's choice comes before `CA`, which is often wrong, unless we wrote the file.
    pub fn encoding(&self, options: ReadOptions) -> Encoding {
        let declared =
            self.word("CA").and_then(Encoding::of_label).filter(|declared| declared.extends_ascii());
        options.encoding.filter(|_| !self.is_ours).or(declared).unwrap_or_default()
    }

    /// A tree with the rules, the players, the date and the result.
    pub fn tree(&self, options: ReadOptions, decoder: &mut Decoder) -> Result<GameTree, ReadError> {
        other_games::check_number(self)?;
        let mut field = |name| {
            self.find(name).and_then(|value| text::field(&values::text(self.game.bytes(value), decoder)))
        };
        let (rule_name, result) = (field("RU"), field("RE"));
        let rule = rule_name.as_deref().and_then(words::rule);
        let size = self.parse("SZ", values::size)?.unwrap_or(DEFAULT_SIZE);
        let replay = Replay::new(size, self.parse(K_PROPERTY, values::number)?, rule, options);
        let replay = replay.map_err(|cause| match self.find("SZ") {
            Some(size) => self.game.error(size, cause),
            None => cause.into(),
        })?;
        let suggested = self.word(ASSUMED_RULE_PROPERTY).and_then(words::plain_rule);
        let varied = rule_name.as_deref().and_then(katagomo::named).map(|named| named.rule);
        let replay = replay.assuming(suggested.or(varied).unwrap_or_default());

        let mut tree = GameTree::under(replay);
        tree.info.players[0].name = field("PB");
        tree.info.players[1].name = field("PW");
        tree.info.date = date::join(field("DT"), field(DATE_PROPERTY));
        tree.info.rows_up = self.find(ROWS_DOWN_PROPERTY).is_none();
        if let Some(name) = rule_name {
            keep_rule_name(&mut tree, &name, replay.is_rule_assumed);
        }
        if let Some(result) = result {
            self.take_result(&mut tree, &result);
        }
        let unknown_result = field(RESULT_PROPERTY).map(|text| Note::ResultUnknown(Quote::of(&text)));
        tree.info.notes.extend(unknown_result);
        Ok(tree)
    }

    fn take_result(&self, tree: &mut GameTree, text: &str) {
        let verdict = words::result(text);
        let is_agreed =
            verdict.is_some_and(|verdict| verdict.winner.is_none()) && self.find(AGREED_PROPERTY).is_some();
        tree.info.declared = if is_agreed { Some(Verdict::new(None, Reason::Agreement)) } else { verdict };
        let valid = ["Void", "?"].into_iter().find(|valid| valid.eq_ignore_ascii_case(text));
        match (verdict, valid) {
            (None, Some(valid)) => tree.keep_detail("RE", valid),
            (None, None) => {
                tree.info.notes.push(Note::ResultUnknown(Quote::of(text)));
                tree.keep_detail(RESULT_PROPERTY, text);
            }
            (Some(verdict), _) if values::is_valid_result(text) && text != words::short_result(verdict) => {
                tree.keep_detail("RE", text)
            }
            (Some(_), _) => {}
        }
    }
}

/// `RU` is free text, and may say more than the rule, such as how the game opened. It stays unless the
/// user has named another rule.
fn keep_rule_name(tree: &mut GameTree, name: &str, is_rule_assumed: bool) {
    let rule = tree.rules().rule();
    if is_rule_assumed {
        let variant = katagomo::named(name).map(|named| named.variant);
        tree.info.notes.push(Note::RuleUnknown(Quote::of(variant.as_deref().unwrap_or(name))));
    }
    if name != rule.name() && (is_rule_assumed || words::rule(name) == Some(rule)) {
        tree.keep_detail("RU", name);
    }
}
