//! `too-many-allies`.

use halfgrid_schemas::Code;

use super::rule::{Field, PLACEMENTS};
use crate::diagnostic::finding::Finding;

rule! {
    /// The limit is `rules.max_allies`. Enemies and summoned units don't count.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "units": { "imp": { "hp": 9 } },
    ///   "encounters": { "bridge": {
    ///     "grid": 3, "allow": { "density": "a duel" },
    ///     "placements": [
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 1 },
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 2 },
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 3 },
    ///       { "unit": "imp", "side": "ally", "col": 2, "row": 1 },
    ///       { "unit": "imp", "side": "ally", "col": 2, "row": 2 },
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
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 2 },
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 3 },
    ///       { "unit": "imp", "side": "ally", "col": 2, "row": 1 },
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 1 }
    ///     ]
    ///   } }
    /// }
    /// ```
    TooManyAllies: Encounter(check)
}

fn check(field: &Field) -> Vec<Finding> {
    let most = field.rules.max_allies as usize;
    let Some(allies) = field.allies().filter(|&allies| allies > most) else { return Vec::new() };
    let message = format!("`{}` has {allies} allies, and {most} is the most: remove {}", field.id, allies - most);
    vec![Finding::new(Code::TooManyAllies, PLACEMENTS.name(), message)]
}
