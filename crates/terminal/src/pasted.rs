//! Telling a pasted game from a pasted file name.

use app::is_link;
use records::{Diagram, Format, NodeId, ReadOptions};
use words::typed_path;

/// Whether `text`, which was pasted where a file's name may stand, holds the games itself.
pub fn is_game_text(text: &str) -> bool {
    let (text, path) = (text.trim(), typed_path(text));
    if text.contains(['\r', '\n']) {
        return true;
    }
    !path.exists() && (is_link(text) || Format::of_path(&path).is_none() && looks_like_a_game(text))
}

/// One point alone is more likely the start of a name.
fn looks_like_a_game(line: &str) -> bool {
    if Format::of_content(line.as_bytes()) != Format::Moves {
        return true;
    }
    let trees = records::read_trees(line.as_bytes(), Format::Moves, ReadOptions::default());
    let mut readable = trees.iter().flatten().flatten();
    readable.any(|tree| tree.node_count() + Diagram::at(tree, NodeId::ROOT).stones().len() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_told_from_a_game() {
        for path in [
            "game.sgf",
            "h8i9.txt",
            "g1",
            "club/round 2",
            "\"C:\\My Games\\a.lib\"\r\n",
            "../a#1.sgf",
            "v1.2/a",
        ] {
            assert!(!is_game_text(path), "{path}");
        }
        for game in
            ["h8i9", "h8\ni9", "(;B[hh])", "https://www.playok.com/p/?g=gm1.txt", "playok.com/p/?g=gm+h8"]
        {
            assert!(is_game_text(game), "{game}");
        }
    }
}
