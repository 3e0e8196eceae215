//! `color-clash`.

use halfgrid_schemas::content::Color;
use halfgrid_schemas::{Code, Table};

use super::rule::{Charge, Project};
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// Players tell characters apart by them. The least distance is `rules.balance.color_distance`.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90, "color": "#5EE9E9" },
    ///     "imp": { "weapon": "club", "hp": 90, "color": "#60E0E0" }
    ///   }
    /// }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 36 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90, "color": "#5EE9E9" },
    ///     "imp": { "weapon": "club", "hp": 90, "color": "#F94E6D" }
    ///   }
    /// }
    /// ```
    ColorClash: Project(check)
}

/// No roster is this long, and comparing every pair of a much longer one would take minutes.
const MOST_COMPARED: usize = 1000;

/// A colour in Oklab, where distance follows how different two colours look.
fn oklab(color: &Color) -> [f64; 3] {
    let linear = color
        .rgb()
        .map(|part| f64::from(part) / 255.0)
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
    let apply = |rows: [[f64; 3]; 3], v: [f64; 3]| rows.map(|row| row[0] * v[0] + row[1] * v[1] + row[2] * v[2]);
    let cones = apply([[0.41222, 0.53633, 0.05145], [0.21190, 0.68070, 0.10740], [0.08830, 0.28172, 0.62998]], linear)
        .map(f64::cbrt);
    apply([[0.21045, 0.79362, -0.00407], [1.97800, -2.42859, 0.45059], [0.02590, 0.78277, -0.80868]], cones)
}

/// In hundredths of the scale.
fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    100.0 * (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
}

fn check<'a>(project: &Project<'a>) -> Vec<Charge<'a>> {
    let catalog = project.catalog;
    let mut found = Vec::new();
    let least = catalog.rules.balance.color_distance;
    let colored: Vec<_> = catalog
        .entries(Table::Characters)
        .filter(|entry| entry.definition.is_sound())
        .filter_map(|entry| Some((entry, oklab(entry.definition.body.as_ref()?.fighter()?.color.as_ref()?))))
        .collect();
    for (index, &(entry, color)) in colored.iter().enumerate() {
        let mut earlier =
            colored[..index].iter().take(MOST_COMPARED).map(|&(entry, other)| (entry, distance(color, other)));
        if let Some((other, apart)) = earlier.find(|&(_, apart)| apart < least) {
            let other = &other.definition.key;
            let message = format!(
                "the key colours of `{}` and `{}` are hard to tell apart: {apart:.1} apart, where {least} is the least",
                entry.definition.key.id, other.id
            );
            let finding = Finding::new(Code::ColorClash, At::top("color").value(), message);
            found.push((entry, finding.caused_by(other.clone())));
        }
    }
    found
}
