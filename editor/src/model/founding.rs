//! Making a new project on disk.

use std::path::Path;

use halfgrid_compiler::{Key, MANIFEST, Packages, Workspace, disk};
use halfgrid_sample::Template;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Package;
use serde_json::json;

use super::notices::{Outcome, Topic, Trouble, refuse};

fn failure(folder: &Path, why: impl std::fmt::Display) -> Trouble {
    Trouble::Failed(Topic::Open, format!("No project was made in {}: {why}.", folder.display()))
}

pub fn project(template: Template, folder: &Path) -> Outcome<Packages> {
    template.create(folder).map_err(|error| failure(folder, error))?;
    Ok(Packages::new(folder))
}

/// A small game, whose units borrow emblems from the sample.
pub fn game(folder: &Path) -> Outcome<Packages> {
    let packages = project(Template::Game, folder)?;
    let illustrate = || -> Result<(), Box<dyn std::error::Error>> {
        let workspace = Workspace::open(&packages)?;
        let mut change = workspace.change();
        for (unit, lender) in [("guard", "trainee"), ("wisp", "wisp")] {
            let file = format!("art/{unit}.png");
            if let Some(image) = halfgrid_sample::emblem(lender).filter(|_| !workspace.root().join(&file).exists()) {
                disk::write_inside(workspace.root(), &file, image)?;
                change.set(&Key::new(Table::Units, unit), &["sprite"], Some(&file.into()))?;
            }
        }
        Ok(change.write().map(drop)?)
    };
    illustrate().map_err(|error| failure(folder, error))?;
    Ok(packages)
}

/// The id and version of a game that a mod can build on.
pub fn base_package(base: &Path) -> Outcome<Package> {
    let opened = Workspace::open(&Packages::new(base)).or_else(|error| refuse(format!("That is no game: {error}.")))?;
    if opened.sources().all(|source| !source.path().ends_with(MANIFEST)) && !halfgrid_compiler::is_pack(base) {
        return refuse("That is no game. Choose a game's folder, its pack or its zip.");
    }
    Ok(opened.package().clone())
}

/// A mod that names `base` in its `depends`.
pub fn mod_on(base: &Path, folder: &Path) -> Outcome<Packages> {
    let game = base_package(base)?;
    let mut packages = project(Template::Mod, folder)?;
    let workspace = Workspace::open(&packages).map_err(|error| failure(folder, error))?;
    let (mut change, manifest) = (workspace.change(), workspace.root().join(MANIFEST));
    let version = json!(format!("^{}", game.version));
    change
        .set_in_file(&manifest, &["package", "depends", &game.id], Some(&version))
        .map_err(|error| failure(folder, error))?;
    change.write().map_err(|error| failure(folder, error))?;
    packages.bases.push(base.into());
    Ok(packages)
}
