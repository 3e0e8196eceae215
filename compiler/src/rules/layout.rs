//! Where things stand: `out-of-bounds`, `overlap`, `size-not-allowed` and `size-mismatch`.

use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::{Cell, Code, Footprint, Rules, Size};

use crate::diagnostic::{Finding, either};
use crate::lower::{At, Cx, Profile};

/// `units` holds each placement's unit, if it is known.
pub fn check(cx: &mut Cx, encounter: &Encounter, units: &[Option<&Profile>]) {
    let list = At::top("placements");
    let grid = encounter.grid;
    let knows_grid = !cx.is_tainted(At::top("grid"));
    let readable = |cx: &Cx, at: At| {
        cx.definition.is_sound()
            || ["side", "col", "row", "size", "compressed"].iter().all(|key| !cx.is_tainted(at.key(key)))
    };
    for (index, it) in encounter.placements.iter().enumerate() {
        let at = list.index(index);
        let footprint = it.footprint();
        if !readable(cx, at) {
            continue;
        }
        if knows_grid && !cx.catalog.rules.allows(it.size, it.compressed, grid) {
            cx.report(size_not_allowed(&cx.catalog.rules, it, at, cx.id(), grid));
        }
        if knows_grid && !footprint.fits(grid) {
            cx.report(out_of_bounds(&format!("`{}`", it.unit), footprint, at, grid));
        }
        let shares = |(other, earlier): &(usize, &Placement)| {
            earlier.side == it.side && earlier.footprint().overlaps(footprint) && readable(cx, list.index(*other))
        };
        if let Some((other, earlier)) = encounter.placements[..index].iter().enumerate().find(shares) {
            let cell = Cell::new(it.col.max(earlier.col), it.row.max(earlier.row));
            let message = format!("`{}` and `{}` both cover {cell} of the {} grid", it.unit, earlier.unit, it.side);
            cx.report(
                Finding::new(Code::Overlap, at.value(), message)
                    .also(list.index(other).value(), "the other is here")
                    .help("move one of them"),
            );
        }
        if let Some(unit) = units[index]
            && let Some(sizes) = &unit.sizes
            && !sizes.contains(&it.size)
        {
            let finding = Finding::new(
                Code::SizeMismatch,
                at.key("size").value(),
                format!("`{}` is placed at {}, and it can only be {}", it.unit, it.size, either(sizes)),
            );
            cx.report(
                finding
                    .help(format!(
                        "set \"size\": \"{}\", or add to the unit's \"sizes\"",
                        sizes.first().unwrap_or(&it.size)
                    ))
                    .caused_by(unit.key.clone()),
            );
        }
    }
    let zones = encounter.zones.iter().map(|zone| ("zones", "this zone", Cell::new(zone.col, zone.row))).enumerate();
    let emitters =
        encounter.emitters.iter().map(|emitter| ("emitters", "this emitter", Cell::new(1, emitter.row))).enumerate();
    for (index, (key, what, cell)) in zones.chain(emitters).filter(|_| knows_grid) {
        let footprint = Footprint::new(cell, Size::default());
        if !footprint.fits(grid) {
            cx.report(out_of_bounds(what, footprint, At::top(key).index(index), grid));
        }
    }
    for (index, col) in encounter.deploy_cols.iter().enumerate().filter(|(_, col)| knows_grid && **col > grid) {
        cx.report(Finding::new(
            Code::OutOfBounds,
            At::top("deploy_cols").index(index).value(),
            format!("a {grid}×{grid} grid has no column {col}"),
        ));
    }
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
