//! What the latest release promised.

#[test]
fn its_command_lines_work() {
    released::assert_calls_work(env!("CARGO_BIN_EXE_pbrain-inarow"));
}
