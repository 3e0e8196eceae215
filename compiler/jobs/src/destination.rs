//! Where a command's output goes. No output may replace a source, or become a broken one.

use std::io;
use std::path::{Path, PathBuf};

use halfgrid_compiler::{MANIFEST, Packages, Source, Workspace, disk, is_output, json, project_root};
use same_file::is_same_file;

use crate::error::JobError;

/// Says which files outputs must keep away from.
#[derive(Default)]
pub struct Guard {
    /// The workspace of the command, and those of other projects that an output lies in.
    workspaces: Vec<Workspace>,
    inputs: Vec<PathBuf>,
}

/// The real path of a file, which need not be there yet.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let real = |there: &Path| {
        Some(dunce::canonicalize(there).ok()?.join(path.strip_prefix(there).ok()?).components().collect())
    };
    path.ancestors().find_map(real).ok_or(io::ErrorKind::NotFound.into())
}

fn refusal(path: &Path, why: &str) -> JobError {
    JobError::Request(format!("{} {why}, so the output can't go there", path.display()))
}

impl Guard {
    pub fn with_workspace(mut self, workspace: &Workspace) -> Self {
        self.inputs.extend(workspace.watched().map(Into::into));
        self.workspaces.push(workspace.clone());
        self
    }

    /// Another file that the command reads.
    pub fn with_input(mut self, path: &Path) -> Self {
        self.inputs.push(path.into());
        self
    }

    /// A command that plays a pack knows nothing of the project that its output may be aimed at.
    fn learn_project_of(&mut self, real: &Path) -> Result<(), JobError> {
        let Some(root) = real.ancestors().find_map(project_root) else { return Ok(()) };
        if !self.workspaces.iter().any(|known| known.watched().any(|it| it == root)) {
            self.workspaces.push(Workspace::open(&Packages::new(root))?);
        }
        Ok(())
    }

    /// Refuses a file that must not be replaced. It can be asked before the work is done.
    pub fn allow(&mut self, path: &Path) -> Result<(), JobError> {
        let real = real_path(path).map_err(JobError::io("write", path))?;
        self.learn_project_of(&real)?;
        let is_content = |source: &Source| source.is_content() && !(source.is_text() && source.text().is_empty());
        let is_source =
            |it: &Workspace| it.source(&real).is_some_and(is_content) || it.sprites().any(|sprite| sprite == real);
        if self.workspaces.iter().any(is_source) || real.ends_with(MANIFEST) {
            return Err(refusal(path, "is one of the sources"));
        }
        if self.inputs.iter().any(|input| is_same_file(input, &real).unwrap_or(false)) {
            return Err(refusal(path, "is read by this command"));
        }
        Ok(())
    }

    fn allow_bytes(&mut self, path: &Path, bytes: &[u8]) -> Result<(), JobError> {
        self.allow(path)?;
        let real = real_path(path).map_err(JobError::io("write", path))?;
        let is_read = self.workspaces.iter().any(|workspace| workspace.would_hold(&real));
        let is_script = real.extension().is_some_and(|it| it.eq_ignore_ascii_case("hgs"));
        if is_read && (is_script || !str::from_utf8(bytes).ok().and_then(json::value).is_some_and(|it| is_output(&it)))
        {
            return Err(refusal(path, "would be read as content"));
        }
        Ok(())
    }

    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<(), JobError> {
        self.allow_bytes(path, bytes)?;
        disk::write(path, bytes).map_err(JobError::io("write", path))
    }

    /// For a file that the user did not name, but only its folder.
    pub fn write_inside(&mut self, folder: &Path, name: &str, bytes: &[u8]) -> Result<(), JobError> {
        let path = folder.join(name);
        self.allow_bytes(&path, bytes)?;
        disk::write_inside(folder, name, bytes).map_err(JobError::io("write", &path))
    }
}
