//! `dps-band`.

use halfgrid_schemas::{Code, Num};

use super::rule::Subject;
use crate::catalog::balance;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// The band is `rules.balance.dps_band`, and `halfgrid balance` shows the figures.
    ///
    /// Bad:
    ///
    /// ```json
    /// {
    ///   "weapons": { "club": { "damage": 50 } },
    ///   "characters": {
    ///     "fox": { "weapon": "club", "hp": 90 }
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
    ///     "fox": { "weapon": "club", "hp": 90 }
    ///   }
    /// }
    /// ```
    DpsBand: Definition(check)
}

fn check(subject: &Subject) -> Vec<Finding> {
    let definition = &subject.entry.definition;
    let line = balance::line(subject.catalog, definition).filter(|line| definition.is_sound() && !line.in_band);
    let Some(line) = line else { return Vec::new() };
    let [low, high] = subject.catalog.rules.balance.dps_band.map(Num::from_f64);
    let message = format!(
        "`{}` deals {:.1} DPS ({:.1} weapon and {:.1} soul), and the band is {low}–{high}",
        subject.id, line.total, line.with_zone, line.soul
    );
    vec![
        Finding::new(Code::DpsBand, At::Root.name(), message)
            .help("`halfgrid balance` shows every character's figures"),
    ]
}
