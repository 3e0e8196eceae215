//! `size-mismatch`.

use halfgrid_schemas::Code;
use halfgrid_schemas::content::Placement;

use super::rule::{Field, PLACEMENTS};
use crate::diagnostic::finding::Finding;
use crate::diagnostic::wording::either;

rule! {
    /// A unit's `sizes` are those that it is drawn and balanced for.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "units": { "imp": { "hp": 9, "sizes": ["1x1"] } },
    ///   "encounters": { "bridge": {
    ///     "grid": 3, "allow": { "density": "a duel" },
    ///     "placements": [
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 1 },
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 1, "size": "2x1" }
    ///     ]
    ///   } }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "units": { "imp": { "hp": 9, "sizes": ["1x1"] } },
    ///   "encounters": { "bridge": {
    ///     "grid": 3, "allow": { "density": "a duel" },
    ///     "placements": [
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 1 },
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 1 }
    ///     ]
    ///   } }
    /// }
    /// ```
    SizeMismatch: Encounter(check)
}

fn check(field: &Field) -> Vec<Finding> {
    let mismatch = |(index, it): (usize, &Placement)| {
        let unit = field.units[index]?;
        let sizes = unit.sizes.as_ref().filter(|sizes| !sizes.contains(&it.size))?;
        let message = format!("`{}` is placed at {}, and it can only be {}", it.unit, it.size, either(sizes));
        let help = format!("set \"size\": \"{}\", or add to the unit's \"sizes\"", sizes.first().unwrap_or(&it.size));
        let finding = Finding::new(Code::SizeMismatch, PLACEMENTS.index(index).key("size").value(), message);
        Some(finding.help(help).caused_by(unit.key.clone()))
    };
    field.placed().filter_map(mismatch).collect()
}
