//! `never-holds`.

use halfgrid_schemas::Code;
use halfgrid_schemas::content::{Condition, Recipients, Rows};

use super::rule::Subject;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

rule! {
    /// The unit would idle for ever.
    ///
    /// Bad:
    ///
    /// ```json
    /// { "intents": { "hit": { "when": "empty_row", "action": [{ "do": "damage", "amount": 5 }] } } }
    /// ```
    ///
    /// Good:
    ///
    /// ```json
    /// { "intents": { "hit": { "when": "empty_row", "range": { "rows": "all" }, "action": [{ "do": "damage", "amount": 5 }] } } }
    /// ```
    NeverHolds: Definition(check)
}

fn check(subject: &Subject) -> Vec<Finding> {
    let Some(intent) = subject.body.intent() else { return Vec::new() };
    let aims = intent.action.iter().any(|step| step.recipients() == Recipients::Targets);
    let needs_own_row = aims && matches!(intent.range.rows, Rows::Same | Rows::Cross);
    let empty_row = "this asks for an empty row, and the range finds targets only in that row";
    let (message, help) = match &intent.when {
        Condition::EnemiesInRow(bounds) if bounds.max.is_some_and(|max| max < bounds.min) => {
            ("`min` is above `max`", "swap them")
        }
        Condition::EnemiesInRow(bounds) if bounds.max == Some(0) && needs_own_row => {
            (empty_row, "set the range's \"rows\" to \"adjacent\" or \"all\"")
        }
        Condition::EmptyRow if needs_own_row => (empty_row, "set the range's \"rows\" to \"adjacent\" or \"all\""),
        _ => return Vec::new(),
    };
    let message = format!("`{}` can never act: {message}", subject.id);
    vec![Finding::new(Code::NeverHolds, At::top("when").value(), message).help(help)]
}
