//! `empty-side`.

use halfgrid_schemas::{Code, Side};

use super::rule::{Field, PLACEMENTS};
use crate::diagnostic::finding::Finding;

rule! {
    /// The battle would be over before it began.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "units": { "imp": { "hp": 9 } },
    ///   "encounters": { "bridge": {
    ///     "grid": 3, "allow": { "density": "a duel" },
    ///     "placements": [
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 1 }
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
    EmptySide: Encounter(check)
}

fn check(field: &Field) -> Vec<Finding> {
    let total = field.encounter.placements.len();
    let is_late = |side| field.encounter.standing_at(0).all(|it| it.side != side);
    let missing = match field.allies() {
        _ if total == 0 => "unit",
        Some(0) => "ally",
        Some(allies) if allies == total => "enemy",
        Some(_) if field.knows_waves() && is_late(Side::Ally) => "ally at the start",
        Some(_) if field.knows_waves() && is_late(Side::Enemy) => "enemy at the start",
        _ => return Vec::new(),
    };
    let finding = Finding::new(Code::EmptySide, PLACEMENTS.name(), format!("`{}` has no {missing}", field.id));
    vec![finding.help("place at least one unit on each side")]
}
