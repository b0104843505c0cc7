//! A problem set: `{"defaultSettings": {...}, "puzzles": [{...}]}`.

use std::collections::BTreeMap;

use board_core::{Rule, Side};
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{Corner, LARGEST};
use crate::{
    Cause, GameTree, Goal, Label, NodeId, Note, ReadError, ReadOptions, Trees, collected::Collected, markup,
    native, points, text,
};

const PROBLEMS_KEY: &str = "puzzles";
const DEFAULTS_KEY: &str = "defaultsettings";
const STONE_KEYS: [&str; 3] = ["stones", "blackstones", "whitestones"];
/// The difficulty, and the answer to a quiz.
const DETAIL_KEYS: [&str; 2] = ["level", "options"];
/// By their numbers.
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const COVER_MODE: u8 = 0;
/// Each problem gets its own copy of the defaults. The copies may take so many times the bytes of the file.
const MOST_GROWTH: usize = 200;

/// The keys are in small letters.
type Object<'a> = BTreeMap<String, &'a RawValue>;

fn object(json: &str) -> Result<Object<'_>, serde_json::Error> {
    let as_written: Object = serde_json::from_str(json)?;
    let given = as_written.into_iter().filter(|(_, value)| value.get() != "null");
    Ok(given.map(|(key, value)| (key.to_ascii_lowercase(), value)).collect())
}

pub fn is_set(start: &str) -> bool {
    let start = text::json_in(start).trim_start().to_ascii_lowercase();
    let has_key = |key: &&str| {
        start.split(&format!("\"{key}\"")).skip(1).any(|after| after.trim_start().starts_with(':'))
    };
    start.starts_with('{') && [PROBLEMS_KEY, DEFAULTS_KEY].iter().any(has_key)
}

pub fn read(text: &str, options: ReadOptions) -> Result<Trees, ReadError> {
    let json = text::json_in(text);
    let set = object(&json).map_err(native::json_error)?;
    let list = set.get(PROBLEMS_KEY).ok_or(Cause::NoGame)?.get();
    let problems: Vec<&RawValue> = serde_json::from_str(list).map_err(|_| Cause::unreadable(list))?;
    let defaults = set.get(DEFAULTS_KEY).map_or("{}", |defaults| defaults.get());
    let mut defaults = object(defaults).map_err(|_| Cause::unreadable(defaults))?;
    defaults.remove("image");
    let inherited: usize = defaults.values().map(|value| value.get().len()).sum();
    if inherited.saturating_mul(problems.len()) / MOST_GROWTH > text.len() {
        return Err(Cause::TooLarge.into());
    }
    let mut has_cover = false;
    let trees = problems.iter().filter_map(|json| {
        let own = object(json.get()).map_err(|_| Cause::unreadable(json.get()));
        let tree = own.and_then(|own| Problem { own, defaults: &defaults }.tree(options));
        has_cover |= matches!(tree, Ok(None));
        tree.map_err(ReadError::from).transpose()
    });
    let mut trees = Collected::all(trees, options)?;
    if let Some(first) = trees.iter_mut().flatten().next().filter(|_| has_cover) {
        first.info.notes.push(Note::DetailsDropped);
    }
    Ok(trees)
}

struct Problem<'a> {
    own: Object<'a>,
    defaults: &'a Object<'a>,
}

impl Problem<'_> {
    fn json(&self, key: &str) -> Option<&str> {
        self.own.get(key).or(self.defaults.get(key)).map(|value| value.get())
    }

    fn wrong(&self, key: &str) -> Cause {
        Cause::unreadable(&format!("{key}: {}", self.json(key).unwrap_or_default()))
    }

    fn value<T: DeserializeOwned + Default>(&self, key: &str) -> Result<T, Cause> {
        self.json(key)
            .map_or(Ok(T::default()), |json| serde_json::from_str(json).map_err(|_| self.wrong(key)))
    }

    /// A string, or a number as it is written.
    fn text(&self, key: &str) -> Result<String, Cause> {
        match self.json(key) {
            Some(number) if number.parse::<f64>().is_ok() => Ok(number.to_owned()),
            _ => self.value(key),
        }
    }

    /// What the number under `key` stands for.
    fn coded<T>(&self, key: &str, meaning: impl Fn(u8) -> Option<T>) -> Result<Option<T>, Cause> {
        if self.json(key).is_none() {
            return Ok(None);
        }
        self.text(key)?
            .trim_end_matches(".0")
            .parse()
            .ok()
            .and_then(meaning)
            .map(Some)
            .ok_or_else(|| self.wrong(key))
    }

    /// `None` for a cover.
    fn tree(&self, options: ReadOptions) -> Result<Option<GameTree>, Cause> {
        let mode = self.coded("mode", Some)?;
        let goal = mode.and_then(goal_of);
        let has_stones = STONE_KEYS.iter().any(|key| self.json(key).is_some());
        if mode == Some(COVER_MODE) || goal.is_none() && !has_stones {
            return Ok(None);
        }
        let corner = self.coded("size", Corner::new)?.unwrap_or(Corner { size: LARGEST });
        let rule = self.coded("rule", |number| RULES.get(usize::from(number)).copied())?;
        let side =
            self.coded("side", |number| Side::ALL.get(usize::from(number).checked_sub(1)?).copied())?;
        let mut tree = corner.tree(Some(rule.unwrap_or(Rule::Renju)), options)?;

        let [in_turn, black, white] = STONE_KEYS.map(|key| self.text(key));
        let turns = corner.turns(&in_turn?)?.into_iter().zip(Side::ALL.into_iter().cycle());
        let in_turn = turns.filter_map(|(turn, side)| Some((turn?, side)));
        let (black, white) = (corner.stones(&black?, Side::X)?, corner.stones(&white?, Side::O)?);
        tree.set_up(in_turn.chain(black).chain(white), side)?;
        self.annotate(&mut tree, corner, goal)?;
        Ok(Some(tree))
    }

    fn annotate(&self, tree: &mut GameTree, corner: Corner, goal: Option<Goal>) -> Result<(), Cause> {
        let title = markup::plain_html(&self.text("title")?);
        tree.set_problem(Some(&title), goal);
        tree.add_comment(NodeId::ROOT, &title);
        tree.add_comment(NodeId::ROOT, &markup::plain_html(&self.text("comment")?));
        for word in self.value::<Vec<String>>("labels")? {
            let label = word.split_once(',').and_then(|(point, label)| Some((points::one(point)?, label)));
            let (point, label) = label.ok_or_else(|| Cause::unreadable(&word))?;
            let label = Label::new(corner.point(point)?, text::printable(label));
            tree.extras_mut(NodeId::ROOT).labels.push(label);
        }
        tree.sort_extras();
        let details = DETAIL_KEYS.map(|key| (key, self.text(key).unwrap_or_default()));
        tree.keep_remarks(details.iter().map(|(key, value)| (*key, value.as_str())));
        Ok(())
    }
}

fn goal_of(mode: u8) -> Option<Goal> {
    Some(match mode {
        0..32 => return None,
        32..64 => Goal::Fours,
        64 => Goal::Threats,
        65..96 => Goal::WinInThreats(mode - 64),
        96..=160 => Goal::Win,
        161..192 => Goal::WinWithStones(mode - 160),
        192.. => Goal::Quiz,
    })
}
