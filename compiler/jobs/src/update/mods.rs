//! Loads each mod on both versions, with those of the others that it depends on.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use halfgrid_compiler::json::join_pointer;
use halfgrid_compiler::storage::Files;
use halfgrid_compiler::{Diagnostic, Key, Workspace};
use halfgrid_schemas::content::{Package, Placed};
use halfgrid_schemas::{Code, Table};
use serde_json::Value;

use super::report::{Report, manifest_of};
use crate::error::JobError;

/// One mod, on the shipped version and on the next.
struct Both {
    before: Workspace,
    after: Workspace,
}

/// The positions of the mods that the one at `own` needs, however indirectly, and last its own.
fn with_needs(packages: &[Package], own: usize) -> Vec<usize> {
    let mut found = vec![own];
    while let Some(next) = (0..packages.len())
        .find(|at| !found.contains(at) && found.iter().any(|&it| packages[it].depends.contains_key(&packages[*at].id)))
    {
        found.insert(0, next);
    }
    found
}

pub fn check(
    files: &Arc<dyn Files>,
    paths: &[PathBuf],
    shipped: &Workspace,
    next: &Workspace,
    report: &mut Report,
) -> Result<(), JobError> {
    let nothing = Workspace::from_text("{}".into());
    let package = |path: &PathBuf| Ok(nothing.under(files.clone(), path)?.package().clone());
    let packages = paths.iter().map(package).collect::<Result<Vec<_>, JobError>>()?;
    for own in 0..paths.len() {
        let load = |game: &Workspace| {
            with_needs(&packages, own)
                .into_iter()
                .try_fold(game.clone(), |base, at| base.under(files.clone(), &paths[at]))
        };
        let both = Both { before: load(shipped)?, after: load(next)? };
        if both.loads(report) {
            both.compare_names(report);
            both.compare_patches(report);
        }
    }
    Ok(())
}

/// The values that a patch sets, by their pointers. A list's items are left to the names.
fn set_by(patch: &Value, pointer: String, found: &mut Vec<String>) {
    match patch.as_object() {
        Some(keys) => keys.iter().for_each(|(key, it)| set_by(it, pointer.clone() + &join_pointer(&[key]), found)),
        None => found.push(pointer),
    }
}

impl Both {
    fn name(&self) -> &str {
        &self.after.package().id
    }

    fn loads(&self, report: &mut Report) -> bool {
        let errors = |it: &Workspace| Vec::from_iter(it.diagnostics().iter().filter(|it| it.is_error()).cloned());
        let (known, errors) = (errors(&self.before), errors(&self.after));
        for Diagnostic { message, location, help, .. } in &errors {
            let (code, state) = if known.is_empty() {
                (Code::BreaksMod, "stops loading")
            } else {
                (Code::UpdateEffect, "loads on neither version")
            };
            report.add(
                code,
                location.clone(),
                format!("the mod `{}` {state}: {message}", self.name()),
                help.as_deref(),
            );
        }
        known.is_empty() && errors.is_empty()
    }

    fn compare_names(&self, report: &mut Report) {
        let after = &self.after;
        let definitions = Vec::from_iter(after.tables().flat_map(|table| after.definitions(table)));
        let own = |key: &Key| {
            after
                .patch(key)
                .map(|it| it.written)
                .or(after.own_value(key).filter(|_| after.home(key).is_some_and(|it| after.owns(it))))
        };
        let texts = Vec::from_iter(definitions.iter().filter_map(|it| Some(own(&it.key)?.to_string())));
        let said = BTreeSet::from_iter(
            texts.iter().flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && !"_-.".contains(it))),
        );
        let names_now = after.placement_names();
        for (key, mut then) in self.before.placement_names() {
            let current = |table, id: &str| after.definition(table, id).map(|it| &it.key);
            let Some((key, now)) = names_now.iter().find(|it| Some(it.0) == current(key.table, &key.id)) else {
                continue;
            };
            for it in &mut then {
                it.unit = current(Table::Units, &it.unit).map_or(it.unit.clone(), |key| key.id.to_string());
            }
            for (was, at) in then.iter().zip(Placed::find_each(&then, now)) {
                if said.contains(&*was.id) && at.is_none_or(|at| now[at].id != was.id) {
                    let is = now.iter().find(|it| it.id == was.id).map_or("nobody".into(), |it| format!("the {it}"));
                    let message = format!(
                        "in `{}`, the mod `{}` meant the {was} by `{}`, and now means {is}",
                        key.id,
                        self.name(),
                        was.id
                    );
                    let location = after.own_location(key, "").unwrap_or_else(|| manifest_of(after));
                    report.add(
                        Code::BreaksMod,
                        location,
                        message,
                        Some("a mod that `halfgrid package` has made keeps its meaning"),
                    );
                }
            }
        }
        // A packaged mod keeps its names, so only a placement that is gone can change what one does.
        let had = |it: &&Diagnostic| self.before.diagnostics().iter().any(|known| known.message == it.message);
        for it in after.diagnostics().iter().filter(|it| it.code == Code::NoEffect).filter(|it| !had(it)) {
            report.add(
                Code::BreaksMod,
                it.location.clone(),
                format!("the mod `{}` changes: {}", self.name(), it.message),
                None,
            );
        }
    }

    fn compare_patches(&self, report: &mut Report) {
        for key in self.before.tables().flat_map(|table| self.before.definitions(table)).map(|it| &it.key) {
            let Some((before, after)) = self.before.patch(key).zip(self.after.patch(key)) else { continue };
            let mut pointers = Vec::new();
            set_by(&after.written, String::new(), &mut pointers);
            for pointer in pointers.into_iter().filter(|it| before.base.pointer(it) != after.base.pointer(it)) {
                let message = format!(
                    "the mod `{}` sets {key}{pointer}, so its players won't get the update's value",
                    self.name()
                );
                let location = self.after.own_location(key, &pointer).unwrap_or_else(|| manifest_of(&self.after));
                report.add(Code::UpdateEffect, location, message, None);
            }
        }
    }
}
