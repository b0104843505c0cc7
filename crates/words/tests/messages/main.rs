//! The two languages say the same things, and they say just what the programs ask for.

mod asked;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    sync::LazyLock,
};

use words::{Lang, MessageKey};

/// The word after each `marker`.
fn words_after(text: &str, marker: &str) -> BTreeSet<String> {
    let word = |rest: &str| rest.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
    text.split(marker).skip(1).map(word).collect()
}

/// Each message's arguments.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<String>> {
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap();
        }
        messages.entry(key).or_default().extend(words_after(line, "{ $"));
    }
    messages
}

static SOURCES: LazyLock<[String; 2]> = LazyLock::new(|| ["en", "zh"].map(source));

fn source(language: &str) -> String {
    let files = fs::read_dir(format!("{}/messages/{language}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_arguments() {
    assert_eq!(messages(&SOURCES[0]), messages(&SOURCES[1]));
    for lang in [Lang::EN, Lang::ZH] {
        assert!(
            messages(&SOURCES[0]).keys().all(|&key| lang.message(MessageKey::of_literal(key), &[]) != key)
        );
    }
}

#[test]
fn no_message_is_missing_or_unused_in_either_language() {
    let asked_by_code = asked::in_workspace();
    for source in SOURCES.iter() {
        let mut asked = asked_by_code.clone();
        // One message may quote another.
        asked.extend(words_after(source, "{ ").into_iter().filter(|key| !key.is_empty()));
        let known: BTreeSet<String> = messages(source).into_keys().map(str::to_owned).collect();
        assert_eq!(Vec::from_iter(asked.difference(&known)), [""; 0], "missing");
        assert_eq!(Vec::from_iter(known.difference(&asked)), [""; 0], "unused");
    }
}

#[test]
fn arguments_cannot_carry_escape_codes() {
    assert_eq!(words::tr!(Lang::EN, "saved", file = "\x1b[2J007"), "Saved \u{fffd}[2J007.");
    assert_eq!(words::tr!(Lang::EN, "undone", count = 1), "Took back 1 move.");
}

#[test]
fn no_message_about_a_file_or_an_opening_names_a_flag_on_a_page() {
    let prefixes =
        ["file-", "note-", "dropped-", "written-", "write-one", "several-", "opening-", "refused-"];
    for lang in [Lang::EN, Lang::ZH] {
        let names_flag = |lang: Lang| {
            let messages = prefixes.into_iter().flat_map(|prefix| lang.messages(prefix));
            messages.filter(|(_, text)| text.contains("--") && !text.contains("---")).count()
        };
        assert!(names_flag(lang) > 5);
        assert_eq!(names_flag(lang.for_page()), 0);
    }
}
