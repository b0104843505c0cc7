//! The keys that the workspace's code asks for.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};

use crate::words_after;

fn files_in(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return Vec::from_iter(path.exists().then(|| path.to_owned()));
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_in(&entry.unwrap().path())).collect()
}

/// In the sources and pages of every crate, whenever it was added.
pub fn in_workspace() -> BTreeSet<String> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let members = fs::read_dir(crates).unwrap().map(|entry| entry.unwrap().path());
    let files =
        members.flat_map(|member| [member.join("src"), member.join("page")]).flat_map(|part| files_in(&part));
    let mut keys = BTreeSet::new();
    for path in files {
        let text = || fs::read_to_string(&path).unwrap();
        match path.extension().and_then(|extension| extension.to_str()) {
            // These two turn names into messages for all the others.
            _ if path.ends_with("words/src/lang.rs") => {}
            _ if path.ends_with("page/core/words.js") => keys.extend(words_after(&text(), "word(\"")),
            Some("rs") => keys.extend(in_rust(text().parse().unwrap())),
            Some("js" | "html") => keys.extend(in_page(&text())),
            _ => {}
        }
    }
    keys
}

fn in_rust(code: TokenStream) -> Vec<String> {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let mut keys = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match (token, &tokens[..index]) {
            (TokenTree::Group(call), [.., TokenTree::Ident(name), TokenTree::Punct(bang)])
                if bang.as_char() == '!' =>
            {
                keys.extend(key_of_call(&name.to_string(), call.stream()));
                keys.extend(in_rust(call.stream()));
            }
            (TokenTree::Group(group), _) => keys.extend(in_rust(group.stream())),
            (TokenTree::Ident(name), _) => assert!(name != "of_literal", "a key is built at run time"),
            _ => {}
        }
    }
    keys
}

/// `None` for other macros, and for a `tr!` that is given a key made elsewhere.
fn key_of_call(name: &str, arguments: TokenStream) -> Option<String> {
    let mut tokens = arguments.into_iter().map(|token| token.to_string());
    let argument = match name {
        "key" | "message" => tokens.next(),
        "tr" => tokens.skip_while(|token| token != ",").nth(1),
        _ => None,
    };
    Some(argument?.strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

fn in_page(code: &str) -> Vec<String> {
    assert_eq!(code.matches("word(").count(), code.matches("word(\"").count(), "a key is built at run time");
    ["word(\"", "data-word=\"", "data-label=\""].iter().flat_map(|marker| words_after(code, marker)).collect()
}

#[test]
fn keys_are_found_in_any_call_and_not_in_comments() {
    let code = r#"
        // tr!(lang, "in-a-comment")
        #[arg(help = key!("in-an-attribute"))]
        say(words::tr!(self.lang(a, b), "outer", cause = tr!(lang, "inner"), other = "no-key"));
        tr!(lang, made_elsewhere, other = "no-key");
    "#;
    assert_eq!(in_rust(code.parse().unwrap()), ["in-an-attribute", "outer", "inner"]);
}

#[test]
#[should_panic = "built at run time"]
fn the_page_may_not_build_a_key() {
    in_page("word(`fault-${code}`)");
}
