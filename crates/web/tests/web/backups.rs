//! Backups into and out of a data folder.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::server::Server;

fn restore(server: &Server, bearer: &str, backup: &Value) -> Value {
    server.call("restore", bearer, &json!({"file": backup.to_string()}).to_string()).1
}

fn released_studies() -> Vec<Value> {
    let study = |path: &std::path::PathBuf| json!({"name": path.file_stem().unwrap().to_str(), "text": fs::read_to_string(path).unwrap()});
    released::entries(&released::path("../fb77ddf/studies/studies")).iter().map(study).collect()
}

#[test]
fn the_released_studies_move_to_another_folder_and_are_known_in_their_own() {
    let (homes, studies) = ([(); 2].map(|()| tempdir().unwrap()), released_studies());
    fs::create_dir(homes[0].path().join("studies")).unwrap();
    for study in &studies {
        let file = homes[0].path().join(format!("studies/{}.study", study["name"].as_str().unwrap()));
        fs::write(file, study["text"].as_str().unwrap()).unwrap();
    }
    let [old, new] = homes.each_ref().map(|home| Server::start(home.path(), &[]));
    let backup = old.call("backup", &old.owner, "").1["backup"].take();

    let notes = restore(&new, &new.owner, &backup)["notes"].to_string();
    assert!(
        notes.contains(&format!("Studies: {}.", studies.len())) && !notes.contains("left out"),
        "{notes}"
    );
    let moved = new.call("backup", &new.owner, "").1["backup"].take();
    assert!(restore(&old, &old.owner, &moved)["notes"].to_string().contains("here already"));
    for study in &studies {
        let wish = json!({"study": study["name"]}).to_string();
        let [before, after] = [&old, &new].map(|server| {
            server.call("study/open", &server.owner, &wish);
            server.call("study/write?name=a.sgf", &server.owner, &wish).1["text"].take()
        });
        assert!(before.is_string());
        assert_eq!(before, after);
    }
}

#[test]
fn a_visitor_neither_reads_nor_changes_the_owners_work() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("puzzles.txt"), "1 solved\n").unwrap();
    let server = Server::start(home.path(), &[]);
    assert_eq!(server.call("backup", "", "").1["backup"]["puzzles"], "");
    let restored = restore(&server, "", &json!({"inarow_backup": 1, "puzzles": "2 solved\n"}));
    assert_eq!(restored["to_keep"]["puzzles"], "2 solved\n");
    assert_eq!(server.call("backup", &server.owner, "").1["backup"]["puzzles"], "1 solved\n");
}

#[test]
fn a_study_whose_name_is_a_path_is_stored_on_the_shelf() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("home");
    let server = Server::start(&home, &[]);
    let study = json!({"name": "../../outside", "text": released_studies()[0]["text"]});
    restore(&server, &server.owner, &json!({"inarow_backup": 1, "studies": [study]}));
    assert_eq!(released::entries(folder.path()), [home]);
    assert_eq!(server.call("studies", &server.owner, "").1["studies"].as_array().unwrap().len(), 1);
}
