//! What the latest release promised.

use crate::Home;

#[test]
fn its_command_lines_work() {
    released::assert_calls_work(env!("CARGO_BIN_EXE_cli-text"));
}

#[test]
fn its_host_and_its_guest_come_back_to_their_game() {
    let stored = released::Home::of_host("terminal-host");
    let address = stored.host_files("json")[0]["address"].take();
    let ticket = stored.host_files("seats").remove(0);
    let link = |token: &serde_json::Value| {
        format!("http://{}/#{}", address.as_str().unwrap(), token.as_str().unwrap())
    };
    let home = Home(Box::new(stored));
    let away = Home(Box::new(released::Home::copy_of("terminal-guest")));

    let mut host = home.start("--resume");
    assert_eq!(host.after("Spectators: "), link(&ticket["spectators"]));
    host.see("X: Guest").see("O: Host").see("You play O.");
    let mut guest = away.start(&format!("--join {}", link(&ticket["guest"]["invitation"])));
    guest.see("You play X.").play("j8");
    host.see("X plays j8").say("resign");
    guest.see("X wins after 5 moves.");
    assert_eq!((home.stored_games(), away.stored_games()), (1, 1), "each goes on in its own file");
    host.kill();
    guest.kill();
}
