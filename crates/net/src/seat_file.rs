use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{Invitation, Token};

/// What a guest keeps of a seat, so that the same invitation brings it back after the program has
/// ended. Only its owner can read the file, and only one program at a time uses it.
pub struct SeatFile {
    file: File,
    kept: Kept,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Kept {
    token: Option<Token>,
    game: Option<PathBuf>,
}

impl SeatFile {
    /// Opens or makes the file for `invitation` in `folder`.
    ///
    /// # Errors
    /// It cannot be written, or a running program holds it.
    pub fn open(folder: &Path, invitation: &Invitation) -> io::Result<SeatFile> {
        fs::create_dir_all(folder)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        // Others may list the folder, so the name holds too little of the token to use.
        let name = format!("{:.12}.seat", invitation.token);
        let file = options.read(true).write(true).create(true).truncate(false).open(folder.join(name))?;
        file.try_lock()?;
        Ok(SeatFile { kept: serde_json::from_reader(&file).unwrap_or_default(), file })
    }

    /// `invitation` with the seat's own token, if it has been given one.
    pub fn renew(&self, invitation: &Invitation) -> Invitation {
        Invitation {
            token: self.kept.token.as_ref().unwrap_or(&invitation.token).clone(),
            ..invitation.clone()
        }
    }

    /// The guest's copy of the game.
    pub fn game(&self) -> Option<&Path> {
        self.kept.game.as_deref()
    }

    /// Stores the seat's token and the game's file, if either is new.
    ///
    /// # Errors
    /// The file cannot be written.
    pub fn keep(&mut self, token: &Token, game: Option<PathBuf>) -> io::Result<()> {
        let kept = Kept { token: Some(token.clone()), game };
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
