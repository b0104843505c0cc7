//! The two languages say the same things, and the programs ask only for what they say.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use frontend::Lang;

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

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

const ENGLISH: &str = include_str!("../messages/en.ftl");

#[test]
fn both_languages_have_the_same_messages_and_arguments() {
    assert_eq!(messages(ENGLISH), messages(include_str!("../messages/zh.ftl")));
    for lang in [Lang::En, Lang::Zh] {
        assert!(messages(ENGLISH).keys().all(|key| lang.message(key, &[]) != *key));
    }
}

#[test]
fn every_message_that_a_program_asks_for_exists() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let code = ["frontend", "cli-text", "cli-console", "cli-study", "web"]
        .map(|name| sources(&crates.join(name).join("src")))
        .concat()
        .replace("include_str!", "");
    let asked: Vec<&str> =
        code.split("tr!(").skip(1).filter_map(|call| call.split(')').next()?.split('"').nth(1)).collect();
    assert!(asked.len() > 100);
    let known = messages(ENGLISH);
    assert_eq!(asked.into_iter().filter(|key| !known.contains_key(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn arguments_cannot_carry_escape_codes() {
    assert_eq!(frontend::tr!(Lang::En, "saved", file = "\x1b[2J007"), "Saved \u{fffd}[2J007.");
    assert_eq!(frontend::tr!(Lang::En, "undone", count = 1), "Took back 1 move.");
}
