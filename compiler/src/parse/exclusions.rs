//! The files that a manifest leaves out.

use globset::{Glob, GlobSet};

use super::source::Source;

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
