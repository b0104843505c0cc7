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
    guest.see("You win after 5 moves! Host resigned.");
    assert_eq!((home.stored_games(), away.stored_games()), (1, 1), "each goes on in its own file");
    host.kill();
    guest.kill();
}

#[test]
fn the_host_and_the_guest_of_fb77ddf_come_back_to_their_opening() {
    let stored = released::Home::of_host("../fb77ddf/hosts-terminal");
    let address = stored.host_files("json")[0]["address"].take();
    let invitation = stored.host_files("seats")[0]["guest"]["invitation"].take();
    let home = Home(Box::new(stored));
    let away = Home(Box::new(released::Home::copy_of("../fb77ddf/hosts-guest")));

    let mut host = home.start("--resume");
    host.see("X: Guest").see("O: Host");
    let link = format!("http://{}/#{}", address.as_str().unwrap(), invitation.as_str().unwrap());
    let mut guest = away.start(&format!("--join {link}"));
    guest.see("X: Guest");
    host.play("h10");
    guest.see("O plays h10").say("g7").see("You offer g7");
    assert_eq!((home.stored_games(), away.stored_games()), (1, 1), "each goes on in its own file");
    host.kill();
    guest.kill();
}

#[test]
fn the_settings_and_the_progress_of_fb77ddf_are_taken_up_whole() {
    let home = Home(Box::new(released::Home::copy_of("../fb77ddf/settings")));
    let settings = || released::json_values(&home.path().join("settings.json"));
    let stored = settings();
    // The coach is switched twice, so that the file is written anew.
    let run = home.run("", "13\n13\n12\n");
    assert_eq!((run.err.as_str(), settings()), ("", stored));
    for text in ["游戏：连珠", "难度：休闲", "棋钟：3m+2s", "开局：Swap2", "教练：开", "第 4 课"]
    {
        assert!(run.out.contains(text), "no {text:?} in:\n{}", run.out);
    }
}
