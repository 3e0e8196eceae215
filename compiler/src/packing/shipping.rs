//! The zip that a modder ships.

use std::collections::BTreeMap;
use std::path::Path;

use halfgrid_schemas::Table;
use halfgrid_schemas::content::{Placed, nfc};
use serde_json::Value;

use crate::check::checked::Checked;
use crate::diagnostic::key::Key;
use crate::parse::json;
use crate::parse::open_error::OpenError;
use crate::parse::origin::{Form, Found, is_zip};
use crate::parse::project_folder::MANIFEST;

impl Checked {
    /// Whether a file is something that was made from the project, and so no part of it.
    fn is_product(&self, path: &Path) -> bool {
        let is_output = self.source(path).is_some_and(|source| source.is_output);
        is_output || is_zip(path) || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("hgpack"))
    }

    pub fn placement_names(&self) -> Vec<(&Key, Vec<Placed>)> {
        let own = self.catalog.entries(Table::Encounters).filter_map(|entry| {
            let (_, names) = entry.shared.as_ref()?.names.iter().find(|(package, _)| *package == self.own)?;
            Some((&entry.definition.key, names.iter().map(|it| it.meant.clone()).collect()))
        });
        own.collect()
    }

    /// The manifest with a record of what a mod's names for placements mean, if it has any.
    fn manifest_with_names(&self, manifest: &Path) -> Option<String> {
        let record =
            |all: &[Placed]| Value::from_iter(all.iter().map(|it| (it.id.clone(), it.whereabouts().to_string())));
        let names = Some(self.placement_names()).filter(|it| !it.is_empty())?;
        let names = Value::from_iter(names.iter().map(|(key, all)| (&*key.id, record(all))));
        json::set(self.source(manifest)?.text(), &["package", "placement_names"], Some(&names))
    }

    /// The project's files as they are stored, by their names. A sprite is among them even if its folder is excluded, and a
    /// project of one file has that as its manifest.
    pub fn shipped_files(&self) -> Result<BTreeMap<String, Vec<u8>>, OpenError> {
        let origin = self.project();
        let (manifest, mut files) = match origin.form {
            Form::Folder => (origin.path.join(MANIFEST), origin.all_files(&self.exclusions(self.own), &origin.path)?),
            Form::File => (origin.path.clone(), Vec::new()),
            Form::Pack => return Err(OpenError::NoProject(origin.path.clone())),
        };
        files.retain(|file| !self.is_product(&file.path));
        let sprites = self.lowered.notes[&Table::Units].iter().filter_map(|notes| notes.sprite.clone());
        let wanted = sprites.chain([manifest.clone()]).filter(|path| path.starts_with(origin.folder()));
        files.extend(wanted.map(|path| Found { path, is_link: true }));
        let read = |file: &Found| {
            let is_manifest = file.path == manifest;
            let bytes = match is_manifest.then(|| self.manifest_with_names(&manifest)).flatten() {
                Some(text) => text.into(),
                None => origin.bytes(file).map_err(|error| OpenError::Io { path: file.path.clone(), error })?,
            };
            // macOS may hand out a name decomposed, which would make another zip of the same files.
            Ok((if is_manifest { MANIFEST.into() } else { nfc(&origin.name_of(&file.path)).into_owned() }, bytes))
        };
        files.iter().map(read).collect()
    }
}
