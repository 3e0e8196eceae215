//! `density`.

use halfgrid_schemas::{Code, Rules};

use super::rule::{Field, PLACEMENTS};
use crate::diagnostic::finding::Finding;

rule! {
    /// Too few units make placement meaningless, and too many leave no room to move. A large unit counts once. The
    /// bands are `rules.density`.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "units": { "imp": { "hp": 9 } },
    ///   "encounters": { "bridge": {
    ///     "grid": 3,
    ///     "placements": [
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 1 },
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
    Density: Encounter(check)
}

fn check(field: &Field) -> Vec<Finding> {
    let Some(grid) = field.grid() else { return Vec::new() };
    let total = field.encounter.placements.len();
    let (fewest, most) = field.rules.unit_counts(grid).into_inner();
    let change = match total {
        _ if total < fewest => format!("add {}", fewest - total),
        _ if total > most => format!("remove {}", total - most),
        _ => return Vec::new(),
    };
    let [low, high] = field.rules.band(grid);
    let density = Rules::density_of(total, grid);
    let message = format!(
        "`{}` has {total} units on {grid}×{grid}, a density of {density:.1}%, and the band is {low}–{high}%: {change}",
        field.id
    );
    let help =
        format!("{fewest} to {most} units fit; if this is meant, say why in \"allow\": {{ \"density\": \"…\" }}");
    vec![Finding::new(Code::Density, PLACEMENTS.name(), message).help(help)]
}
