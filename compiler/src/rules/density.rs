//! `density`.

use halfgrid_schemas::{Code, Rules};

use super::rule::{Field, PLACEMENTS};
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// Too few units make placement meaningless, and too many leave no room to move. A large unit counts once. The
    /// bands are `rules.density`. A wave is counted with the allies. One that comes on a turn is also counted with the
    /// enemies before it, who may all still stand.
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
    let Some(grid) = field.grid().filter(|_| field.knows_waves()) else { return Vec::new() };
    let first_of = |wave| field.encounter.placements.iter().position(|it| it.wave == Some(wave));
    let waves = (1..=field.encounter.last_wave()).filter_map(|wave| Some((wave, first_of(wave)?)));
    let of_waves = waves.filter_map(|(wave, first)| judge(field, grid, wave, PLACEMENTS.index(first).key("wave")));
    judge(field, grid, 0, PLACEMENTS).into_iter().chain(of_waves).collect()
}

fn judge(field: &Field, grid: u8, wave: u8, at: At) -> Option<Finding> {
    let total = field.encounter.standing_at(wave).count();
    let (fewest, most) = field.rules.unit_counts(grid).into_inner();
    let change = match total {
        _ if total < fewest && field.encounter.wave_turn(wave).is_none() => format!("add {}", fewest - total),
        _ if total > most => format!("remove {}", total - most),
        _ => return None,
    };
    let [low, high] = field.rules.band(grid);
    let density = Rules::density_of(total, grid);
    let what = if wave == 0 { format!("`{}`", field.id) } else { format!("with wave {wave}, `{}`", field.id) };
    let message = format!(
        "{what} has {total} units on {grid}×{grid}, a density of {density:.1}%, and the band is {low}–{high}%: {change}"
    );
    let help =
        format!("{fewest} to {most} units fit; if this is meant, say why in \"allow\": {{ \"density\": \"…\" }}");
    Some(Finding::new(Code::Density, at.name(), message).help(help))
}
