//! Changes to content, as new text for the files that they touch. Forms, drags, fixes, renames and imports all come here.

mod definitions;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::{Diagnostic, Key, Workspace, disk, json};

/// Why a change can't be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ChangeError {
    #[error("there is no {} `{}`", .0.table.noun(), .0.id)]
    Unknown(Key),
    #[error("`{0}` is already taken")]
    Taken(String),
    #[error("`{0}` can't be an id: use letters, digits, `_`, `-` and `.`")]
    NotAnId(String),
    #[error("{0} can't be read, so mend it first")]
    Unreadable(String),
    #[error("{0} is not part of this project, so it can't be changed")]
    ReadOnly(String),
    #[error("{0} would not be content: the project is one file, or `package.exclude` leaves that place out")]
    Excluded(String),
    #[error("a .hgs file holds nothing but its lines")]
    OnlyLines,
    #[error("can't write {}: {error}", path.display())]
    Io { path: PathBuf, error: io::Error },
}

type Changed = Result<(), ChangeError>;

/// A file's new text. Edits wait until the text is needed, so that very many to one file take one pass.
#[derive(Clone)]
struct Draft {
    text: String,
    edits: Vec<json::Edit>,
}

impl Draft {
    fn new(text: String) -> Self {
        Self { text, edits: Vec::new() }
    }

    fn text(&mut self) -> &mut String {
        if !self.edits.is_empty() {
            self.text = json::set_all(&self.text, &std::mem::take(&mut self.edits));
        }
        &mut self.text
    }
}

/// New text for some files of a workspace. Nothing happens until it is applied or written.
#[derive(Clone)]
pub struct Change<'a> {
    workspace: &'a Workspace,
    /// `None` removes a file.
    drafts: BTreeMap<PathBuf, Option<Draft>>,
}

impl Workspace {
    pub fn change(&self) -> Change<'_> {
        Change { workspace: self, drafts: BTreeMap::new() }
    }

    /// Writes files as they stand here, and removes those that are no longer here. No file is replaced unless all can be.
    pub fn save<'p>(&self, paths: impl IntoIterator<Item = &'p Path>) -> Changed {
        self.write(paths.into_iter().map(|path| (path, self.source(path).map(|source| source.text()))))
    }

    /// Each file keeps its encoding.
    fn write<'t, 'p>(&self, texts: impl Iterator<Item = (&'p Path, Option<&'t str>)>) -> Changed {
        let mut files = Vec::new();
        for (path, text) in texts {
            let encoding = match self.source(path) {
                Some(source) => source.encoding.ok_or_else(|| ChangeError::Unreadable(source.name.clone()))?,
                None => Default::default(),
            };
            files.push((path, text.map(|text| encoding.encode(text))));
        }
        disk::write_all(self.root(), &files).map_err(|(path, error)| ChangeError::Io { path, error })
    }

    /// The text that a change to a file starts from.
    fn editable_text(&self, path: &Path) -> Result<&str, ChangeError> {
        match self.source(path) {
            Some(source) if !self.owns(source) => Err(ChangeError::ReadOnly(source.name.clone())),
            Some(source) if !source.is_text() => Err(ChangeError::Unreadable(source.name.clone())),
            Some(source) => Ok(source.text()),
            // A file that is excluded from the content must not be replaced by a new one.
            None if path.exists() && !self.would_hold(path) => Err(ChangeError::ReadOnly(path.display().to_string())),
            None if !self.would_hold(path) => Err(ChangeError::Excluded(path.display().to_string())),
            None => Ok(""),
        }
    }
}

impl Change<'_> {
    /// The files whose text really differs, for [`Workspace::set_texts`].
    pub fn into_texts(self) -> Vec<(PathBuf, Option<String>)> {
        let texts = self.drafts.into_iter().map(|(path, draft)| (path, draft.map(|mut it| std::mem::take(it.text()))));
        texts
            .filter(|(path, text)| self.workspace.source(path).map(|source| source.text()) != text.as_deref())
            .collect()
    }

    /// Writes the files that differ, and gives their paths. No file is replaced unless all can be.
    pub fn write(self) -> Result<Vec<PathBuf>, ChangeError> {
        let workspace = self.workspace;
        let texts = self.into_texts();
        workspace.write(texts.iter().map(|(path, text)| (path.as_path(), text.as_deref())))?;
        Ok(texts.into_iter().map(|(path, _)| path).collect())
    }

    fn draft(&mut self, path: &Path) -> Result<&mut Draft, ChangeError> {
        let old = self.workspace.editable_text(path)?;
        let draft = self.drafts.entry(path.into()).or_insert_with(|| Some(Draft::new(old.into())));
        Ok(draft.get_or_insert_with(|| Draft::new(String::new())))
    }

    fn text(&mut self, path: &Path) -> Result<&mut String, ChangeError> {
        self.draft(path).map(Draft::text)
    }

    /// Replaces a file's whole text.
    pub fn set_text(&mut self, path: &Path, text: String) -> Changed {
        *self.draft(path)? = Draft::new(text);
        Ok(())
    }

    /// Sets or removes a value of a file by its path from the top.
    pub fn set_in_file(&mut self, file: &Path, path: &[impl AsRef<str>], value: Option<&Value>) -> Changed {
        let source = self.workspace.source(file);
        let draft = self.draft(file)?;
        let known_to_parse = !draft.edits.is_empty()
            || source.is_some_and(|it| it.is_readable() && !it.is_script() && it.text() == draft.text);
        if !known_to_parse && json::value(&draft.text).is_none() {
            return Err(ChangeError::Unreadable(
                source.map_or_else(|| file.display().to_string(), |it| it.name.clone()),
            ));
        }
        draft.edits.push((path.iter().map(|step| step.as_ref().into()).collect(), value.cloned()));
        Ok(())
    }

    /// Replaces spans of files' texts.
    fn splice(&mut self, edits: BTreeMap<PathBuf, Vec<(std::ops::Range<usize>, String)>>) -> Changed {
        for (path, edits) in edits {
            let text = self.text(&path)?;
            *text = json::splice(text, edits);
        }
        Ok(())
    }

    /// Applies the fixes of these problems. Call it on a fresh change.
    pub fn fix<'d>(&mut self, problems: impl IntoIterator<Item = &'d Diagnostic>) -> Changed {
        let mut edits = BTreeMap::<PathBuf, Vec<_>>::new();
        for Diagnostic { location, fix, .. } in problems {
            if let Some(fix) = fix {
                edits.entry(location.path.clone()).or_default().push((location.span.clone(), fix.replacement.clone()));
            }
        }
        self.splice(edits)
    }
}
