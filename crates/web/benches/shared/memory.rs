//! How much memory a server has needed.

use crate::server::Server;

impl Server {
    pub fn peak_memory(&self) -> String {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak.map_or("known only on Linux", str::trim).to_owned()
    }
}
