//! `scan-distance`.

use halfgrid_schemas::{Code, Num};

use super::rule::Subject;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// The last parts could never be exposed in one drift.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "charge_styles": { "fast": { "precise_window": [-6, -2], "drift": { "speed": 0.1 } } } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "charge_styles": { "fast": { "precise_window": [-6, -2], "drift": { "speed": 0.15 } } } }
    /// ```
    ScanDistance: Definition(check)
}

fn check(subject: &Subject) -> Vec<Finding> {
    let Some(style) = subject.body.charge_style() else { return Vec::new() };
    let drift = &style.drift;
    let needed = Num::from_f64(drift.scan_metres) * drift.max_parts.into();
    let covered = Num::from_f64(drift.speed) * drift.frames.into();
    if needed <= covered {
        return Vec::new();
    }
    let message = format!("{} scans need {needed} m, and a drift covers {covered} m", drift.max_parts);
    vec![Finding::new(Code::ScanDistance, At::top("drift").value(), message)]
}
