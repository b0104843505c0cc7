//! The user's files, and what another editor does to them.

use rand::seq::SliceRandom;
use records::{Format, WriteOptions};

use super::*;

const GAME_START: &str = "(;GM[";
/// No reader takes these, and no save may touch them.
const UNREADABLE: [&str; 2] = ["(;GM[1]SZ[19]KM[6.5]ID[go];B[pd];W[dd])", "(;GM[4]ID[broken];B[hh]?;W[ii])"];

pub struct Collection {
    pub name: String,
    pub is_renamed: bool,
}

/// The text of each game.
pub fn games_in(text: &str) -> Vec<String> {
    text.split(GAME_START).skip(1).map(|rest| format!("{GAME_START}{}", rest.trim_end())).collect()
}

pub fn name_of(game: &str) -> &str {
    game.split_once("ID[").unwrap().1.split_once(']').unwrap().0
}

/// The same for every spelling of a game.
pub fn version_of(game: &str) -> String {
    let trees = records::read_trees(game.as_bytes(), Format::Sgf, ReadOptions::default()).unwrap();
    let written = records::write_trees(trees.iter().flatten(), Format::Sgf, WriteOptions::default());
    written.map_or(game.to_owned(), |written| String::from_utf8(written.bytes).unwrap())
}

pub fn is_readable(game: &str) -> bool {
    !UNREADABLE.contains(&game)
}

impl World<'_> {
    /// The games without names begin alike, and so may be taken for each other.
    pub(super) fn make_files(&mut self) {
        for (name, opening) in [("a.sgf", ";B[hh];W[ih];B[jf]"), ("b.sgf", ";B[gg];W[gh];B[hf]")] {
            let mut games = Vec::from(UNREADABLE.map(str::to_owned));
            for ending in ["", ";W[ff]"] {
                games.push(format!("(;GM[4]ID[{}]{opening}{ending})", self.next_number()));
            }
            games.push(self.named_game());
            self.desk.write(name, games.join("\r\n"));
            self.collections.push(Collection { name: name.to_owned(), is_renamed: false });
        }
    }

    fn named_game(&mut self) -> String {
        let number = self.next_number();
        format!("(;GM[4]RU[renju]ID[{number}]PB[Player {number}];B[ee];W[ef];B[fe])")
    }

    pub(super) fn games_of(&self, collection: usize) -> Vec<String> {
        games_in(&self.desk.read(&self.collections[collection].name))
    }

    pub(super) fn change_a_file(&mut self) {
        let collection = self.rng.random_range(0..self.collections.len());
        let mut games = self.games_of(collection);
        let (place, number) = (self.rng.random_range(0..games.len()), self.next_number());
        let kind = self.rng.random_range(0..8);
        println!("outside: change {kind} to game {place} of file {collection}");
        match kind {
            0..=1 => games.shuffle(&mut self.rng),
            2 => games.insert(place, self.named_game()),
            3 if is_readable(&games[place]) => drop(games.remove(place)),
            4..=6 if is_readable(&games[place]) => {
                // The first bracket that closes ends the main line.
                let edited = games[place].replacen(')', &format!(";C[outside{number}])"), 1);
                self.edited_from.insert(version_of(&edited), version_of(&games[place]));
                games[place] = edited;
            }
            _ => {
                let renamed = Collection { name: format!("{number}.sgf"), is_renamed: true };
                self.desk.rename(&self.collections[collection].name, &renamed.name);
                self.collections[collection] = renamed;
            }
        }
        self.desk.write(&self.collections[collection].name, games.join("\r\n"));
    }
}
