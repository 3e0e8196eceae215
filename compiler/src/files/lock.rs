//! Makes two halfgrid processes take turns at writing one project.

use std::path::{Path, PathBuf};
use std::{fs, io};

use same_file::Handle;

/// A hidden file that is there only while someone writes. The system unlocks it if its holder is killed.
pub struct LockFile {
    path: PathBuf,
    _locked: Handle,
}

impl LockFile {
    pub fn take(folder: &Path) -> io::Result<Self> {
        let path = folder.join(".halfgrid-lock");
        if path.is_symlink() {
            return Err(io::Error::other(".halfgrid-lock is a link: delete it"));
        }
        loop {
            let file = fs::File::options().create(true).truncate(false).write(true).open(&path)?;
            super::staged::where_supported(file.lock())?;
            let locked = Handle::from_file(file)?;
            // The holder before us removed its file, which the next to come may have made anew.
            if Handle::from_path(&path).is_ok_and(|now| now == locked) {
                return Ok(Self { path, _locked: locked });
            }
        }
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        let _next_writer_reuses_it = fs::remove_file(&self.path);
    }
}
