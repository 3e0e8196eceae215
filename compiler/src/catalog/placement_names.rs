//! What a package means by `e2`: the placement that had that id where the package was written.
//!
//! There, only the package and those that it depends on were loaded. A packaged mod also records how the encounter stood.

use halfgrid_schemas::Table;
use halfgrid_schemas::content::Placed;

use super::entry::Name;
use super::index::Catalog;
use super::lists::{Item, Listing, numbered_id};

/// `encounter` is the id of the one that `listing` is of.
pub fn of(catalog: &Catalog, package: usize, encounter: &str, listing: &Listing) -> Vec<Name> {
    let follow = |mut it: Placed| {
        it.unit = catalog.current_id(Table::Units, &it.unit).into();
        it
    };
    let seen = as_seen(catalog, package, listing);
    let now = Vec::from_iter(seen.iter().map(|(name, item)| follow(Placed::written(name, &item.first))));
    let mut records = catalog.packages[package].package.placement_names.iter();
    let record = records.find(|(id, _)| catalog.current_id(Table::Encounters, id) == encounter);
    let mut then =
        Vec::from_iter(record.iter().flat_map(|it| it.1.iter()).filter_map(|(id, at)| Placed::at(id, at)).map(follow));
    // In the order of the list, where `e2` comes before `e10`.
    then.sort_by_key(|it| it.id.len());

    let found = Placed::find_each(&then, &now);
    let recorded = |(was, at): (Placed, &Option<usize>)| Name {
        meant: at.map_or(was.clone(), |at| Placed { id: was.id, ..now[at].clone() }),
        item: at.map(|at| seen[at].1.number),
    };
    let mut names = Vec::from_iter(then.into_iter().zip(&found).map(recorded));
    for (at, mut meant) in now.iter().cloned().enumerate().filter(|(at, _)| !found.contains(&Some(*at))) {
        let is_taken = |id: &str| names.iter().any(|it| it.meant.id == id);
        if record.is_some() && is_taken(&meant.id) {
            meant.id = numbered_id(meant.side, &mut 0, |id| is_taken(id) || now.iter().any(|it| it.id == id));
        }
        names.push(Name { meant, item: Some(seen[at].1.number) });
    }
    names
}

/// The items that a package can know of, removed ones too, each with the name that it would have without the others.
fn as_seen<'a>(catalog: &Catalog, package: usize, listing: &'a Listing) -> Vec<(String, &'a Item)> {
    let needs = &catalog.packages[package].needs;
    let (mut counts, mut has_passed_one) = ([0, 0], false);
    let mut seen = Vec::<(String, &Item)>::new();
    for item in listing.history() {
        if item.added_by.is_some_and(|adder| adder != package && !needs.contains(&adder)) {
            has_passed_one = true;
            continue;
        }
        let side = Placed::written("", &item.first).side;
        let count = &mut counts[side as usize];
        let name = if has_passed_one && item.first.get("id").is_none() {
            numbered_id(side, count, |id| seen.iter().any(|(name, _)| name == id))
        } else {
            *count += 1;
            item.name.clone()
        };
        seen.push((name, item));
    }
    seen
}
