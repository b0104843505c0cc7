//! The offline page's searches, as WebAssembly. This crate is internal to inarow, and may change in any release.
//!
//! It is a module apart from `offline`, so that a game can start before the engine has arrived, and so that only the
//! engine is built twice: with SIMD and without. It keeps nothing, so the page stops a search by ending its worker.

use ai::Stop;
use app::Job;
use wasm_bindgen::prelude::*;

/// Does a [`Job`], and returns what it has [found](app::Found). Both are JSON.
#[wasm_bindgen]
pub fn think(job: &str) -> Result<String, JsError> {
    let job: Job = serde_json::from_str(job)?;
    let found = job.run(1, &Stop::new(), &|_| {});
    Ok(serde_json::to_string(&found)?)
}
