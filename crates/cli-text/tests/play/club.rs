//! Clocks, Swap2, and two programs playing each other over loopback.

use crate::{
    HUMANS, Home,
    relay::{Relay, Weather},
};

#[test]
fn two_scripts_play_a_whole_game_and_both_store_it() {
    let (home, away) = (Home::new(), Home::new());
    let mut host = home.start("--game tictactoe --host --name Ana");
    let (invitation, spectators) = (host.after("Invitation: "), host.after("Spectators: "));
    assert!(invitation.starts_with("http://127.0.0.1:"));
    let mut spectator = away.start(&format!("--join {spectators}"));
    spectator.see("X: ");
    host.say("a1\nb1\nc1");
    let guest = away.run(&format!("--join {invitation}"), "hint\nanalyse\na2\nb2\n");
    assert_eq!(
        (guest.status, guest.out.matches("Hints and analysis are off").count()),
        (0, 2),
        "{}",
        guest.out
    );
    assert!(guest.out.contains("You play O.") && guest.out.contains("Ana wins after 5 moves."));
    host.see("You win after 5 moves!");
    assert!(spectator.see("Ana wins").0.wait().unwrap().success());
    assert_eq!((home.stored_games(), away.stored_games()), (1, 1));
    let late = Home::new().run(&format!("--join {invitation}"), "");
    assert!(late.status == 1 && late.err.contains("has been used"), "{}", late.err);
    host.kill();
}

#[test]
fn a_result_that_both_withdraw_stays_in_neither_history() {
    let (home, away) = (Home::new(), Home::new());
    let mut host = home.start("--game gomoku9 --host");
    let mut guest = away.start(&format!("--join {}", host.after("Invitation: ")));
    guest.see("You play O.");
    host.play("e5");
    guest.see("X plays e5").say("resign").see("You resigned").say("undo");
    host.see("withdraw the result").say("yes");
    guest.see("withdrawn").play("e6");
    assert_eq!((home.stored_games(), away.stored_games()), (1, 1));
    host.kill();
    guest.kill();
}

#[test]
fn a_killed_host_and_a_killed_guest_both_come_back() {
    let home = Home::new();
    let mut host = home.start("--game gomoku9 --clock 1h --host");
    let join = format!("--join {}", host.after("Invitation: "));
    let mut guest = home.start(&join);
    host.play("e5");
    guest.play("e6");
    host.kill();

    let mut host = home.start("--resume");
    guest.see("Connected again.");
    host.play("f5");
    guest.kill();
    host.see("Your opponent is disconnected");
    let mut guest = home.start(&join);
    guest.play("f6");
    guest.say("undo");
    host.see("Your opponent asks to take back 1 move: f6.");
    guest.say("withdraw");
    host.see("Your opponent withdrew the request to undo.");
    guest.say("undo");
    host.see("Your opponent asks").say("no");
    guest.see("Your opponent declined the request to undo.").say("draw");
    host.see("Your opponent offers a draw.")
        .say("yes")
        .see("Draw after 4 moves. The players agreed.")
        .say("rematch");
    guest.see("Your opponent offers a rematch").say("accept").see("You play X.");
    assert_eq!(home.stored_games(), 3, "each side's copy of the first game, and the host's of the second");
    host.kill();
    guest.kill();
}

#[test]
fn a_guest_outlasts_a_cut_after_the_game_and_leaves_when_the_host_does() {
    let (home, away) = (Home::new(), Home::new());
    let mut host = home.start("--game gomoku9 --host");
    let invitation = host.after("Invitation: ");
    let relay = Relay::to(invitation.split('/').nth(2).unwrap());
    let mut guest = away.start(&format!("--join {}", relay.link(&invitation)));
    guest.say("resign").see("You resigned");
    relay.set(Weather::Cut);
    host.see("Your opponent is disconnected");
    relay.set(Weather::Fine);
    guest.see("Connected again.").say("rematch");
    host.see("Your opponent offers a rematch").say("quit");
    assert!(guest.see("The table is closed.").0.wait().unwrap().success());
    assert!(host.0.wait().unwrap().success());
}

#[test]
fn a_guest_who_quits_resumes_as_the_help_advises() {
    let (home, away) = (Home::new(), Home::new());
    away.run(HUMANS, "b2\n");
    let mut host = home.start("--game gomoku9 --host");
    away.run(&format!("--join {}", host.after("Invitation: ")), "quit\n");
    host.play("e5");
    let resumed = away.run("--resume", "e6\nquit\n");
    assert!(resumed.out.contains("O plays e6"), "{}{}", resumed.out, resumed.err);

    // A host that is gone does not stand in the way of the guest's own game.
    host.kill();
    let own = away.run("--resume", "a1\n");
    assert!(own.out.contains("O plays a1") && own.err.contains("cannot join"), "{}{}", own.out, own.err);
}

#[test]
fn a_host_replaces_a_guest_who_has_not_moved() {
    let (home, away) = (Home::new(), Home::new());
    let mut host = home.start("--game gomoku9 --host");
    let first = host.after("Invitation: ");
    host.see("only on this machine");
    let mut stranger = away.start(&format!("--join {first}"));
    let second = host.see("Your opponent has joined").say("invite").after("Invitation: ");
    assert_eq!(stranger.see("The table is closed.").0.wait().unwrap().code(), Some(1));
    host.play("e5");
    assert!(away.run(&format!("--join {second}"), "e6\nquit\n").out.contains("O plays e6"));
    host.say("invite").see("only until the guest has moved");
    host.kill();
}

#[test]
fn swap2_is_played_and_resumed_between_its_choices() {
    let home = Home::new();
    let first =
        home.run(&format!("--opening swap2 --clock 5m+3s {HUMANS}"), "h8\nh9\na1\nc3\nadd\nc3\nc4\n").out;
    assert!(
        first.contains("standard")
            && first.contains("A side must be chosen first.")
            && first.contains("[X 5:00  O 5:00]"),
        "{first}"
    );
    let second = home.run("--resume", "add\no\nd4\n").out;
    assert!(
        second.contains("That choice is not open now.")
            && second.contains("First player takes O.")
            && second.contains("O plays d4"),
        "{second}"
    );

    let computer = home.run("--opening swap2 --x minimax:1 --o human --time 50ms --seed 1", "x\n").out;
    assert!(computer.contains("You take X.") && computer.matches("O plays").count() == 2, "{computer}");
}

#[test]
fn a_flag_falls_while_the_prompt_waits() {
    let home = Home::new();
    let mut game = home.start("--game gomoku --clock 20ms --no-save");
    assert!(game.see("The computer wins after 0 moves. You ran out of time.").0.wait().unwrap().success());
}

#[test]
fn a_script_that_ends_does_not_wait_for_a_guest_who_is_not_there() {
    let run = Home::new().run("--game gomoku --host", "h8\n");
    assert!(run.status == 0 && run.out.contains("Waiting for O"), "{}", run.out);
}
