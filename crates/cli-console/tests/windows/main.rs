//! The mouse and the keyboard as Windows delivers them.

#![cfg(windows)]

mod console;

use std::{
    fs::{self, File},
    process::{self, Command},
};

use board_core::MoveList;
use records::History;
use tempfile::tempdir;
use tokio::net::windows::named_pipe::ServerOptions;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{VK_MENU, VK_RETURN};

use crate::console::{Session, in_own_console};

#[test]
fn a_whole_game_by_mouse() {
    in_own_console(|| {
        let home = tempdir().unwrap();
        let session = Session::start(home.path(), "--game gomoku9 --o human --lang en");
        session.see("Moves:");
        for x in [5, 9, 13, 17] {
            session.click(x, 2).click(x, 18);
        }
        session.click(21, 2).see("wins");
        let stored = History::at(home.path().join("games")).list().unwrap().next().unwrap();
        let moves = MoveList::from(stored.record.unwrap().game.moves());
        assert_eq!(moves.to_string(), "a1a9b1b9c1c9d1d9e1");
    });
}

#[test]
fn every_way_of_typing_a_character_puts_it_in_a_file_name_once() {
    in_own_console(|| {
        let home = tempdir().unwrap();
        let session = Session::start(home.path(), "--game gomoku9 --moves e5f5 --lang en");
        session.see("Moves:").type_text("s");
        for alt_code in "é~棋😀".encode_utf16() {
            session.key(true, VK_MENU, 0).key(false, VK_MENU, alt_code);
        }
        // An input method swallows the presses of its pinyin, but not the releases.
        for letter in "pu".encode_utf16() {
            session.key(false, 0, letter);
        }
        session.type_text("谱 𠮷.txt").press(VK_RETURN).see("Saved");
        assert_eq!(fs::read_to_string(home.path().join("é~棋😀谱 𠮷.txt")).unwrap().trim(), "e5f5");
    });
}

#[test]
fn pasted_lines_open_as_one_text_and_none_is_a_row_of_commands() {
    in_own_console(|| {
        let home = tempdir().unwrap();
        let session = Session::start(home.path(), "--lang en");
        session.see("Start");
        // As commands, the first line would quit.
        for line in ["quiet game", "(;GM[4]SZ[3]", ";B[bb];W[aa])"] {
            session.type_text(line).press(VK_RETURN);
        }
        session.see("2.a3").type_text("sa.txt").press(VK_RETURN).see("Saved");
        assert_eq!(fs::read_to_string(home.path().join("a.txt")).unwrap().trim(), "b2a3");
    });
}

/// Without ConPTY, Git Bash gives a program pipes with names like these in place of a console.
#[tokio::test]
async fn git_bash_without_a_console_is_sent_to_cli_text() {
    for (lang, cause) in [("en", "cannot pass keys"), ("zh", "无法把按键")] {
        let names =
            ["from", "to"].map(|way| format!(r"\\.\pipe\msys-{}{lang}-pty0-{way}-master", process::id()));
        let _terminal = names.each_ref().map(|name| ServerOptions::new().create(name).unwrap());
        let [input, output] = names.map(|name| File::options().read(true).write(true).open(name).unwrap());
        let home = tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_cli-console"));
        command.args(["--lang", lang]).env("INAROW_HOME", home.path());
        let result = command.stdin(input).stdout(output).output().unwrap();
        let message = String::from_utf8(result.stderr).unwrap();
        assert_eq!(result.status.code(), Some(1));
        assert!(message.contains(cause) && message.contains("cli-text"), "{message}");
    }
}
