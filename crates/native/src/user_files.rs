//! The files that a user names.

use std::{
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
};

use app::Files;
use records::{Overwrite, ReadError, disk};
use store::Claim;

/// This machine's file system.
#[derive(Clone, Copy, Debug)]
pub struct UserFiles;

impl Files for UserFiles {
    fn read(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        records::read_bytes(File::open(path)?)
    }

    fn whole_path(&self, path: &Path) -> Option<PathBuf> {
        fs::canonicalize(path).ok().or_else(|| {
            let absolute = path::absolute(path).ok()?;
            Some(fs::canonicalize(absolute.parent()?).ok()?.join(absolute.file_name()?))
        })
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn take_turn(&self, path: &Path) -> Option<Claim> {
        Some(Box::new(disk::take_turn(path).ok()?))
    }

    fn read_to_replace(&self, path: &Path) -> Result<Option<Vec<u8>>, ReadError> {
        let Ok(old) = path.metadata() else { return Ok(None) };
        if !old.is_file() {
            return Ok(Some(Vec::new()));
        }
        if old.permissions().readonly() {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        self.read(path).map(Some)
    }

    fn write(&self, path: &Path, old: Option<&[u8]>, bytes: &[u8]) -> io::Result<()> {
        match old {
            None => records::write_bytes(path, bytes, Overwrite::Never),
            Some([]) => records::write_bytes(path, bytes, Overwrite::Allowed),
            Some(old) => disk::replace(path, old, bytes),
        }
    }
}
