//! The sample game and the templates of new projects, built into a program.

use std::path::{Path, PathBuf};
use std::{fs, io};

use halfgrid_schemas::content::is_id;
use halfgrid_schemas::schema::{self, EDITOR_FOLDER};
use include_dir::{Dir, include_dir};

static CONTENT: Dir = include_dir!("$CARGO_MANIFEST_DIR");

/// What a new project starts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Template {
    /// One small encounter.
    Game,
    /// A mod that adds a unit.
    Mod,
    /// The whole sample game.
    Sample,
}

/// The files of a project in `top`, by their paths from it.
fn collect(folder: &'static Dir, top: &Path, files: &mut Vec<(PathBuf, &'static [u8])>) {
    let is_wanted = |path: &Path| path.extension().is_some_and(|it| it == "json" || it == "hgs" || it == "png");
    for file in folder.files().filter(|file| is_wanted(file.path())) {
        files.extend(file.path().strip_prefix(top).ok().map(|path| (path.into(), file.contents())));
    }
    for inner in
        folder.dirs().filter(|it| ["encounters", "scripts", "art"].iter().any(|name| it.path().ends_with(name)))
    {
        collect(inner, top, files);
    }
}

/// A file as it is written: JSON gets the project's id, and a link to its schema.
fn filled_in(path: &Path, bytes: &[u8], id: &str) -> Vec<u8> {
    if path.extension().is_none_or(|it| it != "json") {
        return bytes.into();
    }
    let up = "../".repeat(path.iter().count() - 1);
    let link = format!("{{\n  \"$schema\": \"{up}{EDITOR_FOLDER}/content.schema.json\",");
    String::from_utf8_lossy(bytes).replacen('{', &link, 1).replace("PACKAGE_ID", id).into()
}

/// The PNG file of the emblem of one of the sample's units.
pub fn emblem(unit: &str) -> Option<&'static [u8]> {
    CONTENT.get_file(format!("art/{unit}.png")).map(|file| file.contents())
}

impl Template {
    /// The files of a project called `name`, by their paths in it, with the schemas that their `$schema` points at.
    pub fn files(self, name: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let top = match self {
            Self::Game => CONTENT.get_dir("templates/game"),
            Self::Mod => CONTENT.get_dir("templates/mod"),
            Self::Sample => Some(&CONTENT),
        };
        let mut embedded = Vec::new();
        if let Some(top) = top {
            collect(top, top.path(), &mut embedded);
        }
        let name = name.replace(' ', "-");
        let id = if is_id(&name) { &name } else { "game" };
        let mut files = Vec::from_iter(embedded.iter().map(|(path, bytes)| (path.clone(), filled_in(path, bytes, id))));
        let schemas = schema::by_file_name(&Default::default(), &Default::default())
            .map(|(name, it)| (name, schema::file_text(it, true)));
        files.extend(schemas.into_iter().map(|(name, text)| (Path::new(EDITOR_FOLDER).join(name), text.into())));
        files
    }

    /// Writes the project. It replaces no file.
    pub fn create(self, folder: &Path) -> io::Result<()> {
        let files = self.files(&std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy());
        if let Some((taken, _)) = files.iter().find(|(path, _)| folder.join(path).symlink_metadata().is_ok()) {
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, format!("{} is already there", taken.display())));
        }
        files.into_iter().map(|(path, bytes)| (folder.join(path), bytes)).try_for_each(|(path, bytes)| {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)
        })
    }
}
