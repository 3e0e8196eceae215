//! `size-not-allowed`.

use halfgrid_schemas::content::Placement;
use halfgrid_schemas::{Code, Rules};

use super::rule::{Field, PLACEMENTS};
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::wording::either;

rule! {
    /// A 2x2 unit would fill most of a 3×3 grid and be lost on a 5×5. `rules.sizes` says which grids allow each size,
    /// and a compressed boss is two cells on 3×3.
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
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 1, "size": "2x2" }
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
    ///     "grid": 4, "allow": { "density": "a duel" },
    ///     "placements": [
    ///       { "unit": "imp", "side": "ally", "col": 1, "row": 1 },
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 1, "size": "2x2" }
    ///     ]
    ///   } }
    /// }
    /// ```
    SizeNotAllowed: Encounter(check)
}

fn check(field: &Field) -> Vec<Finding> {
    let Some(grid) = field.grid() else { return Vec::new() };
    let refused = field.placed().filter(|(_, it)| !field.rules.allows(it.size, it.compressed, grid));
    refused.map(|(index, it)| size_not_allowed(field.rules, it, PLACEMENTS.index(index), field.id, grid)).collect()
}

fn size_not_allowed(rules: &Rules, it: &Placement, at: At, id: &str, grid: u8) -> Finding {
    let grids = if it.compressed { &rules.compressed.grids } else { &rules.size(it.size).grids };
    let (key, what) = if it.compressed {
        ("compressed", "a compressed boss".into())
    } else {
        ("size", format!("a {} unit", it.size))
    };
    let finding = |message: String| Finding::new(Code::SizeNotAllowed, at.key(key).value(), message);
    if it.compressed && !it.size.is_two_cells() {
        return finding(format!("a compressed boss covers two cells, and this one is {}", it.size))
            .help("set \"size\" to \"1x2\" or \"2x1\"");
    }
    if grids.is_empty() {
        return finding(format!("this project's rules allow {what} on no grid"));
    }
    let other_way = if it.compressed {
        ", or remove \"compressed\""
    } else if rules.compressed.grids.contains(&grid) {
        ", or place it as a compressed boss: \"size\": \"1x2\", \"compressed\": true"
    } else {
        ", or choose another size"
    };
    let needed = either(grids.iter().map(|grid| format!("{grid}×{grid}")));
    finding(format!("{what} needs a {needed} grid, and `{id}` is {grid}×{grid}"))
        .help(format!("set \"grid\" to {}{other_way}", either(grids)))
}
