//! What a scenario needs of a front-end.

use std::path::Path;

/// A real program, in English, with a person at it. Dropping it kills the program.
///
/// Whatever waits fails the test if it waits in vain. A scenario sees the answer to one act before it does the next.
pub trait FrontEnd: Sized {
    /// Starts the program with `home` as its data folder.
    fn launch(home: &Path, start: Start) -> Self;

    /// Types, presses or clicks what does that.
    fn act(&mut self, act: Act) -> &mut Self;

    /// Waits until `text` shows.
    fn see(&mut self, text: &str) -> &mut Self;

    /// Waits until the person is at a table whose game has so many moves.
    fn see_moves(&mut self, count: usize) -> &mut Self;

    /// The link that a host gives to the guest.
    fn invitation(&mut self) -> String;

    /// Follows [`Act::PlayOn`] beside a shared table. Checks this front-end's own way of keeping that table, and goes
    /// back to it.
    fn keep_shared_table(&mut self) -> &mut Self;
}

/// How a program is started.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// At the menu, the start screen or the home page.
    Menu,
    /// The same with `--no-save`.
    WithoutSaving,
    /// With this rule for the files that are opened later.
    WithRule(&'a str),
    /// As X at a table of tic-tac-toe that waits for a guest on loopback.
    Host,
    /// As the guest with this invitation.
    Guest(&'a str),
}

impl Start<'_> {
    /// The options that both terminals take for it.
    pub fn terminal_options(self) -> String {
        match self {
            Start::Menu => String::new(),
            Start::WithoutSaving => "--no-save".to_owned(),
            Start::WithRule(rule) => format!("--rule {rule}"),
            Start::Host => "--game tictactoe --host 127.0.0.1:0".to_owned(),
            Start::Guest(invitation) => format!("--join {invitation}"),
        }
    }
}

/// What a person does.
#[derive(Clone, Copy, Debug)]
pub enum Act<'a> {
    /// Plays this point, at a table, in a puzzle or in a study.
    Play(&'a str),
    /// From the menu, begins the game that it offers against the computer.
    PlayComputer,
    /// Switches the coach on.
    Coach,
    /// Takes back the move that the coach has warned of.
    TakeBack,
    /// Resigns, and confirms that.
    Resign,
    /// After a loss, goes back to the losing move.
    Retry,
    /// After a game, begins a new one with the same players.
    PlayAgain,
    /// Takes up the suggestion of another level, which has this label.
    ChangeLevel(&'a str),
    /// From the menu, opens the puzzle that fits.
    Puzzles,
    /// Puts a puzzle's refutation away.
    TryAgain,
    /// Asks for a puzzle's next hint.
    Hint,
    /// Studies the only game of this file in the data folder, at its last move.
    Open(&'a str),
    /// The same for the first game of a collection.
    OpenFirstOf(&'a str),
    /// Steps back one move in a study.
    Back,
    /// Goes to the end of the study's line.
    Last,
    /// Asks about the study's position.
    Ask(Advice),
    /// Plays on from the study as X, who is to move, against a computer that overlooks nothing.
    PlayOn,
    /// Leaves the study for the shared table.
    BackToTable,
}

/// What the computer can say of a study's position.
#[derive(Clone, Copy, Debug)]
pub enum Advice {
    /// The best moves.
    Analysis,
    /// The mistakes that have led there.
    Review,
    /// The solver's result.
    Proof,
    /// The moves that lose by force.
    Defences,
    /// What the games of the study's file played there.
    Explorer,
}
