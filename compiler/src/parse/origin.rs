//! Finds and reads the files of one package.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use globset::GlobSet;
use halfgrid_schemas::pack;
use rayon::prelude::*;

use super::exclusions::exclusions;
use super::open_error::OpenError;
use super::project_folder::{MANIFEST, no_project, unzip};
use super::source::{Role, Source};
use crate::files::interface::{Files, Kind, MAX_FILE_BYTES};
use crate::files::memory::Memory;
use crate::files::names::in_lower_case;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Folder,
    File,
    Pack,
}

/// What a package is to the project.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Base,
    Project,
    Mod,
}

/// A zip that is read as a folder at its own path.
#[derive(Clone, Debug)]
pub struct Zipped {
    unpacked: Arc<Memory>,
    kept_in: Arc<dyn Files>,
}

/// Where one package comes from.
#[derive(Clone, Debug)]
pub struct Origin {
    pub files: Arc<dyn Files>,
    pub path: PathBuf,
    pub form: Form,
    pub standing: Standing,
    pub zipped: Option<Zipped>,
    /// What goes before its files' names in messages.
    prefix: String,
}

/// A file that a walk found.
pub struct Found {
    pub path: PathBuf,
    pub is_link: bool,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

pub fn role_of(path: &Path) -> Option<Role> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "json" | "jsonc" => Some(Role::Content),
        "hgs" => Some(Role::Script),
        "txt" => role_of(path.file_stem()?.as_ref()).map(|_| Role::Misnamed),
        _ => None,
    }
}

impl Origin {
    pub fn new(mut files: Arc<dyn Files>, given: &Path, standing: Standing) -> Result<Self, OpenError> {
        let path = files.real_path(given).map_err(|error| OpenError::Io { path: given.into(), error })?;
        let mut is_folder = files.target_kind(&path) == Some(Kind::Folder);
        let mut zipped = None;
        if !is_folder && is_zip(given) {
            let unpacked = Arc::new(unzip(&*files, &path)?);
            zipped = Some(Zipped { kept_in: std::mem::replace(&mut files, unpacked.clone()), unpacked });
            is_folder = true;
        }
        let form = match role_of(&path) {
            _ if is_folder && files.kind(&path.join(MANIFEST)).is_ok() => Form::Folder,
            _ if is_folder => return Err(no_project(&*files, &path, given)),
            Some(_) => Form::File,
            None => Form::Pack,
        };
        let prefix = if standing == Standing::Project || form != Form::Folder {
            String::new()
        } else {
            format!("{}/", given.display().to_string().trim_end_matches(['/', '\\']))
        };
        Ok(Self { files, path, form, standing, zipped, prefix })
    }

    /// A project of one file that is not stored anywhere yet.
    pub fn nowhere() -> Self {
        let files = Arc::new(Memory::default());
        Self {
            files,
            path: MANIFEST.into(),
            form: Form::File,
            standing: Standing::Project,
            zipped: None,
            prefix: String::new(),
        }
    }

    /// The folder that sprites and new files are in.
    pub fn folder(&self) -> &Path {
        if self.form == Form::Folder { &self.path } else { self.path.parent().unwrap_or(&self.path) }
    }

    /// A file's path from the package's folder, with `/` between its parts.
    pub fn name_of(&self, path: &Path) -> String {
        let relative = path.strip_prefix(self.folder()).unwrap_or(path);
        Vec::from_iter(relative.iter().map(|part| part.to_string_lossy())).join("/")
    }

    pub fn blank(&self, package: usize, path: &Path) -> Source {
        let name = self.name_of(path);
        let role = match role_of(path) {
            _ if self.form == Form::Pack => Role::Packed,
            Some(role @ (Role::Script | Role::Misnamed)) => role,
            _ if name == MANIFEST || self.form == Form::File => Role::Manifest,
            _ => Role::Content,
        };
        Source::new(path.into(), format!("{}{name}", self.prefix), package, role)
    }

    /// A link is followed only to a file of the same package, so that a mod can't make us read anything else.
    pub fn bytes(&self, file: &Found) -> io::Result<Vec<u8>> {
        if file.is_link && self.files.real_path(&file.path).is_ok_and(|real| !real.starts_with(self.folder())) {
            return Err(io::Error::other("it is a link to a file outside its package"));
        }
        self.files.read(&file.path, MAX_FILE_BYTES)
    }

    pub fn read(&self, package: usize, file: &Found) -> Source {
        let blank = self.blank(package, &file.path);
        let bytes = if blank.role == Role::Misnamed { Ok(Vec::new()) } else { self.bytes(file) };
        blank.with_bytes(bytes)
    }

    fn read_pack(&self, package: usize) -> Result<Source, OpenError> {
        let path = || self.path.clone();
        let bytes =
            self.files.read(&self.path, pack::MAX_BYTES).map_err(|error| OpenError::Io { path: path(), error })?;
        let carried = pack::unseal(&bytes).and_then(|root| Ok(root.source()?));
        let carried = carried.map_err(|error| OpenError::Pack { path: path(), error })?;
        let text = carried.ok_or_else(|| OpenError::Stripped(path()))?;
        Ok(self.blank(package, &self.path).with_bytes(Ok(text.into())))
    }

    pub fn load(&self, package: usize) -> Result<Vec<Source>, OpenError> {
        match self.form {
            Form::Pack => Ok(vec![self.read_pack(package)?]),
            Form::File => Ok(vec![self.read(package, &Found { path: self.path.clone(), is_link: false })]),
            Form::Folder => {
                let manifest = self.read(package, &Found { path: self.path.join(MANIFEST), is_link: true });
                let mut files = self.content_files(&exclusions(&manifest), &self.path)?;
                files.retain(|file| file.path != manifest.path);
                let mut sources: Vec<_> = files.par_iter().map(|file| self.read(package, file)).collect();
                sources.push(manifest);
                Ok(sources)
            }
        }
    }

    /// Like [`Origin::load`], for a package that may have been replaced or removed since.
    pub fn reload(&self, package: usize) -> Result<Vec<Source>, OpenError> {
        if let Some(zip) = &self.zipped {
            zip.unpacked.become_like(&unzip(&*zip.kept_in, &self.path)?);
        }
        self.load(package)
    }

    /// Whether a file or folder is left out, whatever the folders above it are.
    fn leaves_out(&self, excluded: &GlobSet, path: &Path, is_folder: bool) -> bool {
        let Some(relative) = path.strip_prefix(&self.path).ok().filter(|relative| *relative != Path::new("")) else {
            return false;
        };
        let hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "node_modules");
        hidden || excluded.is_match(relative) || is_folder && self.files.kind(&path.join(MANIFEST)).is_ok()
    }

    /// Windows and macOS open `Boss.hgs` when asked for `boss.hgs`. To us those are two files, and that one is not there.
    fn is_stored_in_other_case(&self, path: &Path) -> bool {
        self.files.real_path(path).is_ok_and(|real| real != path && in_lower_case(&real) == in_lower_case(path))
    }

    /// The package's files of every kind at or below `start`. One that goes while they are listed is passed over.
    pub fn all_files(&self, excluded: &GlobSet, start: &Path) -> Result<Vec<Found>, OpenError> {
        fn unless_gone<T>(result: io::Result<T>, path: &Path) -> Result<Option<T>, OpenError> {
            match result {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
                result => result.map(Some).map_err(|error| OpenError::Io { path: path.into(), error }),
            }
        }
        let mut found = Vec::new();
        let is_left_out = start.ancestors().skip(1).any(|folder| self.leaves_out(excluded, folder, true));
        if !start.starts_with(&self.path) || is_left_out || self.is_stored_in_other_case(start) {
            return Ok(found);
        }
        let mut waiting =
            Vec::from_iter(unless_gone(self.files.kind(start), start)?.map(|kind| (start.to_owned(), kind)));
        while let Some((path, kind)) = waiting.pop() {
            match kind {
                _ if self.leaves_out(excluded, &path, kind == Kind::Folder) => {}
                Kind::Folder => {
                    let children = unless_gone(self.files.list(&path), &path)?.unwrap_or_default();
                    waiting.extend(children.into_iter().map(|child| (path.join(child.name), child.kind)));
                }
                Kind::File | Kind::Link => found.push(Found { path, is_link: kind == Kind::Link }),
            }
        }
        Ok(found)
    }

    pub fn content_files(&self, excluded: &GlobSet, start: &Path) -> Result<Vec<Found>, OpenError> {
        let mut files = self.all_files(excluded, start)?;
        files.retain(|file| role_of(&file.path).is_some());
        Ok(files)
    }

    /// Whether a file that is not stored yet would be content of this package.
    pub fn would_hold(&self, excluded: &GlobSet, path: &Path) -> bool {
        let climbs = path.components().any(|part| part == Component::ParentDir);
        let is_inside = self.form == Form::Folder && path.starts_with(&self.path) && !climbs;
        let is_named_as_content = role_of(path).is_some_and(|role| role != Role::Misnamed);
        is_inside && is_named_as_content && !path.ancestors().any(|part| self.leaves_out(excluded, part, part != path))
    }
}
