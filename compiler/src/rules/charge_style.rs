//! `charge-style`.

use halfgrid_schemas::Code;

use super::rule::Subject;
use crate::diagnostic::finding::{Finding, Place};

rule! {
    /// Stages and their powers must rise, a window must hold a frame, and invulnerability can't outlast the drift.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "charge_styles": { "fast": { "precise_window": [-6, -2], "drift": { "invulnerable_frames": 50 } } } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "charge_styles": { "fast": { "precise_window": [-6, -2], "drift": { "invulnerable_frames": 10 } } } }
    /// ```
    ChargeStyle: Definition(check)
}

fn check(subject: &Subject) -> Vec<Finding> {
    let Some(style) = subject.body.charge_style() else { return Vec::new() };
    let mut findings = Vec::new();
    let mut report =
        |pointer: &str, message: String| findings.push(Finding::new(Code::ChargeStyle, Place::value(pointer), message));
    for (number, [earlier, later]) in (1..).zip(style.stages.array_windows()) {
        if later.frame <= earlier.frame || later.power <= earlier.power {
            let message = format!(
                "stage {} must come later and be stronger than stage {number}, which is ×{} at frame {}",
                number + 1,
                earlier.power,
                earlier.frame
            );
            report(&format!("/stages/{number}"), message);
        }
    }
    let windows = [
        ("/precise_window", style.precise_window),
        ("/instant/window", style.instant.window),
        ("/chain/window", style.chain.window),
    ];
    for (pointer, [first, last]) in windows {
        if first > last || first > 0 {
            report(pointer, format!("the window from {first} to {last} holds no frame before the impact"));
        }
    }
    let drift = &style.drift;
    if drift.invulnerable_frames > drift.frames {
        let message =
            format!("{} invulnerable frames are more than the drift's {}", drift.invulnerable_frames, drift.frames);
        report("/drift/invulnerable_frames", message);
    }
    findings
}
