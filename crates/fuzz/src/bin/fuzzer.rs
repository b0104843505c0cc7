//! libFuzzer, for the target that `FUZZ_TARGET` names. It first prepares the current folder for that target.
//! Without a name, it lists the targets.

#![no_main]

use std::{env, path::Path, process, sync::LazyLock};

use fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let names = TARGETS.map(|target| target.name).join(" ");
    let Ok(name) = env::var("FUZZ_TARGET") else {
        println!("{names}");
        process::exit(0);
    };
    Target::named(&name).unwrap_or_else(|| {
        eprintln!("there is no target {name:?}; use one of: {names}");
        process::exit(2);
    })
});

libfuzzer_sys::fuzz_target!(
    init: TARGET.prepare(Path::new(".")).expect("a folder that can be written to"),
    |input: &[u8]| {
        (TARGET.check)(input);
    }
);
