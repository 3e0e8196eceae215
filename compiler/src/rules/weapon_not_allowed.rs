//! `weapon-not-allowed`.

use halfgrid_schemas::Code;
use halfgrid_schemas::content::Placement;

use super::rule::{Field, PLACEMENTS};
use crate::diagnostic::finding::Finding;

rule! {
    /// Only a character with the passive `any_weapon` takes a placement's `weapon`.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "units": { "imp": { "hp": 9 } },
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "encounters": { "bridge": {
    ///     "grid": 3, "allow": { "density": "a duel" },
    ///     "placements": [
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 1, "weapon": "club" },
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 1 }
    ///     ]
    ///   } }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "units": { "imp": { "hp": 9 } },
    ///   "encounters": { "bridge": {
    ///     "grid": 3, "allow": { "density": "a duel" },
    ///     "placements": [
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 1 },
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 1 }
    ///     ]
    ///   } }
    /// }
    /// ```
    WeaponNotAllowed: Encounter(check)
}

fn check(field: &Field) -> Vec<Finding> {
    let refused = |(index, it): (usize, &Placement)| {
        let unit = field.units[index].filter(|unit| it.weapon.is_some() && !unit.takes_weapons)?;
        let message =
            format!("`{}` can't take another weapon: only a character with the passive `any_weapon` can", it.unit);
        let finding = Finding::new(Code::WeaponNotAllowed, PLACEMENTS.index(index).key("weapon").value(), message);
        Some(finding.caused_by(unit.key.clone()))
    };
    field.encounter.placements.iter().enumerate().filter_map(refused).collect()
}
