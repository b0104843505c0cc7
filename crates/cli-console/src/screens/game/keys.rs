//! The keys of a game in play. The table says which commands are open, and this gives them their keys.

use app::{Command, Sitting, Snapshot, Status};
use board_core::{Point, Swap2Choice};
use crossterm::event::KeyCode::{self, Char};
use words::{MessageKey, key};

type Key = (KeyCode, MessageKey);

const REVIEW: Key = (Char('w'), key!("key-review-game"));
const REPLAY: Key = (Char('v'), key!("key-replay"));
const SAVE: Key = (Char('s'), key!("key-save"));
const LINKS: Key = (Char('i'), key!("key-links"));
const PLACE: Key = (KeyCode::Enter, key!("key-place"));
const LEAVE: Key = (KeyCode::Esc, key!("key-back"));
pub const RETRY: Key = (Char('t'), key!("key-losing-move"));
pub const CHANGE_LEVEL: Key = (Char('+'), key!("key-change-level"));
pub const RULES: Key = (Char('b'), key!("key-rules"));
pub const COACH: Key = (Char('c'), key!("key-coach"));
pub const SHOW_LINE: Key = (Char('f'), key!("key-show-line"));
pub const TAKE_BACK: Key = (Char('u'), key!("key-take-back"));
const ALWAYS: [Key; 2] = [(Char('?'), key!("key-help")), (Char('q'), key!("key-quit"))];

/// These keys work even while their commands are closed, so that the table can say why.
const USUAL: [Command; 6] =
    [Command::Undo, Command::Redo, Command::Hint, Command::Draw, Command::Resign, Command::Rematch];

/// What is shown below the board.
pub struct Bar {
    pub keys: Vec<Key>,
    pub resting: Vec<KeyCode>,
}

fn key_of(command: Command, snapshot: &Snapshot) -> Key {
    match command {
        Command::Play { .. } => PLACE,
        Command::Choose { choice: Swap2Choice::TakeX } => (Char('x'), key!("key-take-x")),
        Command::Choose { choice: Swap2Choice::TakeO } => (Char('o'), key!("key-take-o")),
        Command::Choose { choice: Swap2Choice::AddTwo } => (Char('2'), key!("key-add-two")),
        // The one number that is offered beside the sides. The others have a chooser of their own.
        Command::Declare { .. } => (Char('0'), key!("key-offer-ten")),
        Command::Accept { .. } => (Char('y'), key!("key-accept")),
        Command::Decline => (Char('n'), key!("key-decline")),
        Command::Withdraw => (Char('c'), key!("key-withdraw")),
        Command::Invite => (Char('e'), key!("key-invite")),
        Command::Retry => (KeyCode::Enter, key!("key-retry")),
        Command::Undo => (Char('u'), key!("key-undo")),
        Command::Redo => (Char('r'), key!("key-redo")),
        Command::Hint => (Char('t'), key!("key-hint")),
        Command::Draw => (Char('d'), key!("key-draw")),
        Command::Resign => (Char('g'), key!("key-resign")),
        Command::Rematch if snapshot.needs_consent => (Char('n'), key!("key-rematch")),
        Command::Rematch if snapshot.status == Status::Over => (Char('n'), key!("key-again")),
        Command::Rematch => (Char('n'), key!("key-new")),
    }
}

pub fn bar(sitting: &Sitting, suggests_level: bool) -> Bar {
    let (snapshot, is_shared) = (sitting.snapshot(), sitting.is_shared());
    let available = snapshot.available();
    let key = |command: &Command| key_of(*command, snapshot);
    let offered = |commands: &[Command]| -> Vec<Key> {
        let is_offered =
            |command: &&Command| available.open.contains(command) || available.resting.contains(command);
        commands.iter().filter(is_offered).map(key).collect()
    };
    let answers: Vec<Key> = available.open.iter().filter(|command| command.is_answer()).map(key).collect();
    let is_player = snapshot.is_yours.contains(&true);

    let mut keys = offered(&[Command::Withdraw]);
    if !answers.is_empty() {
        keys.extend(answers);
    } else if is_shared && !is_player {
        keys.extend([REPLAY, SAVE, LINKS]);
    } else if snapshot.status == Status::Over {
        keys.extend(offered(&[Command::Rematch]));
        keys.extend(suggests_level.then_some(CHANGE_LEVEL));
        keys.push(REVIEW);
        keys.extend(sitting.can_retry().then_some(RETRY));
        keys.extend((!is_shared).then_some(LEAVE));
        keys.extend(offered(&[Command::Undo]));
        keys.extend([REPLAY, SAVE]);
    } else {
        keys.extend(offered(&[Command::Retry]));
        keys.extend(offered(&[Command::Undo, Command::Redo, Command::Hint, Command::Draw, Command::Resign]));
        // In the middle of a game against someone elsewhere, the links are of more use than a rematch.
        keys.extend(if snapshot.needs_consent { vec![LINKS] } else { offered(&[Command::Rematch]) });
        keys.extend((is_player && snapshot.status != Status::Stalled).then_some(PLACE));
        keys.push(SAVE);
    }
    keys.extend(ALWAYS);

    let mut resting: Vec<KeyCode> = available.resting.iter().map(|command| key(command).0).collect();
    resting.extend((keys.contains(&PLACE) && !available.can_place).then_some(PLACE.0));
    Bar { keys, resting }
}

/// An open command comes first, so that an answer takes its key from the usual command.
pub fn command(key: KeyCode, snapshot: &Snapshot, cursor: Point) -> Option<Command> {
    let mut commands = snapshot.available().open;
    if snapshot.status == Status::Over {
        commands.extend([Command::Undo, Command::Rematch]);
    } else {
        commands.extend(USUAL);
        commands.push(Command::Play { point: cursor });
    }
    commands.into_iter().find(|&command| key_of(command, snapshot).0 == key)
}
