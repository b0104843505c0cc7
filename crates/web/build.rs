//! Rebuilds the server when a file of the page is changed, added or removed, which `include_dir` cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
