//! The engine's module by itself, in Chromium.

use app::{Found, Job};
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::{
    browser::Browser,
    server::{Server, packaged},
};

pub struct Thinker {
    browser: Browser,
    _server: (Server, TempDir),
}

impl Thinker {
    /// `build` is `simd` or `plain`.
    pub fn load(build: &str) -> Thinker {
        let home = tempdir().unwrap();
        let server = Server::of_folder(home.path(), packaged("package/built"));
        let mut browser = Browser::open(&format!("http://{}/page.css", server.address));
        browser.until("location.pathname.endsWith('page.css')");
        let loaded = browser.eval(&format!(
            "import('./thinker.js').then(async (script) => {{
                const {{ body }} = await fetch('thinker-{build}.bin');
                const module = await new Response(body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
                await script.default({{ module_or_path: module }});
                return Boolean(window.think = script.think);
            }})"
        ));
        assert_eq!(loaded, true);
        Thinker { browser, _server: (server, home) }
    }

    pub fn run(&mut self, job: &Job) -> Found {
        let found = self.browser.eval(&format!("think({})", json!(serde_json::to_string(job).unwrap())));
        serde_json::from_str(found.as_str().unwrap()).unwrap()
    }
}
