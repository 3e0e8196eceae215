//! Finds the files of projects and packs.

use std::path::{Path, PathBuf};
use std::{fs, io};

use globset::{Glob, GlobSet};
use halfgrid_schemas::pack;
use rayon::prelude::*;

use crate::disk::{self, MAX_FILE_BYTES};
use crate::source::{Role, Source};

/// The file that makes a folder a project.
pub const MANIFEST: &str = "halfgrid.json";

/// What a workspace is made of. Each path is a project's folder or a pack.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Packages {
    /// The project itself. It may also be one content file, which is then read alone.
    pub project: PathBuf,
    /// What it depends on.
    pub bases: Vec<PathBuf>,
    /// What is loaded on top of it.
    pub mods: Vec<PathBuf>,
}

impl Packages {
    pub fn new(project: impl Into<PathBuf>) -> Self {
        Self { project: project.into(), ..Self::default() }
    }

    /// Like [`Packages::new`], but a content file or a folder inside a project stands for that project.
    pub fn around(path: &Path) -> Self {
        Self::new(project_root(path).filter(|_| !is_pack(path)).unwrap_or_else(|| path.into()))
    }
}

/// Why a workspace can't be opened at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    #[error("can't read {}: {error}", path.display())]
    Io { path: PathBuf, error: io::Error },
    #[error("{} is not a project: it has no halfgrid.json. `halfgrid new DIR` makes one", .0.display())]
    NoProject(PathBuf),
    #[error("{}: {error}", path.display())]
    Pack { path: PathBuf, error: pack::Error },
    #[error("{} was built with --strip, so it does not hold its definitions", .0.display())]
    Stripped(PathBuf),
}

/// Whether `path` is read as a pack: it is a file, and not named as content is.
pub fn is_pack(path: &Path) -> bool {
    path.is_file() && role_of(path).is_none()
}

/// The folder of the project that holds `path`.
pub fn project_root(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok()?.ancestors().find(|folder| folder.join(MANIFEST).is_file()).map(Into::into)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Folder,
    File,
    Pack,
}

/// Where one package comes from.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub path: PathBuf,
    pub form: Form,
    /// What goes before its files' names in messages.
    pub prefix: String,
    pub is_base: bool,
}

fn role_of(path: &Path) -> Option<Role> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "json" | "jsonc" => Some(Role::Content),
        "hgs" => Some(Role::Script),
        _ => None,
    }
}

impl Origin {
    pub fn new(given: &Path, is_project: bool, is_base: bool) -> Result<Self, OpenError> {
        let path = fs::canonicalize(given).map_err(|error| OpenError::Io { path: given.into(), error })?;
        let form = match role_of(&path) {
            _ if path.is_dir() && path.join(MANIFEST).exists() => Form::Folder,
            _ if path.is_dir() => return Err(OpenError::NoProject(given.into())),
            Some(_) => Form::File,
            None => Form::Pack,
        };
        let prefix = if is_project || form != Form::Folder {
            String::new()
        } else {
            format!("{}/", given.display().to_string().trim_end_matches(['/', '\\']))
        };
        Ok(Self { path, form, prefix, is_base })
    }

    /// The folder that sprites and new files are in.
    pub fn folder(&self) -> &Path {
        if self.form == Form::Folder { &self.path } else { self.path.parent().unwrap_or(&self.path) }
    }

    pub fn blank(&self, package: usize, path: &Path) -> Source {
        let relative = path.strip_prefix(self.folder()).unwrap_or(path);
        let name = relative.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        let role = match role_of(path) {
            _ if self.form == Form::Pack => Role::Packed,
            Some(Role::Script) => Role::Script,
            _ if name == MANIFEST || self.form == Form::File => Role::Manifest,
            _ => Role::Content,
        };
        Source::new(path.into(), format!("{}{name}", self.prefix), package, role)
    }

    /// A link is followed only to a file of the same package, so that a mod can't make us read anything else.
    pub fn read(&self, package: usize, path: &Path, is_link: bool) -> Source {
        let escapes = is_link && fs::canonicalize(path).is_ok_and(|real| !real.starts_with(self.folder()));
        let bytes = if escapes {
            Err(io::Error::other("it is a link to a file outside its package"))
        } else {
            disk::read(path, MAX_FILE_BYTES)
        };
        self.blank(package, path).with_bytes(bytes)
    }

    pub fn load(&self, package: usize) -> Result<Vec<Source>, OpenError> {
        if self.form == Form::Pack {
            let bytes = disk::read(&self.path, pack::MAX_BYTES)
                .map_err(|error| OpenError::Io { path: self.path.clone(), error })?;
            let carried = pack::unseal(&bytes).and_then(|root| Ok(root.source()?));
            let carried = carried.map_err(|error| OpenError::Pack { path: self.path.clone(), error })?;
            let text = carried.ok_or_else(|| OpenError::Stripped(self.path.clone()))?;
            return Ok(vec![self.blank(package, &self.path).with_bytes(Ok(text.into()))]);
        }
        if self.form == Form::File {
            return Ok(vec![self.read(package, &self.path, false)]);
        }
        let manifest = self.read(package, &self.path.join(MANIFEST), true);
        let files = self.files(&exclusions(&manifest), &self.path)?;
        let others = files
            .par_iter()
            .filter(|(path, _)| *path != manifest.path)
            .map(|(path, is_link)| self.read(package, path, *is_link));
        let mut sources: Vec<_> = others.collect();
        sources.push(manifest);
        Ok(sources)
    }

    /// Whether a file or folder is left out, whatever the folders above it are.
    fn leaves_out(&self, excluded: &GlobSet, path: &Path, is_folder: bool) -> bool {
        let Some(relative) = path.strip_prefix(&self.path).ok().filter(|relative| *relative != Path::new("")) else {
            return false;
        };
        let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        hidden || excluded.is_match(relative) || is_folder && path.join(MANIFEST).exists()
    }

    /// The content files at or below `start`, each with whether it is a link.
    pub fn files(&self, excluded: &GlobSet, start: &Path) -> Result<Vec<(PathBuf, bool)>, OpenError> {
        let mut files = Vec::new();
        let above = || start.ancestors().skip(1);
        if !start.starts_with(&self.path) || above().any(|folder| self.leaves_out(excluded, folder, true)) {
            return Ok(files);
        }
        let walk = walkdir::WalkDir::new(start).follow_root_links(false).into_iter();
        for entry in walk.filter_entry(|entry| !self.leaves_out(excluded, entry.path(), entry.file_type().is_dir())) {
            match entry {
                Ok(entry) if !entry.file_type().is_dir() && role_of(entry.path()).is_some() => {
                    files.push((entry.path().into(), entry.path_is_symlink()));
                }
                Err(error) if error.io_error().is_none_or(|error| error.kind() != io::ErrorKind::NotFound) => {
                    return Err(OpenError::Io { path: error.path().unwrap_or(start).into(), error: error.into() });
                }
                _ => {}
            }
        }
        Ok(files)
    }

    /// Whether a file that is not on disk yet would be content of this package.
    pub fn would_hold(&self, excluded: &GlobSet, path: &Path) -> bool {
        let inside = self.form == Form::Folder
            && path.starts_with(&self.path)
            && !path.components().any(|part| part == std::path::Component::ParentDir);
        inside && role_of(path).is_some() && !path.ancestors().any(|part| self.leaves_out(excluded, part, part != path))
    }
}

/// An entry of `exclude` that is no valid pattern is taken as a plain path.
pub(crate) fn exclusions(manifest: &Source) -> GlobSet {
    let listed = manifest.manifest.get("package").and_then(|package| package["exclude"].as_array());
    // While the manifest is broken, what it may have listed stays out, so that one mistake gives one message.
    let guessed = manifest
        .stray_ids
        .iter()
        .map(String::as_str)
        .filter(|_| !manifest.parses)
        .filter(|word| word.len() < 200 && !word.starts_with(['*', '/']));
    let has_exclusions = manifest.text().contains("exclude");
    let paths = listed
        .into_iter()
        .flatten()
        .filter_map(|path| path.as_str())
        .chain(guessed.filter(|_| has_exclusions))
        .take(500);
    let globs = paths.map(|path| path.replace('\\', "/")).flat_map(|path| {
        let path = path.trim_start_matches("./").trim_end_matches('/');
        [Glob::new(path), Glob::new(&globset::escape(path))]
    });
    GlobSet::new(globs.flatten()).unwrap_or_default()
}
