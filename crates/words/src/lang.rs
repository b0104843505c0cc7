//! The languages, and their messages, which are in `messages/`.

use std::{fmt, str::FromStr, sync::LazyLock};

use board_core::{Rules, Side};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

/// A language that every message exists in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lang {
    is_chinese: bool,
    is_for_page: bool,
    /// Whether the sides are X and O even in Chinese, which otherwise calls them black and white.
    uses_letters: bool,
}

/// A message's name. It is always written out whole, in [`key!`](crate::key), [`tr!`](crate::tr) or
/// [`message!`](crate::message), so that a test can hold the code and the messages to each other.
///
/// As an error it is what a value should have been, in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageKey(pub(crate) &'static str);

impl MessageKey {
    /// Its name.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// For the macros alone.
    #[doc(hidden)]
    pub const fn of_literal(name: &'static str) -> MessageKey {
        MessageKey(name)
    }
}

impl fmt::Display for MessageKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Lang::EN.message(*self, &[]))
    }
}

impl std::error::Error for MessageKey {}

/// The key of a message that is shown later: `key!("moved")`.
#[macro_export]
macro_rules! key {
    ($name:literal) => {
        $crate::MessageKey::of_literal($name)
    };
}

/// A message in a language, by its name or its [`MessageKey`]: `tr!(lang, "moved", side = side, point =
/// point)`. Every argument is made safe for a terminal.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $name:literal $($arguments:tt)*) => {
        $crate::tr!($lang, $crate::key!($name) $($arguments)*)
    };
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.message($key, &[$((stringify!($name), $value.to_string())),*])
    };
}

fn bundle(tag: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
    // Terminals draw the marks that isolate arguments as boxes.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).expect("the messages parse");
    bundle.add_resource(resource).expect("no message is defined twice");
    bundle
}

/// All of a language's messages, which lie in one file for each topic.
macro_rules! source {
    ($language:literal) => {
        source!($language:
            "options" "names" "play" "tables" "analysis" "files" "study" "menus" "rules" "coach" "puzzles"
            "cli-text" "cli-study" "cli-console" "web")
    };
    ($language:literal: $($topic:literal)*) => {
        concat!($(include_str!(concat!("../messages/", $language, "/", $topic, ".ftl"))),*)
    };
}

const ENGLISH_SOURCE: &str = source!("en");
const CHINESE_SOURCE: &str = source!("zh");
/// Where a message names a side.
const SIDE_PLACES: [&str; 4] = ["{ $side }", "{ $other }", "{ side-x }", "{ side-o }"];
/// From this many points each way, the stones are black and white.
const LEAST_SIDE_FOR_STONES: u8 = 9;

type Bundle = LazyLock<FluentBundle<FluentResource>>;

static ENGLISH: Bundle = LazyLock::new(|| bundle("en", ENGLISH_SOURCE));
static CHINESE: Bundle = LazyLock::new(|| bundle("zh", &without_spaces_at_sides(CHINESE_SOURCE)));
static CHINESE_WITH_LETTERS: Bundle = LazyLock::new(|| {
    let mut bundle = bundle("zh", CHINESE_SOURCE);
    let letters = FluentResource::try_new("side-x = X\nside-o = O".to_owned()).expect("the letters parse");
    bundle.add_resource_overriding(letters);
    bundle
});

/// Chinese sets a Latin letter off with spaces, but not a word of its own.
fn without_spaces_at_sides(source: &str) -> String {
    let is_chinese = |letter: Option<char>| letter.is_some_and(|letter| !letter.is_ascii());
    let is_needless = |before: &str, after: &str| {
        let follows_side = SIDE_PLACES.iter().any(|place| before.ends_with(place));
        let precedes_side = SIDE_PLACES.iter().any(|place| after.starts_with(place));
        follows_side && is_chinese(after.chars().next())
            || precedes_side && is_chinese(before.chars().next_back())
    };
    let is_kept =
        |&(at, letter): &(usize, char)| letter != ' ' || !is_needless(&source[..at], &source[at + 1..]);
    source.char_indices().filter(is_kept).map(|(_, letter)| letter).collect()
}

/// Whether a board has black and white stones, and not the X and O of a paper game.
pub fn has_stones(rules: Rules) -> bool {
    rules.width().min(rules.height()) >= LEAST_SIDE_FOR_STONES
}

impl Lang {
    /// English.
    pub const EN: Lang = Lang { is_chinese: false, is_for_page: false, uses_letters: false };
    /// Simplified Chinese.
    pub const ZH: Lang = Lang { is_chinese: true, ..Lang::EN };

    /// The same language for a web page, which has no flags: a message's `.page` form is used where it has one.
    #[must_use]
    pub fn for_page(self) -> Lang {
        Lang { is_for_page: true, ..self }
    }

    /// The same language for a game under `rules`, whose board decides what the sides are called. Where no
    /// board is known, they are named as on a large one.
    #[must_use]
    pub fn on(self, rules: Rules) -> Lang {
        Lang { uses_letters: !has_stones(rules), ..self }
    }

    /// What a side is called: one character.
    pub fn side(self, side: Side) -> String {
        self.message(MessageKey(if side == Side::X { "side-x" } else { "side-o" }), &[])
    }

    /// `en` or `zh`.
    pub fn code(self) -> &'static str {
        if self.is_chinese { "zh" } else { "en" }
    }

    /// Sentences as one paragraph.
    pub fn paragraph(self, sentences: &[String]) -> String {
        sentences.join(if self.is_chinese { "" } else { " " })
    }

    /// What [`tr!`] calls. An unknown key comes back as itself.
    pub fn message(self, key: MessageKey, arguments: &[(&str, String)]) -> String {
        self.find(key.0, arguments).unwrap_or_else(|| key.0.to_owned())
    }

    /// Every message whose key starts with `prefix`. An argument stands in it as `{$name}`.
    pub fn messages(self, prefix: &str) -> impl Iterator<Item = (&'static str, String)> {
        let keys = ENGLISH_SOURCE.lines().filter_map(|line| line.split_once(" =")).map(|(key, _)| key);
        keys.filter(move |key| key.starts_with(prefix))
            .map(move |key| (key, self.message(MessageKey(key), &[])))
    }

    /// The message with this name, if there is one.
    pub fn find(self, key: &str, arguments: &[(&str, String)]) -> Option<String> {
        let bundle = match (self.is_chinese, self.uses_letters) {
            (false, _) => &*ENGLISH,
            (true, false) => &*CHINESE,
            (true, true) => &*CHINESE_WITH_LETTERS,
        };
        // Counts choose between singular and plural, so they go in as numbers.
        let value = |name: &str, text: &str| match (name, text, text.parse::<u32>()) {
            ("count", _, Ok(count)) => FluentValue::from(count),
            ("side" | "other", "X", _) => FluentValue::from(self.side(Side::X)),
            ("side" | "other", "O", _) => FluentValue::from(self.side(Side::O)),
            _ => FluentValue::from(records::printable(text)),
        };
        let arguments: FluentArgs = arguments.iter().map(|(name, text)| (*name, value(name, text))).collect();
        let message = bundle.get_message(key)?;
        let page_form = message.get_attribute("page").filter(|_| self.is_for_page);
        let pattern = page_form.map(|form| form.value()).or(message.value())?;
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }
}

/// `en`, `zh`, or a locale such as `zh_CN.UTF-8`.
impl FromStr for Lang {
    type Err = &'static str;

    fn from_str(locale: &str) -> Result<Lang, Self::Err> {
        match records::text::fold(locale).split(['_', '-', '.']).next() {
            Some("en") => Ok(Lang::EN),
            Some("zh") => Ok(Lang::ZH),
            _ => Err("use en or zh"),
        }
    }
}
