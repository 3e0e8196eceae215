//! The one place where sources are written. It takes turns with other writers, and never overwrites what they wrote.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::{ChangeError, Changed};
use super::three_way::{self, Choice, Site, Syntax, Versions};
use crate::check::checked::Checked;
use crate::check::ledger::Stored;
use crate::diagnostic::pointer::join_pointer;
use crate::files::encoding::Encoding;
use crate::files::interface::{NewFile, NotWritten};
use crate::parse::source::Source;

/// How much of the project a write depends on.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Only the files that it writes.
    Files,
    /// It must not break the project, whatever others have changed in any file.
    Project,
    /// It holds only for the project exactly as that was read.
    Exact,
}

/// A file's new text, or `None` to remove it.
pub type NewText = (PathBuf, Option<String>);

fn text_of(source: Option<&Source>) -> Option<&str> {
    source.map(Source::text)
}

/// The files at or below `paths` that someone else has written, as they are now.
fn arrivals(checked: &Checked, paths: &[PathBuf]) -> Result<BTreeMap<PathBuf, Option<Source>>, ChangeError> {
    let now = checked
        .reread(paths)
        .map_err(|error| ChangeError::Io { path: checked.root().into(), error: io::Error::other(error) })?;
    let mut now = BTreeMap::from_iter(now);
    // A file that is deleted here is no source any more, so rereading does not tell that it is gone there too.
    for path in paths.iter().filter(|path| checked.ledger.get(path).is_some()) {
        now.entry(path.clone()).or_insert(None);
    }
    now.retain(|path, source| {
        let before = checked.last_stored(path);
        let is_content = source.iter().chain(before.as_deref()).any(Source::is_content);
        let is_written_here = || paths.binary_search(path).is_ok();
        text_of(before.as_deref()) != text_of(source.as_ref()) && (is_content || is_written_here())
    });
    Ok(now)
}

fn merged(
    checked: &Checked,
    path: &Path,
    ours: Option<&str>,
    theirs: Option<&Source>,
) -> Result<Option<String>, ChangeError> {
    let file = checked.project().name_of(path);
    let base = checked.last_stored(path);
    let versions = Versions { base: text_of(base.as_deref()), ours, theirs: text_of(theirs) };
    if let Some(text) = versions.undisputed() {
        return Ok(text.map(String::from));
    }
    let (Some(versions), Some(theirs)) = (versions.all(), theirs.filter(|it| it.is_readable())) else {
        return Err(ChangeError::Stale(file));
    };
    let mut first_conflict = None;
    let syntax = if theirs.is_script() { Syntax::Script } else { Syntax::Json };
    let text = three_way::merge(versions, syntax, &mut |conflict| {
        first_conflict.get_or_insert_with(|| conflict.site.clone());
        Choice::Theirs
    });
    match first_conflict {
        None => Ok(Some(text)),
        Some(Site::Value(path)) => Err(ChangeError::Conflict { file, place: join_pointer(&path) }),
        Some(Site::Line(line)) => Err(ChangeError::Conflict { file, place: format!("line {line}") }),
        Some(Site::File) => Err(ChangeError::Stale(file)),
    }
}

/// Whether the project, which is sound as others have left it, would have errors with these texts too.
fn would_break(checked: &Checked, arrived: &BTreeMap<PathBuf, Option<Source>>, texts: &[NewText]) -> bool {
    let mut now = checked.clone();
    now.accept(arrived.clone().into_iter().collect());
    let errors_before = now.errors().count();
    now.set_texts(texts.to_vec());
    now.errors().count() > errors_before
}

/// The removed file that a new one takes the place of, as when a script is renamed.
fn predecessor(checked: &Checked, new: &Path, removed: &[&PathBuf]) -> Stored {
    let alike = removed.iter().find(|old| old.parent() == new.parent() && old.extension() == new.extension());
    alike.and_then(|old| checked.last_stored(old))
}

/// Each file keeps its encoding.
fn encoded(
    checked: &Checked,
    arrived: &BTreeMap<PathBuf, Option<Source>>,
    texts: Vec<NewText>,
) -> Result<Vec<NewFile>, ChangeError> {
    let removed = Vec::from_iter(texts.iter().filter(|(_, text)| text.is_none()).map(|(path, _)| path));
    let mut files = Vec::new();
    for (path, text) in &texts {
        let last = checked.last_stored(path);
        let stored = arrived.get(path).map_or(last.as_deref(), Option::as_ref);
        if stored.is_none() && text.is_none() {
            continue;
        }
        let moved = predecessor(checked, path, &removed).filter(|_| stored.is_none());
        let model = arrived.get(path).and_then(Option::as_ref).or(moved.as_deref()).or(checked.source(path));
        let encoding = match model {
            Some(source) => source.encoding.ok_or_else(|| ChangeError::Unreadable(source.name.clone()))?,
            None => Encoding::default(),
        };
        let bytes = text.as_ref().map(|text| encoding.encode(text));
        files.push(NewFile { path: path.clone(), bytes, replaces: moved.map(|old| old.path.clone()) });
    }
    Ok(files)
}

pub fn store(checked: &Checked, texts: &[NewText], reach: Reach) -> Changed {
    let origin = checked.project();
    if texts.is_empty() {
        return Ok(());
    }
    if origin.zipped.is_some() {
        return Err(ChangeError::Zipped(origin.path.display().to_string()));
    }
    let _lock =
        origin.files.lock(checked.root()).map_err(|error| ChangeError::Io { path: checked.root().into(), error })?;

    let whole = (reach != Reach::Files).then(|| origin.path.clone());
    let paths = BTreeSet::from_iter(texts.iter().map(|(path, _)| path.clone()).chain(whole));
    let arrived = arrivals(checked, &Vec::from_iter(paths))?;
    let merge = |(path, text): &NewText| match arrived.get(path) {
        Some(theirs) => Ok((path.clone(), merged(checked, path, text.as_deref(), theirs.as_ref())?)),
        None => Ok((path.clone(), text.clone())),
    };
    let stale = arrived.keys().next().map(|path| ChangeError::Stale(origin.name_of(path)));
    let to_write = match stale {
        Some(stale) if reach == Reach::Exact => return Err(stale),
        _ => texts.iter().map(merge).collect::<Result<Vec<_>, ChangeError>>()?,
    };
    if let Some(stale) = stale.filter(|_| reach == Reach::Project && would_break(checked, &arrived, &to_write)) {
        return Err(stale);
    }
    let files = encoded(checked, &arrived, to_write)?;
    origin
        .files
        .replace(checked.root(), &files)
        .map_err(|NotWritten { path, error }| ChangeError::Io { path, error })?;

    // What was merged in is not in the workspace, so the next write must find it as someone else's change again.
    for (path, text) in texts {
        let ours = text.clone().map(|text| origin.blank(checked.own, path).with_unparsed_text(text));
        checked.ledger.note(path, ours.map(Arc::new));
    }
    Ok(())
}
