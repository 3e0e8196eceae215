//! `color-clash`.

use halfgrid_schemas::{Code, Table};

use super::rule::{Charge, Project};
use crate::catalog::balance::color_distance;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// Players tell characters apart by them. The least distance is `rules.balance.color_distance`.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90, "color": "#5EE9E9" },
    ///     "imp": { "weapon": "club", "hp": 90, "color": "#60E0E0" }
    ///   }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90, "color": "#5EE9E9" },
    ///     "imp": { "weapon": "club", "hp": 90, "color": "#F94E6D" }
    ///   }
    /// }
    /// ```
    ColorClash: Project(check)
}

/// No roster is this long, and comparing every pair of a much longer one would take minutes.
const MOST_COMPARED: usize = 1000;

fn check<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let catalog = project.catalog;
    let mut found = Vec::new();
    let least = catalog.rules.balance.color_distance;
    let colored: Vec<_> = catalog
        .entries(Table::Characters)
        .filter(|entry| entry.definition.is_sound())
        .filter_map(|entry| Some((entry, entry.definition.body.as_ref()?.fighter()?.color.as_ref()?.rgb())))
        .collect();
    for (index, &(entry, color)) in colored.iter().enumerate() {
        let mut earlier =
            colored[..index].iter().take(MOST_COMPARED).map(|&(entry, other)| (entry, color_distance(color, other)));
        if let Some((other, apart)) = earlier.find(|&(_, apart)| apart < least) {
            let other = &other.definition.key;
            let message = format!(
                "the key colours of `{}` and `{}` are hard to tell apart: {apart:.1} apart, where {least} is the least",
                entry.definition.key.id, other.id
            );
            let finding = Finding::new(Code::ColorClash, At::top("color").value(), message);
            found.push((entry, finding.caused_by(other.clone())));
        }
    }
    found
}
