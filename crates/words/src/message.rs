//! Messages that have no language yet.

use std::{fmt::Debug, io, path::PathBuf, sync::Arc};

use board_core::{MoveError, OpeningError, OpeningRule, Point, Rule, Rules, RulesError, Side, Unsuitable};
use records::{Dropped, Goal, Note, Offence, ReadError, WriteError};
use study::{Filed, Mishap, Proof, Retry, StudyError, Unreadable};

use crate::{Lang, MessageKey, OpeningChoice, Strength};

/// A value that can be put into words.
pub trait Worded: Debug + Send + Sync + 'static {
    /// What to show.
    fn words(&self, lang: Lang) -> String;
}

/// Something to tell a person. Its parts keep their types until it is shown.
#[derive(Clone, Debug)]
pub struct Message(Arc<dyn Worded>);

/// A [`Message`] by its name or its [`MessageKey`]: `message!("in-file", file = path, cause = error)`. Each argument
/// is [`Worded`].
#[macro_export]
macro_rules! message {
    ($name:literal $($arguments:tt)*) => {
        $crate::message!($crate::key!($name) $($arguments)*)
    };
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::keyed($key, vec![$((stringify!($name), $crate::Message::of($value))),*])
    };
}

#[derive(Debug)]
struct Keyed(MessageKey, Vec<(&'static str, Message)>);

#[derive(Debug)]
struct OnBoard(Rules, Message);

impl Message {
    /// The value's own words.
    pub fn of(value: impl Worded) -> Message {
        Message(Arc::new(value))
    }

    /// What [`message!`] calls.
    pub fn keyed(key: MessageKey, arguments: Vec<(&'static str, Message)>) -> Message {
        Message::of(Keyed(key, arguments))
    }

    /// The same about a game under `rules`, as for [`Lang::on`].
    #[must_use]
    pub fn on(self, rules: Rules) -> Message {
        Message::of(OnBoard(rules, self))
    }
}

impl Lang {
    /// Each of `messages` in words.
    pub fn each(self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| message.words(self)).collect()
    }
}

impl Worded for Keyed {
    fn words(&self, lang: Lang) -> String {
        let arguments = self.1.iter().map(|(name, value)| (*name, value.words(lang)));
        lang.message(self.0, &Vec::from_iter(arguments))
    }
}

impl<T: Worded> Worded for Arc<T> {
    fn words(&self, lang: Lang) -> String {
        T::words(self, lang)
    }
}

/// For each type, how a reference to it is worded.
macro_rules! worded {
    ($($type:ty: |$value:pat_param, $lang:pat_param| $words:expr,)*) => {
        $(impl Worded for $type {
            fn words(&self, $lang: Lang) -> String {
                let $value = self;
                $words
            }
        })*
    };
}

worded! {
    Message: |message, lang| message.0.words(lang),
    MessageKey: |&key, lang| lang.message(key, &[]),
    OnBoard: |OnBoard(rules, message), lang| message.words(lang.on(*rules)),
    Vec<Message>: |sentences, lang| lang.paragraph(&lang.each(sentences)),
    String: |text, _| text.clone(),
    &'static str: |&text, _| text.to_owned(),
    usize: |number, _| number.to_string(),
    u64: |number, _| number.to_string(),
    u8: |number, _| number.to_string(),
    PathBuf: |path, _| records::printable(&path.to_string_lossy()),
    Point: |point, _| point.to_string(),
    Side: |side, _| side.to_string(),
    Rule: |&rule, lang| lang.rule(rule),
    Rules: |&rules, lang| lang.rules(rules),
    Strength: |&strength, lang| lang.strength(strength),
    OpeningChoice: |&opening, lang| lang.opening_rule(opening),
    io::Error: |error, lang| lang.io_error(error),
    MoveError: |&error, lang| lang.move_error(error),
    RulesError: |&error, lang| lang.rules_error(error),
    (OpeningRule, Unsuitable): |&(rule, cause), lang| lang.unsuitable(rule, cause),
    (OpeningError, Rules): |&(error, rules), lang| lang.opening_error(error, rules),
    ReadError: |error, lang| lang.read_error(error),
    WriteError: |&error, lang| lang.write_error(error),
    Dropped: |&part, lang| lang.dropped(part),
    (Note, Rule): |&(note, rule), lang| lang.note(note, rule),
    Goal: |&goal, lang| lang.goal(goal),
    Offence: |&offence, lang| lang.offence(offence),
    StudyError: |error, lang| lang.study_error(error),
    Unreadable: |error, lang| lang.unreadable_study(error),
    Mishap: |mishap, lang| lang.mishap(mishap),
    Filed: |earlier, lang| lang.earlier_study(earlier),
    Proof: |proof, lang| lang.proof(proof),
    Retry: |retry, lang| lang.retry_notice(retry),
}
