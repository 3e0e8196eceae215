//! `out-of-bounds`.

use halfgrid_schemas::{Cell, Code, Footprint, Size};

use super::rule::{Field, PLACEMENTS, Subject};
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// A footprint reaches down and right from its core cell.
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
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 3, "size": "2x1" }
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
    ///       { "unit": "imp", "side": "enemy", "col": 1, "row": 2, "size": "2x1" }
    ///     ]
    ///   } }
    /// }
    /// ```
    OutOfBounds: Encounter(in_encounter), Definition(in_formation)
}

fn in_encounter(field: &Field) -> Vec<Finding> {
    let Some(grid) = field.grid() else { return Vec::new() };
    let encounter = field.encounter;
    let mut findings = Vec::new();
    for (index, it) in field.placed().filter(|(_, it)| !it.footprint().fits(grid)) {
        findings.push(out_of_bounds(&format!("`{}`", it.unit), it.footprint(), PLACEMENTS.index(index), grid));
    }
    let mut check_cell = |what: &str, cell: Cell, at: At| {
        let footprint = Footprint::new(cell, Size::default());
        findings.extend((!footprint.fits(grid)).then(|| out_of_bounds(what, footprint, at, grid)));
    };
    for (index, zone) in encounter.zones.iter().enumerate() {
        check_cell("this zone", Cell::new(zone.col, zone.row), At::top("zones").index(index));
    }
    for (index, emitter) in encounter.emitters.iter().enumerate() {
        check_cell("this emitter", Cell::new(1, emitter.row), At::top("emitters").index(index));
    }
    for (index, col) in encounter.deploy_cols.iter().enumerate().filter(|(_, col)| **col > grid) {
        let message = format!("a {grid}×{grid} grid has no column {col}");
        findings.push(Finding::new(Code::OutOfBounds, At::top("deploy_cols").index(index).value(), message));
    }
    findings
}

fn out_of_bounds(what: &str, footprint: Footprint, at: At, grid: u8) -> Finding {
    let corner = footprint.corner();
    let size = footprint.size;
    let (key, line, reached, span) = if corner.col > grid.into() {
        ("col", "column", corner.col, size.cols())
    } else {
        ("row", "row", corner.row, size.rows())
    };
    let finding = Finding::new(
        Code::OutOfBounds,
        at.key(key).value(),
        format!("{what} reaches {line} {reached}, and the grid is {grid}×{grid}"),
    );
    finding.help(format!("set \"{key}\" to {} or less", i16::from(grid) + 1 - span))
}

fn in_formation(subject: &Subject) -> Vec<Finding> {
    let Some(formation) = subject.body.formation().filter(|_| subject.entry.definition.is_sound()) else {
        return Vec::new();
    };
    let grid = formation.grid;
    let cells = formation.cells.iter().map(|post| Cell::new(post.col, post.row)).enumerate();
    let outside = cells.filter(|&(_, cell)| !Footprint::new(cell, Size::default()).fits(grid));
    let finding = |(index, cell)| {
        Finding::new(
            Code::OutOfBounds,
            At::top("cells").index(index).value(),
            format!("{cell} is outside the {grid}×{grid} grid"),
        )
        .help("move it, or set the formation's \"grid\"")
    };
    outside.map(finding).collect()
}
