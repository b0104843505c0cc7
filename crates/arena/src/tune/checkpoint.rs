//! Where a run of `tune` has got to, so that the same command goes on after a kill.

use std::{
    fs,
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

pub struct Checkpoint {
    path: PathBuf,
    /// A hash of everything that shapes the run.
    run: u64,
}

impl Checkpoint {
    /// The checkpoint of the run that writes `out`.
    pub fn beside(out: &Path, run: u64) -> Checkpoint {
        Checkpoint { path: out.with_added_extension("checkpoint"), run }
    }

    /// Fills `state`, and returns the steps done. Without a checkpoint of this run there are none.
    pub fn load(&self, state: Vec<&mut [f32]>) -> Result<usize> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(0),
            bytes => bytes.with_context(|| self.path.display().to_string())?,
        };
        let expected: usize = state.iter().map(|numbers| size_of_val(*numbers)).sum();
        let Some((steps, mut rest)) =
            bytes.strip_prefix(&self.run.to_le_bytes()).and_then(<[u8]>::split_first_chunk)
        else {
            return Ok(0);
        };
        if rest.len() != expected {
            return Ok(0);
        }
        for numbers in state {
            rest.read_exact(bytemuck::cast_slice_mut(numbers))?;
        }
        Ok(u64::from_le_bytes(*steps) as usize)
    }

    pub fn save(&self, steps: usize, state: Vec<&mut [f32]>) -> Result<()> {
        let mut bytes = [self.run, steps as u64].map(u64::to_le_bytes).concat();
        state.iter().for_each(|numbers| bytes.extend(bytemuck::cast_slice::<f32, u8>(numbers)));
        replace(&self.path, &bytes)
    }

    pub fn remove(&self) -> Result<()> {
        fs::remove_file(&self.path).with_context(|| self.path.display().to_string())
    }
}

/// Writes a file whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_added_extension("part");
    let written = fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, path));
    written.with_context(|| path.display().to_string())
}
