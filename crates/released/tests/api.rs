//! The library's public items, compared with the release's.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

/// One line for each public item of today's crate, with its whole signature.
fn items_of(package: &str) -> BTreeSet<String> {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("api");
    let status = Command::new(env!("CARGO"))
        .args(["rustdoc", "--quiet", "--lib", "--package", package, "--target-dir"])
        .arg(&target)
        .args(["--", "-Zunstable-options", "--output-format=json"])
        // A stable rustdoc writes JSON only with this.
        .env("RUSTC_BOOTSTRAP", "1")
        .status();
    assert!(status.unwrap().success());
    let json = target.join("doc").join(package.replace('-', "_") + ".json");
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build().unwrap();
    lines(&api.to_string())
}

/// The items that are gone or changed, and new variants of enums that a program may match exhaustively.
fn breaks<'a>(released: &'a BTreeSet<String>, today: &'a BTreeSet<String>) -> Vec<&'a String> {
    let is_new_variant = |item: &&String| {
        let path = item.strip_prefix("pub ").and_then(|rest| rest.split('(').next());
        let owner = path.and_then(|path| path.rsplit_once("::")).map(|(owner, _)| owner);
        owner.is_some_and(|owner| released.contains(&format!("pub enum {owner}")))
    };
    released.difference(today).chain(today.difference(released).filter(is_new_variant)).collect()
}

/// A type may move between private modules, so their names are left out.
fn lines(text: &str) -> BTreeSet<String> {
    let modules = regex::Regex::new(r"(::[a-z_0-9]+)+(?<name>::[A-Z])").unwrap();
    modules.replace_all(text, "$name").lines().map(str::to_owned).collect()
}

#[test]
#[ignore = "needs a rustdoc whose JSON the public-api crate can read"]
fn every_released_item_is_as_it_was() {
    for package in ["board-core", "ai", "records"] {
        let released = lines(&fs::read_to_string(released::path(&format!("api/{package}.txt"))).unwrap());
        assert!(released.len() > 100);
        assert_eq!(breaks(&released, &items_of(package)), [""; 0], "in {package}");
    }
}

#[test]
fn only_an_open_enum_may_grow() {
    let released = "pub enum c::Closed\n#[non_exhaustive] pub enum c::Open\npub fn c::gone()";
    let today = "pub enum c::Closed\n#[non_exhaustive] pub enum c::Open\npub c::Closed::New(c::Open)\n\
        pub c::Open::New\npub fn c::Closed::new()";
    assert_eq!(breaks(&lines(released), &lines(today)), ["pub fn c::gone()", "pub c::Closed::New(c::Open)"]);
}
