//! `charge-window`.

use halfgrid_schemas::Code;

use super::rule::Subject;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// A player who is told to be precise would fail on that frame. The default numbers have this on frame −1.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "charge_styles": { "fast": { "precise_window": [-6, -1] } } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "charge_styles": { "fast": { "precise_window": [-6, -2] } } }
    /// ```
    ChargeWindow: Definition(check)
}

fn check(subject: &Subject) -> Vec<Finding> {
    let Some(style) = subject.body.charge_style() else { return Vec::new() };
    let [first, last] = style.precise_window;
    let outside = |(name, [from, to]): (&str, [i32; 2])| {
        // A window that runs backwards is an error of its own.
        let are_in_order = first <= last && from <= to;
        let frame = (last > to).then_some(last).or((first < from).then_some(first)).filter(|_| are_in_order)?;
        let message = format!(
            "frame {frame} is precise but outside the {name} window, {from} to {to}, so that branch fails there"
        );
        Some(Finding::new(Code::ChargeWindow, At::top("precise_window").value(), message))
    };
    [("instant", style.instant.window), ("chain", style.chain.window)].into_iter().filter_map(outside).collect()
}
