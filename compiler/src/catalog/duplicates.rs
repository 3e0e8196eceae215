//! Ids that are defined twice.

use std::collections::BTreeMap;

use halfgrid_schemas::Code;

use super::entry::Layer;
use super::report::Report;
use crate::diagnostic::finding::{Finding, Place};

/// Two definitions of one id, in load order.
pub struct Twins {
    pub first: Layer,
    pub second: Layer,
}

/// A report for each id, but only one for a file that is a copy of another.
pub fn reports(all: Vec<Twins>) -> Vec<Report> {
    let mut by_files = BTreeMap::<_, Vec<&Twins>>::new();
    for twins in &all {
        by_files.entry([&twins.first, &twins.second].map(|layer| layer.source.path())).or_default().push(twins);
    }
    let of_files = |shared: Vec<&Twins>| match copied_file(&shared) {
        Some(report) => vec![report],
        None => shared.iter().map(|twins| duplicate(&twins.first, &twins.second)).collect(),
    };
    by_files.into_values().flat_map(of_files).collect()
}

/// `shared` are the ids that two files both define. One of the files may have grown since it was copied.
fn copied_file(shared: &[&Twins]) -> Option<Report> {
    const MANY: usize = 5;
    let Twins { first, second } = shared.first()?;
    let smaller = first.source.written.len().min(second.source.written.len());
    let is_whole = shared.len() > 1 && shared.len() == smaller;
    let is_most = shared.len() >= MANY && shared.len() * 2 > smaller;
    if !is_whole && !is_most || first.source.path == second.source.path {
        return None;
    }
    let is_same_package = first.source.package == second.source.package;
    // A copy's name is the longer, as in `units - Copy.json`.
    let is_first_the_copy = is_same_package && first.source.name.len() > second.source.name.len();
    let (copy, original) = if is_first_the_copy { (first, second) } else { (second, first) };
    let message =
        format!("this file looks like a copy of {}: both define the same {} ids", original.source.name, shared.len());
    let help = if is_same_package {
        "delete one of them, or move it out of the project"
    } else {
        "keep only what is new in it, and change the rest through `patch`"
    };
    let finding = Finding::new(Code::DuplicateId, Place::key(""), message).help(help);
    Some(Report::in_layer(copy, finding).with(original, Place::key(""), "the other is here"))
}

pub fn duplicate(first: &Layer, second: &Layer) -> Report {
    let id = &second.written.key.id;
    let kind = first.written.key.table.noun();
    let (message, help) = if second.written.is_patch {
        (format!("`{id}` is patched twice in one package"), "join the two patches")
    } else if first.source.package != second.source.package {
        let message = format!("another package already has the {kind} `{id}`");
        (message, "choose another id, or change that one through `patch`")
    } else {
        (format!("`{id}` is already the id of another {kind}"), "rename or remove one of them")
    };
    let finding = Finding::new(Code::DuplicateId, Place::key(""), message).help(help);
    Report::in_layer(second, finding).with(first, Place::key(""), "the other is here")
}
