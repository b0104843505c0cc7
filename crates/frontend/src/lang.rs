//! The languages, and their messages, which are in `messages/`.

use std::{env, fmt, str::FromStr, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

/// A language that every message exists in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lang {
    is_chinese: bool,
    is_for_page: bool,
}

/// A message's name. It is always written out whole, in [`key!`](crate::key) or [`tr!`](crate::tr), so that
/// a test can hold the code and the messages to each other.
///
/// As an error it is what a value should have been, in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageKey(pub(crate) &'static str);

impl MessageKey {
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

const ENGLISH_SOURCE: &str = include_str!("../messages/en.ftl");

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle("en", ENGLISH_SOURCE));
static CHINESE: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("zh", include_str!("../messages/zh.ftl")));

impl Lang {
    /// English.
    pub const EN: Lang = Lang { is_chinese: false, is_for_page: false };
    /// Simplified Chinese.
    pub const ZH: Lang = Lang { is_chinese: true, is_for_page: false };

    /// The same language for a web page, which has no flags: a message's `.page` form is used where it has one.
    #[must_use]
    pub fn for_page(self) -> Lang {
        Lang { is_for_page: true, ..self }
    }

    /// `en` or `zh`.
    pub fn code(self) -> &'static str {
        if self.is_chinese { "zh" } else { "en" }
    }

    /// Sentences as one paragraph.
    pub fn paragraph(self, sentences: &[String]) -> String {
        sentences.join(if self.is_chinese { "" } else { " " })
    }

    /// The language of the user's locale, or English.
    pub fn of_system() -> Lang {
        // Shells on Windows and macOS set these too, and mean them.
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
        let locale = variables.into_iter().find(|locale| !locale.is_empty()).or_else(sys_locale::get_locale);
        locale.and_then(|locale| locale.parse().ok()).unwrap_or(Lang::EN)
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

    pub(crate) fn find(self, key: &str, arguments: &[(&str, String)]) -> Option<String> {
        let bundle = if self.is_chinese { &*CHINESE } else { &*ENGLISH };
        // Counts choose between singular and plural, so they go in as numbers.
        let value = |name: &str, text: &str| match text.parse::<u32>() {
            Ok(count) if name == "count" => FluentValue::from(count),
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
        match crate::fold(locale).split(['_', '-', '.']).next() {
            Some("en") => Ok(Lang::EN),
            Some("zh") => Ok(Lang::ZH),
            _ => Err("use en or zh"),
        }
    }
}
