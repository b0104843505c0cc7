//! Copies of the release's data folders, for today's programs to take up.

use std::{fs, net::TcpListener, path::Path};

use serde_json::Value;
use tempfile::TempDir;

use crate::{entries, json_values, path};

/// A copy of a folder of samples. It is deleted when this is dropped.
pub struct Home(TempDir);

impl Home {
    /// Copies the samples' folder with this `name`.
    pub fn copy_of(name: &str) -> Home {
        let home = Home(tempfile::tempdir().expect("a temporary folder"));
        home.copy(&path(name), home.path());
        home
    }

    /// Copies a host's folder, and moves the host to a port that is free on this machine.
    pub fn of_host(name: &str) -> Home {
        let home = Home::copy_of(name);
        let free = TcpListener::bind("127.0.0.1:0").and_then(|listener| listener.local_addr());
        let free = free.expect("a free port");
        let hosts = home.path().join("hosts");
        let moved = hosts.join(free.port().to_string());
        fs::rename(&entries(&hosts)[0], &moved).expect("a host's folder");

        let file = moved.join("host.json");
        let mut host = json_values(&file).remove(0);
        host["address"] = free.to_string().into();
        fs::write(file, host.to_string()).expect("a host's file");
        home
    }

    /// Where the copy is.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The content of the host's files that have this extension.
    pub fn host_files(&self, extension: &str) -> Vec<Value> {
        let files = entries(&entries(&self.path().join("hosts"))[0]);
        let wanted = files.iter().filter(|file| file.extension().is_some_and(|own| own == extension));
        wanted.flat_map(|file| json_values(file)).collect()
    }

    fn copy(&self, from: &Path, to: &Path) {
        fs::create_dir_all(to).expect("a new folder");
        for sample in entries(from) {
            let copy = to.join(sample.file_name().expect("a name"));
            if sample.is_dir() {
                self.copy(&sample, &copy);
            } else if sample.extension().is_some_and(|extension| extension == "seat" || extension == "seats")
            {
                let text = fs::read_to_string(&sample).expect("a sample");
                fs::write(copy, text.replace("{home}", &self.escaped_path())).expect("a copy");
            } else {
                fs::copy(&sample, copy).expect("a copy");
            }
        }
    }

    /// As it stands within a string of JSON.
    fn escaped_path(&self) -> String {
        Value::from(self.path().to_string_lossy()).to_string().trim_matches('"').to_owned()
    }
}

impl AsRef<Path> for Home {
    fn as_ref(&self) -> &Path {
        self.path()
    }
}
