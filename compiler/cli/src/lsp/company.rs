//! Which of the `--base` and `--mod` packages go with a project. One server may serve projects that have nothing in common.

use std::collections::BTreeSet;
use std::path::PathBuf;

use halfgrid_compiler::{Packages, Workspace, is_pack};

use crate::project::Others;

/// A package that the command line named.
struct Offered {
    path: PathBuf,
    real: PathBuf,
    id: String,
    needs: Vec<String>,
}

#[derive(Default)]
pub struct Company {
    bases: Vec<Offered>,
    mods: Vec<Offered>,
}

pub fn needs(workspace: &Workspace) -> Vec<String> {
    workspace.package().depends.keys().map(|id| id.to_string()).collect()
}

impl Company {
    /// Those that can't be opened are left out, and `troubles` gets why.
    pub fn read(others: &Others, troubles: &mut Vec<String>) -> Self {
        let mut offered = |flag: &str, path: &PathBuf| match Workspace::open(&Packages::new(path)) {
            Ok(alone) => {
                let real = alone.watched().next()?.into();
                Some(Offered { path: path.clone(), real, id: alone.package().id.to_string(), needs: needs(&alone) })
            }
            Err(error) => {
                troubles.push(format!("{flag} is left out: {error}"));
                None
            }
        };
        let bases = others.bases.iter().filter_map(|path| offered("--base", path)).collect();
        Self { bases, mods: others.mods.iter().filter_map(|path| offered("--mod", path)).collect() }
    }

    /// A project gets the bases that it depends on, however indirectly, and the mods whose needs are then met.
    /// `alone` is the project, opened with nothing else.
    pub fn packages_for(&self, alone: &Workspace) -> Packages {
        let is_other = |it: &&Offered| it.real != alone.root();
        let mut ids = needs(alone);
        for _ in &self.bases {
            let indirect =
                Vec::from_iter(self.bases.iter().filter(|it| ids.contains(&it.id)).flat_map(|it| it.needs.clone()));
            ids = Vec::from_iter(BTreeSet::from_iter(ids.into_iter().chain(indirect)));
        }
        // A pack is known by its last package, and may hold the others that are needed.
        let has_unmet_need = ids.iter().any(|id| !self.bases.iter().any(|it| it.id == *id));
        let is_needed = |it: &&Offered| {
            ids.contains(&it.id) || has_unmet_need && is_pack(&halfgrid_compiler::storage::Disk, &it.path)
        };
        let mut packages = Packages::new(alone.root());
        packages.bases = self.bases.iter().filter(is_other).filter(is_needed).map(|it| it.path.clone()).collect();

        ids.push(alone.package().id.to_string());
        let fits = |it: &&Offered, ids: &[String]| it.needs.iter().all(|need| ids.contains(need));
        for _ in &self.mods {
            ids.extend(Vec::from_iter(self.mods.iter().filter(|it| fits(it, &ids)).map(|it| it.id.clone())));
        }
        packages.mods =
            self.mods.iter().filter(is_other).filter(|it| fits(it, &ids)).map(|it| it.path.clone()).collect();
        packages
    }
}
