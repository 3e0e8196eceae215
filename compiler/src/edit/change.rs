//! Changes to content, as new text for the files that they touch. Forms, drags, fixes, renames and imports all come here.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use halfgrid_schemas::content::EncounterList;
use serde_json::Value;

use super::error::{ChangeError, Changed};
use super::store::{Reach, store};
use crate::check::checked::Checked;
use crate::diagnostic::key::Key;
use crate::diagnostic::problem::Diagnostic;
use crate::parse::json;
use crate::parse::origin::{Form, role_of};
use crate::parse::source::Role;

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
    pub(super) checked: &'a Checked,
    /// `None` removes a file.
    drafts: BTreeMap<PathBuf, Option<Draft>>,
    /// What this change has written for lists that are patched item by item.
    pub(super) list_patches: BTreeMap<(Key, EncounterList), Value>,
    /// The placements of the encounters whose own lists it has edited.
    pub(super) placements: BTreeMap<Key, super::placement_ids::PlacementIds>,
    /// The definitions whose texts it has edited, as they are by now.
    pub(super) worded: BTreeMap<Key, Value>,
    pub(super) reach: Reach,
    /// The file to write before the others, since they are sound only with it.
    pub(super) first: Option<PathBuf>,
}

impl Checked {
    /// The text that a change to a file starts from.
    fn editable_text(&self, path: &Path) -> Result<&str, ChangeError> {
        if self.project().form == Form::Pack {
            return Err(ChangeError::Packed(self.project().path.display().to_string()));
        }
        match self.source(path) {
            Some(source) if !self.owns(source) => Err(ChangeError::ReadOnly(source.name.clone())),
            Some(source) if !source.is_text() => Err(ChangeError::Unreadable(source.name.clone())),
            Some(source) => Ok(source.text()),
            None if self.holder(path) == Some(self.own) => Ok(""),
            None if self.project().files.kind(path).is_ok() => Err(ChangeError::ReadOnly(path.display().to_string())),
            None => Err(ChangeError::Excluded(path.display().to_string())),
        }
    }
}

impl<'a> Change<'a> {
    pub(crate) fn new(checked: &'a Checked) -> Self {
        let (drafts, list_patches, placements, worded) = Default::default();
        Self { checked, drafts, list_patches, placements, worded, reach: Reach::Project, first: None }
    }

    /// The files whose text really differs, for [`crate::Workspace::set_texts`].
    pub fn into_texts(self) -> Vec<(PathBuf, Option<String>)> {
        let texts = self.drafts.into_iter().map(|(path, draft)| (path, draft.map(|mut it| std::mem::take(it.text()))));
        texts.filter(|(path, text)| self.checked.source(path).map(|source| source.text()) != text.as_deref()).collect()
    }

    /// The same, with each JSON file that was laid out as `fmt` would, or is new, laid out so again.
    pub fn into_tidy_texts(self) -> Vec<(PathBuf, Option<String>)> {
        let checked = self.checked;
        let tidy = |(path, text): (PathBuf, Option<String>)| {
            let was_tidy =
                || checked.source(&path).is_none_or(|it| json::format(it.text()).as_deref() == Some(it.text()));
            let is_kept_tidy = role_of(&path) == Some(Role::Content) && was_tidy();
            let text = text.map(|text| is_kept_tidy.then(|| json::format(&text)).flatten().unwrap_or(text));
            (path, text)
        };
        self.into_texts().into_iter().map(tidy).collect()
    }

    /// Writes the files that differ, and gives their paths. No file is replaced unless all can be.
    ///
    /// What someone else has written since the workspace was read is merged in. If that can't be done, as when both
    /// changed one value, nothing is written.
    pub fn write(self) -> Result<Vec<PathBuf>, ChangeError> {
        let (checked, reach, first) = (self.checked, self.reach, self.first.clone());
        let mut texts = self.into_texts();
        texts.sort_by_key(|(path, _)| Some(path) != first.as_ref());
        store(checked, &texts, reach)?;
        Ok(texts.into_iter().map(|(path, _)| path).collect())
    }

    fn draft(&mut self, path: &Path) -> Result<&mut Draft, ChangeError> {
        if !self.drafts.contains_key(path) {
            self.drafts.insert(path.into(), Some(Draft::new(self.checked.editable_text(path)?.into())));
        }
        Ok(self.drafts.entry(path.into()).or_default().get_or_insert_with(|| Draft::new(String::new())))
    }

    /// Whether Windows and macOS would take `path` for another file that the project is to have.
    pub(super) fn has_twin(&self, path: &Path) -> bool {
        // From the end, where paths differ soonest.
        fn folded(path: &Path) -> impl Iterator<Item = char> {
            path.to_str().unwrap_or_default().chars().rev().flat_map(char::to_lowercase)
        }
        let files =
            self.checked.sources.iter().map(|source| source.path()).chain(self.drafts.keys().map(PathBuf::as_path));
        let mut twins = files.filter(|other| folded(other).eq(folded(path)) && *other != path);
        twins.any(|twin| !matches!(self.drafts.get(twin), Some(None)))
    }

    pub(super) fn remove_file(&mut self, path: &Path) {
        self.drafts.insert(path.into(), None);
    }

    pub(super) fn text(&mut self, path: &Path) -> Result<&mut String, ChangeError> {
        self.draft(path).map(Draft::text)
    }

    /// Replaces a file's whole text.
    pub fn set_text(&mut self, path: &Path, text: String) -> Changed {
        *self.draft(path)? = Draft::new(text);
        Ok(())
    }

    /// Sets or removes a value of a file by its path from the top.
    pub fn set_in_file(&mut self, file: &Path, path: &[impl AsRef<str>], value: Option<&Value>) -> Changed {
        let source = self.checked.source(file);
        let path = Vec::from_iter(path.iter().map(|step| step.as_ref().to_owned()));
        let package = &self.checked.catalog.packages[self.checked.own].package;
        let is_about_languages = path.starts_with(&["package".into(), "languages".into()]);
        // Another order of the languages must not change which one the plain strings are in.
        let pinned = self.checked.catalog.source_language(self.checked.own).filter(|language| {
            let is_reordered = |list: &Vec<Value>| list.iter().skip(1).any(|it| it == language);
            is_about_languages
                && package.source_language.is_none()
                && value.and_then(Value::as_array).is_some_and(is_reordered)
        });
        let draft = self.draft(file)?;
        let known_to_parse = !draft.edits.is_empty()
            || source.is_some_and(|it| it.is_readable() && !it.is_script() && it.text() == draft.text);
        if !known_to_parse && json::value(&draft.text).is_none() {
            return Err(ChangeError::Unreadable(
                source.map_or_else(|| file.display().to_string(), |it| it.name.clone()),
            ));
        }
        draft.edits.push((path, value.cloned()));
        draft.edits.extend(pinned.map(|it| (vec!["package".into(), "source_language".into()], Some(it.into()))));
        Ok(())
    }

    /// Replaces spans of files' texts.
    pub(super) fn splice(&mut self, edits: BTreeMap<PathBuf, Vec<(std::ops::Range<usize>, String)>>) -> Changed {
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
