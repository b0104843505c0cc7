//! The checks, on their seeds and without the fuzzer.

use fuzz::TARGETS;

#[test]
fn every_seed_is_read_and_passes_its_check() {
    for target in TARGETS {
        let seeds = (target.seeds)();
        assert!(seeds.len() >= 2, "{} lacks seeds", target.name);
        for seed in seeds {
            assert!((target.check)(&seed), "{} refuses {:.200}", target.name, String::from_utf8_lossy(&seed));
        }
    }
}

#[test]
fn a_check_tells_when_its_input_is_refused() {
    for target in TARGETS {
        assert!(!(target.check)(b"\0\0\0\x01 is nothing"), "{} reads it", target.name);
    }
}

#[test]
fn the_fuzzer_gets_seeds_and_the_words_of_the_reader() {
    for target in TARGETS {
        let folder = tempfile::tempdir().unwrap();
        target.prepare(folder.path()).unwrap();
        assert_eq!(std::fs::read_dir(folder.path().join("corpus")).unwrap().count(), (target.seeds)().len());
        assert!((target.check)(&std::fs::read(folder.path().join("corpus/seed-0")).unwrap()));
        assert!(std::fs::read_to_string(folder.path().join("words")).unwrap().starts_with("\"\\x"));
    }
}
