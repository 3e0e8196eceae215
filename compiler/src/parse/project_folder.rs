//! What makes a folder a project, and what to say of one that nearly is.

use std::path::Path;

use super::open_error::OpenError;
use crate::files::archive;
use crate::files::interface::Files;
use crate::files::memory::Memory;

/// The file that makes a folder a project.
pub const MANIFEST: &str = "halfgrid.json";

/// A small zip can hold very many, and zips come from strangers.
const MOST_ZIPPED_VALUES: usize = 2_000_000;

fn is_nearly_manifest(name: &str) -> bool {
    let name = name.to_lowercase();
    matches!(name.strip_prefix(MANIFEST), Some("" | "c" | ".txt" | ".json"))
}

/// The names in a folder, or none if it can't be listed: they are wanted only for a hint.
fn names(files: &dyn Files, folder: &Path) -> Vec<String> {
    let mut names =
        Vec::from_iter(files.list(folder).into_iter().flatten().map(|it| it.name.to_string_lossy().into_owned()));
    names.sort();
    names
}

/// The error for a folder with no manifest. `given` is the folder as the user named it.
pub fn no_project(files: &dyn Files, folder: &Path, given: &Path) -> OpenError {
    let misplaced = |found, advice| OpenError::MisplacedManifest { path: given.into(), found, advice };
    let manifest_in = |folder: &Path| names(files, folder).into_iter().find(|name| is_nearly_manifest(name));
    let rename = || format!("name that file exactly {MANIFEST}");
    if let Some(name) = manifest_in(folder) {
        return misplaced(name, rename());
    }
    for inner in names(files, folder).into_iter().filter(|name| !name.starts_with('.')) {
        if let Some(name) = manifest_in(&folder.join(&inner)) {
            let advice =
                if name == MANIFEST { format!("the project is the folder {inner}, one level down") } else { rename() };
            return misplaced(format!("{inner}/{name}"), advice);
        }
    }
    OpenError::NoProject(given.into())
}

/// The files of the project in a zip, as if the zip were its folder. The project may be in a folder of the zip.
pub fn unzip(files: &dyn Files, zip: &Path) -> Result<Memory, OpenError> {
    let opened = files.open(zip).map_err(|error| OpenError::Io { path: zip.into(), error })?;
    let entries = archive::unpack(opened.contents).map_err(|error| OpenError::Zip { path: zip.into(), error })?;
    let is_json = |path: &Path| {
        path.extension().is_some_and(|it| ["json", "jsonc"].iter().any(|ours| it.eq_ignore_ascii_case(ours)))
    };
    let values = entries.iter().filter(|(path, _)| is_json(path)).map(|(_, bytes)| super::json::most_values(bytes));
    if values.sum::<usize>() > MOST_ZIPPED_VALUES {
        return Err(OpenError::Zip { path: zip.into(), error: archive::ZipError::TooManyValues });
    }
    let projects = entries.keys().filter(|path| path.ends_with(MANIFEST)).filter_map(|manifest| manifest.parent());
    let outermost = projects.clone().min_by_key(|folder| folder.iter().count());
    if let Some(first) = outermost
        && let Some(second) = projects.clone().find(|folder| !folder.starts_with(first))
    {
        let found = format!("projects in both {} and {}", first.display(), second.display());
        return Err(OpenError::MisplacedManifest { path: zip.into(), found, advice: "zip each on its own".into() });
    }
    let memory = Memory::default();
    for (path, bytes) in &entries {
        if let Ok(inside) = path.strip_prefix(outermost.unwrap_or(Path::new(""))) {
            memory.insert(zip.join(inside), bytes);
        }
    }
    Ok(memory)
}
