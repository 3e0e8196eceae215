//! Making a new project.

use std::path::Path;

use halfgrid_compiler::{Change, ChangeError, Key, MANIFEST, Packages, Workspace, is_pack};
use halfgrid_sample::Template;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::Package;
use halfgrid_words::{Language, say};
use serde_json::json;

use crate::model::host::Host;
use crate::model::notices::{Outcome, Topic, Trouble, refuse};
use crate::model::wording::reasons;

fn failure(folder: &Path, why: impl std::fmt::Display) -> Trouble {
    Trouble::Failed(Topic::Open, say!("no-project-was-made", folder = folder.display(), why))
}

pub fn project(host: &dyn Host, template: Template, folder: &Path) -> Outcome<Packages> {
    host.found(template, folder).map_err(|error| failure(folder, error))?;
    Ok(Packages::new(folder))
}

fn name_in_spoken_language(workspace: &Workspace, change: &mut Change) -> Result<(), ChangeError> {
    let names = [
        (Table::Encounters, "first_fight", say!("new-game-first-fight")),
        (Table::Characters, "hero", say!("new-game-hero")),
        (Table::Weapons, "sword", say!("new-game-sword")),
        (Table::Units, "guard", say!("new-game-guard")),
        (Table::Units, "wisp", say!("new-game-wisp")),
        (Table::Intents, "strike", say!("new-game-strike")),
        (Table::Cards, "sidestep", say!("new-game-sidestep")),
    ];
    for (table, id, name) in names {
        change.set(&Key::new(table, id), &["name"], Some(&name.into()))?;
    }
    let languages = json!([Language::spoken().tag()]);
    change.set_in_file(&workspace.root().join(MANIFEST), &["package", "languages"], Some(&languages))
}

/// A small game, whose units borrow emblems from the sample.
pub fn game(host: &dyn Host, folder: &Path) -> Outcome<Packages> {
    let packages = project(host, Template::Game, folder)?;
    let illustrate = || -> Result<(), Box<dyn std::error::Error>> {
        let workspace = Workspace::open_in(host.files(), &packages)?;
        let mut change = workspace.change();
        for (unit, lender) in [("hero", "pojol"), ("guard", "trainee"), ("wisp", "wisp")] {
            let file = format!("art/{unit}.png");
            if let Some(image) = halfgrid_sample::emblem(lender).filter(|_| !host.has(&workspace.root().join(&file))) {
                host.write_inside(workspace.root(), &file, image)?;
                change.set(&Key::new(Table::Units, unit), &["sprite"], Some(&file.into()))?;
            }
        }
        if Language::spoken() != Language::english() {
            name_in_spoken_language(&workspace, &mut change)?;
        }
        let mut tidy = workspace.change();
        change
            .into_tidy_texts()
            .into_iter()
            .try_for_each(|(file, text)| tidy.set_text(&file, text.unwrap_or_default()))?;
        Ok(tidy.write().map(drop)?)
    };
    illustrate().map_err(|error| failure(folder, error))?;
    Ok(packages)
}

/// The id and version of a game that a mod can build on.
pub fn base_package(host: &dyn Host, base: &Path) -> Outcome<Package> {
    let opened = Workspace::open_in(host.files(), &Packages::new(base))
        .or_else(|error| refuse(say!("that-is-no-game-error", error = reasons::of_open(&error))))?;
    if opened.sources().all(|source| !source.path().ends_with(MANIFEST)) && !is_pack(&*host.files(), base) {
        return refuse(say!("that-is-no-game-choose"));
    }
    Ok(opened.package().clone())
}

/// A mod that names `base` in its `depends`.
pub fn mod_on(host: &dyn Host, base: &Path, folder: &Path) -> Outcome<Packages> {
    let game = base_package(host, base)?;
    let mut packages = project(host, Template::Mod, folder)?;
    let workspace = Workspace::open_in(host.files(), &packages).map_err(|error| failure(folder, error))?;
    let (mut change, manifest) = (workspace.change(), workspace.root().join(MANIFEST));
    let version = json!(format!("^{}", game.version));
    change
        .set_in_file(&manifest, &["package", "depends", &game.id], Some(&version))
        .map_err(|error| failure(folder, error))?;
    change.write().map_err(|error| failure(folder, error))?;
    packages.bases.push(base.into());
    Ok(packages)
}
