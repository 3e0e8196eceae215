//! `overlap`.

use halfgrid_schemas::content::Placement;
use halfgrid_schemas::{Cell, Code, Footprint, Size};

use super::rule::{Field, PLACEMENTS, Subject};
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// A large unit covers more than its core cell. Placements of different waves may share cells.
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
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 1, "size": "1x2" },
    ///       { "unit": "imp", "side": "enemy", "col": 2, "row": 1 }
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
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 1, "size": "1x2" },
    ///       { "unit": "imp", "side": "enemy", "col": 3, "row": 1 }
    ///     ]
    ///   } }
    /// }
    /// ```
    Overlap: Encounter(in_encounter), Definition(in_formation)
}

fn in_encounter(field: &Field) -> Vec<Finding> {
    let overlap = |(index, it): (usize, &Placement)| {
        let mut before = field.placed().take_while(|&(other, _)| other < index);
        let (other, earlier) = before.find(|(_, earlier)| {
            (earlier.side, earlier.wave) == (it.side, it.wave) && earlier.footprint().overlaps(it.footprint())
        })?;
        let cell = Cell::new(it.col.max(earlier.col), it.row.max(earlier.row));
        let message = format!("`{}` and `{}` both cover {cell} of the {} grid", it.unit, earlier.unit, it.side);
        let finding = Finding::new(Code::Overlap, PLACEMENTS.index(index).value(), message);
        Some(finding.also(PLACEMENTS.index(other).value(), "the other is here").help("move one of them"))
    };
    field.placed().filter_map(overlap).collect()
}

fn in_formation(subject: &Subject) -> Vec<Finding> {
    let Some(formation) = subject.body.formation().filter(|_| subject.entry.definition.is_sound()) else {
        return Vec::new();
    };
    let cells = Vec::from_iter(formation.cells.iter().map(|post| Cell::new(post.col, post.row)));
    let place = |index| At::top("cells").index(index).value();
    let twice = |(index, &cell): (usize, &Cell)| {
        let first = cells[..index].iter().position(|other| *other == cell)?;
        let finding = Finding::new(Code::Overlap, place(index), format!("{cell} is in this formation twice"));
        Footprint::new(cell, Size::default())
            .fits(formation.grid)
            .then(|| finding.also(place(first), "the other is here"))
    };
    cells.iter().enumerate().filter_map(twice).collect()
}
