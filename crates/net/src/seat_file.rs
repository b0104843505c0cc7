use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use crate::{Invitation, Token};

/// What a guest keeps of a seat, so that the same invitation brings it back after the program has
/// ended. Only its owner can read the file, and only one program at a time uses it.
pub struct SeatFile {
    file: File,
    invitation: Invitation,
    kept: Kept,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Kept {
    token: Option<Token>,
    game: Option<PathBuf>,
    claim: Option<Token>,
    /// The invitation, while the game is unfinished.
    way_back: Option<String>,
}

/// Opens or makes a file that only its owner can read, and its folder.
pub(crate) fn open_private(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

/// Locks a file that exists. Fails with `WouldBlock` if a running program holds it.
pub(crate) fn try_to_lock(path: &Path) -> io::Result<File> {
    // On NFS an exclusive lock needs a file that is open for writing.
    let file = File::options().read(true).write(true).open(path)?;
    file.try_lock()?;
    Ok(file)
}

impl SeatFile {
    /// Opens or makes the file for `invitation` in `folder`.
    ///
    /// # Errors
    /// It cannot be written, or a running program holds it.
    pub fn open(folder: &Path, invitation: &Invitation) -> io::Result<SeatFile> {
        // Others may list the folder, so the name holds too little of the token to use.
        let file = open_private(&folder.join(format!("{:.12}.seat", invitation.token)))?;
        file.try_lock()?;
        let kept: Kept = serde_json::from_reader(&file).unwrap_or_default();
        let claim = kept.claim.clone().or_else(|| Some(Token::random()));
        let mut seat = SeatFile { kept: kept.clone(), invitation: invitation.clone(), file };
        seat.write(Kept { claim, ..kept })?;
        Ok(seat)
    }

    /// The invitations to unfinished games that no running program holds, each with the time when it was
    /// last played. The latest comes first.
    pub fn unfinished(folder: &Path) -> Vec<(SystemTime, Invitation)> {
        let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        let read = |path: PathBuf| {
            let file = try_to_lock(&path).ok()?;
            let kept: Kept = serde_json::from_reader(file).ok()?;
            let played = modified(&path).max(kept.game.as_deref().and_then(modified))?;
            Some((played, kept.way_back?.parse().ok()?))
        };
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut seats: Vec<_> = paths.filter_map(read).collect();
        seats.sort_by_key(|(played, _)| Reverse(*played));
        seats
    }

    /// The invitation with the seat's own token, if it has been given one.
    pub fn renewed(&self) -> Invitation {
        let token = self.kept.token.as_ref().unwrap_or(&self.invitation.token).clone();
        Invitation { token, ..self.invitation.clone() }
    }

    /// What this guest joins with, so that a second try is known for theirs.
    pub fn claim(&self) -> Option<Token> {
        self.kept.claim.clone()
    }

    /// The guest's copy of the game.
    pub fn game(&self) -> Option<&Path> {
        self.kept.game.as_deref()
    }

    /// Stores the seat's token, the game's file and whether the game goes on, if any of that is new.
    ///
    /// # Errors
    /// The file cannot be written.
    pub fn keep(&mut self, token: &Token, game: Option<PathBuf>, is_in_play: bool) -> io::Result<()> {
        let way_back = is_in_play.then(|| self.invitation.to_string());
        self.write(Kept { token: Some(token.clone()), game, way_back, claim: self.claim() })
    }

    /// Stores that the host no longer knows the seat.
    ///
    /// # Errors
    /// The file cannot be written.
    pub fn give_up(&mut self) -> io::Result<()> {
        self.write(Kept { way_back: None, ..self.kept.clone() })
    }

    fn write(&mut self, kept: Kept) -> io::Result<()> {
        if kept != self.kept {
            let text = serde_json::to_vec(&kept)?;
            self.file.rewind()?;
            self.file.write_all(&text)?;
            self.file.set_len(text.len() as u64)?;
            self.kept = kept;
        }
        Ok(())
    }
}
