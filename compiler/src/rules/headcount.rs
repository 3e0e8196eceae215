//! How many stand on the field: `density`, `too-many-allies` and `empty-side`.

use halfgrid_schemas::content::Encounter;
use halfgrid_schemas::{Code, Rules, Side};

use crate::diagnostic::Finding;
use crate::lower::{At, Cx};

pub fn check(cx: &mut Cx, encounter: &Encounter) {
    let at = At::top("placements");
    let rules = &cx.catalog.rules;
    let grid = encounter.grid;
    let total = encounter.placements.len();
    let counts = rules.unit_counts(grid);
    if !counts.contains(&total) && !cx.is_tainted(At::top("grid")) {
        let [low, high] = rules.band(grid);
        let density = Rules::density_of(total, grid);
        let (verb, change) =
            if total < *counts.start() { ("add", counts.start() - total) } else { ("remove", total - counts.end()) };
        let message = format!(
            "`{}` has {total} units on {grid}×{grid}, a density of {density:.1}%, and the band is {low}–{high}%: {verb} {change}",
            cx.id()
        );
        let help = format!(
            "{} to {} units fit; if this is meant, say why in \"allow\": {{ \"density\": \"…\" }}",
            counts.start(),
            counts.end()
        );
        cx.report(Finding::new(Code::Density, at.name(), message).help(help));
    }
    if (0..total).any(|index| cx.is_tainted(at.index(index).key("side"))) {
        return;
    }
    let allies = encounter.placements.iter().filter(|it| it.side == Side::Ally).count();
    if let Some(excess @ 1..) = allies.checked_sub(rules.max_allies as usize) {
        let message =
            format!("`{}` has {allies} allies, and {} is the most: remove {excess}", cx.id(), rules.max_allies);
        cx.report(Finding::new(Code::TooManyAllies, at.name(), message));
    }
    if allies == 0 || allies == total {
        let missing = if total == 0 {
            "unit"
        } else if allies == 0 {
            "ally"
        } else {
            "enemy"
        };
        cx.report(
            Finding::new(Code::EmptySide, at.name(), format!("`{}` has no {missing}", cx.id()))
                .help("place at least one unit on each side"),
        );
    }
}
