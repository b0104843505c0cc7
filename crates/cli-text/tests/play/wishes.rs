//! What the options mean for a game that is new, resumed or loaded.

use std::fs;

use crate::{HUMANS, Home};

const SWAPPED_PLAYERS: &str = "X: computer (random)\nO: human\n";

/// The person opened, `random` took X, and the person is to move. It is stored, and saved as `game.json`.
fn home_after_a_swap() -> Home {
    let home = Home::new();
    home.run(&format!("--opening swap2 {HUMANS}"), "h8\nh9\ni8\nx\n");
    let stored = released::entries(&home.path().join("games")).remove(0);
    let game = fs::read_to_string(&stored).unwrap().replacen("human", "random", 1);
    fs::write(home.path().join("game.json"), &game).unwrap();
    fs::write(stored, game).unwrap();
    home
}

#[test]
fn after_a_swap_the_options_name_the_seats_that_they_named_at_the_start() {
    for args in ["--resume", "--load game.json"] {
        for players in ["", "--o random", "--x human", "--x human --o random"] {
            let out = home_after_a_swap().run(&format!("{args} {players}"), "").out;
            assert!(out.contains(SWAPPED_PLAYERS) && !out.contains("plays"), "{args} {players}: {out}");
        }
    }
    let out = home_after_a_swap().run("--resume --o win-block", "").out;
    assert!(out.contains("X: computer (win-block)\nO: human\n"), "{out}");
}

#[test]
fn a_game_loaded_during_another_keeps_the_players_in_their_seats() {
    let out = home_after_a_swap().run("--game gomoku --o random", "load game.json\n").out;
    assert!(out.contains(SWAPPED_PLAYERS), "{out}");

    let home = home_after_a_swap();
    fs::write(home.path().join("plain.txt"), "a1b2").unwrap();
    let out = home.run("--resume", "load game.json\nload plain.txt\n").out;
    assert_eq!(out.matches(SWAPPED_PLAYERS).count(), 2, "{out}");
    assert!(out.contains("X: human\nO: computer (random)\n"), "{out}");
}

#[test]
fn the_option_that_an_outside_engine_needs_is_its_seats() {
    let home = home_after_a_swap();
    let stored = released::entries(&home.path().join("games")).remove(0);
    fs::write(&stored, fs::read_to_string(&stored).unwrap().replace("random", "pbrain:rival")).unwrap();
    let advice = home.run("--resume", "").err;
    assert!(advice.contains("X is played by pbrain:rival") && advice.contains("give --o pbrain"), "{advice}");
}

#[test]
fn a_guest_invited_after_a_swap_takes_the_second_seat() {
    let home = home_after_a_swap();
    let mut host = home.start("--load game.json --no-save --host");
    let mut guest = home.start(&format!("--no-save --join {}", host.after("Invitation: ")));
    host.see("X: Your opponent").see("You play O.").play("a1");
    guest.see("You play X.").play("a2");
    host.kill();
    guest.kill();
}

#[test]
fn a_loaded_game_keeps_its_opening_and_its_time_control_unless_options_replace_them() {
    let home = Home::new();
    home.run(&format!("--no-save --opening swap2 --clock 5m+3s {HUMANS}"), "h8\nh9\nsave two.json\n");
    for (args, input, prompt) in [
        ("--load two.json", "", "[X 5:00  O 5:00] Swap2: human places X, stone 3 of 3:"),
        ("--o human", "load two.json\n", "[X 5:00  O 5:00] Swap2: human places X, stone 3 of 3:"),
        ("--load two.json --clock 1h", "", "[X 60:00  O 60:00] Swap2: human places X"),
        ("--load two.json --clock none", "", "\nSwap2: human places X"),
        ("--load two.json --opening free", "", "[X 5:00  O 5:00] X to move:"),
        ("--load two.json --moves a1", "", "[X 5:00  O 5:00] Type x or o"),
    ] {
        let out = home.run(args, input).out;
        assert!(out.contains(prompt), "{args}: {out}");
    }
    let passed = home.run("--load two.json --moves a1a2", "");
    assert!(passed.status == 2 && passed.err.contains("add --opening free"), "{}", passed.err);
}

#[test]
fn a_loaded_loss_on_time_can_be_taken_back() {
    let out =
        Home(Box::new(released::Home::copy_of("files"))).run("--load time.json --clock 1h", "undo\n").out;
    assert!(out.contains("O ran out of time") && out.contains("The result is withdrawn"), "{out}");
}

#[test]
fn swap2_means_standard_wherever_no_game_is_named() {
    let home = Home::new();
    fs::write(home.path().join("one.txt"), "h8").unwrap();
    for (args, input, rules) in [
        ("--opening swap2", "", "15x15, 5 in a row, standard"),
        ("--opening swap2 --moves h8", "", "15x15, 5 in a row, standard"),
        ("--opening swap2 --load one.txt", "", "15x15, 5 in a row, standard"),
        ("", "9\n2\n1\n", "15x15, 5 in a row, standard\nX: human"),
        ("", "2\n2\n9\n2\n1\n", "9x9, 5 in a row, freestyle\nX: human"),
        ("--opening swap2 --game gomoku --moves h8", "", "15x15, 5 in a row, freestyle"),
        ("--moves h8", "", "15x15, 5 in a row, freestyle"),
    ] {
        let out = home.run(args, input).out;
        assert!(out.contains(rules), "{args} {input:?}: {out}");
    }
}
