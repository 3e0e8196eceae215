//! Writes a file beside its place first, so that a crash or a full disk leaves the old one whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// New contents that are safely on disk beside a file, and have not yet replaced it. It holds no file open.
pub struct Staged {
    temporary: tempfile::TempPath,
    target: PathBuf,
}

/// Windows lets no file be replaced while another program, such as Excel, holds it. That must be known before any is.
#[cfg(windows)]
fn refuse_if_held(path: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE: u32 = 0x1_0000;
    const SHARING_VIOLATION: i32 = 32;
    match fs::File::options().access_mode(DELETE).open(path) {
        Err(error) if error.raw_os_error() == Some(SHARING_VIOLATION) => {
            Err(io::Error::new(io::ErrorKind::ResourceBusy, "another program has it open: close it there"))
        }
        // Any other trouble is told of when the file is written.
        _ => Ok(()),
    }
}

/// Some network shares have no `fsync`, locks or permissions. Writing must go on there without them.
pub fn where_supported(done: io::Result<()>) -> io::Result<()> {
    // ENOLCK and ENOTSUP, or Windows' "incorrect function" and "not supported", none of which has a kind of its own.
    let lacking: &[i32] = if cfg!(windows) {
        &[1, 50]
    } else if cfg!(target_os = "macos") {
        &[77, 45]
    } else {
        &[37]
    };
    done.or_else(|error| match error.kind() {
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput => Ok(()),
        _ if error.raw_os_error().is_some_and(|code| lacking.contains(&code)) => Ok(()),
        _ => Err(error),
    })
}

impl Staged {
    /// Keeps the file's permissions, follows a link to it, and refuses a read-only file.
    pub fn new(path: &Path, bytes: &[u8], replaces: Option<&Path>) -> io::Result<Self> {
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let old = fs::metadata(replaces.unwrap_or(&target)).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only, or not a regular file"));
        }
        #[cfg(windows)]
        refuse_if_held(&target)?;
        fs::create_dir_all(folder)?;
        // The name is hidden, so one that a kill leaves behind is not taken for content.
        let create = |path: &Path| fs::File::create_new(path);
        let (mut file, temporary) = tempfile::Builder::new().prefix(".halfgrid-").make_in(folder, create)?.into_parts();
        file.write_all(bytes)?;
        if let Some(old) = old {
            where_supported(file.set_permissions(old.permissions()))?;
        }
        where_supported(file.sync_all())?;
        Ok(Self { temporary, target })
    }

    pub fn commit(self) -> io::Result<()> {
        self.temporary.persist(self.target).map_err(|error| error.error)
    }
}
