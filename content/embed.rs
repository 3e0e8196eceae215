//! The sample game and the templates of new projects, built into a program.

use std::path::{Path, PathBuf};
use std::{fs, io};

use halfgrid_schemas::content::is_id;
use halfgrid_schemas::schema::{self, EDITOR_FOLDER};
use include_dir::{Dir, include_dir};

static CONTENT: Dir = include_dir!("$CARGO_MANIFEST_DIR");

/// What a new project starts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Template {
    /// One small encounter.
    Game,
    /// A mod that adds a unit.
    Mod,
    /// The whole sample game.
    Sample,
}

fn collect(folder: &'static Dir, top: &Path, files: &mut Vec<(PathBuf, String)>) {
    for file in folder.files().filter(|file| file.path().extension().is_some_and(|it| it == "json" || it == "hgs")) {
        files.extend(
            file.path().strip_prefix(top).ok().zip(file.contents_utf8()).map(|(path, text)| (path.into(), text.into())),
        );
    }
    for inner in folder.dirs().filter(|it| it.path().ends_with("encounters") || it.path().ends_with("scripts")) {
        collect(inner, top, files);
    }
}

impl Template {
    /// Writes the project, with schemas that each file's `$schema` points at. It replaces no file.
    pub fn create(self, folder: &Path) -> io::Result<()> {
        let top = match self {
            Self::Game => CONTENT.get_dir("templates/game"),
            Self::Mod => CONTENT.get_dir("templates/mod"),
            Self::Sample => Some(&CONTENT),
        };
        let mut files = Vec::new();
        let name = std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy().replace(' ', "-");
        if let Some(top) = top {
            collect(top, top.path(), &mut files);
        }
        for (path, text) in files.iter_mut().filter(|(path, _)| path.extension().is_some_and(|it| it == "json")) {
            let link = format!(
                "{{\n  \"$schema\": \"{}{EDITOR_FOLDER}/content.schema.json\",",
                "../".repeat(path.iter().count() - 1)
            );
            *text = text.replacen('{', &link, 1).replace("PACKAGE_ID", if is_id(&name) { &name } else { "game" });
        }
        files.extend(
            schema::files_for_editors(&Default::default(), &Default::default())
                .into_iter()
                .map(|(name, text)| (Path::new(EDITOR_FOLDER).join(name), text)),
        );
        if let Some((taken, _)) = files.iter().find(|(path, _)| folder.join(path).symlink_metadata().is_ok()) {
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, format!("{} is already there", taken.display())));
        }
        files.into_iter().map(|(path, text)| (folder.join(path), text)).try_for_each(|(path, text)| {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)
        })
    }
}
