//! What the latest release promised.

use std::fs;

use records::{Format, ReadOptions};

#[test]
fn its_games_open_whole() {
    let mut formats = Vec::new();
    for path in released::entries(&released::path("files")) {
        let format = Format::of_path(&path).unwrap();
        let record = records::read_file(&path, ReadOptions::default()).unwrap().remove(0).unwrap();
        if format == Format::Native {
            let mut stored = released::json_values(&path).remove(0);
            assert_eq!(stored["version"], 1);
            stored["version"] = 2.into();
            assert_eq!(serde_json::to_value(&record).unwrap(), stored, "{path:?}");
        } else {
            let original = records::read_file(&path.with_extension("json"), ReadOptions::default());
            let original = original.unwrap().remove(0).unwrap();
            assert_eq!((&record.game, record.foul), (&original.game, original.foul), "{path:?}");
        }
        formats.push(format);
    }
    assert!(
        [Format::Native, Format::Sgf, Format::Psq, Format::Moves].iter().all(|one| formats.contains(one))
    );
}

#[test]
fn the_games_of_version_2_open_whole() {
    for path in released::entries(&released::path("../fb77ddf/files")) {
        let bytes = fs::read(&path).unwrap();
        let tree =
            records::read_trees(&bytes, Format::Native, ReadOptions::default()).unwrap().remove(0).unwrap();
        let written = records::write_trees(&[tree], Format::Native, Default::default()).unwrap();
        let [stored, again] =
            [&bytes, &written.bytes].map(|bytes| serde_json::from_slice::<serde_json::Value>(bytes).unwrap());
        assert_eq!((&stored["version"], &again), (&2.into(), &stored), "{path:?}");
    }
}
